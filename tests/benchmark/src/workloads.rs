//! The benchmark's inputs, all seeded.

use std::iter::repeat_with;
use std::ops::RangeInclusive;

use fastrand::Rng;
use itertools::Itertools;

/// An input: its name, and how to make it.
type Race = (&'static str, fn() -> String);

pub struct Problem {
    pub name: &'static str,
    pub c_file: &'static str,
    pub arguments: &'static [&'static str],
    pub races: &'static [Race],
}

pub const PROBLEMS: &[Problem] = &[
    Problem {
        name: "dice_map",
        c_file: "dice_map.c",
        arguments: &[],
        races: &[
            ("sample", || include_str!("../../cases/dice_map/sample_1.in").to_owned()),
            ("100,000 squares", || map(100_000)),
            ("1,000,000 squares", || map(1_000_000)),
        ],
    },
    Problem {
        name: "die_tipping",
        c_file: "die_tipping.c",
        arguments: &[],
        races: &[
            ("sample", || include_str!("../../cases/die_tipping/sample.in").to_owned()),
            ("100,000 × 100 moves", || tips(100_000)),
            ("1,000,000 × 100 moves", || tips(1_000_000)),
        ],
    },
    Problem {
        name: "find_operations",
        c_file: "HW08part2.c",
        arguments: &[],
        races: &[
            ("sample", || include_str!("../../cases/find_operations/sample.in").to_owned()),
            ("100,000 × 6 numbers", || small_puzzles(100_000)),
            ("1,000,000 × 6 numbers", || small_puzzles(1_000_000)),
        ],
    },
    Problem {
        name: "hundred_game",
        c_file: "HW08part1.c",
        arguments: &["--rolls", "-"],
        races: &[
            ("sample", || include_str!("../../cases/hundred_game/sample.in").to_owned()),
            ("2 × 100 moves", || duel(100)),
            ("2 × 1,000 moves", || duel(1000)),
        ],
    },
];

fn map(length: usize) -> String {
    let rng = &mut Rng::with_seed(1);
    let squares = repeat_with(|| [9, 9, 1, 2, 3][rng.usize(..5)]).take(length).join(" ");
    format!("{length}\n{squares}\n3 1 4 1 5\n")
}

fn tips(commands: usize) -> String {
    format!("1 3 5\n1 6 5\n1 1 5\n{}0\n", "100\n".repeat(commands))
}

/// Each player goes down the first snake again and again, and then takes the shortest way.
fn duel(moves: usize) -> String {
    ("5 ".repeat(moves - 7) + "6 6 4 5 5 2 6\n").repeat(2)
}

pub struct Puzzle {
    numbers: Vec<i32>,
    target: i32,
}

impl Puzzle {
    pub fn input(&self) -> String {
        format!("{}\n{}\n", self.numbers.iter().join(" "), self.target)
    }

    /// What passes 128 bits can come back only by `* 0`, so it need not be exact.
    fn value(&self, operators: &str) -> i128 {
        let steps = operators.chars().zip(&self.numbers[1..]);
        steps.fold(self.numbers[0].into(), |value, (operator, &number)| match operator {
            '+' => value.saturating_add(number.into()),
            '-' => value.saturating_sub(number.into()),
            _ => value.saturating_mul(number.into()),
        })
    }

    pub fn is_solved_by(&self, operators: &str) -> bool {
        operators.matches(['+', '-', '*']).count() + 1 == self.numbers.len()
            && self.value(operators) == self.target.into()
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
fn solvable(mut puzzle: Puzzle, operators: &str, rng: &mut Rng) -> Puzzle {
    loop {
        let chosen: String = puzzle
            .numbers
            .iter()
            .filter_map(|_| rng.choice(operators.as_bytes()))
            .map(|&o| char::from(o))
            .collect();
        if let Ok(target) = puzzle.value(&chosen).try_into() {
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
