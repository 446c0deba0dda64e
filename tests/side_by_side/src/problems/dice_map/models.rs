//! Models of mistakes in the dice map. Each model plays the game with one rule changed.
//!
//! Five dice move a player along a map. A square *acts* on a player who lands on it: `Skip` (a 1)
//! throws the next die away, `Back` (a 2) goes back two squares, and `Bonus` (a 3) goes on by one.

use dice_map::Square::{Back, Bonus, Plain, Skip};

use super::walk::{DICE_COUNT, Walk};
use crate::engine::case::Model;

/// The rules as a program may have understood them. Indexes are signed here, because a wrong
/// program may step off the start of the map.
#[derive(Clone, Copy)]
struct Rules {
    start_index: i64,
    /// How many of the dice are used.
    dice_count: usize,
    storing: Storing,
    ending: Ending,
    last_square_acts: bool,
    /// How many dice a 1 throws away.
    skipped_dice: usize,
    /// How many squares a 2 goes back.
    back_distance: i64,
    /// The lowest index that a 2 can lead to.
    lowest_index: i64,
    /// How many squares a 3 goes forward.
    bonus_distance: i64,
    /// Whether the square that a 2 leads to acts too.
    chains_after_back: bool,
    /// Whether the square that a 3 leads to acts too.
    chains_after_bonus: bool,
}

/// How the final index gets into `*output`.
#[derive(Clone, Copy)]
enum Storing {
    Overwrites,
    Adds,
    Never,
}

/// Where the player stops when a die reaches or passes the end of the map.
#[derive(Clone, Copy)]
enum Ending {
    OnLastIndex,
    OnePastLastIndex,
    WhereTheDieLed,
}

const RIGHT: Rules = Rules {
    start_index: 0,
    dice_count: DICE_COUNT,
    storing: Storing::Overwrites,
    ending: Ending::OnLastIndex,
    last_square_acts: false,
    skipped_dice: 1,
    back_distance: 2,
    lowest_index: 0,
    bonus_distance: 1,
    chains_after_back: false,
    chains_after_bonus: false,
};

/// Each mistake in words, and the rules of a program that makes it.
const MISTAKES: [(&str, Rules); 15] = [
    ("adds to what *output held", Rules { storing: Storing::Adds, ..RIGHT }),
    ("always answers 0, or never stores its answer", Rules { storing: Storing::Never, ..RIGHT }),
    ("counts the squares from 1, not from 0", Rules { start_index: 1, ..RIGHT }),
    ("uses only four of the five dice", Rules { dice_count: 4, ..RIGHT }),
    ("ends at map_len, not at map_len - 1", Rules { ending: Ending::OnePastLastIndex, ..RIGHT }),
    ("stops past the end, and not on it", Rules { ending: Ending::WhereTheDieLed, ..RIGHT }),
    ("lets the last square act", Rules { last_square_acts: true, ..RIGHT }),
    ("lets no square act", Rules { skipped_dice: 0, back_distance: 0, bonus_distance: 0, ..RIGHT }),
    ("throws no die away on a 1", Rules { skipped_dice: 0, ..RIGHT }),
    ("ends the game on a 1", Rules { skipped_dice: DICE_COUNT, ..RIGHT }),
    ("goes back one square on a 2", Rules { back_distance: 1, ..RIGHT }),
    ("lets a 2 lead below index 0", Rules { lowest_index: i64::MIN, ..RIGHT }),
    ("does nothing on a 3", Rules { bonus_distance: 0, ..RIGHT }),
    ("lets the square after a 3 act too", Rules { chains_after_bonus: true, ..RIGHT }),
    ("lets the square that a 2 leads to act too", Rules { chains_after_back: true, ..RIGHT }),
];

pub fn all() -> Vec<Model<Walk>> {
    let mut models = Vec::new();
    for (mistake, rules) in MISTAKES {
        let could_give = move |walk: &Walk, values: &str| rules.play(walk) == values;
        models.push(Model { mistake, could_give: Box::new(could_give) });
    }
    models
}

/// How far a game has got.
struct Progress {
    index: i64,
    /// How many dice have been used or thrown away.
    dice_gone: usize,
}

impl Rules {
    /// The line that the driver prints for a function with these rules.
    fn play(&self, walk: &Walk) -> String {
        let output_before = walk.output_before as i64;
        let output = match self.storing {
            Storing::Overwrites => self.final_index(walk),
            Storing::Adds => output_before + self.final_index(walk),
            Storing::Never => output_before,
        };
        format!("{output}\n")
    }

    /// Plays the game by these rules, and says where the player stops.
    fn final_index(&self, walk: &Walk) -> i64 {
        let last_index = walk.last_index() as i64;
        // A program that lets the last square act ends the game only past that square.
        let game_ends_at = if self.last_square_acts { last_index + 1 } else { last_index };

        let mut progress = Progress { index: self.start_index, dice_gone: 0 };
        while progress.dice_gone < self.dice_count {
            progress.index += i64::from(walk.dice[progress.dice_gone]);
            progress.dice_gone += 1;

            if progress.index >= game_ends_at {
                return match self.ending {
                    Ending::OnLastIndex => last_index,
                    Ending::OnePastLastIndex => last_index + 1,
                    Ending::WhereTheDieLed => progress.index,
                };
            }
            self.let_squares_act(walk, &mut progress);
        }
        progress.index
    }

    /// Lets the square under the player act. If these rules chain squares, the square that it
    /// leads to acts as well, and so on.
    fn let_squares_act(&self, walk: &Walk, progress: &mut Progress) {
        // Chained squares can lead round in a circle, so the number of rounds has a limit.
        for _ in 0..walk.map.len() {
            // Off the map there is no square to act.
            let Ok(index) = usize::try_from(progress.index) else { return };
            let Some(square) = walk.map.get(index) else { return };

            match square {
                Plain => {}
                Skip => progress.dice_gone += self.skipped_dice,
                Back => progress.index = self.lowest_index.max(progress.index - self.back_distance),
                Bonus => progress.index += self.bonus_distance,
            }

            let next_square_acts = match square {
                Back => self.chains_after_back,
                Bonus => self.chains_after_bonus,
                Plain | Skip => false,
            };
            // A chain never goes on from the last square, where the player has reached the end.
            let has_reached_the_end = progress.index >= walk.last_index() as i64;
            if !next_square_acts || has_reached_the_end {
                return;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{MISTAKES, RIGHT, Walk};
    use crate::engine::case::Case;
    use crate::engine::near_miss;

    #[test]
    fn the_unchanged_rules_are_the_real_ones() {
        for walk in Walk::suite() {
            assert_eq!(RIGHT.play(&walk), walk.expected());
        }
    }

    #[test]
    fn each_model_is_named_and_its_near_miss_is_not() {
        for (mistake, rules) in MISTAKES {
            near_miss::check(mistake, |walk| rules.play(walk));
        }
    }
}
