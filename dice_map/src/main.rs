//! Read the map and the dice, play, print. The rules are in `lib.rs`.

mod cli;

use std::io::Write;
use std::process::ExitCode;

use anyhow::Result;
use common::Reader;
use dice_map::dice;

use cli::{Output, read_map_and_dice};

fn main() -> ExitCode {
    // `start` looks at the options, such as --explain, and then calls `run`.
    cli::start(run)
}

/// A `?` means: if this fails, return the error. `cli` then prints it.
fn run(input: &mut Reader, out: &mut Output) -> Result<()> {
    let (map, dice_val) = read_map_and_dice(input)?;
    let final_index = dice(&map, dice_val);
    writeln!(out, "{final_index}")?;
    Ok(())
}
