//! The board: parts (a) and (b) of the handout.
//!
//! The squares go up in a zigzag, from 1 at the bottom right to 100 at the top right.

use std::io::{self, Write};

/// The square on which a game begins.
pub const START: usize = 1;
/// The square on which a game ends.
pub const FINISH: usize = 100;

/// What a block does to a player who lands on it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Kind {
    /// Nothing.
    #[default]
    Plain,
    /// `S {n}`: down to square n.
    Snake,
    /// `M {n}`: up to square n.
    Stairs,
    /// `B`: five forward.
    Boost,
    /// `T`: five back.
    Trap,
    /// `P`: back to where the move began.
    Penalty,
}

/// One square. x is the row from the top and y the column from the left, from 0.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Block {
    /// What the printed board shows.
    pub text: String,
    /// The square's number.
    pub data: usize,
    /// The handout calls this `type`, which is a keyword in Rust.
    pub kind: Kind,
    /// The block's row.
    pub pos_x: usize,
    /// The block's column.
    pub pos_y: usize,
    /// The row it sends a player to; its own, if it has no jump.
    pub jump_x: usize,
    /// The column it sends a player to; its own, if it has no jump.
    pub jump_y: usize,
}

/// The blocks, as `board[x][y]`.
pub type Board = [[Block; 10]; 10];

/// The kind of a square, and the square that it jumps to.
fn rule(square: usize) -> (Kind, usize) {
    match square {
        6 => (Kind::Snake, 1),
        25 => (Kind::Snake, 12),
        45 => (Kind::Snake, 22),
        60 => (Kind::Snake, 44),
        63 => (Kind::Snake, 52),
        73 => (Kind::Snake, 68),
        98 => (Kind::Snake, 72),
        99 => (Kind::Snake, 56),
        7 => (Kind::Stairs, 11),
        17 => (Kind::Stairs, 28),
        32 => (Kind::Stairs, 52),
        57 | 69 => (Kind::Stairs, 77),
        76 => (Kind::Stairs, 83),
        89 => (Kind::Stairs, 94),
        29 | 36 | 50 | 66 | 82 => (Kind::Boost, square + 5),
        40 | 54 | 79 | 93 => (Kind::Trap, square - 5),
        13 | 48 | 85 => (Kind::Penalty, square),
        _ => (Kind::Plain, square),
    }
}

/// The row and column of a square. Every second row runs from right to left.
pub(crate) fn position(square: usize) -> (usize, usize) {
    let along = (square - 1) % 10;
    let x = 9 - (square - 1) / 10;
    let y = if x % 2 == 0 { along } else { 9 - along };
    (x, y)
}

fn make_block(data: usize) -> Block {
    let (kind, jump) = rule(data);
    let text = match kind {
        Kind::Plain if data == START => format!("{data} (Start)"),
        Kind::Plain if data == FINISH => format!("{data} (Finish)"),
        Kind::Plain => data.to_string(),
        Kind::Snake => format!("S {{{jump}}}"),
        Kind::Stairs => format!("M {{{jump}}}"),
        Kind::Boost => "B".to_string(),
        Kind::Trap => "T".to_string(),
        Kind::Penalty => "P".to_string(),
    };
    let (pos_x, pos_y) = position(data);
    let (jump_x, jump_y) = position(jump);
    Block { text, data, kind, pos_x, pos_y, jump_x, jump_y }
}

/// Part (a): builds the board.
pub fn build_board() -> Board {
    let mut board = Board::default();
    for square in START..=FINISH {
        let (x, y) = position(square);
        board[x][y] = make_block(square);
    }
    board
}

/// Part (b): prints the board, without lines between the blocks.
pub fn print_board(board: &Board, out: &mut impl Write) -> io::Result<()> {
    for row in board {
        for block in &row[..9] {
            write!(out, "{:<7}", block.text)?;
        }
        writeln!(out, "{}", row[9].text)?;
    }
    Ok(())
}
