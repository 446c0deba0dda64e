//! Takes one entry from its files to its marks.
//!
//! An *entry* is the work that gets one row or report: mostly, one student's.
//! A *part* is one problem of the assignment. Only `hw08` has more than one.

use std::path::Path;

use anyhow::Result;
use itertools::Itertools;

use crate::engine::{self, Work};
use crate::plan::{Entry, Origin, Plan};
use crate::problems::{self, hw08};
use crate::report::marks::Marked;
use crate::run::signals;
use crate::source::file_name;
use crate::submission::{Files, list};
use crate::verdict::{Audience, Obstacle};

/// Judges each part of an entry, after fetching its files if they are in a download.
pub fn mark(entry: &Entry, plan: &Plan) -> Result<Marked> {
    signals::check()?; // This fails after Ctrl-C.

    match &entry.origin {
        Origin::Given(work) => mark_work(entry, work, plan),
        Origin::Download(download) => {
            // This scratch folder is removed as soon as the student is marked.
            let folder = download.fetch(&entry.student)?;
            mark_work(entry, &Work::Submitted(folder.path().into()), plan)
        }
    }
}

/// Judges `work` as each part of the entry, and adds the notes about what was handed in.
fn mark_work(entry: &Entry, work: &Work, plan: &Plan) -> Result<Marked> {
    let mut verdicts = Vec::new();
    for part in &entry.parts {
        verdicts.push(engine::judge(part, work, &plan.settings, problems::ALL)?);
    }
    let mut marked = Marked::new(entry.student.clone(), verdicts);

    if let Work::Submitted(path) = work {
        let is_hw08 = entry.parts.len() > 1;
        if is_hw08 {
            note_broken_rules_for_handing_in(&mut marked, path);
        }
        if plan.is_a_class {
            note_unmentioned_files(&mut marked, path);
        }
    }
    Ok(marked)
}

fn note_broken_rules_for_handing_in(marked: &mut Marked, submission: &Path) {
    let judged_files = marked.parts.iter().flat_map(|part| &part.files);
    let notes = hw08::notes(submission, &judged_files.map(String::as_str).collect_vec());
    marked.notes.extend(notes);
}

/// Names in a note each file that was neither judged nor mentioned, so that no work is overlooked.
fn note_unmentioned_files(marked: &mut Marked, submission: &Path) {
    let already_mentioned = marked.files() + &marked.all_notes(Audience::RunsTheChecker);
    // If the files cannot be read, there is nothing to name.
    let handed_in = Files::read_with_inner_zip(submission).unwrap_or_default();

    let unmentioned =
        handed_in.names().filter(|name| !already_mentioned.contains(file_name(name))).collect_vec();
    if !unmentioned.is_empty() {
        marked.notes.push(format!("Also handed in: {}.", list(unmentioned)));
    }
}

/// Makes the marks of an entry in which nothing could be judged, because of this error.
pub fn leave_unjudged(entry: &Entry, error: &str) -> Marked {
    let mut verdicts = Vec::new();
    for part in &entry.parts {
        let obstacle = Obstacle::with_hint("the checker could not finish", error);
        verdicts.push(engine::verdict_for_obstacle(part, obstacle));
    }
    Marked::new(entry.student.clone(), verdicts)
}
