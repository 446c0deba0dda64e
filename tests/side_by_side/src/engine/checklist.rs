//! Begins a verdict: lays out a problem's checklist, for a program that runs or one that does not.
//!
//! The *checklist* has a status for each requirement. One that is not judged has a [`Gap`], which
//! says why: the student's own fault blocks it, it is open for a person, or it does not apply.
//! An *obstacle* is whatever keeps a submission from being run, such as a compile error.

use anyhow::Result;

use super::problem::{Evidence, Problem, Subject};
use crate::verdict::{
    BUILDS, ChecklistLine, Finding, Gap, InputRoute, MEMORY, Obstacle, Status, Verdict,
};

const ONLY_IN_C: &str = "the checker can see this only in C or C++ code";
const ONLY_IN_C_OR_RUST: &str = "the checker can see this only in C, C++ or Rust code";
const NO_FUNCTION: &str = "It compiles, but the checker could not call the handout's function. \
     Compare your function's name, parameters and return type with the \
     handout's.";

/// A verdict on what a program does, with the runs on which its memory can be judged next.
pub struct Judgement {
    pub verdict: Verdict,
    pub evidence: Evidence,
}

/// Makes the verdict on what a built program does. Each requirement starts as not judged, and the
/// problem's own `judge` then sets those that it can. For C and C++, `memory` is set later.
pub fn judge_behaviour(subject: &Subject) -> Result<Judgement> {
    let why_not_judged = match subject.settings.input {
        Some(_) => "only one input was run",
        // In a whole check, a problem leaves out only what it cannot see in this language.
        None => ONLY_IN_C_OR_RUST,
    };
    let mut verdict = blank_verdict(subject.problem, &Status::open(why_not_judged));
    verdict.set(BUILDS, Status::Pass);
    verdict.set(MEMORY, Status::not_judged(Gap::DoesNotApply, ONLY_IN_C));
    verdict.files = subject.program.sources.iter().map(|source| source.name.clone()).collect();
    // Our own code calls the student's function if the problem asks for one and the program is in
    // C or C++ (has a `project`). Any other program reads the input itself.
    verdict.input_route = match (&subject.problem.harness.function, subject.project) {
        (Some(function), Some(_)) => InputRoute::Passed { function: function.name },
        _ => InputRoute::Typed { arguments: subject.problem.arguments },
    };

    let evidence = (subject.problem.judge)(subject, &mut verdict)?;
    Ok(Judgement { verdict, evidence })
}

/// The verdict on a submission that an obstacle has kept from being run.
pub fn verdict_for_obstacle(problem: &Problem, obstacle: Obstacle) -> Verdict {
    let gap = match obstacle {
        // The student's own work is in the way, so nothing earns a point.
        Obstacle::DoesNotCompile(_) | Obstacle::NoFunction(_) | Obstacle::Missing(_) => {
            Gap::Blocked
        }
        // The work may well be right, so a person must look at it.
        Obstacle::Misnamed(_)
        | Obstacle::Unreadable(_)
        | Obstacle::UnreadableWithHint { .. }
        | Obstacle::NoTool(_) => Gap::Open,
    };

    let mut verdict =
        blank_verdict(problem, &Status::not_judged(gap, "the program was not run; see `builds`"));
    verdict.set(BUILDS, builds_status(&obstacle, gap));
    verdict.obstacle = Some(obstacle);
    verdict
}

/// The status of `builds` for a submission that was not run. It fails if the code does not compile,
/// or the handout's function cannot be called. Otherwise it is not judged, and has the same `gap`
/// as the other requirements.
fn builds_status(obstacle: &Obstacle, gap: Gap) -> Status {
    let headline = match obstacle {
        Obstacle::DoesNotCompile(_) => "It does not compile.",
        Obstacle::NoFunction(_) | Obstacle::Misnamed(_) => NO_FUNCTION,
        Obstacle::Missing(reason) | Obstacle::Unreadable(reason) => {
            return Status::not_judged(gap, reason);
        }
        Obstacle::UnreadableWithHint { reason, hint } => {
            return Status::open_with_hint(reason, hint);
        }
        Obstacle::NoTool(cause) => {
            return Status::open_with_hint(
                "the checker's machine is at fault, not the program",
                cause,
            );
        }
    };
    Status::from(Finding { quote: obstacle.to_string(), ..Finding::new(headline) })
}

/// A verdict in which every requirement of the problem has the same `status`.
fn blank_verdict(problem: &Problem, status: &Status) -> Verdict {
    let mut checklist = Vec::new();
    for requirement in [&[BUILDS], problem.requirements, &[MEMORY]].concat() {
        checklist.push(ChecklistLine { requirement, status: status.clone() });
    }

    Verdict {
        problem: problem.name,
        checklist,
        behaviour: problem.behaviour,
        essential: problem.essential,
        cases: (problem.cases)(),
        input_is: problem.input_is,
        ..Verdict::default()
    }
}
