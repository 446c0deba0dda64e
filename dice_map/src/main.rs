//! Read the map and the dice, play, print. The rules are in `lib.rs`.

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use anyhow::Result;
use common::{Console, Program, Span, Style, explain_option};
use dice_map::{dice, explain, input};

fn main() -> ExitCode {
    let (version, help) = (env!("CARGO_PKG_VERSION"), include_str!("extras/help.txt"));
    Program { name: "dice_map", version, help }.run(explain_option, run)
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
