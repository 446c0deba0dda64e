//! Names that other people's code may still use.

use crate::{Operator, homework};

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
