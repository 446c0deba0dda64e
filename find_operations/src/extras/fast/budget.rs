//! Counts the fast search's work, and stops it when there has been too much.

use std::fmt::{self, Display};

/// The most steps that one puzzle may take: steps, not seconds, so that every machine
/// gives up on the same puzzles. Memory grows with the steps, so this limits it too.
const MOST_STEPS: usize = 36_000_000;
const STEPS_PER_PERCENT: usize = MOST_STEPS / 100;

/// The steps that one puzzle has taken.
pub struct Budget<'a> {
    steps_spent: usize,
    percent_spent: usize,
    /// A function to call with each new percent.
    progress: &'a mut dyn FnMut(usize),
}

impl<'a> Budget<'a> {
    pub fn new(progress: &'a mut dyn FnMut(usize)) -> Self {
        Self { steps_spent: 0, percent_spent: 0, progress }
    }

    /// Counts a few more steps. It is an error if they use up the budget.
    pub fn spend(&mut self, steps: usize) -> Result<(), GaveUp> {
        self.steps_spent += steps;

        let percent = self.steps_spent / STEPS_PER_PERCENT;
        if percent > self.percent_spent {
            self.percent_spent = percent;
            (self.progress)(percent);
        }

        if self.steps_spent >= MOST_STEPS {
            return Err(GaveUp);
        }
        Ok(())
    }
}

/// The search ran out of budget, so nobody knows whether there is a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GaveUp;

impl Display for GaveUp {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let why = "too many different values can be made, and a solution may still exist";
        write!(f, "gave up after {MOST_STEPS} steps: {why}")
    }
}

impl std::error::Error for GaveUp {}
