//! Checks any solution against the Rust one. `docs/side-by-side.md` is the manual.
//!
//! A `submission` is built by a `toolchain`, and `run` runs it. Each of the `problems`
//! judges the runs, with help from the `engine`. That gives a `verdict`, and every
//! `report` is drawn from it. The one law: say only what has been proved.

#![cfg(unix)]

mod bench;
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
use std::process::ExitCode;

use anyhow::Result;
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
        Request::Bench(problems, effort) => bench::run(&problems, effort, out)?,
        Request::Check(options) => return class::check(&options, out),
    }
    Ok(true)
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
