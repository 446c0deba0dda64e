//! One run of one case, and what it proves.

use std::sync::Arc;

use itertools::Itertools;

use super::case::{Case, Topic};
use super::format;
use crate::run::{Run, Trouble};
use crate::verdict::{Comparison, Finding};

#[derive(Clone, PartialEq)]
pub enum Outcome {
    Right,
    /// Right values, and how their format differs.
    OtherFormat(String),
    Wrong,
    /// It would take a guess to say which part of the output is the answer.
    Unclear,
    Trouble(Trouble),
}

#[derive(Clone)]
pub struct Trial<C> {
    pub case: C,
    pub topic: &'static Topic,
    pub run: Arc<Run>,
    pub values: String,
    pub all_values: String,
    pub outcome: Outcome,
    /// Whether it was tried only in the search for a smaller failure.
    pub is_extra: bool,
    /// For a case that went wrong, the trial of its [`Case::twin`].
    pub twin: Option<Box<Self>>,
}

/// What a trial proves about its topic.
#[derive(PartialEq)]
pub enum Proof {
    For,
    Against,
    Nothing,
}

impl<C: Case> Trial<C> {
    pub fn is_right(&self) -> bool {
        matches!(self.outcome, Outcome::Right | Outcome::OtherFormat(_))
    }

    pub fn trouble(&self) -> Option<&Trouble> {
        if let Outcome::Trouble(trouble) = &self.outcome { Some(trouble) } else { None }
    }

    /// Whether it was stopped at a limit. Such runs are slow, so few are made.
    pub fn overran(&self) -> bool {
        self.trouble().is_some_and(Trouble::is_a_limit)
    }

    pub fn proof(&self, all: &[Self]) -> Proof {
        match &self.twin {
            _ if self.is_right() => Proof::For,
            _ if self.outcome == Outcome::Unclear => Proof::Nothing,
            None if self.topic.needs.iter().any(|need| has_failed(all, need)) => Proof::Nothing,
            Some(twin) if twin.trouble().is_some() || twin.values.is_empty() => Proof::Nothing,
            Some(twin) if twin.values == self.values && self.trouble().is_none() => Proof::For,
            _ => Proof::Against,
        }
    }

    /// `finding`, with this trial as its evidence.
    pub fn shows(&self, finding: Finding) -> Finding {
        Finding { input: Some(self.case.input()), comparison: Some(self.comparison()), ..finding }
    }

    pub fn comparison(&self) -> Comparison {
        let Self { case, run, values, outcome, .. } = self;
        // With the format out of the way, the first difference is the one that matters.
        let is_long = values.lines().count() > 1 || run.output.lines().count() > 9;
        let is_tidied = !self.is_right() && is_long && *values != run.output;
        let expected = if self.is_right() {
            case.exact(&format::without_colour(&run.output), &case.expected())
        } else {
            case.expected()
        };
        let actual: String =
            if is_tidied { values } else { &run.output }.chars().take(1 << 16).collect();
        let remark = match outcome {
            Outcome::OtherFormat(how) => Some(format!("The values are right, but it has {how}.")),
            Outcome::Right if actual != expected => Some("Both answers are right.".to_owned()),
            Outcome::Wrong if run.status != 0 && !run.message.is_empty() => {
                Some(format!("It ended with status {}, and said:\n{}", run.status, run.message))
            }
            _ => None,
        };
        Comparison { expected, actual, is_literal: true, remark }
    }
}

fn failures<'a, C: Case>(
    trials: &'a [Trial<C>],
    topic: &Topic,
) -> impl Iterator<Item = &'a Trial<C>> {
    trials.iter().filter(move |it| it.topic == topic && it.proof(trials) == Proof::Against)
}

pub fn has_failed<C: Case>(trials: &[Trial<C>], topic: &Topic) -> bool {
    failures(trials, topic).next().is_some()
}

/// The topic's smallest crash, and then its smallest wrong answer.
pub fn smallest_failures<'a, C: Case>(
    trials: &'a [Trial<C>],
    topic: &Topic,
) -> impl Iterator<Item = &'a Trial<C>> {
    let is_calm = |trial: &&Trial<C>| trial.trouble().is_none();
    failures(trials, topic).sorted_by_key(|it| (is_calm(it), it.case.size())).unique_by(is_calm)
}
