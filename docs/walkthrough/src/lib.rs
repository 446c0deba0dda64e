//! Makes one HTML file that steps through a run. `docs/walkthrough/README.md` is the manual.
//!
//! Each problem turns a run into frames with its crate's own step function. This library does that
//! for the command and, built as WebAssembly, inside the page. The scripts in `page/` only draw.

#![doc(hidden)] // It is public only for its own command and tests.

mod code;
mod dice_map;
mod die_tipping;
mod exports;
mod film;
mod find_operations;
mod hundred_game;
pub mod page;
pub mod problem;
mod task;

use ::hundred_game::{build_board, dice, play_duel};
use anyhow::{Result, bail};
use common::Reader;
use itertools::Itertools;
use serde_json::{Value, json};

use crate::problem::Problem;

pub const PROBLEMS: [&Problem; 4] =
    [&dice_map::PROBLEM, &die_tipping::PROBLEM, &find_operations::PROBLEM, &hundred_game::PROBLEM];

/// The frames of one run.
pub fn run(problem: &str, input: Reader) -> Result<Value> {
    let film = match problem {
        "dice_map" => dice_map::film(input),
        "die_tipping" => die_tipping::film(input),
        "find_operations" => find_operations::film(input),
        "hundred_game" => hundred_game::film(input),
        _ => bail!("there is no problem called {problem:?}"),
    };
    Ok(film?.to_json())
}

/// The rolls of the 100 game's duel with this seed.
pub fn rolls(seed: u64) -> Result<String> {
    let mut rolls = Vec::<u8>::new();
    let mut dice = dice::seeded(seed).inspect(|roll| rolls.extend(roll));
    play_duel(&build_board(), &mut dice, &mut std::io::sink())?;
    Ok(rolls.iter().join(" ") + "\n")
}

/// What the page gets for a line with a problem's name and then its input, or `rolls` and a seed.
pub fn answer(question: &str) -> String {
    let answer = match question.split_once('\n').unwrap_or((question, "")) {
        ("rolls", seed) => rolls(seed.parse().unwrap_or(0)).map(|it| json!({"input": it})),
        (problem, input) => run(problem, Reader::new(input.as_bytes())),
    };
    answer.unwrap_or_else(|error| json!({"error": format!("{error:#}")})).to_string()
}
