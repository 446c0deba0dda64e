//! Makes a program play chosen games, and shows one beside the right moves.

use std::collections::BTreeSet;
use std::sync::Arc;

use anyhow::Result;
use itertools::Itertools;

use super::die::Die;
use super::layout::Layout;
use super::scripts::{Writer, moves};
use super::trace::{MARK, MOST_ROLLS, play};
use crate::engine::format::without_colour;
use crate::engine::{Evidence, Subject};
use crate::run::Run;
use crate::verdict::{Comparison, Finding};

/// A play in which every game had the same script.
#[derive(Clone)]
pub struct Game {
    pub script: Vec<u8>,
    pub play: Arc<Run>,
    pub taken: usize,
    pub is_right: bool,
}

impl Game {
    pub fn input(&self) -> String {
        self.script.iter().join(" ") + "\n"
    }

    /// The right moves, beside what it printed in the first of its games that went wrong.
    pub fn comparison(&self, layout: Layout) -> Comparison {
        let (play, needed) = (&self.play, self.script.len());
        let games = match play.recurses() {
            true => play.games(),
            false if self.is_right => vec![layout.final_roll(&[&self.script])],
            false => vec![play.rolls()],
        };
        let shown = games
            .iter()
            .position(|&it| it != layout.period(&self.script))
            .filter(|_| !self.is_right);
        let (before, rolls) = games.split_at(shown.unwrap_or(0));
        let pieces = play.output.split(MARK).skip(1 + before.iter().sum::<usize>()).take(rolls[0]);
        let pieces = pieces.map(without_colour).collect_vec();
        let is_backwards = pieces.last().is_some_and(|last| 2 * last.len() > pieces.concat().len());

        // Both columns are put in step at the start of the game, and its later rolls are left out.
        let right =
            (1..).zip(moves(&self.script)).map(|(number, made)| format!("{number}: {made}"));
        let its = pieces.concat();
        let its =
            its.lines().filter(|line| !line.trim().is_empty()).map(str::to_owned).collect_vec();
        let most = its.len() * (needed + 2) / rolls[0].max(1) + 2;
        let height = needed.max(its.len().min(most + 1));
        let column = |mut lines: Vec<String>| {
            if lines.len() > height {
                lines.splice(height - 1.., ["...".to_owned()]);
            }
            lines.resize(height, String::new());
            if is_backwards { lines.iter().rev().join("\n") } else { lines.join("\n") }
        };
        let its = if is_backwards { its.into_iter().rev().collect() } else { its };
        let end =
            if play.rolls() == MOST_ROLLS && rolls.len() == 1 { ", and was stopped" } else { "" };
        let remark = format!(
            "A right game takes these {needed} rolls. The die gave them over and over. \
             For the output shown, it rolled {} times{end}.",
            rolls[0]
        );
        let (expected, actual) = (column(right.collect()), column(its));
        Comparison { expected, actual, is_literal: false, remark: Some(remark) }
    }

    /// `headline`, with this game as its evidence.
    pub fn shows(&self, layout: Layout, headline: &str) -> Finding {
        let (input, comparison) = (Some(self.input()), Some(self.comparison(layout)));
        Finding { input, comparison, ..Finding::new(headline) }
    }

    /// That this game over plain squares went wrong, and `more`.
    pub fn plain_failure(&self, layout: Layout, more: &str) -> Finding {
        let headline = "It does not finish a game over plain squares on the right roll.";
        self.shows(layout, format!("{headline} {more}").trim_end())
    }
}

/// A program, with all that it takes to make it play chosen games.
pub struct Table<'a> {
    pub subject: &'a Subject<'a>,
    keys: String,
    pub die: Die,
    pub layout: Layout,
    pub writer: Writer,
    pub recurses: bool,
    /// How many runs had to be stopped. Each costs time, so judges keep it low.
    pub overruns: usize,
    evidence: Evidence,
    /// The squares that the games in the evidence land on.
    visited: BTreeSet<usize>,
    /// The lengths of the games in its plays with several scripts.
    lengths: BTreeSet<Vec<usize>>,
}

impl<'a> Table<'a> {
    pub fn new(subject: &'a Subject, keys: &str, die: Die, layout: Layout) -> Self {
        let (keys, writer) = (keys.to_owned(), Writer::new(die.ordinary_faces()));
        let (recurses, overruns, evidence, visited, lengths) = Default::default();
        Self { subject, keys, die, layout, writer, recurses, overruns, evidence, visited, lengths }
    }

    pub fn into_evidence(self) -> Evidence {
        self.evidence
    }

    /// Plays these games, and says whether that took the right number of rolls.
    pub fn play(&mut self, games: &[&[u8]]) -> Result<(Arc<Run>, bool)> {
        let faces = (0..).zip(self.layout.faces(games));
        let values = faces.map(|(n, face)| self.die.value(face, n));
        let repeat = games.iter().exactly_one().ok().map(|game| game.iter().join(" ") + "\n");
        let play = play(self.subject, &self.keys, values, repeat)?;
        let scripts = (0..self.layout.games).map(|game| games[game.min(games.len() - 1)]);
        let right: usize = scripts.map(|script| self.layout.period(script)).sum();
        let is_right = play.trouble.is_none() && self.layout.taken(&play) == right;

        self.recurses |= play.recurses();
        self.overruns += usize::from(play.overran());
        // The sanitizers are slow, so they get only games that go somewhere new. A wrong game
        // goes on with rolls that were not made for it, and may never end.
        let known = self.visited.len();
        self.visited.extend(moves(games[0]).iter().filter(|_| is_right).map(|made| made.landed));
        let has_new_lengths =
            games.len() > 1 && self.lengths.insert(games.iter().map(|it| it.len()).collect());
        let is_new = has_new_lengths || self.visited.len() > known;
        if (is_right && is_new) || play.trouble.is_some() {
            self.evidence.push(play.clone());
        }
        Ok((play, is_right))
    }

    pub fn play_game(&mut self, script: &[u8]) -> Result<Game> {
        let (play, is_right) = self.play(&[script])?;
        Ok(Game { script: script.into(), taken: self.layout.taken(&play), play, is_right })
    }
}
