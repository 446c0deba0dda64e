//! Put `+`, `-` or `*` between numbers so that, worked left to right, they make a target.
//!
//! Read [`homework`] first: it has the handout's function. [`fast`] is the second lesson.

pub mod homework;
mod extras {
    pub mod explain;
    pub mod fast;
    pub mod input;
    pub mod old_names;
    mod remainders;
    mod value_set;
}

pub use extras::{explain::explain, fast, input, old_names::*};
pub use homework::{Operator, limit, step};

/// The first solution that the textbook search finds, if there is one.
pub fn solve(arr: &[i32], expected_val: i32) -> Option<Vec<Operator>> {
    if arr.is_empty() {
        return None;
    }
    let first = i64::from(arr[0]);
    let limit = limit(arr, expected_val);
    let mut operations = Vec::with_capacity(arr.len() - 1);

    let is_solved = homework::search(arr, expected_val, &mut operations, 1, first, limit);
    if is_solved { Some(operations) } else { None }
}

/// The answer as the handout wants it: the operators, or a space in place of each.
pub fn answer_line(arr: &[i32], solution: Option<&[Operator]>) -> String {
    let Some(operations) = solution else {
        return " ".repeat(arr.len().saturating_sub(1));
    };
    let mut line = String::with_capacity(operations.len());
    for operator in operations {
        line.push(operator.symbol());
    }
    line
}
