//! One record a language: how to build it, and how to read its complaints.

pub mod c;
mod compiler;
mod complaints;
pub mod shell;
#[path = "../../../../dice_map/starter/testing.rs"]
mod testing;
mod whole;

use std::ffi::OsString;
use std::io;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Error, Result, bail, ensure};
use rustix::fs::{Access, access};

use self::compiler::Dialects;
pub use self::whole::{build, needs};
use crate::run::process::{self, Ended, Ending, Limit};
use crate::run::{Launch, Program};
use crate::source::Language;
use crate::source::Source;
use crate::submission::Submission;
use crate::verdict::Obstacle;

pub enum Recipe {
    /// Built inside the problem's harness, where its functions and memory can be watched.
    LikeC(&'static Dialects),
    /// Built as a whole program, with the lesson's input and output.
    Whole(fn(&mut Submission) -> Result<Program>),
}

/// The language's name, and how it is built.
pub fn record(language: Language) -> (&'static str, Recipe) {
    match language {
        Language::C => ("C", Recipe::LikeC(&compiler::C)),
        Language::Cpp => ("C++", Recipe::LikeC(&compiler::CPP)),
        Language::Rust => ("Rust", Recipe::Whole(whole::rust)),
        Language::Cargo => ("Rust", Recipe::Whole(whole::cargo)),
        Language::Python => ("Python", Recipe::Whole(whole::python)),
        Language::Java => ("Java", Recipe::Whole(whole::java)),
    }
}

impl Submission {
    /// The program that was built from this, and is started by these words.
    fn program(&self, words: Vec<OsString>) -> Program {
        Program::new(Launch::Words(words), self.sources.clone(), self.folders())
    }

    /// The same, for a binary in the scratch folder.
    fn native(&self, binary: PathBuf) -> Result<Program> {
        let refusal = "no program may run in the scratch folder (set TMPDIR to another)";
        ensure!(access(&binary, Access::EXEC_OK).is_ok(), Obstacle::NoTool(refusal.to_owned()));
        Ok(self.program(vec![binary.into()]))
    }

    /// Runs a build tool in the folder of the sources, and gives what it said if it succeeded.
    fn build_with(&self, command: &mut Command) -> Result<Ended> {
        command.current_dir(self.folder()).env("TMPDIR", self.product(""));
        let ended =
            process::run_tool(command).map_err(|error| self.tool_is_missing(command, error))?;
        let lacks = ["No space left on device", "Disk quota exceeded"];
        bail!(match (ended.ending, lacks.iter().find(|it| ended.errors.contains(*it))) {
            (Ending::Status(0), _) => return Ok(ended),
            (_, Some(lack)) => Obstacle::NoTool(format!("the scratch folder is full: {lack}")),
            (Ending::Limit(Limit::Time), _) =>
                Obstacle::Unreadable("the build took too long".into()),
            (Ending::Limit(_), _) => Obstacle::DoesNotCompile(
                "error: the compiler took too much memory, or said too much".to_owned()
            ),
            _ => Obstacle::DoesNotCompile(complaints::errors(&ended.errors, self)),
        })
    }

    fn tool_is_missing(&self, command: &Command, error: Error) -> Error {
        if error.downcast_ref::<io::Error>().is_none() || error.chain().count() > 1 {
            return error;
        }
        let (tool, language) = (command.get_program(), record(self.language).0);
        Obstacle::NoTool(format!("cannot start {tool:?}, which {language} needs: {error}")).into()
    }
}

/// Builds a starter's `test.c` or `test.rs` around `work`, which they know as `name`.
pub fn starter_tests(tests: &Submission, name: &str, work: &Source) -> Result<Option<Program>> {
    let built = if tests.language == Language::C {
        tests.save(name, work.text.as_bytes())?;
        let compiler = compiler::Compiler::find(&compiler::C)?;
        let mut command = compiler.command();
        command.args(compiler.zeros).args(compiler::C.lenient);
        tests.build_with(command.args(["-std=gnu17", "-w", "test.c", "-lm", "-o", "../program"]))
    } else {
        tests.save(name, testing::joined(&work.text).as_bytes())?;
        first_that_compiles(["2021", "2024"], |edition| {
            let arguments = ["--edition", edition, "--cap-lints=allow", name, "-o", "../program"];
            tests.build_with(Command::new("rustc").args(arguments))
        })
    };
    Ok(unless_refused(built)?.map(|_| tests.program(vec![tests.product("program").into()])))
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

pub fn is_refusal(error: &Error) -> bool {
    matches!(error.downcast_ref(), Some(Obstacle::DoesNotCompile(_)))
}

/// Like `?`, but gives `None` where the compiler has refused the code.
pub fn unless_refused<Built>(result: Result<Built>) -> Result<Option<Built>> {
    match result {
        Err(error) if is_refusal(&error) => Ok(None),
        other => other.map(Some),
    }
}
