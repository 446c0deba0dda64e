//! How a program's calls of `rand` are shared among its games.

use std::iter::repeat;

use super::trace::MOST_ROLLS;
use crate::run::Run;

#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    /// One game after another.
    Separate,
    /// The same, after one roll that is thrown away.
    LateStart,
    /// Two players roll in turn. Both get the same rolls, and count as one game.
    Turns,
    /// Only the first game can be followed, by the depth of its recursion.
    FirstOnly,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Layout {
    pub shape: Shape,
    /// Whether a game rolls once more before it sees that it is over.
    pub spare: bool,
    pub games: usize,
}

impl Layout {
    pub const ONE_GAME: Self = Self { shape: Shape::Separate, spare: false, games: 1 };

    /// The faces for these games, the last of which repeats for ever.
    pub fn faces<'a>(self, games: &'a [&[u8]]) -> impl Iterator<Item = u8> + 'a {
        let games = games.iter().chain(games.last().into_iter().flat_map(repeat));
        let faces = games.flat_map(move |game| game.iter().chain(self.spare.then_some(&game[0])));
        let copies = if self.shape == Shape::Turns { 2 } else { 1 };
        let faces = faces.flat_map(move |&face| std::iter::repeat_n(face, copies));
        (self.shape == Shape::LateStart).then_some(3).into_iter().chain(faces)
    }

    /// The rolls that the games took, as [`Self::period`] counts them.
    pub fn taken(self, play: &Run) -> usize {
        match self.shape {
            _ if play.is_endless() && self.shape != Shape::FirstOnly => MOST_ROLLS,
            Shape::Separate => play.rolls(),
            Shape::LateStart => play.rolls().saturating_sub(1),
            Shape::Turns => play.rolls().div_ceil(2),
            Shape::FirstOnly => play.first_game(),
        }
    }

    /// The rolls that a right program takes for this game.
    pub fn period(self, script: &[u8]) -> usize {
        script.len() + usize::from(self.spare)
    }

    /// How many calls of `rand` there have been before the game that follows these.
    pub fn rolls_before(self, games: &[&[u8]]) -> usize {
        games.iter().map(|game| self.period(game)).sum::<usize>()
            + usize::from(self.shape == Shape::LateStart)
    }

    /// How many calls of `rand` there have been at the last roll of the last of these games.
    pub fn final_roll(self, games: &[&[u8]]) -> usize {
        let rolls = self.rolls_before(games) - usize::from(self.spare);
        if self.shape == Shape::Turns { 2 * rolls - 1 } else { rolls }
    }
}
