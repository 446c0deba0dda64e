//! Puts a bad end into words, with the program's own message and the student's line.

use std::path::PathBuf;
use std::process::Command;

use itertools::Itertools;
use signal_hook::consts::{SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGKILL, SIGSEGV, SIGTRAP, SIGXFSZ};

use super::process::{self, Ended, Ending, Limit, MOST_FILES, MOST_MEMORY, MOST_OUTPUT};
use super::{Launch, Program};
use crate::source::Place;

/// Begins each line that the harness writes to standard error.
const OURS: &str = "side_by_side: ";
/// How Rust, Python and Java begin to tell of an error that nothing caught.
const UNCAUGHT: [&str; 3] = [" panicked at ", "Traceback (most recent", "Exception in thread"];
const BAD_ADDRESS: &str = "used memory that is not its own (segmentation fault)";
const NO_STACK: &str = "ran out of stack, with too many calls at once or too large a local array";
const OUTSIDE: &str = "went outside an array";

/// A signal, a shell's word for it, and what it means.
const SIGNALS: [(i32, &str, &str); 8] = [
    (SIGSEGV, "Segmentation fault", BAD_ADDRESS),
    (SIGBUS, "Bus error", BAD_ADDRESS),
    (SIGABRT, "Abort", "aborted"),
    (SIGFPE, "Floating point", "made an arithmetic error, such as dividing by zero"),
    (SIGILL, "Illegal instruction", "met an illegal instruction"),
    (SIGTRAP, "Trace/", "met an illegal instruction"),
    (SIGKILL, "Killed", "was killed"),
    (SIGXFSZ, "File size limit", "wrote too large a file"),
];

/// What a sanitizer may say, and what that means.
const FINDINGS: [(&str, &str); 7] = [
    ("buffer-overflow", OUTSIDE),
    ("buffer-underflow", OUTSIDE),
    ("out of bounds", OUTSIDE),
    ("insufficient space", OUTSIDE),
    ("use-after", "used memory that had been freed or had gone out of scope"),
    ("null pointer", "used a NULL pointer"),
    ("allocation-size", "asked for too much memory"),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cause {
    BadAddress,
    OutOfStack,
    /// Any other signal.
    Signal(i32),
    /// The function did not hand the harness a result.
    NoResult,
    /// It ended with an error message.
    Message,
    /// Any other finding of a sanitizer's.
    Sanitizer,
    Limit(Limit),
}

/// Why a program did not come to an ordinary end.
#[derive(Clone, Debug, PartialEq)]
pub struct Trouble {
    pub cause: Cause,
    pub words: String,
    /// What the program or the sanitizer said.
    pub message: String,
    pub place: Option<Place>,
}

impl Trouble {
    pub fn is_a_limit(&self) -> bool {
        matches!(self.cause, Cause::Limit(_))
    }
}

pub fn describe(program: &Program, Ended { ending, errors, .. }: &Ended) -> Option<Trouble> {
    let crash = |cause, words: String| {
        let (message, place) = (message(program, errors), place(program, errors));
        Some(Trouble { cause, words, message, place })
    };
    let signal = match *ending {
        Ending::Status(0) | Ending::Enough => return None,
        Ending::Limit(limit) => return Some(stopped_at(limit)),
        Ending::Signal(SIGXFSZ) => return Some(stopped_at(Limit::Files)),
        Ending::Signal(signal) => Some(signal),
        // A shell gives a signal as 128 plus its number. Unlike `return 139`, it also says so.
        Ending::Status(status) => {
            let is_told =
                |row: &&(i32, &str, &str)| row.0 + 128 == status && errors.contains(row.1);
            SIGNALS.iter().find(is_told).map(|row| row.0)
        }
    };
    if let Some(message) = sanitizer_finding(errors) {
        let (cause, meaning) = match FINDINGS.iter().find(|(sign, _)| message.contains(sign)) {
            Some((_, meaning)) => (Cause::Sanitizer, *meaning),
            None if message.ends_with("stack-overflow") => (Cause::OutOfStack, NO_STACK),
            None if message.ends_with("SEGV") => (Cause::BadAddress, BAD_ADDRESS),
            None => (Cause::Sanitizer, "broke a rule of the language"),
        };
        let words = format!("It {meaning}.");
        Some(Trouble { cause, words, message, place: place(program, errors) })
    } else if errors.lines().any(|line| harness_line(line, "out of stack").is_some()) {
        crash(Cause::OutOfStack, format!("It crashed: it {NO_STACK}."))
    } else if let Some(words) = errors.lines().find_map(|line| harness_line(line, "It ")) {
        crash(Cause::NoResult, format!("It {words}"))
    } else if let Some(signal) = signal {
        let is_bad = [SIGSEGV, SIGBUS].contains(&signal);
        let row = SIGNALS.iter().find(|row| row.0 == signal);
        let words = row.map_or(format!("was ended by signal {signal}"), |row| row.2.to_owned());
        let cause = if is_bad { Cause::BadAddress } else { Cause::Signal(signal) };
        crash(cause, format!("It crashed: it {words}."))
    } else if UNCAUGHT.iter().any(|sign| errors.contains(sign)) {
        crash(Cause::Message, "It crashed, with this message.".to_owned())
    } else {
        None
    }
}

fn stopped_at(limit: Limit) -> Trouble {
    let words = match limit {
        Limit::Time => "It did not end within the time limit, in two tries.".to_owned(),
        Limit::Output => format!("It printed more than {} MiB of output.", MOST_OUTPUT >> 20),
        Limit::Memory => format!("It used more than {} MiB of memory.", MOST_MEMORY >> 20),
        Limit::Files => format!("It wrote more than {} MiB of files.", MOST_FILES >> 20),
    };
    Trouble { cause: Cause::Limit(limit), words, message: String::new(), place: None }
}

/// The rest of a line from the harness that goes on with `start`.
fn harness_line<'a>(line: &'a str, start: &str) -> Option<&'a str> {
    line.strip_prefix(OURS)?.strip_prefix(start)
}

fn sanitizer_finding(errors: &str) -> Option<String> {
    if let Some((_, what)) = errors.lines().find_map(|line| line.split_once(": runtime error: ")) {
        return Some(what.split(' ').filter(|word| !word.starts_with("0x")).join(" "));
    }
    let kind = errors.split_once("SUMMARY: AddressSanitizer: ")?.1.split_whitespace().next()?;
    Some(format!("AddressSanitizer: {kind}"))
}

/// The telling lines of standard error, without anything that differs from run to run.
pub fn message(program: &Program, errors: &str) -> String {
    let is_noise = |line: &&str| {
        line.trim().is_empty() || line.starts_with(OURS) || line.contains("RUST_BACKTRACE")
    };
    let lines = errors.lines().filter(|line| !is_noise(line)).dedup().collect_vec();
    let start = lines.iter().position(|line| UNCAUGHT.iter().any(|sign| line.contains(sign)));
    let shown = match &lines[start.unwrap_or(0)..] {
        lines if lines.len() > 10 => [&lines[..4], &["..."], &lines[lines.len() - 5..]].concat(),
        lines => lines.to_vec(),
    };
    let tidy = |line: &&str| {
        // A panic begins with the number of its thread.
        let line = line.find("panicked at ").map_or(*line, |at| &line[at..]);
        format!("{:.300}", without_folders(line.trim_start_matches("program: "), &program.folders))
    };
    shown.iter().map(tidy).join("\n")
}

pub fn without_folders(text: &str, folders: &[PathBuf]) -> String {
    let folders = folders.iter().filter(|folder| folder.parent().is_some());
    folders.fold(text.to_owned(), |text, it| text.replace(&format!("{}/", it.display()), ""))
}

/// The innermost line of the student's that a stack trace or a message names.
fn place(program: &Program, errors: &str) -> Option<Place> {
    let named = |line| Place::named_in(line, &program.sources);
    if errors.contains(UNCAUGHT[1]) {
        return errors.lines().rev().find_map(named); // Python puts the innermost last.
    }
    let found = errors.lines().find_map(named);
    found.or_else(|| Place::named_in(&look_up_addresses(program, errors)?, &program.sources))
}

/// The first of the student's lines among frames that read only `program+0x12ab`.
fn look_up_addresses(program: &Program, errors: &str) -> Option<String> {
    let Launch::Words(words) = &program.launch else { return None };
    let frames = errors.split("program+").skip(1).take(40);
    let addresses = frames.filter_map(|rest| rest.split([')', '\n']).next()).collect_vec();
    addresses.first()?;
    let mut command = Command::new("addr2line");
    let lines = process::run_tool(command.arg("-e").arg(&words[0]).args(addresses)).ok()?.output;
    lines.lines().find(|line| Place::named_in(line, &program.sources).is_some()).map(str::to_owned)
}
