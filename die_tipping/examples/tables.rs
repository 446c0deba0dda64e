//! Die Tipping with each move looked up, as `src/extras/fast.rs` explains.
//!
//! `echo '135 165 115  1 1 3 0' | cargo run --release -p die_tipping --example tables`

use std::io::Write;
use std::process::ExitCode;

use common::{Console, Program};
use die_tipping::input::{Command, read_centre, read_command};
use die_tipping::{Game, fast::Tables};

fn main() -> ExitCode {
    let help = "Reads and prints the same as die_tipping, but looks each move up in tables.\n";
    Program { name: "tables", version: env!("CARGO_PKG_VERSION"), help }.run(Ok, run)
}

fn run<Arguments>(_: Arguments, mut console: &Console) -> anyhow::Result<()> {
    let mut reader = console.input("type 3 rows like 1 3 5, then moves (1 to 100); 0 stops");
    let (mut game, tables) = (Game::new(read_centre(&mut reader)?), Tables::default());
    loop {
        match read_command(&mut reader)? {
            Command::Moves(moves) => tables.make_moves(&mut game, moves),
            Command::Stop => return Ok(()),
            Command::Other(_) => continue,
        }
        console.write_all(game.view(game.position()).as_bytes())?;
    }
}
