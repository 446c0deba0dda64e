//! The 100 game's examples, and the lines that its steps mark.

use crate::code::spots;
use crate::problem::{Example, Problem};

pub const PROBLEM: Problem = Problem {
    name: "hundred_game",
    title: "The 100 game",
    task: include_str!("../../../../hundred_game/starter/README.md"),
    task_picture: Some(include_str!("../../../../hundred_game/starter/board.svg")),
    side_by_side: include_str!("../../../../hundred_game/side-by-side.md"),
    spots: SPOTS,
    examples: &[
        Example {
            name: "The task's example",
            input: "5 5 6 2 3 3 4 5 5 6 5 2 6 5 5 4 6 6 4 5 5 2 6\n",
        },
        Example { name: "A draw", input: "6 6 4 5 5 2 6\n6 6 4 5 5 2 6\n" },
        Example { name: "A snake and a penalty", input: "6 6 4 5 5 2 6\n5 6 2 6 4 5 5 2 6\n" },
        Example { name: "Past 100", input: "6 6 4 5 5 2 3 6 3\n6 6 4 5 5 2 6\n" },
    ],
};

// Under each section's heading, a row is `Name: [lines of the C], [lines of the Rust];`.
spots! {
    "`print_board`" {
        Board: ["for (int x ... [9].text"], ["for row in ... [9].text", "Ok(())"];
    }
    "`play_game`" {
        Begin: ["int moves ... START"], ["let moves ... START"];
        Count: ["printf ... return moves"], ["writeln ... Ok(moves)"];
    }
    "`play_single`" {
        Roll: ["== FINISH", "int roll ... roll_die"], ["== FINISH", "let roll ... roll_die"];
        NoRoll: ["== FINISH", "int roll ... roll_die"], ["== FINISH", "let roll ... roll_die"];
        Down: ["struct move this ... made + 1"], ["let this ... made + 1"];
        Bottom: ["== FINISH ... return made"], ["== FINISH ... Ok(made)"];
        Up: ["print_move ... return moves"], ["\"Move {} ... Ok(moves)"];
    }
    "`step`" {
        Past: ["int landed", "> FINISH ... PLAIN"], ["let landed ... kind: None"];
        Land: ["int landed", "> FINISH", "position( ... block *b"],
            ["let landed ... > FINISH", "position( ... let block"];
        Penalty: ["int to = ... ? from", "return ... to}"],
            ["let to = ... Penalty", "Move { ... Some("];
        Jump: ["int to =", ": board ... to}"], ["let to =", "_ => ... .data", "Move { ... Some("];
    }
    "`print_result`" {
        FirstWins: ["first < second ... first, second"], ["match ... {second}"];
        SecondWins: ["first < second", "first > second ... second, first"],
            ["match", "Greater ... {first}"];
        Draw: ["first < second", "first > second", "else ... first)"], ["match", "Equal ... Draw"];
    }
}
