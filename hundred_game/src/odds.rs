//! The game's exact odds. The homework does not ask for these.
//!
//! Keep the chance of standing on each square. A move splits each square's
//! chance six ways and sends each part where [`step`] says. What arrives at the
//! finish in move n is the chance that a game takes n moves.

use std::collections::VecDeque;
use std::mem;

use crate::{Board, FINISH, START, step};

/// The chance that a game takes 0, 1, 2, … moves, until the rest is lost in rounding.
pub fn length_chances(board: &Board) -> Vec<f64> {
    // Far more than this board needs. One with a dead end would go on for ever.
    const MOST_MOVES: usize = 10_000;
    let mut standing = [0.0; FINISH + 1];
    standing[START] = 1.0;
    let mut chances = vec![0.0];
    while standing.iter().sum::<f64>() > f64::EPSILON && chances.len() < MOST_MOVES {
        let before = mem::replace(&mut standing, [0.0; FINISH + 1]);
        for (square, chance) in before.iter().enumerate().skip(START) {
            for roll in 1..=6 {
                standing[step(board, square, roll).to] += chance / 6.0;
            }
        }
        chances.push(mem::take(&mut standing[FINISH]));
    }
    chances
}

/// The rolls of a shortest game: of several, the one with the lowest rolls first.
pub fn shortest_game(board: &Board) -> Vec<u8> {
    // The queue holds shorter games before longer ones, and lower rolls before higher.
    let mut queue = VecDeque::from([(START, Vec::new())]);
    let mut seen = [false; FINISH + 1];
    while let Some((square, rolls)) = queue.pop_front() {
        if square == FINISH {
            return rolls;
        }
        if !mem::replace(&mut seen[square], true) {
            for roll in 1..=6 {
                queue.push_back((step(board, square, roll).to, [&rolls[..], &[roll]].concat()));
            }
        }
    }
    Vec::new()
}
