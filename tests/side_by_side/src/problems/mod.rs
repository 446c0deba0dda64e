//! The problems that the checker knows: a folder each, and a line in [`ALL`].

// This comes first, so that the problems below can use its macro.
#[macro_use]
mod starters;

mod dice_map;
mod die_tipping;
mod find_operations;
mod hundred_game;
pub mod hw08;

pub use self::find_operations::FirstCall;
use crate::engine::Problem;

pub static ALL: &[&Problem] =
    &[&dice_map::PROBLEM, &die_tipping::PROBLEM, &find_operations::PROBLEM, &hundred_game::PROBLEM];
