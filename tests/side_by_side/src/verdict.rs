//! Requirements and findings, as data. Every report is drawn from a [`Verdict`].

use std::fmt::{self, Display};

use itertools::Itertools;

use crate::run::Trouble;
use crate::source::Place;

/// One line of a problem's checklist.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Requirement {
    /// Names a column of the CSV, and so never changes.
    pub id: &'static str,
    pub holds_when: &'static str,
    pub about: About,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum About {
    /// What the program does.
    #[default]
    Behaviour,
    /// How it is written.
    Form,
    /// Only that something is not there, which an empty program meets too.
    Absence,
}

impl Requirement {
    pub const fn new(id: &'static str, holds_when: &'static str) -> Self {
        Self { id, holds_when, about: About::Behaviour }
    }

    pub const fn about(self, about: About) -> Self {
        Self { about, ..self }
    }
}

pub const BUILDS: Requirement =
    Requirement::new("builds", "it compiles, with any function that the handout names")
        .about(About::Form);
pub const MEMORY: Requirement =
    Requirement::new("memory", "it uses only its own memory, and no unset variable")
        .about(About::Absence);

/// Why a requirement is not judged.
#[derive(Clone, Copy, PartialEq)]
pub enum Gap {
    /// The student's own work is in the way.
    Blocked,
    /// A person must look.
    Open,
    /// It does not apply.
    DoesNotApply,
}

#[derive(Clone)]
pub enum Status {
    Pass,
    Fail(Vec<Finding>),
    /// The finding's headline is the reason, and the rest is what the program did.
    NotJudged(Gap, Box<Finding>),
}

impl Status {
    pub fn fail(headline: impl Into<String>) -> Self {
        Self::Fail(vec![Finding::new(headline)])
    }

    pub fn not_judged(gap: Gap, reason: impl Into<String>) -> Self {
        Self::NotJudged(gap, Finding::new(reason).into())
    }

    pub fn open(reason: impl Into<String>) -> Self {
        Self::not_judged(Gap::Open, reason)
    }

    /// Open, with the output that a person should read.
    pub fn unclear(reason: &str, printed: String) -> Self {
        Self::NotJudged(Gap::Open, Finding { printed, ..Finding::new(reason) }.into())
    }

    pub fn blocked_by(requirement: Requirement) -> Self {
        Self::not_judged(Gap::Blocked, format!("mend `{}` first", requirement.id))
    }

    /// The worse a status, the lower its rank.
    pub fn rank(&self) -> u8 {
        match self {
            Self::Fail(_) => 0,
            Self::NotJudged(..) => 1,
            Self::Pass => 2,
        }
    }

    pub fn word(&self) -> &'static str {
        match self {
            Self::Pass => "pass",
            Self::Fail(_) => "FAIL",
            Self::NotJudged(..) => "not judged",
        }
    }
}

impl From<Finding> for Status {
    fn from(finding: Finding) -> Self {
        Self::Fail(vec![finding])
    }
}

/// Both outputs for one input.
#[derive(Clone)]
pub struct Comparison {
    pub expected: String,
    pub actual: String,
    /// Whether the two should be the same text, so that their first difference means something.
    pub is_literal: bool,
    /// Anything else about the run.
    pub remark: Option<String>,
}

/// One fault, with the evidence for it.
#[derive(Clone, Default)]
pub struct Finding {
    pub headline: String,
    /// How a model that gives its very outputs ends "It behaves like a program that".
    pub mistake: Option<String>,
    /// What else is wrong, of which the model says nothing.
    pub also: Option<String>,
    /// Lines that are shown as they are, such as the program's own message.
    pub quote: String,
    pub place: Option<Place>,
    /// The input that shows it, as `--input` takes it.
    pub input: Option<String>,
    pub comparison: Option<Comparison>,
    /// What the program printed, where there is nothing to compare it with.
    pub printed: String,
    /// What should have happened.
    pub steps: String,
}

impl Finding {
    pub fn new(headline: impl Into<String>) -> Self {
        Self { headline: headline.into(), ..Self::default() }
    }

    /// The headline, and the mistake if one is known.
    pub fn summary(&self) -> String {
        let mistake =
            self.mistake.as_ref().map(|it| format!("It behaves like a program that {it}."));
        [&self.headline].into_iter().chain(&mistake).chain(&self.also).join(" ")
    }

    pub fn with_mistake(self, mistake: Option<impl Into<String>>) -> Self {
        Self { mistake: mistake.map(Into::into), ..self }
    }
}

impl From<&Trouble> for Finding {
    fn from(Trouble { words, message, place, .. }: &Trouble) -> Self {
        Self { quote: message.clone(), place: place.clone(), ..Self::new(words) }
    }
}

/// The first call that goes wrong in a starter's own tests.
#[derive(Clone)]
pub struct WrongCall {
    /// As those tests print it.
    pub lines: String,
    pub has_ended: bool,
    /// Where the function begins.
    pub place: Option<Place>,
}

/// A warning from the compiler.
#[derive(Clone)]
pub struct Warning {
    pub place: Place,
    pub message: String,
}

/// Why a submission cannot be run. As an error, it costs that submission alone.
#[derive(Clone, Debug)]
pub enum Obstacle {
    /// It holds nothing that could be the program.
    Missing(String),
    /// It cannot be opened, or needs something that is not here.
    Unreadable(String),
    /// This machine cannot build or run any program of its language.
    NoTool(String),
    DoesNotCompile(String),
    /// It compiles, but lacks the handout's function.
    NoFunction(String),
    /// The same, but another function comes near it.
    Misnamed(String),
}

impl Display for Obstacle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (Self::Missing(text)
        | Self::Unreadable(text)
        | Self::NoTool(text)
        | Self::DoesNotCompile(text)
        | Self::NoFunction(text)
        | Self::Misnamed(text)) = self;
        f.write_str(text)
    }
}

impl std::error::Error for Obstacle {}

/// From the best to the worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    Pass,
    CouldNotJudge,
    Fail,
    DoesNotCompile,
}

impl Outcome {
    pub fn word(self) -> &'static str {
        match self {
            Self::Pass => "pass",
            Self::Fail => "FAIL",
            Self::DoesNotCompile => "does not compile",
            Self::CouldNotJudge => "could not judge",
        }
    }
}

/// A reason for a teacher to look, other than an open requirement.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Doubt {
    MissingReturn,
    PassedOver,
    OurSolution,
    MissingPart,
    WhoseWork,
}

impl Doubt {
    /// What the column `review` calls it.
    pub fn id(self) -> &'static str {
        ["missing_return", "passed_over", "our_solution", "missing_part", "whose_work"]
            [self as usize]
    }
}

/// A requirement, and how the program did on it.
#[derive(Clone)]
pub struct ChecklistLine {
    pub requirement: Requirement,
    pub status: Status,
}

/// A file that could have been meant, and was not judged.
#[derive(Clone)]
pub struct PassedOver {
    pub name: String,
    pub may_be_finished_work: bool,
}

/// One input that `--input` gave, and both outputs for it.
#[derive(Clone)]
pub struct ComparedInput {
    pub input: String,
    pub comparison: Comparison,
}

#[derive(Clone, Default)]
pub struct Verdict {
    pub problem: &'static str,
    /// What its input is, in words.
    pub input_is: &'static str,
    pub checklist: Vec<ChecklistLine>,
    /// The requirement without which there is no judgement.
    pub behaviour: Requirement,
    /// The requirements without which the handout gives no marks.
    pub essential: &'static [Requirement],
    pub obstacle: Option<Obstacle>,
    /// The files that were judged.
    pub files: Vec<String>,
    /// What else could have been meant, and whether each may be the student's finished work.
    pub passed_over: Vec<PassedOver>,
    /// Whether it has done some real work, even if no requirement passes for that.
    pub has_worked: bool,
    pub passed: usize,
    pub cases: usize,
    /// What `--input` gave. With these, the rest of the checklist was not asked for.
    pub comparisons: Vec<ComparedInput>,
    /// All that the program printed on those inputs, where the comparisons do not show it.
    pub transcript: String,
    pub wrong_call: Option<WrongCall>,
    pub warnings: Vec<Warning>,
    pub notes: Vec<String>,
    pub doubts: Vec<Doubt>,
    /// Arguments that the judge chose, and that a repeat should use.
    pub repeat_with: Vec<String>,
}

impl Verdict {
    pub fn set(&mut self, requirement: Requirement, status: Status) {
        if let Some(line) = self.checklist.iter_mut().find(|line| line.requirement == requirement) {
            line.status = status;
        }
    }

    pub fn set_all(&mut self, requirements: &[Requirement], status: &Status) {
        requirements.iter().for_each(|&each| self.set(each, status.clone()));
    }

    /// What stands for requirements that cannot be judged without `needed`, which did not pass.
    pub fn waiting_for(&self, needed: Requirement) -> Status {
        match self.failures().any(|(failed, _)| failed == needed) {
            true => Status::blocked_by(needed),
            false => Status::open(format!("it needs `{}` to be judged", needed.id)),
        }
    }

    pub fn doubt(&mut self, doubt: Doubt, note: String) {
        self.doubts.push(doubt);
        self.notes.push(note);
    }

    /// Leaves to a person those of the requirements that another's fault has hidden.
    pub fn reopen(&mut self, requirements: &[Requirement]) {
        for ChecklistLine { status, .. } in
            self.checklist.iter_mut().filter(|it| requirements.contains(&it.requirement))
        {
            if let Status::NotJudged(gap @ Gap::Blocked, _) = status {
                *gap = Gap::Open;
            }
        }
    }

    /// Notes a fault that the handout does not count as one.
    pub fn forgive(&mut self, fault: &str) {
        self.notes.push(format!("{fault} Only --exact fails this."));
    }

    /// Like [`Self::forgive`], but under `--exact` the fault fails its requirement.
    pub fn fail_if_exact(&mut self, exact: bool, requirement: Requirement, fault: Finding) {
        match exact {
            true if self.passes(requirement) => self.set(requirement, fault.into()),
            true => {}
            false => self.forgive(&fault.headline),
        }
    }

    /// What the checklist says beside a status.
    pub fn remark(ChecklistLine { requirement, status }: &ChecklistLine) -> &str {
        match status {
            Status::NotJudged(_, finding) => &finding.headline,
            Status::Pass if *requirement == MEMORY => "no memory error was seen",
            _ => requirement.holds_when,
        }
    }

    pub fn passes(&self, requirement: Requirement) -> bool {
        self.checklist
            .iter()
            .any(|line| line.requirement == requirement && matches!(line.status, Status::Pass))
    }

    pub fn failures(&self) -> impl Iterator<Item = (Requirement, &[Finding])> {
        self.checklist.iter().filter_map(|ChecklistLine { requirement, status }| match status {
            Status::Fail(findings) => Some((*requirement, &findings[..])),
            _ => None,
        })
    }

    /// Why the handout gives no marks at all, if that is so.
    pub fn no_marks(&self) -> Option<String> {
        let (failed, _) = self.failures().find(|(failed, _)| self.essential.contains(failed))?;
        Some(format!("The handout gives 0 for this part unless {}.", failed.holds_when))
    }

    pub fn outcome(&self) -> Outcome {
        if matches!(self.obstacle, Some(Obstacle::DoesNotCompile(_))) {
            Outcome::DoesNotCompile
        } else if self.failures().next().is_some() {
            Outcome::Fail
        } else if self.passes(self.behaviour) || !self.comparisons.is_empty() {
            Outcome::Pass
        } else {
            Outcome::CouldNotJudge
        }
    }
}
