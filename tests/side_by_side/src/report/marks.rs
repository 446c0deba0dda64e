//! Points. Every table, sheet and grade takes them from here.

use itertools::Itertools;

use crate::submission::list;
use crate::submission::student::Student;
use crate::verdict::ChecklistLine;
use crate::verdict::{About, Doubt, Gap, Obstacle, Outcome, Requirement, Status, Verdict};

/// One student's verdicts: one for each part of the assignment.
pub struct Marked {
    pub name: String,
    /// The course's number for the student, or nothing.
    pub id: String,
    pub parts: Vec<Verdict>,
    /// About the handing in, and not about one part.
    pub notes: Vec<String>,
    doubts: Vec<Doubt>,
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
fn earns(verdict: &Verdict, ChecklistLine { requirement, status }: &ChecklistLine) -> bool {
    let works = |ChecklistLine { requirement: other, .. }: &ChecklistLine| {
        other.about == About::Behaviour && verdict.passes(*other)
    };
    matches!(status, Status::Pass | Status::NotJudged(Gap::DoesNotApply, _))
        && (requirement.about != About::Absence
            || verdict.has_worked
            || verdict.checklist.iter().any(works))
        && verdict.no_marks().is_none()
}

pub fn points(verdict: &Verdict) -> usize {
    verdict.checklist.iter().filter(|line| earns(verdict, line)).count()
}

impl Marked {
    /// Tells what was passed over, and what may be missing, now that all parts are known.
    pub fn new(student: Student, mut parts: Vec<Verdict>) -> Self {
        let judged = parts.iter().flat_map(|part| part.files.clone()).collect_vec();
        for part in &mut parts {
            part.passed_over.retain(|file| !judged.contains(&file.name));
            if !part.passed_over.is_empty() {
                let names = list(part.passed_over.iter().map(|file| &*file.name));
                part.notes.insert(0, format!("Passed over, and not judged: {names}."));
                part.doubts.extend(
                    part.passed_over
                        .iter()
                        .any(|it| it.may_be_finished_work)
                        .then_some(Doubt::PassedOver),
                );
            }
            let is_missing =
                matches!(part.obstacle, Some(Obstacle::Missing(_) | Obstacle::NoFunction(_)));
            if let Some(place) = student.elsewhere.filter(|_| is_missing) {
                part.doubt(Doubt::MissingPart, format!("This part may be {place}."));
            }
        }
        let Student { name, id, mut notes, doubt, .. } = student;
        let doubts = doubt.iter().map(|_| Doubt::WhoseWork).collect();
        notes.extend(doubt);
        Self { name, id, parts, notes, doubts }
    }

    pub fn marks(&self) -> Vec<Mark<'_>> {
        let lines =
            self.parts.iter().flat_map(|part| part.checklist.iter().map(move |line| (part, line)));
        let marks = lines.map(|(part, line @ ChecklistLine { requirement, status })| {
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
    pub fn open(&self) -> Vec<String> {
        let is_open = |it: &Mark| matches!(it.status, Status::NotJudged(Gap::Open, _));
        self.marks().into_iter().filter(is_open).map(|mark| mark.id).collect()
    }

    /// Those, and any other reasons to look. Without any, the mark can be sent unread.
    pub fn review(&self) -> String {
        let of_parts = self.parts.iter().flat_map(|part| {
            part.doubts.iter().map(move |doubt| self.of_part(part, ".", doubt.id()))
        });
        let own = self.doubts.iter().map(|doubt| doubt.id().to_owned());
        self.open().into_iter().chain(of_parts).chain(own).join(" ")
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
