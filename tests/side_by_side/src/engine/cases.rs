//! Judging by input and output: run the cases, shrink a failure, name its rule.

use std::mem::discriminant;

use anyhow::{Context, Result};
use fastrand::Rng;
use itertools::Itertools;

use super::format;
use crate::run::{Run, Subject};
use crate::verdict::{Comparison, Finding, Report};

/// The problem, name and input of everything in `tests/cases`.
const NAMED: &[(&str, &str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/cases.rs"));
const RANDOM_CASES: usize = 80;
const MOST_SHRINKING_RUNS: usize = 400;
const MOST_SHRINKING_OVERRUNS: usize = 4;

/// One input to a problem, with all that a judge must know about it.
pub trait Case: Clone + PartialEq {
    const PROBLEM: &str;

    /// The cases in an input file, read as the Rust program reads it.
    fn parse(input: &[u8]) -> Result<Vec<Self>>;
    fn random(rng: &mut Rng) -> Self;
    /// The input in its plainest form.
    fn input(&self) -> String;
    /// What the Rust program prints.
    fn expected(&self) -> String;
    /// The values in `output`, written in the exact format.
    fn values(&self, output: &str) -> String;
    fn accepts(&self, values: &str) -> bool {
        values == self.expected()
    }
    /// Whether a failure here is reported on its own, beside any other mistake.
    fn stands_apart(&self, _values: &str) -> bool {
        false
    }
    /// Compared from the left.
    fn size(&self) -> [u64; 3];
    /// Similar cases to try, boldest first. Those that are not smaller are passed over.
    fn simpler(&self) -> Vec<Self>;
    /// For a case that cannot be shrunk: the rule it tests, and the step that shows it.
    fn diagnose(&self, values: &str) -> (String, String);
}

/// How close to the Rust program's output a program must come.
#[derive(Clone, Copy, PartialEq)]
pub enum Strictness {
    Values,
    Format,
    Bytes,
}

#[derive(Clone, PartialEq)]
enum Outcome {
    Right,
    OtherFormat(String),
    Wrong,
    /// The run says which.
    Trouble,
}

struct Trial<C> {
    case: C,
    run: Run,
    values: String,
    outcome: Outcome,
}

impl<C: Case> Trial<C> {
    fn stands_apart(&self) -> bool {
        self.case.stands_apart(&self.values)
    }

    fn comparison(&self) -> Comparison {
        let expected = self.case.expected();
        // With the format out of the way, the first difference is the one that matters.
        let lines_up = self.values.lines().count() == expected.lines().count();
        let is_tidied =
            self.outcome == Outcome::Wrong && lines_up && self.values != self.run.output;
        let actual = if is_tidied { &self.values } else { &self.run.output }.clone();
        let remark = match &self.outcome {
            Outcome::OtherFormat(how) => Some(format!("The values are right, but it has {how}.")),
            Outcome::Right if actual != expected => Some("Both answers are right.".to_owned()),
            Outcome::Wrong if self.run.status != 0 => {
                let message = self.run.errors.lines().last().unwrap_or("");
                Some(format!("It ended with status {}. {message}", self.run.status))
            }
            _ => is_tidied.then(|| "Its output is shown in the exact format.".to_owned()),
        };
        Comparison {
            input: self.case.input(),
            expected,
            actual,
            trouble: self.run.trouble.clone(),
            remark,
        }
    }
}

/// The named cases, then the seeded random ones.
fn suite<C: Case>() -> Result<Vec<(String, C)>> {
    let mut cases = Vec::new();
    for (_, name, input) in NAMED.iter().filter(|(problem, ..)| *problem == C::PROBLEM) {
        let parsed = C::parse(input).with_context(|| format!("the case {name} is broken"))?;
        cases.extend(parsed.into_iter().map(|case| (format!("case {name}"), case)));
    }
    let mut rng = Rng::with_seed(2010);
    cases.extend((1..=RANDOM_CASES).map(|n| (format!("random case {n}"), C::random(&mut rng))));
    Ok(cases.into_iter().unique_by(|(_, case)| case.input()).collect())
}

pub struct Judge<'a, C> {
    pub subject: &'a mut Subject,
    pub strictness: Strictness,
    /// Whether a case may be held against this subject.
    pub is_fair: fn(&C) -> bool,
}

impl<C: Case> Judge<'_, C> {
    fn try_case(&mut self, case: C) -> Result<Trial<C>> {
        let run = self.subject.run(&case.input())?;
        let values = case.values(&run.output);
        let outcome = match &run.trouble {
            Some(_) => Outcome::Trouble,
            None if !case.accepts(&values) => Outcome::Wrong,
            None if self.strictness == Strictness::Bytes && values != case.expected() => {
                Outcome::Wrong
            }
            None => format::difference(&run, &values).map_or(Outcome::Right, Outcome::OtherFormat),
        };
        Ok(Trial { case, run, values, outcome })
    }

    fn passes(&self, outcome: &Outcome) -> bool {
        match outcome {
            Outcome::Right => true,
            Outcome::OtherFormat(_) => self.strictness == Strictness::Values,
            Outcome::Wrong | Outcome::Trouble => false,
        }
    }

    /// Judges the subject on `input` or, with none, on the whole suite.
    pub fn judge(&mut self, input: Option<&[u8]>) -> Result<Report> {
        match input {
            Some(input) => self.compare(input),
            None => self.check(),
        }
    }

    /// Runs just the cases in `input`, and shows each.
    fn compare(&mut self, input: &[u8]) -> Result<Report> {
        let mut report = Report::default();
        for case in C::parse(input).context("the input is not valid")? {
            if !(self.is_fair)(&case) {
                report.notes.push("This input asks more than the homework does.".to_owned());
            }
            let mut trial = self.try_case(case)?;
            self.subject.locate(&mut trial.run.trouble, &trial.case.input())?;
            report.count(self.passes(&trial.outcome));
            report.comparisons.push(trial.comparison());
        }
        Ok(report)
    }

    /// Runs the whole suite, and reports the smallest failure, and the smallest that stands apart.
    fn check(&mut self) -> Result<Report> {
        let mut report = Report::default();
        let (mut failures, mut formats, mut stopped_kinds) = (Vec::new(), Vec::new(), Vec::new());
        let is_fair = self.is_fair;
        for (name, case) in suite::<C>()?.into_iter().filter(|(_, case)| is_fair(case)) {
            if stopped_kinds.contains(&case.stands_apart("")) {
                report.skipped += 1;
                continue;
            }
            let trial = self.try_case(case)?;
            report.count(self.passes(&trial.outcome));
            if trial.run.overran() {
                stopped_kinds.push(trial.case.stands_apart(""));
            }
            match trial.outcome {
                _ if !self.passes(&trial.outcome) => failures.push((name, trial)),
                Outcome::OtherFormat(how) => formats.push(how),
                _ => {}
            }
        }
        let widest = formats.iter().max_by_key(|how| how.len());
        report.format_note =
            widest.map(|how| format!("Right values in another format: {how}. --exact fails this."));

        // Wrong values matter more than a wrong format.
        let is_format = |trial: &Trial<C>| matches!(trial.outcome, Outcome::OtherFormat(_));
        failures
            .sort_by_key(|(_, trial)| (trial.stands_apart(), is_format(trial), trial.case.size()));
        let mut reported = Vec::new();
        for (name, trial) in failures.into_iter().unique_by(|(_, trial)| trial.stands_apart()) {
            let smallest = self.shrink(trial)?;
            if !reported.contains(&smallest.stands_apart()) {
                reported.push(smallest.stands_apart());
                report.findings.push(self.describe(smallest, name)?);
            }
        }
        Ok(report)
    }

    /// Swaps the case for a smaller one that fails in the same way, for as long as there is one.
    fn shrink(&mut self, mut failure: Trial<C>) -> Result<Trial<C>> {
        let most_overruns = self.subject.overruns + MOST_SHRINKING_OVERRUNS;
        let mut tried = Vec::new();
        while tried.len() < MOST_SHRINKING_RUNS && self.subject.overruns < most_overruns {
            let is_new = |case: &C| case.size() < failure.case.size() && !tried.contains(case);
            let Some(case) = failure.case.simpler().into_iter().filter(self.is_fair).find(is_new)
            else {
                break;
            };
            tried.push(case.clone());
            let trial = self.try_case(case)?;
            let same_way = discriminant(&trial.outcome) == discriminant(&failure.outcome);
            // A failure that stands apart may turn out to be an ordinary one, but not the reverse.
            if same_way && (failure.stands_apart() || !trial.stands_apart()) {
                failure = trial;
            }
        }
        Ok(failure)
    }

    fn describe(&mut self, mut failure: Trial<C>, source: String) -> Result<Finding> {
        self.subject.locate(&mut failure.run.trouble, &failure.case.input())?;
        let (mut rule, mut explanation) = failure.case.diagnose(&failure.values);
        match &failure.outcome {
            Outcome::OtherFormat(_) => {
                (rule, explanation) =
                    ("The output must have the exact format.".to_owned(), String::new());
            }
            Outcome::Trouble if failure.run.overran() && !failure.stands_apart() => {
                rule =
                    "A program must end, within the limits on time, output and memory.".to_owned();
            }
            _ => {}
        }
        Ok(Finding { rule, source, comparison: failure.comparison(), explanation })
    }
}

/// The paragraphs of a reference's explanation that are `wanted`.
pub fn paragraphs(story: &[u8], wanted: impl Fn(&str) -> bool) -> String {
    String::from_utf8_lossy(story).split("\n\n").filter(|paragraph| wanted(paragraph)).join("\n\n")
}
