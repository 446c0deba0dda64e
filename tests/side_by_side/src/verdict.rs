//! What a judge hands to the report.

use crate::run::Trouble;

/// One input with both outputs.
pub struct Comparison {
    pub input: String,
    pub expected: String,
    pub actual: String,
    pub trouble: Option<Trouble>,
    /// Anything else about the run.
    pub remark: Option<String>,
}

/// One mistake.
pub struct Finding {
    pub rule: String,
    /// The case that the smallest input came from.
    pub source: String,
    pub comparison: Comparison,
    /// The reference's telling of the step that matters.
    pub explanation: String,
}

/// Why there is no judgement.
pub enum Obstacle {
    DoesNotCompile(String),
    CouldNotJudge(String),
}

#[derive(Default)]
pub struct Report {
    pub passed: usize,
    pub failed: usize,
    /// Cases that were not run, mostly because one like them had to be stopped.
    pub skipped: usize,
    pub obstacle: Option<Obstacle>,
    pub findings: Vec<Finding>,
    /// For `--input`.
    pub comparisons: Vec<Comparison>,
    /// A broken rule of the handout that does not change the verdict.
    pub warning: Option<String>,
    /// How right values were printed, if not in the exact format.
    pub format_note: Option<String>,
    pub notes: Vec<String>,
    /// Arguments that the judge chose, and that a repeat should use.
    pub repeat_with: Vec<String>,
}

impl Report {
    pub fn count(&mut self, passed: bool) {
        *if passed { &mut self.passed } else { &mut self.failed } += 1;
    }

    pub fn all_notes(&self) -> impl Iterator<Item = &String> {
        self.format_note.iter().chain(&self.notes)
    }

    pub fn total(&self) -> usize {
        self.passed + self.failed + self.skipped
    }

    pub fn passes(&self) -> bool {
        self.obstacle.is_none() && self.passed == self.total()
    }

    pub fn verdict(&self) -> &'static str {
        match self.obstacle {
            Some(Obstacle::DoesNotCompile(_)) => "does not compile",
            Some(Obstacle::CouldNotJudge(_)) => "could not judge",
            None if self.passes() => "pass",
            None => "FAIL",
        }
    }
}

impl From<Obstacle> for Report {
    fn from(obstacle: Obstacle) -> Self {
        Self { obstacle: Some(obstacle), ..Self::default() }
    }
}
