//! Arguments and wiring. The rules are in `lib.rs`.

use std::io::Write;
use std::process::ExitCode;

use anyhow::Result;
use common::{Console, Program, Style, explain_option};
use die_tipping::fast::Tables;
use die_tipping::input::{Command, read_centre, read_command};
use die_tipping::{Game, explain};

const HELP: &str = "\
Tips a die around an 11x11 grid and prints the 3x3 squares around it.

Usage: die_tipping [--explain] < input

Input: the centre of the grid as three rows of three values (1 to 6), then
commands. 1 to 100 makes that many moves and prints the view, 0 stops, and
anything else is ignored.

Options:
  --explain      show each move, and the grid after each command
  -h, --help     print this help
  -V, --version  print the version

Example:
  echo '135 165 115  1 1 3 0' | die_tipping
";

fn main() -> ExitCode {
    Program { name: "die_tipping", version: env!("CARGO_PKG_VERSION"), help: HELP }
        .run(explain_option, run)
}

fn run(story: Option<Style>, mut console: &Console) -> Result<()> {
    let mut reader = console.input("type 3 rows like 1 3 5, then moves (1 to 100); 0 stops");
    if let Some(style) = story {
        return explain(&mut reader, style, &mut console);
    }
    let mut game = Game::new(read_centre(&mut reader)?);
    let tables = Tables::default();
    loop {
        match read_command(&mut reader)? {
            Command::Moves(moves) => {
                // The same as calling `game.step()` that many times, only faster.
                tables.make_moves(&mut game, moves);
                console.write_all(game.view(game.position()).as_bytes())?;
            }
            Command::Stop => return Ok(()),
            Command::Other(_) => {}
        }
    }
}
