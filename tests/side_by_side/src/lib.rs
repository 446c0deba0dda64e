//! Checks any solution against the Rust one. `docs/checker.md` is the manual.
//!
//! The one law: say only what has been proved.
//!
//! Each part uses only those listed after it:
//!
//! | Part | Job |
//! | --- | --- |
//! | `watch` | Checks again at each save |
//! | `class` | Judges many entries at once |
//! | `comparison` | Runs our C beside our Rust |
//! | `options` | The command line |
//! | `report` | Marks; verdicts as text, as a sheet, for a course and for Gradescope |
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
mod problems;
mod report;
mod run;
mod source;
mod submission;
mod toolchain;
mod verdict;
mod watch;

use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::process::{Command, ExitCode};

use anyhow::{Context, Result, ensure};
use common::Exit;

use crate::options::Request;

/// The whole program. This library exists for its binary alone.
#[doc(hidden)]
pub fn main() -> ExitCode {
    let mut out = Output { is_used: false };
    match obey(&mut out) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => {
            let message = report::printable(&format!("{error:#}"));
            let _ = writeln!(io::stderr(), "side_by_side: {message:.400}");
            // Gradescope shows a student nothing at all unless it gets a valid file.
            if !out.is_used && std::env::args_os().any(|word| word == "--gradescope") {
                let _ = write!(out, "{}", report::gradescope::failure(&message));
            }
            ExitCode::from(error.downcast_ref().map_or(2, |exit: &Exit| exit.status))
        }
    }
}

/// Does what the arguments ask, and says whether all passed.
fn obey(out: &mut Output) -> Result<bool> {
    match options::parse(lexopt::Parser::from_env())? {
        Request::Print(text) => out.write_all(text.as_bytes())?,
        Request::Bench(arguments) => bench(&arguments)?,
        Request::Compare { problems, settings } => {
            run::signals::catch_interrupts()?;
            run::prepare();
            return comparison::compare(&problems, &settings, out);
        }
        Request::Check(options) => {
            run::signals::catch_interrupts()?;
            run::prepare();
            let check = if options.watch.is_empty() { class::check } else { watch::run };
            return check(&options, out);
        }
    }
    Ok(true)
}

/// Hands over to the benchmark, which is a program of its own.
fn bench(arguments: &[&str]) -> Result<()> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../benchmark");
    ensure!(folder.is_dir(), "--bench needs the checkout it was built from");
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args(["run", "--quiet", "--"]).args(arguments).current_dir(folder);
    ensure!(cargo.status().context("cannot start cargo")?.success(), "the benchmark failed");
    Ok(())
}

/// Standard output that outlives its reader, so that the status is true after `| head` too.
struct Output {
    is_used: bool,
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.is_used = true;
        match io::stdout().write_all(bytes) {
            Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error),
            _ => Ok(bytes.len()),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(()) // Standard output sends on each line by itself.
    }
}
