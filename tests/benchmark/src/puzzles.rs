//! Random puzzles for `find_operations`, and an independent check of their solutions.

use std::ops::RangeInclusive;

use fastrand::Rng;
use itertools::Itertools;

pub struct Puzzle {
    numbers: Vec<i32>,
    target: i32,
}

impl Puzzle {
    /// The puzzle as the program reads it.
    pub fn input(&self) -> String {
        format!("{}\n{}\n", self.numbers.iter().join(" "), self.target)
    }

    pub fn is_solved_by(&self, operators: &str) -> bool {
        let operator_count = operators.matches(['+', '-', '*']).count();
        operator_count + 1 == self.numbers.len() && self.value(operators) == self.target.into()
    }

    /// What the numbers make with these operators between them, from left to right.
    ///
    /// A value that passes 128 bits can come back only by `* 0`, so it need not be exact.
    fn value(&self, operators: &str) -> i128 {
        let mut value = i128::from(self.numbers[0]);
        for (operator, &number) in operators.chars().zip(&self.numbers[1..]) {
            value = match operator {
                '+' => value.saturating_add(number.into()),
                '-' => value.saturating_sub(number.into()),
                _ => value.saturating_mul(number.into()),
            };
        }
        value
    }

    /// The same numbers, with a target that a random choice from `allowed_operators` makes.
    fn made_solvable(mut self, allowed_operators: &str, rng: &mut Rng) -> Self {
        loop {
            let mut operators = String::new();
            for _ in &self.numbers {
                let index = rng.usize(..allowed_operators.len());
                operators += &allowed_operators[index..=index];
            }

            // A value that is too large to be a target needs another try.
            if let Ok(target) = i32::try_from(self.value(&operators)) {
                self.target = target;
                return self;
            }
        }
    }
}

/// `count` numbers from `range`, with a target that is at most `target_limit` from zero.
pub fn random_puzzle(
    rng: &mut Rng,
    count: usize,
    range: RangeInclusive<i32>,
    target_limit: i32,
) -> Puzzle {
    random_multiples_of(1, rng, count, range, target_limit)
}

/// Like [`random_puzzle`], but each number is multiplied by `factor`. The target is one more than
/// a multiple of `factor`, so with a factor above 1 there is no solution.
fn random_multiples_of(
    factor: i32,
    rng: &mut Rng,
    count: usize,
    range: RangeInclusive<i32>,
    target_limit: i32,
) -> Puzzle {
    let numbers = (0..count).map(|_| factor * rng.i32(range.clone())).collect();

    let multiplier_limit = target_limit / factor;
    let target = factor * rng.i32(-multiplier_limit..multiplier_limit) + 1;
    Puzzle { numbers, target }
}

/// A kind of puzzle, which has one row in the table of the fast search.
pub struct PuzzleKind {
    pub label: &'static str,
    /// How many to try. The slow kinds get fewer.
    pub puzzle_count: usize,
    pub draw: fn(&mut Rng) -> Puzzle,
}

const ANY_TARGET: i32 = i32::MAX;
const LARGE_NUMBERS: RangeInclusive<i32> = 100_000_000..=2_000_000_000;

pub const PUZZLE_KINDS: &[PuzzleKind] = &[
    PuzzleKind {
        label: "20 up to 100, solvable",
        puzzle_count: 51,
        draw: |rng| random_puzzle(rng, 20, 1..=100, 1).made_solvable("+-*", rng),
    },
    PuzzleKind {
        label: "20 up to 100, any target",
        puzzle_count: 51,
        draw: |rng| random_puzzle(rng, 20, 1..=100, ANY_TARGET),
    },
    PuzzleKind {
        label: "100 within ±100, any target",
        puzzle_count: 51,
        draw: |rng| random_puzzle(rng, 100, -100..=100, ANY_TARGET),
    },
    PuzzleKind {
        label: "1,000 up to 150, any target",
        puzzle_count: 51,
        draw: |rng| random_puzzle(rng, 1000, 1..=150, ANY_TARGET),
    },
    PuzzleKind {
        label: "1,000 up to 32,000, target within ±32,000",
        puzzle_count: 51,
        draw: |rng| random_puzzle(rng, 1000, 1..=32_000, 32_000),
    },
    PuzzleKind {
        label: "1,000 prices in fives, solvable",
        puzzle_count: 51,
        draw: |rng| random_multiples_of(5, rng, 1000, 1..=200, 5).made_solvable("+-", rng),
    },
    PuzzleKind {
        label: "One odd number and 999 even, solvable",
        puzzle_count: 51,
        draw: |rng| {
            let mut puzzle = random_multiples_of(2, rng, 1000, 1..=100, 2);
            puzzle.numbers[0] += 1;
            puzzle.made_solvable("+-", rng)
        },
    },
    PuzzleKind {
        label: "1,000 multiples of 3 up to 150, target not one",
        puzzle_count: 51,
        draw: |rng| random_multiples_of(3, rng, 1000, 1..=50, 32_000),
    },
    PuzzleKind {
        label: "100 powers of two up to 2^30, any target",
        puzzle_count: 7,
        draw: |rng| Puzzle {
            numbers: (0..100).map(|_| 1 << rng.u8(..=30)).collect(),
            target: rng.i32(..),
        },
    },
    PuzzleKind {
        label: "40 from 10^8 to 2·10^9, any target",
        puzzle_count: 11,
        draw: |rng| random_puzzle(rng, 40, LARGE_NUMBERS, ANY_TARGET),
    },
    PuzzleKind {
        label: "60 from 10^8 to 2·10^9, any target",
        puzzle_count: 7,
        draw: |rng| random_puzzle(rng, 60, LARGE_NUMBERS, ANY_TARGET),
    },
];
