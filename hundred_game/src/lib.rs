//! The 100 game: snakes and ladders, with the moves printed last to first.
//!
//! The handout asks for a [`Block`] structure and four functions:
//!
//! - (a) [`build_board`] and (b) [`print_board`], in `board.rs`;
//! - (c) [`play_single`], which is recursive, and (d) [`play_duel`], in `game.rs`.

mod board;
pub mod dice;
mod game;
mod extras {
    pub mod explain;
    pub mod input;
    pub mod odds;
    pub mod odds_report;
}

pub use board::{Block, Board, FINISH, Kind, START, build_board, print_board};
pub use extras::{explain, odds::shortest_way, odds_report::print_odds};
pub use game::{Move, play_duel, play_game, play_single, step};
