//! Finds a C or C++ compiler, and learns what it can do.

use std::collections::BTreeMap;
use std::path::Path;
use std::process::Command;
use std::sync::{Mutex, PoisonError};
use std::{env, fs, io};

use anyhow::{Result, ensure};

use crate::run::process::{Ending, run_tool};
use crate::run::scratch;
use crate::verdict::Obstacle;

const ZEROS: &str = "-ftrivial-auto-var-init=zero";
/// Before version 16, clang wants to be asked twice.
const PLEASE: &str = "-enable-trivial-auto-var-init-zero-knowing-it-will-be-removed-from-clang";

/// What tells C from C++.
pub struct Dialects {
    /// The environment variable that names the compiler, and the name without it.
    tool: (&'static str, &'static str),
    /// The language, as `-x` takes it.
    pub language: &'static str,
    /// Tried in turn.
    pub standards: &'static [&'static [&'static str]],
    /// Homework is judged by what it does, so new compilers are asked to be as kind as old ones.
    pub lenient: &'static [&'static str],
}

pub const C: Dialects = Dialects {
    tool: ("CC", "cc"),
    language: "c",
    // Strict C99 leaves names such as `random` and `getline` free for a student's own use.
    // Before gcc 10, two files could both define a global.
    standards: &[&["-std=gnu17"], &["-std=c99"], &["-std=gnu2x"], &["-std=gnu17", "-fcommon"]],
    lenient: &[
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
    tool: ("CXX", "c++"),
    language: "c++",
    standards: &[&["-std=gnu++17"], &["-std=gnu++2a"], &["-std=gnu++11"]],
    lenient: &["-Wno-narrowing"],
};

#[derive(Clone)]
pub struct Compiler {
    /// The words of `$CC`, which may be `ccache gcc` or the like.
    words: Vec<String>,
    /// The flags that fill unset variables with zeros, if it has any.
    pub zeros: &'static [&'static str],
}

impl Compiler {
    /// The compiler for a language, which is looked for only once.
    pub fn find(dialects: &Dialects) -> Result<Self> {
        static FOUND: Mutex<BTreeMap<&str, Compiler>> = Mutex::new(BTreeMap::new());
        let (variable, usual) = dialects.tool;
        let line =
            env::var(variable).ok().filter(|it| !it.trim().is_empty()).unwrap_or(usual.into());
        let mut found = FOUND.lock().unwrap_or_else(PoisonError::into_inner);
        if !found.contains_key(variable) {
            found.insert(variable, Self::probe(&line, dialects)?);
        }
        Ok(found[variable].clone())
    }

    /// Fails, and not as the student's fault, if it cannot build even a right program.
    pub fn check(&self, dialects: &Dialects) -> Result<()> {
        let (language, variable) = (dialects.language.to_uppercase(), dialects.tool.0);
        let (line, advice) = (self.words.join(" "), format!("install one, or set {variable}"));
        let missing =
            Obstacle::NoTool(format!("no working {language} compiler {line:?} ({advice})"));
        ensure!(self.builds(dialects, &[])?, missing);
        Ok(())
    }

    fn probe(line: &str, dialects: &Dialects) -> Result<Self> {
        let words = shlex::split(line).filter(|it| !it.is_empty() && !Path::new(line).is_file());
        let mut words = words.unwrap_or(vec![line.to_owned()]);
        // It will be run in other folders than this one.
        for word in words.iter_mut().enumerate().filter(|(n, it)| *n > 0 || it.contains('/')) {
            if Path::new(word.1).is_file() {
                *word.1 = std::path::absolute(&word.1)?.to_string_lossy().into();
            }
        }
        let plain = Self { words, zeros: &[] };
        for zeros in [&[ZEROS][..], &[ZEROS, PLEASE]] {
            if plain.builds(dialects, &[zeros, &["-fsyntax-only"]].concat())? {
                return Ok(Self { zeros, ..plain });
            }
        }
        Ok(plain)
    }

    fn builds(&self, dialects: &Dialects, flags: &[&str]) -> Result<bool> {
        let folder = scratch()?;
        let head = if flags.is_empty() { "#include <stdio.h>" } else { "" };
        fs::write(folder.path().join("probe"), format!("{head}\nint main(void) {{ return 0; }}"))?;
        let mut command = self.command();
        command.args(flags).args(["-x", dialects.language, "probe"]).current_dir(&folder);
        match run_tool(command.env("TMPDIR", folder.path())) {
            Err(error) if error.is::<io::Error>() => Ok(false),
            ended => Ok(ended?.ending == Ending::Status(0)),
        }
    }

    /// The compiler, with no flags yet.
    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]);
        command
    }
}
