//! Plays a duel with the crate's own function, and finds out which moves it made.

use std::iter;

use anyhow::Result;
use hundred_game::{Board, FINISH, Move, START, play_duel, step};

/// A duel that has been played to its end.
pub struct Duel {
    /// Each player's moves, first to last.
    pub games: [Vec<Move>; 2],
    /// All that `play_duel` has printed.
    pub printed: String,
}

impl Duel {
    /// Plays a duel. It takes no more rolls from `dice` than it needs.
    pub fn play(board: &Board, mut dice: impl Iterator<Item = Result<u8>>) -> Result<Self> {
        // `play_duel` does not return its moves, so give it dice that note down each roll.
        let mut rolls = Vec::new();
        let mut noting_dice = iter::from_fn(|| {
            let next_roll = dice.next();
            if let Some(Ok(roll)) = next_roll {
                rolls.push(roll);
            }
            next_roll
        });
        let mut printed = Vec::new();
        play_duel(board, &mut noting_dice, &mut printed)?;

        let first_game = replay_game(board, &rolls);
        let second_game = replay_game(board, &rolls[first_game.len()..]);
        Ok(Self { games: [first_game, second_game], printed: String::from_utf8(printed)? })
    }
}

/// The moves of one game with these rolls. Any rolls after its finish are ignored.
fn replay_game(board: &Board, rolls: &[u8]) -> Vec<Move> {
    let mut moves = Vec::new();
    let mut square = START;
    for &roll in rolls {
        let this_move = step(board, square, roll);
        moves.push(this_move);
        square = this_move.to;
        if square == FINISH {
            break;
        }
    }
    moves
}
