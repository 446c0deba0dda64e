//! Writes one HTML file that steps through a run. `docs/walkthrough/README.md` is the manual.
//!
//! Each problem turns a run into frames with its crate's own step function. `code.rs` finds the
//! lines that a frame marks, and the scripts in `page/` only draw.

mod code;
mod dice_map;
mod die_tipping;
mod film;
mod find_operations;
mod hundred_game;
mod page;

use std::fs::{self, File};
use std::io::Write;
use std::path::{self, Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, bail, ensure};
use common::{Console, Program, Reader, Word};
use itertools::Itertools;
use lexopt::Arg::{Long, Value};
use lexopt::{Parser, ValueExt};

use crate::code::Spot;
use crate::film::Film;

const HELP: &str = "\
Writes a page that steps through a run: the C and the Rust beside a picture.

Usage: walkthrough [PROBLEM [--input FILE | --seed N]] [--out FILE]

A PROBLEM is dice_map, die_tipping, find_operations or hundred_game. With none,
the page has all four, on their samples.

Options:
  --input FILE   the problem's input, or the 100 game's rolls (`-`: type it)
  --seed N       the 100 game's seed
  --out FILE     only write this file; otherwise it writes walkthrough.html,
                 and opens it in the browser
  -h, --help     print this help
  -V, --version  print the version

Example:
  walkthrough hundred_game --seed 42
";

struct Problem {
    /// That of its crate, and of its script in `page/`.
    name: &'static str,
    title: &'static str,
    /// Its `side-by-side.md`.
    page: &'static str,
    /// Every place in that page that a frame may mark.
    spots: &'static [&'static Spot],
    sample: &'static str,
    film: fn(Reader) -> Result<Film>,
}

const PROBLEMS: [&Problem; 4] =
    [&dice_map::PROBLEM, &die_tipping::PROBLEM, &find_operations::PROBLEM, &hundred_game::PROBLEM];

enum Input {
    Sample,
    File(PathBuf),
    Seed(u64),
}

struct Options {
    problem: Option<&'static Problem>,
    input: Input,
    out: Option<PathBuf>,
}

fn main() -> ExitCode {
    Program { name: "walkthrough", version: env!("CARGO_PKG_VERSION"), help: HELP }.run(parse, run)
}

fn parse(mut arguments: Parser) -> Result<Options> {
    let (mut problem, mut input, mut out) = (None, Input::Sample, None);
    while let Some(argument) = arguments.next()? {
        match argument {
            Long("input" | "seed") if !matches!(input, Input::Sample) => {
                bail!("expected one --input or one --seed, found more than one");
            }
            Long("input") => input = Input::File(arguments.value()?.into()),
            Long("seed") => {
                let word = Word { text: arguments.value()?.string()?, line: 1 };
                input = Input::Seed(word.number("a seed", 0..=u64::MAX)?);
            }
            Long("out") => out = Some(arguments.value()?.into()),
            Value(name) if problem.is_none() => {
                let names = PROBLEMS.iter().map(|problem| problem.name).join(", ");
                let found = PROBLEMS.into_iter().find(|problem| name == problem.name);
                problem = Some(
                    found.with_context(|| format!("expected one of {names}, found {name:?}"))?,
                );
            }
            other => bail!(other.unexpected()),
        }
    }
    match input {
        Input::File(_) => ensure!(problem.is_some(), "expected a problem to go with --input"),
        Input::Seed(_) => ensure!(
            problem.is_none_or(|it| it.name == "hundred_game"),
            "--seed is for hundred_game"
        ),
        Input::Sample => {}
    }
    Ok(Options { problem, input, out })
}

fn run(Options { problem, input, out }: Options, mut console: &Console) -> Result<()> {
    let problems = problem.map_or(PROBLEMS.to_vec(), |problem| vec![problem]);
    let films = problems.into_iter().map(|problem| Ok((problem, film(problem, &input, console)?)));
    let html = page::html(&films.collect::<Result<Vec<_>>>()?)?;

    let path = path::absolute(out.as_deref().unwrap_or(Path::new("walkthrough.html")))?;
    fs::write(&path, html).with_context(|| format!("cannot write {path:?}"))?;
    writeln!(console, "{}", path.display())?;
    if out.is_none() && open::that_detached(&path).is_err() {
        console.note("no browser could be started, so open that file yourself");
    }
    Ok(())
}

fn film(problem: &Problem, input: &Input, console: &Console) -> Result<Film> {
    let mut reader = match input {
        Input::Seed(seed) if problem.name == "hundred_game" => return hundred_game::seeded(*seed),
        Input::Seed(_) | Input::Sample => Reader::new(problem.sample.as_bytes()),
        Input::File(path) if path == Path::new("-") => console.input("type the input; Ctrl-D ends"),
        Input::File(path) => {
            Reader::new(File::open(path).with_context(|| format!("cannot read {path:?}"))?)
        }
    };
    reader.notes = Some(console);
    (problem.film)(reader)
}
