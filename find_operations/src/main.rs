//! Read a puzzle, search, print. The search is in `homework.rs`.

mod cli;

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
            let operations = first_call(&puzzle.numbers, puzzle.target);
            cli.print_answer(&puzzle, &operations)?;
        }
    }
    Ok(())
}

/// Calls the handout's function, with the first number as the value so far.
fn first_call(arr: &[i32], target: i32) -> String {
    let spaces = " ".repeat(arr.len() - 1);
    find_operations(arr, target, spaces, arr.len(), 1, arr[0])
}
