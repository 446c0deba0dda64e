//! Checks any solution against the Rust one. `docs/checker.md` is the manual.
//!
//! The one law: say only what has been proved.
//!
//! Each part uses only those listed after it:
//!
//! | Part | Job |
//! | --- | --- |
//! | `watch` | Checks again at each save |
//! | `class` | Judges one entry or many, on all cores, and hands the marks to the reports |
//! | `comparison` | Runs our C beside our Rust |
//! | `plan` | Opens what the command line names, and decides what to judge and how to report it |
//! | `options` | Reads the command line, and touches no file |
//! | `report` | Points and grades; verdicts as text, as a sheet, for a course and for Gradescope |
//! | `terminal` | The size of the terminal, and the line that shows progress |
//! | `output` | Standard output that may be closed early |
//! | `problems` | A folder each: requirements, cases, models of mistakes, a C harness |
//! | `engine` | What a problem is; cases, shrinking, memory |
//! | `toolchain` | How to build each language, and how to read its complaints |
//! | `submission` | From a file, a folder or a zip to its sources; a course's download |
//! | `verdict` | Requirements and findings, as data |
//! | `run` | One process, with limits |
//! | `source` | A student's file: its language, its lines and its functions |

#![cfg(unix)]

mod class;
mod comparison;
mod engine;
mod options;
mod output;
mod plan;
mod problems;
mod report;
mod run;
mod source;
mod submission;
mod terminal;
mod toolchain;
mod verdict;
mod watch;

use std::env;
use std::io::{self, Write};
use std::path::Path;
use std::process::{Command, ExitCode};

use anyhow::{Context, Result, ensure};
use common::Exit;

use crate::options::Request;
use crate::output::Output;
use crate::plan::Task;

/// The exit status when the check could not be run. A check that ran ends with 0 or 1.
const COULD_NOT_RUN: u8 = 2;
/// An error may quote an argument of any length, so it is cut after this many characters.
const LONGEST_ERROR: usize = 400;

/// Runs the checker. It ends with 0 if everything passed, with 1 if not, and with another status
/// after an error. It is public only so that the binary can call it.
#[doc(hidden)]
pub fn main() -> ExitCode {
    let mut out = Output::default();
    match follow_command_line(&mut out) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => {
            report_error(&error, &mut out);
            match error.downcast_ref::<Exit>() {
                Some(exit) => ExitCode::from(exit.status),
                None => ExitCode::from(COULD_NOT_RUN),
            }
        }
    }
}

/// Does what the command line asks. Returns whether everything that was checked has passed.
fn follow_command_line(out: &mut Output) -> Result<bool> {
    let options = match options::parse(lexopt::Parser::from_env())? {
        Request::Run(options) => options,
        Request::Print(text) => {
            out.write_all(text.as_bytes())?;
            return Ok(true);
        }
    };

    match plan::choose_task(*options)? {
        Task::Benchmark { arguments } => {
            run_benchmark(&arguments)?;
            Ok(true)
        }
        Task::Compare { problems, settings } => {
            prepare_to_run_programs()?;
            comparison::compare(&problems, &settings, out)
        }
        Task::Check(plan) => {
            prepare_to_run_programs()?;
            if plan.is_watching() { watch::run(&plan, out) } else { class::check(&plan, out) }
        }
    }
}

fn prepare_to_run_programs() -> Result<()> {
    run::signals::catch_interrupts()?;
    run::prepare();
    Ok(())
}

/// Has cargo build and run the benchmark, which is a program of its own in the project's source.
fn run_benchmark(arguments: &[&str]) -> Result<()> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../benchmark");
    ensure!(
        folder.is_dir(),
        "--bench needs the project's source, which is not at {folder:?}; build the checker \
         again"
    );

    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args(["run", "--quiet", "--"]).args(arguments).current_dir(folder);
    let status = cargo.status().context("cannot start cargo")?;
    ensure!(status.success(), "the benchmark failed");
    Ok(())
}

/// Says why the check could not be run. If even that cannot be written, nothing more can be done.
fn report_error(error: &anyhow::Error, out: &mut Output) {
    let message = report::printable(&format!("{error:#}"));
    let _ = writeln!(io::stderr(), "side_by_side: {message:.LONGEST_ERROR$}");

    // Gradescope shows a student nothing at all unless it gets a valid file. We look for the flag
    // ourselves, since the error may be that the command line could not be parsed.
    let is_for_gradescope = env::args_os().any(|word| word == "--gradescope");
    if is_for_gradescope && !out.was_written_to() {
        let _ = write!(out, "{}", report::gradescope::failure());
    }
}
