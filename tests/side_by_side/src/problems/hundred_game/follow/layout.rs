//! How a program's calls of `rand` are shared among its games.
//!
//! A script is the rolls of one whole game. Most programs call `rand` once for each of those rolls.
//! Some also make calls that they do not use, or that belong to a second player.

use super::trace::{MOST_ROLLS, Trace};

/// The face for a roll that the program throws away. Any would do.
const UNUSED_FACE: u8 = 3;

#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    /// One game comes after another.
    OneAfterAnother,
    /// The same, but the program throws away its very first roll.
    AfterOneUnusedRoll,
    /// Two players roll in turn. Both get the same rolls, and count as one game.
    InTurns,
    /// Only the first game can be followed. Its end is seen by the depth of its recursion.
    FirstGameOnly,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Layout {
    pub shape: Shape,
    /// Whether each game rolls once more before it sees that it is over.
    pub has_roll_after_finish: bool,
    /// How many games one run of the program plays.
    pub game_count: usize,
}

impl Layout {
    pub const ONE_GAME: Self = Self::new(Shape::OneAfterAnother);

    /// One game of this shape, which stops rolling at the finish.
    pub const fn new(shape: Shape) -> Self {
        Self { shape, has_roll_after_finish: false, game_count: 1 }
    }

    pub const fn with_roll_after_finish(self) -> Self {
        Self { has_roll_after_finish: true, ..self }
    }

    /// The face that each call of `rand` must give, for a program with this layout to play
    /// `scripts` in order. The last script is repeated until there are enough faces for any run.
    ///
    /// There must be at least one script. A whole game has at least one roll, so none is empty.
    pub fn faces_for(self, scripts: &[&[u8]]) -> Vec<u8> {
        let mut faces = Vec::new();
        if self.shape == Shape::AfterOneUnusedRoll {
            faces.push(UNUSED_FACE);
        }

        let mut game_index = 0;
        while faces.len() < MOST_ROLLS {
            let mut rolls = script_for_game(scripts, game_index).to_vec();
            if self.has_roll_after_finish {
                // That roll is not used, so any face of the die will do, such as the first roll's.
                rolls.push(rolls[0]);
            }
            for roll in rolls {
                faces.push(roll);
                if self.shape == Shape::InTurns {
                    // The other player rolls the same.
                    faces.push(roll);
                }
            }
            game_index += 1;
        }
        faces
    }

    /// Whether the program calls `rand` once for each move, and at no other time.
    pub fn has_one_call_per_move(self) -> bool {
        let has_extra_calls = matches!(self.shape, Shape::AfterOneUnusedRoll | Shape::InTurns);
        !has_extra_calls && !self.has_roll_after_finish
    }

    /// The rolls that a right program takes for one game of `script`.
    pub fn rolls_per_game(self, script: &[u8]) -> usize {
        script.len() + usize::from(self.has_roll_after_finish)
    }

    /// The rolls that a right program takes for all its games, when it is given `scripts`.
    pub fn right_roll_count(self, scripts: &[&[u8]]) -> usize {
        let played = (0..self.game_count).map(|game_index| script_for_game(scripts, game_index));
        played.map(|script| self.rolls_per_game(script)).sum()
    }

    /// How many rolls of the scripts the program used in the run that `trace` records. For a right
    /// program, this equals [`Self::right_roll_count`]. An endless run gets [`MOST_ROLLS`], so that
    /// it never looks right, wherever it was cut off.
    ///
    /// If the checker can follow only the first game (`FirstGameOnly`), just that game's rolls are
    /// counted, and it does not matter whether the run ends.
    pub fn actual_roll_count(self, trace: &Trace) -> usize {
        let must_end = self.shape != Shape::FirstGameOnly;
        if must_end && trace.is_endless() {
            return MOST_ROLLS;
        }

        match self.shape {
            Shape::OneAfterAnother => trace.roll_count(),
            Shape::AfterOneUnusedRoll => trace.roll_count().saturating_sub(1),
            // Only the first player's rolls count: the first call, the third, and so on.
            Shape::InTurns => trace.roll_count().div_ceil(2),
            // Here a game is a function that calls itself for each move. The first game has the
            // rolls that are made before those calls return.
            Shape::FirstGameOnly => trace.rolls_in_first_recursive_game(),
        }
    }

    /// How many calls of `rand` there have been when the game after these `scripts` begins.
    pub fn rand_calls_before_next_game(self, scripts: &[&[u8]]) -> usize {
        let in_games: usize = scripts.iter().map(|script| self.rolls_per_game(script)).sum();
        in_games + usize::from(self.shape == Shape::AfterOneUnusedRoll)
    }

    /// How many calls of `rand` there have been when the last of `scripts` reaches the finish.
    pub fn rand_calls_until_finish(self, scripts: &[&[u8]]) -> usize {
        let call_count =
            self.rand_calls_before_next_game(scripts) - usize::from(self.has_roll_after_finish);
        if self.shape == Shape::InTurns {
            // The first player gets there before the second has made the same roll.
            return 2 * call_count - 1;
        }
        call_count
    }
}

/// The script of a game. All games after the end of the list have the last script.
fn script_for_game<'a>(scripts: &[&'a [u8]], game_index: usize) -> &'a [u8] {
    scripts[game_index.min(scripts.len() - 1)]
}
