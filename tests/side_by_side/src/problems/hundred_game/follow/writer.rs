//! Writes scripts: the rolls of random games that land only where the checker wants them to.
//!
//! A plain square is one that does nothing. A square is trusted while the student's program is
//! believed to handle it rightly, so that a script may land on it on its way. The start and the
//! finish count as plain.
//!
//! All of a writer's scripts come from one seeded generator, so a program always gets the same
//! games. One draw more or less changes every script after it.

use std::collections::BTreeSet;
use std::ops::Range;

use fastrand::Rng;
use hundred_game::{FINISH, Kind, Move, START, step};

use super::layout::Layout;
use super::mistake::Mistake;
use super::routes::{route_of_length, useful_moves};
use super::script::{HIGHEST_ROLL, Script, is_whole_game, landing_square};
use crate::problems::hundred_game::BOARD;

const SEED: u64 = 100;
/// A random route may run into a dead end. It is begun anew up to this many times.
const MOST_RETRIES: usize = 300;
/// The squares from which a chosen roll is made, well away from both ends of the board.
const MIDDLE_SQUARES: Range<usize> = 10..70;
/// A game that tests a square is the best of this many, found in at most this many tries.
const MOST_CANDIDATES: usize = 10;
const MOST_TRIES_FOR_CANDIDATES: usize = 100;

/// How each roll of a route is drawn. High rolls make a short game, and low rolls a long one.
#[derive(Clone, Copy, PartialEq)]
pub enum Pace {
    /// The highest of this many draws.
    HighestOf(u8),
    /// The lowest of this many draws.
    LowestOf(u8),
}

impl Pace {
    /// A single draw, as with a real die.
    pub const ORDINARY: Self = Self::HighestOf(1);
    pub const FAST: Self = Self::HighestOf(6);
}

/// A game with one roll in it that the caller chose.
pub struct GameWithRoll {
    pub script: Script,
    /// Where in the script that roll is.
    pub roll_index: usize,
}

/// A game that tests a square, and the mistakes on that square that would get through it.
pub struct TestGame {
    pub script: Script,
    pub unexposed_mistakes: Vec<Mistake>,
}

pub struct ScriptWriter {
    rng: Rng,
    /// The faces that a script may use, all from 1 to 6.
    faces: Vec<u8>,
    /// The plain squares that a script may land on along its way, with the start and the finish.
    pub trusted_plain: BTreeSet<usize>,
    /// The special squares, the overshoot among them, that have been shown to act rightly.
    pub trusted_special: BTreeSet<usize>,
}

impl ScriptWriter {
    /// A writer that trusts all plain squares, and no special one yet.
    pub fn new(faces: Vec<u8>) -> Self {
        let plain_blocks = BOARD.as_flattened().iter().filter(|block| block.kind == Kind::Plain);
        Self {
            rng: Rng::with_seed(SEED),
            faces,
            trusted_plain: plain_blocks.map(|block| block.data).collect(),
            trusted_special: BTreeSet::new(),
        }
    }

    /// Calls `write` until it comes up with something, since a random route may hit a dead end.
    pub fn retry<T>(&mut self, write: impl Fn(&mut Self) -> Option<T>) -> Option<T> {
        (0..MOST_RETRIES).find_map(|_| write(self))
    }

    /// A game over trusted plain squares alone. At the ordinary pace it uses every face of the die.
    pub fn plain_game(&mut self, pace: Pace) -> Option<Script> {
        self.retry(|writer| {
            let script = writer.route(START, FINISH, pace)?;
            let has_every_face = writer.faces.iter().all(|face| script.contains(face));
            if pace == Pace::ORDINARY && !has_every_face {
                return None;
            }
            Some(script)
        })
    }

    /// A game over trusted plain squares that has `roll` somewhere in its middle. That roll need
    /// not be on the die: it may be 0, or 9. The game shows if a program moves by another distance
    /// there: with any other roll from 0 to 6 in that place, it does not end on its last roll.
    pub fn plain_game_with_roll(&mut self, roll: u8) -> Option<GameWithRoll> {
        self.retry(|writer| {
            let square_before = writer.rng.usize(MIDDLE_SQUARES);
            let square_after = square_before + usize::from(roll);
            if !writer.trusted_plain.contains(&square_after) {
                return None;
            }

            let mut script = writer.route(START, square_before, Pace::ORDINARY)?;
            let roll_index = script.len();
            script.push(roll);
            script.extend(writer.route(square_after, FINISH, Pace::ORDINARY)?);

            // Give up this try if another roll there would still end the game on its last roll. A
            // snake or a penalty can cause that, by undoing the difference.
            for other_roll in (0..=HIGHEST_ROLL as u8).filter(|&other_roll| other_roll != roll) {
                let mut changed = script.clone();
                changed[roll_index] = other_roll;
                if is_whole_game(&changed) {
                    return None;
                }
            }
            Some(GameWithRoll { script, roll_index })
        })
    }

    /// A random game of just `move_count` moves, each of which takes the player somewhere. It lands
    /// on trusted special squares only if no plain game has that length.
    pub fn game_of_length(&mut self, move_count: usize) -> Option<Script> {
        let all_trusted = &self.trusted_plain | &self.trusted_special;
        for squares in [&self.trusted_plain, &all_trusted] {
            let mut allowed_moves = useful_moves(&self.faces);
            allowed_moves.retain(|made| squares.contains(&made.landed));
            self.rng.shuffle(&mut allowed_moves);

            if let Some(script) = route_of_length(START, FINISH, move_count, &allowed_moves) {
                return Some(script);
            }
        }
        None
    }

    /// A game that lands on each of `targets` in turn, and otherwise only on trusted plain squares.
    /// Returns `None` if this one try runs into a dead end.
    pub fn game_through(&mut self, targets: &[usize]) -> Option<Script> {
        let mut script = Vec::new();
        let mut square = START;
        for &target in targets {
            // A game about a single square may be shown in a report, so it hurries there.
            let pace = if targets.len() == 1 { Pace::FAST } else { self.random_pace() };
            let onto_target = self.choose_move_onto(target, square)?;

            script.extend(self.route(square, onto_target.from, pace)?);
            script.push(onto_target.roll);
            square = onto_target.to;
        }

        let pace = self.random_pace();
        script.extend(self.route(square, FINISH, pace)?);
        Some(script)
    }

    /// Writes a few games through `square`, and returns the one that exposes most of `mistakes`,
    /// or `None` if every try runs into a dead end.
    ///
    /// A mistake is a wrong thing to do on that square, such as a jump to another. A game exposes
    /// it if a program that did so would take a wrong number of rolls. That number also depends
    /// on `layout`, which says how many games the program plays.
    pub fn game_to_test(
        &mut self,
        square: usize,
        mistakes: &[Mistake],
        layout: Layout,
    ) -> Option<TestGame> {
        let mut candidates = Vec::new();
        for _ in 0..MOST_TRIES_FOR_CANDIDATES {
            // A try that runs into a dead end gives no candidate.
            let Some(script) = self.game_through(&[square]) else { continue };
            let mut unexposed_mistakes = mistakes.to_vec();
            unexposed_mistakes.retain(|mistake| !mistake.is_exposed_by(&script, square, layout));

            let exposes_all = unexposed_mistakes.is_empty();
            candidates.push(TestGame { script, unexposed_mistakes });
            if exposes_all || candidates.len() == MOST_CANDIDATES {
                break;
            }
        }
        candidates.into_iter().min_by_key(|candidate| candidate.unexposed_mistakes.len())
    }

    /// Chooses at random a move that lands on `target`. It begins on a trusted plain square that is
    /// not behind `current_square`, so that the player can still get there.
    fn choose_move_onto(&mut self, target: usize, current_square: usize) -> Option<Move> {
        let first_in_reach = current_square.max(target.saturating_sub(HIGHEST_ROLL));

        let mut candidates = Vec::new();
        // The target may lie past the finish, but no move begins on the finish.
        for from in first_in_reach..target.min(FINISH) {
            if !self.trusted_plain.contains(&from) {
                continue;
            }
            for &roll in &self.faces {
                let made = step(&BOARD, from, roll);
                if landing_square(&made) == target {
                    candidates.push(made);
                }
            }
        }
        self.rng.choice(candidates)
    }

    /// Random rolls that lead from the square `from` exactly onto `to`. Each lands on a trusted
    /// plain square, the last one too. Returns `None` at a dead end, where no roll does so.
    fn route(&mut self, from: usize, to: usize, pace: Pace) -> Option<Vec<u8>> {
        let mut rolls = Vec::new();
        let mut square = from;

        // Every face is at least 1, so each round comes closer to `to`.
        while square != to {
            let mut allowed_rolls = self.faces.clone();
            allowed_rolls.retain(|&roll| {
                let next_square = square + usize::from(roll);
                next_square <= to && self.trusted_plain.contains(&next_square)
            });

            let roll = self.draw_roll(&allowed_rolls, pace)?;
            rolls.push(roll);
            square += usize::from(roll);
        }
        Some(rolls)
    }

    /// One of `allowed_rolls`, drawn as `pace` says, or `None` if there are none.
    fn draw_roll(&mut self, allowed_rolls: &[u8], pace: Pace) -> Option<u8> {
        let (Pace::HighestOf(draw_count) | Pace::LowestOf(draw_count)) = pace;
        let draws = (0..draw_count).filter_map(|_| self.rng.choice(allowed_rolls)).copied();
        match pace {
            Pace::HighestOf(_) => draws.max(),
            Pace::LowestOf(_) => draws.min(),
        }
    }

    /// Any pace from the ordinary one to the fast one.
    fn random_pace(&mut self) -> Pace {
        Pace::HighestOf(self.rng.u8(1..=6))
    }
}
