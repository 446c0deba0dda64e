//! Writes scripted games that tell a right board from a wrong one by their length alone.

use std::collections::BTreeSet;

use fastrand::Rng;
use hundred_game::{FINISH, Kind, START, step};

use super::hundred_game::BOARD;

/// The scripted `rand` ends the program here, as `c/scripted_rand.c` also says.
pub const MOST_ROLLS: usize = 2000;
/// All rolls past the finish count as landing on this one square.
pub const OVERSHOOT: usize = FINISH + 1;

/// What a wrong program might do on one square.
#[derive(Clone, Copy, PartialEq)]
pub enum Miss {
    StayPut,
    JumpTo(usize),
}

impl Miss {
    pub fn all() -> impl Iterator<Item = Self> {
        (START..=FINISH).map(Self::JumpTo).chain([Self::StayPut])
    }

    fn destination(self, from: usize) -> usize {
        if let Self::JumpTo(square) = self { square } else { from }
    }
}

/// The rolls taken for `games` games of the repeated `script`, with `miss` on `square`.
pub fn rolls_taken(script: &[u8], games: usize, square: usize, miss: Miss, most: usize) -> usize {
    let (mut at, mut finished) = (START, 0);
    for (taken, &roll) in (1..most).zip(script.iter().cycle()) {
        let made = step(&BOARD, at, roll);
        at = if made.landed.min(OVERSHOOT) == square { miss.destination(at) } else { made.to };
        if at == FINISH {
            (at, finished) = (START, finished + 1);
        }
        if finished == games {
            return taken;
        }
    }
    most
}

/// Whether a program with `miss` on `square` takes a wrong number of rolls on this script.
pub fn exposes(script: &[u8], games: usize, square: usize, miss: Miss) -> bool {
    let right = games * script.len();
    rolls_taken(script, games, square, miss, right + 1) != right
}

pub struct Writer {
    rng: Rng,
    /// The squares that a script may use on its way.
    pub safe: BTreeSet<usize>,
}

impl Writer {
    /// A writer that takes all plain squares to be safe.
    pub fn new() -> Self {
        let plain = BOARD.as_flattened().iter().filter(|block| block.kind == Kind::Plain);
        Self { rng: Rng::with_seed(100), safe: plain.map(|block| block.data).collect() }
    }

    /// A random way over safe squares, each roll the highest of `haste` draws.
    fn way(&mut self, mut from: usize, to: usize, haste: usize) -> Option<Vec<u8>> {
        let mut rolls = Vec::new();
        while from != to {
            let is_open = |roll: &u8| {
                let next = from + usize::from(*roll);
                next <= to && self.safe.contains(&next)
            };
            let open: Vec<u8> = (1..=6).filter(is_open).collect();
            let roll = *(0..haste).filter_map(|_| self.rng.choice(&open)).max()?;
            rolls.push(roll);
            from += usize::from(roll);
        }
        Some(rolls)
    }

    /// A game over safe squares alone.
    pub fn plain_game(&mut self) -> Option<Vec<u8>> {
        self.way(START, FINISH, 1)
    }

    /// A game that lands on `square` once, and that no [`Miss`] there can finish in as many rolls.
    pub fn probe(&mut self, square: usize, games: usize) -> Option<Vec<u8>> {
        (0..500).find_map(|attempt| {
            let roll = self.rng.u8(1..=6);
            let from = square.saturating_sub(roll.into())
                + usize::from(square == OVERSHOOT) * self.rng.usize(..2);
            if from == FINISH || !self.safe.contains(&from) {
                return None;
            }
            let to = step(&BOARD, from, roll).to;
            let haste = if attempt < 20 { 4 } else { 1 };
            let script =
                [self.way(START, from, 6)?, vec![roll], self.way(to, FINISH, haste)?].concat();

            let mut misses = Miss::all().filter(|miss| miss.destination(from) != to);
            misses.all(|miss| exposes(&script, games, square, miss)).then_some(script)
        })
    }
}
