//! Read a puzzle, search, print. The search is in `homework.rs`.

mod cli;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use find_operations::homework::find_operations;

use cli::Cli;

fn main() -> ExitCode {
    // `start` looks at the options, such as --explain, and then calls `run`.
    cli::start(run)
}

/// A `?` means: if this fails, return the error. `cli` then prints it.
fn run(cli: &mut Cli) -> Result<()> {
    while let Some(puzzle) = cli.read_puzzle()? {
        if cli.needs_extras(&puzzle) {
            // This is for --explain, and for a list so long that it needs a faster search.
            cli.answer_with_extras(&puzzle)?;
        } else {
            let operations = answer(&puzzle.numbers, puzzle.target, &mut cli.console)?;
            cli.note_if_unsolved(&puzzle, &operations);
        }
    }
    Ok(())
}

/// Calls the handout's function, with the first number as the value so far, and prints the result.
fn answer(arr: &[i32], target: i32, out: &mut impl Write) -> io::Result<String> {
    let spaces = " ".repeat(arr.len() - 1);
    let operations = find_operations(arr, target, spaces, arr.len(), 1, arr[0]);
    writeln!(out, "{operations}")?;
    Ok(operations)
}
