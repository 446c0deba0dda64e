//! The verdict on C or C++, which adds memory and the compiler's warnings to what a program does.

use anyhow::Result;
use itertools::Itertools;

use super::checklist::judge_behaviour;
use super::memory::{self, missing_return};
use super::problem::{Evidence, Subject};
use crate::run::parallel;
use crate::toolchain::c::{Build, Project};
use crate::toolchain::unless_refused;
use crate::verdict::{Doubt, Verdict, Warning};

/// Judges a project in C or C++: first its answers, then its memory, and then the warnings.
///
/// The program of `subject` must be the ordinary build, in which unset variables hold zeros. The
/// check of memory finds a use of an unset variable by comparing that build with another.
pub fn judge(subject: &Subject, project: &Project) -> Result<Verdict> {
    // The build that watches memory is slow to compile, so it is made while the cases run.
    let (sanitized_build, behaviour) =
        parallel::both(|| project.build(Build::Sanitized), || judge_behaviour(subject));
    let mut behaviour = behaviour?;
    // The `evidence` is the runs that the checks of memory and of a missing `return` repeat.
    // One that we had to stop would not end at the same point again, so it is left out.
    behaviour.evidence.retain(|run| !run.was_stopped);
    let runs = behaviour.evidence.clone();
    // This is `None` if the compiler cannot make that build.
    let sanitized_program = unless_refused(sanitized_build)?;

    let mut verdict = memory::judge(subject, project, sanitized_program.as_ref(), behaviour)?;

    // Warnings take one more run of the compiler, so a program that passes usually gets none.
    // But one that lacks a `return` may have passed by luck.
    let has_failed = verdict.failures().next().is_some();
    if has_failed || sanitized_program.is_some_and(|program| program.lacks_a_return) {
        let warnings = project.warnings()?;
        note_missing_return(subject, project, &runs, &warnings, &mut verdict)?;
        if has_failed {
            verdict.warnings = warnings;
        }
    }

    // These are the headers and functions that it uses and that only Windows has.
    if !project.windows.is_empty() {
        let names = project.windows.join(", ");
        verdict.notes.push(format!(
            "Not standard C: {names}. The checker used its own version to build the \
             program; another compiler may refuse it."
        ));
    }
    Ok(verdict)
}

/// Looks among the `warnings` for a missing `return` that changes the result of one of the `runs`.
/// For the first, it gives the student a note and that warning, and asks a teacher to look.
fn note_missing_return(
    subject: &Subject,
    project: &Project,
    runs: &Evidence,
    warnings: &[Warning],
    verdict: &mut Verdict,
) -> Result<()> {
    let warnings = warnings.iter().filter(|warning| is_about_missing_return(warning));
    // Trying a function takes new builds, so each is tried once, however many warnings it has.
    for warning in warnings.unique_by(|warning| project.function_around(warning)) {
        let Some(name) = project.function_around(warning) else { continue };
        if missing_return::changes_a_result(subject, project, runs, name)? {
            let note = format!(
                "{name} ends without a return in some runs, and the program's result changes with \
                 what it then happens to give. Make every path through it return a value."
            );
            verdict.doubt(Doubt::MissingReturn, note);
            verdict.warnings = vec![warning.clone()];
            break;
        }
    }
    Ok(())
}

/// Both gcc and clang speak of a "non-void function" when a `return` is missing.
fn is_about_missing_return(warning: &Warning) -> bool {
    warning.message.contains("non-void")
}
