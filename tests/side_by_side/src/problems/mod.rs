//! The problems that the checker knows: a folder each, and a line in [`ALL`].

mod dice_map;
mod die_tipping;
pub mod find_operations;
mod hundred_game;

use std::path::Path;

use anyhow::Result;

use crate::engine::Settings;
use crate::engine::cases::Strictness;
use crate::run::Subject;
use crate::toolchain::{Compiler, Harness};
use crate::verdict::Report;

pub const ALL: [&Problem; 4] =
    [&dice_map::PROBLEM, &die_tipping::PROBLEM, &find_operations::PROBLEM, &hundred_game::PROBLEM];

pub struct Problem {
    pub name: &'static str,
    /// Our C version, built in so that the checker needs no checkout.
    pub c_source: &'static str,
    pub harness: Harness,
    /// What a whole program is started with.
    pub arguments: &'static [&'static str],
    /// Judges a whole program.
    pub by_output: fn(&mut Subject, Strictness, &Settings) -> Result<Report>,
    /// Judges a C file in its harness.
    pub homework: fn(&mut Subject, &Path, &Compiler, &Settings) -> Result<Report>,
}
