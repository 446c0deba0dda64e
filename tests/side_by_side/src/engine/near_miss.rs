//! For tests: checks that the mistake of a model is named when it should be, and only then.
//!
//! A *model* imitates a program with one known mistake. A *trial* is one run on one case, and a
//! *topic* is a group of cases that test the same rule.

use std::sync::Arc;

use itertools::Itertools;

use super::case::{Case, Topic};
use super::statuses::statuses;
use super::trial::{Origin, Outcome, Trial};
use crate::run::Run;
use crate::verdict::Status;

/// Checks the model of one `mistake`. `gives` is what a program with that mistake prints.
///
/// Those outputs must get the mistake named. Then half of the wrong ones are put right, which
/// makes a near miss: a program that still fails, but must not be said to have this mistake.
pub fn check<C: Case>(mistake: &str, gives: impl Fn(&C) -> String) {
    let suite = C::suite().into_iter().filter(|case| case.topic().is_in_handout());
    let mut trials = suite.map(|case| trial_with_output(&case, gives(&case))).collect_vec();
    let topics = trials.iter().map(|trial| trial.topic).dedup().collect_vec();

    let report = failure_summaries(&trials, &topics);
    assert!(report.contains(mistake), "{mistake}: {report}");

    for topic in &topics {
        correct_every_second_wrong_answer(&mut trials, topic);
    }
    let report = failure_summaries(&trials, &topics);
    assert!(!report.is_empty() && !report.contains(mistake), "nearly {mistake}: {report}");
}

/// The trial of a program that prints `output` for `case`. No program is run for it.
fn trial_with_output<C: Case>(case: &C, output: String) -> Trial<C> {
    let values = case.values(&output);
    let outcome = if case.accepts(&values) { Outcome::Right } else { Outcome::Wrong };

    Trial {
        case: case.clone(),
        topic: case.topic(),
        values,
        all_values: case.all_values(&output),
        run: Arc::new(Run { output, ..Run::default() }),
        outcome,
        origin: Origin::Suite,
        twin: None,
    }
}

fn correct_every_second_wrong_answer<C: Case>(trials: &mut [Trial<C>], topic: &Topic) {
    let wrong_trials = trials.iter_mut().filter(|trial| trial.topic == topic && !trial.is_right());
    for trial in wrong_trials.step_by(2) {
        *trial = trial_with_output(&trial.case, trial.case.expected());
    }
}

/// What a report would say about the failures among these trials.
fn failure_summaries<C: Case>(trials: &[Trial<C>], topics: &[&Topic]) -> String {
    let mut summaries = Vec::new();
    for line in statuses(trials, topics) {
        if let Status::Fail(findings) = line.status {
            summaries.extend(findings.iter().map(|finding| finding.summary()));
        }
    }
    summaries.join(" ")
}
