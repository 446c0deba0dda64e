//! Chooses the puzzles of find_operations that every program gets.
//!
//! A *topic* is a kind of puzzle: solvable, unsolvable, or with values too big for an `int`. A
//! *model* imitates a program with one known mistake.

use std::sync::LazyLock;

use fastrand::Rng;
use find_operations::input::Puzzle;
use itertools::Itertools;

use super::arithmetic::{OPERATORS, all_operator_strings, final_value, no_solution_line, solves};
use super::{MAY_OVERFLOW_INT, SOLVABLE, UNSOLVABLE, models};
use crate::engine::case::{Case, Model, Topic};

/// The seed is fixed, so that every run has the same puzzles.
const SEED: u64 = 2010;

/// How many puzzles are added to expose each known mistake.
const SOLVABLE_PUZZLES_PER_MODEL: usize = 3;
const UNSOLVABLE_PUZZLES_PER_MODEL: usize = 2;
/// Those puzzles have this many numbers.
const EXPOSING_PUZZLE_LENGTH: usize = 4;
/// The search for them gives up after this many, since some mistakes never show in a topic.
const MOST_TRIES_PER_MODEL: usize = 3000;

/// Choosing the puzzles takes many searches, so it is done only once.
static SUITE: LazyLock<Vec<Puzzle>> = LazyLock::new(choose_puzzles);

/// All the puzzles, sorted so that each topic comes after the topics that it needs.
pub fn all() -> Vec<Puzzle> {
    SUITE.clone()
}

/// Gathers fixed puzzles, random ones, and random ones on which a known mistake shows.
fn choose_puzzles() -> Vec<Puzzle> {
    let mut rng = Rng::with_seed(SEED);
    let mut suite = fixed_puzzles();
    suite.extend(long_puzzles());
    suite.extend(random_puzzles(&mut rng));

    // Some mistakes show on only a few puzzles, so such puzzles are searched for, model by model.
    // There is no search for the topic of values too big for an `int`: random puzzles have none.
    for model in models::all(&SOLVABLE) {
        suite.extend(puzzles_exposing(&model, &SOLVABLE, SOLVABLE_PUZZLES_PER_MODEL, &mut rng));
    }
    for model in models::all(&UNSOLVABLE) {
        suite.extend(puzzles_exposing(&model, &UNSOLVABLE, UNSOLVABLE_PUZZLES_PER_MODEL, &mut rng));
    }

    // The engine wants the puzzles of each topic together, and the basic topics first.
    let topic_order = [&SOLVABLE, &UNSOLVABLE, &MAY_OVERFLOW_INT];
    suite
        .sort_by_cached_key(|puzzle| topic_order.iter().position(|topic| *topic == puzzle.topic()));
    suite
}

/// Puzzles that each test one thing.
fn fixed_puzzles() -> Vec<Puzzle> {
    vec![
        // The shortest list: once for each operator, and twice with no solution.
        puzzle(&[2, 3], 5),
        puzzle(&[2, 3], -1),
        puzzle(&[2, 3], 6),
        puzzle(&[2, 3], 7),
        puzzle(&[2, 0], 1),
        // The handout's example.
        puzzle(&[25, 12, 6, 10, 32, 8], 44),
        // A target that is too big for a `short`.
        puzzle(&[300, 200, 7], 420_000),
        // The longest list.
        puzzle(&[3, 1, 4, 1, 5, 2, 6, 5, 3, 5], 2024),
        // Solutions that have the same operator in every gap.
        puzzle(&[1, 2, 4], 7),
        puzzle(&[3, 5, 7, 11, 13], 39),
        puzzle(&[20, 3, 5, 7], 5),
        puzzle(&[3, 5, 7, 11], 1155),
        // Even numbers never make an odd target, so this takes the whole of a long search.
        puzzle(&[2, 4, 2, 6, 2, 4, 2, 8], 7),
        // Values on the way that are too big for an `int`.
        puzzle(&[65_536, 131_072], 0),
        puzzle(&[i32::MAX, 1, 1], i32::MAX),
        puzzle(&[i32::MAX, 2, i32::MAX], i32::MAX),
        puzzle(&[1 << 30, 1 << 30, 1 << 30, 7], 7),
    ]
}

/// Solvable puzzles of eight, nine and ten numbers.
fn long_puzzles() -> [Puzzle; 3] {
    let all_numbers = [7, 2, 5, 3, 4, 6, 2, 9, 3, 5];
    ["*-+*-+-", "-*+-*-+*", "+*-*+-*-+"].map(|operators| {
        let numbers = &all_numbers[..operators.len() + 1];
        puzzle(numbers, final_value(numbers, operators) as i32)
    })
}

/// Three random puzzles of each length from two to seven.
fn random_puzzles(rng: &mut Rng) -> Vec<Puzzle> {
    let mut puzzles = Vec::new();
    for _ in 0..3 {
        for length in 2..=7 {
            puzzles.push(random_puzzle(rng, length));
        }
    }
    puzzles
}

/// Looks for `wanted_count` random puzzles of the topic that a program with the model's mistake
/// gets wrong. It may find fewer.
fn puzzles_exposing(
    model: &Model<Puzzle>,
    topic: &Topic,
    wanted_count: usize,
    rng: &mut Rng,
) -> Vec<Puzzle> {
    let mut puzzles = Vec::new();
    for _ in 0..MOST_TRIES_PER_MODEL {
        let puzzle = random_puzzle_of_topic(topic, rng);
        if exposes(&puzzle, model) {
            puzzles.push(puzzle);
        }
        if puzzles.len() == wanted_count {
            break;
        }
    }
    puzzles
}

/// Draws puzzles until one is of the topic. That must be `SOLVABLE` or `UNSOLVABLE`, which both
/// come up often. Random numbers are too small ever to overflow.
fn random_puzzle_of_topic(topic: &Topic, rng: &mut Rng) -> Puzzle {
    loop {
        let puzzle = random_puzzle(rng, EXPOSING_PUZZLE_LENGTH);
        if puzzle.topic() == topic {
            return puzzle;
        }
    }
}

/// Whether the model's mistake shows on the puzzle. A program may try the operators in any order,
/// so the model must be unable to give either the first solution or the last.
fn exposes(puzzle: &Puzzle, model: &Model<Puzzle>) -> bool {
    !(model.could_give)(puzzle, &puzzle.expected())
        && !(model.could_give)(puzzle, &last_solution(puzzle))
}

/// The answer of a right search that tries the operators in the opposite order to ours.
fn last_solution(puzzle: &Puzzle) -> String {
    let lines = all_operator_strings(puzzle).map(|operators| operators + "\n");
    let solutions = lines.filter(|line| solves(puzzle, line));
    solutions.last().unwrap_or_else(|| no_solution_line(puzzle))
}

/// A puzzle whose target is made by random operators. One time in three the target is then raised
/// by 1, which often leaves no solution.
fn random_puzzle(rng: &mut Rng, length: usize) -> Puzzle {
    // Half of the puzzles may have zeros and negative numbers.
    let number_range = if rng.bool() { -4..=6 } else { 1..=12 };
    let numbers = (0..length).map(|_| rng.i32(number_range.clone())).collect_vec();
    let operators: String = (1..length).map(|_| pick(rng, &OPERATORS)).collect();

    let reachable_target = final_value(&numbers, &operators) as i32;
    let target = reachable_target + pick(rng, &[0, 0, 1]);
    Puzzle { numbers, target }
}

fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())]
}

fn puzzle(numbers: &[i32], target: i32) -> Puzzle {
    Puzzle { numbers: numbers.into(), target }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn solvable_puzzles() -> Vec<Puzzle> {
        all().into_iter().filter(|puzzle| puzzle.topic() == &SOLVABLE).collect()
    }

    /// Whether the puzzle has just one solution, with this operator in every gap.
    fn needs_throughout(puzzle: &Puzzle, operator: char) -> bool {
        let first_solution = puzzle.expected();
        let is_only_solution = first_solution == last_solution(puzzle);
        is_only_solution && first_solution.trim().chars().all(|used| used == operator)
    }

    #[test]
    fn solvable_puzzles_have_every_length() {
        let puzzles = solvable_puzzles();
        let lengths = puzzles.iter().map(|puzzle| puzzle.numbers.len());
        assert_eq!(lengths.sorted().dedup().collect_vec(), (2..=10).collect_vec());
    }

    #[test]
    fn each_operator_is_needed_throughout_a_puzzle_of_four_or_five_numbers() {
        let mut puzzles = solvable_puzzles();
        puzzles.retain(|puzzle| matches!(puzzle.numbers.len(), 4 | 5));
        for operator in OPERATORS {
            assert!(puzzles.iter().any(|puzzle| needs_throughout(puzzle, operator)), "{operator}");
        }
    }
}
