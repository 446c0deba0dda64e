//! How a program starts and ends: `--help`, error messages and the exit status.

use std::fmt::{self, Display};
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use anyhow::{Error, Result, bail};
use lexopt::{Arg, Parser};

use crate::{BadInput, Console, Style};

const STATUS_FAILURE: u8 = 1;
const STATUS_BAD_ARGUMENTS: u8 = 2;

/// A message is cut short after this many characters.
const LONGEST_MESSAGE: usize = 240;

/// An error that ends the program with a status of its own.
#[derive(Debug)]
pub struct Exit {
    /// The exit status.
    pub status: u8,
    /// The line for standard error.
    pub message: String,
}

impl Display for Exit {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.message)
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

        let outcome = if let Some(text) = self.help_or_version() {
            console.write_all(text.as_bytes()).map_err(Error::from)
        } else {
            match parse(Parser::from_env()) {
                Ok(options) => work(options, console),
                Err(error) => Err(bad_arguments(error)),
            }
        };

        // Answers are sent even after an error. If they are lost, that is the worse news.
        if let Err(error) = console.flush() {
            return report(Error::from(error), console);
        }
        match outcome {
            Ok(()) => ExitCode::SUCCESS,
            Err(error) => report(error, console),
        }
    }

    /// The help or the version, if an argument asks for it.
    fn help_or_version(&self) -> Option<String> {
        // The first argument is the program's own name.
        for argument in std::env::args_os().skip(1) {
            if argument == "--" {
                break; // what follows is no option
            }
            if argument == "-h" || argument == "--help" {
                return Some(self.help.to_owned());
            }
            if argument == "-V" || argument == "--version" {
                return Some(format!("{} {}\n", self.name, self.version));
            }
        }
        None
    }
}

/// Parses the arguments of a program whose one option is `--explain`.
pub fn explain_option(mut arguments: Parser) -> Result<Option<Style>> {
    let mut style = None;
    while let Some(argument) = arguments.next()? {
        match argument {
            Arg::Long("explain") => style = Some(Style::for_stdout()),
            other => bail!(other.unexpected()),
        }
    }
    Ok(style)
}

/// Tells the user about an error, and returns the exit status for it.
fn report(error: Error, console: &Console) -> ExitCode {
    // `downcast_ref` asks whether the error is of a certain type.
    if let Some(io_error) = error.downcast_ref::<io::Error>() {
        if io_error.kind() == ErrorKind::BrokenPipe {
            return ExitCode::SUCCESS; // the next program has seen enough, as with `| head`
        }
    }

    let message = format!("{error:#}"); // the # adds the error's causes
    console.note(one_line(&message));

    match error.downcast_ref::<Exit>() {
        Some(exit) => ExitCode::from(exit.status),
        None => ExitCode::from(STATUS_FAILURE),
    }
}

fn bad_arguments(error: Error) -> Error {
    let complaint = match error.downcast::<BadInput>() {
        Ok(bad_input) => bad_input.complaint, // without its line number: arguments have none
        Err(other) => other.to_string(),
    };
    let message = format!("{complaint} (try --help)");
    Error::new(Exit { status: STATUS_BAD_ARGUMENTS, message })
}

/// A message may quote an argument, which can be of any length and hold any byte.
fn one_line(message: &str) -> String {
    let mut line = String::new();
    for character in message.chars() {
        if character.is_control() {
            line.extend(character.escape_debug()); // a line end becomes a \ and an n
        } else {
            line.push(character);
        }
    }

    if line.chars().count() > LONGEST_MESSAGE {
        line = line.chars().take(LONGEST_MESSAGE).collect();
        line.push_str("...");
    }
    line
}
