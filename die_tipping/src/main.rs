//! Arguments and wiring. The rules are in `lib.rs`.

use std::io::Write;
use std::process::ExitCode;

use anyhow::Result;
use common::{Console, Program};
use die_tipping::Game;
use die_tipping::fast::Tables;
use die_tipping::input::{Command, read_centre, read_command};
use lexopt::Parser;

const HELP: &str = "\
Tips a die around an 11x11 grid and prints the 3x3 squares around it.

Usage: die_tipping < input

Input: the centre of the grid as three rows of three values (1 to 6), then
commands. 1 to 100 makes that many moves and prints the view, 0 stops, and
anything else is ignored.

Options:
  -h, --help     print this help
  -V, --version  print the version

Example:
  echo '135 165 115  1 1 3 0' | die_tipping
";

fn main() -> ExitCode {
    Program { name: "die_tipping", version: env!("CARGO_PKG_VERSION"), help: HELP }.run(parse, run)
}

fn parse(mut arguments: Parser) -> Result<()> {
    arguments.next()?.map_or(Ok(()), |other| Err(other.unexpected().into()))
}

fn run((): (), mut console: &Console) -> Result<()> {
    let mut reader = console.input("type 3 rows like 1 3 5, then moves (1 to 100); 0 stops");
    let mut game = Game::new(read_centre(&mut reader)?);
    let tables = Tables::default();
    loop {
        match read_command(&mut reader)? {
            Command::Moves(moves) => {
                tables.make_moves(&mut game, moves);
                console.write_all(game.view(game.position()).as_bytes())?;
            }
            Command::Stop => return Ok(()),
            Command::Other(_) => {}
        }
    }
}
