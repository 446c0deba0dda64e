//! A script that a program has played, and how that is shown in a finding.

use std::ops::Range;

use itertools::Itertools;

use super::comparison::{self, End};
use super::layout::Layout;
use super::script::Script;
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
        let shown = self.rolls_to_show();
        // Where one game of a loop ends is not known, unless it took the right number of rolls.
        let end =
            if self.trace.recurses() || self.is_right { End::OfOneGame } else { End::OfTheRun };
        comparison::compare(&self.script, &self.trace, shown, end)
    }

    /// The rolls whose output is worth showing, counted from 0: those of the first game that went
    /// wrong, or else of the first game. If the games cannot be told apart, it is all of them.
    fn rolls_to_show(&self) -> Range<usize> {
        if !self.trace.recurses() {
            if self.is_right {
                return 0..self.layout.calls_until_finish(&[&self.script]);
            }
            return 0..self.trace.roll_count();
        }

        if !self.is_right {
            let right_count = self.layout.rolls_per_game(&self.script);
            let mut first_roll = 0;
            for roll_count in self.trace.rolls_per_recursive_game() {
                if roll_count != right_count {
                    return first_roll..first_roll + roll_count;
                }
                first_roll += roll_count;
            }
        }
        0..self.trace.rolls_in_first_recursive_game()
    }

    /// `finding`, with this game as its evidence.
    pub fn as_evidence_for(&self, finding: Finding) -> Finding {
        Finding { input: Some(self.input()), comparison: Some(self.comparison()), ..finding }
    }

    /// The finding that this game went wrong, although it lands only on plain squares.
    pub fn wrong_plain_game_finding(&self) -> Finding {
        let headline = "It takes too many or too few rolls to finish a game that should land \
                        only on squares with no letter.";
        let steps = "The player starts on square 1, and each move adds one roll. The game ends \
                     as soon as the player is on 100. Compare the two columns from move 1 on, \
                     to find the first move that differs.";
        self.as_evidence_for(Finding { steps: steps.to_owned(), ..Finding::new(headline) })
    }
}
