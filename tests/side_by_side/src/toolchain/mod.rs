//! One record a language: how its files are named and how they are built.

pub mod c;
mod compiler;
mod complaints;
mod whole;

use std::ffi::OsString;
use std::io;
use std::process::Command;

use anyhow::{Error, Result, bail};

use self::compiler::Dialects;
use crate::run::process::{self, Ending};
use crate::run::{Launch, Program};
use crate::submission::Submission;
use crate::verdict::Obstacle;

pub struct Language {
    pub name: &'static str,
    pub extensions: &'static [&'static str],
    pub recipe: Recipe,
}

pub enum Recipe {
    /// Built inside the problem's harness, where its functions and memory can be watched.
    LikeC(Dialects),
    /// Built as a whole program, with the lesson's input and output.
    Whole(fn(&Submission) -> Result<Program>),
}

pub static LANGUAGES: [Language; 5] = [
    Language { name: "C", extensions: &["c"], recipe: Recipe::LikeC(compiler::C) },
    Language {
        name: "C++",
        extensions: &["cpp", "cc", "cxx"],
        recipe: Recipe::LikeC(compiler::CPP),
    },
    Language { name: "Rust", extensions: &["rs"], recipe: Recipe::Whole(whole::rust) },
    Language { name: "Python", extensions: &["py"], recipe: Recipe::Whole(whole::python) },
    Language { name: "Java", extensions: &["java"], recipe: Recipe::Whole(whole::java) },
];

/// Rust again, for a folder with a `Cargo.toml`.
pub static CARGO: Language =
    Language { name: "Rust", extensions: &["rs"], recipe: Recipe::Whole(whole::cargo) };

fn ends_in(file: &str, extensions: &[&str]) -> bool {
    file.rsplit_once('.').is_some_and(|(_, end)| extensions.contains(&&*end.to_lowercase()))
}

impl Language {
    pub fn of(file: &str) -> Option<&'static Self> {
        LANGUAGES.iter().find(|language| language.compiles(file))
    }

    pub fn is_c_like(&self) -> bool {
        matches!(self.recipe, Recipe::LikeC(_))
    }

    fn compiles(&self, file: &str) -> bool {
        ends_in(file, self.extensions)
    }

    /// Whether the file is a source or a header in this language.
    pub fn uses(&self, file: &str) -> bool {
        self.compiles(file) || (self.is_c_like() && ends_in(file, &["h", "hpp", "hh", "inc"]))
    }
}

impl Submission {
    /// The program that was built from this, and is started by these words.
    fn program(&self, words: Vec<OsString>) -> Program {
        let (launch, environment) = (Launch::Words(words), Vec::new());
        Program { launch, environment, sources: self.sources.clone(), folder: self.folder() }
    }

    /// Runs a build tool in the folder of the sources, and gives its standard output.
    fn build_with(&self, command: &mut Command) -> Result<String> {
        command.current_dir(self.folder()).env("TMPDIR", self.product(""));
        let ended =
            process::run_tool(command).map_err(|error| self.tool_is_missing(command, error))?;
        match ended.ending {
            Ending::Status(0) => Ok(ended.output),
            Ending::Limit(_) => bail!(Obstacle::DoesNotCompile(
                "error: the compiler took too much time or memory, or said too much".to_owned()
            )),
            _ => bail!(Obstacle::DoesNotCompile(complaints::errors(&ended.errors, self))),
        }
    }

    fn tool_is_missing(&self, command: &Command, error: Error) -> Error {
        if error.downcast_ref::<io::Error>().is_none() || error.chain().count() > 1 {
            return error;
        }
        let (tool, language) = (command.get_program(), self.language.name);
        Obstacle::NoTool(format!("cannot start {tool:?}, which {language} needs: {error}")).into()
    }
}

/// The first of `attempts` that compiles, or else the first one's errors.
fn first_that_compiles<Attempt, Built>(
    attempts: impl IntoIterator<Item = Attempt>,
    build: impl Fn(Attempt) -> Result<Built>,
) -> Result<Built> {
    let mut refusal = None;
    for attempt in attempts {
        match build(attempt) {
            Err(error) if is_refusal(&error) => refusal = refusal.or(Some(error)),
            other => return other,
        }
    }
    Err(refusal.unwrap_or_else(|| Error::msg("there was nothing to build")))
}

fn is_refusal(error: &Error) -> bool {
    matches!(error.downcast_ref(), Some(Obstacle::DoesNotCompile(_)))
}

/// Like `?`, but gives `None` where the compiler has refused the code.
fn unless_refused<Built>(result: Result<Built>) -> Result<Option<Built>> {
    match result {
        Err(error) if is_refusal(&error) => Ok(None),
        other => other.map(Some),
    }
}
