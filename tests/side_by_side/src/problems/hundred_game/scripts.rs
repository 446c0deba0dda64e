//! Writes scripted games, and knows how many rolls a right or a wrong board takes for them.

use std::collections::BTreeSet;

use fastrand::Rng;
use hundred_game::{FINISH, Kind, Move, START, step};
use itertools::Itertools;

use super::BOARD;
use super::layout::Layout;
use super::trace::MOST_ROLLS;

/// All rolls past the finish count as landing on this one square.
pub const OVERSHOOT: usize = FINISH + 1;

/// The moves of one game, which takes as many of the rolls as it needs.
pub fn moves(rolls: &[u8]) -> Vec<Move> {
    let moves = rolls.iter().scan(START, |square, &roll| {
        let made = step(&BOARD, *square, roll);
        *square = made.to;
        Some(made)
    });
    moves.take_while_inclusive(|made| made.to != FINISH).collect()
}

/// The kind of a square, or `None` for the overshoot.
pub fn kind_of(square: usize) -> Option<Kind> {
    step(&BOARD, square - 1, 1).kind
}

/// What a wrong program might do on one square.
#[derive(Clone, Copy, PartialEq)]
pub enum Miss {
    StayPut,
    JumpTo(usize),
    /// The right move, and then a roll that is thrown away.
    WasteARoll,
}

impl Miss {
    /// Everything that `square` might do, other than the right thing.
    pub fn all_on(square: usize) -> impl Iterator<Item = Self> {
        let made = step(&BOARD, square - 1, 1);
        let stays = matches!(made.kind, None | Some(Kind::Penalty));
        let right = if stays { Self::StayPut } else { Self::JumpTo(made.to) };
        let others = (START..=FINISH).map(Self::JumpTo).chain([Self::StayPut, Self::WasteARoll]);
        others.filter(move |&miss| miss != right)
    }

    /// Whether a program with this on `square` takes a wrong number of rolls for the script.
    pub fn shows(self, square: usize, script: &[u8], layout: Layout) -> bool {
        let right = layout.games * layout.period(script);
        rolls_taken(script, layout, right + 1, |it| (it == square).then_some(self)) != right
    }
}

/// The rolls, up to `most`, that the games of `layout` take on the repeated `script`, on a
/// board with these misses.
pub fn rolls_taken(
    script: &[u8],
    layout: Layout,
    most: usize,
    miss_on: impl Fn(usize) -> Option<Miss>,
) -> usize {
    let (mut at, mut finished, mut taken) = (START, 0, 0);
    let (board, period) = (&*BOARD, layout.period(script));
    while finished < layout.games && taken < most {
        let made = step(board, at, script[taken % period % script.len()]);
        let miss = miss_on(made.landed.min(OVERSHOOT));
        taken += 1 + usize::from(miss == Some(Miss::WasteARoll));
        at = match miss {
            None | Some(Miss::WasteARoll) => made.to,
            Some(Miss::StayPut) => at,
            Some(Miss::JumpTo(to)) => to,
        };
        if at == FINISH {
            (at, finished, taken) = (START, finished + 1, taken + usize::from(layout.spare));
        }
    }
    taken.min(most)
}

/// The rolls taken for `games` games of the repeated `script` that each begin on `start`.
pub fn rolls_from(start: usize, script: &[u8], games: usize) -> usize {
    let squares = script.iter().cycle().take(MOST_ROLLS).scan(start, |at, &roll| {
        *at = step(&BOARD, if *at == FINISH { start } else { *at }, roll).to;
        Some(*at)
    });
    squares.positions(|at| at == FINISH).nth(games - 1).map_or(MOST_ROLLS, |last| last + 1)
}

pub struct Writer {
    rng: Rng,
    /// The faces that a script may use.
    faces: Vec<u8>,
    /// The plain squares that a script may use on its way.
    pub safe: BTreeSet<usize>,
    /// The special squares, and the overshoot, that are known to act rightly.
    pub sound: BTreeSet<usize>,
}

impl Writer {
    /// A writer that takes all plain squares to be safe.
    pub fn new(faces: Vec<u8>) -> Self {
        let plain = BOARD.as_flattened().iter().filter(|block| block.kind == Kind::Plain);
        let safe = plain.map(|block| block.data).collect();
        Self { rng: Rng::with_seed(100), faces, safe, sound: BTreeSet::new() }
    }

    /// A random way over safe squares. Each roll is the highest of `pace` draws or, if `pace`
    /// is negative, the lowest.
    fn way(&mut self, mut from: usize, to: usize, pace: i8) -> Option<Vec<u8>> {
        let mut rolls = Vec::new();
        while from != to {
            let is_open = |roll: &u8| {
                let next = from + usize::from(*roll);
                next <= to && self.safe.contains(&next)
            };
            let open = self.faces.iter().copied().filter(is_open).collect_vec();
            let draws = (0..pace.abs()).filter_map(|_| self.rng.choice(&open));
            let roll = *if pace > 0 { draws.max() } else { draws.min() }?;
            rolls.push(roll);
            from += usize::from(roll);
        }
        Some(rolls)
    }

    /// The first game that `write` comes up with. A random way may run into a dead end.
    pub fn insist<Game>(&mut self, write: impl Fn(&mut Self) -> Option<Game>) -> Option<Game> {
        (0..300).find_map(|_| write(self))
    }

    /// A game over safe squares alone, with every face in it.
    pub fn plain_game(&mut self, pace: i8) -> Option<Vec<u8>> {
        let has_all =
            |it: &Self, game: &[u8]| pace != 1 || it.faces.iter().all(|face| game.contains(face));
        self.insist(|it| it.way(START, FINISH, pace).filter(|game| has_all(it, game)))
    }

    /// A game over safe squares with one roll of `squares`, which may be any number, and its index.
    pub fn game_with(&mut self, squares: u8) -> Option<(Vec<u8>, usize)> {
        self.insist(|it| {
            let from = it.rng.usize(10..70);
            let to = Some(from + usize::from(squares)).filter(|to| it.safe.contains(to))?;
            let (before, after) = (it.way(START, from, 1)?, it.way(to, FINISH, 1)?);
            Some(([&before[..], &[squares], &after].concat(), before.len()))
        })
    }

    /// A way from `from` that ends with a roll onto `square`, and where that leaves the player.
    fn way_onto(&mut self, from: usize, square: usize, pace: i8) -> Option<(Vec<u8>, usize)> {
        let lands_there =
            |&(at, roll): &(usize, u8)| (at + usize::from(roll)).min(OVERSHOOT) == square;
        let starts = self
            .safe
            .range(from.max(square.saturating_sub(6))..)
            .copied()
            .take_while(|&at| at < square.min(FINISH));
        let moves = starts.cartesian_product(self.faces.clone()).filter(lands_there);
        let (at, roll) = self.rng.choice(moves.collect_vec())?;
        Some(([self.way(from, at, pace)?, vec![roll]].concat(), step(&BOARD, at, roll).to))
    }

    /// A game that lands on these squares in turn, and is over safe squares otherwise.
    pub fn game_through(&mut self, squares: &[usize]) -> Option<Vec<u8>> {
        let (mut rolls, mut at) = (Vec::new(), START);
        for &square in squares {
            let pace = if squares.len() == 1 { 6 } else { self.rng.i8(1..=6) };
            let (way, to) = self.way_onto(at, square, pace)?;
            (rolls, at) = ([rolls, way].concat(), to);
        }
        let pace = self.rng.i8(1..=6);
        Some([rolls, self.way(at, FINISH, pace)?].concat())
    }

    /// A game through `square` that shows many of the `unseen` misses, which it removes.
    pub fn probe(
        &mut self,
        square: usize,
        layout: Layout,
        unseen: &mut Vec<Miss>,
    ) -> Option<Vec<u8>> {
        let candidates =
            (0..100).filter_map(|_| self.game_through(&[square])).take(10).map(|script| {
                let left =
                    unseen.iter().copied().filter(|miss| !miss.shows(square, &script, layout));
                (left.collect_vec(), script)
            });
        let tried = candidates.take_while_inclusive(|(left, _)| !left.is_empty());
        let (left, script) = tried.min_by_key(|(left, _)| left.len())?;
        *unseen = left;
        Some(script)
    }
}
