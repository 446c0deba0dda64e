//! Writes scripted games that tell a right board from a wrong one by their length alone.

use std::collections::BTreeSet;

use fastrand::Rng;
use hundred_game::{FINISH, Kind, START, step};
use itertools::Itertools;

use super::BOARD;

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
    /// Everything that `square` might do, other than the right thing.
    pub fn all_on(square: usize) -> impl Iterator<Item = Self> {
        let made = step(&BOARD, square - 1, 1);
        let stays = matches!(made.kind, None | Some(Kind::Penalty));
        let right = if stays { Self::StayPut } else { Self::JumpTo(made.to) };
        (START..=FINISH).map(Self::JumpTo).chain([Self::StayPut]).filter(move |&miss| miss != right)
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

    /// Lets later scripts pass over `square`, unless it is a special one.
    pub fn trust_if_plain(&mut self, square: usize) {
        if step(&BOARD, square - 1, 1).kind == Some(Kind::Plain) {
            self.safe.insert(square);
        }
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

    /// A game that lands on `square` once, and is over safe squares otherwise.
    fn game_through(&mut self, square: usize) -> Option<Vec<u8>> {
        let lands_there =
            |&(from, roll): &(usize, u8)| (from + usize::from(roll)).min(OVERSHOOT) == square;
        let moves = self.safe.range(..FINISH).copied().cartesian_product(1..=6);
        let (from, roll) = self.rng.choice(moves.filter(lands_there).collect_vec())?;
        let (to, haste) = (step(&BOARD, from, roll).to, self.rng.usize(1..=6));
        Some([self.way(START, from, 6)?, vec![roll], self.way(to, FINISH, haste)?].concat())
    }

    /// A game through `square` that exposes many of the `unseen` misses, which it removes.
    pub fn probe(
        &mut self,
        square: usize,
        games: usize,
        unseen: &mut Vec<Miss>,
    ) -> Option<Vec<u8>> {
        let candidates =
            (0..100).filter_map(|_| self.game_through(square)).take(10).map(|script| {
                let left =
                    unseen.iter().copied().filter(|&miss| !exposes(&script, games, square, miss));
                (left.collect_vec(), script)
            });
        let tried = candidates.take_while_inclusive(|(left, _)| !left.is_empty());
        let (left, script) = tried.min_by_key(|(left, _)| left.len())?;
        *unseen = left;
        Some(script)
    }
}
