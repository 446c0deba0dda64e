//! The textbook search: try each operator for the next number, then search the rest.
//!
//! For `2 3 4` and the target 2, it tries 2 + 3 = 5, which leads to 9, 1 or 20.
//! Then 2 - 3 = -1, which leads to 3, -5 or -4. Then 2 * 3 = 6, and 6 - 4 is
//! the target. The answer is `*-`. For n numbers, there are up to 3^(n-1) tries.

/// One of the three operators.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Operator {
    Add,
    Subtract,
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
    mut operations: String,
    arr_len: usize,
    cursor: usize,
    current: i32,
) -> String {
    let arr = &arr[..arr_len.min(arr.len())];
    let mut found = Vec::new();
    if search(arr, expected_val, &mut found, cursor, current.into(), limit(arr, expected_val)) {
        // Keep the operators before the cursor.
        operations = operations.chars().take(cursor.max(1) - 1).collect();
        for operator in found {
            operations.push(operator.symbol());
        }
    }
    operations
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

/// How far from zero a value on the way may go. The handout has no such limit:
/// we add it so that nothing overflows, and it never changes the answer.
///
/// Past the limit, even all the numbers together cannot bring a value back to
/// the target. Only `* 0` can. But then `+` in every earlier place works too,
/// and the search finds that solution first.
pub fn limit(arr: &[i32], expected_val: i32) -> i64 {
    let size = |number: &i32| i64::from(*number).abs();
    size(&expected_val) + arr.iter().map(size).sum::<i64>()
}
