//! Build the board, get the dice, play. The homework is in `board.rs` and `game.rs`.

mod extras {
    pub mod arguments;
}

use std::io::Write;
use std::process::ExitCode;

use anyhow::Result;
use common::{Console, Program};
use hundred_game::{build_board, play_duel, play_game, print_board, print_odds};

use extras::arguments::Command::{Board, Duel, Odds, Single};
use extras::arguments::{Options, open_dice, parse, tell};

fn main() -> ExitCode {
    let (version, help) = (env!("CARGO_PKG_VERSION"), include_str!("extras/help.txt"));
    Program { name: "hundred_game", version, help }.run(parse, run)
}

fn run(Options { commands, rolls, story }: Options, console: &Console) -> Result<()> {
    let (board, mut dice, mut out) = (build_board(), open_dice(rolls, console), console);
    for (done, command) in commands.into_iter().enumerate() {
        if done > 0 {
            writeln!(out)?;
        }
        match story {
            Some(style) => tell(command, &mut dice, style, console)?,
            None => match command {
                Board => print_board(&board, &mut out)?,
                Single => _ = play_game(&board, &mut dice, 1, &mut out)?,
                Duel => play_duel(&board, &mut dice, &mut out)?,
                Odds => print_odds(&board, &mut out)?,
            },
        }
    }
    Ok(())
}
