//! Finds a C or C++ compiler, and learns what it can do.
//!
//! A parameter `dialects` says which of the two languages is meant, and has the flags for it.

use std::collections::BTreeMap;
use std::path::{self, Path};
use std::process::Command;
use std::sync::{Mutex, PoisonError};
use std::{env, fs, io};

use anyhow::{Result, bail};

use crate::run::process::{Ending, run_tool};
use crate::run::scratch;
use crate::verdict::Obstacle;

/// Makes the compiler fill each variable that the program does not set with zeros.
const FILL_WITH_ZEROS: &str = "-ftrivial-auto-var-init=zero";
/// Before version 16, clang takes [`FILL_WITH_ZEROS`] only together with this.
const ALLOW_FILLING_IN_OLD_CLANG: &str =
    "-enable-trivial-auto-var-init-zero-knowing-it-will-be-removed-from-clang";
/// Lets two files both define the same global variable, as gcc did before version 10.
pub const SHARE_GLOBALS: &str = "-fcommon";

/// Everything in which building C differs from building C++.
pub struct Dialects {
    /// The environment variable with which a user can name the compiler.
    compiler_variable: &'static str,
    /// The compiler if that variable is not set.
    usual_compiler: &'static str,
    /// The language, as the flag `-x` takes it.
    pub language: &'static str,
    /// The flags for each version of the language. They are tried in turn.
    pub versions: &'static [&'static [&'static str]],
    /// Flags that make a new compiler accept what old ones did, since homework is judged by what
    /// it does.
    pub lenient_flags: &'static [&'static str],
}

pub const C: Dialects = Dialects {
    compiler_variable: "CC",
    usual_compiler: "cc",
    language: "c",
    versions: &[
        &["-std=gnu17"],
        // Strict C99 leaves names such as `random` and `getline` free for a student's own use.
        &["-std=c99"],
        &["-std=gnu2x"],
        &["-std=gnu17", SHARE_GLOBALS],
    ],
    lenient_flags: &[
        "-fpermissive",
        "-Wno-return-mismatch",
        "-Wno-error=return-type",
        "-Wno-error=implicit-function-declaration",
        "-Wno-error=implicit-int",
        "-Wno-error=int-conversion",
        "-Wno-error=incompatible-pointer-types",
    ],
};

pub const CPP: Dialects = Dialects {
    compiler_variable: "CXX",
    usual_compiler: "c++",
    language: "c++",
    versions: &[&["-std=gnu++17"], &["-std=gnu++2a"], &["-std=gnu++11"]],
    lenient_flags: &["-Wno-narrowing"],
};

/// A C or C++ compiler on this machine.
#[derive(Clone)]
pub struct Compiler {
    /// The command that starts it, which may have several words, as in `ccache gcc`.
    words: Vec<String>,
    /// The flags that make it fill unset variables with zeros. There are none if it cannot.
    pub zero_fill_flags: &'static [&'static str],
}

impl Compiler {
    /// The compiler for a language. It is examined only once, however many programs are built.
    pub fn find(dialects: &Dialects) -> Result<Self> {
        static BY_LANGUAGE: Mutex<BTreeMap<&str, Compiler>> = Mutex::new(BTreeMap::new());
        let mut by_language = BY_LANGUAGE.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(compiler) = by_language.get(dialects.language) {
            return Ok(compiler.clone());
        }

        let mut words = split_into_words(&chosen_command_line(dialects));
        make_paths_absolute(&mut words)?;

        // The flags are found by running the compiler, so it is first made without them.
        let mut compiler = Self { words, zero_fill_flags: &[] };
        compiler.zero_fill_flags = compiler.find_flags_for_zeros(dialects)?;

        by_language.insert(dialects.language, compiler.clone());
        Ok(compiler)
    }

    /// The command that starts the compiler, with no flags yet.
    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]);
        command
    }

    /// Fails if the compiler cannot build even a right program, which is no student's fault.
    pub fn ensure_it_works(&self, dialects: &Dialects) -> Result<()> {
        const RIGHT_PROGRAM: &str = "#include <stdio.h>\nint main(void) { return 0; }";
        if self.accepts(RIGHT_PROGRAM, dialects, &[])? {
            return Ok(());
        }

        let language = dialects.language.to_uppercase();
        let command_line = self.words.join(" ");
        let variable = dialects.compiler_variable;
        bail!(Obstacle::NoTool(format!(
            "no working {language} compiler {command_line:?} (install one, or set {variable})"
        )))
    }

    /// Finds out by trial which flags make this compiler fill unset variables with zeros.
    fn find_flags_for_zeros(&self, dialects: &Dialects) -> Result<&'static [&'static str]> {
        const CHOICES: [&[&str]; 2] =
            [&[FILL_WITH_ZEROS], &[FILL_WITH_ZEROS, ALLOW_FILLING_IN_OLD_CLANG]];

        for choice in CHOICES {
            // Checking the syntax is quicker than building, and an unknown flag fails there too.
            let flags = [choice, &["-fsyntax-only"]].concat();
            if self.accepts("int main(void) { return 0; }", dialects, &flags)? {
                return Ok(choice);
            }
        }
        Ok(&[])
    }

    /// Whether the compiler starts, and compiles `code` with these flags.
    fn accepts(&self, code: &str, dialects: &Dialects, flags: &[&str]) -> Result<bool> {
        let folder = scratch()?;
        fs::write(folder.path().join("probe"), code)?;

        let mut command = self.command();
        command.args(flags).args(["-x", dialects.language, "probe"]);
        command.current_dir(&folder).env("TMPDIR", folder.path());

        match run_tool(&mut command) {
            Ok(ended) => Ok(ended.ending == Ending::Status(0)),
            Err(error) if error.is::<io::Error>() => Ok(false), // It is not installed.
            Err(error) => Err(error),
        }
    }
}

/// What `$CC` or `$CXX` says, or else the usual name of the compiler.
fn chosen_command_line(dialects: &Dialects) -> String {
    let line = env::var(dialects.compiler_variable).unwrap_or_default();
    if line.trim().is_empty() { dialects.usual_compiler.to_owned() } else { line }
}

/// Splits a command line as a shell would, and gives at least one word.
fn split_into_words(line: &str) -> Vec<String> {
    let words = shlex::split(line).unwrap_or_default();
    // A line that names a file is one word, even with blanks in it: `/my tools/gcc`.
    if words.is_empty() || Path::new(line).is_file() {
        return vec![line.to_owned()];
    }
    words
}

/// Gives each word that names a file its full path, since the compiler runs in other folders.
fn make_paths_absolute(words: &mut [String]) -> Result<()> {
    for (index, word) in words.iter_mut().enumerate() {
        // A bare `gcc` is looked up in `$PATH`, even if this folder has a file of that name.
        let is_bare_program_name = index == 0 && !word.contains('/');
        if !is_bare_program_name && Path::new(word).is_file() {
            *word = path::absolute(&word)?.to_string_lossy().into_owned();
        }
    }
    Ok(())
}
