//! The benchmark's inputs, all seeded.

use std::ops::RangeInclusive;

use fastrand::Rng;
use itertools::Itertools;

use crate::engine::Case;
use crate::problems::Problem;
use crate::problems::find_operations::{Puzzle, running_values};

/// The sample, the usual size and ten times that, each with its name.
pub fn races(problem: &Problem) -> [(&'static str, String); 3] {
    let rng = &mut Rng::with_seed(1);
    match problem.name {
        "dice_map" => {
            let mut map = |length| {
                let squares = (0..length).map(|_| [9, 1, 2, 3][rng.usize(..4)]).join(" ");
                format!("{length}\n{squares}\n1 2 3 4 5\n")
            };
            let sample = include_str!("../../../cases/dice_map/sample_1.in").to_owned();
            [
                ("sample", sample),
                ("100,000 squares", map(100_000)),
                ("1,000,000 squares", map(1_000_000)),
            ]
        }
        "die_tipping" => {
            let commands = |count| format!("1 3 5\n1 6 5\n1 1 5\n{}0\n", "100\n".repeat(count));
            let sample = include_str!("../../../cases/die_tipping/sample.in").to_owned();
            [
                ("sample", sample),
                ("100,000 × 100 moves", commands(100_000)),
                ("1,000,000 × 100 moves", commands(1_000_000)),
            ]
        }
        "find_operations" => {
            let sample = include_str!("../../../cases/find_operations/sample.in").to_owned();
            [
                ("sample", sample),
                ("100,000 × 6 numbers", small_puzzles(100_000)),
                ("1,000,000 × 6 numbers", small_puzzles(1_000_000)),
            ]
        }
        _ => {
            let duel = |moves: usize| ("5 ".repeat(moves - 7) + "6 6 4 5 5 2 6\n").repeat(2);
            let sample = include_str!("../../../cases/hundred_game/sample.in").to_owned();
            [("sample", sample), ("2 × 100 moves", duel(100)), ("2 × 1,000 moves", duel(1000))]
        }
    }
}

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
fn solvable(rng: &mut Rng, mut puzzle: Puzzle, operators: &str) -> Puzzle {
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

pub const SHAPES: [Shape; 11] = [
    ("20 up to 100, solvable", 51, |rng| {
        let puzzle = draw(rng, 20, 1..=100, 1, 1);
        solvable(rng, puzzle, "+-*")
    }),
    ("20 up to 100, any target", 51, |rng| draw(rng, 20, 1..=100, 1, i32::MAX)),
    ("20 even up to 100, odd target", 51, |rng| draw(rng, 20, 1..=50, 2, 1000)),
    ("100 within ±100, any target", 51, |rng| draw(rng, 100, -100..=100, 1, i32::MAX)),
    ("100 even within ±100, odd target", 51, |rng| draw(rng, 100, -50..=50, 2, i32::MAX)),
    ("1,000 up to 150, any target", 51, |rng| draw(rng, 1000, 1..=150, 1, i32::MAX)),
    ("1,000 up to 32,000, target within ±32,000", 51, |rng| {
        draw(rng, 1000, 1..=32_000, 1, 32_000)
    }),
    ("1,000 multiples of 3 up to 150, target not one", 5, |rng| draw(rng, 1000, 1..=50, 3, 32_000)),
    ("40 from 10^8 to 2·10^9, any target", 11, |rng| {
        draw(rng, 40, 100_000_000..=2_000_000_000, 1, i32::MAX)
    }),
    ("40 even from 10^8 to 2·10^9, odd target", 5, |rng| {
        draw(rng, 40, 50_000_000..=1_000_000_000, 2, i32::MAX)
    }),
    ("60 even from 10^8 to 2·10^9, odd target", 3, |rng| {
        draw(rng, 60, 50_000_000..=1_000_000_000, 2, i32::MAX)
    }),
];
