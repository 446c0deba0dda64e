//! The command line: `--explain`, `--help` and errors. None of this is homework.

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use anyhow::Result;
use common::{Console, Program, Reader, Span, explain_option};
use dice_map::{Square, explain, input};

const PROGRAM: Program = Program {
    name: "dice_map",
    version: env!("CARGO_PKG_VERSION"),
    help: include_str!("help.txt"),
};

/// Standard output.
pub type Output<'a> = &'a Console;

/// Calls `run`, unless an option asks for something else. Prints any error.
pub fn start(run: fn(&mut Reader, &mut Output) -> Result<()>) -> ExitCode {
    PROGRAM.run(explain_option, |explain_style, console| {
        let mut input = console.input("type the map's length, its squares, then five dice");
        let mut out = console;

        if let Some(style) = explain_style {
            let (map, dice_val) = read_map_and_dice(&mut input)?;
            explain(&map, dice_val, style, &mut out)?;
            return Ok(());
        }
        run(&mut input, &mut out)
    })
}

/// Reads the whole input.
pub fn read_map_and_dice(reader: &mut Reader) -> Result<(Vec<Square>, [u8; 5])> {
    // Someone who is typing wants the answer as soon as the last die's line ends.
    let how_far = if io::stdin().is_terminal() { Span::Line } else { Span::Input };
    input::read(reader, how_far)
}
