//! Properties of the search and the parser.

#[path = "../src/extras/remainders.rs"]
mod remainders;

use common::Reader;
use fastrand::Rng;
use find_operations::input::read_puzzle;
use find_operations::{Operator, answer_line, fast, homework, limit, solve};
use itertools::{Itertools, repeat_n};
use remainders::{Remainders, next_modulus};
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
    let mut number = || {
        let is_edge = rng.u8(..6) < edginess;
        if is_edge { rng.choice(edges).unwrap() } else { rng.i32(-size..=size) }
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
        let spaces = " ".repeat(length - 1);
        let line = homework::find_operations(&numbers, target, spaces, length, 1, numbers[0]);
        assert_eq!(line, answer_line(&numbers, first.as_deref()));
    }
}

#[test]
fn a_search_may_begin_in_the_middle() {
    let (arr, mut found) = ([2, 3, 4, 99], Vec::new());
    assert_eq!(homework::find_operations(&arr, 2, "* ".to_owned(), 3, 2, 6), "*-");
    assert_eq!(homework::find_operations(&arr, 3, "* ".to_owned(), 3, 2, 6), "* ");
    assert_eq!(homework::find_operations(&arr, 2, "× ".to_owned(), 3, 2, 6), "×-");
    #[expect(deprecated, reason = "at the crate's root, this name is still the helper's")]
    let is_found = find_operations::find_operations(&arr[..3], 2, &mut found, 2, 6, limit(&arr, 2));
    assert!(is_found);
    assert_eq!(found, [Operator::Subtract]);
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

/// Lists whose numbers share a factor, all or most of them.
fn everyday_lists(rng: &mut Rng, length: usize) -> [Vec<i32>; 7] {
    let mut times = |factor, most| (0..length).map(|_| factor * rng.i32(1..=most)).collect_vec();
    let (evens, fives, mut tens, mut odd_first) =
        (times(2, 16000), times(5, 200), times(10, 100), times(2, 500));
    (tens[length / 3], odd_first[0]) = (7, 3);
    let powers = times(1, 12).into_iter().map(|power| 1 << power).collect_vec();
    let sorted = powers.iter().copied().sorted().collect();
    [evens, fives, tens, odd_first, powers, sorted, (10..).step_by(10).take(length).collect()]
}

#[test]
fn everyday_lists_are_never_given_up_on() {
    let mut rng = Rng::with_seed(5);
    for numbers in [100, 700, 1000].into_iter().flat_map(|n| everyday_lists(&mut rng, n)) {
        let sum: i32 = numbers.iter().sum();
        for target in [sum, sum - 2 * numbers[50], sum + 2, 1, 999, 1000, 123_457, 2_000_000_000] {
            match solve_fast(&numbers, target) {
                Some(solution) => assert_eq!(value(&numbers, &solution), target.into()),
                None => assert!(target != sum && target != sum - 2 * numbers[50], "{numbers:?}"),
            }
        }
    }
}

/// Whether there is a solution, by listing every value within the limit.
fn can_be_made(numbers: &[i32], target: i32) -> bool {
    let limit = limit(numbers, target);
    let mut values = vec![i64::from(numbers[0])];
    for number in numbers[1..].iter().copied().map(i64::from) {
        let next = values.iter().flat_map(|value| [value + number, value - number, value * number]);
        values = next.filter(|value| value.abs() <= limit).sorted_unstable().dedup().collect();
    }
    values.contains(&target.into())
}

#[test]
fn remainders_never_rule_out_a_value_that_can_be_made() {
    let mut rng = Rng::with_seed(7);
    for _ in 0..100 {
        let (numbers, _) = random_puzzle(&mut rng, 6);
        let remainders_by = |modulus| Remainders::new(numbers[0].into(), &numbers[1..], modulus);
        let mut in_use = vec![remainders_by(10), remainders_by(1000)];
        while let Some(modulus) = next_modulus(&numbers, &in_use) {
            in_use.push(remainders_by(modulus));
        }

        for known in in_use {
            for operators in repeat_n(Operator::ALL, 5).multi_cartesian_product() {
                if let Ok(made) = i32::try_from(value(&numbers, &operators)) {
                    assert!(!known.rule_out(5, made.into()), "{numbers:?} make {made}");
                }
            }
        }
    }
}

#[test]
fn long_lists_have_no_solution_only_when_there_is_none() {
    // Lists this long are needed, since a short search ends before it looks at remainders.
    let mut rng = Rng::with_seed(6);
    for _ in 0..60 {
        let factor = rng.choice([2, 6, 10]).unwrap();
        let mut numbers = (0..90).map(|_| factor * rng.i32(-20..=20) * 2 + factor).collect_vec();
        for _ in 0..rng.u8(..3) {
            numbers[rng.usize(..4)] = rng.i32(-9..=9);
        }
        let target = rng.i32(-2000..=2000);
        let solution = solve_fast(&numbers, target);
        assert_eq!(solution.is_some(), can_be_made(&numbers, target), "{numbers:?} {target}");
    }
}

#[test]
fn multiples_of_three_make_nothing_else_and_that_is_seen_at_once() {
    let numbers = (0..1000).map(|n| 3 + 3 * (n * n % 50)).collect_vec();
    let outcome = fast::solve(&numbers, 100, &mut |percent| panic!("{percent}% of the budget"));
    assert_eq!(outcome, Ok(None));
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
