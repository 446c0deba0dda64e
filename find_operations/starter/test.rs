//! Tests for find_operations.rs, a step at a time. They stop at the first wrong call.
//!
//!     rustc --test test.rs
//!     ./test

#[macro_use]
mod testing;

// Your file becomes a part of this one.
include!("find_operations.rs");

mod tests {
    use super::Operator::{Add, Multiply, Subtract};
    use super::testing::{self, call, expect, note};
    use super::*;

    fn test_operators() {
        let examples = [
            (7, Add, 3, Some(10)),
            (7, Subtract, 3, Some(4)),
            (7, Multiply, 3, Some(21)),
            (2, Subtract, 5, Some(-3)),
            (-4, Multiply, 0, Some(0)),
            (65536, Multiply, 65536, Some(4_294_967_296_i64)),
            (i64::MAX, Multiply, 2, None),
            (i64::MAX, Add, 1, None),
            (i64::MIN, Subtract, 1, None),
        ];
        for (current, operator, number, right) in examples {
            let name = ["Add", "Subtract", "Multiply"][operator as usize];
            call(&format!("step({current}, {name}, {number})"));
            expect(format!("{:?}", step(current, operator, number)), format!("{right:?}"));
        }
    }

    /// Each of these puzzles has one solution at most.
    fn check_search(arr: &[i32], target: i32, right: &str) {
        let mut operations = Vec::new();
        call(&format!("search({arr:?}, {target}, operations, 1, {})", arr[0]));
        note("before", "operations []");
        let found = search(arr, target, &mut operations, 1, arr[0].into());
        let symbols: String = operations.into_iter().map(Operator::symbol).collect();
        expect(if found { format!("true, operations [{symbols}]") } else { "false".into() }, right);
    }

    fn test_search() {
        check_search(&[5], 5, "true, operations []");
        check_search(&[5], 6, "false");
        check_search(&[5], 4, "false");
        check_search(&[7, 3], 10, "true, operations [+]");
        check_search(&[7, 3], 4, "true, operations [-]");
        check_search(&[7, 3], 21, "true, operations [*]");
        check_search(&[7, 3], 7, "false");
        check_search(&[2, 3, 4], 2, "true, operations [*-]");
        check_search(&[2, 3, 4], -4, "true, operations [-*]");
        check_search(&[2, 3, 4], 5, "false");
        check_search(&[6, 6, 1], 1, "true, operations [-+]");
        check_search(&[25, 12, 6, 10, 32, 8], 44, "true, operations [-*--+]");
        check_search(&[65536, 131072], 0, "false");
    }

    fn check_answer(arr: &[i32], target: i32, right: &str) {
        let (spaces, length) = (" ".repeat(arr.len() - 1), arr.len());
        call(&format!("find_operations({arr:?}, {target}, {spaces:?}, {length}, 1, {})", arr[0]));
        let yours = find_operations(arr, target, spaces, length, 1, arr[0]);
        expect(format!("{yours:?}"), format!("{right:?}"));
    }

    fn test_no_solution() {
        check_answer(&[7, 3], 7, " ");
        check_answer(&[1, 2, 3], 100, "  ");
        check_answer(&[2, 4, 6, 8], 7, "   ");
        check_answer(&[5], 6, "");
        check_answer(&[2, 3, 4], 2, "*-");
    }

    #[test]
    fn steps() -> std::io::Result<()> {
        testing::run(&[
            ("1a", "step", test_operators),
            ("1b", "search", test_search),
            ("2", "find_operations", test_no_solution),
        ])
    }
}
