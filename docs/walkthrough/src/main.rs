//! The command: reads an input, and writes the page.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Read, Write};
use std::path::{self, Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, bail, ensure};
use common::{Console, Program, Reader, Word};
use itertools::Itertools;
use lexopt::Arg::{Long, Value};
use lexopt::{Parser, ValueExt};
use same_file::Handle;
use walkthrough::PROBLEMS;
use walkthrough::page::{self, Code, Tab};
use walkthrough::problem::Problem;

/// The most bytes of an input that are put into the page's box.
const LONGEST_IN_THE_BOX: usize = 1 << 16;

const HELP: &str = "\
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

enum Input {
    Sample,
    File(PathBuf),
    Seed(u64),
}

struct Options {
    problem: Option<&'static Problem>,
    input: Input,
    code: Code,
    out: Option<PathBuf>,
}

fn main() -> ExitCode {
    Program { name: "walkthrough", version: env!("CARGO_PKG_VERSION"), help: HELP }.run(parse, run)
}

fn parse(mut arguments: Parser) -> Result<Options> {
    let (mut problem, mut input, mut code, mut out) = (None, Input::Sample, Code::Shown, None);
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
            Long("no-code") => code = Code::Hidden,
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
    Ok(Options { problem, input, code, out })
}

fn run(Options { problem, input, code, out }: Options, mut console: &Console) -> Result<()> {
    let path = path::absolute(out.as_deref().unwrap_or(Path::new("walkthrough.html")))?;
    if let (Input::File(from), Some(Ok(to))) =
        (&input, path.is_file().then(|| Handle::from_path(&path)))
    {
        let from = if from == Path::new("-") { Handle::stdin() } else { Handle::from_path(from) };
        let is_input = from.is_ok_and(|from| from == to);
        ensure!(!is_input, "{path:?} is the input, and would be overwritten; give another --out");
    }
    let problems = problem.map_or(PROBLEMS.to_vec(), |problem| vec![problem]);
    let tabs: Vec<_> = problems.into_iter().map(|it| tab(it, &input, console)).try_collect()?;
    let html = page::html(&tabs, code)?;
    fs::write(&path, html).with_context(|| format!("cannot write {path:?}"))?;
    writeln!(console, "{}", path.display())?;
    if out.is_none() && open::that_detached(&path).is_err() {
        console.note("no browser could be started, so open that file yourself");
    }
    Ok(())
}

fn tab(problem: &'static Problem, input: &Input, console: &Console) -> Result<Tab> {
    let source: Box<dyn Read> = match input {
        Input::Seed(seed) if problem.name == "hundred_game" => {
            Box::new(io::Cursor::new(walkthrough::rolls(*seed)?))
        }
        Input::Seed(_) | Input::Sample => Box::new(problem.examples[0].1.as_bytes()),
        Input::File(path) if path == Path::new("-") => {
            if io::stdin().is_terminal() {
                console.note("type the input; Ctrl-D ends");
            }
            Box::new(io::stdin())
        }
        Input::File(path) => {
            Box::new(File::open(path).with_context(|| format!("cannot read {path:?}"))?)
        }
    };
    let mut kept = Kept { source, bytes: Vec::new() };
    let mut reader = Reader::new(&mut kept);
    reader.notes = Some(console);
    let run = walkthrough::run(problem.name, reader)?;
    if kept.bytes.len() > LONGEST_IN_THE_BOX {
        console.note("the input is too long for the page's box, which is left empty");
        kept.bytes.clear();
    }
    let input = encoding_rs::UTF_8.decode(&kept.bytes).0.into();
    Ok(Tab { problem, input, run })
}

/// Keeps the start of what is read through it. The whole may be endless.
struct Kept {
    source: Box<dyn Read>,
    bytes: Vec<u8>,
}

impl Read for Kept {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.source.read(buffer).map_err(|error| {
            io::Error::new(error.kind(), format!("cannot read the input: {error}"))
        })?;
        if self.bytes.len() <= LONGEST_IN_THE_BOX {
            self.bytes.extend(&buffer[..length]);
        }
        Ok(length)
    }
}
