//! Reads the answer out of one run, and says whether it is right.
//!
//! The *values* are that answer alone: for the output `Result: 7`, they are `7`.

use super::case::Case;
use super::format::{self, without_colour};
use super::trial::Outcome;
use crate::run::{Cause, Run, Trouble};

/// Whose code has printed a run's output. That decides how it is read.
#[derive(Clone, Copy, PartialEq)]
pub enum PrintedBy {
    /// Our driver, which prints what the student's function gave and nothing else.
    Driver,
    /// The student's own program, which may put prompts and colours around its answer.
    Student,
}

/// The values in an output, in the exact format.
pub fn values(case: &impl Case, output: &str, printed_by: PrintedBy) -> String {
    match printed_by {
        PrintedBy::Driver => output.to_owned(),
        PrintedBy::Student => case.values(&without_colour(output)),
    }
}

/// Like [`values`], but also with those that the case is not about.
pub fn all_values(case: &impl Case, output: &str, printed_by: PrintedBy) -> String {
    match printed_by {
        PrintedBy::Driver => output.to_owned(),
        PrintedBy::Student => case.all_values(&without_colour(output)),
    }
}

/// Says whether the `values` of a run are right, missing because the program ended with an error
/// message, unclear, or wrong.
///
/// A run that crashed or hung comes here only if it had printed a whole answer first, and its case
/// does not mind how it ends.
pub fn outcome(case: &impl Case, run: &Run, values: &str, printed_by: PrintedBy) -> Outcome {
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

    // In a student's own words, as in `Ends on 7 after 5 dice`, we may have taken the wrong part
    // for the answer. So if another part may be the right answer, the run is not proved wrong.
    if printed_by == PrintedBy::Student && case.may_hold_answer(&run.output) {
        return Outcome::Unclear;
    }
    Outcome::Wrong
}

/// Gives `Right`, or `OtherFormat` if the right values were not printed in the exact format.
fn outcome_of_right_values(case: &impl Case, run: &Run, values: &str) -> Outcome {
    // This run crashed or hung after its answer, in a case that does not mind that. It has no
    // finished output whose format could be compared.
    if run.trouble.is_some() {
        return Outcome::Right;
    }

    let exact_output = case.in_exact_format(&without_colour(&run.output), values);
    match format::difference(run, &exact_output) {
        Some(difference) => Outcome::OtherFormat(difference),
        None => Outcome::Right,
    }
}
