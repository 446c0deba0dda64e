//! Properties of the search and the parser.

use common::Reader;
use fastrand::Rng;
use find_operations::input::read_puzzle;
use find_operations::{Operator, solve};
use itertools::{Itertools, repeat_n};
use test_support::arbitrary_inputs;

/// Worked in 128 bits and with no limit. What overflows even those stays huge until `* 0`.
fn value(numbers: &[i32], operators: &[Operator]) -> i128 {
    assert_eq!(operators.len(), numbers.len() - 1);
    operators.iter().zip(&numbers[1..]).fold(numbers[0].into(), |value, (operator, &number)| {
        match operator {
            Operator::Add => value.saturating_add(number.into()),
            Operator::Subtract => value.saturating_sub(number.into()),
            Operator::Multiply => value.saturating_mul(number.into()),
        }
    })
}

/// A puzzle of small numbers, zeros and edges of `int`, solvable about half the time.
fn random_puzzle(rng: &mut Rng, length: usize) -> (Vec<i32>, i32) {
    let edges = [i32::MIN, i32::MIN + 1, i32::MAX, 65536, -65536, 0, 1, -1];
    let (size, edginess) = (rng.choice([3, 12, 100, 5000]).unwrap(), rng.u8(..4));
    let mut number = || match rng.u8(..6) < edginess {
        true => rng.choice(edges).unwrap(),
        false => rng.i32(-size..=size),
    };
    let (numbers, any) = ((0..length).map(|_| number()).collect_vec(), number());
    let operators = (1..length).map(|_| rng.choice(Operator::ALL).unwrap()).collect_vec();
    let target = value(&numbers, &operators).try_into().ok().filter(|_| rng.bool());
    (numbers, target.unwrap_or(any))
}

#[test]
fn the_textbook_search_finds_the_first_of_all_strings_that_works() {
    let mut rng = Rng::with_seed(1);
    for length in (1..=7).cycle().take(2000) {
        let (numbers, target) = random_puzzle(&mut rng, length);
        let mut strings = repeat_n(Operator::ALL, length - 1).multi_cartesian_product();
        let first = strings.find(|operators| value(&numbers, operators) == target.into());
        assert_eq!(solve(&numbers, target), first, "{numbers:?} {target}");
    }
}

#[test]
fn arbitrary_bytes_give_a_puzzle_or_an_error() {
    for bytes in arbitrary_inputs("{25, -12, 6,10}\n44\n") {
        match read_puzzle(&mut Reader::new(&bytes[..])) {
            Ok(puzzle) => assert!(!puzzle.numbers.is_empty()),
            Err(error) => assert!(error.to_string().starts_with("line "), "{error}"),
        }
    }
}
