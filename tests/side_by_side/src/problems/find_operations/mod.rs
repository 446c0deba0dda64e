//! find_operations: its requirements, and how a student's function is judged.

mod arithmetic;
mod first_call;
mod models;
mod puzzles;
mod recursion;
mod variables;

use anyhow::{Context, Result};
use find_operations::input::Puzzle;

pub use self::first_call::FirstCall;
use crate::engine::judge::Judge;
use crate::engine::trial::Trial;
use crate::engine::{Evidence, Problem, Subject, case};
use crate::run::parallel;
use crate::toolchain::c::{Function, Harness};
use crate::verdict::{About, Requirement, Status, Verdict};

const SOLVES: Requirement = Requirement::new("solves", "a solution is n-1 operators that work");
const NO_SOLUTION: Requirement =
    Requirement::new("no_solution", "with no solution it gives n-1 spaces").about(About::Absence);
const RECURSIVE: Requirement =
    Requirement::new("recursive", "the search calls itself, deeper for a longer list")
        .about(About::Form);
const NO_GLOBALS: Requirement =
    Requirement::new("no_globals", "it has no global or static variable").about(About::Absence);

pub static PROBLEM: Problem = Problem {
    name: "find_operations",
    handout_name: "HW08part2",
    c_source: include_str!("../../../../../find_operations/c/HW08part2.c"),
    starters: starters!("find_operations", "HW08part2.c", "find_operations.rs"),
    requirements: &[SOLVES, NO_SOLUTION, RECURSIVE, NO_GLOBALS],
    behaviour: SOLVES,
    essential: &[RECURSIVE, NO_GLOBALS],
    harness: Harness {
        function: Some(Function {
            name: "find_operations",
            prototype: "char* find_operations(int arr[], int expected_val, char operations[],\n\
                        \x20                     size_t arr_len, int cursor, int current)",
            bridge: include_str!("bridge.c"),
        }),
        support: include_str!("driver.c"),
    },
    arguments: &[],
    input_is: "the numbers, and then the target",
    cases: case::count::<Puzzle>,
    examples: case::examples::<Puzzle>,
    judge,
};

fn judge(subject: &Subject, verdict: &mut Verdict) -> Result<Evidence> {
    let Some(project) = subject.project else {
        return by_puzzles(&mut Judge::new(subject), verdict);
    };
    let is_suite = subject.settings.input.is_none();
    let (globals, found) = parallel::both(
        || is_suite.then(|| variables::judge(project)).transpose(),
        || first_call::find(subject, project),
    );
    globals?.into_iter().for_each(|status| verdict.set(NO_GLOBALS, status));
    let (calls, how) = match found? {
        Ok(found) => found,
        Err(reason) => return unknown(verdict, &reason),
    };

    // The call under which it does best is the one that counts.
    let (before, mut best) = (verdict.clone(), None);
    for call in calls {
        let (mut judge, mut attempt) = (call.judge(subject), before.clone());
        attempt.notes.push(format!("First call: {} ({how}).", call.in_words()));
        let evidence = by_puzzles(&mut judge, &mut attempt)?;
        let has_overrun = judge.trials.iter().any(Trial::overran);
        if best.is_none() || attempt.passed > verdict.passed {
            (*verdict, best) = (attempt, Some((call, evidence)));
        }
        if verdict.passed == verdict.cases || has_overrun {
            break;
        }
    }
    let (call, evidence) = best.context("there was no first call to try")?;
    if subject.settings.first_call.is_none() {
        verdict.repeat_with = vec!["--first-call".to_owned(), call.0.join(",")];
        if call.is_a_guess() && verdict.passed < verdict.cases {
            *verdict = before;
            let call = call.in_words();
            return unknown(
                verdict,
                &format!("its own main begins with {call}, which fits only some puzzles"),
            );
        }
    }
    if is_suite {
        verdict.set(RECURSIVE, recursion::judge(subject, project, &evidence, verdict)?);
        verdict.reopen(&[RECURSIVE]); // The handout's 0 has not been ruled out.
    }
    Ok(evidence)
}

/// Spaces that are handed back are no work, but one solved puzzle is.
fn by_puzzles(judge: &mut Judge<Puzzle>, verdict: &mut Verdict) -> Result<Evidence> {
    let evidence = judge.judge(verdict)?;
    verdict.has_worked =
        judge.trials.iter().any(|it| it.is_right() && !it.values.trim().is_empty());
    Ok(evidence)
}

fn unknown(verdict: &mut Verdict, reason: &str) -> Result<Evidence> {
    verdict.set(SOLVES, Status::open(reason));
    verdict.set_all(&[NO_SOLUTION, RECURSIVE], &Status::open("its first call is not known"));
    Ok(Vec::new())
}
