//! Works out from a program's trials which requirements pass and fail, and names known mistakes.
//! Nothing here runs a program.
//!
//! A *trial* is one run on one case. A *topic* is a group of cases that test the same rule, and it
//! may *need* simpler topics to work. A *model* imitates a program with one known mistake.

use itertools::Itertools;

use super::case::{Case, Description, Model, Topic};
use super::trial::{Outcome, Proof, Trial, find_failed_topic, smallest_failures};
use crate::run::{Trouble, last_lines};
use crate::verdict::{ChecklistLine, Finding, Gap, Status};

/// The status of each requirement that one of these topics counts for. A topic that fails shows
/// its smallest failures, but no crash that an earlier topic has shown.
pub fn statuses<C: Case>(trials: &[Trial<C>], topics: &[&Topic]) -> Vec<ChecklistLine> {
    let mut lines = Vec::new();
    let mut shown_crashes = Vec::new();

    for topic in topics {
        let mut failures = smallest_failures(trials, topic);
        failures.retain(|failure| !repeats_a_crash(failure, &shown_crashes));
        shown_crashes.extend(failures.iter().filter_map(|failure| failure.trouble()));

        let status = if failures.is_empty() {
            status_without_failure(topic, trials, topics)
        } else {
            Status::Fail(failures.iter().map(|failure| describe(failure, trials)).collect())
        };
        add_line(&mut lines, ChecklistLine { requirement: topic.requirement, status });
    }
    lines
}

/// The same crash on the same line is one fault, however many topics run into it.
fn repeats_a_crash<C: Case>(failure: &Trial<C>, shown_crashes: &[&Trouble]) -> bool {
    failure.trouble().is_some_and(|crash| crash.place.is_some() && shown_crashes.contains(&crash))
}

/// Adds the status of one topic to `lines`, which hold one status for each requirement.
///
/// Where topics share a requirement, it gets the status of the first one that fails. If none
/// fails, it gets that of the very first, which is its main topic.
fn add_line(lines: &mut Vec<ChecklistLine>, new: ChecklistLine) {
    let Some(old) = lines.iter_mut().find(|old| old.requirement.id == new.requirement.id) else {
        lines.push(new);
        return;
    };

    if matches!(new.status, Status::Fail(_)) && !matches!(old.status, Status::Fail(_)) {
        *old = new;
    }
}

/// The status of a topic that has no failure of its own to show. It passes only if every one of
/// its trials proves that its rule was followed. Otherwise it is not judged, and the status says
/// why.
fn status_without_failure<C: Case>(
    topic: &Topic,
    trials: &[Trial<C>],
    all_topics: &[&Topic],
) -> Status {
    let own_trials = trials.iter().filter(|trial| trial.topic == topic).collect_vec();
    // A topic has no trials if it was skipped because another topic had failed. That is no pass.
    let was_tried = !own_trials.is_empty();
    if was_tried && own_trials.iter().all(|trial| trial.proof(trials) == Proof::For) {
        return Status::Pass;
    }

    if let Some(needed) = find_failed_topic(trials, topic.needs) {
        return Status::blocked_by(needed.requirement);
    }
    if let Some(unclear) = own_trials.iter().find(|trial| trial.outcome == Outcome::Unclear) {
        let reason = Finding::new(
            "the checker could not tell which part of its output is the answer; print \
             the answer alone",
        );
        return Status::NotJudged(Gap::Open, Box::new(unclear.attach_to(reason)));
    }
    // A topic that this one does not need can block it too. For example, both may run into the
    // same crash, which is shown only under the first.
    if let Some(other) = find_failed_topic(trials, all_topics) {
        return Status::blocked_by(other.requirement);
    }
    Status::open(
        "its runs gave mixed results, and the checker could not tell why; try \
         this rule by hand",
    )
}

/// Puts a failed trial into words. A wrong answer also names the known mistake that fits all the
/// `trials`, if one does. A crash is told as just that, with no guess at a wrong rule.
fn describe<C: Case>(failure: &Trial<C>, trials: &[Trial<C>]) -> Finding {
    if let Some(trouble) = failure.trouble() {
        return failure.attach_to(Finding::from(trouble));
    }

    let Description { headline, steps } = failure.case.describe(&failure.values);
    let mut finding = Finding { steps, ..Finding::new(headline) };
    // If we found no answer at all, the student should see what we have looked at.
    if failure.values.is_empty() {
        finding.printed = last_lines(&failure.run.output);
    }
    failure.attach_to(finding).with_mistake(find_mistake(failure.topic, trials))
}

/// The mistake of the first of the topic's models that behaves just like the program.
fn find_mistake<C: Case>(topic: &Topic, trials: &[Trial<C>]) -> Option<&'static str> {
    let model = C::models(topic).into_iter().find(|model| fits(model, topic, trials))?;
    Some(model.mistake)
}

/// Whether a model gives the program's very answers, right or wrong, in the trials that test it.
/// Crashes are left out. But most trials must have an answer, since a few could agree by chance.
fn fits<C: Case>(model: &Model<C>, topic: &Topic, trials: &[Trial<C>]) -> bool {
    let testing_trials = trials.iter().filter(|trial| tests_model(trial, model, topic));
    let (mut answered, crashed): (Vec<_>, Vec<_>) =
        testing_trials.partition(|trial| trial.trouble().is_none());
    if answered.len() <= crashed.len() {
        return false;
    }

    // This order is only for speed. A model that does not fit usually differs on a wrong answer,
    // and small cases are quick to work out.
    answered.sort_by_key(|trial| (trial.is_right(), trial.case.size()));
    answered.iter().all(|trial| (model.could_give)(&trial.case, &trial.all_values))
}

/// Whether a trial can confirm or refute a model of a mistake in `topic`.
///
/// The topic's own trials can. So can those of another topic that has the same model, if neither
/// of the two builds on any topic. For example, puzzles with a solution and puzzles without one
/// both test a model of a wrong search.
fn tests_model<C: Case>(trial: &Trial<C>, model: &Model<C>, topic: &Topic) -> bool {
    if trial.topic == topic {
        return true;
    }

    let are_both_basic = topic.needs.is_empty() && trial.topic.needs.is_empty();
    are_both_basic && C::models(trial.topic).iter().any(|other| other.mistake == model.mistake)
}
