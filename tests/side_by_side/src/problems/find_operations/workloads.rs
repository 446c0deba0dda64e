//! The benchmark's puzzles, all seeded.

use std::ops::RangeInclusive;

use fastrand::Rng;
use find_operations::input::Puzzle;

use super::puzzles::running_values;
use crate::engine::case::Case;

pub fn small_puzzles(count: usize) -> String {
    let rng = &mut Rng::with_seed(1);
    (0..count).map(|_| draw(rng, 6, 1..=100, 1, 1000).input()).collect()
}

/// `count` numbers from `range`, each times `factor`, with a target up to `reach` from zero.
/// With a factor, the target is no multiple of it, so there is no solution.
fn draw(
    rng: &mut Rng,
    count: usize,
    range: RangeInclusive<i32>,
    factor: i32,
    reach: i32,
) -> Puzzle {
    let numbers = (0..count).map(|_| factor * rng.i32(range.clone())).collect();
    Puzzle { numbers, target: factor * rng.i32(-reach / factor..reach / factor) + 1 }
}

/// The same numbers with a target that some of `operators` make.
fn solvable(mut puzzle: Puzzle, operators: &str, rng: &mut Rng) -> Puzzle {
    loop {
        let chosen: String = puzzle
            .numbers
            .iter()
            .filter_map(|_| rng.choice(operators.as_bytes()))
            .map(|&o| char::from(o))
            .collect();
        if let Some(Ok(target)) = running_values(&puzzle.numbers, &chosen).pop().map(i32::try_from)
        {
            puzzle.target = target;
            return puzzle;
        }
    }
}

/// A kind of puzzle for the fast search: its name, how many to try, and how to draw one.
pub type Shape = (&'static str, usize, fn(&mut Rng) -> Puzzle);

pub const SHAPES: &[Shape] = &[
    ("20 up to 100, solvable", 51, |rng| solvable(draw(rng, 20, 1..=100, 1, 1), "+-*", rng)),
    ("20 up to 100, any target", 51, |rng| draw(rng, 20, 1..=100, 1, i32::MAX)),
    ("100 within ±100, any target", 51, |rng| draw(rng, 100, -100..=100, 1, i32::MAX)),
    ("1,000 up to 150, any target", 51, |rng| draw(rng, 1000, 1..=150, 1, i32::MAX)),
    ("1,000 up to 32,000, target within ±32,000", 51, |rng| {
        draw(rng, 1000, 1..=32_000, 1, 32_000)
    }),
    ("1,000 prices in fives, solvable", 51, |rng| {
        solvable(draw(rng, 1000, 1..=200, 5, 5), "+-", rng)
    }),
    ("One odd number and 999 even, solvable", 51, |rng| {
        let mut puzzle = draw(rng, 1000, 1..=100, 2, 2);
        puzzle.numbers[0] += 1;
        solvable(puzzle, "+-", rng)
    }),
    ("1,000 multiples of 3 up to 150, target not one", 51, |rng| {
        draw(rng, 1000, 1..=50, 3, 32_000)
    }),
    ("100 powers of two up to 2^30, any target", 7, |rng| Puzzle {
        numbers: (0..100).map(|_| 1 << rng.u8(..=30)).collect(),
        target: rng.i32(..),
    }),
    ("40 from 10^8 to 2·10^9, any target", 11, |rng| draw(rng, 40, LARGE, 1, i32::MAX)),
    ("60 from 10^8 to 2·10^9, any target", 7, |rng| draw(rng, 60, LARGE, 1, i32::MAX)),
];

const LARGE: RangeInclusive<i32> = 100_000_000..=2_000_000_000;
