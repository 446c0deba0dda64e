//! Judges by input and output: runs the cases of each topic, and shrinks those that fail.
//!
//! A *trial* is one run on one case. A *topic* is a group of cases that test the same rule, and it
//! may *need* simpler topics to work. The *suite* is the cases that every program gets. To *shrink*
//! a failure is to look for a smaller case that fails in the same way.

use std::collections::VecDeque;

use anyhow::{Context, Result};
use itertools::Itertools;

use super::answer::{self, PrintedBy};
use super::case::{Case, Topic};
use super::problem::{Evidence, Subject};
use super::trial::{
    Origin, Outcome, Proof, Trial, find_failed_topic, has_failed, smallest_failures,
};
use super::{conclusion, wide};
use crate::run::{Call, parallel};
use crate::verdict::{ComparedInput, Verdict};

/// How many smaller cases to try for one failure, so that a wrong program is still quick to judge.
const MOST_SHRINKING_TRIALS: usize = 120;

/// The whole judgement of a problem that needs nothing but its cases.
pub fn by_cases<C: Case>(subject: &Subject, verdict: &mut Verdict) -> Result<Evidence> {
    Judge::<C>::new(subject).judge(verdict)
}

/// Tries cases of the type `C` on one program.
pub struct Judge<'a, C> {
    subject: &'a Subject<'a>,
    /// The arguments that the program is started with.
    pub arguments: Vec<String>,
    /// Says whether a case is over as soon as its values are printed. It then does not matter if
    /// the program goes on to crash, or never ends.
    pub ignores_ending: fn(&C) -> bool,
    /// Every trial that [`Self::judge`] has made.
    pub trials: Vec<Trial<C>>,
}

impl<'a, C: Case> Judge<'a, C> {
    pub fn new(subject: &'a Subject<'a>) -> Self {
        let arguments = subject.problem.arguments.iter().map(ToString::to_string).collect();
        Self { subject, arguments, ignores_ending: |_| false, trials: Vec::new() }
    }

    /// Judges the program on what the user gave with `--input` or, with none, on the whole suite.
    /// Gives back the runs on which its memory is to be judged.
    pub fn judge(&mut self, verdict: &mut Verdict) -> Result<Evidence> {
        let settings = self.subject.settings;
        if let Some(input) = &settings.input {
            self.judge_given_input(input, verdict)?;
        } else {
            self.run_suite()?;
            conclusion::record_suite(&self.trials, settings, verdict);
        }

        // Two kinds of run are left out. An optional case must never make a program fail, even by
        // a memory error. A case from shrinking is given only to wrong programs, and memory should
        // be judged on the same cases for every program.
        let mut evidence = Evidence::new();
        for trial in &self.trials {
            if trial.topic.is_required(settings) && trial.origin != Origin::Shrinking {
                evidence.push(trial.run.clone());
            }
        }
        Ok(evidence)
    }

    /// Runs just the cases that the user gave with `--input`, and shows both outputs for each.
    fn judge_given_input(&mut self, input: &[u8], verdict: &mut Verdict) -> Result<()> {
        let cases = C::parse(input).context("the input is not valid")?;
        verdict.cases = cases.len();

        for case in cases {
            let trial = self.try_case(case)?;
            let comparison = trial.comparison();

            // Debug lines and error messages are not in the comparison, so they are shown apart.
            let transcript = self.subject.transcript(&trial.run)?;
            if transcript != comparison.actual {
                verdict.transcript += &transcript;
            }

            verdict.comparisons.push(ComparedInput { input: trial.case.input(), comparison });
            conclusion::record_given_case(&trial, self.subject.settings, verdict);
            self.trials.push(trial);
        }
        Ok(())
    }

    /// Tries the cases of the suite topic by topic, and shrinks the failures that will be shown.
    fn run_suite(&mut self) -> Result<()> {
        // The suite keeps the cases of a topic together, so each chunk is one whole topic.
        for cases in C::suite().chunk_by(|case, next| case.topic() == next.topic()) {
            let topic = cases[0].topic();
            if !self.is_worth_running(topic) {
                continue;
            }

            let trials = self.try_all(cases)?;
            self.trials.extend(trials);
            self.try_wide_cases(topic)?;

            // The report shows a failing case only for a required topic. So the failures of an
            // optional topic are not worth shrinking.
            if topic.is_required(self.subject.settings) {
                let failures = smallest_failures(&self.trials, topic);
                for failure in failures.into_iter().cloned().collect_vec() {
                    self.shrink(failure)?;
                }
            }
        }
        Ok(())
    }

    /// Looks for a failure that the suite has missed, and adds it to the trials. It searches the
    /// topic's *wide cases*: thousands more, for a student's function that our own C code calls.
    fn try_wide_cases(&mut self, topic: &Topic) -> Result<()> {
        // A whole program would need a process for each case, which would take too long.
        if self.who_prints() == PrintedBy::Student {
            return Ok(());
        }
        // After a failure of this topic or of one that it needs, one more would tell nothing.
        if has_failed(&self.trials, topic) || find_failed_topic(&self.trials, topic.needs).is_some()
        {
            return Ok(());
        }

        let cases = C::wide_cases(topic);
        let try_by_itself = |case: &C| self.try_case_and_twin(case);
        let failure = wide::find_failure(self.subject, &self.arguments, &cases, try_by_itself)?;
        let Some(failure) = failure else { return Ok(()) };

        // The same case without this topic's difficulty (its *twin*) may show that another topic is
        // to blame. Then the failure is dropped, since that topic has wide cases of its own.
        if failure.proof(&self.trials) == Proof::Against {
            self.trials.push(Trial { origin: Origin::WideCases, ..failure });
        }
        Ok(())
    }

    /// Whether the cases of a topic can still tell us anything, after the trials so far.
    fn is_worth_running(&self, topic: &Topic) -> bool {
        // A program that hangs on the very first case would hang on the harder topics too, and
        // each hang takes the whole time limit.
        let hangs_from_the_start = self.trials.first().is_some_and(Trial::hit_a_limit);
        if hangs_from_the_start && !topic.needs.is_empty() {
            return false;
        }

        // A topic that the handout does not ask for is tried only if all that it needs works.
        topic.is_in_handout() || find_failed_topic(&self.trials, topic.needs).is_none()
    }

    /// Tries the cases on all cores, and stops after the first that runs into a limit.
    pub fn try_all(&self, cases: &[C]) -> Result<Vec<Trial<C>>> {
        let cores = self.subject.settings.cores;
        parallel::map(cases, cores, |case| self.try_case_and_twin(case), Trial::hit_a_limit)
    }

    /// Tries a case. If that goes wrong, also tries its *twin*, the same case without the
    /// difficulty of its topic, to see whether that difficulty is to blame.
    fn try_case_and_twin(&self, case: &C) -> Result<Trial<C>> {
        let mut trial = self.try_case(case.clone())?;
        if trial.is_right() {
            return Ok(trial);
        }

        if let Some(twin) = case.twin() {
            trial.twin = Some(Box::new(self.try_case(twin)?));
        }
        Ok(trial)
    }

    /// Runs the program on one case, picks the answer (its *values*) out of the output, and says
    /// whether that is right.
    pub fn try_case(&self, case: C) -> Result<Trial<C>> {
        let printed_by = self.who_prints();

        // Some cases do not mind a crash or a hang after the answer. Their run may be stopped as
        // soon as it has printed a whole one. An empty answer would look whole before the program
        // had done anything, so such a run goes on to its end.
        let answer_length = case.expected().len();
        let may_stop_early = (self.ignores_ending)(&case) && answer_length > 0;
        let has_printed_enough = |output: &str| {
            may_stop_early && answer::values(&case, output, printed_by).len() >= answer_length
        };
        let run = self.subject.run_until(&self.call_for(&case), &has_printed_enough)?;

        let values = answer::values(&case, &run.output, printed_by);
        let outcome = match &run.trouble {
            // A crash or a hang counts, unless it came after a whole answer in such a case.
            Some(trouble) if !has_printed_enough(&run.output) => Outcome::Trouble(trouble.clone()),
            _ => answer::outcome(&case, &run, &values, printed_by),
        };

        Ok(Trial {
            topic: case.topic(),
            // `values` holds only the part of the answer that the case is about. This is all of it.
            all_values: answer::all_values(&case, &run.output, printed_by),
            case,
            run,
            values,
            outcome,
            // The callers change these where that applies.
            origin: Origin::Suite,
            twin: None,
        })
    }

    fn who_prints(&self) -> PrintedBy {
        match self.subject.project {
            Some(project) if project.harness.function.is_some() => PrintedBy::Driver,
            _ => PrintedBy::Student,
        }
    }

    /// All that the program is given for one case.
    fn call_for(&self, case: &C) -> Call {
        Call {
            input: case.input(),
            arguments: self.arguments.clone(),
            environment: case.environment(),
            repeat: Some(case.input()),
            is_to_show: false,
        }
    }

    /// Looks for ever smaller cases that fail in the same way as `failure`.
    ///
    /// Each trial is added to `self.trials`, where the report later finds the smallest failure.
    /// The search ends at any run that reaches a limit, because such runs are slow.
    fn shrink(&mut self, failure: Trial<C>) -> Result<()> {
        if failure.hit_a_limit() {
            return Ok(());
        }
        let mut smallest = failure;
        // Spare cores try the next candidates early, and their trials wait here.
        let mut tried_ahead = VecDeque::new();

        for _ in 0..MOST_SHRINKING_TRIALS {
            // Each round adds one case to `self.trials`, so the next round gets a different one.
            let candidates = self.untried_smaller_cases(&smallest);
            let Some(mut trial) = self.try_first_candidate(&candidates, &mut tried_ahead)? else {
                break;
            };
            trial.origin = Origin::Shrinking;

            if self.fails_in_the_same_way(&trial, &smallest) {
                smallest = trial.clone();
            }
            let has_hit_a_limit = trial.hit_a_limit();
            self.trials.push(trial);
            if has_hit_a_limit {
                break;
            }
        }
        Ok(())
    }

    /// The next few cases to try in place of `failure`, one for each core.
    fn untried_smaller_cases(&self, failure: &Trial<C>) -> Vec<C> {
        let simpler = failure.case.simpler(&failure.values);
        let candidates = simpler.into_iter().filter(|case| self.is_candidate(case, failure));
        candidates.take(self.subject.settings.cores).collect()
    }

    /// Whether `case` is smaller than `failure`, has not been tried, and is of the same topic or
    /// of one that this topic needs.
    fn is_candidate(&self, case: &C, failure: &Trial<C>) -> bool {
        if case.size() >= failure.case.size() {
            return false;
        }
        if self.trials.iter().any(|trial| trial.case == *case) {
            return false;
        }

        let topic = case.topic();
        if topic == failure.topic {
            return true;
        }
        // The real fault may lie in a simpler topic, whose own cases happened to miss it. If this
        // case fails, the report can blame that simpler topic. But if that topic has failed
        // already, one more failure would tell nothing new.
        failure.topic.needs.contains(&topic) && !has_failed(&self.trials, topic)
    }

    /// The trial of the first of `candidates`, or `None` if there are none.
    ///
    /// There is at most one candidate for each core, so all are tried at once. The other trials
    /// wait in `tried_ahead`, since the next call often asks for one of them. Giving back only one
    /// at a time makes the report the same on any number of cores.
    fn try_first_candidate(
        &self,
        candidates: &[C],
        tried_ahead: &mut VecDeque<Trial<C>>,
    ) -> Result<Option<Trial<C>>> {
        let Some(first) = candidates.first() else { return Ok(None) };

        // Trials of cases that are no longer wanted are dropped on the way.
        while let Some(trial) = tried_ahead.pop_front() {
            if trial.case == *first {
                return Ok(Some(trial));
            }
        }

        // The queue is empty by now, so the trial of `first` comes to its front.
        tried_ahead.extend(self.try_all(candidates)?);
        Ok(tried_ahead.pop_front())
    }

    /// Whether `trial` is a failure of the same kind as `failure`: both are wrong answers, or both
    /// are crashes with the same cause.
    fn fails_in_the_same_way(&self, trial: &Trial<C>, failure: &Trial<C>) -> bool {
        let trial_cause = trial.trouble().map(|trouble| trouble.cause);
        let failure_cause = failure.trouble().map(|trouble| trouble.cause);
        trial_cause == failure_cause && trial.proof(&self.trials) == Proof::Against
    }
}
