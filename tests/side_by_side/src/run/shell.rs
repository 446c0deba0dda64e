//! The command line given with `--run`.

use std::path::{self, Path};
use std::process::Command;

/// Hands `line` to the shell, with `arguments` after it.
pub fn command(line: &str, arguments: &[String]) -> Command {
    let script = if arguments.is_empty() { line.to_owned() } else { format!("{line} \"$@\"") };
    let mut command = Command::new("sh");
    command.args(["-c", &script, "sh"]).args(arguments);
    command
}

/// The program runs in a scratch folder, so `python3 mine.py` needs the file's full path.
pub fn with_full_paths(line: &str) -> String {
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
