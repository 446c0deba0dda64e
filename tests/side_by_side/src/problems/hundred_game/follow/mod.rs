//! Makes a student's program play games of the checker's choosing, and sees what it does in them.
//!
//! The folder above tells how that works, and defines the words that are used here.

mod comparison;
mod die;
mod game;
mod layout;
mod menu;
mod mistake;
mod mixed;
mod printout;
mod routes;
mod runner;
mod script;
mod setup;
mod trace;
mod writer;

pub use die::{Die, ORDINARY_FACES};
pub use game::Game;
pub use layout::{Layout, Shape};
pub use menu::MenuSearch;
pub use mistake::{Mistake, simulate_roll_count};
pub use mixed::{Visible, mixed_games};
pub use routes::shrink;
pub use runner::GameRunner;
pub use script::{HIGHEST_ROLL, OVERSHOOT, Script, kind_of, landing_square, moves};
pub use setup::{Setup, find_setup};
pub use trace::{MOST_ROLLS, Trace};
pub use writer::{Pace, ScriptWriter};
