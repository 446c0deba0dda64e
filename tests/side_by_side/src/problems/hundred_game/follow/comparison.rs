//! Shows the move that should have happened in a game, and what the program printed around it.
//!
//! The two stand in columns only if the program prints one line for each move. Other columns would
//! not line up. A script is the rolls of the game, and a trace is the record of the run in which
//! the program played it.

use std::ops::Range;

use hundred_game::Move;
use itertools::Itertools;

use super::printout::Printout;
use super::script::moves;
use super::trace::Trace;
use crate::verdict::{Comparison, Finding};

/// How many moves are shown before the one in question, and how many after it.
const MOVES_BEFORE: usize = 3;
const MOVES_AFTER: usize = 1;
/// Without columns, this many lines are shown after that of the last move that was found.
const LINES_AFTER: usize = 6;
/// The same if too few moves were found. Lines that are no moves may then take up some room.
const LINES_OF_THE_START: usize = 12;
/// A whole game is shown with this many more lines than it has moves, to show if it goes on.
const EXTRA_ROWS: usize = 2;
/// Stands for lines that are left out.
const GAP: &str = "...";

/// One game of a run: its right moves, and what the program printed for it.
pub struct ShownGame<'a> {
    right_moves: Vec<Move>,
    printout: Printout,
    trace: &'a Trace,
    /// The calls of `rand` that the game has made, counted from 0.
    calls: Range<usize>,
}

impl<'a> ShownGame<'a> {
    pub fn new(script: &[u8], trace: &'a Trace, calls: Range<usize>) -> Self {
        let right_moves = moves(script);
        let printout = Printout::read(trace, calls.clone(), &right_moves);
        Self { right_moves, printout, trace, calls }
    }

    /// Adds to `finding` the move at `index` as it should happen, the output around it, and a
    /// remark on the rolls.
    pub fn show_move(&self, index: usize, finding: Finding) -> Finding {
        let mut right_move = self.named_move(index);
        // If its own line looks right, as when a square wastes a roll, the fault shows in the next.
        let found_count = self.printout.line_of_move.len();
        if found_count == index + 1 && found_count < self.right_moves.len() {
            right_move += &format!("\n{}", self.named_move(found_count));
        }
        let finding = Finding { right_move, remark: self.describe_rolls(), ..finding };

        // Columns line up only if every move before this one was found, each with just one line.
        if self.printout.has_a_line_per_move() && index <= found_count {
            let end = self.right_moves.len().min(index + 1 + MOVES_AFTER);
            let indexes = index.saturating_sub(MOVES_BEFORE)..end;
            let extra_row_count = 0;
            let comparison = self.in_columns(indexes, extra_row_count);
            return Finding { comparison: Some(comparison), ..finding };
        }
        Finding { printed: self.lines_around(index), ..finding }
    }

    /// Like [`Self::show_move`], where it is not known which move is wrong. It shows the first one
    /// that is not found in the output, or the last move if all are found.
    pub fn show_likeliest_move(&self, finding: Finding) -> Finding {
        // If hardly any moves are found, the game may be wrong from its start, or the program may
        // not print its squares. So the first few moves are shown.
        if !self.printout.are_moves_found() {
            let indexes = 0..self.right_moves.len().min(MOVES_BEFORE + 1);
            let right_move = indexes.map(|index| self.named_move(index)).join("\n");
            return Finding { right_move, ..self.show_move(0, finding) };
        }

        // The search ends at the first move that it cannot find, so this is also that move's index.
        let found_count = self.printout.line_of_move.len();
        if found_count == self.right_moves.len() {
            let mut finding = self.show_move(found_count - 1, finding);
            finding.right_move += "\nThe game ends there, with no further roll.";
            return finding;
        }
        let mut finding = self.show_move(found_count, finding);
        finding.right_move +=
            "\nThis is the first move that the checker could not find in the output.";
        finding
    }

    /// All the right moves, for a report that also shows all that the program printed.
    pub fn whole_game(&self) -> Comparison {
        let indexes = 0..self.right_moves.len();
        let remark = Some(self.describe_rolls());
        if self.printout.has_a_line_per_move() {
            return Comparison { remark, ..self.in_columns(indexes, EXTRA_ROWS) };
        }

        let expected = indexes.map(|index| self.numbered_move(index)).join("\n");
        Comparison { expected, actual: String::new(), is_literal: false, remark }
    }

    fn named_move(&self, index: usize) -> String {
        format!("Move {}", self.numbered_move(index))
    }

    /// Gives `13: rolled 5, 61 -> 66 -> 71 (boost)`.
    fn numbered_move(&self, index: usize) -> String {
        format!("{}: {}", index + 1, self.right_moves[index])
    }

    /// Puts the right moves at `indexes` beside the lines that the program printed for them, and
    /// adds up to `extra_row_count` more of its lines. It must print just one line for each move.
    fn in_columns(&self, indexes: Range<usize>, extra_row_count: usize) -> Comparison {
        let first_line = self.printout.line_of_move[0] + indexes.start;
        let lines = self.printout.lines.iter().skip(first_line);
        let mut printed = lines.take(indexes.len() + extra_row_count).cloned().collect_vec();
        let mut right = indexes.map(|index| self.numbered_move(index)).collect_vec();

        let height = right.len().max(printed.len());
        right.resize(height, String::new());
        printed.resize(height, String::new());
        Comparison {
            expected: self.printout.in_printed_order(right),
            actual: self.printout.in_printed_order(printed),
            is_literal: false,
            remark: None,
        }
    }

    /// The printed lines around the move at `index`, with [`GAP`] where others are left out. There
    /// are none if its place cannot be told.
    fn lines_around(&self, index: usize) -> String {
        let Printout { lines, line_of_move, .. } = &self.printout;
        let wanted = if index < MOVES_BEFORE {
            // An early move is shown from the start of the game, whether it was found or not.
            let end_if_found = line_of_move.get(index).map_or(0, |line| line + LINES_AFTER);
            0..LINES_OF_THE_START.max(end_if_found)
        } else if index <= line_of_move.len() {
            // The move itself may not have been found, but all those before it were.
            let start = line_of_move[index - MOVES_BEFORE] + 1;
            let after_previous_move = line_of_move[index - 1] + 1;
            start..after_previous_move + LINES_AFTER
        } else {
            return String::new();
        };

        let mut shown = lines[wanted.start..wanted.end.min(lines.len())].to_vec();
        if wanted.start > 0 {
            shown.insert(0, GAP.to_owned());
        }
        if wanted.end < lines.len() {
            shown.push(GAP.to_owned());
        }
        self.printout.in_printed_order(shown)
    }

    /// Says how many rolls a right game needs, how often the whole run called `rand`, and which of
    /// those calls belong to this game.
    fn describe_rolls(&self) -> String {
        let needed_count = self.right_moves.len();
        let call_count = self.trace.roll_count();
        let stopped =
            if self.trace.is_endless() { ", and then the program was stopped" } else { "" };
        let first_call = self.calls.start + 1;
        let last_call = self.calls.end;
        let without_board =
            if self.printout.had_board_rows { ", without the rows of its board" } else { "" };
        format!(
            "A right game takes these {needed_count} rolls. The checker made rand() give them over \
             and over. It was called {call_count} times in all{stopped}. Any output shown is from \
             calls {first_call} to {last_call}{without_board}."
        )
    }
}
