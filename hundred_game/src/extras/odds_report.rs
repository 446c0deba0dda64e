//! `hundred_game odds`: the odds as figures and a histogram.

use std::io::{self, Write};

use itertools::Itertools;

use super::odds::{length_chances, shortest_way};
use crate::{Board, FINISH, START};

/// Prints the game's exact odds.
pub fn print_odds(board: &Board, out: &mut impl Write) -> io::Result<()> {
    let chances = length_chances(board);
    let lengths = || (0..).map(f64::from).zip(&chances);
    let mean: f64 = lengths().map(|(moves, chance)| moves * chance).sum();
    let variance: f64 = lengths().map(|(moves, chance)| (moves - mean).powi(2) * chance).sum();
    let at_most = |moves: usize| chances[..=moves].iter().sum::<f64>();
    let median = (0..chances.len()).take_while(|&moves| at_most(moves) < 0.5).count();
    let likeliest = chances.iter().position_max_by(|a, b| a.total_cmp(b)).unwrap_or(0);
    let shortest = shortest_way(board, START, FINISH).unwrap_or_default();
    // In a draw, both games have the same length. The players share the rest equally.
    let draw: f64 = chances.iter().map(|chance| chance * chance).sum();

    writeln!(out, "Expected moves:      {mean:.3}")?;
    writeln!(out, "Standard deviation:  {:.3}", variance.sqrt())?;
    writeln!(out, "Median moves:        {median}")?;
    writeln!(out, "Most likely moves:   {likeliest}")?;
    writeln!(out, "Fewest moves:        {}", shortest.len())?;
    writeln!(out, "A shortest game:     {}", shortest.iter().join(","))?;
    writeln!(out, "Each player wins:    {:.3}%", 50.0 * (1.0 - draw))?;
    writeln!(out, "Draw:                {:.3}%", 100.0 * draw)?;
    print_histogram(&chances[1..], out)
}

fn print_histogram(chances: &[f64], out: &mut impl Write) -> io::Result<()> {
    const BAND: usize = 10;
    const LONG: usize = 15 * BAND;
    let (short, long) = chances.split_at(LONG.min(chances.len()));
    let bands = (0..).step_by(BAND).map(|after| format!("{}-{}", after + 1, after + BAND));
    writeln!(out, "\n  Moves   Chance")?;
    for (label, band) in bands.zip(short.chunks(BAND)).chain([(format!("{}+", LONG + 1), long)]) {
        let percent = 100.0 * band.iter().sum::<f64>();
        let bar = "#".repeat((3.0 * percent).ceil() as usize);
        writeln!(out, "{label:>7}  {percent:6.3}%  {bar}")?;
    }
    Ok(())
}
