//! `hundred_game odds`: the odds as figures and a histogram.
//!
//! Throughout, `chances[n]` is the chance that a game takes n moves.

use std::io::{self, Write};

use itertools::Itertools;

use super::odds::{length_chances, shortest_way};
use crate::{Board, FINISH, START};

/// Each bar of the histogram stands for this many lengths of game.
const LENGTHS_PER_BAR: usize = 10;
/// Games with more moves than this share the last bar.
const LONG_GAME: usize = 15 * LENGTHS_PER_BAR;
const MARKS_PER_PERCENT: f64 = 3.0;

/// Prints the game's exact odds.
pub fn print_odds(board: &Board, out: &mut impl Write) -> io::Result<()> {
    let chances = length_chances(board);
    let shortest = shortest_way(board, START, FINISH).unwrap_or_default();
    let draw = chance_of_draw(&chances);
    let win = (1.0 - draw) / 2.0; // the players share the rest equally

    writeln!(out, "Expected moves:      {:.3}", mean(&chances))?;
    writeln!(out, "Standard deviation:  {:.3}", standard_deviation(&chances))?;
    writeln!(out, "Median moves:        {}", median(&chances))?;
    writeln!(out, "Most likely moves:   {}", most_likely(&chances))?;
    writeln!(out, "Fewest moves:        {}", shortest.len())?;
    writeln!(out, "A shortest game:     {}", shortest.iter().join(","))?;
    writeln!(out, "Each player wins:    {:.3}%", 100.0 * win)?;
    writeln!(out, "Draw:                {:.3}%", 100.0 * draw)?;
    print_histogram(&chances, out)
}

fn mean(chances: &[f64]) -> f64 {
    let mut mean = 0.0;
    for (moves, chance) in chances.iter().enumerate() {
        mean += moves as f64 * chance;
    }
    mean
}

fn standard_deviation(chances: &[f64]) -> f64 {
    let mean = mean(chances);
    let mut variance = 0.0;
    for (moves, chance) in chances.iter().enumerate() {
        let deviation = moves as f64 - mean;
        variance += deviation * deviation * chance;
    }
    variance.sqrt()
}

/// The number of moves after which half of all games are over.
fn median(chances: &[f64]) -> usize {
    let mut finished = 0.0;
    for (moves, chance) in chances.iter().enumerate() {
        finished += chance;
        if finished >= 0.5 {
            return moves;
        }
    }
    chances.len()
}

fn most_likely(chances: &[f64]) -> usize {
    let mut most_likely = 0;
    for moves in 0..chances.len() {
        if chances[moves] >= chances[most_likely] {
            most_likely = moves;
        }
    }
    most_likely
}

/// In a draw, both games have the same length.
fn chance_of_draw(chances: &[f64]) -> f64 {
    let mut draw = 0.0;
    for chance in chances {
        draw += chance * chance;
    }
    draw
}

fn print_histogram(chances: &[f64], out: &mut impl Write) -> io::Result<()> {
    let first_long = chances.len().min(LONG_GAME + 1);
    let short_games = &chances[1..first_long];
    let long_games = &chances[first_long..];

    writeln!(out, "\n  Moves   Chance")?;
    let mut fewest_moves = 1;
    for bar_chances in short_games.chunks(LENGTHS_PER_BAR) {
        let most_moves = fewest_moves + LENGTHS_PER_BAR - 1;
        print_bar(&format!("{fewest_moves}-{most_moves}"), bar_chances, out)?;
        fewest_moves += LENGTHS_PER_BAR;
    }
    print_bar(&format!("{}+", LONG_GAME + 1), long_games, out)
}

fn print_bar(label: &str, bar_chances: &[f64], out: &mut impl Write) -> io::Result<()> {
    let chance: f64 = bar_chances.iter().sum();
    let percent = 100.0 * chance;
    let mark_count = (MARKS_PER_PERCENT * percent).ceil() as usize;
    writeln!(out, "{label:>7}  {percent:6.3}%  {}", "#".repeat(mark_count))
}
