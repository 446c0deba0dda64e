//! What the checker has found out about a program, as data. Every report is drawn from that.
//!
//! A [`Verdict`] has a checklist, with a [`Status`] for each [`Requirement`] of the problem.
//! A status that is a failure holds a [`Finding`] for each fault.

mod finding;
mod notes;
mod obstacle;
mod requirement;

pub use self::finding::{ComparedInput, Comparison, Finding, InputRoute, Warning, WrongCall};
pub use self::notes::{Audience, Notes};
pub use self::obstacle::Obstacle;
pub use self::requirement::{About, BUILDS, Gap, MEMORY, Requirement, Status};

/// A whole verdict in one word. The outcomes are ordered from the best to the worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    Pass,
    CouldNotJudge,
    Fail,
    DoesNotCompile,
}

impl Outcome {
    /// What the reports call this outcome.
    pub fn word(self) -> &'static str {
        match self {
            Self::Pass => "pass",
            Self::Fail => "FAIL",
            Self::DoesNotCompile => "does not compile",
            Self::CouldNotJudge => "could not judge",
        }
    }
}

/// A reason for a teacher to look at a mark, other than a requirement that was left open.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Doubt {
    /// A result was seen to change with what a function gives when it ends without a `return`.
    MissingReturn,
    /// A file that was not judged may be the student's finished work.
    PassedOver,
    /// The program is a copy of our published solution.
    OurSolution,
    /// No program was found for a part, but something that was handed in might be it.
    MissingPart,
    /// It is not certain which student the files belong to.
    WhoseWork,
}

impl Doubt {
    /// What the column `review` calls it.
    pub fn id(self) -> &'static str {
        match self {
            Self::MissingReturn => "missing_return",
            Self::PassedOver => "passed_over",
            Self::OurSolution => "our_solution",
            Self::MissingPart => "missing_part",
            Self::WhoseWork => "whose_work",
        }
    }
}

/// A requirement, and how the program did on it.
#[derive(Clone)]
pub struct ChecklistLine {
    pub requirement: Requirement,
    pub status: Status,
}

/// A file that could have been meant as the program, but was not judged.
#[derive(Clone)]
pub struct PassedOver {
    pub name: String,
    pub may_be_finished_work: bool,
}

/// Everything that was found out about one program for one problem.
#[derive(Clone, Default)]
pub struct Verdict {
    /// The name of the problem.
    pub problem: &'static str,
    /// What the problem's input is, in words: "the rolls of the die".
    pub input_is: &'static str,
    pub input_route: InputRoute,
    pub checklist: Vec<ChecklistLine>,
    /// The problem's main requirement. While that is not judged, the outcome is no pass.
    pub behaviour: Requirement,
    /// The requirements without which the handout gives no marks.
    pub essential: &'static [Requirement],
    /// Why the program could not be run, if it could not.
    pub obstacle: Option<Obstacle>,
    /// The names of the files that were judged.
    pub files: Vec<String>,
    pub passed_over: Vec<PassedOver>,
    /// Whether the program has done some real work, such as solving one puzzle, even if no
    /// requirement passes for that.
    pub has_worked: bool,
    /// How many of the test cases it passed.
    pub passed: usize,
    /// How many test cases there are.
    pub cases: usize,
    /// The results of `--input`. If there are any, the usual test cases were not run.
    pub comparisons: Vec<ComparedInput>,
    /// Whether, on one of those inputs, we could not tell which part of the output is the answer.
    pub has_unclear_answer: bool,
    /// All that the program printed on those inputs, where the comparisons do not show it.
    pub transcript: String,
    pub wrong_call: Option<WrongCall>,
    pub warnings: Vec<Warning>,
    pub notes: Notes,
    pub doubts: Vec<Doubt>,
    /// Options that the checker chose by itself, and that a user needs to repeat a run.
    pub repeat_with: Vec<String>,
}

impl Verdict {
    /// Gives a requirement its status. One that is not on the checklist is ignored.
    pub fn set(&mut self, requirement: Requirement, status: Status) {
        if let Some(line) = self.checklist.iter_mut().find(|line| line.requirement == requirement) {
            line.status = status;
        }
    }

    /// Gives several requirements the same status.
    pub fn set_all(&mut self, requirements: &[Requirement], status: &Status) {
        for &requirement in requirements {
            self.set(requirement, status.clone());
        }
    }

    /// The status for a requirement that cannot be judged because `needed` did not pass.
    /// That is held against the student only if `needed` has really failed.
    pub fn waiting_for(&self, needed: Requirement) -> Status {
        let has_failed = self.failures().any(|(requirement, _)| requirement == needed);
        if has_failed {
            Status::blocked_by(needed)
        } else {
            Status::open(format!("the checker must judge `{}` first; see that line", needed.id))
        }
    }

    /// Asks a teacher to look at the mark, with a note that says why.
    pub fn doubt(&mut self, doubt: Doubt, note: String) {
        self.doubts.push(doubt);
        self.notes.push(note);
    }

    /// Where one of `requirements` is blocked by another fault, leaves it open for a person
    /// instead, since the program may well meet it.
    pub fn leave_to_a_person(&mut self, requirements: &[Requirement]) {
        for line in &mut self.checklist {
            let Status::NotJudged(gap, _) = &mut line.status else { continue };
            if *gap == Gap::Blocked && requirements.contains(&line.requirement) {
                *gap = Gap::Open;
            }
        }
    }

    /// Mentions in a note, without failing anything, a fault that only `--exact` counts.
    pub fn forgive(&mut self, fault: &str) {
        let note = format!("{fault} This costs no point.");
        self.notes.push_with_hint(note, Some("With --exact it is a failure."));
    }

    /// Like [`Self::forgive`], but under `--exact` the fault fails its requirement. If that does
    /// not pass anyway, it keeps the status that it has.
    pub fn fail_if_exact(&mut self, exact: bool, requirement: Requirement, fault: Finding) {
        if !exact {
            self.forgive(&fault.headline);
        } else if self.passes(requirement) {
            self.set(requirement, Status::from(fault));
        }
    }

    /// The words that a report prints beside the status of a line.
    pub fn remark(line: &ChecklistLine, audience: Audience) -> String {
        match &line.status {
            Status::NotJudged(_, reason) => reason.headline_for(audience),
            // Runs cannot prove that there is no memory error, so this pass claims less.
            Status::Pass if line.requirement == MEMORY => "no memory error was seen".to_owned(),
            Status::Pass | Status::Fail(_) => line.requirement.holds_when.to_owned(),
        }
    }

    pub fn passes(&self, requirement: Requirement) -> bool {
        self.checklist
            .iter()
            .any(|line| line.requirement == requirement && matches!(line.status, Status::Pass))
    }

    /// Whether the program does any of what this problem asks for.
    pub fn does_some_of_the_work(&self) -> bool {
        let passes_some_behaviour = self.checklist.iter().any(|line| {
            line.requirement.about == About::Behaviour && matches!(line.status, Status::Pass)
        });
        self.has_worked || passes_some_behaviour
    }

    /// Each requirement that fails, with the faults that fail it.
    pub fn failures(&self) -> impl Iterator<Item = (Requirement, &[Finding])> {
        self.checklist.iter().filter_map(|line| match &line.status {
            Status::Fail(findings) => Some((line.requirement, findings.as_slice())),
            Status::Pass | Status::NotJudged(..) => None,
        })
    }

    /// A sentence that says why the handout gives no marks at all, if that is so.
    pub fn reason_for_zero(&self) -> Option<String> {
        for (requirement, _) in self.failures() {
            if self.essential.contains(&requirement) {
                let condition = requirement.holds_when;
                return Some(format!("The handout gives 0 for this part unless {condition}."));
            }
        }
        None
    }

    /// Sums up the checklist. To fail nothing is not enough for a pass, since nothing may have been
    /// judged. The program must also meet the main requirement, or have answered `--input`.
    pub fn outcome(&self) -> Outcome {
        let has_failure = self.failures().next().is_some();
        let passes_main_requirement = self.passes(self.behaviour);
        // With `--input`, only the user's own cases are run, so the main requirement may stay
        // unjudged. Then it is enough that each answer could be read, and that nothing fails.
        // Only that option fills `comparisons`.
        let has_answered_given_input = !self.comparisons.is_empty() && !self.has_unclear_answer;

        if matches!(self.obstacle, Some(Obstacle::DoesNotCompile(_))) {
            Outcome::DoesNotCompile
        } else if has_failure {
            Outcome::Fail
        } else if passes_main_requirement || has_answered_given_input {
            Outcome::Pass
        } else {
            Outcome::CouldNotJudge
        }
    }
}
