//! The dice map's examples, and the lines that its steps mark.

use crate::code::spots;
use crate::problem::{Example, Problem};

pub const PROBLEM: Problem = Problem {
    name: "dice_map",
    title: "The dice map",
    task: include_str!("../../../../dice_map/starter/README.md"),
    task_picture: None,
    side_by_side: include_str!("../../../../dice_map/side-by-side.md"),
    spots: SPOTS,
    examples: &[
        Example { name: "The task's example", input: "8\n9 1 9 9 9 2 9 9\n1 2 1 3 1\n" },
        Example { name: "A die thrown away", input: "12\n9 9 1 9 9 1 9 9 1 9 9 9\n2 6 3 5 3\n" },
        Example { name: "Back to the start", input: "7\n9 2 2 9 9 9 9\n1 2 1 3 2\n" },
        Example { name: "One on, no chain", input: "14\n9 9 3 2 9 3 3 9 3 1 9 9 9 9\n2 2 2 1 1\n" },
        Example { name: "Past the end", input: "6\n9 9 9 9 9 2\n4 6 1 2 3\n" },
    ],
};

// Under each section's heading, a row is `Name: [lines of the C], [lines of the Rust];`.
spots! {
    "`dice`" {
        Start: ["player = {0"], ["let mut player"];
        Take: ["for (int i ... dice_val[i]"], ["for die ... step("];
        Answer: ["for (int i", "*output ="], ["for die", "player.index"];
    }
    "`step`" {
        Reach: ["int last ... int reached"], ["let last ... from(die)"];
        Lost: ["== SKIP ... NONE}"], ["if player.landed_on ... None"];
        End: ["== SKIP", ">= last ... NONE}"], ["if player.landed_on ... Skip", ">= last ... None"];
        Land: ["== SKIP", ">= last"], ["if player.landed_on ... Skip", ">= last"];
        Back: ["switch ... break", "return ... {index"],
            ["let index ... sub(2)", "Player { index, ... Some(map"];
        Bonus: ["switch", "case BONUS", "return ... {index"],
            ["let index", "Square::Bonus", "Player { index, ... Some(map"];
        Stay: ["switch", "default:", "return ... {index"],
            ["let index", "Square::Plain ... reached,", "Player { index, ... Some(map"];
    }
}
