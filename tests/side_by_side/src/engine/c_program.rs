//! The verdict on C or C++, which adds memory and the compiler's warnings to what a program does.

use anyhow::Result;

use super::checklist::judge_behaviour;
use super::memory;
use super::problem::Subject;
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
    let behaviour = behaviour?;
    // This is `None` if the compiler cannot make that build.
    let sanitized_program = unless_refused(sanitized_build)?;

    let mut verdict = memory::judge(subject, project, sanitized_program.as_ref(), behaviour)?;

    // Warnings take one more run of the compiler, so a program that passes usually gets none.
    // But one that lacks a `return` may have passed by luck.
    if verdict.failures().next().is_some() {
        verdict.warnings = project.warnings()?;
        note_missing_return(project, &mut verdict);
    } else if sanitized_program.is_some_and(|program| program.lacks_a_return) {
        verdict.warnings = project.warnings()?;
        verdict.warnings.retain(is_about_missing_return);
        note_missing_return(project, &mut verdict);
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

/// If the warnings show that a function can end without a `return`, although its result is used,
/// adds a note for the student, and flags the mark for the teacher to look at.
fn note_missing_return(project: &Project, verdict: &mut Verdict) {
    let mut warnings = verdict.warnings.iter().filter(|warning| is_about_missing_return(warning));
    let function = warnings.find_map(|warning| project.function_whose_result_is_used(warning));

    if let Some(name) = function {
        let note = format!(
            "{name} can end without a return, and then its result may be anything. \
             Make every path through it return a value."
        );
        verdict.doubt(Doubt::MissingReturn, note);
    }
}

/// Both gcc and clang speak of a "non-void function" when a `return` is missing.
fn is_about_missing_return(warning: &Warning) -> bool {
    warning.message.contains("non-void")
}
