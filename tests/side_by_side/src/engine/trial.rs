//! One run of one case, and the finding that a failed one gives.

use std::rc::Rc;

use super::case::Case;
use super::format;
use crate::run::{Run, Trouble, last_lines};
use crate::verdict::{Comparison, Finding};

#[derive(Clone, PartialEq)]
pub enum Outcome {
    Right,
    /// Right values, and how their format differs.
    OtherFormat(String),
    Wrong,
    Trouble(Trouble),
}

#[derive(Clone)]
pub struct Trial<C> {
    pub case: C,
    pub run: Rc<Run>,
    pub values: String,
    pub outcome: Outcome,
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

    /// `finding`, with this trial as its evidence.
    pub fn shows(&self, finding: Finding) -> Finding {
        Finding { input: Some(self.case.input()), comparison: Some(self.comparison()), ..finding }
    }

    pub fn comparison(&self) -> Comparison {
        let Self { case, run, values, outcome } = self;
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
            _ => is_tidied.then(|| "This is the part of its output that was judged.".to_owned()),
        };
        Comparison { expected, actual, remark }
    }
}

/// A mistake is named only if its model gives the values of every trial that was `seen`,
/// in any topic that has this model.
pub fn describe<C: Case>(failure: &Trial<C>, seen: &[Trial<C>]) -> Finding {
    if let Some(trouble) = failure.trouble() {
        return failure.shows(trouble.into());
    }
    let (mut headline, steps) = failure.case.describe(&failure.values);
    let mut models = C::models(failure.case.topic()).into_iter();
    let model = models.find(|(mistake, gives)| {
        let is_about =
            |trial: &&Trial<C>| C::models(trial.case.topic()).iter().any(|it| it.0 == *mistake);
        seen.iter()
            .filter(is_about)
            .all(|trial| trial.trouble().is_none() && gives(&trial.case, &trial.values))
    });
    if let Some((mistake, _)) = model {
        headline += &format!(" It behaves like a program that {mistake}.");
    }
    let printed =
        if failure.values.is_empty() { last_lines(&failure.run.output) } else { String::new() };
    failure.shows(Finding { printed, steps, ..Finding::new(headline) })
}
