//! Put `+`, `-` or `*` between numbers so that, worked left to right, they make a target.
//!
//! The textbook search tries each operator for the next number and calls itself
//! for the rest. For `2 3 4` and the target 2 it tries 2 + 3 = 5 and finds that
//! 9, 1 and 20 all miss; then 2 - 3 = -1, where 3, -5 and -4 miss; then
//! 2 * 3 = 6, where 10 misses and 6 - 4 hits. The answer is `*-`.
//!
//! That is up to 3^(n-1) tries for n numbers. [`fast`] is the second lesson.

pub mod input;
mod extras {
    pub mod explain;
    pub mod fast;
    mod value_set;
}

pub use extras::{explain::explain, fast};

/// One of the three operators.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    /// `+`
    Add,
    /// `-`
    Subtract,
    /// `*`
    Multiply,
}

impl Operator {
    /// The operators, in the order in which they are tried.
    pub const ALL: [Self; 3] = [Self::Add, Self::Subtract, Self::Multiply];

    /// The character that stands for it.
    pub fn symbol(self) -> char {
        match self {
            Self::Add => '+',
            Self::Subtract => '-',
            Self::Multiply => '*',
        }
    }
}

/// How far from zero a value on the way can usefully be.
///
/// From further out, adding and subtracting all the numbers cannot reach the
/// target. Only `* 0` could, and that works just as well after nothing but `+`,
/// which is tried earlier.
pub fn limit(arr: &[i32], expected_val: i32) -> i64 {
    let size = |number: &i32| i64::from(*number).abs();
    size(&expected_val) + arr.iter().map(size).sum::<i64>()
}

/// Applies one operator exactly. `None` means that the result is past `limit`.
pub fn step(current: i64, operator: Operator, number: i32, limit: i64) -> Option<i64> {
    let next = match operator {
        Operator::Add => current.checked_add(number.into()),
        Operator::Subtract => current.checked_sub(number.into()),
        Operator::Multiply => current.checked_mul(number.into()),
    }?;
    (-limit..=limit).contains(&next).then_some(next)
}

/// The handout's function: the numbers before `cursor` have made `current`. Can
/// the rest make `expected_val`? If so, their operators are added to `operations`.
///
/// ```c
/// char* find_operations(int arr[], int expected_val, char operations[],
///                       size_t arr_len, int cursor, int current)
/// ```
///
/// A slice knows its own length, so `arr_len` has gone; [`limit`] is new.
pub fn find_operations(
    arr: &[i32],
    expected_val: i32,
    operations: &mut Vec<Operator>,
    cursor: usize,
    current: i64,
    limit: i64,
) -> bool {
    let Some(&number) = arr.get(cursor) else {
        return current == i64::from(expected_val);
    };
    for operator in Operator::ALL {
        if let Some(next) = step(current, operator, number, limit) {
            operations.push(operator);
            if find_operations(arr, expected_val, operations, cursor + 1, next, limit) {
                return true;
            }
            operations.pop();
        }
    }
    false
}

/// Makes the first call, and returns the first solution if there is one.
pub fn solve(arr: &[i32], expected_val: i32) -> Option<Vec<Operator>> {
    let first = i64::from(*arr.first()?);
    let limit = limit(arr, expected_val);
    let mut operations = Vec::with_capacity(arr.len() - 1);
    find_operations(arr, expected_val, &mut operations, 1, first, limit).then_some(operations)
}

/// The answer as the handout wants it: the operators, or a space in place of each.
pub fn answer_line(arr: &[i32], solution: Option<&[Operator]>) -> String {
    match solution {
        Some(operations) => operations.iter().map(|o| o.symbol()).collect(),
        None => " ".repeat(arr.len().saturating_sub(1)),
    }
}
