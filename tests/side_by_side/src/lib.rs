//! Checks any solution against the Rust one. `docs/side-by-side.md` is the manual.
//!
//! A `submission` is built by a `toolchain`, and `run` runs it. Each of the `problems`
//! judges the runs, with help from the `engine`. That gives a `verdict`, and every
//! `report` is drawn from it. The one law: say only what has been proved.

#![cfg(unix)]

mod class;
mod engine;
mod options;
mod problems;
mod report;
mod run;
mod submission;
mod toolchain;
mod verdict;

use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::process::{Command, ExitCode};

use anyhow::{Context, Result, ensure};
use common::Exit;

use crate::options::Request;

/// The whole program. This library exists for its binary alone.
#[doc(hidden)]
pub fn main() -> ExitCode {
    match obey(&mut Output) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => {
            let message = report::printable(&format!("{error:#}"));
            let _ = writeln!(io::stderr(), "side_by_side: {message:.400}");
            ExitCode::from(error.downcast_ref().map_or(2, |exit: &Exit| exit.status))
        }
    }
}

/// Does what the arguments ask, and says whether all passed.
fn obey(out: &mut Output) -> Result<bool> {
    match options::parse(lexopt::Parser::from_env())? {
        Request::Print(text) => out.write_all(text.as_bytes())?,
        Request::Bench(arguments) => bench(&arguments)?,
        Request::Check(options) => return class::check(&options, out),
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
struct Output;

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match io::stdout().write_all(bytes) {
            Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error),
            _ => Ok(bytes.len()),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(()) // Standard output sends on each line by itself.
    }
}
