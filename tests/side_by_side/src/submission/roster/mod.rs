//! Sorts the entries of a download by student, and says where that sorting is in doubt.
//!
//! An *entry* is a file or a folder in the download, and its *top name* is the first piece of its
//! path. A *label* is what a course's site wrote into a top name, such as the student's name.
//! A *part* is one problem of the assignment, and its `Signs` tell its files by their names.

mod canvas;

use std::cmp::Reverse;
use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use itertools::Itertools;

use super::file_names::{is_zip, safe_name};
use super::layout::{is_loose_document, top_name};
use super::listing::Location;
use super::litter::is_litter_file;
use super::signs::Signs;
use super::sites::{Attachment, Label, Site, UNKNOWN_ORDER};
use super::student::{Student, Upload};

/// More than any one course has. A download with more is most likely not a class at all.
const MOST_STUDENTS: usize = 2000;

/// The students of a download, in order of name.
#[derive(Default)]
pub struct Roster {
    pub students: Vec<Student>,
    /// Whether a label from Moodle is a group's.
    pub is_for_moodle_groups: bool,
    /// The documents that lie beside the students, and belong to none of them.
    pub stray_documents: Vec<String>,
}

/// Whose an entry is. Students are sorted by these fields, from the first to the last.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Owner {
    lowercase_name: String,
    name: String,
    id: String,
    /// Whether the name is from a site's label. If not, it is just that of a file or a folder.
    is_labelled: bool,
}

impl Roster {
    /// Sorts the entries by student. `site` is the site that wrote their names, if any did.
    /// Canvas's students then get warnings where their names may be misread, and Blackboard's lose
    /// the assignment's name that stands before their own.
    pub fn of(
        entries: Vec<(Location, String)>,
        site: Option<Site>,
        parts: &[Signs],
    ) -> Result<Self> {
        let mut roster = Self::default();

        for (owner, uploads) in roster.group_by_owner(entries, site)? {
            if owner.is_labelled {
                roster.students.push(make_labelled_student(uploads, site, parts));
            } else {
                roster.students.push(make_unlabelled_student(uploads, parts));
            }
        }

        match site {
            Some(Site::Canvas) => canvas::add_doubts(&mut roster.students),
            Some(Site::Blackboard) => remove_assignment_from_names(&mut roster.students),
            _ => {}
        }
        Ok(roster)
    }

    /// Groups the entries by whose they are. On the way, this fills in the roster's
    /// `stray_documents` and `is_for_moodle_groups`.
    fn group_by_owner(
        &mut self,
        entries: Vec<(Location, String)>,
        site: Option<Site>,
    ) -> Result<BTreeMap<Owner, Vec<Upload>>> {
        let mut groups: BTreeMap<Owner, Vec<Upload>> = BTreeMap::new();

        for (location, path) in entries {
            let top_name = top_name(&path);
            let sites_label = site.and_then(|site| site.read_label(top_name));
            let is_labelled = sites_label.is_some();
            // A name such as `.DS_Store` was left by the system, and is no student.
            if !is_labelled && is_litter_file(top_name.trim_end_matches('/')) {
                continue;
            }
            // A loose document is a file at the top that is neither code nor an archive, such as
            // `list.xlsx`. A site labels all that students hand in, so this one is nobody's.
            if !is_labelled && site.is_some() && is_loose_document(&path) {
                self.stray_documents.push(path);
                continue;
            }

            let mut label = sites_label.unwrap_or_else(|| label_by_own_name(top_name));
            // In a student's folder, the file's name is the rest of the path.
            if let Some((_students_folder, path_inside)) = path.split_once('/') {
                label.file_name = path_inside.to_owned();
            }
            // In Moodle only the "Default group" has no number, so this assignment is for groups.
            if is_labelled && site == Some(Site::Moodle) && label.student_id.is_empty() {
                self.is_for_moodle_groups = true;
            }

            let owner = Owner {
                lowercase_name: label.student_name.to_lowercase(),
                name: label.student_name.clone(),
                id: label.student_id.clone(),
                is_labelled,
            };
            groups.entry(owner).or_default().push(Upload { label, location });
            ensure!(
                groups.len() <= MOST_STUDENTS,
                "it has more than {MOST_STUDENTS} students; check that it is the right download"
            );
        }
        Ok(groups)
    }
}

/// A file or a folder that no site has labelled is taken for a student of that name.
fn label_by_own_name(top_name: &str) -> Label {
    let name = top_name.trim_end_matches('/');
    Label { student_name: name.to_owned(), file_name: name.to_owned(), ..Label::default() }
}

/// Makes the student to whom a site's labels assign these uploads.
fn make_labelled_student(uploads: Vec<Upload>, site: Option<Site>, parts: &[Signs]) -> Student {
    let mut attachments = Vec::new();
    for Upload { label, .. } in &uploads {
        if site == Some(Site::Canvas) && label.upload_order != UNKNOWN_ORDER {
            let file_name = label.file_name.clone();
            attachments.push(Attachment { number: label.upload_order, file_name });
        }
    }
    attachments.sort_by_key(|attachment| Reverse(attachment.number));
    Student { attachments, ..Student::of_uploads(uploads, parts) }
}

/// Takes a file or a folder that has no label for one student, and notes where that may be wrong.
fn make_unlabelled_student(uploads: Vec<Upload>, parts: &[Signs]) -> Student {
    let mut student = Student::of_uploads(uploads, parts);
    // A folder may really hold several students, each in a subfolder.
    student.doubt_about_owner = student.doubt_about_subfolders(parts);

    // The student is named after the file or folder. So if it was a file, the two names match.
    let own_name = safe_name(&student.name);
    let is_single_file = student.files.iter().any(|file| file.name == own_name);

    // A file may be only a piece of someone's work. `ali_part1.c` and `ali_part2.c` count as two
    // students, so each gets a row in the table of marks, and each row lacks the other's part.
    // This does not apply to a zip, which can hold all the parts.
    if parts.len() > 1 && is_single_file && !is_zip(&student.name) {
        student.where_missing_part_may_be = Some("in another row");
    }
    student
}

/// Blackboard writes the assignment's name before each student's. This takes it away, so that
/// `HW_8_ali` and `HW_8_can` become `ali` and `can`.
fn remove_assignment_from_names(students: &mut [Student]) {
    // The assignment is the start that all names share, up to a `_`. A name with no `_` is not from
    // Blackboard. It is left out, because otherwise no such start would be shared by all.
    let all_names = students.iter().map(|student| student.name.clone());
    let names_with_underscore = all_names.filter(|name| name.contains('_')).collect_vec();

    for student in students {
        // Each label from Blackboard has the time of the upload. A student without that time was
        // not named by Blackboard, and so has no assignment before the name.
        let is_labelled = student.last_upload != UNKNOWN_ORDER;
        if is_labelled {
            let assignment = longest_shared_start(&student.name, &names_with_underscore);
            student.name = student.name[assignment.len()..].to_owned();
        }
    }
}

/// The longest start of `name` that ends in `_` and that all the other names begin with too.
fn longest_shared_start<'a>(name: &'a str, other_names: &[String]) -> &'a str {
    for (underscore_index, _) in name.rmatch_indices('_') {
        let start = &name[..=underscore_index];
        if other_names.iter().all(|other| other.starts_with(start)) {
            return start;
        }
    }
    ""
}
