//! Arguments and wiring. The search is in `lib.rs`.

mod extras {
    pub mod progress;
}

use std::ffi::OsStr;
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use anyhow::{Result, bail};
use common::{Console, Exit, Program, Style};
use find_operations::input::{self, Puzzle};
use find_operations::{answer_line, explain, fast, solve};
use lexopt::Arg::{Long, Value};
use lexopt::{Parser, ValueExt};

use crate::extras::progress::Progress;

#[derive(Default)]
struct Options {
    puzzle: Option<Puzzle>,
    plain: bool,
    story: Option<Style>,
    on_terminal: bool,
}

fn main() -> ExitCode {
    let (version, help) = (env!("CARGO_PKG_VERSION"), include_str!("extras/help.txt"));
    Program { name: "find_operations", version, help }.run(parse, run)
}

fn parse(mut arguments: Parser) -> Result<Options> {
    let mut options = Options { on_terminal: io::stdout().is_terminal(), ..Options::default() };
    let (mut numbers, mut target) = (Vec::new(), None);
    loop {
        // Left to the parser, `-5` would be an option.
        let negative = arguments.try_raw_args().and_then(|mut raw| raw.next_if(is_negative));
        match negative.map_or_else(|| arguments.next(), |number| Ok(Some(Value(number))))? {
            Some(Value(number)) => numbers.push(number.string()?),
            Some(Long("target")) if target.is_some() => bail!("expected one --target, found two"),
            Some(Long("target")) => target = Some(arguments.value()?.string()?),
            Some(Long("plain")) => options.plain = true,
            Some(Long("explain")) => options.story = Some(Style::for_stdout()),
            Some(other) => bail!(other.unexpected()),
            None => break,
        }
    }
    match (target, numbers.first()) {
        (Some(target), _) => {
            options.puzzle = Some(input::from_arguments(&numbers.join(" "), &target)?);
        }
        (None, Some(first)) => bail!("expected --target to go with the arguments from {first:?}"),
        (None, None) => {}
    }
    Ok(options)
}

fn is_negative(argument: &OsStr) -> bool {
    matches!(argument.as_encoded_bytes(), [b'-', b'0'..=b'9', ..])
}

fn run(options: Options, console: &Console) -> Result<()> {
    if let Some(puzzle) = &options.puzzle {
        return answer(puzzle, &options, console);
    }
    let mut reader = console.input("type a line of numbers, then the target; Ctrl-D ends");
    loop {
        answer(&input::read_puzzle(&mut reader)?, &options, console)?;
        if reader.at_end()? {
            return Ok(());
        }
    }
}

fn answer(puzzle: &Puzzle, options: &Options, mut console: &Console) -> Result<()> {
    let Puzzle { numbers, target } = puzzle;
    if numbers.len() > 12 {
        // This may take a while, and Ctrl-C should not lose the earlier answers.
        console.flush()?;
    }
    let solution = if options.plain {
        solve(numbers, *target)
    } else {
        let mut progress = Progress::default();
        fast::solve(numbers, *target, &mut |percent| progress.report(percent))
            .map_err(|gave_up| Exit { status: 3, message: gave_up.to_string() })?
    };
    if let Some(style) = options.story {
        return Ok(explain(numbers, *target, solution.as_deref(), style, &mut console)?);
    }
    writeln!(console, "{}", answer_line(numbers, solution.as_deref()))?;
    if solution.is_none() && options.on_terminal {
        console.note("no solution");
    }
    Ok(())
}
