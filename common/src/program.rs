//! How a program starts and ends: `--help`, error messages and the exit status.

use std::fmt::{self, Display};
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use anyhow::{Error, Result, bail};
use lexopt::{Arg, Parser};

use crate::{BadInput, Console, Style};

/// An error that ends the program with a status of its own.
#[derive(Debug)]
pub struct Exit {
    /// The exit status.
    pub status: u8,
    /// The line for standard error.
    pub message: String,
}

impl Display for Exit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Exit {}

/// What a program says about itself.
pub struct Program {
    /// Begins each message.
    pub name: &'static str,
    /// Printed for `--version`.
    pub version: &'static str,
    /// Printed for `--help`.
    pub help: &'static str,
}

impl Program {
    /// Calls `parse`, whose errors are status 2, then `work`, whose errors are status 1.
    pub fn run<Options>(
        &self,
        parse: impl FnOnce(Parser) -> Result<Options>,
        work: impl FnOnce(Options, &Console) -> Result<()>,
    ) -> ExitCode {
        let mut console = &Console::new(self.name);
        let outcome = match self.about() {
            Some(text) => console.write_all(text.as_bytes()).map_err(Error::from),
            None => parse(Parser::from_env()).map_err(bad_arguments).and_then(|o| work(o, console)),
        };
        let outcome = console.flush().map_err(Error::from).and(outcome);
        let Err(error) = outcome else { return ExitCode::SUCCESS };
        if error.downcast_ref().map(io::Error::kind) == Some(ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS; // the reader has seen enough, as with `| head`
        }
        console.note(one_line(&format!("{error:#}")));
        ExitCode::from(error.downcast_ref().map_or(1, |exit: &Exit| exit.status))
    }

    /// The help or the version, if an argument asks for it.
    fn about(&self) -> Option<String> {
        let mut arguments = std::env::args_os().skip(1).take_while(|a| a != "--");
        arguments.find_map(|argument| match argument.to_str()? {
            "-h" | "--help" => Some(self.help.to_owned()),
            "-V" | "--version" => Some(format!("{} {}\n", self.name, self.version)),
            _ => None,
        })
    }
}

/// Parses the arguments of a program whose one option is `--explain`.
pub fn explain_option(mut arguments: Parser) -> Result<Option<Style>> {
    let mut story = None;
    while let Some(argument) = arguments.next()? {
        match argument {
            Arg::Long("explain") => story = Some(Style::for_stdout()),
            other => bail!(other.unexpected()),
        }
    }
    Ok(story)
}

fn bad_arguments(error: Error) -> Error {
    // Arguments have no line numbers.
    let complaint = error.downcast::<BadInput>().map_or_else(|e| e.to_string(), |b| b.complaint);
    Exit { status: 2, message: format!("{complaint} (try --help)") }.into()
}

/// A message may quote an argument, which can be of any length and hold any byte.
fn one_line(message: &str) -> String {
    let escape = |c: char| if c.is_control() { c.escape_debug().to_string() } else { c.into() };
    let line: String = message.chars().map(escape).collect();
    if line.chars().count() > 240 { format!("{line:.240}...") } else { line }
}
