//! The problems that the checker knows: a folder each, and a line in [`ALL`].

mod dice_map;
mod die_tipping;
pub mod find_operations;
mod hundred_game;

use anyhow::Result;

use crate::engine::{Evidence, Subject};
use crate::toolchain::c::Harness;
use crate::verdict::{Requirement, Verdict};

pub static ALL: &[&Problem] =
    &[&dice_map::PROBLEM, &die_tipping::PROBLEM, &find_operations::PROBLEM, &hundred_game::PROBLEM];

pub struct Problem {
    pub name: &'static str,
    /// What the handout calls the file, without its extension.
    pub handout_name: &'static str,
    /// Our C version, built in so that the checker needs no checkout.
    pub c_source: &'static str,
    /// The checklist between `builds` and `memory`.
    pub requirements: &'static [Requirement],
    /// The requirement without which there is no judgement.
    pub behaviour: Requirement,
    /// The requirement without which the handout gives no marks.
    pub essential: Option<Requirement>,
    pub harness: Harness,
    /// What a whole program is started with.
    pub arguments: &'static [&'static str],
    pub cases: fn() -> usize,
    /// Fills in the checklist.
    pub judge: fn(&Subject, &mut Verdict) -> Result<Evidence>,
}
