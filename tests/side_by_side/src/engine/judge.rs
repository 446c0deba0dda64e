//! Judging by input and output: run each topic's cases, shrink a failure, look for its model.

use anyhow::{Context, Result};
use itertools::Itertools;

use super::case::{Case, Topic};
use super::trial::{Outcome, Trial, describe};
use super::{Evidence, Subject, format};
use crate::run::{Call, Cause, Trouble};
use crate::verdict::{Finding, Status, Verdict};

const MOST_SHRINKING_RUNS: usize = 120;

/// The whole judgement of a problem that needs nothing but its cases.
pub fn by_cases<C: Case>(subject: &Subject, verdict: &mut Verdict) -> Result<Evidence> {
    Judge::<C>::new(subject).judge(verdict)
}

/// What a trial proves about its topic.
#[derive(PartialEq)]
enum Proof {
    For,
    Against,
    Nothing,
}

pub struct Judge<'a, C> {
    subject: &'a Subject<'a>,
    pub arguments: Vec<String>,
    /// Whether the case is over once the values are printed, however the program then ends.
    pub forgives_ending: fn(&C) -> bool,
    /// Every run of the suite's cases.
    pub trials: Vec<Trial<C>>,
    failed: Vec<&'static Topic>,
    /// The troubles that have been reported.
    troubles: Vec<Trouble>,
}

impl<'a, C: Case> Judge<'a, C> {
    pub fn new(subject: &'a Subject<'a>) -> Self {
        let arguments = subject.entry.problem.arguments.iter().map(ToString::to_string).collect();
        let (trials, failed, troubles) = Default::default();
        Self { subject, arguments, forgives_ending: |_| false, trials, failed, troubles }
    }

    fn call(&self, case: &C) -> Call {
        Call {
            input: case.input(),
            arguments: self.arguments.clone(),
            environment: case.environment(),
            repeat: Some(case.input()),
        }
    }

    fn is_exact(&self) -> bool {
        self.subject.settings.exact || self.subject.entry.is_ours()
    }

    pub fn try_case(&self, case: C) -> Result<Trial<C>> {
        // A driver writes what the function gave, in which there is nothing to tidy.
        let is_driven = self.subject.harnessed().is_some_and(|it| it.harness.function.is_some());
        let values_in = |output: &str| {
            if is_driven { output.to_owned() } else { case.values(&format::without_colour(output)) }
        };
        let (length, forgives) = (case.expected().len(), (self.forgives_ending)(&case));
        let is_enough = |output: &str| forgives && length > 0 && values_in(output).len() >= length;
        let time = self.subject.time_limit();
        let run = self.subject.program.run_until(&self.call(&case), time, &is_enough)?;

        let values = values_in(&run.output);
        let outcome = match run.trouble.clone().filter(|_| !is_enough(&run.output)) {
            Some(trouble) => Outcome::Trouble(trouble),
            None if self.subject.entry.is_ours() && values != case.expected() => Outcome::Wrong,
            None if case.accepts(&values) && run.trouble.is_some() => Outcome::Right,
            None if case.accepts(&values) => {
                format::difference(&run, &case.exact(&format::without_colour(&run.output), &values))
                    .map_or(Outcome::Right, Outcome::OtherFormat)
            }
            None if values.is_empty() && run.status != 0 && !run.message.is_empty() => {
                let words = format!("It ended with status {}, and this message.", run.status);
                let (message, place) = (run.message.clone(), None);
                Outcome::Trouble(Trouble { cause: Cause::Crash, words, message, place })
            }
            None => Outcome::Wrong,
        };
        Ok(Trial { case, run, values, outcome })
    }

    /// Judges the subject on the input in the settings or, with none, on the whole suite.
    pub fn judge(&mut self, verdict: &mut Verdict) -> Result<Evidence> {
        match &self.subject.settings.input {
            Some(input) => self.compare(input, verdict)?,
            None => self.check_suite(verdict)?,
        }
        let is_asked = |trial: &&Trial<C>| self.is_exact() || trial.case.topic().beyond.is_none();
        let asked = self.trials.iter().filter(is_asked);
        Ok(asked.map(|trial| trial.run.clone()).collect())
    }

    /// Runs just the cases in `input`, and shows each.
    fn compare(&mut self, input: &[u8], verdict: &mut Verdict) -> Result<()> {
        let cases = C::parse(input).context("the input is not valid")?;
        verdict.cases = cases.len();
        for case in cases {
            let (topic, trial) = (case.topic(), self.try_case(case)?);
            verdict.comparisons.push((trial.case.input(), trial.comparison()));
            if trial.outcome == Outcome::Right || (trial.is_right() && !self.is_exact()) {
                verdict.passed += 1;
            } else if let Some(note) = topic.beyond.filter(|_| !self.is_exact()) {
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

    fn check_suite(&mut self, verdict: &mut Verdict) -> Result<()> {
        let mut statuses: Vec<(&Topic, Status)> = Vec::new();
        for cases in C::suite().chunk_by(|one, next| one.topic() == next.topic()) {
            let topic = cases[0].topic();
            let is_open = |failed: &&Topic| failed.requirement != topic.requirement;
            let has_needs = topic.needs.iter().all(|need| !self.failed.contains(need));
            if topic.beyond.is_none() || (has_needs && self.failed.iter().all(is_open)) {
                self.check_topic(cases, verdict, &mut statuses)?;
            }
        }
        // A requirement's first failing topic speaks for it, or else its first and main topic.
        statuses.sort_by_key(|(_, status)| !matches!(status, Status::Fail(_)));
        for (topic, status) in statuses.into_iter().rev() {
            verdict.set(topic.requirement, status);
        }
        self.check_format(verdict);
        Ok(())
    }

    fn check_topic(
        &mut self,
        cases: &[C],
        verdict: &mut Verdict,
        statuses: &mut Vec<(&'static Topic, Status)>,
    ) -> Result<()> {
        let topic = cases[0].topic();
        let (first, mut against, mut is_unproved) = (self.trials.len(), Vec::new(), false);
        for case in cases {
            // What never got through the first case of all will not get through this one.
            if first > 0 && self.trials[0].overran() && !topic.needs.is_empty() {
                is_unproved = true;
                break;
            }
            let trial = self.try_case(case.clone())?;
            match self.weigh(&trial)? {
                Proof::For => verdict.passed += usize::from(topic.beyond.is_none()),
                Proof::Against => against.push(trial.clone()),
                Proof::Nothing => is_unproved = true,
            }
            self.trials.push(trial);
            if self.trials.last().is_some_and(Trial::overran) {
                break;
            }
        }
        if let Some(note) = topic.beyond.filter(|_| !self.is_exact()) {
            if !against.is_empty() {
                verdict.forgive(note);
            }
            return Ok(());
        }

        // The smallest crash comes first, and then the smallest wrong answer.
        against.sort_by_key(|trial| (trial.trouble().is_none(), trial.case.size()));
        let (mut seen, mut findings) = (self.trials[first..].to_vec(), Vec::new());
        if topic.needs.is_empty() && against.iter().any(|trial| trial.trouble().is_none()) {
            // Topics that need no other are equals, so each one's cases may refute a model.
            let is_equal = |case: &C| case.topic().needs.is_empty() && case.topic() != topic;
            for case in C::suite().into_iter().filter(is_equal) {
                if !seen.iter().any(Trial::overran) {
                    seen.push(self.try_case(case)?);
                }
            }
        }
        for failure in against.into_iter().unique_by(|trial| trial.trouble().is_none()) {
            let smallest = self.shrink(failure, &mut seen)?;
            let (owner, trouble) = (smallest.case.topic(), smallest.trouble());
            let is_known = |it: &Trouble| it.place.is_some() && self.troubles.contains(it);
            if owner != topic {
                // It turned out to be a rare failure of something simpler.
                statuses.push((owner, Status::Fail(vec![describe(&smallest, &seen)])));
                self.failed.push(owner);
            } else if !trouble.is_some_and(is_known) {
                findings.push(describe(&smallest, &seen));
                self.failed.push(topic);
            }
            self.troubles.extend(trouble.cloned());
            is_unproved = true;
        }
        let blocker = topic.needs.iter().find(|need| self.failed.contains(need));
        let status = match blocker.or(self.failed.first()) {
            _ if !findings.is_empty() => Status::Fail(findings),
            _ if !is_unproved => Status::Pass,
            Some(blocker) => Status::not_judged(format!("mend `{}` first", blocker.requirement.id)),
            None => Status::not_judged("its runs do not agree with each other"),
        };
        statuses.push((topic, status));
        Ok(())
    }

    fn weigh(&self, trial: &Trial<C>) -> Result<Proof> {
        let has_needs = trial.case.topic().needs.iter().all(|need| !self.failed.contains(need));
        Ok(match trial.case.twin() {
            _ if trial.is_right() => Proof::For,
            None if has_needs => Proof::Against,
            None => Proof::Nothing,
            Some(twin) => match self.try_case(twin)? {
                twin if twin.trouble().is_some() || twin.values.is_empty() => Proof::Nothing,
                twin if twin.values == trial.values && trial.trouble().is_none() => Proof::For,
                _ => Proof::Against,
            },
        })
    }

    /// Swaps the case for a smaller one that fails in the same way, for as long as there is one.
    fn shrink(&self, mut failure: Trial<C>, seen: &mut Vec<Trial<C>>) -> Result<Trial<C>> {
        let (most, mut has_overrun) = (seen.len() + MOST_SHRINKING_RUNS, failure.overran());
        while seen.len() < most && !has_overrun {
            let topic = failure.case.topic();
            let is_new = |case: &C| {
                let is_unblamed =
                    |need| topic.needs.contains(&need) && !self.failed.contains(&need);
                (case.topic() == topic || is_unblamed(case.topic()))
                    && case.size() < failure.case.size()
                    && seen.iter().all(|trial| trial.case != *case)
            };
            let Some(case) = failure.case.simpler(&failure.values).into_iter().find(is_new) else {
                break;
            };
            let trial = self.try_case(case)?;
            has_overrun = trial.overran();
            let words = |trial: &Trial<C>| trial.trouble().map(|it| it.words.clone());
            if words(&trial) == words(&failure) && self.weigh(&trial)? == Proof::Against {
                failure = trial.clone();
            }
            seen.push(trial);
        }
        Ok(failure)
    }

    /// Right values in another format are a note, or under `--exact` one failure.
    fn check_format(&self, verdict: &mut Verdict) {
        let others = self.trials.iter().filter_map(|trial| match &trial.outcome {
            Outcome::OtherFormat(how) if verdict.passes(trial.case.topic().requirement) => {
                Some((trial, how))
                    .filter(|_| self.is_exact() || trial.case.topic().beyond.is_none())
            }
            _ => None,
        });
        let others = others.collect_vec();
        if let Some((trial, _)) = others.first().filter(|_| self.is_exact()) {
            let finding = trial.shows(Finding::new("Its format is not the exact one."));
            verdict.set(trial.case.topic().requirement, Status::Fail(vec![finding]));
            verdict.passed -= others.iter().filter(|it| it.0.case.topic().beyond.is_none()).count();
        } else if let Some((_, how)) = others.iter().max_by_key(|(_, how)| how.len()) {
            verdict.forgive(&format!("Right values in another format: {how}."));
        }
    }
}
