//! Put `+`, `-` or `*` between numbers so that, worked left to right, they make a target.
//!
//! Read [`homework`] first: it has the handout's function. [`fast`] is the second lesson.

pub mod homework;
mod extras {
    pub mod explain;
    pub mod fast;
    pub mod input;
    mod remainders;
    mod value_set;
}

pub use extras::{explain::explain, fast, input};
pub use homework::{Operator, limit, step};

/// The first solution that the textbook search finds, if there is one.
pub fn solve(arr: &[i32], expected_val: i32) -> Option<Vec<Operator>> {
    let first = i64::from(*arr.first()?);
    let limit = limit(arr, expected_val);
    let mut operations = Vec::with_capacity(arr.len() - 1);
    homework::search(arr, expected_val, &mut operations, 1, first, limit).then_some(operations)
}

/// The answer as the handout wants it: the operators, or a space in place of each.
pub fn answer_line(arr: &[i32], solution: Option<&[Operator]>) -> String {
    match solution {
        Some(operations) => operations.iter().map(|o| o.symbol()).collect(),
        None => " ".repeat(arr.len().saturating_sub(1)),
    }
}

#[doc(hidden)]
#[deprecated = "this is `homework::search`; the handout's function is `homework::find_operations`"]
pub fn find_operations(
    arr: &[i32],
    expected_val: i32,
    operations: &mut Vec<Operator>,
    cursor: usize,
    current: i64,
    limit: i64,
) -> bool {
    homework::search(arr, expected_val, operations, cursor, current, limit)
}
