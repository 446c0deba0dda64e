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
    use super::testing::Tests;
    use super::testing::checks::*;
    use crate::Operator::{Add, Multiply, Subtract};

    /// `check_step(t, current, operator, number, answer)`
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

    /// `check_search(t, numbers, target, operators, or None if there is no solution)`
    /// Each of these puzzles has one solution at most.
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
        t.rule = "the search must be recursive: it must call itself";
        check_search_calls_itself(t, &[0; 8], 0);
    }

    /// `check_answer(t, numbers, target, what find_operations returns)`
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
        t.end(&[
            "- Global variables, for which the handout gives 0. Search your file for the word",
            "  static: only one that can never change is allowed.",
        ]);
    }
}
