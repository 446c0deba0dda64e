//! Read a command, make its moves, print the view. The rules are in `lib.rs`.

mod cli;

use std::io::Write;
use std::process::ExitCode;

use anyhow::Result;
use common::Reader;
use die_tipping::Game;
use die_tipping::input::{Command, read_centre, read_command};

use cli::Output;

fn main() -> ExitCode {
    // `start` looks at the options, such as --explain, and then calls `run`.
    cli::start(run)
}

/// A `?` means: if this fails, return the error. `cli` then prints it.
fn run(input: &mut Reader, out: &mut Output) -> Result<()> {
    let centre = read_centre(input)?;
    let mut game = Game::new(centre);
    loop {
        match read_command(input)? {
            Command::Moves(moves) => {
                for _ in 0..moves {
                    game.step();
                }
                let view = game.view(game.position());
                out.write_all(view.as_bytes())?;
            }
            Command::Other(_) => continue,
            Command::Stop => return Ok(()),
        }
    }
}
