use std::cmp::min;
use std::{io, process};
use Square::*;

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

macro_rules! at {
    ($i:expr) => {
        Player { index: $i, landed_on: None }
    };
    ($i:expr, $sq:expr) => {
        Player { index: $i, landed_on: Some($sq) }
    };
}

/// The handout's function. It returns the player's final index.
fn dice(map: &[Square], dice_val: [usize; 5]) -> usize {
    dice_val.iter().fold(at!(0), |p, &d| step(map, p, d)).index
}

/// Uses one die, and returns the player after it.
fn step(map: &[Square], player: Player, die: usize) -> Player {
    if let Some(Skip) = player.landed_on {
        return at!(player.index);
    }
    let goal = map.len() - 1;
    let n = min(goal, player.index + die);
    match map[n] {
        _ if n == goal => at!(goal),
        Back => at!(n.saturating_sub(2), Back),
        Bonus => at!(n + 1, Bonus),
        other => at!(n, other),
    }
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
