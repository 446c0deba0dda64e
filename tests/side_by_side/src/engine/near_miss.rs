//! For tests: holds a model against outputs, with no program to run.

use itertools::Itertools;

use super::case::Case;
use super::statuses::statuses;
use super::trial::{Outcome, Trial};
use crate::run::Run;
use crate::verdict::Status;

fn trial<C: Case>(case: C, output: String) -> Trial<C> {
    let values = case.values(&output);
    let outcome = if case.accepts(&values) { Outcome::Right } else { Outcome::Wrong };
    let (topic, all_values, run) =
        (case.topic(), case.all_values(&output), Run { output, ..Run::default() }.into());
    Trial { case, topic, run, values, all_values, outcome, is_extra: false, twin: None }
}

/// Outputs that the model `gives` must be named as its mistake. With every second wrong one
/// put right, they must fail too, and get no such name.
pub fn check<C: Case>(mistake: &str, gives: impl Fn(&C) -> String) {
    let suite = C::suite().into_iter().filter(|case| case.topic().optional_note.is_none());
    let mut trials = suite.map(|case| trial(case.clone(), gives(&case))).collect_vec();
    let topics = trials.iter().map(|trial| trial.topic).dedup().collect_vec();
    let headlines = |trials: &[Trial<C>]| {
        let findings = statuses(trials, &topics).into_iter().flat_map(|(_, status)| match status {
            Status::Fail(findings) => findings,
            _ => Vec::new(),
        });
        findings.map(|finding| finding.summary()).join(" ")
    };
    assert!(headlines(&trials).contains(mistake), "{mistake}: {}", headlines(&trials));

    for topic in &topics {
        for wrong in trials.iter_mut().filter(|it| it.topic == *topic && !it.is_right()).step_by(2)
        {
            *wrong = trial(wrong.case.clone(), wrong.case.expected());
        }
    }
    let near = headlines(&trials);
    assert!(!near.is_empty() && !near.contains(mistake), "nearly {mistake}: {near}");
}
