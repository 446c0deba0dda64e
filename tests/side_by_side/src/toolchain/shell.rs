//! Makes a [`Program`] of the command line that `--run` gives.

use std::path::{self, Path};
use std::{env, fs};

use crate::run::{Launch, Program};
use crate::source::{Language, Source};

/// The program that the shell starts with `line`.
pub fn program(line: &str) -> Program {
    // Paths on the line are made absolute, so a report should take this folder off them again.
    let folders = match env::current_dir() {
        Ok(folder) => vec![folder],
        Err(_) => Vec::new(),
    };
    Program::new(Launch::Shell(with_full_paths(line)), sources_named_in(line), folders)
}

/// The source files on a command line, such as `mine.py` in `python3 mine.py`. With them, a report
/// can show the line of a crash.
fn sources_named_in(line: &str) -> Vec<Source> {
    let mut sources = Vec::new();
    for word in shlex::split(line).unwrap_or_default() {
        let is_a_source = Language::of(&word).is_some() && Path::new(&word).is_file();
        if !is_a_source {
            continue;
        }
        if let Ok(bytes) = fs::read(&word) {
            sources.push(Source::decode(&word, &bytes));
        }
    }
    sources
}

/// Where a word stands on a command line.
#[derive(Clone, Copy, PartialEq)]
enum Position {
    Program,
    Argument,
}

/// The command line with each path made absolute, since the program runs in a scratch folder:
/// `python3 mine.py` becomes `python3 /home/ann/mine.py`. All else stays as it was typed, so that
/// pipes and variables keep their meaning.
fn with_full_paths(line: &str) -> String {
    let mut rewritten = String::new();
    let mut typed_word = String::new();

    for piece in line.trim().split_inclusive(' ') {
        typed_word += piece;
        if !is_whole_word(&typed_word) {
            continue; // The next piece belongs to this word too.
        }

        let position = if rewritten.is_empty() { Position::Program } else { Position::Argument };
        match quoted_full_path(&typed_word, position) {
            Some(path) => rewritten += &format!("{path} "),
            None => rewritten += &typed_word,
        }
        typed_word.clear();
    }

    // Something is left over only if the line ends inside quotes, or with a backslash.
    rewritten + &typed_word
}

/// Whether a word is complete. A blank inside quotes or after a backslash does not end it.
fn is_whole_word(typed_word: &str) -> bool {
    let has_open_quote = shlex::split(typed_word).is_none();
    !has_open_quote && !typed_word.ends_with("\\ ")
}

/// If a word is meant as a path, and that path exists, its absolute form, quoted for the shell.
fn quoted_full_path(typed_word: &str, position: Position) -> Option<String> {
    let unquoted = shlex::split(typed_word)?;
    let [word] = unquoted.as_slice() else { return None };
    if !is_meant_as_path(word, position) {
        return None;
    }

    let full_path = path::absolute(word).ok()?;
    if !full_path.exists() {
        return None;
    }
    let quoted = shlex::try_quote(full_path.to_str()?).ok()?;
    Some(quoted.into_owned())
}

fn is_meant_as_path(word: &str, position: Position) -> bool {
    if word.contains('/') || word == "." {
        return true;
    }
    // A bare program name is for the shell to look up. A bare argument counts if it is a file, but
    // not if it is a folder: the `test` in `make test` is no path.
    position == Position::Argument && Path::new(word).is_file()
}
