//! Tests for find_operations.rs, a step at a time. They stop at the first wrong call.
//!
//!     rustc --test test.rs
//!     ./test

pub mod testing;

const FILE: &str = "find_operations.rs";

#[test]
fn steps() {
    testing::start(FILE)
}

/// `start` compiles this part together with your file.
#[cfg(not(test))]
pub mod examples {
    use super::testing::{Tests, is_shallower_than};
    use crate::Operator::{self, Add, Multiply, Subtract};
    use crate::{find_operations, search, step};

    fn check_step(t: &mut Tests, current: i64, operator: Operator, number: i32, right: &str) {
        let name = ["Add", "Subtract", "Multiply"][operator as usize];
        let yours = || format!("{:?}", step(current, operator, number));
        t.call(format!("step({current}, {name}, {number})"), yours);
        t.expect(right);
    }

    fn test_operators(t: &mut Tests) {
        t.rule = "the operator stands between the value so far and the number";
        check_step(t, 7, Add, 3, "Some(10)");
        check_step(t, 7, Subtract, 3, "Some(4)");
        check_step(t, 7, Multiply, 3, "Some(21)");
        check_step(t, -4, Multiply, 0, "Some(0)");
        t.rule = "a value on the way may be negative";
        check_step(t, 2, Subtract, 5, "Some(-3)");
        t.rule = "arithmetic is exact, even for a value too large for an i32";
        check_step(t, 65536, Multiply, 65536, "Some(4294967296)");
        t.rule = "a result that is too big to store gives None";
        check_step(t, i64::MAX, Multiply, 2, "None");
        check_step(t, i64::MAX, Add, 1, "None");
        check_step(t, i64::MIN, Subtract, 1, "None");
    }

    /// Makes the search, and gives `tell` its operators if it found any.
    fn search_for(t: &mut Tests, arr: &[i32], target: i32, tell: fn(Option<&str>) -> String) {
        t.call(format!("search({arr:?}, {target}, [], 1, {})", arr[0]), || {
            let mut operations = Vec::new();
            let found = search(arr, target, &mut operations, 1, arr[0].into());
            let symbols: String = operations.into_iter().map(Operator::symbol).collect();
            tell(found.then_some(&symbols))
        });
    }

    /// Each of these puzzles has one solution at most.
    fn check_search(t: &mut Tests, arr: &[i32], target: i32, right: Option<&str>) {
        fn show(found: Option<&str>) -> String {
            found.map_or("false".into(), |symbols| format!("true, operations [{symbols}]"))
        }
        search_for(t, arr, target, show);
        t.expect(show(right));
    }

    fn test_search(t: &mut Tests) {
        t.watch = "search:\nprintln!(\"cursor {cursor}, current {current}\");";
        t.rule = "with no number left, the value must be the target";
        check_search(t, &[5], 5, Some(""));
        check_search(t, &[5], 6, None);
        check_search(t, &[5], 4, None);
        t.rule = "one operator, + or - or *, goes between each two numbers";
        check_search(t, &[7, 3], 10, Some("+"));
        check_search(t, &[7, 3], 4, Some("-"));
        check_search(t, &[7, 3], 21, Some("*"));
        t.rule = "all the numbers must be used";
        check_search(t, &[7, 3], 7, None);
        check_search(t, &[2, 3, 4], 5, None);
        t.rule = "calculate from left to right: * does not come first";
        check_search(t, &[2, 3, 4], 2, Some("*-"));
        check_search(t, &[2, 3, 4], 20, Some("+*"));
        t.rule = "a value on the way may be negative, or 0";
        check_search(t, &[2, 3, 4], -4, Some("-*"));
        check_search(t, &[2, 5, 10], 7, Some("-+"));
        check_search(t, &[6, 6, 1], 1, Some("-+"));
        t.rule = "the numbers may be negative, or 0";
        check_search(t, &[-2, -3], 6, Some("*"));
        check_search(t, &[4, 0, 3], 3, Some("*+"));
        t.rule = "the search is for a list of any length";
        check_search(t, &[25, 12, 6, 10, 32, 8], 44, Some("-*--+"));
        check_search(t, &[9, 2, 7, 3, 5, 4, 8, 6], 362880, Some("*******"));
        t.rule = "arithmetic is exact, even for a value too large for an i32";
        check_search(t, &[65536, 131072], 0, None);
        check_search(t, &[60000, 50000, 2000000000], 1000000000, Some("*-"));

        const RECURSIVE: &str = "a call for each number";
        t.rule = "the search must be recursive: it must call itself";
        search_for(t, &[0; 8], 0, |_| {
            if is_shallower_than(3) { "no calls inside calls" } else { RECURSIVE }.into()
        });
        t.expect(RECURSIVE);
    }

    fn check_answer(t: &mut Tests, arr: &[i32], target: i32, right: &str) {
        let (spaces, length, first) = (" ".repeat(arr.len() - 1), arr.len(), arr[0]);
        let call = format!("find_operations({arr:?}, {target}, {spaces:?}, {length}, 1, {first})");
        t.call(call, || format!("{:?}", find_operations(arr, target, spaces, length, 1, first)));
        t.expect(format!("{right:?}"));
    }

    fn test_no_solution(t: &mut Tests) {
        t.rule = "with no solution for n numbers, the answer is n-1 spaces";
        check_answer(t, &[7, 3], 7, " ");
        check_answer(t, &[1, 2, 3], 100, "  ");
        check_answer(t, &[2, 4, 6, 8], 7, "   ");
        check_answer(t, &[5], 6, "");
        t.rule = "with a solution, the answer is its operators";
        check_answer(t, &[2, 3, 4], 2, "*-");
    }

    pub fn run() {
        let mut t = Tests::of(super::FILE);
        t.run("1a", "step", test_operators);
        t.run("1b", "search", test_search);
        t.run("2", "find_operations", test_no_solution);
        t.end();
    }
}
