//! For tests: generates a family of wrong searches, and proves that the suite catches them all.
//!
//! A search is made of *steps*, each of which applies one operator. A wrong search makes one *slip*
//! with one operator, but only when one *fact* holds, as in "it never tries `*` when the value so
//! far is 0". The family has every slip with every operator under every fact.

use find_operations::input::Puzzle;
use itertools::{Itertools, iproduct};

use super::arithmetic::{OPERATORS, all_operator_strings, no_solution_line, solves};
use super::wide::PUZZLES;
use super::{SOLVABLE, UNSOLVABLE, models};
use crate::engine::case::{Case, Model};
use crate::engine::cover;

/// Longer lists are left out of the pool, since they are slow to search.
const LONGEST_LIST_IN_POOL: usize = 5;

/// A step that a search is about to take.
struct Step<'a> {
    numbers: &'a [i32],
    target: i64,
    /// The index of `number`.
    cursor: usize,
    previous_operator: Option<char>,
    /// The value so far.
    value: i64,
    number: i64,
    result: i64,
}

impl Step<'_> {
    fn is_last(&self) -> bool {
        self.cursor == self.numbers.len() - 1
    }
}

/// Something about a step that a program may wrongly take into account: its name, and its test.
type Fact = (&'static str, fn(&Step) -> bool);

const FACTS: [Fact; 37] = [
    ("always", |_| true),
    ("first step", |step| step.cursor == 1),
    ("second step", |step| step.cursor == 2),
    ("last step", |step| step.is_last()),
    ("only step", |step| step.numbers.len() == 2),
    ("after +", |step| step.previous_operator == Some('+')),
    ("after -", |step| step.previous_operator == Some('-')),
    ("after *", |step| step.previous_operator == Some('*')),
    ("value 0 at first", |step| step.value == 0 && step.cursor == 1),
    ("value 0 later", |step| step.value == 0 && step.cursor > 1),
    ("value 1", |step| step.value == 1),
    ("value -1", |step| step.value == -1),
    ("value negative at first", |step| step.value < 0 && step.cursor == 1),
    ("value negative later", |step| step.value < 0 && step.cursor > 1),
    ("value far above 0", |step| step.value > 10_000),
    ("value far below 0", |step| step.value < -10_000),
    ("value is the number", |step| step.value == step.number),
    ("value is the target at first", |step| step.value == step.target && step.cursor == 1),
    ("value is the target later", |step| step.value == step.target && step.cursor > 1),
    ("value above a positive target", |step| step.value > step.target && step.target > 0),
    ("value below a negative target", |step| step.value < step.target && step.target < 0),
    ("number 0 at the end", |step| step.number == 0 && step.is_last()),
    ("number 0 earlier", |step| step.number == 0 && !step.is_last()),
    ("number 1", |step| step.number == 1),
    ("number -1", |step| step.number == -1),
    ("number negative", |step| step.number < 0),
    ("number large", |step| step.number.abs() > 100),
    ("number repeated", |step| step.numbers[step.cursor] == step.numbers[step.cursor - 1]),
    ("number is the target", |step| step.number == step.target),
    ("both negative", |step| step.value < 0 && step.number < 0),
    ("result 0 early", |step| step.result == 0 && !step.is_last()),
    ("result negative", |step| step.result < 0),
    ("result is the first number", |step| step.result == i64::from(step.numbers[0])),
    ("result is the target early", |step| step.result == step.target && !step.is_last()),
    ("result further from 0 than the target", |step| step.result.abs() > step.target.abs()),
    ("target 0", |step| step.target == 0),
    ("target negative", |step| step.target < 0),
];

#[derive(Clone, Copy, Debug)]
enum Slip {
    NeverTriesIt,
    StopsIfItMeetsTheTarget,
    SkipsTheNumber,
    BeginsAgainFromTheNumber,
    DropsTheSignOfTheNumber,
    DropsTheSignOfTheResult,
    IsOffByOne,
}

const SLIPS: [Slip; 7] = [
    Slip::NeverTriesIt,
    Slip::StopsIfItMeetsTheTarget,
    Slip::SkipsTheNumber,
    Slip::BeginsAgainFromTheNumber,
    Slip::DropsTheSignOfTheNumber,
    Slip::DropsTheSignOfTheResult,
    Slip::IsOffByOne,
];

#[derive(Debug)]
struct Mistake {
    slip: Slip,
    operator: char,
    fact: Fact,
}

fn apply(value: i64, operator: char, number: i64) -> i64 {
    match operator {
        '+' => value + number,
        '-' => value - number,
        _ => value * number,
    }
}

/// Adds to `found` each string that begins with `operators`, which have led to `value`, and that
/// the wrong search takes for a solution.
fn search(
    mistake: &Mistake,
    puzzle: &Puzzle,
    operators: &mut String,
    value: i64,
    found: &mut Vec<String>,
) {
    let numbers = &puzzle.numbers;
    let target = i64::from(puzzle.target);
    // The index of the next number. The first number has no operator before it.
    let cursor = operators.len() + 1;
    if cursor == numbers.len() {
        if value == target {
            found.push(format!("{operators}\n"));
        }
        return;
    }

    let number = i64::from(numbers[cursor]);
    let previous_operator = operators.chars().next_back();
    let (_name, fact_holds) = mistake.fact;

    for operator in OPERATORS {
        let mut result = apply(value, operator, number);
        let step = Step { numbers, target, cursor, previous_operator, value, number, result };

        if operator == mistake.operator && fact_holds(&step) {
            match mistake.slip {
                Slip::NeverTriesIt => continue,
                Slip::StopsIfItMeetsTheTarget if result == target => {
                    found.push(format!("{operators}{operator}\n"));
                    continue;
                }
                Slip::StopsIfItMeetsTheTarget => {}
                Slip::SkipsTheNumber => result = value,
                Slip::BeginsAgainFromTheNumber => result = number,
                Slip::DropsTheSignOfTheNumber => result = apply(value, operator, number.abs()),
                Slip::DropsTheSignOfTheResult => result = result.abs(),
                Slip::IsOffByOne => result += 1,
            }
        }

        operators.push(operator);
        search(mistake, puzzle, operators, result, found);
        operators.pop();
    }
}

/// Whether the wrong search gives a wrong answer, in whatever order it tries the operators.
fn shows_on(mistake: &Mistake, puzzle: &Puzzle) -> bool {
    let mut found = Vec::new();
    search(mistake, puzzle, &mut String::new(), puzzle.numbers[0].into(), &mut found);

    if found.is_empty() {
        return puzzle.topic() == &SOLVABLE;
    }
    !found.iter().any(|line| solves(puzzle, line))
}

fn pool() -> Vec<Puzzle> {
    let short_lists =
        PUZZLES.cases.iter().filter(|puzzle| puzzle.numbers.len() <= LONGEST_LIST_IN_POOL);
    short_lists.cloned().collect()
}

#[test]
fn the_suite_catches_every_slip_with_every_operator_under_every_fact() {
    let combinations = iproduct!(SLIPS, OPERATORS, FACTS);
    let family =
        combinations.map(|(slip, operator, fact)| Mistake { slip, operator, fact }).collect_vec();

    let caught_count = cover::check(&family, &[&SOLVABLE, &UNSOLVABLE], &pool(), shows_on);
    assert!(caught_count > 600, "{caught_count}");
}

/// Whether a program with the model's mistake can give no right answer to the puzzle.
fn exposes(puzzle: &Puzzle, model: &Model<Puzzle>) -> bool {
    let lines = all_operator_strings(puzzle).map(|operators| operators + "\n");
    let mut right_answers = lines.filter(|line| solves(puzzle, line)).collect_vec();
    if right_answers.is_empty() {
        right_answers.push(no_solution_line(puzzle));
    }
    !right_answers.iter().any(|line| (model.could_give)(puzzle, line))
}

/// A report names these mistakes, and one wrong answer could agree with a model by chance.
#[test]
fn the_suite_catches_each_named_mistake_on_lists_of_two_lengths() {
    for topic in [&SOLVABLE, &UNSOLVABLE] {
        let models = models::all(topic);
        let family = iproduct!(0..models.len(), [4, 5]).collect_vec();

        let caught_count = cover::check(&family, &[topic], &pool(), |&(index, length), puzzle| {
            puzzle.numbers.len() == length && exposes(puzzle, &models[index])
        });
        assert!(caught_count > models.len(), "{caught_count}");
    }
}
