//! Writes a program's trials into its verdict: the statuses, the notes and the count of cases.
//!
//! A *trial* is one run on one case, and a *topic* is a group of cases that test the same rule.
//! What the handout does not ask for, be it a topic or the exact spacing, is *forgiven*: it gets a
//! note and fails nothing, unless the user gave `--exact`.

use itertools::Itertools;

use super::case::Case;
use super::settings::Settings;
use super::statuses::statuses;
use super::trial::{Origin, Outcome, Proof, Trial, has_failed};
use crate::verdict::{Finding, Status, Verdict};

/// Records the trial of a case that the user gave with `--input`: as a pass, a note or a failure.
pub fn record_given_case<C: Case>(trial: &Trial<C>, settings: &Settings, verdict: &mut Verdict) {
    // `is_right` also accepts right values in another format.
    let has_passed =
        if settings.exact { trial.outcome == Outcome::Right } else { trial.is_right() };
    if has_passed {
        verdict.passed += 1;
        return;
    }
    if trial.outcome == Outcome::Unclear {
        verdict.has_unclear_answer = true;
        verdict.notes.push(
            "The checker could not tell which part of its output is the answer. Print \
             the answer alone."
                .into(),
        );
        return;
    }
    // A topic has an `optional_note` if the handout does not ask for it, so this is forgiven.
    if let Some(note) = trial.topic.optional_note {
        if !settings.exact {
            verdict.forgive(note);
            return;
        }
    }

    // One input is too little to tell which requirement is broken, so the main one fails. A crash
    // or a hang is described. A wrong answer is not, since the report shows both outputs anyway.
    let findings = match trial.trouble() {
        Some(trouble) => vec![Finding::from(trouble)],
        None => Vec::new(),
    };
    verdict.set(verdict.behaviour, Status::Fail(findings));
}

/// Records the trials of the cases that every program gets: a status for each requirement, a
/// note for each optional topic that failed, how many cases passed, and any fault of format.
pub fn record_suite<C: Case>(trials: &[Trial<C>], settings: &Settings, verdict: &mut Verdict) {
    let suite = C::suite();
    // The cases of a topic stand together, so this names each topic once.
    let topics = suite.iter().map(C::topic).dedup();
    let (required_topics, optional_topics): (Vec<_>, Vec<_>) =
        topics.partition(|topic| topic.is_required(settings));

    for line in statuses(trials, &required_topics) {
        verdict.set(line.requirement, line.status);
    }

    // Having an `optional_note` is what makes a topic optional, so each of these has one.
    let failed_topics = optional_topics.into_iter().filter(|topic| has_failed(trials, topic));
    for note in failed_topics.filter_map(|topic| topic.optional_note) {
        verdict.forgive(note);
    }

    verdict.passed = passed_case_count(trials);
    record_format(trials, settings, verdict);
}

/// How many of the cases that the handout asks for have passed.
///
/// Every program has the same number of cases, so the wide cases are not among them. But a program
/// that fails one must not seem to have passed everything, so each such failure costs a case.
fn passed_case_count<C: Case>(trials: &[Trial<C>]) -> usize {
    let counted =
        trials.iter().filter(|trial| trial.topic.is_in_handout() && trial.origin == Origin::Suite);
    let passed_count = counted.filter(|trial| trial.proof(trials) == Proof::For).count();
    let wide_failure_count =
        trials.iter().filter(|trial| trial.origin == Origin::WideCases).count();
    passed_count.saturating_sub(wide_failure_count)
}

/// A trial with the right values in another format.
struct OtherFormat<'a, C> {
    trial: &'a Trial<C>,
    /// How the format differs, as in "blank lines, carriage returns".
    difference: &'a str,
}

/// Adds a note if the program printed right values in another format, such as with extra blank
/// lines. Under `--exact`, it fails one requirement instead.
fn record_format<C: Case>(trials: &[Trial<C>], settings: &Settings, verdict: &mut Verdict) {
    let mut other_formats = Vec::new();
    for trial in trials {
        let Outcome::OtherFormat(difference) = &trial.outcome else { continue };
        // The format is worth a mention only where the handout asks for the topic (or `--exact`
        // does), and the requirement has no worse fault to mend first.
        if trial.topic.is_required(settings) && verdict.passes(trial.topic.requirement) {
            other_formats.push(OtherFormat { trial, difference });
        }
    }

    if settings.exact {
        fail_for_format(&other_formats, verdict);
        return;
    }

    // Each `difference` is a text that lists what differs in one trial. One note is enough, and
    // the longest text tells most.
    if let Some(longest) = other_formats.iter().max_by_key(|other| other.difference.len()) {
        verdict.forgive(&format!("Right values in another format: {}.", longest.difference));
    }
}

/// A wrong format is one fault, so it fails only the requirement of the first trial that has it.
/// But none of these trials counts as a passed case.
fn fail_for_format<C: Case>(other_formats: &[OtherFormat<C>], verdict: &mut Verdict) {
    let Some(first) = other_formats.first() else { return };
    let finding = first
        .trial
        .attach_to(Finding::new("Its values are right, but its format is not the exact one."));
    verdict.set(first.trial.topic.requirement, finding.into());

    let lost_cases = other_formats
        .iter()
        .filter(|other| other.trial.topic.is_in_handout() && other.trial.origin == Origin::Suite);
    verdict.passed = verdict.passed.saturating_sub(lost_cases.count());
}
