//! Judges a program for find_operations on all four requirements.
//!
//! The handout does not say which arguments the student's recursive function starts with, so that
//! *first call* has to be found. The *evidence* is the runs on which memory is judged afterwards.

use anyhow::{Context, Result};
use find_operations::input::Puzzle;

use super::call_search::{self, Found};
use super::first_call::FirstCall;
use super::{NO_GLOBALS, NO_SOLUTION, RECURSIVE, SOLVES};
use super::{empty_start, in_a_row, recursion, rust_recursion, rust_variables, variables};
use crate::engine::judge::Judge;
use crate::engine::trial::Trial;
use crate::engine::{Evidence, Subject};
use crate::run::parallel;
use crate::toolchain::c::Project;
use crate::verdict::{Status, Verdict};

/// Fills in the verdict. A C or C++ function is called by our driver, once we know how to call it.
/// Any other program is run as a whole.
pub fn judge(subject: &Subject, verdict: &mut Verdict) -> Result<Evidence> {
    // Only C and C++ have a project.
    let Some(project) = subject.project else {
        return judge_whole_program(subject, verdict);
    };

    // The two jobs do not depend on each other, and each waits for the compiler.
    let (no_globals, first_calls) = parallel::both(
        || judge_no_globals(subject, project),
        || call_search::find(subject, project),
    );
    // There is no status if the user asked to try just one input.
    if let Some(status) = no_globals? {
        verdict.set(NO_GLOBALS, status);
    }

    judge_function(subject, project, first_calls?, verdict)
}

/// Judges the answers of a C or C++ function, and `recursive`, on the best of the first calls.
/// If no call can be found, they are left to a person.
fn judge_function(
    subject: &Subject,
    project: &Project,
    found: Found,
    verdict: &mut Verdict,
) -> Result<Evidence> {
    let (calls, how_found) = match &found {
        Found::Calls { calls, how_found } => (calls.clone(), *how_found),
        // A usual call may yet work in the next step, with an empty string.
        Found::Nothing { .. } => (FirstCall::usual(), call_search::BY_TRIAL),
    };

    // A function may work only if `operations` starts as an empty string, and not as spaces. It
    // fails for that, but all the rest is judged with an empty string.
    if let Some(empty_start) = empty_start::find(subject, &calls)? {
        let best = best_attempt(subject, vec![empty_start.call.clone()], how_found, verdict)?;
        let evidence = record_best_attempt(subject, project, best, verdict)?;
        empty_start.record(verdict);
        return Ok(evidence);
    }

    if let Found::Nothing { status } = found {
        leave_unjudged(verdict, status);
        return Ok(Evidence::new());
    }
    let best = best_attempt(subject, calls, how_found, verdict)?;
    record_best_attempt(subject, project, best, verdict)
}

/// Judges a program's answers and, if it is in Rust, how it is written.
fn judge_whole_program(subject: &Subject, verdict: &mut Verdict) -> Result<Evidence> {
    let evidence = judge_answers(&mut Judge::new(subject), verdict)?;
    let has_run_whole_suite = subject.settings.input.is_none();
    // A program that is right on single puzzles also gets several in one run.
    if has_run_whole_suite && verdict.passes(SOLVES) && verdict.passes(NO_SOLUTION) {
        in_a_row::judge(subject, verdict)?;
    }

    if let Some(code) = subject.rust {
        verdict.set(NO_GLOBALS, rust_variables::judge(code));
        let status = rust_recursion::judge(subject, code, verdict)?;
        record_recursion(status, verdict);
    }
    Ok(evidence)
}

/// The handout gives no marks without recursion, so a person must look if wrong answers kept us
/// from judging it.
fn record_recursion(status: Status, verdict: &mut Verdict) {
    verdict.set(RECURSIVE, status);
    verdict.leave_to_a_person(&[RECURSIVE]);
}

/// Gives the status of `no_globals`, or `None` if the user asked to try just one input.
fn judge_no_globals(subject: &Subject, project: &Project) -> Result<Option<Status>> {
    if subject.settings.input.is_some() {
        return Ok(None);
    }
    Ok(Some(variables::judge(project)?))
}

/// Runs the puzzles, and records whether the program solved any. Some points are given only after
/// that, because a function can hand back the spaces that it was given without doing any work.
fn judge_answers(judge: &mut Judge<Puzzle>, verdict: &mut Verdict) -> Result<Evidence> {
    let evidence = judge.judge(verdict)?;
    let is_solved = |trial: &Trial<Puzzle>| trial.is_right() && !trial.values.trim().is_empty();
    verdict.has_worked = judge.trials.iter().any(is_solved);
    Ok(evidence)
}

/// How the function did on the puzzles when it was started with one particular first call.
struct Attempt {
    call: FirstCall,
    verdict: Verdict,
    evidence: Evidence,
}

/// Runs the puzzles with each first call in turn, and keeps the attempt that passes the most.
/// Each attempt fills in its own copy of `verdict_so_far`, and notes there how its call was found.
fn best_attempt(
    subject: &Subject,
    calls: Vec<FirstCall>,
    how_found: &str,
    verdict_so_far: &Verdict,
) -> Result<Attempt> {
    let is_a_guess = how_found == call_search::BY_TRIAL;
    let hint = is_a_guess.then_some("Give another with --first-call.");

    let mut best: Option<Attempt> = None;
    for call in calls {
        let mut verdict = verdict_so_far.clone();
        let note = format!("First call: {} ({how_found}).", call.in_words());
        verdict.notes.push_with_hint(note, hint);
        let mut judge = call.make_judge(subject);
        let evidence = judge_answers(&mut judge, &mut verdict)?;

        let has_passed_all = verdict.passed == verdict.cases;
        if best.as_ref().is_none_or(|best| verdict.passed > best.verdict.passed) {
            best = Some(Attempt { call, verdict, evidence });
        }

        // A run that hits a limit is slow, so no further call is tried after one.
        let has_hit_a_limit = judge.trials.iter().any(Trial::hit_a_limit);
        if has_passed_all || has_hit_a_limit {
            break;
        }
    }
    best.context("there was no first call to try")
}

/// Makes the best attempt the verdict, unless its failures may be the fault of our first call.
/// Then judges `recursive` on the attempt's runs.
fn record_best_attempt(
    subject: &Subject,
    project: &Project,
    best: Attempt,
    verdict: &mut Verdict,
) -> Result<Evidence> {
    let we_chose_the_call = subject.settings.first_call.is_none();
    let has_failures = best.verdict.passed < best.verdict.cases;
    // An unexplained number is an argument such as 26, which we saw `main` pass for one puzzle.
    // `main` may pass another number for other puzzles, so failures with 26 prove nothing.
    if we_chose_the_call && best.call.has_unexplained_number() && has_failures {
        let call = best.call.in_words();
        let reason = format!(
            "the checker saw main pass {call}, but could not find what it passes for \
             other puzzles; read main"
        );
        leave_unjudged(verdict, Status::open(reason));
        return Ok(Evidence::new());
    }

    *verdict = best.verdict;
    if we_chose_the_call {
        // The report's command for repeating a run must make the same call.
        verdict.repeat_with = vec!["--first-call".to_owned(), best.call.arguments().join(",")];
    }

    let has_run_whole_suite = subject.settings.input.is_none();
    if has_run_whole_suite {
        let status = recursion::judge(subject, project, &best.evidence, verdict)?;
        record_recursion(status, verdict);
    }
    Ok(best.evidence)
}

/// Leaves to a person the requirements that cannot be judged without knowing the first call.
fn leave_unjudged(verdict: &mut Verdict, status_of_solves: Status) {
    verdict.set(SOLVES, status_of_solves);
    verdict.set_all(
        &[NO_SOLUTION, RECURSIVE],
        &Status::open("the checker could not find how to call the function; see `solves`"),
    );
}
