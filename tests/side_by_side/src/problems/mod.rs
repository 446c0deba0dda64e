//! The problems that the checker knows: a folder each, and a line in [`ALL`].

/// The code in a problem's `starter/`, built in so that the checker needs no checkout.
macro_rules! starters {
    ($problem:literal, $c:literal, $rust:literal) => {
        starters!($problem: $c $rust "test.c" "test.rs" "testing.h" "testing.rs")
    };
    ($problem:literal: $($file:literal)*) => {
        &[$($crate::submission::StarterFile {
            name: $file,
            text: include_str!(concat!("../../../../../", $problem, "/starter/", $file)),
        }),*]
    };
}

mod dice_map;
mod die_tipping;
mod find_operations;
mod hundred_game;
pub mod hw08;

pub use self::find_operations::FirstCall;
use crate::engine::Problem;

pub static ALL: &[&Problem] =
    &[&dice_map::PROBLEM, &die_tipping::PROBLEM, &find_operations::PROBLEM, &hundred_game::PROBLEM];
