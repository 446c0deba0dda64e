//! The arguments.

use std::ffi::{OsStr, OsString};

use anyhow::{Result, bail};
use common::Style;
use find_operations::input::{Puzzle, from_arguments_with_note};
use lexopt::Arg::{Long, Value};
use lexopt::{Parser, ValueExt};

#[derive(Default)]
pub struct Options {
    /// A puzzle that was given as arguments.
    pub puzzle: Option<Puzzle>,
    /// What to tell the user about how that puzzle was read.
    pub note: Option<String>,
    /// `--plain`: use the textbook search, however long the list is.
    pub plain: bool,
    /// `--explain`: how the explanation is to look.
    pub explain_style: Option<Style>,
}

pub fn parse(mut arguments: Parser) -> Result<Options> {
    let mut options = Options::default();
    let mut numbers = Vec::new();
    let mut target = None;

    loop {
        if let Some(number) = take_negative_number(&mut arguments) {
            numbers.push(number.string()?);
            continue;
        }
        let Some(argument) = arguments.next()? else {
            break;
        };
        match argument {
            Value(number) => numbers.push(number.string()?),
            Long("target") if target.is_some() => bail!("expected one --target, found two"),
            Long("target") => target = Some(arguments.value()?.string()?),
            Long("plain") => options.plain = true,
            Long("explain") => options.explain_style = Some(Style::for_stdout()),
            other => bail!(other.unexpected()),
        }
    }

    if let Some(target) = target {
        let (puzzle, note) = from_arguments_with_note(&numbers.join(" "), &target)?;
        options.puzzle = Some(puzzle);
        options.note = note;
    } else if let Some(first) = numbers.first() {
        bail!("expected --target to go with the numbers that begin with {first:?}");
    }
    Ok(options)
}

/// Takes the next argument if it is like `-5`, which the parser would take for an option.
fn take_negative_number(arguments: &mut Parser) -> Option<OsString> {
    let mut raw_arguments = arguments.try_raw_args()?;
    raw_arguments.next_if(begins_with_minus_and_digit)
}

fn begins_with_minus_and_digit(argument: &OsStr) -> bool {
    let bytes = argument.as_encoded_bytes();
    bytes.len() >= 2 && bytes[0] == b'-' && bytes[1].is_ascii_digit()
}
