//! Die Tipping with each move looked up, as `src/extras/fast.rs` explains.
//!
//! `echo '135 165 115  1 1 3 0' | cargo run --release -p die_tipping --example tables`

use std::io::Write;
use std::process::ExitCode;

use anyhow::Result;
use common::{Console, Program};
use die_tipping::Game;
use die_tipping::fast::Tables;
use die_tipping::input::{Command, read_centre, read_command};

const PROGRAM: Program = Program {
    name: "tables",
    version: env!("CARGO_PKG_VERSION"),
    help: "Reads and prints the same as die_tipping, but looks each move up in tables.\n",
};

fn main() -> ExitCode {
    // This program has no options, so there is nothing to parse and nothing to hand to `play`.
    PROGRAM.run(|_arguments| Ok(()), |_options, console| play(console))
}

fn play(mut console: &Console) -> Result<()> {
    let mut reader = console.input("type 3 rows like 1 3 5, then moves (1 to 100); 0 stops");
    let centre = read_centre(&mut reader)?;
    let mut game = Game::new(centre);
    let tables = Tables::default();

    loop {
        match read_command(&mut reader)? {
            Command::Moves(moves) => {
                tables.make_moves(&mut game, moves);
                let view = game.view(game.position());
                console.write_all(view.as_bytes())?;
            }
            Command::Stop => return Ok(()),
            Command::Other(_) => {}
        }
    }
}
