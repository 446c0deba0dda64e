//! Scripts, and what happens in them on the right board.

use hundred_game::{FINISH, Kind, Move, START, step};

use crate::problems::hundred_game::BOARD;

/// The rolls of one whole game. On the right board, the last one reaches the finish.
pub type Script = Vec<u8>;

/// All rolls past the finish count as landing on this one square.
pub const OVERSHOOT: usize = FINISH + 1;
pub const HIGHEST_ROLL: usize = 6;

/// The moves of one game on the right board. Any rolls after the finish are left unused.
pub fn moves(rolls: &[u8]) -> Vec<Move> {
    let mut moves = Vec::new();
    let mut square = START;
    for &roll in rolls {
        let made = step(&BOARD, square, roll);
        moves.push(made);
        square = made.to;
        if square == FINISH {
            break;
        }
    }
    moves
}

/// Whether the last of `rolls`, and no earlier one, reaches the finish.
pub fn is_whole_game(rolls: &[u8]) -> bool {
    let moves = moves(rolls);
    moves.len() == rolls.len() && moves.last().is_some_and(|made| made.to == FINISH)
}

/// The square that the roll of a move lands on, before that square acts. It may be [`OVERSHOOT`].
pub fn landing_square(made: &Move) -> usize {
    made.landed.min(OVERSHOOT)
}

/// A move that lands on `square`, which shows what that square does.
pub fn move_onto(square: usize) -> Move {
    step(&BOARD, square - 1, 1)
}

/// The kind of a square, or `None` for the overshoot.
pub fn kind_of(square: usize) -> Option<Kind> {
    move_onto(square).kind
}
