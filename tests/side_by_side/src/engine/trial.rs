//! A *trial*: one run of a program on one case, and what it proves.
//!
//! The *values* are the answer in the output, without prompts and spacing. A *topic* is a group of
//! cases that test the same rule. A case's *twin* is that case without the difficulty of its topic:
//! for the commands `abc 1`, which test that a word is ignored, the twin is `1`.

use std::sync::Arc;

use super::case::{Case, Topic};
use super::format::without_colour;
use crate::run::{Run, Trouble};
use crate::verdict::{Comparison, Finding};

/// An output with more lines than this is too long to search for a one-line answer.
const MOST_LINES_AROUND_AN_ANSWER: usize = 9;
/// How much of an output a verdict keeps. An endless loop prints far more than anyone reads.
const MOST_CHARACTERS_KEPT: usize = 1 << 16;

/// How a program did on one case.
#[derive(Clone, PartialEq)]
pub enum Outcome {
    Right,
    /// The values are right. The text says how their format differs, as in "blank lines".
    OtherFormat(String),
    Wrong,
    /// It would take a guess to say which part of the output is the answer.
    Unclear,
    /// It crashed, was stopped at a limit, or gave an error message in place of an answer.
    Trouble(Trouble),
}

/// Where the case of a trial comes from.
#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    /// The suite, or the input that the user gave in its place.
    Suite,
    /// The thousands of further cases for a C function. Only a failure is kept as a trial.
    WideCases,
    /// The search for a smaller failure.
    Shrinking,
}

/// One run of the subject on one case.
#[derive(Clone)]
pub struct Trial<C> {
    pub case: C,
    /// The topic of the case, kept here because it can be slow to work out.
    pub topic: &'static Topic,
    pub run: Arc<Run>,
    /// The program's answer, as [`Case::values`] reads it.
    pub values: String,
    /// The program's answer, as [`Case::all_values`] reads it.
    pub all_values: String,
    pub outcome: Outcome,
    pub origin: Origin,
    /// For a case that went wrong, the trial of its [`Case::twin`].
    pub twin: Option<Box<Self>>,
}

/// What a trial proves about its topic.
#[derive(PartialEq)]
pub enum Proof {
    /// The program has followed the topic's rule.
    For,
    /// The program has broken the topic's rule.
    Against,
    /// The answer is unclear, or it may be wrong because of another rule.
    Nothing,
}

impl<C: Case> Trial<C> {
    /// Whether the values are right, in whatever format.
    pub fn is_right(&self) -> bool {
        matches!(self.outcome, Outcome::Right | Outcome::OtherFormat(_))
    }

    /// The crash, limit or error message that counts against this trial.
    pub fn trouble(&self) -> Option<&Trouble> {
        match &self.outcome {
            Outcome::Trouble(trouble) => Some(trouble),
            _ => None,
        }
    }

    /// Whether it was stopped at a limit. Such runs are slow, so few are made.
    pub fn hit_a_limit(&self) -> bool {
        self.trouble().is_some_and(Trouble::is_a_limit)
    }

    /// What this trial proves about its topic, given `all_trials` of the program.
    ///
    /// A wrong answer counts against the topic only if no other topic can be to blame.
    pub fn proof(&self, all_trials: &[Self]) -> Proof {
        if self.is_right() {
            return Proof::For;
        }
        if self.outcome == Outcome::Unclear {
            return Proof::Nothing;
        }

        // A fault in another topic would spoil the twin's answer in the same way, so comparing the
        // two answers shows whether this topic is to blame.
        if let Some(twin) = &self.twin {
            return self.proof_by_twin(twin);
        }

        // The case also uses the rules of the topics that this one builds on. If one of those has
        // failed, that may be why this answer is wrong.
        match find_failed_topic(all_trials, self.topic.needs) {
            Some(_) => Proof::Nothing,
            None => Proof::Against,
        }
    }

    /// What a wrong answer proves, beside the answer to its twin. The twin lacks only the
    /// difficulty of this topic, so that difficulty is to blame just if the two answers differ.
    fn proof_by_twin(&self, twin: &Self) -> Proof {
        let has_twin_answered = twin.trouble().is_none() && !twin.values.is_empty();
        if !has_twin_answered {
            return Proof::Nothing;
        }

        let has_same_answer = self.trouble().is_none() && self.values == twin.values;
        if has_same_answer { Proof::For } else { Proof::Against }
    }

    /// Adds this trial's input and both outputs to `finding`, so that a student can repeat it.
    pub fn attach_to(&self, finding: Finding) -> Finding {
        Finding { input: Some(self.case.input()), comparison: Some(self.comparison()), ..finding }
    }

    /// The right output and the program's, to be shown side by side, with a remark where the two
    /// alone would mislead.
    pub fn comparison(&self) -> Comparison {
        let mut expected = self.case.expected();
        if self.is_right() {
            // Some cases judge only a part of the output, such as a die's first views. For
            // those, `in_exact_format` copies the other parts from the output, so that they do not
            // show as differences. For all other cases it gives `expected` back.
            expected = self.case.in_exact_format(&without_colour(&self.run.output), &expected);
        }
        let actual: String = self.output_to_show().chars().take(MOST_CHARACTERS_KEPT).collect();

        let Run { status, message, .. } = self.run.as_ref();
        let remark = match &self.outcome {
            Outcome::OtherFormat(how) => Some(format!("The values are right, but it has {how}.")),
            // A puzzle may have several solutions.
            Outcome::Right if actual != expected => Some("Both answers are right.".to_owned()),
            Outcome::Wrong if *status != 0 && !message.is_empty() => {
                Some(format!("It ended with status {status}, and said:\n{message}"))
            }
            _ => None,
        };
        // Being literal, the comparison gets its first difference marked.
        Comparison { expected, actual, is_literal: true, remark }
    }

    /// The program's output as it was printed or, if it is long and wrong, only its values.
    /// With prompts and spacing out of the way, the first difference is the one that matters.
    fn output_to_show(&self) -> &str {
        let is_long = self.values.lines().count() > 1
            || self.run.output.lines().count() > MOST_LINES_AROUND_AN_ANSWER;

        if is_long && !self.is_right() { &self.values } else { &self.run.output }
    }
}

/// The trials that prove that the program has broken the rule of `topic`.
fn failures<'a, C: Case>(
    trials: &'a [Trial<C>],
    topic: &Topic,
) -> impl Iterator<Item = &'a Trial<C>> {
    trials.iter().filter(move |trial| trial.topic == topic && trial.proof(trials) == Proof::Against)
}

/// Whether any trial proves that the program has broken the rule of `topic`.
pub fn has_failed<C: Case>(trials: &[Trial<C>], topic: &Topic) -> bool {
    failures(trials, topic).next().is_some()
}

/// The first of `topics` that has failed.
pub fn find_failed_topic<'a, C: Case>(
    trials: &[Trial<C>],
    topics: &[&'a Topic],
) -> Option<&'a Topic> {
    topics.iter().copied().find(|topic| has_failed(trials, topic))
}

/// The failures of a topic that are worth showing: its smallest crash, and then its smallest
/// wrong answer. Either may be missing.
pub fn smallest_failures<'a, C: Case>(trials: &'a [Trial<C>], topic: &Topic) -> Vec<&'a Trial<C>> {
    let (crashes, wrong_answers): (Vec<_>, Vec<_>) =
        failures(trials, topic).partition(|trial| trial.trouble().is_some());

    let mut smallest = Vec::new();
    for group in [crashes, wrong_answers] {
        if let Some(trial) = group.into_iter().min_by_key(|trial| trial.case.size()) {
            smallest.push(trial);
        }
    }
    smallest
}
