//! The command: reads an input, and writes the page.

mod options;

use std::fs::{self, File};
use std::io::{self, IsTerminal, Read, Write};
use std::path::{self, Path};
use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use common::{Console, Program, Reader};
use same_file::Handle;
use walkthrough::PROBLEMS;
use walkthrough::page::{self, Tab};
use walkthrough::problem::Problem;

use crate::options::{HELP, Input, Options};

/// The longest input that is put into the page's box. The page refuses to run a longer one.
const MOST_BYTES_IN_THE_BOX: usize = 64 * 1024;

fn main() -> ExitCode {
    let program = Program { name: "walkthrough", version: env!("CARGO_PKG_VERSION"), help: HELP };
    program.run(options::parse, write_page)
}

/// Writes the page and prints its path. Without `--out`, it also opens the page in a browser.
fn write_page(options: Options, mut console: &Console) -> Result<()> {
    let path = options.out.as_deref().unwrap_or(Path::new("walkthrough.html"));
    let path = path::absolute(path)?;
    if is_the_input(&path, &options.input) {
        bail!("{path:?} is the input, and would be overwritten; give another --out");
    }

    let problems = match options.problem {
        Some(problem) => vec![problem],
        None => PROBLEMS.to_vec(),
    };
    let mut tabs = Vec::new();
    for problem in problems {
        tabs.push(make_tab(problem, &options.input, console)?);
    }

    let html = page::html(&tabs, options.code)?;
    fs::write(&path, html).with_context(|| format!("cannot write {path:?}"))?;
    writeln!(console, "{}", path.display())?;

    if options.out.is_none() {
        let opened = open::that_detached(&path);
        if opened.is_err() {
            console.note("no browser could be started, so open that file yourself");
        }
    }
    Ok(())
}

/// Whether `path` is the very file that the input comes from.
///
/// Comparing names would miss a link to the file, or `--input - <file`.
fn is_the_input(path: &Path, input: &Input) -> bool {
    if !path.is_file() {
        return false;
    }
    let input_file = match input {
        Input::Example | Input::Seed(_) => return false,
        Input::Stdin => Handle::stdin(),
        Input::File(input_path) => Handle::from_path(input_path),
    };
    match (input_file, Handle::from_path(path)) {
        (Ok(input_file), Ok(output_file)) => input_file == output_file,
        _ => false,
    }
}

/// Runs a problem on its input. The tab gets the run, and the input's text for the page's box.
fn make_tab(problem: &'static Problem, input: &Input, console: &Console) -> Result<Tab> {
    let source = open_input(problem, input, console)?;
    let mut copying_reader = CopyingReader { source, copy: Vec::new() };
    let run = walkthrough::run(problem.name, Reader::new(&mut copying_reader))?;
    if let Some(note) = run["note"].as_str() {
        console.note(note);
    }

    if copying_reader.copy.len() > MOST_BYTES_IN_THE_BOX {
        console.note("the input is too long for the page's box, which is left empty");
        return Ok(Tab { problem, input: String::new(), run });
    }

    // This also reads UTF-16, if the input begins with a byte order mark.
    let (text, _encoding, _had_errors) = encoding_rs::UTF_8.decode(&copying_reader.copy);
    Ok(Tab { problem, input: text.into_owned(), run })
}

/// Opens the input that the user has chosen for this problem.
fn open_input(problem: &Problem, input: &Input, console: &Console) -> Result<Box<dyn Read>> {
    match input {
        Input::Seed(seed) if problem.name == "hundred_game" => {
            let rolls = walkthrough::rolls(*seed)?;
            Ok(Box::new(io::Cursor::new(rolls)))
        }
        // In a page of all problems, a seed leaves the others on their examples.
        Input::Seed(_) | Input::Example => Ok(Box::new(problem.examples[0].input.as_bytes())),
        Input::Stdin => {
            if io::stdin().is_terminal() {
                console.note("type the input; Ctrl-D ends");
            }
            Ok(Box::new(io::stdin()))
        }
        Input::File(path) => {
            let file = File::open(path).with_context(|| format!("cannot read {path:?}"))?;
            Ok(Box::new(file))
        }
    }
}

/// A reader that keeps a copy of what is read through it.
///
/// The input may be endless, so the copy stops growing once it is too long for the page's box.
struct CopyingReader {
    source: Box<dyn Read>,
    copy: Vec<u8>,
}

impl Read for CopyingReader {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.source.read(buffer).map_err(|error| {
            io::Error::new(error.kind(), format!("cannot read the input: {error}"))
        })?;

        if self.copy.len() <= MOST_BYTES_IN_THE_BOX {
            self.copy.extend(&buffer[..length]);
        }
        Ok(length)
    }
}
