//! Plays a duel with the crate's own function, and finds out which moves it made.

use std::iter;

use anyhow::Result;
use hundred_game::{Board, FINISH, Move, START, play_duel, step};

/// A duel that has been played to its end, or as far as the rolls went.
pub struct Duel {
    /// Each player's moves, first to last.
    pub games: [Vec<Move>; 2],
    /// All that `play_duel` has printed.
    pub printed: String,
    /// If the rolls ran out, the program's words for that.
    pub ran_out: Option<String>,
}

impl Duel {
    /// Plays a duel. It takes no more rolls from `dice` than it needs.
    pub fn play(board: &Board, mut dice: impl Iterator<Item = Result<u8>>) -> Result<Self> {
        // `play_duel` does not return its moves, so give it dice that note down each roll.
        let mut rolls = Vec::new();
        let mut are_rolls_used_up = false;
        let mut noting_dice = iter::from_fn(|| {
            let next_roll = dice.next();
            match next_roll {
                Some(Ok(roll)) => rolls.push(roll),
                Some(Err(_)) => {}
                None => are_rolls_used_up = true,
            }
            next_roll
        });
        let mut printed = Vec::new();
        let ran_out = match play_duel(board, &mut noting_dice, &mut printed) {
            Ok(()) => None,
            // For the program this is an error, but the moves so far are worth showing.
            Err(error) if are_rolls_used_up && !rolls.is_empty() => Some(error.to_string()),
            Err(error) => return Err(error),
        };

        let first_game = replay_game(board, &rolls);
        let second_game = replay_game(board, &rolls[first_game.len()..]);
        Ok(Self { games: [first_game, second_game], printed: String::from_utf8(printed)?, ran_out })
    }

    /// The square on which this player stands after the last move, or before the first.
    pub fn last_square(&self, player: usize) -> usize {
        match self.games[player].last() {
            Some(last_move) => last_move.to,
            None => START,
        }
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
