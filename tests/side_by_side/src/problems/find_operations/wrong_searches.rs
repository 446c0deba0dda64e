//! Searches with a known mistake. Each is given by the test that it puts to a string of operators,
//! to decide whether that string is a solution.
//!
//! A string has an operator for each *gap* between two numbers, and is worked from left to right.

use find_operations::input::Puzzle;

use super::arithmetic::{OPERATORS, final_value, solves};

/// A search with one mistake.
#[derive(Clone, Copy)]
pub struct WrongSearch {
    /// Ends the sentence "It behaves like a program that".
    pub mistake: &'static str,
    /// Whether the search takes the candidate for a solution.
    pub accepts: fn(&Candidate) -> bool,
}

/// An operator for every gap of a puzzle. It may or may not be a solution.
pub struct Candidate<'a> {
    pub puzzle: &'a Puzzle,
    pub operators: &'a str,
    /// The first number, and then the true value after each operator. There are at least two.
    pub values: &'a [i128],
}

impl Candidate<'_> {
    fn target(&self) -> i128 {
        self.puzzle.target.into()
    }

    fn is_solution(&self) -> bool {
        self.values.last() == Some(&self.target())
    }

    /// The value after each operator but the last.
    fn values_on_the_way(&self) -> &[i128] {
        &self.values[1..self.values.len() - 1]
    }

    /// Whether the operators make the target if the work begins with `first_value`, and if
    /// `step` gives each new value from the old value, the operator and the next number.
    fn makes_target_with(&self, first_value: i32, step: impl Fn(i64, char, i64) -> i64) -> bool {
        let mut value = i64::from(first_value);
        for (operator, &number) in self.operators.chars().zip(&self.puzzle.numbers[1..]) {
            value = step(value, operator, number.into());
        }
        value == i64::from(self.puzzle.target)
    }
}

/// Searches that accept only true solutions, but miss some of them.
pub const INCOMPLETE: [WrongSearch; 7] = [
    WrongSearch {
        mistake: "never tries *",
        accepts: |candidate| candidate.is_solution() && !candidate.operators.contains('*'),
    },
    WrongSearch {
        mistake: "never tries -",
        accepts: |candidate| candidate.is_solution() && !candidate.operators.contains('-'),
    },
    WrongSearch {
        mistake: "gives up where a value on the way is negative",
        accepts: |candidate| solves_without_meeting(candidate, |value| value < 0),
    },
    WrongSearch {
        mistake: "gives up where a value on the way is 0",
        accepts: |candidate| solves_without_meeting(candidate, |value| value == 0),
    },
    WrongSearch {
        mistake: "gives up where a value on the way is above the target",
        accepts: |candidate| solves_without_meeting(candidate, |value| value > candidate.target()),
    },
    WrongSearch {
        mistake: "gives up where it meets the target early",
        accepts: |candidate| solves_without_meeting(candidate, |value| value == candidate.target()),
    },
    WrongSearch {
        mistake: "tries no further operator after one that meets the target early",
        accepts: |candidate| candidate.is_solution() && !earlier_try_meets_target(candidate),
    },
];

/// Searches that work their operators out wrongly, and so may also accept what is no solution.
pub const MISCALCULATING: [WrongSearch; 7] = [
    WrongSearch { mistake: "swaps the two sides of a -", accepts: works_with_minus_swapped },
    WrongSearch {
        mistake: "mistakes a value of 0 for the first call, and begins again from arr[0]",
        accepts: works_when_restarting_at_zero,
    },
    WrongSearch {
        mistake: "puts an operator before the first number too",
        accepts: works_with_a_leading_operator,
    },
    WrongSearch { mistake: "works * before + and -", accepts: works_with_multiplication_first },
    WrongSearch { mistake: "writes its operators last to first", accepts: works_in_reverse },
    WrongSearch { mistake: "leaves the last number out", accepts: works_without_last_number },
    WrongSearch {
        mistake: "undoes a * by dividing, even with a remainder",
        accepts: works_backwards_with_rounding,
    },
];

/// Whether the candidate is a solution with no value on the way at which the search gives up.
fn solves_without_meeting(candidate: &Candidate, gives_up_at: impl Fn(i128) -> bool) -> bool {
    candidate.is_solution() && !candidate.values_on_the_way().iter().copied().any(gives_up_at)
}

/// Whether a search that stops too soon would miss the candidate. In each gap, that search tries
/// the operators in order, and tries no more once the numbers so far make the target. It misses
/// the candidate if that happens before it has tried the candidate's own operator.
///
/// That search always tries every operator in the first gap, so the loop begins at the second. The
/// last gap is left out too, since meeting the target there is a solution, and stopping is right.
fn earlier_try_meets_target(candidate: &Candidate) -> bool {
    let last_gap = candidate.operators.len() - 1;
    for gap in 1..last_gap {
        let (before_gap, from_gap) = candidate.operators.split_at(gap);
        // These come in the order in which they are tried.
        for operator in OPERATORS {
            let is_candidates_own = from_gap.starts_with(operator);
            if is_candidates_own {
                break;
            }
            let earlier_try = format!("{before_gap}{operator}");
            if final_value(&candidate.puzzle.numbers, &earlier_try) == candidate.target() {
                return true;
            }
        }
    }
    false
}

fn works_with_minus_swapped(candidate: &Candidate) -> bool {
    // The order of the two sides makes no difference to + and *.
    let first_number = candidate.puzzle.numbers[0];
    candidate.makes_target_with(first_number, |value, sign, number| apply(number, sign, value))
}

fn works_when_restarting_at_zero(candidate: &Candidate) -> bool {
    let first_number = candidate.puzzle.numbers[0];
    candidate.makes_target_with(first_number, |value, operator, number| {
        let new_value = apply(value, operator, number);
        if new_value == 0 { first_number.into() } else { new_value }
    })
}

/// This search begins with 0, and so may go on from 0 + first, 0 * first or 0 - first.
fn works_with_a_leading_operator(candidate: &Candidate) -> bool {
    let first_number = candidate.puzzle.numbers[0];
    let first_values = [first_number, 0, first_number.saturating_neg()];
    first_values.into_iter().any(|first_value| candidate.makes_target_with(first_value, apply))
}

/// Works the operators as in school, where 2 + 3 * 4 is 14 and not 20.
fn works_with_multiplication_first(candidate: &Candidate) -> bool {
    let Puzzle { numbers, target } = candidate.puzzle;
    let mut finished_terms: i64 = 0;
    let mut current_term = i64::from(numbers[0]);

    for (operator, &number) in candidate.operators.chars().zip(&numbers[1..]) {
        let number = i64::from(number);
        if operator == '*' {
            current_term = current_term.saturating_mul(number);
        } else {
            finished_terms = finished_terms.saturating_add(current_term);
            current_term = if operator == '-' { -number } else { number };
        }
    }
    finished_terms.saturating_add(current_term) == i64::from(*target)
}

fn works_in_reverse(candidate: &Candidate) -> bool {
    let reversed: String = candidate.operators.chars().rev().collect();
    solves(candidate.puzzle, &(reversed + "\n"))
}

fn works_without_last_number(candidate: &Candidate) -> bool {
    let value_before_last_number = candidate.values[candidate.values.len() - 2];
    value_before_last_number == candidate.target()
}

/// This search begins at the target and undoes each operator, hoping to arrive at the first
/// number. Its division drops the remainder, so it takes 2 * 3 for a way to make 7.
fn works_backwards_with_rounding(candidate: &Candidate) -> bool {
    let Puzzle { numbers, target } = candidate.puzzle;
    let mut value = i64::from(*target);

    for (operator, &number) in candidate.operators.chars().rev().zip(numbers.iter().rev()) {
        let number = i64::from(number);
        match operator {
            '+' => value -= number,
            '-' => value += number,
            // That leaves `*`. Anything times 0 is 0, so the earlier operators do not matter.
            _ if number == 0 => return value == 0,
            _ => value /= number,
        }
    }
    value == i64::from(numbers[0])
}

fn apply(left: i64, operator: char, right: i64) -> i64 {
    match operator {
        '+' => left.saturating_add(right),
        '-' => left.saturating_sub(right),
        _ => left.saturating_mul(right),
    }
}
