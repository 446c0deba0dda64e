//! The command line.

use std::ffi::OsStr;
use std::io::{self, IsTerminal};

use anyhow::{Result, bail};
use common::Style;
use find_operations::input::{Puzzle, from_arguments_with_note};
use lexopt::Arg::{Long, Value};
use lexopt::{Parser, ValueExt};

#[derive(Default)]
pub struct Options {
    /// A puzzle from the arguments, with any note on how it was read.
    pub puzzle: Option<(Puzzle, Option<String>)>,
    pub plain: bool,
    pub story: Option<Style>,
    pub on_terminal: bool,
}

pub fn parse(mut arguments: Parser) -> Result<Options> {
    let mut options = Options { on_terminal: io::stdout().is_terminal(), ..Options::default() };
    let (mut numbers, mut target) = (Vec::new(), None);
    loop {
        // Left to the parser, `-5` would be an option.
        let negative = arguments.try_raw_args().and_then(|mut raw| raw.next_if(is_negative));
        match negative.map_or_else(|| arguments.next(), |number| Ok(Some(Value(number))))? {
            Some(Value(number)) => numbers.push(number.string()?),
            Some(Long("target")) if target.is_some() => bail!("expected one --target, found two"),
            Some(Long("target")) => target = Some(arguments.value()?.string()?),
            Some(Long("plain")) => options.plain = true,
            Some(Long("explain")) => options.story = Some(Style::for_stdout()),
            Some(other) => bail!(other.unexpected()),
            None => break,
        }
    }
    if let Some(target) = target {
        options.puzzle = Some(from_arguments_with_note(&numbers.join(" "), &target)?);
    } else if let Some(first) = numbers.first() {
        bail!("expected --target to go with the numbers that begin with {first:?}");
    }
    Ok(options)
}

fn is_negative(argument: &OsStr) -> bool {
    matches!(argument.as_encoded_bytes(), [b'-', b'0'..=b'9', ..])
}
