//! The command line given with `--run`.

use std::path::{self, Path};
use std::{env, fs};

use crate::run::{Launch, Program};
use crate::source::Language;
use crate::source::Source;

/// The program that `line` starts. Any source file on the line is where its messages may point.
pub fn program(line: &str) -> Program {
    let words = shlex::split(line).unwrap_or_default().into_iter();
    let sources = words.filter(|word| Language::of(word).is_some() && Path::new(word).is_file());
    let sources = sources.filter_map(|it| Some(Source::decode(&it, &fs::read(&it).ok()?)));
    let folders = env::current_dir().into_iter().collect();
    Program::new(Launch::Shell(with_full_paths(line)), sources.collect(), folders)
}

/// The program runs in a scratch folder, so `python3 mine.py` needs the file's full path.
fn with_full_paths(line: &str) -> String {
    let (mut result, mut typed) = (String::new(), String::new());
    for piece in line.trim().split_inclusive(' ') {
        typed += piece;
        // Inside quotes, or after a backslash, a blank does not end the word.
        let Some(words) = shlex::split(&typed).filter(|_| !typed.ends_with("\\ ")) else {
            continue;
        };
        match full_path(&words, result.is_empty()) {
            Some(path) => result += &format!("{path} "),
            None => result += &typed,
        }
        typed.clear();
    }
    result + &typed
}

fn full_path(words: &[String], is_program: bool) -> Option<String> {
    let [word] = words else { return None };
    // A bare program name is for the shell to look up, and a bare word is rarely a folder.
    let is_path = word.contains('/') || word == "." || (!is_program && Path::new(word).is_file());
    let path = path::absolute(word).ok().filter(|path| is_path && path.exists())?;
    Some(shlex::try_quote(path.to_str()?).ok()?.into())
}
