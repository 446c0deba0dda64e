//! Arguments and wiring. The rules are in `lib.rs`.

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use anyhow::Result;
use common::{Console, Program, Span, Style, explain_option};
use dice_map::{dice, explain, input};

const HELP: &str = "\
Walks along a map with five dice and prints the final index.

Usage: dice_map [--explain] < input

Input: map_len (1 to 1000000), that many squares, then five dice (1 to 6).
A square is 9 (nothing), 1 (lose the next die), 2 (two back) or 3 (one on).
`map_len = 4, map = {9, 3, 9, 9}, dice_val = {1, 1, 1, 1, 1}` is read too.

Options:
  --explain      draw the track after each die
  -h, --help     print this help
  -V, --version  print the version

Example:
  echo '8  9 1 9 9 9 2 9 9  1 2 1 3 1' | dice_map
";

fn main() -> ExitCode {
    Program { name: "dice_map", version: env!("CARGO_PKG_VERSION"), help: HELP }
        .run(explain_option, run)
}

fn run(story: Option<Style>, mut console: &Console) -> Result<()> {
    let mut reader = console.input("type the map's length, its squares, then five dice");
    let rest = if io::stdin().is_terminal() { Span::Line } else { Span::Input };
    let (map, dice_val) = input::read(&mut reader, rest)?;
    match story {
        Some(style) => explain(&map, dice_val, style, &mut console)?,
        None => writeln!(console, "{}", dice(&map, dice_val))?,
    }
    Ok(())
}
