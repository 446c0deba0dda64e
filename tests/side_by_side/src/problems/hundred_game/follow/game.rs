//! A script (the rolls of one whole game) that a program has played, and how a finding shows it.
//!
//! A run may play the script several times. It is right if it took just the rolls that this needs,
//! and did not crash.

use std::ops::Range;

use itertools::Itertools;

use super::comparison::ShownGame;
use super::layout::Layout;
use super::script::{Script, landing_square, moves};
use super::trace::Trace;
use crate::verdict::{Comparison, Finding};

/// A run in which every game that the program played had the same script.
#[derive(Clone)]
pub struct Game {
    pub script: Script,
    pub trace: Trace,
    pub layout: Layout,
    /// The rolls that the program took, as its layout counts them.
    pub roll_count: usize,
    /// Whether it took the right number of rolls, and did not crash.
    pub is_right: bool,
}

/// A script as `--input` takes it.
pub fn script_as_input(script: &[u8]) -> String {
    script.iter().join(" ") + "\n"
}

impl Game {
    /// What to give `--input` to see this game again.
    pub fn input(&self) -> String {
        script_as_input(&self.script)
    }

    /// The right moves, beside what the program printed.
    pub fn comparison(&self) -> Comparison {
        self.shown().whole_game()
    }

    fn shown(&self) -> ShownGame<'_> {
        let calls = self.rolls_of_game_to_show().unwrap_or(0..self.trace.roll_count());
        ShownGame::new(&self.script, &self.trace, calls)
    }

    /// Picks one of the run's games to show: the first that went wrong, or else the very first.
    /// Returns which calls of `rand` belong to that game, counted from 0. Returns `None` if it
    /// cannot be told where one game ends and the next begins.
    fn rolls_of_game_to_show(&self) -> Option<Range<usize>> {
        // A program that plays in a loop gives no sign of where a game ends. The end is known only
        // if the run was right, because the first game then ended where the script does.
        if !self.trace.recurses() {
            if !self.is_right {
                return None;
            }
            return Some(0..self.layout.rand_calls_until_finish(&[&self.script]));
        }

        // A program that plays by recursion does give a sign: when a game ends, its nested calls
        // all return. So the trace can count the rolls of each such "recursive game".
        if !self.is_right {
            let right_count = self.layout.rolls_per_game(&self.script);
            let mut first_roll = 0;
            for roll_count in self.trace.rolls_per_recursive_game() {
                if roll_count != right_count {
                    return Some(first_roll..first_roll + roll_count);
                }
                first_roll += roll_count;
            }
        }
        // No single game stands out, as when the run is right or only crashed after its games.
        Some(0..self.trace.rolls_in_first_recursive_game())
    }

    /// `finding`, with this game as its evidence. It shows the first move onto `square`.
    pub fn as_evidence_about(&self, square: usize, finding: Finding) -> Finding {
        let Some(index) =
            moves(&self.script).iter().position(|made| landing_square(made) == square)
        else {
            return self.as_evidence_for(finding);
        };
        Finding { input: Some(self.input()), ..self.shown().show_move(index, finding) }
    }

    /// `finding`, with this game as its evidence, where no one square is to blame.
    pub fn as_evidence_for(&self, finding: Finding) -> Finding {
        Finding { input: Some(self.input()), ..self.shown().show_likeliest_move(finding) }
    }

    /// The finding that this game went wrong, although it lands only on plain squares.
    pub fn wrong_plain_game_finding(&self) -> Finding {
        let headline = "It takes too many or too few rolls to finish a game that should land \
                        only on squares with no letter.";
        self.as_evidence_for(Finding::new(headline))
    }
}
