//! Finds routes of a wanted length over the board, and uses them to shorten a game that went wrong.
//!
//! A route is the rolls that lead from one square to another. A script is a route from the start
//! to the finish.

use anyhow::Result;
use hundred_game::{FINISH, Move, START, step};
use itertools::iproduct;

use super::script::{Script, moves};
use crate::problems::hundred_game::BOARD;

/// A game is shortened by stretches of this many moves, from the longest to the shortest.
const STRETCH_LENGTHS: [usize; 6] = [64, 32, 16, 8, 4, 2];

/// All moves with these faces that take the player somewhere.
pub fn useful_moves(faces: &[u8]) -> Vec<Move> {
    let all_moves = iproduct!(START..FINISH, faces).map(|(from, &roll)| step(&BOARD, from, roll));
    all_moves.filter(|made| made.from != made.to).collect()
}

/// A route of just `move_count` moves between two squares, if there is one. Where there are several,
/// the order of `allowed_moves` decides.
pub fn route_of_length(
    from: usize,
    to: usize,
    move_count: usize,
    allowed_moves: &[Move],
) -> Option<Vec<u8>> {
    // Work back from `to`: `leads_there[n][square]` says if `n` moves can lead there from `square`.
    let mut leads_there = vec![[false; FINISH + 1]; move_count + 1];
    leads_there[0][to] = true;
    for moves_left in 1..=move_count {
        for made in allowed_moves {
            if leads_there[moves_left - 1][made.to] {
                leads_there[moves_left][made.from] = true;
            }
        }
    }

    // Then go forward, by moves after which `to` can still be reached with the moves that are left.
    let mut rolls = Vec::new();
    let mut square = from;
    for moves_left in (0..move_count).rev() {
        let stays_on_course =
            |made: &&Move| made.from == square && leads_there[moves_left][made.to];
        let made = allowed_moves.iter().find(stays_on_course)?;
        rolls.push(made.roll);
        square = made.to;
    }
    if square == to { Some(rolls) } else { None }
}

/// Looks for a short game that goes wrong as `script` does. It puts a shortcut in place of one
/// stretch of moves after another, and keeps each one with which the game `still_goes_wrong`.
///
/// No game is returned. The caller keeps the last one for which `still_goes_wrong` gave `true`,
/// which is the shortest.
pub fn shrink(
    script: &[u8],
    faces: &[u8],
    mut still_goes_wrong: impl FnMut(&[u8]) -> Result<bool>,
) -> Result<()> {
    let allowed_moves = useful_moves(faces);
    let mut shortest = script.to_vec();

    for stretch_length in STRETCH_LENGTHS {
        let mut first_index = 0;
        while first_index < shortest.len() {
            match with_shortcut(&shortest, first_index, stretch_length, &allowed_moves) {
                Some(shorter) if still_goes_wrong(&shorter)? => shortest = shorter,
                // The stretches overlap, so that a detour is not always cut in two.
                _ => first_index += stretch_length / 2,
            }
        }
    }
    Ok(())
}

/// A copy of `script` with fewer moves in place of the `stretch_length` that begin at
/// `first_index`, or `None` if there is no shorter way.
fn with_shortcut(
    script: &[u8],
    first_index: usize,
    stretch_length: usize,
    allowed_moves: &[Move],
) -> Option<Script> {
    let end_index = script.len().min(first_index + stretch_length);
    let stretch = &moves(script)[first_index..end_index];
    let from = stretch.first()?.from;
    let to = stretch.last()?.to;

    let mut shorter_lengths = 0..stretch.len();
    let shortcut =
        shorter_lengths.find_map(|length| route_of_length(from, to, length, allowed_moves))?;
    Some([&script[..first_index], &shortcut, &script[end_index..]].concat())
}
