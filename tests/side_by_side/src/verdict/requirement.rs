//! What a handout asks of a program, and how a program did on one such requirement.

use super::finding::Finding;

/// One line of a problem's checklist.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Requirement {
    /// Its short name. That is also a column of the CSV, and so must never change.
    pub id: &'static str,
    /// What it asks for, in words that can follow "unless": "the game calls itself".
    pub holds_when: &'static str,
    pub about: About,
}

/// What kind of thing a requirement asks for. That decides when a pass earns its point.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum About {
    /// What the program does.
    #[default]
    Behaviour,
    /// How the program is written.
    Form,
    /// Only that something is not there, which is true of an empty program too.
    Absence,
}

impl Requirement {
    /// A requirement about behaviour. [`Self::about`] makes it one of another kind.
    pub const fn new(id: &'static str, holds_when: &'static str) -> Self {
        Self { id, holds_when, about: About::Behaviour }
    }

    pub const fn about(self, about: About) -> Self {
        Self { about, ..self }
    }
}

/// The first requirement of every problem.
pub const BUILDS: Requirement =
    Requirement::new("builds", "it compiles, with any function that the handout names")
        .about(About::Form);

/// The last requirement of every problem.
pub const MEMORY: Requirement =
    Requirement::new("memory", "it uses only its own memory, and no unset variable")
        .about(About::Absence);

/// Why a requirement is not judged.
#[derive(Clone, Copy, PartialEq)]
pub enum Gap {
    /// Another fault in the student's work is in the way, as when the program does not compile.
    Blocked,
    /// The checker cannot tell, so a person must look.
    Open,
    /// The requirement does not apply to this program, as `memory` does not to Rust.
    DoesNotApply,
}

/// How a program did on one requirement.
#[derive(Clone)]
pub enum Status {
    Pass,
    Fail(Vec<Finding>),
    /// The finding's headline is the reason. The rest of it shows what the program did.
    NotJudged(Gap, Box<Finding>),
}

impl Status {
    /// A failure that needs no more evidence than one sentence.
    pub fn fail(headline: impl Into<String>) -> Self {
        Self::Fail(vec![Finding::new(headline)])
    }

    pub fn not_judged(gap: Gap, reason: impl Into<String>) -> Self {
        Self::NotJudged(gap, Box::new(Finding::new(reason)))
    }

    /// Not judged, and left for a person to look at.
    pub fn open(reason: impl Into<String>) -> Self {
        Self::not_judged(Gap::Open, reason)
    }

    /// Like [`Self::open`], with a hint for the person who runs the checker.
    pub fn open_with_hint(reason: impl Into<String>, hint: impl Into<String>) -> Self {
        let finding = Finding { hint: Some(hint.into()), ..Finding::new(reason) };
        Self::NotJudged(Gap::Open, Box::new(finding))
    }

    /// Like [`Self::open`], with the output that the person should read.
    pub fn unclear(reason: &str, printed: String) -> Self {
        let finding = Finding { printed, ..Finding::new(reason) };
        Self::NotJudged(Gap::Open, Box::new(finding))
    }

    /// Not judged, because the program fails this other requirement.
    pub fn blocked_by(requirement: Requirement) -> Self {
        Self::not_judged(Gap::Blocked, format!("mend `{}` first", requirement.id))
    }

    /// A number to sort by. The worse a status is, the lower its rank.
    pub fn rank(&self) -> u8 {
        match self {
            Self::Fail(_) => 0,
            Self::NotJudged(..) => 1,
            Self::Pass => 2,
        }
    }

    /// What the reports call this status.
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
