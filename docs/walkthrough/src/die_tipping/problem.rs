//! Die Tipping's examples, and the lines that its steps mark.

use crate::code::spots;
use crate::problem::{Example, Problem};

pub const PROBLEM: Problem = Problem {
    name: "die_tipping",
    title: "Die Tipping",
    task: include_str!("../../../../die_tipping/starter/README.md"),
    task_picture: Some(include_str!("../../../../die_tipping/starter/move.svg")),
    side_by_side: include_str!("../../../../die_tipping/side-by-side.md"),
    spots: SPOTS,
    examples: &[
        Example { name: "The task's example", input: "1 3 5\n1 6 5\n1 1 5\n1\n1\n3\n0\n" },
        Example { name: "A wrap", input: "2 6 2\n4 3 1\n4 5 6\n9\n1\n0\n" },
        Example { name: "Every turn", input: "1 4 3\n4 4 3\n6 4 1\n5\n0\n" },
        Example { name: "Words are ignored", input: "1 3 5\n1 6 5\n1 1 5\nabc\n101\n1\n0\n" },
    ],
};

// Under each section's heading, a row is `Name: [lines of the C], [lines of the Rust];`.
spots! {
    "The main loop" {
        Read: ["read_centre ... new_game"], ["read_centre ... Game::new"];
        Moves: ["while ... == OTHER", "for (int i ... step("], ["loop { ... game.step"];
        Other: ["while ... continue"], ["loop { ... match", "Command::Other"];
        Stop: ["while ... != STOP"], ["loop { ... match", "Command::Stop"];
        Look: ["view("], ["let view ... as_bytes"];
    }
    "`new_game`" {
        Place: ["struct game game ... NORTH"], ["const START ... sides", "let position ... MIDDLE"];
        Ones: ["row < SIZE ... = 1;"], ["let mut grid"];
        Centre: ["r < 3 ... return"], ["for r in ... centre[r]", "Self { ... North"];
    }
    "`step`" {
        Sum: ["int row ... die.up"], ["let row ... die.up"];
        Write: ["int value ... = value"], ["let value ... = value"];
        Turn: ["turn_for_value ... after("], ["for_value ... after("];
        Go: ["tip( ... next("], ["tip( ... Move {"];
    }
    "`turn_for_value`" {
        Straight: ["switch", "case 1"], ["match", "1 | 6"];
        Clockwise: ["switch", "case 2"], ["match", "2 =>"];
        Back: ["switch", "case 3"], ["match", "3 | 4"];
        Anticlockwise: ["switch", "case 5"], ["match", "5 =>"];
    }
    "`tip`" {
        Faces: ["front = ... int old_up"], ["let front ... let old_up"];
        Tip: ["die->up = ... 7 - old_up"], ["self.up = ... 7 - old_up"];
    }
    "`next`" {
        North: ["position.row = ... return"], ["match", "North", "Self { ... + right"];
        East: ["position.row = ... return"], ["match", "East", "Self { ... + right"];
        South: ["position.row = ... return"], ["match", "South", "Self { ... + right"];
        West: ["position.row = ... return"], ["match", "West", "Self { ... + right"];
    }
    "`view`" {
        Around: ["for (int r ... c++"], ["let mut view ... for c"];
        OnGrid: ["int on_grid ... c < SIZE"], ["let on_grid ... c < SIZE"];
        Digits: ["putchar(on_grid ... 'X'"], ["let symbol ... .grid[", "from(symbol)"];
        Crosses: ["putchar(on_grid ... 'X'"], ["let symbol ... from(symbol)"];
        Print: ["'\\n'"], ["'\\n'", "view"];
    }
}
