//! The command line. This is a part of `main.rs`, and not of the library.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use common::Word;
use itertools::Itertools;
use lexopt::Arg::{Long, Value};
use lexopt::{Parser, ValueExt};
use walkthrough::PROBLEMS;
use walkthrough::page::Code;
use walkthrough::problem::Problem;

pub const HELP: &str = "\
Writes a page that steps through a run: the C and the Rust beside a picture.

Usage: walkthrough [PROBLEM [--input FILE | --seed N]] [--no-code] [--out FILE]

A PROBLEM is dice_map, die_tipping, find_operations or hundred_game. With none,
the page has all four, on their tasks' examples. Any other input can be typed in
the page.

Options:
  --input FILE   the problem's input, or the 100 game's rolls (`-`: type it)
  --seed N       the 100 game's seed
  --no-code      a page to hand out, with no line of a solution in it
  --out FILE     only write this file; otherwise it writes walkthrough.html,
                 and opens it in the browser
  -h, --help     print this help
  -V, --version  print the version

Example:
  walkthrough hundred_game --seed 42
";

/// What the user has asked for.
pub struct Options {
    /// The one problem to show. `None` means all of them.
    pub problem: Option<&'static Problem>,
    pub input: Input,
    pub code: Code,
    /// The file that `--out` names.
    pub out: Option<PathBuf>,
}

/// Where the input comes from that the page opens on.
#[derive(PartialEq)]
pub enum Input {
    /// The example in the problem's task.
    Example,
    /// `--input -`
    Stdin,
    /// `--input FILE`
    File(PathBuf),
    /// `--seed N`, which only the 100 game uses.
    Seed(u64),
}

/// Reads the command line, and refuses options that do not go together.
pub fn parse(mut arguments: Parser) -> Result<Options> {
    let mut options =
        Options { problem: None, input: Input::Example, code: Code::Shown, out: None };

    while let Some(argument) = arguments.next()? {
        match argument {
            Long("input" | "seed") if options.input != Input::Example => {
                bail!("expected one --input or one --seed, found more than one");
            }
            Long("input") => options.input = parse_input(arguments.value()?.into()),
            Long("seed") => options.input = parse_seed(arguments.value()?.string()?)?,
            Long("no-code") => options.code = Code::Hidden,
            Long("out") => options.out = Some(arguments.value()?.into()),
            Value(name) if options.problem.is_none() => {
                options.problem = Some(find_problem(&name)?)
            }
            other => bail!(other.unexpected()),
        }
    }

    check_that_input_fits_problem(&options)?;
    Ok(options)
}

fn parse_input(path: PathBuf) -> Input {
    if path == Path::new("-") { Input::Stdin } else { Input::File(path) }
}

fn parse_seed(text: String) -> Result<Input> {
    let word = Word { text, line: 1 };
    Ok(Input::Seed(word.number("a seed", 0..=u64::MAX)?))
}

fn find_problem(name: &OsStr) -> Result<&'static Problem> {
    for problem in PROBLEMS {
        if name == problem.name {
            return Ok(problem);
        }
    }
    let names = PROBLEMS.iter().map(|problem| problem.name).join(", ");
    bail!("expected one of {names}, found {name:?}")
}

/// An input is for one problem, which must be named. A seed needs a page that has the 100 game.
fn check_that_input_fits_problem(options: &Options) -> Result<()> {
    match options.input {
        Input::Example => {}
        Input::Stdin | Input::File(_) => {
            ensure!(options.problem.is_some(), "expected a problem to go with --input");
        }
        Input::Seed(_) => {
            if let Some(problem) = options.problem {
                ensure!(problem.name == "hundred_game", "--seed is for hundred_game");
            }
        }
    }
    Ok(())
}
