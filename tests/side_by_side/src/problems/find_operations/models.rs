//! Models of mistakes in find_operations. A *model* imitates a program with one known mistake.
//!
//! A right search may try the operators in any order, and so may a wrong one. A model therefore
//! has no single answer to a puzzle. It says whether a program with its mistake could have given
//! the answer that we saw.

use find_operations::input::Puzzle;

use super::NO_SOLUTION;
use super::arithmetic::{OPERATORS, all_operator_strings, gap_count, running_values};
use super::wrong_searches::{Candidate, INCOMPLETE, MISCALCULATING, WrongSearch};
use crate::engine::case::{Model, Topic};

/// What `driver.c` prints when the function returns NULL.
pub const NULL_ANSWER: &str = "(NULL)";

/// The models to try on the puzzles of `topic`. Some mistakes are looked for only on puzzles that
/// have no solution, and some only on the others. A miscalculation is looked for on both.
pub fn all(topic: &Topic) -> Vec<Model<Puzzle>> {
    let mut models = Vec::new();
    if topic.requirement == NO_SOLUTION {
        // Both mistakes give operators where the answer should be blank.
        models.push(Model {
            mistake: "leaves the last operators that it tried in the string",
            could_give: Box::new(is_one_operator_throughout),
        });
        models.push(Model {
            mistake: "stops as soon as it meets the target, with numbers left over",
            could_give: Box::new(could_come_from_stopping_early),
        });
    } else {
        // To miss a solution is a mistake that shows only where there is one.
        models.extend(INCOMPLETE.map(model_of));
    }
    models.extend(MISCALCULATING.map(model_of));
    models
}

fn model_of(search: WrongSearch) -> Model<Puzzle> {
    let could_give = move |puzzle: &Puzzle, line: &str| could_come_from(search, puzzle, line);
    Model { mistake: search.mistake, could_give: Box::new(could_give) }
}

/// Whether the search could answer the puzzle with this line. It may give any operators that it
/// takes for a solution, and it says "no solution" only if there are no such operators.
fn could_come_from(search: WrongSearch, puzzle: &Puzzle, line: &str) -> bool {
    // An answer has one character for each gap between two numbers: an operator, or a space if
    // there is no solution. A wrong search still gives that length, so it cannot explain any other.
    // NULL and an empty line are let through, as other ways to say "no solution".
    let is_null_or_empty = matches!(line.strip_suffix('\n'), Some(NULL_ANSWER | ""));
    if !is_null_or_empty && !has_right_length(puzzle, line) {
        return false;
    }

    let answer = line.trim();
    let says_no_solution = answer.is_empty() || answer == NULL_ANSWER;
    if says_no_solution {
        let mut all_strings = all_operator_strings(puzzle);
        return !all_strings.any(|operators| takes_for_solution(search, puzzle, &operators));
    }
    takes_for_solution(search, puzzle, answer)
}

fn takes_for_solution(search: WrongSearch, puzzle: &Puzzle, operators: &str) -> bool {
    let values = running_values(&puzzle.numbers, operators);
    let fills_every_gap = values.len() == puzzle.numbers.len();
    if !fills_every_gap || gap_count(puzzle) == 0 {
        return false;
    }
    (search.accepts)(&Candidate { puzzle, operators, values: &values })
}

/// Whether the line is like `***`. In whatever order a search tries the operators, its last try
/// has the same one in every gap.
fn is_one_operator_throughout(puzzle: &Puzzle, line: &str) -> bool {
    let answer = line.trim();
    if !has_right_length(puzzle, line) || answer.len() != gap_count(puzzle) || answer.is_empty() {
        return false;
    }
    OPERATORS.iter().any(|&operator| answer.chars().all(|character| character == operator))
}

/// Whether the line could come from a search that stops at the first value that is the target,
/// even if there are numbers left.
fn could_come_from_stopping_early(puzzle: &Puzzle, line: &str) -> bool {
    if !line.trim().is_empty() {
        return meets_target_after_an_operator(puzzle, line);
    }

    // A blank line has two explanations. The search may have stopped at the first number, before
    // it wrote an operator.
    if puzzle.numbers[0] == puzzle.target {
        return true;
    }
    // Or it found nothing, which happens only if no operators meet the target on the way.
    let mut all_strings = all_operator_strings(puzzle);
    !all_strings.any(|operators| meets_target_after_an_operator(puzzle, &operators))
}

fn meets_target_after_an_operator(puzzle: &Puzzle, operators: &str) -> bool {
    let values = running_values(&puzzle.numbers, operators);
    values[1..].contains(&puzzle.target.into())
}

/// Whether the line has one byte for each gap, and one for its line break.
fn has_right_length(puzzle: &Puzzle, line: &str) -> bool {
    line.len() == gap_count(puzzle) + 1
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::engine::case::Case;
    use crate::engine::near_miss;
    use crate::problems::find_operations::arithmetic::no_solution_line;
    use crate::problems::find_operations::{SOLVABLE, UNSOLVABLE};

    /// An answer that a program with the model's mistake may give. It is the right answer
    /// wherever the mistake allows that.
    fn answer_of(model: &Model<Puzzle>, puzzle: &Puzzle) -> String {
        let shows_in_topic = all(puzzle.topic()).iter().any(|other| other.mistake == model.mistake);
        if !shows_in_topic {
            return puzzle.expected();
        }

        let first_choices = [puzzle.expected(), no_solution_line(puzzle)];
        let other_lines = all_operator_strings(puzzle).map(|operators| operators + "\n");
        let mut lines = first_choices.into_iter().chain(other_lines);
        lines.find(|line| (model.could_give)(puzzle, line)).unwrap()
    }

    #[test]
    fn each_model_is_named_and_its_near_miss_is_not() {
        let models = all(&SOLVABLE).into_iter().chain(all(&UNSOLVABLE));
        for model in models.unique_by(|model| model.mistake) {
            near_miss::check(model.mistake, |puzzle| answer_of(&model, puzzle));
        }
    }
}
