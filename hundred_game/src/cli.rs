//! The command line: the commands, the choice of dice and `--explain`. None of this is homework.

use std::ffi::OsStr;
use std::hash::{BuildHasher, RandomState};
use std::io::Write;
use std::iter;
use std::process::ExitCode;

use anyhow::{Result, bail};
use common::{Console, Program, Reader, Style, Word};
use hundred_game::dice::{self, Dice};
use hundred_game::{build_board, explain};
use lexopt::Arg::{Long, Value};
use lexopt::{Parser, ValueExt};

const PROGRAM: Program = Program {
    name: "hundred_game",
    version: env!("CARGO_PKG_VERSION"),
    help: include_str!("help.txt"),
};

/// Standard output.
pub type Output<'a> = &'a Console;

/// What the program is asked to do.
pub enum Command {
    /// No command was given.
    BoardAndDuel,
    Board,
    Single,
    Duel,
    Odds,
}

/// Where the rolls come from.
enum Rolls {
    /// Neither `--seed` nor `--rolls` was given.
    FreshSeed,
    Seed(u64),
    Listed(Vec<u8>),
    StandardInput,
}

struct Options {
    command: Command,
    rolls: Rolls,
    /// `--explain`: how the explanation is to look.
    explain_style: Option<Style>,
}

/// Calls `run`, unless an option asks for something else. Prints any error.
pub fn start(run: fn(Command, &mut Dice, &mut Output) -> Result<()>) -> ExitCode {
    PROGRAM.run(parse, |options, console| {
        let mut dice = open_dice(options.rolls, console);
        let mut out = console;

        match options.explain_style {
            Some(style) => run_explained(options.command, &mut dice, style, &mut out),
            None => run(options.command, &mut dice, &mut out),
        }
    })
}

fn parse(mut arguments: Parser) -> Result<Options> {
    let mut command = None;
    let mut rolls = None;
    let mut explain_style = None;

    while let Some(argument) = arguments.next()? {
        match argument {
            Long("seed" | "rolls") if rolls.is_some() => {
                bail!("expected one --seed or one --rolls, found more than one");
            }
            Long("seed") => rolls = Some(parse_seed(arguments.value()?.string()?)?),
            Long("rolls") => rolls = Some(parse_rolls(arguments.value()?.string()?)?),
            Long("explain") => explain_style = Some(Style::for_stdout()),
            Value(name) if command.is_none() => command = Some(parse_command(&name)?),
            other => bail!(other.unexpected()),
        }
    }
    Ok(Options {
        command: command.unwrap_or(Command::BoardAndDuel),
        rolls: rolls.unwrap_or(Rolls::FreshSeed),
        explain_style,
    })
}

fn parse_command(name: &OsStr) -> Result<Command> {
    match name.to_str() {
        Some("board") => Ok(Command::Board),
        Some("single") => Ok(Command::Single),
        Some("duel") => Ok(Command::Duel),
        Some("odds") => Ok(Command::Odds),
        _ => bail!("expected board, single, duel or odds, found {name:?}"),
    }
}

fn parse_seed(text: String) -> Result<Rolls> {
    let word = Word { text, line: 1 };
    let seed = word.number("a seed", 0..=u64::MAX)?;
    Ok(Rolls::Seed(seed))
}

fn parse_rolls(text: String) -> Result<Rolls> {
    if text == "-" {
        return Ok(Rolls::StandardInput);
    }
    let mut rolls = Vec::new();
    for roll in dice::listed(Reader::new(text.as_bytes())) {
        rolls.push(roll?);
    }
    if rolls.is_empty() {
        bail!("expected rolls after --rolls, found none");
    }
    Ok(Rolls::Listed(rolls))
}

/// Each source of rolls has a type of its own. A `Box` can hold any of them.
fn open_dice(rolls: Rolls, console: &Console) -> Box<Dice<'_>> {
    match rolls {
        Rolls::FreshSeed => Box::new(fresh_dice(console)),
        Rolls::Seed(seed) => Box::new(dice::seeded(seed)),
        Rolls::Listed(rolls) => Box::new(rolls.into_iter().map(Ok)),
        Rolls::StandardInput => {
            let input = console.input("type rolls from 1 to 6 until the game ends");
            Box::new(dice::listed(input))
        }
    }
}

/// Rolls from a new seed. It is named at the first roll, so `board` and `odds` name none.
fn fresh_dice(console: &Console) -> impl Iterator<Item = Result<u8>> {
    // The standard library has no random numbers, but it does start each hash at random.
    let seed = RandomState::new().hash_one(());
    let mut rolls = dice::seeded(seed);
    let mut is_first_roll = true;

    iter::from_fn(move || {
        if is_first_roll {
            console.note(format!("play this again with --seed {seed}"));
            is_first_roll = false;
        }
        rolls.next()
    })
}

/// Does what `run` in `main.rs` does, and tells each step.
fn run_explained(command: Command, dice: &mut Dice, style: Style, out: &mut Output) -> Result<()> {
    let board = build_board();
    match command {
        Command::BoardAndDuel => {
            explain::board(&board, out)?;
            writeln!(out)?;
            explain::duel(&board, dice, style, out)?;
        }
        Command::Board => explain::board(&board, out)?,
        Command::Single => {
            explain::game(&board, dice, 1, style, out)?;
        }
        Command::Duel => explain::duel(&board, dice, style, out)?,
        Command::Odds => explain::odds(&board, out)?,
    }
    Ok(())
}
