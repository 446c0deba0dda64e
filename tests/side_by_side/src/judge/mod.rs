//! Picks the fair way to judge each kind of entry for each problem.

mod cases;
mod dice_map;
mod die_tipping;
pub mod find_operations;
mod first_call;
mod format;
mod hundred_game;
mod roll_count;
mod scripts;
mod views;

use std::path::Path;
use std::time::Duration;

use anyhow::Result;

pub use self::cases::Case;
use self::cases::{Judge, Strictness};
pub use self::first_call::FirstCall;
use crate::problem::Problem;
use crate::run::{Compiler, Harness, Subject};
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
    fn strictness(&self) -> Strictness {
        if self.exact { Strictness::Format } else { Strictness::Values }
    }
}

/// Our own C version, which must print the very bytes that the Rust one does.
pub fn our_c(problem: Problem, compiler: &Compiler, settings: &Settings) -> Result<Report> {
    match compiler.build_source(problem.c_source(), settings.time_limit)? {
        Ok(mut subject) => by_output(problem, &mut subject, Strictness::Bytes, settings),
        Err(errors) => Ok(Obstacle::DoesNotCompile(errors).into()),
    }
}

/// A command that reads the problem's input and prints its output.
pub fn command(problem: Problem, line: &str, settings: &Settings) -> Result<Report> {
    by_output(
        problem,
        &mut Subject::command(line, settings.time_limit)?,
        settings.strictness(),
        settings,
    )
}

/// A student's C file, written to the handout.
pub fn homework(
    problem: Problem,
    file: &Path,
    compiler: &Compiler,
    settings: &Settings,
) -> Result<Report> {
    let harness = match problem {
        Problem::DieTipping => Harness::None,
        Problem::DiceMap => dice_map::HARNESS,
        Problem::HundredGame => roll_count::HARNESS,
        Problem::FindOperations => first_call::HARNESS,
    };
    let subject = &mut match compiler.build(file, harness, settings.time_limit)? {
        Ok(subject) => subject,
        Err(errors) => return Ok(Obstacle::DoesNotCompile(errors).into()),
    };
    let input = settings.input.as_deref();
    let mut report = match problem {
        Problem::DieTipping | Problem::DiceMap => {
            by_output(problem, subject, settings.strictness(), settings)?
        }
        Problem::HundredGame => {
            roll_count::judge(subject, settings.typed.as_deref().unwrap_or(""), input)?
        }
        Problem::FindOperations => {
            let mut report = first_call::judge(subject, settings.first_call, input)?;
            match compiler.lasting_variables(file)? {
                Some(names) if names.is_empty() => {}
                Some(names) => {
                    report.warning = Some(format!(
                        "The handout forbids global and static variables: {}.",
                        names.join(", ")
                    ))
                }
                None => report
                    .notes
                    .push("Without nm, global variables were not looked for.".to_owned()),
            }
            report.notes.push("The handout asks for recursion, which is not judged.".to_owned());
            report
        }
    };
    if !compiler.has_sanitizers {
        report
            .notes
            .push("This compiler has no sanitizers, so memory errors may go unseen.".to_owned());
    }
    Ok(report)
}

fn by_output(
    problem: Problem,
    subject: &mut Subject,
    strictness: Strictness,
    settings: &Settings,
) -> Result<Report> {
    fn judge<C: Case>(
        subject: &mut Subject,
        strictness: Strictness,
        input: Option<&[u8]>,
    ) -> Result<Report> {
        Judge::<C> { subject, strictness, is_fair: |_| true }.judge(input)
    }
    let judge = match problem {
        Problem::DieTipping => judge::<die_tipping::Session>,
        Problem::DiceMap => judge::<dice_map::Walk>,
        Problem::FindOperations => judge::<find_operations::Puzzle>,
        Problem::HundredGame => {
            subject.arguments = vec!["--rolls".to_owned(), "-".to_owned()];
            judge::<hundred_game::Duel>
        }
    };
    judge(subject, strictness, settings.input.as_deref())
}
