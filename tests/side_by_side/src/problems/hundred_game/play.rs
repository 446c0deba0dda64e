//! Makes a program play chosen games, and shows one beside the right moves.

use std::collections::BTreeSet;
use std::sync::Arc;

use anyhow::Result;
use itertools::Itertools;

use super::die::Die;
use super::layout::Layout;
use super::scripts::{Writer, moves};
use super::trace::{MARK, play, words};
use crate::engine::format::without_colour;
use crate::engine::{Evidence, Subject};
use crate::run::{Cause, Run};
use crate::verdict::{Comparison, Finding};

/// More rows than these would push the right moves out of sight.
const MOST_ROWS: usize = 40;
/// A game that takes this many rolls too many has left its script.
const ASTRAY: usize = 50;

/// A play in which every game had the same script.
#[derive(Clone)]
pub struct Game {
    pub script: Vec<u8>,
    pub play: Arc<Run>,
    layout: Layout,
    pub taken: usize,
    pub is_right: bool,
}

impl Game {
    pub fn input(&self) -> String {
        self.script.iter().join(" ") + "\n"
    }

    /// The right moves, beside what it printed in the first of its games that went wrong.
    pub fn comparison(&self) -> Comparison {
        let (play, needed, opening) = (&self.play, self.script.len(), self.play.opening());
        let games = match play.recurses() {
            true => play.games(),
            false if self.is_right => vec![self.layout.final_roll(&[&self.script])],
            false => vec![play.rolls()],
        };
        let period = self.layout.period(&self.script);
        let shown = games.iter().position(|&it| it != period).filter(|_| !self.is_right);
        let (before, rolls) = games.split_at(shown.unwrap_or(0));
        let (before, rolls) = (before.iter().sum::<usize>(), rolls[0]);
        let pieces = play.output.split(MARK).skip(1 + before).take(rolls).map(without_colour);
        let pieces = pieces.collect_vec();
        // Where one game of a loop ends is not known, so its text is read from the top.
        let is_backwards = (play.recurses() || self.is_right)
            && pieces.last().is_some_and(|last| 2 * last.len() > pieces.concat().len());
        let (text, board) = (pieces.concat(), opening.lines().filter(|it| words(it).len() >= 10));
        let (board, mut its): (Vec<_>, Vec<_>) =
            text.lines().partition(|it| board.clone().contains(it));
        its.retain(|line| !line.trim().is_empty());

        // Both columns are put in step at the start of the game, and its later rolls are left out.
        let most = its.len() * (needed + 2) / rolls.max(1) + 3;
        let height = its.len().min(most).clamp(needed, needed.max(MOST_ROWS));
        let column = |mut lines: Vec<&str>| {
            if lines.len() > height {
                lines.splice(height - 1.., ["..."]);
            }
            lines.resize(height, "");
            if is_backwards { lines.iter().rev().join("\n") } else { lines.join("\n") }
        };
        let right =
            (1..).zip(moves(&self.script)).map(|(number, made)| format!("{number}: {made}"));
        let expected = column(right.collect_vec().iter().map(String::as_str).collect());
        let actual = column(if is_backwards { its.into_iter().rev().collect() } else { its });
        let remark = format!(
            "A right game takes these {needed} rolls, and rand() was set to give them over and \
             over. It was called {} times in all{}. The output shown is from calls {} to {}{}.",
            play.rolls(),
            if play.is_endless() { ", and then the program was stopped" } else { "" },
            before + 1,
            before + rolls,
            if board.is_empty() { "" } else { ", without the rows of its board" }
        );
        Comparison { expected, actual, is_literal: false, remark: Some(remark) }
    }

    /// `finding`, with this game as its evidence.
    pub fn shows(&self, finding: Finding) -> Finding {
        Finding { input: Some(self.input()), comparison: Some(self.comparison()), ..finding }
    }

    /// That this game over plain squares went wrong, and `more`.
    pub fn plain_failure(&self, more: &str) -> Finding {
        let headline = "A game that should stay on plain squares does not end on the right roll.";
        self.shows(Finding::new(format!("{headline} {more}").trim_end()))
    }
}

/// A program, with all that it takes to make it play chosen games.
pub struct Table<'a> {
    pub subject: &'a Subject<'a>,
    keys: String,
    pub die: Die,
    /// Whether its code plainly has this die, and so rolls it on every square.
    pub has_written_die: bool,
    pub layout: Layout,
    pub writer: Writer,
    pub recurses: bool,
    /// How many runs had to be stopped. Each costs time, so judges keep it low.
    pub overruns: usize,
    seen: Seen,
}

#[derive(Default)]
struct Seen {
    evidence: Evidence,
    /// The squares that the games in the evidence land on.
    visited: BTreeSet<usize>,
    /// The lengths of the games in its plays with several scripts.
    lengths: BTreeSet<Vec<usize>>,
}

impl<'a> Table<'a> {
    pub fn new(subject: &'a Subject, keys: &str, die: Die, layout: Layout) -> Self {
        let (keys, writer) = (keys.to_owned(), Writer::new(die.ordinary_faces()));
        let (has_written_die, recurses, overruns, seen) = Default::default();
        Self { subject, keys, die, has_written_die, layout, writer, recurses, overruns, seen }
    }

    pub fn into_evidence(self) -> Evidence {
        self.seen.evidence
    }

    /// Plays these games, and says whether that took the right number of rolls.
    pub fn play(&mut self, games: &[&[u8]]) -> Result<(Arc<Run>, bool)> {
        let faces = (0..).zip(self.layout.faces(games));
        let values = faces.map(|(n, face)| self.die.value(face, n));
        let game = games.iter().exactly_one().ok().filter(|_| self.has_written_die);
        let repeat = game.map(|game| game.iter().join(" ") + "\n");
        let mut play = play(self.subject, &self.keys, values, repeat)?;
        let scripts = (0..self.layout.games).map(|game| games[game.min(games.len() - 1)]);
        let right: usize = scripts.map(|script| self.layout.period(script)).sum();
        // Rolls that go round and round can make a game endless that a real die would end.
        if play.cause() == Some(Cause::OutOfStack) && play.rolls() > right + ASTRAY {
            play = Run { trouble: None, was_stopped: true, ..Run::clone(&play) }.into();
        }
        let is_right = play.trouble.is_none() && self.layout.taken(&play) == right;

        self.recurses |= play.recurses();
        self.overruns += usize::from(play.overran());
        // The sanitizers are slow, so they get only games that go somewhere new. A wrong game
        // goes on with rolls that were not made for it, and may never end.
        let known = self.seen.visited.len();
        self.seen
            .visited
            .extend(moves(games[0]).iter().filter(|_| is_right).map(|made| made.landed));
        let has_new_lengths =
            games.len() > 1 && self.seen.lengths.insert(games.iter().map(|it| it.len()).collect());
        let is_new = has_new_lengths || self.seen.visited.len() > known;
        if (is_right && is_new) || play.trouble.is_some() {
            self.seen.evidence.push(play.clone());
        }
        Ok((play, is_right))
    }

    pub fn play_game(&mut self, script: &[u8]) -> Result<Game> {
        let ((play, is_right), layout) = (self.play(&[script])?, self.layout);
        Ok(Game { script: script.into(), layout, taken: layout.taken(&play), play, is_right })
    }
}
