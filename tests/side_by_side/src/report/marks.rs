//! Points. Every table, sheet and grade takes them from here.
//!
//! A *part* is one problem of the assignment, and has a verdict of its own. A requirement is *open*
//! if the checker cannot tell whether it is met. A *doubt* is any other reason to review a mark.

use itertools::Itertools;

use crate::submission::list;
use crate::submission::student::Student;
use crate::verdict::{
    About, Audience, ChecklistLine, Doubt, Gap, Obstacle, Outcome, Requirement, Status, Verdict,
};

/// One student's verdicts: one for each part of the assignment.
pub struct Marked {
    pub name: String,
    /// The course's number for the student. It is empty if there is none.
    pub id: String,
    pub parts: Vec<Verdict>,
    /// The notes about the handing in as a whole. Each verdict has the notes about its own part.
    pub notes: Vec<String>,
    /// Why the files may not be those of exactly one student. That is for the teacher alone.
    doubt_about_owner: Option<String>,
}

/// A requirement, as it counts in a student's marks.
pub struct Mark<'a> {
    /// The requirement's id. If there are several parts, it is like `hundred_game.board`.
    pub id: String,
    pub requirement: Requirement,
    pub status: &'a Status,
    pub is_earned: bool,
    /// The verdict on the part that this belongs to.
    pub part: &'a Verdict,
}

/// Counts the points for one part. Each requirement is worth one.
pub fn points(verdict: &Verdict) -> usize {
    verdict.checklist.iter().filter(|line| earns_point(verdict, line)).count()
}

/// Whether one line of the checklist earns its point. One that does not apply counts as met.
fn earns_point(verdict: &Verdict, line: &ChecklistLine) -> bool {
    let is_met = matches!(line.status, Status::Pass | Status::NotJudged(Gap::DoesNotApply, _));
    let does_handout_give_zero = verdict.reason_for_zero().is_some();
    if !is_met || does_handout_give_zero {
        return false;
    }

    // An empty program has no memory error and no global variable. Doing less must never earn
    // more, so such a requirement counts only in a program that does something.
    if line.requirement.about == About::Absence {
        return verdict.does_some_of_the_work();
    }
    true
}

/// Notes the files that might have been meant for this part, and that no part has judged.
/// If one of them may be the student's finished work, a teacher must look.
fn note_files_passed_over(part: &mut Verdict, judged_files: &[String]) {
    part.passed_over.retain(|file| !judged_files.contains(&file.name));
    if part.passed_over.is_empty() {
        return;
    }

    let names = list(part.passed_over.iter().map(|file| file.name.as_str()));
    part.notes.put_first(format!("Not judged, because the checker chose another file: {names}."));
    if part.passed_over.iter().any(|file| file.may_be_finished_work) {
        part.doubts.push(Doubt::PassedOver);
    }
}

/// If this part is missing, and the download hints at where it may be, a teacher must look there.
fn note_where_missing_part_may_be(part: &mut Verdict, student: &Student) {
    let Some(place) = student.where_missing_part_may_be else { return };
    if matches!(part.obstacle, Some(Obstacle::Missing(_) | Obstacle::NoFunction(_))) {
        let note =
            format!("The checker could not find this part. A teacher should look for it {place}.");
        part.doubt(Doubt::MissingPart, note);
    }
}

impl Marked {
    /// Puts a student's verdicts together, and adds the notes that need all of them to be known.
    pub fn new(student: Student, mut parts: Vec<Verdict>) -> Self {
        let judged_files = parts.iter().flat_map(|part| part.files.clone()).collect_vec();
        for part in &mut parts {
            note_files_passed_over(part, &judged_files);
            note_where_missing_part_may_be(part, &student);
        }

        let Student { name, id, notes, doubt_about_owner, .. } = student;
        Self { name, id, parts, notes, doubt_about_owner }
    }

    pub fn has_several_parts(&self) -> bool {
        self.parts.len() > 1
    }

    /// Whether the handout gives 0 for a part, as it does for find_operations without recursion.
    pub fn has_part_without_marks(&self) -> bool {
        self.parts.iter().any(|part| part.reason_for_zero().is_some())
    }

    /// Lists every requirement of every part, in the order of the checklists.
    pub fn marks(&self) -> Vec<Mark<'_>> {
        let mut marks = Vec::new();
        for part in &self.parts {
            for line in &part.checklist {
                marks.push(Mark {
                    id: self.full_id(part, line.requirement.id),
                    requirement: line.requirement,
                    status: &line.status,
                    is_earned: earns_point(part, line),
                    part,
                });
            }
        }
        marks
    }

    pub fn points(&self) -> usize {
        self.parts.iter().map(points).sum()
    }

    /// The most points that can be earned.
    pub fn out_of(&self) -> usize {
        self.parts.iter().map(|part| part.checklist.len()).sum()
    }

    /// Lists the ids of the requirements that earn nothing until a person has looked. In a part
    /// that gets 0 from the handout, looking could change nothing.
    pub fn open_requirements(&self) -> Vec<String> {
        let mut ids = Vec::new();
        for mark in self.marks() {
            if matches!(mark.status, Status::NotJudged(Gap::Open, _))
                && mark.part.reason_for_zero().is_none()
            {
                ids.push(mark.id);
            }
        }
        ids
    }

    /// Lists the ids of all the reasons for a teacher to look: open requirements, and then doubts.
    pub fn reasons_for_review(&self) -> Vec<String> {
        let mut reasons = self.open_requirements();
        for part in &self.parts {
            for doubt in &part.doubts {
                // A missing `return` cannot change the mark of a part that gets 0 anyway.
                let is_moot = *doubt == Doubt::MissingReturn && part.reason_for_zero().is_some();
                if !is_moot {
                    reasons.push(self.full_id(part, doubt.id()));
                }
            }
        }
        if self.doubt_about_owner.is_some() {
            reasons.push(Doubt::WhoseWork.id().to_owned());
        }
        reasons
    }

    /// Whether a teacher must look. If not, the mark can be sent unread.
    pub fn needs_review(&self) -> bool {
        !self.reasons_for_review().is_empty()
    }

    /// The outcome of the worst part.
    pub fn outcome(&self) -> Outcome {
        self.parts.iter().map(Verdict::outcome).max().unwrap_or(Outcome::CouldNotJudge)
    }

    /// Names the files that were judged, in one line.
    pub fn files(&self) -> String {
        self.parts.iter().flat_map(|part| &part.files).unique().join(", ")
    }

    /// Joins into one line what `describe` says of each part.
    /// If there are several parts, each text comes after the name of its part.
    pub fn describe_each_part(&self, describe: impl Fn(&Verdict) -> String) -> String {
        let mut texts = Vec::new();
        for part in &self.parts {
            let text = describe(part);
            if text.is_empty() {
                continue;
            }
            if self.has_several_parts() {
                texts.push(format!("{}: {text}", part.problem));
            } else {
                texts.push(text);
            }
        }
        texts.join(" ")
    }

    pub fn notes_about_handing_in(&self, audience: Audience) -> Vec<String> {
        let mut notes = self.notes.clone();
        if audience == Audience::RunsTheChecker {
            notes.extend(self.doubt_about_owner.clone());
        }
        notes
    }

    /// Joins into one line the notes about the handing in, and those about each part.
    pub fn all_notes(&self, audience: Audience) -> String {
        let about_handing_in = self.notes_about_handing_in(audience).join(" ");
        let about_parts = self.describe_each_part(|part| part.notes.told_to(audience).join(" "));
        format!("{about_handing_in} {about_parts}").trim().to_owned()
    }

    /// Two parts may use the same id, so with several parts an id comes after the name of its part.
    fn full_id(&self, part: &Verdict, id: &str) -> String {
        if self.has_several_parts() { format!("{}.{id}", part.problem) } else { id.to_owned() }
    }
}
