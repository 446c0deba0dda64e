//! Five dice, folded over a map.

#![forbid(unsafe_code)]

use std::{io, process};

/// A square of the map, by what it does to a player who lands on it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[repr(u8)]
enum Square {
    Plain = 9,
    Skip = 1,
    Back = 2,
    Bonus = 3,
}

#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
struct Player {
    /// Where the player stands, counted from 0.
    index: usize,
    /// The square that acted on the die before, as in `Some(Square::Back)`, or else `None`.
    landed_on: Option<Square>,
}

impl Square {
    /// How far this square pushes a player. Negative is backwards.
    const fn push(self) -> isize {
        match self {
            Self::Back => -2,
            Self::Bonus => 1,
            Self::Plain | Self::Skip => 0,
        }
    }
}

impl From<usize> for Player {
    /// A player on `index` on whom no square has acted.
    fn from(index: usize) -> Self {
        Self { index, ..Self::default() }
    }
}

#[doc(alias = "walk")]
/// The handout's function. It returns the player's final index.
fn dice(map: &[Square], dice_val: [usize; 5]) -> usize {
    dice_val.iter().fold(Player::default(), |player, &die| step(map, player, die)).index
}

/// Uses one die, and returns the player after it.
#[must_use]
fn step(map: &[Square], player: Player, die: usize) -> Player {
    let [acting @ .., _finish] = map else { unreachable!("a map has at least one square") };
    let reached = player.index + die;

    match (player.landed_on, acting.get(reached)) {
        (Some(Square::Skip), _) => player.index.into(),
        (_, None) => acting.len().into(),
        (_, Some(&square)) => {
            Player { index: reached.saturating_add_signed(square.push()), landed_on: Some(square) }
        }
    }
}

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

#[cfg(test)]
mod tests {
    use super::{Square::*, *};

    #[test]
    fn readme_example() {
        let map = [Plain, Skip, Plain, Plain, Plain, Back, Plain, Plain];
        assert_eq!(dice(&map, [1, 2, 1, 3, 1]), 4);
    }

    #[test]
    fn last_square_does_not_act() {
        assert_eq!(step(&[Plain, Plain, Back], 0.into(), 2), Player::from(2));
    }
}
