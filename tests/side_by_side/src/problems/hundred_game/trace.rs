//! Runs a student's game on chosen values of `rand`, and tells what it did between them.

use std::sync::Arc;

use anyhow::Result;
use itertools::Itertools;

use crate::engine::Subject;
use crate::engine::format::without_colour;
use crate::run::{Call, Run, last_lines};
use crate::verdict::Finding;

/// A program is ended when it has had this many values from `rand`.
pub const MOST_ROLLS: usize = 2000;
/// What `scripted_rand.c` prints at each roll.
pub const MARK: char = '\x1e';

/// Runs the program with these keys, and these values of `rand`.
pub fn play(
    subject: &Subject,
    keys: &str,
    values: impl Iterator<Item = u32>,
    repeat: Option<String>,
) -> Result<Arc<Run>> {
    let environment = vec![("SIDE_BY_SIDE_VALUES", values.take(MOST_ROLLS).join(" "))];
    subject.run(&Call { input: keys.to_owned(), environment, repeat, ..Call::default() })
}

/// What the marks and the log of `scripted_rand.c` tell about a run.
impl Run {
    /// How many calls were running at each roll.
    fn depths(&self) -> impl Iterator<Item = i64> {
        self.log.lines().filter_map(|line| line.split_once(' ')?.0.parse().ok())
    }

    /// For each roll, its place in the stream of a real `rand`. The same place gives the same roll.
    pub(super) fn places(&self) -> Vec<&str> {
        self.log.lines().filter_map(|line| Some(line.split_once(' ')?.1)).collect()
    }

    pub(super) fn rolls(&self) -> usize {
        self.log.lines().count()
    }

    /// Whether it was still playing when its rolls, or the room for them, ran out.
    pub(super) fn is_endless(&self) -> bool {
        self.rolls() == MOST_ROLLS || (self.was_stopped && self.trouble.is_none())
    }

    pub(super) fn has_ended(&self) -> bool {
        self.trouble.is_none() && !self.is_endless()
    }

    pub(super) fn recurses(&self) -> bool {
        self.depths().unique().count() >= 10
    }

    /// Whether it rolls again while its calls return, one after the other.
    pub(super) fn rolls_on_the_way_back(&self) -> bool {
        self.depths()
            .collect_vec()
            .windows(10)
            .any(|depths| depths.is_sorted_by(|deep, less| deep > less))
    }

    /// The rolls of each recursive game, which is over when more calls end than a helper makes.
    pub(super) fn games(&self) -> Vec<usize> {
        self.depths().collect_vec().chunk_by(|a, b| a - b <= 3).map(<[_]>::len).collect()
    }

    pub(super) fn first_game(&self) -> usize {
        self.games().first().copied().unwrap_or(0)
    }

    /// All that it printed once it had made this many rolls.
    pub(super) fn text_after(&self, rolls: usize) -> String {
        without_colour(&self.output.split(MARK).skip(rolls).collect::<String>())
    }

    /// All that it printed before its first roll.
    pub(super) fn opening(&self) -> String {
        without_colour(self.output.split(MARK).next().unwrap_or_default())
    }

    /// Its trouble, if it had any, with the last lines that it printed before.
    pub(super) fn crash(&self) -> Option<Finding> {
        Some(Finding { printed: last_lines(&self.text_after(0)), ..self.trouble.as_ref()?.into() })
    }
}

/// The numbers and the words of `text`, each with the signs that come before it.
pub fn words(text: &str) -> Vec<(&str, &str)> {
    let (mut rest, mut words) = (text, Vec::new());
    while let Some(start) = rest.find(char::is_alphanumeric) {
        let (gap, word) = rest.split_at(start);
        let is_number = word.starts_with(|c: char| c.is_ascii_digit());
        let length = word.find(|c: char| !c.is_alphanumeric() || c.is_ascii_digit() != is_number);
        let (word, after) = word.split_at(length.unwrap_or(word.len()));
        words.push((gap, word));
        rest = after;
    }
    words
}
