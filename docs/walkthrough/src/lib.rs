//! Makes one HTML file that steps through a run. `docs/walkthrough/README.md` is the manual.
//!
//! A *run* is what one program does with one input. It is shown as a row of *frames*, one for each
//! step, and all the frames of a run are its *film*. A frame has a sentence, the data for a
//! picture, and the lines of code to mark.
//!
//! Each problem makes its frames with its crate's own step function. This library does that for
//! the command and, built as WebAssembly, inside the page. The scripts in `page/` only draw.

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
mod recorder;
mod task;

use anyhow::{Result, bail};
use common::Reader;
use serde_json::{Value, json};

pub use crate::hundred_game::rolls;
use crate::problem::Problem;

/// Every problem that the page has, in the order of its tabs.
pub const PROBLEMS: [&Problem; 4] =
    [&dice_map::PROBLEM, &die_tipping::PROBLEM, &find_operations::PROBLEM, &hundred_game::PROBLEM];

/// Runs the named problem on an input, and returns the frames as JSON.
pub fn run(problem_name: &str, input: Reader) -> Result<Value> {
    // Going through `PROBLEMS` would put the text of the solutions into the WebAssembly module.
    let film = match problem_name {
        "dice_map" => dice_map::film(input)?,
        "die_tipping" => die_tipping::film(input)?,
        "find_operations" => find_operations::film(input)?,
        "hundred_game" => hundred_game::film(input)?,
        _ => bail!("there is no problem called {problem_name:?}"),
    };
    Ok(film.to_json())
}

/// Answers a question from the page's script, with JSON.
///
/// | First line of the question | The rest | Answer |
/// | --- | --- | --- |
/// | A problem's name | Its input | The frames of that run |
/// | `rolls` | A seed | `{"input": …}`, with the rolls of a duel in the 100 game |
///
/// If that fails, the answer is `{"error": …}`.
pub fn answer(question: &str) -> String {
    let answer = match try_to_answer(question) {
        Ok(answer) => answer,
        Err(error) => json!({"error": format!("{error:#}")}),
    };
    answer.to_string()
}

fn try_to_answer(question: &str) -> Result<Value> {
    let (first_line, rest) = question.split_once('\n').unwrap_or((question, ""));
    if first_line == "rolls" {
        let seed = rest.parse().unwrap_or(0);
        return Ok(json!({"input": rolls(seed)?}));
    }
    run(first_line, Reader::new(rest.as_bytes()))
}
