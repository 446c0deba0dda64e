//! Recognises a function that works only if `operations` is an empty string at the first call.
//!
//! The handout passes a space for each gap, so that is a fault. But the student's own `main` may
//! pass an empty string, and then gets the right answer to every puzzle that a report could show.
//! So the fault is named, and the rest is judged on the call that the function was written for.

use anyhow::Result;
use find_operations::input::Puzzle;

use super::SOLVES;
use super::call_search::{EASY_PUZZLES, with_short_limit};
use super::first_call::FirstCall;
use crate::engine::Subject;
use crate::engine::trial::Trial;
use crate::verdict::{Finding, Status, Verdict};

/// A first call that works with an empty string, and the proof that it does not with spaces.
pub struct EmptyStart {
    pub call: FirstCall,
    fault: Finding,
}

/// Finds the first of `calls` that solves every easy puzzle if `operations` starts empty, and not
/// if it starts as spaces. The search ends early at a call that works with spaces, or that hits a
/// limit with an empty string.
pub fn find(subject: &Subject, calls: &[FirstCall]) -> Result<Option<EmptyStart>> {
    let settings = with_short_limit(subject);
    let subject = &Subject { settings: &settings, ..*subject };

    for call in calls {
        let Some(miss_with_spaces) = find_first_miss(subject, call)? else {
            // The function works as the handout calls it, so it does not have this fault.
            break;
        };

        let call = call.with_empty_operations();
        let Some(miss_if_empty) = find_first_miss(subject, &call)? else {
            return Ok(Some(EmptyStart { call, fault: describe_fault(&miss_with_spaces.case) }));
        };
        // The other calls may hang too, and each would take the whole time limit.
        if miss_if_empty.hit_a_limit() {
            break;
        }
    }
    Ok(None)
}

impl EmptyStart {
    /// Fails `solves` with this fault. Any faults that the verdict has for `solves` already are
    /// kept, and listed after it.
    pub fn record(self, verdict: &mut Verdict) {
        let mut findings = vec![self.fault];
        for (requirement, other_findings) in verdict.failures() {
            if requirement == SOLVES {
                findings.extend_from_slice(other_findings);
            }
        }
        verdict.set(SOLVES, Status::Fail(findings));

        // A verdict with a failure must not show every case as passed.
        verdict.passed = verdict.passed.min(verdict.cases.saturating_sub(1));
    }
}

/// The first easy puzzle that the function does not solve with this call.
fn find_first_miss(subject: &Subject, call: &FirstCall) -> Result<Option<Trial<Puzzle>>> {
    for (numbers, target) in EASY_PUZZLES {
        let puzzle = Puzzle { numbers: numbers.into(), target };
        let trial = call.make_judge(subject).try_case(puzzle)?;
        if !trial.is_right() {
            return Ok(Some(trial));
        }
    }
    Ok(None)
}

/// Explains the fault, by a puzzle that is solved with an empty string but not with spaces.
fn describe_fault(puzzle: &Puzzle) -> Finding {
    let Puzzle { numbers, target } = puzzle;
    let spaces = " ".repeat(numbers.len() - 1);
    let headline = "It works only if operations is an empty string at the first call. The handout \
                    passes a space for each gap. Write each operator over its space, and do not \
                    add it to the end of the string.";
    let remark = format!(
        "For the numbers {numbers:?} and the target {target}, it is right if operations starts as \
         \"\", and wrong if it starts as \"{spaces}\". The checker passed \"\" to judge all \
         the rest."
    );
    Finding { remark, ..Finding::new(headline) }
}
