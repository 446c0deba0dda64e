//! Lays out the right moves of a game beside the lines that a program printed for it.
//!
//! The program's lines are not understood. The two columns are only put in the same direction,
//! and in step at the first move. A script is the rolls of the game, and a trace is the record of
//! the run in which the program played it.

use std::ops::Range;

use itertools::Itertools;

use super::script::moves;
use super::trace::Trace;
use crate::problems::hundred_game::words::words;
use crate::verdict::Comparison;

/// More rows than these would push the right moves out of sight.
const MOST_ROWS: usize = 40;
/// The output is shown for this many rolls more than a right game takes, to show that it goes on.
const EXTRA_ROLLS_SHOWN: usize = 2;
/// Room for lines that are no moves, such as a heading and the count.
const EXTRA_ROWS: usize = 3;
/// A row of the board has ten cells, and so at least this many words.
const FEWEST_WORDS_IN_BOARD_ROW: usize = 10;

/// How many games the shown rolls belong to.
#[derive(Clone, Copy, PartialEq)]
pub enum GamesShown {
    One,
    MaybeSeveral,
}

#[derive(Clone, Copy, PartialEq)]
enum Direction {
    FirstToLast,
    LastToFirst,
}

/// The right moves of `script`, beside what the program printed in `trace` during `shown_rolls`.
///
/// If the program seems to print its moves last to first, the right moves are listed that way too.
/// The sign of that is that most of its text comes after the game's last roll. If the rolls may
/// belong to several games, we do not know where a game ends, and assume first to last.
pub fn compare(
    script: &[u8],
    trace: &Trace,
    shown_rolls: Range<usize>,
    games_shown: GamesShown,
) -> Comparison {
    let text_per_roll =
        trace.text_per_roll(shown_rolls.start).take(shown_rolls.len()).collect_vec();
    let direction = guess_direction(&text_per_roll, games_shown);
    let text = text_per_roll.concat();

    // Some programs print the whole board again with every move.
    let board_rows = board_rows(trace);
    let has_board_rows = text.lines().any(|line| board_rows.iter().any(|row| row == line));
    let mut printed_lines = text.lines().map(str::to_owned).collect_vec();
    printed_lines.retain(|line| !line.trim().is_empty() && !board_rows.contains(line));

    // `column` takes its lines first to last, and turns them back after it has cut them.
    if direction == Direction::LastToFirst {
        printed_lines.reverse();
    }

    let height = column_height(script.len(), printed_lines.len(), shown_rolls.len());
    let mut remark = describe_rolls(script, trace, shown_rolls);
    remark += if has_board_rows { ", without the rows of its board." } else { "." };
    Comparison {
        expected: column(numbered_moves(script), height, direction),
        actual: column(printed_lines, height, direction),
        is_literal: false,
        remark: Some(remark),
    }
}

/// A game that is printed last to first can print its moves only after its last roll. So it is
/// taken to be one if more than half of its text comes then.
fn guess_direction(text_per_roll: &[String], games_shown: GamesShown) -> Direction {
    let total_length: usize = text_per_roll.iter().map(String::len).sum();
    let length_after_last_roll = text_per_roll.last().map_or(0, String::len);
    if games_shown == GamesShown::One && 2 * length_after_last_roll > total_length {
        Direction::LastToFirst
    } else {
        Direction::FirstToLast
    }
}

/// The lines before the first roll that are long enough to be rows of the board.
fn board_rows(trace: &Trace) -> Vec<String> {
    let opening = trace.text_before_first_roll();
    let rows = opening.lines().filter(|line| words(line).len() >= FEWEST_WORDS_IN_BOARD_ROW);
    rows.map(str::to_owned).collect()
}

fn numbered_moves(script: &[u8]) -> Vec<String> {
    (1..).zip(moves(script)).map(|(number, made)| format!("{number}: {made}")).collect()
}

/// How many rows both columns get. All the right moves fit. Of a game that went on for much too
/// long, only about as many lines are shown as it printed until it should have ended.
fn column_height(right_move_count: usize, line_count: usize, roll_count: usize) -> usize {
    let rolls_worth_showing = right_move_count + EXTRA_ROLLS_SHOWN;
    let lines_worth_showing = line_count * rolls_worth_showing / roll_count.max(1) + EXTRA_ROWS;
    line_count.min(lines_worth_showing).min(MOST_ROWS).max(right_move_count)
}

/// Makes a column of exactly `height` rows from `lines`, which begin with the game's first move.
///
/// The lines are cut or padded at the game's end, and only then put in `direction`. So two columns
/// have their first moves in the same row. `height` is at least 1, as every game has a move.
fn column(mut lines: Vec<String>, height: usize, direction: Direction) -> String {
    if lines.len() > height {
        lines.truncate(height - 1);
        lines.push("...".to_owned());
    }
    lines.resize(height, String::new());

    if direction == Direction::LastToFirst {
        lines.reverse();
    }
    lines.join("\n")
}

/// Says how many rolls were needed, how many were made, and which are shown, without a full stop.
fn describe_rolls(script: &[u8], trace: &Trace, shown_rolls: Range<usize>) -> String {
    let needed_count = script.len();
    let call_count = trace.roll_count();
    let stopped = if trace.is_endless() { ", and then the program was stopped" } else { "" };
    let first_call = shown_rolls.start + 1;
    let last_call = shown_rolls.end;
    format!(
        "A right game takes these {needed_count} rolls. The checker made rand() give them over \
         and over. It was called {call_count} times in all{stopped}. The output shown is from \
         calls {first_call} to {last_call}"
    )
}
