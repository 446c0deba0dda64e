//! The inputs on which our C races our Rust. Those that are random are seeded.

use fastrand::Rng;
use itertools::Itertools;

use crate::puzzles::random_puzzle;

pub struct Problem {
    pub name: &'static str,
    /// The name of the C version, in the problem's `c/` folder.
    pub c_file: &'static str,
    pub arguments: &'static [&'static str],
    /// The sample, an input of a usual size, and one of ten times that size.
    pub workloads: [Workload; 3],
}

/// An input, which is made only when it is needed.
pub struct Workload {
    pub label: &'static str,
    pub make_input: fn() -> String,
}

pub const PROBLEMS: &[Problem] = &[
    Problem {
        name: "dice_map",
        c_file: "dice_map.c",
        arguments: &[],
        workloads: [
            Workload {
                label: "sample",
                make_input: || include_str!("../../cases/dice_map/sample_1.in").to_owned(),
            },
            Workload { label: "100,000 squares", make_input: || random_map(100_000) },
            Workload { label: "1,000,000 squares", make_input: || random_map(1_000_000) },
        ],
    },
    Problem {
        name: "die_tipping",
        c_file: "die_tipping.c",
        arguments: &[],
        workloads: [
            Workload {
                label: "sample",
                make_input: || include_str!("../../cases/die_tipping/sample.in").to_owned(),
            },
            Workload { label: "100,000 × 100 moves", make_input: || tipping_commands(100_000) },
            Workload {
                label: "1,000,000 × 100 moves", make_input: || tipping_commands(1_000_000)
            },
        ],
    },
    Problem {
        name: "find_operations",
        c_file: "HW08part2.c",
        arguments: &[],
        workloads: [
            Workload {
                label: "sample",
                make_input: || include_str!("../../cases/find_operations/sample.in").to_owned(),
            },
            Workload { label: "100,000 × 6 numbers", make_input: || small_puzzles(100_000) },
            Workload { label: "1,000,000 × 6 numbers", make_input: || small_puzzles(1_000_000) },
        ],
    },
    Problem {
        name: "hundred_game",
        c_file: "HW08part1.c",
        arguments: &["--rolls", "-"],
        workloads: [
            Workload {
                label: "sample",
                make_input: || include_str!("../../cases/hundred_game/sample.in").to_owned(),
            },
            Workload { label: "2 × 100 moves", make_input: || rolls_for_two_players(100) },
            Workload { label: "2 × 1,000 moves", make_input: || rolls_for_two_players(1000) },
        ],
    },
];

/// A dice map and five dice. Two squares in five are a 9, which does nothing.
fn random_map(length: usize) -> String {
    const SQUARES: [u8; 5] = [9, 9, 1, 2, 3];

    let mut rng = Rng::with_seed(1);
    let squares = (0..length).map(|_| SQUARES[rng.usize(..SQUARES.len())]).join(" ");
    format!("{length}\n{squares}\n3 1 4 1 5\n")
}

/// The centre of a grid, and then commands of 100 moves each.
fn tipping_commands(command_count: usize) -> String {
    format!("1 3 5\n1 6 5\n1 1 5\n{}0\n", "100\n".repeat(command_count))
}

/// Puzzles of six numbers from 1 to 100, with targets within ±1,000.
fn small_puzzles(puzzle_count: usize) -> String {
    let mut rng = Rng::with_seed(1);
    (0..puzzle_count).map(|_| random_puzzle(&mut rng, 6, 1..=100, 1000).input()).collect()
}

/// Rolls with which each of two players needs `move_count` moves.
fn rolls_for_two_players(move_count: usize) -> String {
    const SHORTEST_GAME: [u8; 7] = [6, 6, 4, 5, 5, 2, 6];

    // From square 1, a 5 reaches the first snake, which leads back to square 1.
    let wasted_rolls = "5 ".repeat(move_count - SHORTEST_GAME.len());
    let one_game = format!("{wasted_rolls}{}\n", SHORTEST_GAME.iter().join(" "));
    one_game.repeat(2)
}
