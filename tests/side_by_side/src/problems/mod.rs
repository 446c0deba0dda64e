//! The problems that the checker knows: a folder each, and a line in [`ALL`].

mod dice_map;
mod die_tipping;
mod find_operations;
mod hundred_game;

use crate::engine::Problem;

pub static ALL: &[&Problem] =
    &[&dice_map::PROBLEM, &die_tipping::PROBLEM, &find_operations::PROBLEM, &hundred_game::PROBLEM];
