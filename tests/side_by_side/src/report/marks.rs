//! Points. Every table, sheet and grade takes them from here.

use itertools::Itertools;

use crate::verdict::{About, Gap, Outcome, Requirement, Status, Verdict};

/// One student's verdicts: one for each part of the assignment.
pub struct Marked {
    pub name: String,
    /// The course's number for the student, or nothing.
    pub id: String,
    pub parts: Vec<Verdict>,
    /// About the handing in, and not about one part.
    pub notes: Vec<String>,
}

/// A requirement, as it counts in a student's marks.
pub struct Mark<'a> {
    /// Its id, after that of its part if there are several.
    pub id: String,
    pub requirement: Requirement,
    pub status: &'a Status,
    pub is_earned: bool,
}

/// Whether one line of the checklist earns its point. Doing less never earns more.
fn earns(verdict: &Verdict, (requirement, status): &(Requirement, Status)) -> bool {
    let works =
        |(other, _): &(Requirement, _)| other.about == About::Behaviour && verdict.passes(*other);
    matches!(status, Status::Pass | Status::NotJudged(Gap::Moot, _))
        && (requirement.about != About::Absence || verdict.checklist.iter().any(works))
        && verdict.no_marks().is_none()
}

pub fn points(verdict: &Verdict) -> usize {
    verdict.checklist.iter().filter(|line| earns(verdict, line)).count()
}

impl Marked {
    pub fn marks(&self) -> Vec<Mark<'_>> {
        let lines =
            self.parts.iter().flat_map(|part| part.checklist.iter().map(move |line| (part, line)));
        let marks = lines.map(|(part, line @ (requirement, status))| {
            let id = self.of_part(part, ".", requirement.id);
            Mark { id, requirement: *requirement, status, is_earned: earns(part, line) }
        });
        marks.collect()
    }

    pub fn points(&self) -> usize {
        self.parts.iter().map(points).sum()
    }

    pub fn out_of(&self) -> usize {
        self.parts.iter().map(|part| part.checklist.len()).sum()
    }

    /// The requirements that earn nothing until a person has looked.
    pub fn review(&self) -> String {
        let open = self
            .marks()
            .into_iter()
            .filter(|it| matches!(it.status, Status::NotJudged(Gap::Open, _)));
        open.map(|mark| mark.id).join(" ")
    }

    /// That of the worst part.
    pub fn outcome(&self) -> Outcome {
        self.parts.iter().map(Verdict::outcome).max().unwrap_or(Outcome::CouldNotJudge)
    }

    pub fn files(&self) -> String {
        self.parts.iter().flat_map(|part| &part.files).unique().join(", ")
    }

    /// What `text` gives for each part, in one line.
    pub fn each(&self, text: impl Fn(&Verdict) -> String) -> String {
        let texts = self.parts.iter().map(|part| (part, text(part))).filter(|it| !it.1.is_empty());
        texts.map(|(part, text)| self.of_part(part, ": ", &text)).join(" ")
    }

    pub fn all_notes(&self) -> String {
        let own = self.each(|part| part.notes.iter().unique().join(" "));
        self.notes.iter().chain([&own]).join(" ").trim().to_owned()
    }

    fn of_part(&self, part: &Verdict, joint: &str, text: &str) -> String {
        if self.parts.len() > 1 { [part.problem, joint, text].concat() } else { text.to_owned() }
    }
}
