//! Cases for find_operations, and how to tell which rule a wrong answer breaks.

pub mod first_call;

use anyhow::Result;
use common::{Reader, Style};
use fastrand::Rng;
pub use find_operations::input::Puzzle;
use find_operations::input::read_puzzle;
use find_operations::{Operator, answer_line, explain, fast};
use itertools::Itertools;

use super::Problem;
use crate::engine::by_output;
use crate::engine::cases::{Case, paragraphs};

pub const PROBLEM: Problem = Problem {
    name: "find_operations",
    c_source: include_str!("../../../../../find_operations/c/HW08part2.c"),
    harness: first_call::HARNESS,
    arguments: &[],
    by_output: by_output::<Puzzle>,
    homework: |subject, file, compiler, settings| {
        let mut report =
            first_call::judge(subject, settings.first_call, settings.input.as_deref())?;
        match compiler.lasting_variables(file)? {
            Some(names) if names.is_empty() => {}
            Some(names) => {
                report.warning = Some(format!(
                    "The handout forbids global and static variables: {}.",
                    names.join(", ")
                ))
            }
            None => {
                report.notes.push("Without nm, global variables were not looked for.".to_owned())
            }
        }
        report.notes.push("The handout asks for recursion, which is not judged.".to_owned());
        Ok(report)
    },
};

const NULL: &str =
    "The function must never return NULL: with no solution it returns the n-1 spaces.";
const SPACES: &str = "With no solution, the answer is n-1 spaces and nothing else.";
const LENGTH: &str = "Each puzzle gets an answer of n-1 characters. In C, arr ends at index n-1, \
                      and a buffer for the operators needs one more for the NUL.";
const PREFIX: &str = "Every number must be used: reaching the target early is no solution.";
const DIVIDE: &str = "A * can be undone only if the number divides the value exactly.";
const TIMES_ZERO: &str =
    "0 is a number like any other: * 0 gives 0, and cannot be undone by dividing.";
const ZERO_VALUE: &str = "A running value of 0 is like any other: it does not mark the first call.";
const NEGATIVE: &str = "Numbers, and the values on the way, may be negative.";
const EXACT: &str =
    "Arithmetic is exact: nothing wraps, and a value on the way may pass the range of int.";
const ORDER: &str = "The operators, worked strictly left to right, must make the target.";
const FIND: &str = "If +, - and * can make the target, the answer must be such operators.";

/// Whether a student's function can be asked this: two numbers or more, few enough
/// for brute force, and with every branch of the search inside `int`.
pub fn is_homework(puzzle: &Puzzle) -> bool {
    (2..=10).contains(&puzzle.numbers.len()) && fits_int(puzzle)
}

fn fits_int(puzzle: &Puzzle) -> bool {
    let sizes = puzzle.numbers.iter().map(|number| u64::from(number.unsigned_abs()));
    let largest =
        sizes.fold(0_u64, |most, size| most.saturating_add(size).max(most.saturating_mul(size)));
    largest.saturating_add(puzzle.target.unsigned_abs().into()) <= i32::MAX as u64
}

fn solution(puzzle: &Puzzle) -> Option<Vec<Operator>> {
    fast::solve(&puzzle.numbers, puzzle.target, &mut |_| ()).ok()?
}

/// The first number and the value after each operator, as far as there are operators.
pub fn running_values(numbers: &[i32], operators: &str) -> Vec<i128> {
    let mut values = vec![i128::from(numbers[0])];
    for (operator, &number) in operators.chars().zip(&numbers[1..]) {
        // What passes 128 bits can come back only by `* 0`, so it need not be exact.
        let value = values[values.len() - 1];
        values.push(match operator {
            '+' => value.saturating_add(number.into()),
            '-' => value.saturating_sub(number.into()),
            '*' => value.saturating_mul(number.into()),
            _ => break,
        });
    }
    values
}

/// Whether `line` is operators that use all the numbers and make the target.
pub fn solves(puzzle: &Puzzle, line: &str) -> bool {
    let (count, values) = (puzzle.numbers.len(), running_values(&puzzle.numbers, line));
    line.len() == count && values.get(count - 1) == Some(&puzzle.target.into())
}

/// Whether the operators would work if `*` could be undone by C's `/`, remainder or not.
fn works_by_rough_division(puzzle: &Puzzle, operators: &str) -> bool {
    let mut steps = operators.chars().zip(&puzzle.numbers[1..]).collect_vec().into_iter().rev();
    let start =
        steps.try_fold(i64::from(puzzle.target), |value, (operator, &number)| match operator {
            '+' => Some(value - i64::from(number)),
            '-' => Some(value + i64::from(number)),
            '*' => value.checked_div(number.into()),
            _ => None,
        });
    operators.contains('*') && start == Some(puzzle.numbers[0].into())
}

fn broken_rule(puzzle: &Puzzle, line: &str) -> &'static str {
    let Puzzle { numbers, target } = puzzle;
    let claimed = running_values(numbers, line);
    let right = running_values(numbers, &puzzle.expected());
    let (is_solvable, is_complete) = (right.len() == numbers.len(), claimed.len() == numbers.len());
    let passes_through = |values: &[i128], wanted: i32| {
        values.iter().take(numbers.len() - 1).contains(&i128::from(wanted))
    };
    let (has_zero, claims_zero) = (numbers[1..].contains(&0), passes_through(&claimed, 0));
    // The first rule whose sign shows is the one named.
    let signs = [
        (NULL, puzzle.stands_apart(line)),
        (EXACT, !fits_int(puzzle)),
        (TIMES_ZERO, line.is_empty() && has_zero),
        (LENGTH, line.len() != numbers.len()),
        (DIVIDE, is_complete && works_by_rough_division(puzzle, line)),
        (PREFIX, passes_through(&claimed, *target) && !(is_complete && claims_zero)),
        (ZERO_VALUE, claims_zero || passes_through(&right, 0)),
        (TIMES_ZERO, is_solvable && has_zero),
        (SPACES, !is_solvable && (!is_complete || line.trim().chars().all_equal())),
        (ORDER, is_complete),
        (NEGATIVE, numbers.iter().any(|&n| n < 0) || right.iter().any(|&v| v < 0)),
    ];
    signs.into_iter().find(|(_, shows)| *shows).map_or(FIND, |(rule, _)| rule)
}

impl Case for Puzzle {
    const PROBLEM: &str = "find_operations";

    fn parse(input: &[u8]) -> Result<Vec<Self>> {
        let (mut reader, mut puzzles) = (Reader::new(input), Vec::new());
        while puzzles.is_empty() || !reader.at_end()? {
            let puzzle = read_puzzle(&mut reader)?;
            fast::solve(&puzzle.numbers, puzzle.target, &mut |_| ())?;
            puzzles.push(puzzle);
        }
        Ok(puzzles)
    }

    fn random(rng: &mut Rng) -> Self {
        let range = if rng.bool() { -4..=6 } else { 1..=12 };
        let numbers = (0..rng.usize(2..=7)).map(|_| rng.i32(range.clone())).collect_vec();
        let operators: String =
            numbers[1..].iter().map(|_| Operator::ALL[rng.usize(..3)].symbol()).collect();
        let made = running_values(&numbers, &operators)[operators.len()] as i32;
        Self { numbers, target: made + [0, 0, 1][rng.usize(..3)] }
    }

    fn input(&self) -> String {
        format!("{}\n{}\n", self.numbers.iter().join(" "), self.target)
    }

    fn expected(&self) -> String {
        answer_line(&self.numbers, solution(self).as_deref()) + "\n"
    }

    fn values(&self, output: &str) -> String {
        let Some(line) =
            output.lines().rfind(|line| !line.trim().is_empty()).or(output.lines().next())
        else {
            return String::new();
        };
        let operators: String = line.split_whitespace().collect();
        match operators.len() {
            0 => answer_line(&self.numbers, None) + "\n",
            length if length == self.numbers.len() - 1 => operators + "\n",
            _ => format!("{line}\n"),
        }
    }

    fn accepts(&self, values: &str) -> bool {
        solves(self, values) || values == self.expected()
    }

    fn stands_apart(&self, values: &str) -> bool {
        values == "NULL\n"
    }

    fn size(&self) -> [u64; 3] {
        // A zero, a minus or a target met early counts against a case. So one that
        // survives shrinking is needed for the failure, and may be named as its cause.
        let mut on_the_way = running_values(&self.numbers, &self.expected());
        on_the_way.truncate(self.numbers.len() - 1);
        let coincidences =
            on_the_way.iter().filter(|&&v| v == 0 || v == self.target.into()).count();
        let weight =
            |&number: &i32| u64::from(number.unsigned_abs()) + if number > 0 { 0 } else { 10 };
        let weights = self.numbers.iter().map(weight).sum::<u64>() + weight(&self.target);
        [(self.numbers.len() + 2 * coincidences) as u64, weights, 0]
    }

    fn simpler(&self) -> Vec<Self> {
        let operators = self.expected();
        let mut lists = vec![(self.numbers.clone(), operators.clone())];
        for (index, &number) in self.numbers.iter().enumerate() {
            if self.numbers.len() > 1 {
                let (mut numbers, mut operators) = (self.numbers.clone(), operators.clone());
                (_, _) = (numbers.remove(index), operators.remove(index.saturating_sub(1)));
                lists.insert(0, (numbers, operators));
            }
            for lower in [1, 2, 3, number.saturating_abs(), number / 2, number - number.signum()] {
                let mut numbers = self.numbers.clone();
                numbers[index] = lower;
                lists.push((numbers, operators.clone()));
            }
        }
        // Each list keeps the target, or follows the solution to a new one, or takes a small one.
        let puzzles = lists.into_iter().flat_map(|(numbers, operators)| {
            let followed =
                running_values(&numbers, &operators).pop().and_then(|v| v.try_into().ok());
            let targets = [self.target, followed.unwrap_or(1), self.target / 2, 3];
            targets.map(|target| Self { numbers: numbers.clone(), target })
        });
        [Self { numbers: vec![2, 3], target: 5 }].into_iter().chain(puzzles).collect()
    }

    fn diagnose(&self, values: &str) -> (String, String) {
        let (solution, mut story) = (solution(self), Vec::new());
        let _ = explain(&self.numbers, self.target, solution.as_deref(), Style::Plain, &mut story);
        let shows_tree = solution.is_none() && self.numbers.len() <= 3;
        let explanation = paragraphs(&story, |text| {
            text.starts_with('(')
                || text.starts_with("There is no")
                || (shows_tree && text.starts_with("The textbook"))
        });
        (broken_rule(self, values).to_owned(), explanation)
    }
}
