//! The command line, and the dice and the explanations that it asks for.

use std::hash::{BuildHasher, RandomState};

use anyhow::{Result, bail, ensure};
use common::{Console, Reader, Style, Word};
use hundred_game::dice::{self, Dice};
use hundred_game::{build_board, explain};
use lexopt::Arg::{Long, Value};
use lexopt::{Parser, ValueExt};

pub enum Command {
    Board,
    Single,
    Duel,
    Odds,
}

pub enum Rolls {
    Seed(u64),
    Listed(Vec<u8>),
    StandardInput,
}

pub struct Options {
    pub commands: Vec<Command>,
    pub rolls: Option<Rolls>,
    pub story: Option<Style>,
}

pub fn parse(mut arguments: Parser) -> Result<Options> {
    let (mut command, mut rolls, mut story) = (None, None, None);
    while let Some(argument) = arguments.next()? {
        match argument {
            Long("seed" | "rolls") if rolls.is_some() => {
                bail!("expected one --seed or one --rolls, found more than one");
            }
            Long("seed") => {
                let word = Word { text: arguments.value()?.string()?, line: 1 };
                rolls = Some(Rolls::Seed(word.number("a seed", 0..=u64::MAX)?));
            }
            Long("rolls") => rolls = Some(parse_rolls(&arguments.value()?.string()?)?),
            Long("explain") => story = Some(Style::for_stdout()),
            Value(name) if command.is_none() => {
                command = Some(match name.to_str() {
                    Some("board") => Command::Board,
                    Some("single") => Command::Single,
                    Some("duel") => Command::Duel,
                    Some("odds") => Command::Odds,
                    _ => bail!("expected board, single, duel or odds, found {name:?}"),
                });
            }
            other => bail!(other.unexpected()),
        }
    }
    let commands = command.map_or(vec![Command::Board, Command::Duel], |one| vec![one]);
    Ok(Options { commands, rolls, story })
}

fn parse_rolls(list: &str) -> Result<Rolls> {
    if list == "-" {
        return Ok(Rolls::StandardInput);
    }
    let rolls: Vec<u8> = dice::listed(Reader::new(list.as_bytes())).collect::<Result<_>>()?;
    ensure!(!rolls.is_empty(), "expected rolls after --rolls, found none");
    Ok(Rolls::Listed(rolls))
}

pub fn open_dice(rolls: Option<Rolls>, console: &Console) -> Box<Dice<'_>> {
    let hint = "type rolls from 1 to 6 until the game ends";
    match rolls {
        Some(Rolls::Seed(seed)) => Box::new(dice::seeded(seed)),
        Some(Rolls::Listed(rolls)) => Box::new(rolls.into_iter().map(Ok)),
        Some(Rolls::StandardInput) => Box::new(dice::listed(console.input(hint))),
        // The seed is drawn and named at the first roll, so `board` and `odds` name none.
        None => Box::new([console].into_iter().flat_map(|console| {
            let seed = RandomState::new().hash_one(());
            console.note(format!("play this again with --seed {seed}"));
            dice::seeded(seed)
        })),
    }
}

/// Does a command as `--explain` tells it.
pub fn tell(command: Command, dice: &mut Dice, style: Style, mut out: &Console) -> Result<()> {
    match command {
        Command::Board => Ok(explain::board(&build_board(), &mut out)?),
        Command::Single => explain::game(&build_board(), dice, 1, style, &mut out).map(drop),
        Command::Duel => explain::duel(&build_board(), dice, style, &mut out),
        Command::Odds => Ok(explain::odds(&build_board(), &mut out)?),
    }
}
