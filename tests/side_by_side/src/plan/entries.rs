//! Lists the entries to judge. An entry is whatever gets one row of a table: mostly, one student.
//!
//! A *download* is a course's zip or folder of many students. The *parts* are the problems that
//! the command line names: one, or the two of `hw08`.

use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use itertools::Itertools;

use crate::engine::{Problem, Work};
use crate::options::Options;
use crate::problems;
use crate::submission::download::Download;
use crate::submission::is_zip;
use crate::submission::student::Student;

/// One student's work on each part of an assignment.
pub struct Entry {
    /// Outside a download, this holds only a name: the path, the command or the problem's name.
    pub student: Student,
    /// The problems that it is judged on. There is always at least one.
    pub parts: Vec<&'static Problem>,
    pub origin: Origin,
}

/// Where an entry's work is.
pub enum Origin {
    /// It can be judged where it is.
    Given(Work),
    /// It must first be fetched from this download.
    Download(Arc<Download>),
}

impl Entry {
    fn given(name: &str, parts: &[&'static Problem], work: Work) -> Self {
        let mut student = Student::default();
        student.name = name.to_owned();
        Self { student, parts: parts.to_vec(), origin: Origin::Given(work) }
    }
}

/// Makes an entry for each student in the download, or else for whatever the options name.
pub fn list(options: &Options, download: Option<&Arc<Download>>) -> Vec<Entry> {
    let mut entries = Vec::new();

    if let Some(download) = download {
        for student in &download.students {
            let origin = Origin::Download(Arc::clone(download));
            entries.push(Entry { student: student.clone(), parts: options.parts.clone(), origin });
        }
    } else if let Some(command) = &options.run {
        entries.push(Entry::given(command, &options.parts, Work::Command(command.clone())));
    } else if !options.submissions.is_empty() {
        for path in &options.submissions {
            let name = name_of_submission(path, options);
            entries.push(Entry::given(&name, &options.parts, Work::Submitted(path.clone())));
        }
    } else {
        // No work was named, so our own solutions are judged.
        for problem in named_problems_or_all(options) {
            entries.push(Entry::given(problem.name, &[problem], Work::Ours));
        }
    }
    entries
}

pub fn named_problems_or_all(options: &Options) -> Vec<&'static Problem> {
    if options.parts.is_empty() { problems::ALL.to_vec() } else { options.parts.clone() }
}

/// A submission is called by its path. Under `--out` it is called by the last part of that, because
/// the feedback goes to the students and must not show the teacher's folders.
fn name_of_submission(path: &Path, options: &Options) -> String {
    let name = match path.file_name() {
        Some(file_name) if options.out.is_some() => file_name,
        _ => path.as_os_str(),
    };
    name.to_string_lossy().into_owned()
}

/// Counts the students whose work was given as paths.
pub fn count_submissions(options: &Options) -> usize {
    if are_one_students_loose_files(options) { 1 } else { options.submissions.len() }
}

/// Whether the paths are one student's files for an assignment of several parts, as in
/// `side_by_side hw08 HW08part1.c HW08part2.c`.
///
/// A zip or a folder is a whole submission. Two files of one name, or more files than there are
/// parts, must come from several students.
fn are_one_students_loose_files(options: &Options) -> bool {
    let paths = &options.submissions;
    let part_count = options.parts.len();
    if part_count <= 1 || paths.is_empty() || paths.len() > part_count {
        return false;
    }

    let are_all_loose = paths.iter().all(|path| path.is_file() && !is_zip(&path.to_string_lossy()));
    are_all_loose && paths.iter().map(|path| path.file_name()).all_unique()
}

/// Opens the download that `--class` names, or makes one from a single student's files. Returns
/// `None` if the command line names neither.
pub fn open_download(options: &Options) -> Result<Option<Download>> {
    if let Some(path) = &options.class {
        // The signs are the names of files and functions by which each part's program is known.
        let signs = options.parts.iter().map(|part| part.signs()).collect_vec();
        let download =
            Download::open(path, &signs).with_context(|| format!("cannot read {path:?}"))?;
        ensure!(
            !download.students.is_empty(),
            "the checker could not find any student's work in {path:?}; check that it is the \
             zip or folder from the course's site"
        );
        return Ok(Some(download));
    }

    // Each path usually gets a row of its own. But the files in `hw08 part1.c part2.c` belong in
    // one row, so they are treated as a download that has just one student.
    if are_one_students_loose_files(options) {
        return Ok(Some(Download::of_files(&options.submissions)));
    }
    Ok(None)
}
