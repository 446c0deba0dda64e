//! Arguments and wiring. The homework is in `board.rs` and `game.rs`.

use std::hash::{BuildHasher, RandomState};
use std::io::Write;
use std::process::ExitCode;

use anyhow::{Result, bail, ensure};
use common::{Console, Program, Reader, Style, Word};
use hundred_game::dice::{self, Dice};
use hundred_game::{build_board, explain, play_duel, play_game, print_board, print_odds};
use lexopt::Arg::{Long, Value};
use lexopt::{Parser, ValueExt};

#[derive(Clone, Copy, PartialEq)]
enum Command {
    BoardAndDuel,
    Board,
    Single,
    Duel,
    Odds,
}

enum Rolls {
    FreshSeed,
    Seed(u64),
    Listed(Vec<u8>),
    StandardInput,
}

struct Options {
    command: Command,
    rolls: Rolls,
    story: Option<Style>,
}

fn main() -> ExitCode {
    let (version, help) = (env!("CARGO_PKG_VERSION"), include_str!("extras/help.txt"));
    Program { name: "hundred_game", version, help }.run(parse, run)
}

fn parse(mut arguments: Parser) -> Result<Options> {
    let mut options =
        Options { command: Command::BoardAndDuel, rolls: Rolls::FreshSeed, story: None };
    while let Some(argument) = arguments.next()? {
        match argument {
            Long("seed" | "rolls") if !matches!(options.rolls, Rolls::FreshSeed) => {
                bail!("expected one --seed or one --rolls, found both or a repeat");
            }
            Long("seed") => {
                let word = Word { text: arguments.value()?.string()?, line: 1 };
                options.rolls = Rolls::Seed(word.number("a seed", 0..=u64::MAX)?);
            }
            Long("rolls") => options.rolls = parse_rolls(&arguments.value()?.string()?)?,
            Long("explain") => options.story = Some(Style::for_stdout()),
            Value(name) if options.command == Command::BoardAndDuel => {
                options.command = match name.to_str() {
                    Some("board") => Command::Board,
                    Some("single") => Command::Single,
                    Some("duel") => Command::Duel,
                    Some("odds") => Command::Odds,
                    _ => bail!("expected board, single, duel or odds, found {name:?}"),
                };
            }
            other => bail!(other.unexpected()),
        }
    }
    Ok(options)
}

fn parse_rolls(list: &str) -> Result<Rolls> {
    if list == "-" {
        return Ok(Rolls::StandardInput);
    }
    let rolls: Vec<u8> = dice::listed(Reader::new(list.as_bytes())).collect::<Result<_>>()?;
    ensure!(!rolls.is_empty(), "expected rolls after --rolls, found none");
    Ok(Rolls::Listed(rolls))
}

fn open_dice(rolls: Rolls, console: &Console) -> Box<Dice<'_>> {
    match rolls {
        Rolls::FreshSeed => {
            let seed = RandomState::new().hash_one(());
            console.note(format!("play this again with --seed {seed}"));
            Box::new(dice::seeded(seed))
        }
        Rolls::Seed(seed) => Box::new(dice::seeded(seed)),
        Rolls::Listed(rolls) => Box::new(rolls.into_iter().map(Ok)),
        Rolls::StandardInput => {
            Box::new(dice::listed(console.input("type rolls from 1 to 6 until the game ends")))
        }
    }
}

fn run(Options { command, rolls, story }: Options, console: &Console) -> Result<()> {
    let (board, out) = (&build_board(), &mut &*console);
    if matches!(command, Command::Board | Command::BoardAndDuel) {
        match story {
            None => print_board(board, out)?,
            Some(_) => explain::board(board, out)?,
        }
    }
    if command == Command::BoardAndDuel {
        writeln!(out)?;
    }
    let dice = || open_dice(rolls, console);
    match (command, story) {
        (Command::Board, _) => {}
        (Command::Odds, None) => print_odds(board, out)?,
        (Command::Odds, Some(_)) => explain::odds(board, out)?,
        (Command::Single, None) => _ = play_game(board, &mut dice(), 1, out)?,
        (Command::Single, Some(style)) => _ = explain::game(board, &mut dice(), 1, style, out)?,
        (Command::Duel | Command::BoardAndDuel, None) => play_duel(board, &mut dice(), out)?,
        (Command::Duel | Command::BoardAndDuel, Some(style)) => {
            explain::duel(board, &mut dice(), style, out)?
        }
    }
    Ok(())
}
