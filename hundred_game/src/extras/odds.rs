//! The game's exact odds. The homework does not ask for these.
//!
//! Keep the chance of standing on each square. A move splits each chance six ways, by
//! [`step`]. What arrives at the finish in move n is the chance that a game takes n moves.

use std::collections::{HashSet, VecDeque};
use std::mem;

use crate::{Board, FINISH, START, step};

/// The chance that a game takes 0, 1, 2, … moves, until the chance of a longer game is tiny.
pub fn length_chances(board: &Board) -> Vec<f64> {
    // Far more than this board needs. It stops us on a board that cannot be finished.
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

/// The fewest rolls from one square to another. Of equal ways, the one that starts lowest.
pub fn shortest_way(board: &Board, from: usize, to: usize) -> Option<Vec<u8>> {
    // The queue holds shorter ways before longer ones, and lower rolls before higher.
    let mut queue = VecDeque::from([(from, Vec::new())]);
    let mut seen = HashSet::new();
    while let Some((square, rolls)) = queue.pop_front() {
        if square == to {
            return Some(rolls);
        }
        if seen.insert(square) {
            let way = |roll| (step(board, square, roll).to, [&rolls[..], &[roll]].concat());
            queue.extend((1..=6).map(way));
        }
    }
    None
}
