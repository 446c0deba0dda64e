//! Takes one entry from its files to its marks.
//!
//! An *entry* is the work that gets one row or report: mostly, one student's.
//! A *part* is one problem of the assignment. Only `hw08` has more than one.
//! A *download* is the zip or folder of a class's work, from a course's site such as Canvas.

use std::cmp::Reverse;
use std::path::Path;

use anyhow::Result;
use itertools::Itertools;

use crate::engine::{self, Problem, Work};
use crate::plan::{Entry, Origin, Plan};
use crate::problems::{self, hw08};
use crate::report::marks::Marked;
use crate::run::signals;
use crate::source::file_name;
use crate::submission::sites::Site;
use crate::submission::student::Student;
use crate::submission::{Files, Wanted, list};
use crate::verdict::{Audience, Doubt, Obstacle, Verdict};

/// Judges each part of an entry, after fetching its files if they are in a download.
pub fn mark(entry: &Entry, plan: &Plan) -> Result<Marked> {
    signals::check()?; // This fails after Ctrl-C.

    match &entry.origin {
        Origin::Given(work) => mark_work(entry, work, plan),
        Origin::Download(download) => {
            // This scratch folder is removed as soon as the student is marked.
            let folder = download.fetch(&entry.student)?;
            let mut marked = mark_work(entry, &Work::Submitted(folder.path().into()), plan)?;
            // A student may have handed in several attempts. Canvas's file names do not show which
            // files were sent together, so there we cannot tell one attempt from another.
            if download.site != Some(Site::Canvas) {
                note_later_attempt(&mut marked, &entry.student);
            }
            Ok(marked)
        }
    }
}

/// Judges `work` as each part of the entry, and adds the notes about what was handed in.
fn mark_work(entry: &Entry, work: &Work, plan: &Plan) -> Result<Marked> {
    let verdicts = judge_parts(entry, work, plan)?;
    let mut marked = Marked::new(entry.student.clone(), verdicts);

    if let Work::Submitted(path) = work {
        let is_hw08 = entry.parts.len() > 1;
        if is_hw08 {
            marked.notes.extend(hw08::notes(path, &marked.parts));
        }
        if plan.is_a_class {
            note_unmentioned_files(&mut marked, path);
        }
    }
    Ok(marked)
}

/// Gives a verdict for each part. In `hw08`, a part is judged again if the two verdicts suggest
/// that it got the wrong file, or none.
fn judge_parts(entry: &Entry, work: &Work, plan: &Plan) -> Result<Vec<Verdict>> {
    let mut verdicts = Vec::new();
    for part in &entry.parts {
        verdicts.push(engine::judge(part, work, &plan.settings, wanted_for(part))?);
    }

    if let Some(index) = hw08::find_part_given_others_program(&verdicts) {
        // Both parts chose the same file, and it was meant for the other. So it is now left out.
        let part = entry.parts[index];
        let other_verdict = &verdicts[1 - index];
        let left_to_teacher = files_left_to_teacher(other_verdict);
        let wanted = Wanted { is_first_choice_taken: true, left_to_teacher, ..wanted_for(part) };
        verdicts[index] = engine::judge(part, work, &plan.settings, wanted)?;
    } else if let Some(index) = hw08::find_lone_missing_part(&verdicts) {
        // No file was found for this part, but the other part's file may hold both. So a file is
        // no longer ruled out by the names (the *signs*) that point to another problem.
        let part = entry.parts[index];
        let wanted = Wanted { all: vec![part.signs()], ..wanted_for(part) };
        let verdict = engine::judge(part, work, &plan.settings, wanted)?;
        if verdict.does_some_of_the_work() {
            verdicts[index] = verdict;
        }
    }
    Ok(verdicts)
}

/// The names of the files that a verdict has passed over, and asks a teacher to look at.
fn files_left_to_teacher(verdict: &Verdict) -> Vec<String> {
    let files = verdict.passed_over.iter().filter(|file| file.may_be_finished_work);
    files.map(|file| file.name.clone()).collect()
}

/// The names of files and functions by which a part's program is told from any other problem's.
fn wanted_for(part: &Problem) -> Wanted {
    let all = problems::ALL.iter().map(|problem| problem.signs()).collect();
    Wanted { own: part.signs(), all, is_first_choice_taken: false, left_to_teacher: Vec::new() }
}

/// If the student handed in a later attempt than the one that was judged, says so in a note, and
/// flags each part for a teacher to look at.
fn note_later_attempt(marked: &mut Marked, student: &Student) {
    let judged_files = marked.parts.iter().flat_map(|part| &part.files);
    let judged_files = judged_files.map(String::as_str).collect_vec();
    let Some(note) = student.doubt_about_later_attempt(&judged_files) else { return };

    marked.notes.push(note);
    for part in &mut marked.parts {
        if !part.doubts.contains(&Doubt::PassedOver) {
            part.doubts.push(Doubt::PassedOver);
        }
    }
}

/// Names in a note each file that was neither judged nor mentioned, so that no work is overlooked.
fn note_unmentioned_files(marked: &mut Marked, submission: &Path) {
    // If the files cannot be read, there is nothing to name.
    let handed_in = Files::read_with_inner_zip(submission).unwrap_or_default();
    let mentions = format!("{} {}", marked.files(), marked.all_notes(Audience::RunsTheChecker));

    let unmentioned = find_unmentioned(&handed_in.names().collect_vec(), &mentions);
    if !unmentioned.is_empty() {
        marked.notes.push(format!("Also handed in: {}.", list(unmentioned)));
    }
}

/// Finds the files that `text` does not name. To name `data.c` or `old/a.c` is not to name `a.c`.
fn find_unmentioned<'a>(paths: &[&'a str], text: &str) -> Vec<&'a str> {
    // `strike_out` needs a space on each side of a name, even at the ends of the text.
    let mut text = format!(" {text} ");
    // The longest go first: a name may hold spaces, and `a.c` must not be found in `my a.c`.
    let mut unmentioned = paths.to_vec();
    unmentioned.sort_by_key(|path| Reverse(path.len()));

    unmentioned.retain(|path| !strike_out(path, &mut text));
    // Some notes leave out the folders.
    unmentioned.retain(|path| !strike_out(file_name(path), &mut text));
    unmentioned.sort();
    unmentioned
}

/// Takes `name` out of the text wherever it stands by itself. Returns whether it was there.
fn strike_out(name: &str, text: &mut String) -> bool {
    let old_length = text.len();
    for ending in [" ", ", ", ". "] {
        *text = text.replace(&format!(" {name}{ending}"), " ");
    }
    text.len() < old_length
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
