//! The command line: `--explain`, `--help` and errors. None of this is homework.

use std::process::ExitCode;

use anyhow::Result;
use common::{Console, Program, Reader, explain_option};
use die_tipping::explain;

const PROGRAM: Program = Program {
    name: "die_tipping",
    version: env!("CARGO_PKG_VERSION"),
    help: include_str!("help.txt"),
};

/// Standard output.
pub type Output<'a> = &'a Console;

/// Calls `run`, unless an option asks for something else. Prints any error.
pub fn start(run: fn(&mut Reader, &mut Output) -> Result<()>) -> ExitCode {
    PROGRAM.run(explain_option, |explain_style, console| {
        let mut input = console.input("type 3 rows like 1 3 5, then moves (1 to 100); 0 stops");
        let mut out = console;

        match explain_style {
            Some(style) => explain(&mut input, style, &mut out),
            None => run(&mut input, &mut out),
        }
    })
}
