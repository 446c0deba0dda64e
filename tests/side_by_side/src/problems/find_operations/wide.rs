//! Makes the thousands of *wide* puzzles that a C or C++ function gets after those of the suite.
//!
//! A wrong search often finds another solution by luck, and plain chance seldom leads through 0 or
//! through the target. So the puzzles are drawn in several ways, and most lists are short.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use fastrand::Rng;
use find_operations::input::Puzzle;
use itertools::Itertools;

use super::arithmetic::{OPERATORS, every_search_fits_in_int, running_values};
use crate::engine::case::WideCases;

/// The seed is fixed, so that every run has the same puzzles.
const SEED: u64 = 2010;

/// Every list of two or three of these numbers is tried with each of these targets.
const TINY_NUMBERS: RangeInclusive<i32> = -1..=2;
const TINY_TARGETS: RangeInclusive<i32> = -3..=4;

/// One way to draw puzzles.
struct Kind {
    count: usize,
    lengths: RangeInclusive<usize>,
    numbers: RangeInclusive<i32>,
}

const KINDS: [Kind; 8] = [
    // Zeros, ones and repeats are common here.
    Kind { count: 1500, lengths: 3..=5, numbers: -3..=4 },
    Kind { count: 1500, lengths: 2..=6, numbers: 0..=9 },
    Kind { count: 2000, lengths: 2..=6, numbers: -9..=12 },
    // With larger numbers, a puzzle seldom has a second solution.
    Kind { count: 1500, lengths: 2..=6, numbers: 1..=35 },
    Kind { count: 600, lengths: 2..=4, numbers: -200..=200 },
    Kind { count: 200, lengths: 2..=2, numbers: -30_000..=30_000 },
    // Each further number makes a search three times as long, so there are fewer of these.
    Kind { count: 300, lengths: 7..=8, numbers: -4..=12 },
    Kind { count: 40, lengths: 9..=10, numbers: -2..=9 },
];

pub static PUZZLES: LazyLock<WideCases<Puzzle>> = LazyLock::new(|| {
    let mut rng = Rng::with_seed(SEED);
    let mut puzzles = every_tiny_puzzle();
    for kind in &KINDS {
        puzzles.extend((0..kind.count).filter_map(|_| random_puzzle(kind, &mut rng)));
    }

    WideCases::new(puzzles)
});

fn every_tiny_puzzle() -> Vec<Puzzle> {
    let mut puzzles = Vec::new();
    for length in [2, 3] {
        for numbers in (0..length).map(|_| TINY_NUMBERS).multi_cartesian_product() {
            puzzles.extend(TINY_TARGETS.map(|target| Puzzle { numbers: numbers.clone(), target }));
        }
    }
    puzzles
}

/// Draws a puzzle of this kind. Its target mostly comes from working random operators out.
///
/// Gives `None` if a search could overflow an `int`, since no program has to cope with that.
fn random_puzzle(kind: &Kind, rng: &mut Rng) -> Option<Puzzle> {
    let length = rng.usize(kind.lengths.clone());
    let operators: String = (1..length).map(|_| OPERATORS[rng.usize(..OPERATORS.len())]).collect();

    let mut numbers = vec![rng.i32(kind.numbers.clone())];
    while numbers.len() < length {
        numbers.push(next_number(kind, &numbers, &operators, rng)?);
    }

    let target = random_target(&running_values(&numbers, &operators), rng);
    let puzzle = Puzzle { numbers, target: target.try_into().ok()? };
    every_search_fits_in_int(&puzzle).then_some(puzzle)
}

/// Mostly a number of this kind. Now and then it is one that a search may take for a special case.
fn next_number(kind: &Kind, numbers: &[i32], operators: &str, rng: &mut Rng) -> Option<i32> {
    match rng.usize(..16) {
        0 => numbers.last().copied(),
        // The value so far, from which a `-` leads to 0.
        1 => running_values(numbers, operators).pop()?.try_into().ok(),
        _ => Some(rng.i32(kind.numbers.clone())),
    }
}

/// Mostly the last of the `values` that random operators lead through, so that there is a solution.
/// Otherwise it is a target that a wrong search may believe it has made.
fn random_target(values: &[i128], rng: &mut Rng) -> i128 {
    let final_value = values[values.len() - 1];
    match rng.usize(..12) {
        0 => 0,
        1 => final_value + 1,
        2 => final_value - 1,
        3 => -final_value,
        4 | 5 => values[rng.usize(..values.len())],
        _ => final_value,
    }
}
