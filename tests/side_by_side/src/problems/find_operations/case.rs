//! Tells the engine how to run and explain a puzzle of find_operations.
//!
//! A *puzzle* is a list of numbers and a target. Its answer has an operator for each *gap* between
//! two numbers or, if there is no solution, a space for each.

use std::ops::RangeInclusive;

use anyhow::Result;
use common::Reader;
use find_operations::input::{Puzzle, read_puzzle};
use find_operations::{answer_line, fast};
use itertools::Itertools;

use super::arithmetic::{
    every_search_fits_in_int, gap_count, running_values, show_working, solves,
};
use super::{MAY_OVERFLOW_INT, SOLVABLE, UNSOLVABLE, UNUSUAL_LENGTH};
use super::{answer, models, shrinking, suite, wide};
use crate::engine::case::{Case, Description, Model, Topic};

/// A program must be right on lists of these lengths. On others, a wrong answer is only noted.
const USUAL_LENGTHS: RangeInclusive<usize> = 2..=10;

impl Case for Puzzle {
    fn suite() -> Vec<Self> {
        suite::all()
    }

    /// Reads the puzzles in an input file, which must have at least one.
    fn parse(input: &[u8]) -> Result<Vec<Self>> {
        let mut reader = Reader::new(input);
        let mut puzzles = Vec::new();
        loop {
            let puzzle = read_puzzle(&mut reader)?;
            // Refuse a puzzle on which our own search gives up, as there is no answer to judge by.
            fast::solve(&puzzle.numbers, puzzle.target, &mut |_progress| ())?;
            puzzles.push(puzzle);

            if reader.at_end()? {
                return Ok(puzzles);
            }
        }
    }

    /// Says which kind of puzzle this is.
    fn topic(&self) -> &'static Topic {
        if !USUAL_LENGTHS.contains(&self.numbers.len()) {
            return &UNUSUAL_LENGTH;
        }
        if !every_search_fits_in_int(self) {
            return &MAY_OVERFLOW_INT;
        }

        let has_no_solution = self.expected().starts_with(' ');
        if has_no_solution { &UNSOLVABLE } else { &SOLVABLE }
    }

    fn input(&self) -> String {
        format!("{}\n{}\n", self.numbers.iter().join(" "), self.target)
    }

    fn expected(&self) -> String {
        // `parse` has refused any puzzle on which the search gives up.
        let solution = fast::solve(&self.numbers, self.target, &mut |_progress| ()).ok().flatten();
        answer_line(&self.numbers, solution.as_deref()) + "\n"
    }

    fn values(&self, output: &str) -> String {
        answer::extract(self, output)
    }

    fn wide_cases(topic: &Topic) -> Vec<Self> {
        wide::PUZZLES.of(topic)
    }

    fn may_hold_answer(&self, output: &str) -> bool {
        answer::has_solution_among_words(self, output)
    }

    /// Any solution is right, and not only the one that our own search finds.
    fn accepts(&self, values: &str) -> bool {
        solves(self, values) || values == self.expected()
    }

    /// The best example to show has a short list, and after that small positive numbers.
    fn size(&self) -> [usize; 3] {
        [self.numbers.len(), shrinking::weight(self), 0]
    }

    fn simpler(&self, _values: &str) -> Vec<Self> {
        shrinking::simpler_puzzles(self, &self.expected())
    }

    fn describe(&self, values: &str) -> Description {
        if values.is_empty() {
            let headline = "The checker could not find an answer in its output.".to_owned();
            return Description { headline, steps: String::new() };
        }
        let headline = say_what_is_wrong(self, values.trim_end_matches('\n'));
        Description { headline, steps: explain_right_answer(self) }
    }

    fn models(topic: &Topic) -> Vec<Model<Self>> {
        models::all(topic)
    }
}

/// Says in one sentence what is wrong with an answer that is known to be wrong.
fn say_what_is_wrong(puzzle: &Puzzle, answer: &str) -> String {
    let Puzzle { numbers, target } = puzzle;
    if answer == models::NULL_ANSWER {
        return "It returned NULL, not a string.".to_owned();
    }

    let length = answer.chars().count();
    let gap_count = gap_count(puzzle);
    if length != gap_count {
        let number_count = numbers.len();
        return format!(
            "Its answer is {length} characters long, where {number_count} numbers need {gap_count}."
        );
    }

    // `running_values` gives a value for each number, but stops early at a character that is not
    // an operator. So a full list of values means that there is no such character.
    let is_all_operators = running_values(numbers, answer).len() == numbers.len();
    if is_all_operators {
        format!("Its operators do not make {target}: {}.", show_working(numbers, answer))
    } else if answer.trim().is_empty() {
        "It finds no solution where there is one.".to_owned()
    } else {
        "Its answer is neither all operators nor all spaces.".to_owned()
    }
}

/// Works one solution out, or says that there is none.
fn explain_right_answer(puzzle: &Puzzle) -> String {
    let expected = puzzle.expected();
    let operators = expected.trim();
    if operators.is_empty() {
        let target = puzzle.target;
        return format!("No operators make {target}, so the answer is a space for each gap.");
    }
    format!("One solution is {operators}: {}.", show_working(&puzzle.numbers, operators))
}
