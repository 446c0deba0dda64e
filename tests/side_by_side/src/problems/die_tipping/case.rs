//! Tells the engine how to run and explain a case of Die Tipping.
//!
//! A case is a *session*: the 3×3 *centre* of the grid, and then commands. Each command from 1 to
//! 100 makes that many moves and prints a *view*, the 3×3 squares around the die. A session's
//! *focus* says which views are judged, and `values` are those views as the program printed them.
//!
//! The command 0 ends the program. Any command that is not 0 to 100 is a *word*, and is ignored.

use anyhow::Result;
use common::{Reader, Style};
use die_tipping::input::Command::{Moves, Other, Stop};
use die_tipping::input::{read_centre, read_command};
use die_tipping::{Game, explain};
use itertools::Itertools;

use super::session::{Focus, Session, stays_away_from_the_edge, total_moves};
use super::views::{self, VIEW_BYTES};
use super::{AT_THE_EDGE, IGNORING_ODD_WORDS, IGNORING_WORDS, IGNORING_WORDS_LATE, MOVING};
use super::{STOPPING, STOPPING_LATE, models, shrinking, suite};
use crate::engine::case::{Case, Description, Model, Topic};

impl Case for Session {
    fn suite() -> Vec<Self> {
        suite::all()
    }

    /// Reads an input file, all of which is one session.
    fn parse(input: &[u8]) -> Result<Vec<Self>> {
        let mut reader = Reader::new(input);
        let centre = read_centre(&mut reader)?;

        let mut commands = Vec::new();
        while !reader.at_end()? {
            commands.push(read_command(&mut reader)?);
        }
        // `Stop` is the command 0. A session does not store its final 0, because one is always
        // added when the session is given to a program.
        if commands.last() == Some(&Stop) {
            commands.pop();
        }
        Ok(vec![Self { centre, commands, focus: Focus::AllViews }])
    }

    /// Says which rule this case tests: ignoring a word, stopping at 0, or moving the die, either
    /// away from the grid's edge or at it. A session is *short* if it has too few moves to reach
    /// the edge. Longer ones have the `LATE` topics, since a fault at the edge may fail them too.
    fn topic(&self) -> &'static Topic {
        let ignored_words = self.ignored_words();
        // The handout does not say what `1.5` or `2x` is, so one such word makes a case optional.
        if ignored_words.iter().any(|word| is_neither_int_nor_letters(word)) {
            return &IGNORING_ODD_WORDS;
        }
        if !ignored_words.is_empty() {
            return if self.is_short() { &IGNORING_WORDS } else { &IGNORING_WORDS_LATE };
        }

        // A program that does not stop at 0 prints extra views. So a session tests stopping if it
        // looks at the whole output, and not just at the first few views.
        let looks_at_whole_output = matches!(self.focus, Focus::ViewCount | Focus::AllViews);
        if looks_at_whole_output {
            return if self.is_short() { &STOPPING } else { &STOPPING_LATE };
        }

        // With only moves, the die is followed, to see if it really comes near the edge.
        let move_count = total_moves(&self.move_counts());
        if stays_away_from_the_edge(self.centre, move_count) { &MOVING } else { &AT_THE_EDGE }
    }

    /// The three rows of the centre, then a line for each command, and then a 0.
    fn input(&self) -> String {
        let mut lines = Vec::new();
        for row in self.centre {
            lines.push(row.iter().join(" "));
        }
        for command in &self.commands {
            lines.push(match command {
                Moves(count) => count.to_string(),
                Stop => "0".to_owned(),
                Other(word) => word.clone(),
            });
        }
        lines.join("\n") + "\n0\n"
    }

    /// The views that our own solution prints.
    fn expected(&self) -> String {
        let mut game = Game::new(self.centre);
        let mut views = String::new();
        for count in self.move_counts() {
            for _ in 0..count {
                game.step();
            }
            views += &game.view(game.position());
        }
        views
    }

    /// The views in the output, without those that this session does not judge.
    fn values(&self, output: &str) -> String {
        let requested_count = self.move_counts().len();
        let mut views = views::extract(output);
        match self.focus {
            Focus::RequestedViews => views.truncate(VIEW_BYTES * requested_count),
            Focus::OneMoreView => views.truncate(VIEW_BYTES * (requested_count + 1)),
            Focus::ViewCount | Focus::AllViews => {}
        }
        views
    }

    fn all_values(&self, output: &str) -> String {
        views::extract(output)
    }

    fn accepts(&self, values: &str) -> bool {
        let expected = self.expected();
        if self.focus == Focus::ViewCount {
            return values.len() == expected.len();
        }
        values == expected
    }

    fn in_exact_format(&self, output: &str, _values: &str) -> String {
        views::extract(output)
    }

    /// The same session without the commands that should have no effect, if it has any.
    ///
    /// A long session has no twin. A program that is wrong at the edge may read outside its grid
    /// there, and then two runs differ by chance. Its moves are those of a game in the suite, so
    /// they are known to be right unless `moves` or `edges` has failed.
    fn twin(&self) -> Option<Self> {
        if !self.is_short() {
            return None;
        }
        // Any 0 stays, so that a program that does not stop there is not blamed for the words.
        if !self.ignored_words().is_empty() {
            return Some(self.without_ignored_words());
        }
        let only_moves = self.with_only_moves();
        if only_moves == *self { None } else { Some(only_moves) }
    }

    /// The best example to show has few moves. After that it has a view for every move, so that
    /// the first wrong move can be seen, and then low numbers in its centre.
    fn size(&self) -> [usize; 3] {
        let move_counts = self.move_counts();
        let move_total = total_moves(&move_counts);
        let moves_without_a_view = move_total - move_counts.len();
        let centre_total = self.centre.as_flattened().iter().map(|&value| usize::from(value)).sum();
        [move_total, moves_without_a_view + self.ignored_words().len(), centre_total]
    }

    fn simpler(&self, values: &str) -> Vec<Self> {
        shrinking::simpler_sessions(self, count_right_views(self, values))
    }

    /// Says what the program did wrong in this session, and what it should have done. The session
    /// is one of the checker's own, since an input from the user is never described.
    fn describe(&self, values: &str) -> Description {
        // A session with words counts as failed only if the words make the difference, as `twin`
        // explains. So they are to blame.
        let words = self.ignored_words().into_iter().unique().collect_vec();
        if !words.is_empty() {
            return describe_words_not_ignored(&words);
        }
        // The checker's sessions that test stopping at 0 are judged on the number of views alone.
        if self.focus == Focus::ViewCount {
            let headline = "It does not end at the command 0 with nothing more printed.".to_owned();
            let steps = "At the first 0 the program ends: it prints and reads nothing more.";
            return Description { headline, steps: steps.to_owned() };
        }
        describe_first_wrong_view(self, values)
    }

    fn models(_topic: &Topic) -> Vec<Model<Self>> {
        models::all()
    }
}

/// This is true of `1.5` and `2x`, but not of `101` or `abc`.
fn is_neither_int_nor_letters(word: &str) -> bool {
    word.parse::<i32>().is_err() && !word.chars().all(char::is_alphabetic)
}

/// How many of the printed views come before the first wrong one.
fn count_right_views(session: &Session, printed_views: &str) -> usize {
    let expected_views = session.expected();
    let byte_pairs = printed_views.bytes().zip(expected_views.bytes());
    let right_bytes = byte_pairs.take_while(|(printed, expected)| printed == expected).count();
    right_bytes / VIEW_BYTES
}

/// Describes a session that goes wrong through one or more of `words`.
fn describe_words_not_ignored(words: &[&str]) -> Description {
    let headline = match words {
        [word] => format!("It does not ignore {word}."),
        _ => format!("It does not ignore at least one of these: {}.", words.join(", ")),
    };
    let steps = "A command that is not 0 to 100 makes no move, prints nothing and changes nothing. \
                 The game goes on as if it had not been typed.";
    Description { headline, steps: steps.to_owned() }
}

/// Describes the first view that is wrong or missing. It is called only if the view for one of the
/// session's commands is wrong or missing, and never for a mere extra view at the end.
fn describe_first_wrong_view(session: &Session, printed_views: &str) -> Description {
    let move_counts = session.move_counts();
    let right_view_count = count_right_views(session, printed_views);
    // Each command prints one view, so the command after the right views is the one at fault.
    // There always is such a command, and the 0 only avoids a panic.
    let command = move_counts.get(right_view_count).copied().unwrap_or(0);

    let is_view_missing = printed_views.len() <= VIEW_BYTES * right_view_count;
    if is_view_missing {
        let headline =
            format!("The checker could not find a view in its output for the command {command}.");
        let steps = "Each command from 1 to 100 prints a view: three lines of three cells.";
        return Description { headline, steps: steps.to_owned() };
    }

    let last_move = total_moves(&move_counts[..right_view_count]) + usize::from(command);
    // A command of several moves shows only the last, so the fault may lie in an earlier one.
    let headline = if command == 1 {
        format!("Its view is first wrong at move {last_move}.")
    } else {
        format!("Its view is wrong after the command that ends with move {last_move}.")
    };
    Description { headline, steps: explain_move(session, last_move) }
}

/// What our solution's `--explain` says about one move, with a line on how to read its drawing.
/// Moves count from 1. For a move that the session does not make, the text is empty.
fn explain_move(session: &Session, move_number: usize) -> String {
    const KEY: &str = "Rows and columns count from 1. The die is drawn flat, with its top in ( ).";

    let input = session.with_only_moves().input();
    let mut bytes = Vec::new();
    // The input is valid, and writing to a `Vec` cannot fail.
    let _ = explain(&mut Reader::new(input.as_bytes()), Style::Plain, &mut bytes);
    let explanation = String::from_utf8_lossy(&bytes);

    // Each move has a paragraph of its own.
    let opening_words = format!("Move {move_number}:");
    match explanation.split("\n\n").find(|paragraph| paragraph.starts_with(&opening_words)) {
        Some(paragraph) => format!("{paragraph}\n{KEY}"),
        None => String::new(),
    }
}
