//! Read a command, make its moves, print the view. The rules are in `lib.rs`.

use std::io::Write;
use std::process::ExitCode;

use anyhow::Result;
use common::{Console, Program, Style, explain_option};
use die_tipping::input::{Command, read_centre, read_command};
use die_tipping::{Game, explain};

fn main() -> ExitCode {
    let (version, help) = (env!("CARGO_PKG_VERSION"), include_str!("extras/help.txt"));
    Program { name: "die_tipping", version, help }.run(explain_option, run)
}

fn run(story: Option<Style>, mut console: &Console) -> Result<()> {
    let mut reader = console.input("type 3 rows like 1 3 5, then moves (1 to 100); 0 stops");
    if let Some(style) = story {
        return explain(&mut reader, style, &mut console);
    }
    let mut game = Game::new(read_centre(&mut reader)?);
    loop {
        match read_command(&mut reader)? {
            Command::Moves(moves) => {
                for _ in 0..moves {
                    game.step();
                }
                console.write_all(game.view(game.position()).as_bytes())?;
            }
            Command::Stop => return Ok(()),
            Command::Other(_) => {}
        }
    }
}
