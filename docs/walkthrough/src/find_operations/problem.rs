//! The examples of find_operations, and the lines that its steps mark.

use crate::code::spots;
use crate::problem::{Example, Problem};

pub const PROBLEM: Problem = Problem {
    name: "find_operations",
    title: "find_operations",
    task: include_str!("../../../../find_operations/starter/README.md"),
    task_picture: None,
    side_by_side: include_str!("../../../../find_operations/side-by-side.md"),
    spots: SPOTS,
    examples: &[
        Example { name: "The task's example", input: "25 12 6 10 32 8\n44\n" },
        Example { name: "No solution", input: "1 2 3\n100\n" },
        Example { name: "Negative numbers", input: "-5 -3 4\n-8\n" },
        Example { name: "Too far", input: "9 8 2 1\n3\n" },
        Example { name: "Twelve numbers", input: "1 2 3 4 5 6 7 8 9 10 11 12\n56\n" },
        Example { name: "Two small puzzles", input: "7\n7\n2 3\n6\n" },
    ],
};

// Under each section's heading, a row is `Name: [lines of the C], [lines of the Rust];`.
spots! {
    "The first call" {
        Start: ["memset ... arr[0]"], ["let spaces ... arr[0]"];
        Answer: ["puts( ... arr[0]"], ["let operations ... Ok(operations)"];
    }
    "`limit`" {
        Limit: ["long long sum", "for ( ... return"],
            ["let mut sum ... abs()", "for number ... sum +=", "sum"];
    }
    "`find_operations`" {
        Call: ["search( ... limit("], ["let arr ... Vec::new", "if search ... most)"];
        Solved: ["return"], ["return fill_in ... found"];
        Unsolved: ["return"], ["operations"];
    }
    "`search`" {
        Enter: ["if (cursor", "for ( ... op++"], ["if cursor", "for operator"];
        Last: ["if (cursor ... return"], ["if cursor ... current =="];
        Deeper: ["if (step ... next, limit)"], ["if let Some ... next, limit)"];
        Skip: ["for ( ... &next"], ["for operator ... arr[cursor]"];
        Undo: ["for ( ... op++"], ["for operator", "pop()"];
        Found: ["= *op ... return true"], ["return true"];
        Fail: ["return false"], ["false"];
    }
    "`step`" {
        Add: ["'+' ... + number", "return llabs"], ["let number ... _add", "-limit ... None"];
        Subtract: ["'-' ... - number", "return llabs"],
            ["let number ... let next", "Subtract ... _sub", "-limit ... None"];
        Multiply: ["number == 0 ... * number", "return llabs"],
            ["let number ... let next", "Multiply ... _mul", "-limit ... None"];
        TooLarge: ["number == 0 ... llabs(number)", "else ... return false"],
            ["let number ... let next", "Multiply ... _mul", "-limit ... None"];
        Overflow: ["number == 0 ... llabs(number)", "else ... return false"],
            ["let number ... let next", "Multiply ... _mul"];
    }
}
