//! Picks the fair way to judge each kind of entry for each problem.

pub mod cases;
mod format;

use std::path::Path;
use std::time::Duration;

use anyhow::Result;

pub use self::cases::Case;
use self::cases::{Judge, Strictness};
use crate::problems::Problem;
use crate::problems::find_operations::first_call::FirstCall;
use crate::run::Subject;
use crate::toolchain::Compiler;
use crate::verdict::{Obstacle, Report};

/// How to judge.
pub struct Settings {
    pub exact: bool,
    pub first_call: Option<FirstCall>,
    /// What to type into a 100 game that has a menu.
    pub typed: Option<String>,
    pub time_limit: Duration,
    /// The one input to try, in place of the suite.
    pub input: Option<Vec<u8>>,
}

impl Settings {
    pub fn strictness(&self) -> Strictness {
        if self.exact { Strictness::Format } else { Strictness::Values }
    }
}

/// Our own C version, which must print the very bytes that the Rust one does.
pub fn our_c(problem: &Problem, compiler: &Compiler, settings: &Settings) -> Result<Report> {
    match compiler.build_source(problem.c_source, settings.time_limit)? {
        Ok(mut subject) => whole(problem, &mut subject, Strictness::Bytes, settings),
        Err(errors) => Ok(Obstacle::DoesNotCompile(errors).into()),
    }
}

/// A command that reads the problem's input and prints its output.
pub fn command(problem: &Problem, line: &str, settings: &Settings) -> Result<Report> {
    whole(
        problem,
        &mut Subject::command(line, settings.time_limit)?,
        settings.strictness(),
        settings,
    )
}

/// A student's C file, written to the handout.
pub fn homework(
    problem: &Problem,
    file: &Path,
    compiler: &Compiler,
    settings: &Settings,
) -> Result<Report> {
    let subject = &mut match compiler.build(file, problem.harness, settings.time_limit)? {
        Ok(subject) => subject,
        Err(errors) => return Ok(Obstacle::DoesNotCompile(errors).into()),
    };
    let mut report = (problem.homework)(subject, file, compiler, settings)?;
    if !compiler.has_sanitizers {
        report
            .notes
            .push("This compiler has no sanitizers, so memory errors may go unseen.".to_owned());
    }
    Ok(report)
}

fn whole(
    problem: &Problem,
    subject: &mut Subject,
    strictness: Strictness,
    settings: &Settings,
) -> Result<Report> {
    subject.arguments = problem.arguments.iter().map(ToString::to_string).collect();
    (problem.by_output)(subject, strictness, settings)
}

pub fn by_output<C: Case>(
    subject: &mut Subject,
    strictness: Strictness,
    settings: &Settings,
) -> Result<Report> {
    Judge::<C> { subject, strictness, is_fair: |_| true }.judge(settings.input.as_deref())
}
