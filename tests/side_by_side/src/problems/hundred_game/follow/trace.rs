//! Runs a student's game on chosen values of `rand`, and tells what it did between them.
//!
//! A roll here is one call of `rand`. Its depth is how many function calls were running then.

use std::sync::Arc;

use anyhow::Result;
use itertools::Itertools;

use crate::engine::Subject;
use crate::engine::format::without_colour;
use crate::run::{Call, Run, last_lines};
use crate::verdict::Finding;

/// A program is ended when it has had this many values from `rand`.
pub const MOST_ROLLS: usize = 2000;
/// What `scripted_rand.c` puts into the output at each roll.
const ROLL_MARK: char = '\x1e';
/// Helper functions make for a few depths of calls. Only recursion makes for this many.
const DEPTHS_THAT_PROVE_RECURSION: usize = 10;
/// Between two rolls of one game, at most this many calls of helper functions return.
const MOST_HELPER_CALLS: i64 = 3;

/// One run of the program, read by the marks and the log that `scripted_rand.c` leaves.
///
/// The log has a line for each roll, with three numbers: how many calls were running, the last
/// seed given to `srand`, and how many rolls ago that was.
#[derive(Clone)]
pub struct Trace {
    pub run: Arc<Run>,
}

impl Trace {
    /// Runs the program with `typed_input` as its input, and `values` as what `rand` gives.
    /// `repeat` is what a user could give to `--input` to get the same run, if that is possible.
    pub fn record(
        subject: &Subject,
        typed_input: &str,
        values: impl Iterator<Item = u32>,
        repeat: Option<String>,
    ) -> Result<Self> {
        let environment = vec![("SIDE_BY_SIDE_VALUES", values.take(MOST_ROLLS).join(" "))];
        let call = Call { input: typed_input.to_owned(), environment, repeat, ..Call::default() };
        Ok(Self { run: subject.run(&call)? })
    }

    pub fn typed_input(&self) -> &str {
        &self.run.call.input
    }

    pub fn roll_count(&self) -> usize {
        self.run.log.lines().count()
    }

    /// Whether it crashed, or was stopped at a limit such as the time limit.
    pub fn has_crashed(&self) -> bool {
        self.run.trouble.is_some()
    }

    /// The finding about its crash, if it had one, with the last lines that it printed before.
    pub fn crash(&self) -> Option<Finding> {
        let trouble = self.run.trouble.as_ref()?;
        Some(Finding { printed: last_lines(&self.text()), ..Finding::from(trouble) })
    }

    /// Whether it was still playing when its rolls, or the stack for them, ran out.
    pub fn is_endless(&self) -> bool {
        self.roll_count() == MOST_ROLLS || (self.run.was_stopped && !self.has_crashed())
    }

    pub fn has_ended_normally(&self) -> bool {
        !self.has_crashed() && !self.is_endless()
    }

    /// For each roll, the seed and the number of rolls since that was set. A real `rand` gives
    /// the same value whenever these are the same.
    pub fn generator_states(&self) -> Vec<&str> {
        let lines = self.run.log.lines().filter_map(|line| line.split_once(' '));
        lines.map(|(_depth, state)| state).collect()
    }

    /// For each roll, how many calls were running.
    fn call_depths(&self) -> Vec<i64> {
        let lines = self.run.log.lines().filter_map(|line| line.split_once(' '));
        lines.filter_map(|(depth, _state)| depth.parse().ok()).collect()
    }

    pub fn recurses(&self) -> bool {
        self.call_depths().iter().unique().count() >= DEPTHS_THAT_PROVE_RECURSION
    }

    /// Whether it rolls again while the calls of a recursion return, one after the other.
    pub fn rolls_while_returning(&self) -> bool {
        let depths = self.call_depths();
        let mut stretches = depths.windows(DEPTHS_THAT_PROVE_RECURSION);
        stretches.any(|stretch| stretch.is_sorted_by(|earlier, later| earlier > later))
    }

    /// How many rolls each game of a recursive program took. A game is over when many calls
    /// return at once, so the depths 3 4 5 6 7 8 3 4 are games of six rolls and of two.
    pub fn rolls_per_recursive_game(&self) -> Vec<usize> {
        let depths = self.call_depths();
        let games = depths.chunk_by(|earlier, later| earlier - later <= MOST_HELPER_CALLS);
        games.map(|game| game.len()).collect()
    }

    pub fn rolls_in_first_recursive_game(&self) -> usize {
        self.rolls_per_recursive_game().first().copied().unwrap_or(0)
    }

    /// All that it printed. Like the other texts here, it is without colour codes.
    pub fn text(&self) -> String {
        self.text_after(0)
    }

    /// All that it printed once it had made this many rolls.
    pub fn text_after(&self, roll_count: usize) -> String {
        let text: String = self.run.output.split(ROLL_MARK).skip(roll_count).collect();
        without_colour(&text)
    }

    pub fn text_before_first_roll(&self) -> String {
        without_colour(self.run.output.split(ROLL_MARK).next().unwrap_or_default())
    }

    /// For each roll but the first `skipped_count`, what it printed between that roll and the next.
    pub fn text_per_roll(&self, skipped_count: usize) -> impl Iterator<Item = String> {
        // The first piece is what came before any roll.
        self.run.output.split(ROLL_MARK).skip(1 + skipped_count).map(without_colour)
    }
}
