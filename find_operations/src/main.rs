//! Read a puzzle, search, print. The search is in `homework.rs`.

mod extras {
    pub mod arguments;
    pub mod progress;
}

use std::io::Write;
use std::process::ExitCode;

use anyhow::Result;
use common::{Console, List, Program};
use find_operations::input::{Puzzle, read_puzzle};
use find_operations::{answer_line, explain, homework::find_operations, solve};

use extras::arguments::{Options, parse};
use extras::progress::solve_fast;

/// Up to this many numbers, the fast search gains next to nothing.
const SHORT: usize = 7;
/// Up to this many, any search is over before someone could press Ctrl-C.
const QUICK: usize = 12;

fn main() -> ExitCode {
    let (version, help) = (env!("CARGO_PKG_VERSION"), include_str!("extras/help.txt"));
    Program { name: "find_operations", version, help }.run(parse, run)
}

fn run(options: Options, console: &Console) -> Result<()> {
    if let Some((Puzzle { numbers, target }, note)) = &options.puzzle {
        note.iter().for_each(|note| console.note(note));
        return answer(numbers, *target, &options, console);
    }
    let mut reader = console.input("type a line of numbers, then the target; Ctrl-D ends");
    loop {
        let Puzzle { numbers, target } = read_puzzle(&mut reader)?;
        answer(&numbers, target, &options, console)?;
        if List::none_left(&mut reader)? {
            return Ok(());
        }
    }
}

fn first_call(arr: &[i32], target: i32) -> String {
    find_operations(arr, target, " ".repeat(arr.len() - 1), arr.len(), 1, arr[0])
}

fn answer(arr: &[i32], target: i32, options: &Options, mut console: &Console) -> Result<()> {
    if arr.len() > QUICK {
        console.flush()?; // this may take a while, and Ctrl-C should not lose earlier answers
    }
    if let Some(style) = options.story {
        let solution = if options.plain { solve(arr, target) } else { solve_fast(arr, target)? };
        return Ok(explain(arr, target, solution.as_deref(), style, &mut console)?);
    }
    let operations = if options.plain || arr.len() <= SHORT {
        first_call(arr, target)
    } else {
        answer_line(arr, solve_fast(arr, target)?.as_deref()) // a long list needs a faster search
    };
    writeln!(console, "{operations}")?;
    if options.on_terminal && operations.trim().is_empty() && arr != [target] {
        console.note("no solution"); // spaces cannot be seen
    }
    Ok(())
}
