//! Properties of the search and the parser.

use common::Reader;
use fastrand::Rng;
use find_operations::input::read_puzzle;
use find_operations::{Operator, fast, solve};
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

fn solve_fast(numbers: &[i32], target: i32) -> Option<Vec<Operator>> {
    fast::solve(numbers, target, &mut |_| ()).unwrap()
}

#[test]
fn the_fast_search_gives_the_textbook_answer() {
    let mut rng = Rng::with_seed(2);
    for length in (1..=11).cycle().take(1500).chain(12..=15) {
        let (numbers, target) = random_puzzle(&mut rng, length);
        assert_eq!(solve_fast(&numbers, target), solve(&numbers, target), "{numbers:?} {target}");
    }
}

#[test]
fn twenty_numbers_still_get_the_first_solution() {
    let mut rng = Rng::with_seed(3);
    for _ in 0..30 {
        // Ten `+` to begin with keep the textbook search short.
        let numbers = (0..20).map(|_| rng.i32(-9..=30)).collect_vec();
        let planted = (0..19).map(|i| Operator::ALL[if i < 10 { 0 } else { rng.usize(..2) }]);
        let target = value(&numbers, &planted.collect_vec()).try_into().unwrap();
        assert_eq!(solve_fast(&numbers, target), solve(&numbers, target), "{numbers:?} {target}");
    }
}

#[test]
fn long_lists_get_a_solution_that_works() {
    let mut rng = Rng::with_seed(4);
    for (length, range, far) in [
        (21, 1..=9, 99),
        (100, -100..=100, i32::MAX),
        (1000, 1..=150, i32::MAX),
        (1000, 1..=32000, 32000),
    ] {
        for _ in 0..10 {
            let numbers = (0..length).map(|_| rng.i32(range.clone())).collect_vec();
            let target = rng.i32(-far..=far);
            assert_eq!(value(&numbers, &solve_fast(&numbers, target).unwrap()), target.into());
        }
    }
}

#[test]
fn multiples_of_seven_make_nothing_else() {
    let mut rng = Rng::with_seed(5);
    let numbers = (0..150).map(|_| 7 * rng.i32(-20..=20)).collect_vec();
    assert_eq!(solve_fast(&numbers, 100), None);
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
