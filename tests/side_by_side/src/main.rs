//! Checks any solution against the Rust one. `docs/side-by-side.md` is the manual.
//!
//! `toolchain` builds programs, `run` runs them, `engine` decides what their output means, and
//! `report` puts that into words.

mod bench;
mod engine;
mod options;
mod problems;
mod report;
mod run;
mod toolchain;
mod verdict;

use std::io::{self, IsTerminal, Read, Write};
use std::path::Path;
use std::process::ExitCode;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use common::{Console, Program};

use crate::options::{HELP, Options};
use crate::problems::Problem;
use crate::report::{printable, table};
use crate::toolchain::Compiler;
use crate::verdict::Report;

/// Something to judge.
enum Entry<'a> {
    Ours(&'static Problem),
    File(&'static Problem, &'a Path),
    Command(&'static Problem, &'a str),
}

impl Entry<'_> {
    fn name(&self) -> String {
        match self {
            Self::Ours(problem) => problem.name.to_owned(),
            Self::File(_, file) => file.to_string_lossy().into(),
            Self::Command(_, line) => line.to_string(),
        }
    }

    /// The command line that judges this entry alone.
    fn call(&self, options: &Options) -> Vec<String> {
        let checker = env::args_os()
            .next()
            .map_or("side_by_side".into(), |name| name.to_string_lossy().into());
        let (problem, entry) = match self {
            Self::Ours(problem) => (problem, vec![]),
            Self::File(problem, _) if self.name().starts_with('-') => {
                (problem, vec![format!("./{}", self.name())])
            }
            Self::File(problem, _) => (problem, vec![self.name()]),
            Self::Command(problem, _) => (problem, vec!["--run".to_owned(), self.name()]),
        };
        [vec![checker, problem.name.to_owned()], entry, options.carried.clone()].concat()
    }

    fn judge(&self, compiler: &mut Option<Compiler>, options: &Options) -> Result<Report> {
        let settings = &options.settings;
        match *self {
            Self::Ours(problem) => engine::our_c(problem, found(compiler)?, settings),
            Self::File(problem, file) => {
                engine::homework(problem, file, found(compiler)?, settings)
            }
            Self::Command(problem, line) => engine::command(problem, line, settings),
        }
    }
}

/// Looks for the compiler once, and only if one is needed.
fn found(compiler: &mut Option<Compiler>) -> Result<&Compiler> {
    match compiler {
        Some(compiler) => Ok(compiler),
        None => Ok(compiler.insert(Compiler::find()?)),
    }
}

fn main() -> ExitCode {
    let mut all_pass = true;
    let program = Program { name: "side_by_side", version: env!("CARGO_PKG_VERSION"), help: HELP };
    let status = program.run(options::parse, |options, out| run(options, out, &mut all_pass));
    // Status 1 is kept for programs that fail, so an error of our own becomes status 2.
    match status {
        ExitCode::FAILURE => ExitCode::from(2),
        ExitCode::SUCCESS if !all_pass => ExitCode::FAILURE,
        other => other,
    }
}

fn run(mut options: Options, mut out: &Console, all_pass: &mut bool) -> Result<()> {
    options.settings.input = options.input.as_deref().map(read_input).transpose()?;
    for file in &options.files {
        let details = fs::metadata(file).with_context(|| format!("cannot read {file:?}"))?;
        ensure!(details.is_file(), "{file:?} is not a file");
    }
    run::process::catch_interrupts()?;
    let problems = options.problem.map_or(problems::ALL.to_vec(), |problem| vec![problem]);
    if options.bench {
        return bench::run(&problems, &mut out);
    }

    let entries: Vec<_> = match (&options.command, &options.files[..]) {
        (Some(line), _) => vec![Entry::Command(problems[0], line)],
        (None, []) => problems.into_iter().map(Entry::Ours).collect(),
        (None, files) => files.iter().map(|file| Entry::File(problems[0], file)).collect(),
    };
    let is_ours = matches!(entries[0], Entry::Ours(_));
    let is_table = !options.csv && options.input.is_none() && (is_ours || entries.len() > 1);
    let width =
        entries.iter().map(|entry| printable(&entry.name()).chars().count()).fold(14, usize::max);

    let mut compiler = None;
    for (index, entry) in entries.iter().enumerate() {
        show_progress(&format!("checking {} of {}", index + 1, entries.len()));
        let report = entry.judge(&mut compiler, &options);
        show_progress("");
        let (name, report) = (entry.name(), report?);
        *all_pass &= report.passes();

        match index {
            0 if options.csv => writeln!(out, "{}", table::CSV_HEADING)?,
            0 if is_table => {
                table::heading(if is_ours { "C against Rust" } else { "file" }, width, &mut out)?
            }
            _ => {}
        }
        if options.csv {
            table::csv_row(&name, &report, &mut out)?;
        } else if is_table {
            table::row(&name, width, &report, &mut out)?;
        }
        // Our own C has no file to check alone, so a failure is told here.
        if !options.csv && (!is_table || (is_ours && !report.passes())) {
            report::in_full(&name, &report, &entry.call(&options), &mut out)?;
        }
        out.flush()?;
    }
    Ok(())
}

fn read_input(path: &Path) -> Result<Vec<u8>> {
    const MOST: u64 = 16 << 20;
    let mut bytes = Vec::new();
    let read = match path.to_str() {
        Some("-") => io::stdin().take(MOST + 1).read_to_end(&mut bytes),
        _ => fs::File::open(path).and_then(|file| file.take(MOST + 1).read_to_end(&mut bytes)),
    };
    let length = read.with_context(|| format!("cannot read {path:?}"))?;
    ensure!(length as u64 <= MOST, "{path:?} is longer than {} MiB", MOST >> 20);
    Ok(bytes)
}

/// Replaces the terminal's last line.
fn show_progress(text: &str) {
    if io::stderr().is_terminal() {
        let _ = write!(io::stderr(), "\r{:40}\r{text}", "");
    }
}
