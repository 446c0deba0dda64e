//! Cases for Die Tipping, and how to tell which rule a wrong view breaks.

mod views;

use std::iter::{repeat_n, successors};

use anyhow::Result;
use common::{Reader, Style};
use die_tipping::input::{Command, read_centre, read_command};
use die_tipping::{Game, Heading, explain};
use fastrand::Rng;
use itertools::Itertools;

use super::Problem;
use crate::engine::by_output;
use crate::engine::cases::{Case, paragraphs};
use crate::toolchain::Harness;

pub const PROBLEM: Problem = Problem {
    name: "die_tipping",
    c_source: include_str!("../../../../../die_tipping/c/die_tipping.c"),
    harness: Harness::None,
    arguments: &[],
    by_output: by_output::<Session>,
    homework: |subject, _, _, settings| {
        by_output::<Session>(subject, settings.strictness(), settings)
    },
};

const IGNORE: &str = "Any input other than 0 to 100 is ignored: no move and no output.";
const STOP: &str = "0 stops the program at once, and no view is printed without a move.";
const PRINT: &str = "Each command from 1 to 100 prints one view: 3 lines of 3 cells.";
const COUNT: &str = "A command n makes exactly n moves.";
const CARRY: &str = "The grid, the die and its heading carry over from one command to the next.";
const WRAP: &str = "A die that leaves the grid wraps to the opposite side in that same move.";
const EDGE: &str = "The view shows X for a square off the grid, and only there. It does not wrap.";
const ADD: &str = "A move adds the upper face to the square and, above 6, takes 6 off.";
const TIP: &str = "Tipping brings the rear face up; the wrong face was added here.";
const TURN: &str =
    "The new value turns the die: 1 or 6 straight, 2 clockwise, 3 or 4 back, 5 anticlockwise.";
const VIEW: &str = "The view is the 3x3 squares around the die, top row first.";

#[derive(Clone, PartialEq)]
pub struct Session {
    centre: [[u8; 3]; 3],
    /// Without the last 0.
    commands: Vec<Command>,
}

impl Session {
    /// The move counts that are obeyed.
    fn counts(&self) -> impl Iterator<Item = usize> {
        self.commands.iter().take_while(|command| **command != Command::Stop).filter_map(
            |command| match command {
                Command::Moves(count) => Some(usize::from(*count)),
                _ => None,
            },
        )
    }

    fn moves(&self) -> usize {
        self.counts().sum()
    }

    fn with(&self, commands: impl IntoIterator<Item = Command>) -> Self {
        Self { centre: self.centre, commands: commands.into_iter().collect() }
    }

    fn after(&self, moves: usize) -> Game {
        let mut game = Game::new(self.centre);
        (0..moves).for_each(|_| _ = game.step());
        game
    }

    /// The rule behind a wrong last view, given that the view a move earlier was right.
    fn broken_rule(&self, values: &str) -> &'static str {
        let moves = self.moves();
        let view_after = |moves| {
            let game = self.after(moves);
            game.view(game.position())
        };
        let mut game = self.after(moves - 1);
        let (from, made) = (game.position(), game.step());
        let (right, seen) =
            (game.view(game.position()), &values[values.len().saturating_sub(12)..]);

        // The square just left is opposite the heading. Blank it, to compare the rest.
        let blanked = |view: &str, heading: Heading| {
            let left = [9, 4, 1, 6][heading as usize];
            Some((
                view.get(left..=left)?.parse::<u8>().ok()?,
                format!("{}{}", &view[..left], &view[left + 1..]),
            ))
        };
        let written = Heading::ALL.into_iter().filter_map(|heading| {
            let (value, rest) = blanked(seen, heading)?;
            (rest == blanked(&game.view(from.next(heading)), heading)?.1).then_some(value)
        });
        match written.collect_vec() {
            _ if !self.story(|paragraph| paragraph.contains("  wrap ")).is_empty() => WRAP,
            _ if right.contains('X') || seen.contains('X') => EDGE,
            _ if values.len() != self.expected().len() => PRINT,
            _ if self.counts().count() > moves.div_ceil(100) => CARRY,
            written if written.contains(&made.value) => TURN,
            _ if [moves - 1, moves + 1].map(view_after).contains(&seen.to_owned()) => COUNT,
            written if written.is_empty() => VIEW,
            written if moves == 1 || written.iter().any(|v| v % 6 == made.sum % 6) => ADD,
            _ => TIP,
        }
    }

    fn story(&self, wanted: impl Fn(&str) -> bool) -> String {
        let mut story = Vec::new();
        let _ = explain(&mut Reader::new(self.input().as_bytes()), Style::Plain, &mut story);
        paragraphs(&story, wanted)
    }
}

impl Case for Session {
    const PROBLEM: &str = "die_tipping";

    fn parse(input: &[u8]) -> Result<Vec<Self>> {
        let mut reader = Reader::new(input);
        let mut session = Self { centre: read_centre(&mut reader)?, commands: Vec::new() };
        while !reader.at_end()? {
            session.commands.push(read_command(&mut reader)?);
        }
        if session.commands.last() == Some(&Command::Stop) {
            session.commands.pop();
        }
        Ok(vec![session])
    }

    fn random(rng: &mut Rng) -> Self {
        let centre = [(); 3].map(|()| [(); 3].map(|()| rng.u8(1..=6)));
        Self {
            centre,
            commands: (0..rng.u8(1..=20)).map(|_| Command::Moves(rng.u8(1..=100))).collect(),
        }
    }

    fn input(&self) -> String {
        let rows = self.centre.iter().map(|row| row.iter().join(" "));
        let commands = self.commands.iter().chain([&Command::Stop]).map(|command| match command {
            Command::Moves(count) => count.to_string(),
            Command::Stop => "0".to_owned(),
            Command::Other(word) => word.trim_end_matches("...").to_owned(),
        });
        rows.chain(commands).join("\n") + "\n"
    }

    fn expected(&self) -> String {
        let mut game = Game::new(self.centre);
        let view_after = |count| {
            (0..count).for_each(|_| _ = game.step());
            game.view(game.position())
        };
        self.counts().map(view_after).collect()
    }

    fn values(&self, output: &str) -> String {
        views::extract(output)
    }

    fn stands_apart(&self, _: &str) -> bool {
        self.commands.iter().any(|command| matches!(command, Command::Other(_)))
    }

    fn size(&self) -> [u64; 3] {
        let centre = self.centre.as_flattened().iter().map(|&value| u64::from(value)).sum();
        [self.moves() as u64, self.commands.len() as u64, centre]
    }

    fn simpler(&self) -> Vec<Self> {
        let moves = self.moves();
        let mut simpler = vec![self.with([]), Self { centre: [[1; 3]; 3], ..self.clone() }];
        if self.commands.len() <= 8 {
            simpler.extend(self.commands.iter().map(|command| self.with([command.clone()])));
            let all_but_one =
                self.commands.iter().cloned().combinations(self.commands.len().saturating_sub(1));
            simpler.extend(all_but_one.map(|commands| self.with(commands)));
        }
        // With a view after every move, halving homes in on the first move that goes wrong.
        let cuts = successors(Some(moves.div_ceil(2)), |&cut| (cut > 1).then_some(cut / 2));
        simpler.extend(cuts.map(|cut| self.with(repeat_n(Command::Moves(1), moves - cut))));
        let hundreds = (0..moves).step_by(100).map(|made| (moves - made).min(100) as u8);
        simpler.push(self.with(hundreds.map(Command::Moves)));
        for (row, column) in (0..3).cartesian_product(0..3) {
            let mut session = self.clone();
            session.centre[row][column] = 1;
            simpler.push(session);
        }
        simpler
    }

    fn diagnose(&self, values: &str) -> (String, String) {
        let moves = self.moves();
        if self.stands_apart(values) {
            return (IGNORE.to_owned(), self.story(|paragraph| paragraph.ends_with("ignored.")));
        } else if moves == 0 || self.commands.contains(&Command::Stop) {
            return (STOP.to_owned(), String::new());
        }
        let rule = self.broken_rule(values);
        let shown = if rule == TIP { moves - 1..=moves } else { moves..=moves };
        let story =
            self.story(|text| shown.clone().any(|n| text.starts_with(&format!("Move {n}:"))));
        (format!("{rule} It first goes wrong at move {moves}."), story)
    }
}
