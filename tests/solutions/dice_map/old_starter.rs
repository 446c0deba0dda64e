//! The dice map: a file to start from. The rules are in `dice_map/README.md`.
//!
//! Copy this file to `mine.rs` in the project's top folder. Do the steps in order:
//! change the lines under each STEP comment. After each step, run the checker:
//!
//!     cargo run -q -p side_by_side -- dice_map mine.rs
//!
//! Read only the first FAIL in its report. The others are for later steps.
//! Each step turns the line with its name to "pass". The line `builds` passes already.
//! A line that the checker cannot see in Rust stays "not judged". That is fine.
//!
//! To run it yourself (the input is map_len, the squares, then five dice):
//!
//!     rustc mine.rs
//!     echo 8  9 1 9 9 9 2 9 9  1 2 1 3 1 | ./mine        (the answer is 4)

use std::{io, process};

/// A square of the map, by what it does to a player who lands on it.
#[derive(Clone, Copy, PartialEq)]
enum Square {
    Plain = 9,
    Skip = 1,
    Back = 2,
    Bonus = 3,
}

#[derive(Clone, Copy)]
struct Player {
    /// Where the player stands, counted from 0.
    index: usize,
    /// The square that acted on the die before, as in `Some(Square::Back)`, or else `None`.
    landed_on: Option<Square>,
}

/// The handout's function. It returns the player's final index.
fn dice(map: &[Square], dice_val: [usize; 5]) -> usize {
    // STEP 1 (walk): Use the five dice in order. For each die, `step` (below) gives you the
    // new player. A variable that changes needs `let mut`.
    // A `let _ =` line only stops a warning. Delete it when you use the names in it.
    let mut player = Player { index: 0, landed_on: None };
    for die in dice_val {
        player = step(map, player, die);
    }
    player.index
}

/// Uses one die, and returns the player after it.
fn step(map: &[Square], player: Player, die: usize) -> Player {
    let reached = player.index + die;

    if player.landed_on == Some(Square::Skip) {
        return Player { index: player.index, landed_on: None };
    }

    // STEP 2 (end): A player who reaches or passes the last index stops on it, and that
    // square does not act. The map has `map.len()` squares. What is its last index?
    if reached >= map.len() - 1 {
        return Player { index: map.len() - 1, landed_on: None };
    }

    // STEP 3a (squares): The square that the die reached acts. Back: two squares back, but
    // not before index 0 (careful: a `usize` cannot go below 0). Bonus: one more square
    // forward. The square where the player then stands does not act.
    //
    // STEP 3b (squares): After a Skip square, the next die is thrown away. Only one die!
    // Remember the square in `landed_on`, and look at it in the empty place above.
    let index = match map[reached] {
        Square::Back => reached.saturating_sub(2),
        Square::Bonus => reached + 1,
        Square::Plain | Square::Skip => reached,
    };
    Player { index, landed_on: Some(map[reached]) }
}

// ---- Reading and printing. You do not need to change anything below. ----

fn fail(expected: &str) -> ! {
    eprintln!("dice_map: expected {expected}");
    process::exit(1)
}

fn read_number(word: Option<&str>, most: usize, expected: &str) -> usize {
    match word.and_then(|word| word.parse().ok()) {
        Some(number) if (1..=most).contains(&number) => number,
        _ => fail(expected),
    }
}

fn read_square(word: Option<&str>) -> Square {
    match word {
        Some("9") => Square::Plain,
        Some("1") => Square::Skip,
        Some("2") => Square::Back,
        Some("3") => Square::Bonus,
        _ => fail("a square (9, 1, 2 or 3)"),
    }
}

fn main() {
    let Ok(text) = io::read_to_string(io::stdin()) else { fail("plain text") };
    let mut words = text.split_whitespace();

    let map_len = read_number(words.next(), 1_000_000, "map_len from 1 to 1000000");
    let map: Vec<Square> = (0..map_len).map(|_| read_square(words.next())).collect();
    let mut dice_val = [0; 5];
    for die in &mut dice_val {
        *die = read_number(words.next(), 6, "a die from 1 to 6");
    }
    if words.next().is_some() {
        fail("nothing after the five dice");
    }

    println!("{}", dice(&map, dice_val));
}
