//! Build the board, get the dice, play. The homework is in `board.rs` and `game.rs`.

mod extras {
    pub mod arguments;
}

use std::io::Write;
use std::process::ExitCode;

use anyhow::Result;
use common::{Console, Program};
use hundred_game::{build_board, explain, play_duel, play_game, print_board, print_odds};

use extras::arguments::Command::{Board, Duel, Odds, Single};
use extras::arguments::{Options, open_dice, parse};

fn main() -> ExitCode {
    let (version, help) = (env!("CARGO_PKG_VERSION"), include_str!("extras/help.txt"));
    Program { name: "hundred_game", version, help }.run(parse, run)
}

fn run(Options { commands, mut rolls, story }: Options, console: &Console) -> Result<()> {
    let (board, mut out) = (build_board(), console);
    let mut dice = || open_dice(rolls.take(), console);
    for (done, command) in commands.into_iter().enumerate() {
        if done > 0 {
            writeln!(out)?;
        }
        match (command, story) {
            (Board, None) => print_board(&board, &mut out)?,
            (Single, None) => _ = play_game(&board, &mut dice(), 1, &mut out)?,
            (Duel, None) => play_duel(&board, &mut dice(), &mut out)?,
            (Odds, None) => print_odds(&board, &mut out)?,

            (Board, Some(_)) => explain::board(&board, &mut out)?,
            (Single, Some(style)) => _ = explain::game(&board, &mut dice(), 1, style, &mut out)?,
            (Duel, Some(style)) => explain::duel(&board, &mut dice(), style, &mut out)?,
            (Odds, Some(_)) => explain::odds(&board, &mut out)?,
        }
    }
    Ok(())
}
