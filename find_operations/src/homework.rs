//! The textbook search: try each operator for the next number, then search the rest.
//!
//! For `2 3 4` and the target 2, it tries 2 + 3 = 5, which leads to 9, 1 or 20.
//! Then 2 - 3 = -1, which leads to 3, -5 or -4. Then 2 * 3 = 6, and 6 - 4 is
//! the target. The answer is `*-`. For n numbers, there are up to 3^(n-1) tries.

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

/// The numbers before `cursor` have made `current`. Can the rest make
/// `expected_val`? If so, their operators are added to `operations`.
pub fn search(
    arr: &[i32],
    expected_val: i32,
    operations: &mut Vec<Operator>,
    cursor: usize,
    current: i64,
    limit: i64,
) -> bool {
    if cursor >= arr.len() {
        return current == i64::from(expected_val);
    }
    for operator in Operator::ALL {
        // `step` gives `None` for a result that is too large, and that operator is skipped.
        if let Some(next) = step(current, operator, arr[cursor], limit) {
            operations.push(operator);
            if search(arr, expected_val, operations, cursor + 1, next, limit) {
                return true;
            }
            operations.pop();
        }
    }
    false
}

/// The handout's function. `operations` comes in as spaces, and goes back filled in
/// if there is a solution. The first call has `cursor` 1 and `current` `arr[0]`.
///
/// An `i32` cannot hold every value on the way, so [`search`] does the work.
pub fn find_operations(
    arr: &[i32],
    expected_val: i32,
    operations: String,
    arr_len: usize,
    cursor: usize,
    current: i32,
) -> String {
    let arr = &arr[..arr_len.min(arr.len())]; // the first `arr_len` numbers
    let most = limit(arr, expected_val);
    let mut found = Vec::new();

    if search(arr, expected_val, &mut found, cursor, i64::from(current), most) {
        return fill_in(&operations, cursor, &found);
    }
    operations
}

/// The operators that stand before the cursor's place, and then those that were found.
fn fill_in(operations: &str, cursor: usize, found: &[Operator]) -> String {
    let mut filled = String::new();
    for (place, symbol) in operations.chars().enumerate() {
        // The first call has `cursor` 1, so it keeps nothing.
        if place + 1 < cursor {
            filled.push(symbol);
        }
    }
    for operator in found {
        filled.push(operator.symbol());
    }
    filled
}

/// Applies one operator exactly. `None` means that the result is past `limit`.
pub fn step(current: i64, operator: Operator, number: i32, limit: i64) -> Option<i64> {
    let number = i64::from(number);
    // If the result does not fit an `i64`, the `?` returns `None` at once.
    let next = match operator {
        Operator::Add => current.checked_add(number)?,
        Operator::Subtract => current.checked_sub(number)?,
        Operator::Multiply => current.checked_mul(number)?,
    };
    if -limit <= next && next <= limit { Some(next) } else { None }
}

/// How far from zero a value on the way may go. The handout has no such limit:
/// we add it so that nothing overflows, and it never changes the answer.
///
/// A value past the limit is too far from the target: taking away all the other
/// numbers is not enough, and multiplying only leads further off.
///
/// The exception is `* 0`, which brings any value back to 0. But it does that to a
/// small value too. So `(9 * 9) * 0` is never needed: `(9 + 9) * 0` comes first.
pub fn limit(arr: &[i32], expected_val: i32) -> i64 {
    let mut sum = i64::from(expected_val).abs();
    for number in arr {
        sum += i64::from(*number).abs();
    }
    sum
}
