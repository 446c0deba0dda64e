//! Judging by input and output: run each topic's cases, and shrink the failures.
//! `statuses.rs` then says what those trials prove.

use anyhow::{Context, Result};
use itertools::Itertools;

use super::case::{Case, Topic};
use super::statuses::statuses;
use super::trial::{Outcome, Proof, Trial, has_failed, smallest_failures};
use super::{Evidence, Subject, format};
use crate::run::{Call, Cause, Trouble, parallel};
use crate::verdict::ComparedInput;
use crate::verdict::{Finding, Status, Verdict};

const MOST_SHRINKING_RUNS: usize = 120;

/// The whole judgement of a problem that needs nothing but its cases.
pub fn by_cases<C: Case>(subject: &Subject, verdict: &mut Verdict) -> Result<Evidence> {
    Judge::<C>::new(subject).judge(verdict)
}

pub struct Judge<'a, C> {
    subject: &'a Subject<'a>,
    pub arguments: Vec<String>,
    /// Whether the case is over once the values are printed, however the program then ends.
    pub forgives_ending: fn(&C) -> bool,
    /// Every trial so far.
    pub trials: Vec<Trial<C>>,
}

impl<'a, C: Case> Judge<'a, C> {
    pub fn new(subject: &'a Subject<'a>) -> Self {
        let arguments = subject.problem.arguments.iter().map(ToString::to_string).collect();
        Self { subject, arguments, forgives_ending: |_| false, trials: Vec::new() }
    }

    fn call(&self, case: &C) -> Call {
        Call {
            input: case.input(),
            arguments: self.arguments.clone(),
            environment: case.environment(),
            repeat: Some(case.input()),
            is_to_show: false,
        }
    }

    fn is_asked(&self, topic: &Topic) -> bool {
        self.subject.settings.exact || topic.optional_note.is_none()
    }

    pub fn try_case(&self, case: C) -> Result<Trial<C>> {
        // A driver writes what the function gave, in which there is nothing to tidy.
        let is_driven = self.subject.project.is_some_and(|it| it.harness.function.is_some());
        let values_in = |output: &str| {
            if is_driven { output.to_owned() } else { case.values(&format::without_colour(output)) }
        };
        let (length, forgives) = (case.expected().len(), (self.forgives_ending)(&case));
        let is_enough = |output: &str| forgives && length > 0 && values_in(output).len() >= length;
        let run = self.subject.run_until(&self.call(&case), &is_enough)?;

        let values = values_in(&run.output);
        let outcome = match run.trouble.clone().filter(|_| !is_enough(&run.output)) {
            Some(trouble) => Outcome::Trouble(trouble),
            None if case.accepts(&values) && run.trouble.is_some() => Outcome::Right,
            None if case.accepts(&values) => {
                format::difference(&run, &case.exact(&format::without_colour(&run.output), &values))
                    .map_or(Outcome::Right, Outcome::OtherFormat)
            }
            None if values.is_empty() && run.status != 0 && !run.message.is_empty() => {
                let words = format!("It ended with status {}, and this message.", run.status);
                let (message, place) = (run.message.clone(), None);
                Outcome::Trouble(Trouble { cause: Cause::Message, words, message, place })
            }
            None if !is_driven && case.may_hold_answer(&run.output) => Outcome::Unclear,
            None => Outcome::Wrong,
        };
        let all_values = match is_driven {
            true => values.clone(),
            false => case.all_values(&format::without_colour(&run.output)),
        };
        let topic = case.topic();
        Ok(Trial { topic, case, run, values, all_values, outcome, is_extra: false, twin: None })
    }

    /// Judges the subject on the input in the settings or, with none, on the whole suite.
    pub fn judge(&mut self, verdict: &mut Verdict) -> Result<Evidence> {
        match &self.subject.settings.input {
            Some(input) => self.compare(input, verdict)?,
            None => {
                self.run_suite()?;
                self.conclude(verdict);
            }
        }
        let asked = self.trials.iter().filter(|it| self.is_asked(it.topic) && !it.is_extra);
        Ok(asked.map(|trial| trial.run.clone()).collect())
    }

    /// Runs just the cases in `input`, and shows each.
    fn compare(&mut self, input: &[u8], verdict: &mut Verdict) -> Result<()> {
        let cases = C::parse(input).context("the input is not valid")?;
        verdict.cases = cases.len();
        for case in cases {
            let (topic, trial) = (case.topic(), self.try_case(case)?);
            let (comparison, printed) = (trial.comparison(), self.subject.transcript(&trial.run)?);
            verdict.transcript.extend((printed != comparison.actual).then_some(printed));
            verdict.comparisons.push(ComparedInput { input: trial.case.input(), comparison });
            if trial.outcome == Outcome::Right || (trial.is_right() && !self.subject.settings.exact)
            {
                verdict.passed += 1;
            } else if trial.outcome == Outcome::Unclear {
                verdict
                    .notes
                    .push("It is not clear which part of its output is the answer.".into());
            } else if let Some(note) = topic.optional_note.filter(|_| !self.subject.settings.exact)
            {
                verdict.forgive(note);
            } else {
                // One input is too little to tell which requirement a wrong answer breaks.
                let finding = trial.trouble().map(Finding::from);
                verdict.set(verdict.behaviour, Status::Fail(finding.into_iter().collect()));
            }
            self.trials.push(trial);
        }
        Ok(())
    }

    /// Tries the cases, and the twins of those that go wrong, up to the first that overruns.
    pub fn try_all(&self, cases: &[C]) -> Result<Vec<Trial<C>>> {
        let with_twin = |case: &C| {
            let trial = self.try_case(case.clone())?;
            let twin = case.twin().filter(|_| !trial.is_right()).map(|twin| self.try_case(twin));
            Ok(Trial { twin: twin.transpose()?.map(Box::new), ..trial })
        };
        parallel::map(cases, self.subject.settings.cores, with_twin, Trial::overran)
    }

    fn run_suite(&mut self) -> Result<()> {
        for cases in C::suite().chunk_by(|one, next| one.topic() == next.topic()) {
            let topic = cases[0].topic();
            // What never got through the first case of all will not get through these.
            let is_stuck = self.trials.first().is_some_and(Trial::overran);
            let is_blocked = topic.needs.iter().any(|need| has_failed(&self.trials, need));
            if (is_stuck && !topic.needs.is_empty())
                || (is_blocked && topic.optional_note.is_some())
            {
                continue;
            }
            self.trials.extend(self.try_all(cases)?);
            if self.is_asked(topic) {
                for failure in smallest_failures(&self.trials, topic).cloned().collect_vec() {
                    self.shrink(failure)?;
                }
            }
        }
        Ok(())
    }

    /// Tries ever smaller cases that fail in the same way. One of them may turn out to be a rare
    /// failure of a topic that this one needs.
    fn shrink(&mut self, mut failure: Trial<C>) -> Result<()> {
        let (mut has_overrun, mut ahead) = (failure.overran(), Vec::<Trial<C>>::new());
        for _ in 0..MOST_SHRINKING_RUNS {
            let is_new = |case: &C| {
                let is_unblamed =
                    |it| failure.topic.needs.contains(&it) && !has_failed(&self.trials, it);
                case.size() < failure.case.size()
                    && self.trials.iter().all(|trial| trial.case != *case)
                    && (case.topic() == failure.topic || is_unblamed(case.topic()))
            };
            let simpler = failure.case.simpler(&failure.values).into_iter().filter(is_new);
            let next = simpler.take(self.subject.settings.cores).collect_vec();
            let Some(case) = next.first().filter(|_| !has_overrun) else { break };
            // Free cores try the cases that come next if this one is no failure.
            ahead = ahead.into_iter().skip_while(|trial| trial.case != *case).collect();
            if ahead.is_empty() {
                ahead = self.try_all(&next)?;
            }
            let trial = Trial { is_extra: true, ..ahead.remove(0) };
            has_overrun = trial.overran();
            let cause = |trial: &Trial<C>| trial.trouble().map(|it| it.cause);
            if cause(&trial) == cause(&failure) && trial.proof(&self.trials) == Proof::Against {
                failure = trial.clone();
            }
            self.trials.push(trial);
        }
        Ok(())
    }

    fn conclude(&self, verdict: &mut Verdict) {
        let (asked, beyond): (Vec<_>, _) =
            C::suite().iter().map(C::topic).dedup().partition(|topic| self.is_asked(topic));
        for (requirement, status) in statuses(&self.trials, &asked) {
            verdict.set(requirement, status);
        }
        for topic in beyond.into_iter().filter(|topic| has_failed(&self.trials, topic)) {
            topic.optional_note.inspect(|note| verdict.forgive(note));
        }
        let counts = |trial: &Trial<C>| trial.topic.optional_note.is_none() && !trial.is_extra;
        let passes = |trial: &Trial<C>| counts(trial) && trial.proof(&self.trials) == Proof::For;
        verdict.passed = self.trials.iter().filter(|trial| passes(trial)).count();
        self.check_format(verdict);
    }

    /// Right values in another format are a note, or under `--exact` one failure.
    fn check_format(&self, verdict: &mut Verdict) {
        let others = self.trials.iter().filter_map(|trial| match &trial.outcome {
            Outcome::OtherFormat(how) if verdict.passes(trial.topic.requirement) => {
                Some((trial, how)).filter(|_| self.is_asked(trial.topic))
            }
            _ => None,
        });
        let others = others.collect_vec();
        if let Some((trial, _)) = others.first().filter(|_| self.subject.settings.exact) {
            let finding = trial.shows(Finding::new("Its format is not the exact one."));
            verdict.set(trial.topic.requirement, finding.into());
            let lost =
                others.iter().filter(|(trial, _)| trial.topic.optional_note.is_none()).count();
            verdict.passed = verdict.passed.saturating_sub(lost);
        } else if let Some((_, how)) = others.iter().max_by_key(|(_, how)| how.len()) {
            verdict.forgive(&format!("Right values in another format: {how}."));
        }
    }
}
