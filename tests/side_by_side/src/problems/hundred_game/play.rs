//! Runs a student's game on chosen rolls, and tells what it did between them.

use std::collections::BTreeSet;
use std::iter::repeat;
use std::rc::Rc;

use anyhow::Result;
use itertools::Itertools;

use super::die::Die;
use super::scripts::{MOST_ROLLS, Writer, moves};
use crate::engine::format::without_colour;
use crate::engine::{Evidence, Subject};
use crate::run::{Call, Run, last_lines};
use crate::verdict::{Comparison, Finding};

/// What `scripted_rand.c` prints at each roll.
const MARK: char = '\x1e';

/// Runs the program with these keys, and these values of `rand`.
pub fn play(
    subject: &Subject,
    keys: &str,
    values: impl Iterator<Item = u32>,
    repeat: Option<String>,
) -> Result<Rc<Run>> {
    let environment = vec![("SIDE_BY_SIDE_VALUES", values.take(MOST_ROLLS).join(" "))];
    subject.run(&Call { input: keys.to_owned(), environment, repeat, ..Call::default() })
}

/// What the marks and the log of `scripted_rand.c` tell about a run.
impl Run {
    /// How deep the stack was at each roll.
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

    pub(super) fn has_ended(&self) -> bool {
        self.trouble.is_none() && self.rolls() < MOST_ROLLS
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

    /// The rolls of each recursive game, which is over when the stack gets shallower.
    fn games(&self) -> Vec<usize> {
        self.depths().collect_vec().chunk_by(|a, b| a <= b).map(<[_]>::len).collect()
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

/// How a program's calls of `rand` are shared among its games.
#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    /// One game after another.
    Separate,
    /// The same, after one roll that is thrown away.
    LateStart,
    /// Two players roll in turn. Both get the same rolls, and count as one game.
    Turns,
    /// Only the first game can be followed, by the depth of its recursion.
    FirstOnly,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Layout {
    pub shape: Shape,
    /// Whether a game rolls once more before it sees that it is over.
    pub spare: bool,
    pub games: usize,
}

impl Layout {
    pub const ONE_GAME: Self = Self { shape: Shape::Separate, spare: false, games: 1 };

    /// The faces for these games, the last of which repeats for ever.
    fn faces<'a>(self, games: &'a [&[u8]]) -> impl Iterator<Item = u8> + 'a {
        let games = games.iter().chain(games.last().into_iter().flat_map(repeat));
        let faces = games.flat_map(move |game| game.iter().chain(self.spare.then_some(&game[0])));
        let copies = if self.shape == Shape::Turns { 2 } else { 1 };
        let faces = faces.flat_map(move |&face| std::iter::repeat_n(face, copies));
        (self.shape == Shape::LateStart).then_some(3).into_iter().chain(faces)
    }

    /// The rolls that the games took, as [`Self::period`] counts them.
    pub fn taken(self, play: &Run) -> usize {
        match self.shape {
            _ if play.rolls() == MOST_ROLLS && self.shape != Shape::FirstOnly => MOST_ROLLS,
            Shape::Separate => play.rolls(),
            Shape::LateStart => play.rolls().saturating_sub(1),
            Shape::Turns => play.rolls().div_ceil(2),
            Shape::FirstOnly => play.first_game(),
        }
    }

    /// The rolls that a right program takes for this game.
    pub fn period(self, script: &[u8]) -> usize {
        script.len() + usize::from(self.spare)
    }

    /// How many calls of `rand` there have been before the game that follows these.
    pub fn rolls_before(self, games: &[&[u8]]) -> usize {
        games.iter().map(|game| self.period(game)).sum::<usize>()
            + usize::from(self.shape == Shape::LateStart)
    }

    /// How many calls of `rand` there have been at the last roll of the last of these games.
    pub fn final_roll(self, games: &[&[u8]]) -> usize {
        let rolls = self.rolls_before(games) - usize::from(self.spare);
        if self.shape == Shape::Turns { 2 * rolls - 1 } else { rolls }
    }
}

/// A play in which every game had the same script.
#[derive(Clone)]
pub struct Game {
    pub script: Vec<u8>,
    pub play: Rc<Run>,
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
    pub fn play(&mut self, games: &[&[u8]]) -> Result<(Rc<Run>, bool)> {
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
