//! Build the board, and do what the command says. The homework is in `board.rs` and `game.rs`.

mod cli;

use std::io::Write;
use std::process::ExitCode;

use anyhow::Result;
use hundred_game::dice::Dice;
use hundred_game::{build_board, play_duel, play_game, print_board, print_odds};

use cli::{Command, Output};

fn main() -> ExitCode {
    // `start` looks at the options, such as --seed and --explain, and then calls `run`.
    cli::start(run)
}

/// A `?` means: if this fails, return the error. `cli` then prints it.
fn run(command: Command, dice: &mut Dice, out: &mut Output) -> Result<()> {
    let board = build_board();
    match command {
        Command::BoardAndDuel => {
            print_board(&board, out)?;
            writeln!(out)?;
            play_duel(&board, dice, out)?;
        }
        Command::Board => print_board(&board, out)?,
        Command::Single => {
            play_game(&board, dice, 1, out)?; // the count that it returns is not needed
        }
        Command::Duel => play_duel(&board, dice, out)?,
        Command::Odds => print_odds(&board, out)?,
    }
    Ok(())
}
