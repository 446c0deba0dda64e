//! Cuts a program's standard error down to the message that a report can show.

use std::path::PathBuf;

use itertools::Itertools;

/// Begins each line that our own C (`toolchain/runtime.c`) writes to standard error.
pub const HARNESS_PREFIX: &str = "side_by_side: ";
/// Begins Python's report of an exception.
pub const PYTHON_TRACEBACK: &str = "Traceback (most recent";

/// The telling lines of standard error, without anything that differs from run to run.
pub fn shorten(errors: &str, folders: &[PathBuf]) -> String {
    let lines = errors.lines().filter(|line| !is_noise(line)).dedup().collect_vec();

    // Whatever the program printed before a panic or an exception matters less than that.
    let start = lines.iter().position(|line| tells_of_uncaught_error(line)).unwrap_or(0);

    let shown_lines = without_the_middle(&lines[start..]);
    shown_lines.iter().map(|line| tidy_line(line, folders)).join("\n")
}

/// Whether the text has the words with which Rust, Python or Java reports a panic or an exception.
pub fn tells_of_uncaught_error(text: &str) -> bool {
    [" panicked at ", PYTHON_TRACEBACK, "Exception in thread"]
        .iter()
        .any(|words| text.contains(words))
}

/// Whether a line is blank, is our own, or is Rust's advice on how to get a backtrace.
fn is_noise(line: &str) -> bool {
    line.trim().is_empty() || line.starts_with(HARNESS_PREFIX) || line.contains("RUST_BACKTRACE")
}

/// Replaces the middle of a long message with `...`. Both ends are kept, since Java names the
/// error first and Python names it last.
fn without_the_middle<'a>(lines: &[&'a str]) -> Vec<&'a str> {
    const LINES_BEFORE: usize = 4;
    const LINES_AFTER: usize = 5;

    // To put `...` in place of a single line would save nothing.
    if lines.len() <= LINES_BEFORE + 1 + LINES_AFTER {
        return lines.to_vec();
    }
    let start = &lines[..LINES_BEFORE];
    let end = &lines[lines.len() - LINES_AFTER..];
    [start, &["..."], end].concat()
}

/// Takes out of a line what comes from our way of running the program, and limits its length.
fn tidy_line(mut line: &str, folders: &[PathBuf]) -> String {
    const MOST_CHARACTERS: usize = 300;

    // The name of the thread that panicked tells a student nothing.
    if let Some(start) = line.find("panicked at ") {
        line = &line[start..];
    }
    // A failed `assert` in C begins with the name of the executable, which we chose.
    line = line.trim_start_matches("program: ");

    let line = without_thread_number(line);
    without_folders(&line, folders).chars().take(MOST_CHARACTERS).collect()
}

/// Makes `thread 'main' (16887) panicked` into `thread 'main' panicked`. Rust prints that number
/// at a panic and at a stack overflow, and it differs from run to run.
pub fn without_thread_number(line: &str) -> String {
    let Some((thread, rest)) = line.split_once("' (") else { return line.to_owned() };
    let Some((number, event)) = rest.split_once(") ") else { return line.to_owned() };

    let is_a_crash = event.starts_with("panicked at ") || event.starts_with("has overflowed");
    if !is_a_crash || number.parse::<u64>().is_err() {
        return line.to_owned();
    }
    format!("{thread}' {event}")
}

/// Takes the `folders` out of every path in `text`: `/tmp/x/a.c:3` becomes `a.c:3`.
pub fn without_folders(text: &str, folders: &[PathBuf]) -> String {
    let mut text = text.to_owned();
    for folder in folders {
        let is_root = folder.parent().is_none();
        if !is_root {
            text = text.replace(&format!("{}/", folder.display()), "");
        }
    }
    text
}
