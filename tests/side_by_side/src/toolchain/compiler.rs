//! Finds a C or C++ compiler, and learns what it can do.

use std::collections::BTreeMap;
use std::path::Path;
use std::process::Command;
use std::sync::{Mutex, PoisonError};
use std::{env, fs, io};

use anyhow::{Context, Result};

use crate::run::process::{Ending, run_tool};
use crate::run::{check_room, scratch};
use crate::verdict::Obstacle;

pub const SANITIZERS: [&str; 2] = ["-fsanitize=address,undefined", "-fno-sanitize-recover=all"];
/// How often to start a sanitized program that fails before it has begun. Older
/// AddressSanitizers do that at random on newer kernels (google/sanitizers issue 1614).
pub const SANITIZER_STARTS: usize = 12;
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
    pub has_sanitizers: bool,
    /// The flags that fill unset variables with zeros, if it has any.
    pub zeros: &'static [&'static str],
}

impl Compiler {
    /// The compiler for a language, which is looked for only once.
    pub fn find(dialects: &Dialects) -> Result<Self> {
        static FOUND: Mutex<BTreeMap<&str, Option<Compiler>>> = Mutex::new(BTreeMap::new());
        let (variable, usual) = dialects.tool;
        let line =
            env::var(variable).ok().filter(|it| !it.trim().is_empty()).unwrap_or(usual.into());
        let mut found = FOUND.lock().unwrap_or_else(PoisonError::into_inner);
        if !found.contains_key(variable) {
            found.insert(variable, Self::probe(&line, dialects)?);
        }
        found[variable].clone().with_context(|| {
            let language = dialects.language.to_uppercase();
            let advice = format!("install one, or set {variable}");
            Obstacle::NoTool(format!("no working {language} compiler {line:?} ({advice})"))
        })
    }

    fn probe(line: &str, dialects: &Dialects) -> Result<Option<Self>> {
        let words = shlex::split(line).filter(|it| !it.is_empty() && !Path::new(line).is_file());
        let mut words = words.unwrap_or(vec![line.to_owned()]);
        // It will be run in other folders than this one.
        for word in words.iter_mut().enumerate().filter(|(n, it)| *n > 0 || it.contains('/')) {
            if Path::new(word.1).is_file() {
                *word.1 = std::path::absolute(&word.1)?.to_string_lossy().into();
            }
        }
        let mut compiler = Self { words, has_sanitizers: false, zeros: &[] };

        let folder = scratch()?;
        let (source, binary) = (folder.path().join("probe"), folder.path().join("program"));
        fs::write(&source, "int main(void) { return 0; }\n")?;
        let compiles = |flags: &[&str]| {
            let mut command = compiler.command();
            command.args(flags).args(["-x", dialects.language]).arg(&source).arg("-o").arg(&binary);
            succeeds(command.env("TMPDIR", folder.path()))
        };
        let starts = || -> Result<bool> {
            let mut command = Command::new(&binary);
            command.env("ASAN_OPTIONS", "detect_leaks=0:handle_segv=0");
            let mut tries = (0..SANITIZER_STARTS).map(|_| succeeds(&mut command));
            tries.find(|tried| !matches!(tried, Ok(false))).unwrap_or(Ok(false))
        };

        let has_sanitizers = compiles(&SANITIZERS)? && starts()?;
        if !has_sanitizers && !compiles(&[])? {
            return check_room().map(|()| None);
        }
        let mut zeros: &[&str] = &[];
        for flags in [&[ZEROS][..], &[ZEROS, PLEASE]] {
            if zeros.is_empty() && compiles(&[flags, &["-fsyntax-only"]].concat())? {
                zeros = flags;
            }
        }
        (compiler.has_sanitizers, compiler.zeros) = (has_sanitizers, zeros);
        Ok(Some(compiler))
    }

    /// The compiler, with no flags yet.
    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]);
        command
    }
}

fn succeeds(command: &mut Command) -> Result<bool> {
    match run_tool(command) {
        Err(error) if error.is::<io::Error>() => Ok(false),
        ended => Ok(ended?.ending == Ending::Status(0)),
    }
}
