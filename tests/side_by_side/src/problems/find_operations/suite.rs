//! Chooses the puzzles of find_operations that every program gets.
//!
//! A *topic* is a kind of puzzle: solvable, unsolvable, or with values too big for an `int`.

use find_operations::input::Puzzle;

use super::arithmetic::final_value;
use super::{MAY_OVERFLOW_INT, SOLVABLE, UNSOLVABLE};
use crate::engine::case::Case;

/// Lists and their targets. In these each operator meets each special case, such as a value of 0,
/// in a way that shows in the answer. The tests in `slips.rs` prove that, and say which puzzles to
/// add when it does not hold.
const WHERE_RULES_MEET: &[(&[i32], i32)] = &[
    // These have a solution.
    (&[0, -5], -5),
    (&[-26761, -9607], -17154),
    (&[28135, -29010], -816196350),
    (&[18508, 25693], -7185),
    (&[13066, -20976], -7910),
    (&[1, 1, 0], 1),
    (&[-1, -1, 1], -2),
    (&[0, 1, 4, 4], 1),
    (&[9, 2, 9, 1], 9),
    (&[2, 10, 1, 3], -5),
    (&[0, -3, 2, 2], 3),
    (&[2, -2, -3, 0], 1),
    (&[10, 10, 2, -4], 102),
    (&[-1, 2, -1, -2], -1),
    (&[-1, -1, -6, 2], 0),
    (&[-2, -3, -2, 2], -2),
    (&[-5, -7, 12, 12], 0),
    (&[122, 122, -107, 109], 0),
    (&[-143, -143, -26, -164], -531838),
    (&[-184, -189, -116, -171], 34831),
    (&[-139, -159, -50, 58], -64092900),
    (&[-9, -9, 81, -7, -1], 45927),
    (&[1, 2, 1, 4, 4], -2),
    (&[0, 3, 4, 2, 1], -24),
    (&[7, 8, 8, 5, 0], 0),
    (&[0, 6, 6, -6, 5], -7),
    (&[1, 1, 0, -1, 4], 2),
    (&[0, 0, 3, -3, 0], -3),
    (&[2, 2, 2, -1, 2], 4),
    (&[4, -3, -1, 0, 0], -1),
    (&[3, -2, 2, 3, -2], 3),
    (&[4, 0, 0, -2, -1], 2),
    (&[-2, 3, 4, -1, 0], -23),
    (&[-6, 3, 4, -5, 3], -5),
    (&[2, -2, -2, 2, 0], -2),
    (&[0, 7, 6, 4, -24], 0),
    (&[3, -2, 0, 0, -2], 0),
    (&[-1, -2, 1, 2, 2], -1),
    (&[-1, -3, 3, 2, -3], 3),
    (&[23, 23, 23, 27, 4], 23),
    (&[-2, -6, -8, 2, 12], 4),
    (&[-9, 6, -4, -7, -2], -9),
    (&[5, 35, 25, 200, 1], 0),
    (&[8, 26, 35, 35, 35], 0),
    (&[-1, -1, -8, 11, 7], 5),
    (&[19, 16, 27, 33, 1], 8175),
    (&[24, 27, 14, 25, 1], -13),
    (&[-3, -3, -1, -1, 0], 2),
    (&[-4, -8, -6, -24, 3], 0),
    (&[3, -3, -1, -10, -3], 2),
    // These have none.
    (&[18971, 18971], 18971),
    (&[19685, -29747], 585569695),
    (&[1, 2, 2], 2),
    (&[-1, 1, 2], -1),
    (&[-1, 0, 2], -1),
    (&[2, -1, -1], 1),
    (&[-9, -8, -1], -1),
    (&[1, 1, 2, 2], -1),
    (&[3, 0, 0, -1], 3),
    (&[23, 23, 23, 2], -508),
    (&[-2, -3, -1, 3], -2),
    (&[191, 191, 191, -128], 6967871),
    (&[0, 7, 7, 7, 6], 7),
    (&[-2, -3, -1, 0, 0], 6),
    (&[-9, -1, 7, -3, 5], 9),
    (&[-1, -1, 9, -8, -8], -26),
    (&[-9, 11, -9, -1, -9], 0),
    (&[-178, 108, 36], -70),
    (&[8, 25, 12, 13, 33], -17),
];

/// All the puzzles, sorted so that each topic comes after the topics that it needs.
pub fn all() -> Vec<Puzzle> {
    let mut suite = fixed_puzzles();
    suite.extend(long_puzzles());
    suite.extend(WHERE_RULES_MEET.iter().map(|&(numbers, target)| puzzle(numbers, target)));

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
        // The longest lists. Each has one solution, and between them every gap needs every operator.
        puzzle(&[5, 3, 9, 2, 8, 8, 11, 2, 13, 9], 1110),
        puzzle(&[10, 2, 8, 12, 5, 8, 13, 2, 10, 5], 24_585),
        puzzle(&[4, 13, 3, 8, 12, 13, 6, 11, 6, 5], 2930),
        // Solutions that have the same operator in every gap.
        puzzle(&[1, 2, 4], 7),
        puzzle(&[3, 5, 7, 11, 13], 39),
        puzzle(&[20, 3, 5, 7], 5),
        puzzle(&[3, 5, 7, 11], 1155),
        // Even numbers never make an odd target, so these take the whole of a long search.
        puzzle(&[6, 2, 8, 4, 2, 10], 15),
        puzzle(&[2, 4, 2, 6, 2, 4, 2, 8], 7),
        // Values on the way that are too big for an `int`.
        puzzle(&[65_536, 131_072], 0),
        puzzle(&[i32::MAX, 1, 1], i32::MAX),
        puzzle(&[i32::MAX, 2, i32::MAX], i32::MAX),
        puzzle(&[1 << 30, 1 << 30, 1 << 30, 7], 7),
    ]
}

/// Solvable puzzles of seven to nine numbers.
fn long_puzzles() -> [Puzzle; 3] {
    let all_numbers = [7, 2, 5, 3, 4, 6, 2, 9, 3];
    ["-+**--", "*-+*-+-", "-*+-*-+*"].map(|operators| {
        let numbers = &all_numbers[..operators.len() + 1];
        puzzle(numbers, final_value(numbers, operators) as i32)
    })
}

pub fn puzzle(numbers: &[i32], target: i32) -> Puzzle {
    Puzzle { numbers: numbers.into(), target }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::problems::find_operations::arithmetic::{OPERATORS, all_operator_strings, solves};

    fn solvable_puzzles() -> Vec<Puzzle> {
        all().into_iter().filter(|puzzle| puzzle.topic() == &SOLVABLE).collect()
    }

    fn only_solution(puzzle: &Puzzle) -> Option<String> {
        let all_strings = all_operator_strings(puzzle);
        let solutions = all_strings.filter(|operators| solves(puzzle, &format!("{operators}\n")));
        solutions.exactly_one().ok()
    }

    /// Whether the puzzle has just one solution, with this operator in every gap.
    fn needs_throughout(puzzle: &Puzzle, operator: char) -> bool {
        only_solution(puzzle).is_some_and(|only| only.chars().all(|used| used == operator))
    }

    #[test]
    fn each_of_nine_gaps_needs_each_operator_in_some_puzzle() {
        let solutions = solvable_puzzles().iter().filter_map(only_solution).collect_vec();
        let operators_in_gaps = solutions.iter().flat_map(|solution| solution.char_indices());
        assert_eq!(operators_in_gaps.unique().count(), 9 * OPERATORS.len());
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
