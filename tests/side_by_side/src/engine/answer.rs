//! Reads the answer out of one run, and says whether it is right.

use super::case::Case;
use super::format::{self, without_colour};
use super::trial::Outcome;
use crate::run::{Cause, Run, Trouble};

/// Whose code has printed a run's output. That decides how it is read.
#[derive(Clone, Copy, PartialEq)]
pub enum Printer {
    /// Our driver, which prints what the student's function gave and nothing else.
    Driver,
    /// The student's own program, which may put prompts and colours around its answer.
    Student,
}

/// The values in an output, in the exact format.
pub fn values(case: &impl Case, output: &str, printer: Printer) -> String {
    match printer {
        Printer::Driver => output.to_owned(),
        Printer::Student => case.values(&without_colour(output)),
    }
}

/// Like [`values`], but also with those that the case is not about.
pub fn all_values(case: &impl Case, output: &str, printer: Printer) -> String {
    match printer {
        Printer::Driver => output.to_owned(),
        Printer::Student => case.all_values(&without_colour(output)),
    }
}

/// Judges the `values` that a run gave. The caller has already dealt with any crash or time-out
/// that counts against the program.
pub fn outcome(case: &impl Case, run: &Run, values: &str, printer: Printer) -> Outcome {
    if case.accepts(values) {
        return outcome_of_right_values(case, run, values);
    }

    let has_given_up = values.is_empty() && run.status != 0 && !run.message.is_empty();
    if has_given_up {
        return Outcome::Trouble(Trouble {
            cause: Cause::Message,
            words: format!("It ended with status {}, and this message.", run.status),
            message: run.message.clone(),
            place: None,
        });
    }

    if printer == Printer::Student && case.may_hold_answer(&run.output) {
        return Outcome::Unclear;
    }
    Outcome::Wrong
}

/// Says whether right values were also printed in the exact format.
fn outcome_of_right_values(case: &impl Case, run: &Run, values: &str) -> Outcome {
    // A run whose bad end was forgiven has no finished output to compare.
    if run.trouble.is_some() {
        return Outcome::Right;
    }

    let exact_output = case.exact(&without_colour(&run.output), values);
    match format::difference(run, &exact_output) {
        Some(difference) => Outcome::OtherFormat(difference),
        None => Outcome::Right,
    }
}
