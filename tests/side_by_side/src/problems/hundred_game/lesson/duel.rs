//! The input of a program that takes `--rolls -`: the rolls of two games, called a duel.
//!
//! A script is the rolls of one of those games. A plain square is one that does nothing. Spare
//! rolls follow the two scripts, for a wrong game that needs more rolls than a right one.

use std::io::sink;
use std::iter::repeat_with;

use anyhow::Result;
use common::Reader;
use fastrand::Rng;
use hundred_game::{FINISH, START, dice, play_duel, print_board};
use itertools::Itertools;

use super::transcript::{Transcript, tidy_lines};
use crate::engine::case::{Case, Topic};
use crate::engine::format::without_colour;
use crate::engine::trial::Trial;
use crate::problems::hundred_game::close_duels::{EXTREME_MOVE_COUNTS, PLAIN_MOVE_COUNTS};
use crate::problems::hundred_game::follow::{
    ORDINARY_FACES, OVERSHOOT, Pace, Script, ScriptWriter,
};
use crate::problems::hundred_game::follow::{Visible, landing_square, mixed_games, moves};
use crate::problems::hundred_game::{BOARD, SQUARES};
use crate::verdict::{Comparison, Finding};

static WHOLE_TEXT: Topic = Topic::new(SQUARES, &[]);
/// The suite begins with this many duels over plain squares: a win for each player, and a draw.
pub const PLAIN_DUEL_COUNT: usize = 3;
/// A wrong game may need more rolls than a right one, and prints nothing if they run out.
const MOST_SPARE_ROLLS: usize = 800;
const SEED_OF_SPARE_ROLLS: u64 = 100;

#[derive(Clone, PartialEq)]
pub struct Duel {
    /// The rolls of player 1 and of player 2.
    pub scripts: [Script; 2],
    /// How many random rolls follow them in the input. A right program never uses those.
    spare_roll_count: usize,
}

impl Duel {
    fn new(script_of_one: &[u8], script_of_two: &[u8]) -> Self {
        let scripts = [script_of_one.to_vec(), script_of_two.to_vec()];
        Self { scripts, spare_roll_count: MOST_SPARE_ROLLS }
    }

    /// A duel for each special square, and for each plain one that those do not land on. Each has
    /// at most one special square, so a wrong one spoils only its own duel.
    pub fn one_for_each_square() -> Vec<Self> {
        let mut writer = ScriptWriter::new(ORDINARY_FACES.collect());
        // `OVERSHOOT` is one more square, which stands for any roll past the finish.
        let mut squares = (START + 1..=OVERSHOOT).collect_vec();
        // A new writer trusts all plain squares, so this puts them last. The games for the other
        // squares land on most of them along the way, so few need a duel of their own.
        squares.sort_by_key(|square| writer.trusted_plain.contains(square));

        let mut duels: Vec<Self> = Vec::new();
        for square in squares {
            if duels.iter().any(|duel| duel.landing_squares().contains(&square)) {
                continue;
            }
            // Routes are random, so several are tried. A square that none reaches is left out.
            if let Some(script) = writer.retry(|writer| writer.game_through(&[square])) {
                duels.push(Self::new(&script, &script));
            }
        }
        duels
    }

    pub fn with_spare_rolls(&self, spare_roll_count: usize) -> Self {
        Self { scripts: self.scripts.clone(), spare_roll_count }
    }

    /// The squares that player 1's rolls land on.
    pub fn landing_squares(&self) -> Vec<usize> {
        moves(&self.scripts[0]).iter().map(landing_square).collect()
    }

    /// A finding that compares some lines of this duel's text. Its input has no spare rolls, since
    /// games whose moves are right do not need them.
    pub fn finding(&self, headline: &str, expected: &[&str], actual: &[&str]) -> Finding {
        let comparison = Comparison {
            expected: join_lines(expected),
            actual: join_lines(actual),
            is_literal: true,
            remark: None,
        };
        let input = self.with_spare_rolls(0).input();
        Finding { input: Some(input), comparison: Some(comparison), ..Finding::new(headline) }
    }
}

fn join_lines(lines: &[&str]) -> String {
    lines.iter().map(|line| format!("{line}\n")).join("")
}

impl Case for Duel {
    /// Three duels over plain squares, then those whose result is easy to get wrong, and then duels
    /// of mixed games, in which squares of every kind follow each other.
    fn suite() -> Vec<Self> {
        let mut writer = ScriptWriter::new(ORDINARY_FACES.collect());
        // On the handout's board a plain game is always found, so the empty default is not used.
        let short = writer.plain_game(Pace::FAST).unwrap_or_default();
        let long = writer.plain_game(Pace::ORDINARY).unwrap_or_default();
        let mut suite =
            vec![Self::new(&short, &long), Self::new(&long, &short), Self::new(&short, &short)];

        // From here on, let the writer use every square. Each printed move is checked, so a wrong
        // square cannot be taken for a wrong result.
        writer.trusted_special.extend(START..FINISH);
        for move_counts in PLAIN_MOVE_COUNTS.into_iter().chain(EXTREME_MOVE_COUNTS) {
            let scripts = move_counts.map(|move_count| writer.game_of_length(move_count));
            if let [Some(script_of_one), Some(script_of_two)] = scripts {
                suite.push(Self::new(&script_of_one, &script_of_two));
            }
        }

        let scripts = mixed_games(&ORDINARY_FACES.collect_vec(), Visible::EveryMove);
        // Each game meets the next, and the last meets the first, so both players play them all.
        for (script_of_one, script_of_two) in scripts.iter().circular_tuple_windows() {
            suite.push(Self::new(script_of_one, script_of_two));
        }
        suite
    }

    /// Splits a list of rolls into player 1's game, player 2's game, and those that are left over.
    fn parse(input: &[u8]) -> Result<Vec<Self>> {
        // This fails, with the Rust program's own message, unless the rolls finish two games.
        play_duel(&BOARD, &mut dice::listed(Reader::new(input)), &mut sink())?;

        let rolls = dice::listed(Reader::new(input)).map_while(Result::ok).collect_vec();
        let (script_of_one, rest) = rolls.split_at(moves(&rolls).len());
        let (script_of_two, left_over) = rest.split_at(moves(rest).len());

        let duel = Self::new(script_of_one, script_of_two);
        Ok(vec![duel.with_spare_rolls(left_over.len().min(MOST_SPARE_ROLLS))])
    }

    fn topic(&self) -> &'static Topic {
        &WHOLE_TEXT
    }

    /// A line for each player's rolls, and one for the spare rolls if there are any.
    fn input(&self) -> String {
        let mut rng = Rng::with_seed(SEED_OF_SPARE_ROLLS);
        let spare_rolls = repeat_with(|| rng.u8(ORDINARY_FACES)).take(self.spare_roll_count);

        let [script_of_one, script_of_two] = &self.scripts;
        let mut input = String::new();
        for rolls in [script_of_one, script_of_two, &spare_rolls.collect_vec()] {
            if !rolls.is_empty() {
                input += &rolls.iter().join(" ");
                input += "\n";
            }
        }
        input
    }

    fn expected(&self) -> String {
        // Nothing here can fail: the text goes into memory, and the scripts are whole games.
        let mut text = Vec::new();
        let _ = print_board(&BOARD, &mut text);
        text.push(b'\n');
        let _ = play_duel(&BOARD, &mut self.scripts.concat().into_iter().map(Ok), &mut text);
        String::from_utf8_lossy(&text).into()
    }

    /// An output that differs from the expected one only in its spacing counts as that one.
    fn values(&self, output: &str) -> String {
        let expected = self.expected();
        if tidy_lines(output).eq(tidy_lines(&expected)) { expected } else { output.to_owned() }
    }
}

/// What a program printed for a duel, and what it should have printed.
pub struct Transcripts {
    pub actual: Transcript,
    pub expected: Transcript,
}

impl Transcripts {
    pub fn of(trial: &Trial<Duel>) -> Self {
        Self {
            actual: Transcript::read(&without_colour(&trial.run.output)),
            expected: Transcript::read(&trial.case.expected()),
        }
    }
}
