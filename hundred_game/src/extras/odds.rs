//! The game's exact odds. The homework does not ask for these.
//!
//! Keep the chance of standing on each square. A move splits each chance six ways, by
//! [`step`]. What arrives at the finish in move n is the chance that a game takes n moves.

use std::collections::{HashSet, VecDeque};

use crate::{Board, FINISH, START, step};

/// Far more than this board needs. It stops us on a board that cannot be finished.
const MOST_MOVES: usize = 10_000;

/// By square: the chance that the player stands there.
type Standing = [f64; FINISH + 1];

/// The chance that a game takes 0, 1, 2, … moves, until the chance of a longer game is tiny.
pub fn length_chances(board: &Board) -> Vec<f64> {
    let mut standing: Standing = [0.0; FINISH + 1];
    standing[START] = 1.0;

    let mut chances = vec![0.0]; // no game takes 0 moves
    while chances.len() < MOST_MOVES {
        let still_playing: f64 = standing.iter().sum();
        if still_playing <= f64::EPSILON {
            break;
        }

        standing = after_one_move(board, &standing);
        chances.push(standing[FINISH]);
        standing[FINISH] = 0.0; // those games are over
    }
    chances
}

fn after_one_move(board: &Board, before: &Standing) -> Standing {
    let mut after = [0.0; FINISH + 1];
    for (square, chance) in before.iter().enumerate().skip(START) {
        for roll in 1..=6 {
            let to = step(board, square, roll).to;
            after[to] += chance / 6.0;
        }
    }
    after
}

/// Some rolls, and the square to which they lead.
struct Way {
    rolls: Vec<u8>,
    end: usize,
}

/// The fewest rolls from one square to another. Of equal ways, the one that starts lowest.
pub fn shortest_way(board: &Board, from: usize, to: usize) -> Option<Vec<u8>> {
    // The queue holds shorter ways before longer ones, and lower rolls before higher.
    let mut queue = VecDeque::new();
    queue.push_back(Way { rolls: Vec::new(), end: from });
    let mut visited = HashSet::new();

    while let Some(way) = queue.pop_front() {
        if way.end == to {
            return Some(way.rolls);
        }
        if visited.contains(&way.end) {
            continue; // a better way has been here
        }
        visited.insert(way.end);

        for roll in 1..=6 {
            let mut rolls = way.rolls.clone();
            rolls.push(roll);
            let end = step(board, way.end, roll).to;
            queue.push_back(Way { rolls, end });
        }
    }
    None
}
