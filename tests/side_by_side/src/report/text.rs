//! The text report on one student's work: each part, the notes, and the points.
//!
//! A *part* is one problem of the assignment, and `Marked` holds a student's verdict on each part.

use common::Style;
use itertools::Itertools;

use super::layout::{self, without_scratch_folder, wrap_and_indent};
use super::marks::{Marked, points};
use super::part::PartReport;
use super::text_settings::{Length, TextSettings};
use crate::terminal::Size;
use crate::verdict::{About, Status, Verdict};

/// Under `--watch`, the last row says that the checker is waiting.
const ROWS_FOR_WAITING: usize = 1;
/// The rows to keep free, if there are several parts, for the points and for blank lines.
const ROWS_FOR_POINTS: usize = 6;
/// The same for each note about the handing in, which may wrap.
const ROWS_FOR_A_NOTE: usize = 2;

/// The report for whoever has started the checker. Points are shown if there are parts to add up.
pub fn for_screen(marked: &Marked, settings: &TextSettings) -> String {
    let report = describe_parts_and_notes(marked, settings);
    if marked.has_several_parts() {
        format!("{report}\n{}", describe_points(marked))
    } else {
        report
    }
}

/// The letter that a teacher sends to a student. It shows none of the teacher's paths or options.
pub fn feedback(marked: &Marked) -> String {
    let settings = TextSettings { command_line: None, style: Style::Plain, length: Length::Full };
    let text =
        format!("{}\n{}", describe_points(marked), describe_parts_and_notes(marked, &settings));
    without_scratch_folder(&text)
}

/// Gives the report on each part, and then the notes about the handing in as a whole.
fn describe_parts_and_notes(marked: &Marked, settings: &TextSettings) -> String {
    let mut sections = Vec::new();
    for verdict in &marked.parts {
        sections.push(describe_part(marked, verdict, settings));
    }
    let notes = marked.notes_about_handing_in(settings.audience());
    if !notes.is_empty() {
        sections.push(layout::notes(&notes) + "\n");
    }
    // Each section ends its last line, so this leaves a blank line between two.
    sections.join("\n")
}

/// Gives the report on one part, under the student's name, at the length that `settings` ask for.
fn describe_part(marked: &Marked, verdict: &Verdict, settings: &TextSettings) -> String {
    let mut title = marked.name.clone();
    if marked.has_several_parts() {
        title += &format!(", {}", verdict.problem);
    }

    let report = PartReport { title, verdict, settings };
    match settings.length {
        Length::Full => report.in_full(),
        Length::Brief => report.in_brief(),
        Length::BriefWithin(terminal) => report.within(room_for_one_part(marked, terminal)),
    }
}

/// Shares a terminal's rows equally among the parts, after keeping some for what follows them.
fn room_for_one_part(marked: &Marked, terminal: Size) -> Size {
    let mut rows_after_parts = ROWS_FOR_WAITING;
    if marked.has_several_parts() {
        rows_after_parts += ROWS_FOR_POINTS + ROWS_FOR_A_NOTE * marked.notes.len();
    }

    let rows_for_parts = terminal.rows.saturating_sub(rows_after_parts);
    Size { rows: rows_for_parts / marked.parts.len(), columns: terminal.columns }
}

/// Gives the points. Then it lists the requirements that have not failed but earn no point, and
/// says if a teacher must still look at the work.
fn describe_points(marked: &Marked) -> String {
    let mut lines = vec![state_points(marked)];

    // Even an empty program passes a requirement such as "no memory errors". So that one earns its
    // point only in a program that does something.
    let passed_without_point = find_passed_without_point(marked);
    // The handout gives 0 for a whole part that breaks certain rules. The sentence below could
    // then give the wrong reason, and the report on that part gives the right one.
    let is_any_part_given_zero = marked.has_part_without_marks();
    if !passed_without_point.is_empty() && !is_any_part_given_zero {
        let ids = passed_without_point.join(", ");
        lines.push(format!(
            "These pass, but earn no point until the checker sees some of the program work: {ids}."
        ));
    }

    let open = marked.open_requirements();
    if !open.is_empty() {
        let ids = open.join(", ");
        lines.push(format!(
            "These were not judged, and earn no point until a teacher has looked: {ids}."
        ));
    }
    if marked.needs_review() {
        lines.push("This mark is not final: a teacher must look at the work first.".to_owned());
    }
    wrap_and_indent(&lines.join("\n"), 0) + "\n"
}

/// Gives `Points: 4 of 5.`, with the points of each part in brackets if there are several.
fn state_points(marked: &Marked) -> String {
    let total = format!("{} of {}", marked.points(), marked.out_of());
    if !marked.has_several_parts() {
        return format!("Points: {total}.");
    }

    let by_part = marked
        .parts
        .iter()
        .map(|part| format!("{} {} of {}", part.problem, points(part), part.checklist.len()))
        .join(", ");
    format!("Points: {total} ({by_part}).")
}

/// Finds the requirements such as `memory` that pass, but that an empty program would pass too.
/// Returns the ids of those that earn no point.
fn find_passed_without_point(marked: &Marked) -> Vec<String> {
    let mut ids = Vec::new();
    for mark in marked.marks() {
        let has_passed = matches!(mark.status, Status::Pass);
        if has_passed && mark.requirement.about == About::Absence && !mark.is_earned {
            ids.push(mark.id);
        }
    }
    ids
}
