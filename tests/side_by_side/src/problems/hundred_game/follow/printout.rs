//! Finds the moves of a game among the lines that a program printed for it.
//!
//! The lines are not understood. A move is taken to be in the next line that has the number of its
//! square. That only chooses the lines that a report shows, and decides no verdict.

use std::collections::HashSet;
use std::ops::Range;

use hundred_game::{Kind, Move};
use itertools::Itertools;

use super::trace::Trace;
use crate::problems::hundred_game::words::words;

/// The line of a move is looked for in this many lines after that of the move before.
const MOST_LINES_PER_MOVE: usize = 4;
/// Fewer moves than these may be found by chance, as a roll or a count can equal a low square.
const FEWEST_MOVES_TO_TRUST: usize = 3;
/// A program is taken to print where its moves start if it does so for this many.
const FEWEST_MOVES_WITH_BOTH_SQUARES: usize = 5;
/// A row of the board has ten cells, and so at least this many words.
const FEWEST_WORDS_IN_BOARD_ROW: usize = 10;

#[derive(Clone, Copy, PartialEq)]
enum Direction {
    FirstToLast,
    LastToFirst,
}

/// What a program printed during one game, without empty lines and the rows of its board.
pub struct Printout {
    /// These begin with the game's first move, even if the program printed that one last.
    pub lines: Vec<String>,
    /// For each move, the index of its line. This ends before the first move that was not found.
    pub line_of_move: Vec<usize>,
    /// Whether rows of the board were left out.
    pub had_board_rows: bool,
    direction: Direction,
}

impl Printout {
    /// Takes what was printed during these `calls` of `rand`, and looks there for `right_moves`.
    /// It also decides whether the program prints them first to last, or last to first.
    pub fn read(trace: &Trace, calls: Range<usize>, right_moves: &[Move]) -> Self {
        // Some programs print the whole board again with every move.
        let board_rows = board_rows(trace);
        let text_per_roll = trace.text_per_roll(calls.start).take(calls.len()).collect_vec();
        let text = text_per_roll.concat();
        let had_board_rows = text.lines().any(|line| board_rows.contains(line));
        let mut lines = without_rows(&text, &board_rows);

        let found_forwards = find_moves(right_moves, &lines);
        let found_backwards = find_moves(right_moves, &lines.iter().rev().cloned().collect_vec());
        let is_last_to_first =
            if found_forwards.len().max(found_backwards.len()) >= FEWEST_MOVES_TO_TRUST {
                found_backwards.len() > found_forwards.len()
            } else {
                // Too few moves are found to tell by them. But a game can be printed last to first
                // only after its last roll, so see if most of the lines come there.
                let text_after_last_roll = text_per_roll.last().map_or("", String::as_str);
                let late_line_count = without_rows(text_after_last_roll, &board_rows).len();
                2 * late_line_count > lines.len()
            };

        if is_last_to_first {
            lines.reverse();
            let direction = Direction::LastToFirst;
            return Self { lines, line_of_move: found_backwards, had_board_rows, direction };
        }
        let direction = Direction::FirstToLast;
        Self { lines, line_of_move: found_forwards, had_board_rows, direction }
    }

    /// Whether enough moves were found to be sure that it was not by chance.
    pub fn are_moves_found(&self) -> bool {
        self.line_of_move.len() >= FEWEST_MOVES_TO_TRUST
    }

    /// Whether each move that was found has exactly one line.
    pub fn has_a_line_per_move(&self) -> bool {
        let mut pairs = self.line_of_move.iter().tuple_windows();
        self.are_moves_found() && pairs.all(|(earlier, later)| earlier + 1 == *later)
    }

    /// Joins rows that begin with the earliest move, in the order in which the program prints.
    pub fn in_printed_order(&self, mut rows: Vec<String>) -> String {
        if self.direction == Direction::LastToFirst {
            rows.reverse();
        }
        rows.join("\n")
    }
}

/// The lines before the first roll that are long enough to be rows of the board.
fn board_rows(trace: &Trace) -> HashSet<String> {
    let opening = trace.text_before_first_roll();
    let rows = opening.lines().filter(|line| words(line).len() >= FEWEST_WORDS_IN_BOARD_ROW);
    rows.map(str::to_owned).collect()
}

/// The lines of `text` that are neither empty nor among the `board_rows`.
fn without_rows(text: &str, board_rows: &HashSet<String>) -> Vec<String> {
    let lines = text.lines().filter(|line| !line.trim().is_empty() && !board_rows.contains(*line));
    lines.map(str::to_owned).collect()
}

/// The indexes of the lines of as many moves as can be found, from the first move on.
fn find_moves(moves: &[Move], lines: &[String]) -> Vec<usize> {
    let mut numbers_by_line: Vec<Vec<usize>> = Vec::new();
    for line in lines {
        numbers_by_line.push(words(line).iter().filter_map(|word| word.parse().ok()).collect());
    }

    // A wrong game may reach the right square a move late, and that line would fit by its end
    // square alone. So first look for lines that have both the start and the end of their move.
    let by_both_squares = match_most_moves(moves, &numbers_by_line, has_both_squares);
    if by_both_squares.len() >= FEWEST_MOVES_WITH_BOTH_SQUARES {
        return by_both_squares;
    }

    // A program may print where each move starts. Then its end is in the line of the next move.
    let by_end_square = match_most_moves(moves, &numbers_by_line, has_end_square);
    let lines_before = by_end_square.iter().map_while(|line| line.checked_sub(1)).collect_vec();
    let has_every_roll = |lines: &[usize]| {
        let mut pairs = lines.iter().zip(moves);
        pairs.all(|(&line, made)| numbers_by_line[line].contains(&usize::from(made.roll)))
    };
    let are_rolls_a_line_earlier = lines_before.len() >= FEWEST_MOVES_TO_TRUST
        && has_every_roll(&lines_before)
        && !has_every_roll(&by_end_square);
    if are_rolls_a_line_earlier { lines_before } else { by_end_square }
}

/// Tells whether a line with these numbers fits a move.
type LineTest = fn(&[usize], &Move) -> bool;

fn has_end_square(numbers: &[usize], made: &Move) -> bool {
    numbers.contains(&made.to)
}

fn has_both_squares(numbers: &[usize], made: &Move) -> bool {
    // A jump may be told in a line of its own.
    let is_special = made.kind != Some(Kind::Plain);
    has_end_square(numbers, made) && (is_special || numbers.contains(&made.from))
}

/// Gives each move in turn a line that `fits` it, soon after that of the move before, until a move
/// has none. Returns the indexes of those lines.
///
/// Other text may come before the first move, so each line is tried as that move's, and the try
/// that matches most moves is kept.
fn match_most_moves(moves: &[Move], numbers_by_line: &[Vec<usize>], fits: LineTest) -> Vec<usize> {
    let mut best = Vec::new();
    for start in 0..numbers_by_line.len() {
        let mut found = Vec::new();
        let mut candidates = start..start + 1;
        for made in moves {
            let line = candidates.find(|&index| fits(&numbers_by_line[index], made));
            let Some(index) = line else { break };
            found.push(index);
            candidates = index + 1..numbers_by_line.len().min(index + 1 + MOST_LINES_PER_MOVE);
        }

        // Of two tries that differ only in their first line, take the later. The earlier line, such
        // as the count of moves, may have the first move's square by chance.
        let is_closer_start = found.len() > 1 && found.get(1..) == best.get(1..);
        if found.len() > best.len() || is_closer_start {
            best = found;
        }
    }
    best
}
