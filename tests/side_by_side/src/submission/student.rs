//! One student in a download, and which of their uploads count.
//!
//! An *upload* is one file that was handed in. Its *label* is what the course's site wrote into its
//! name. A *part* is one problem of the assignment, and its `Signs` tell its files by their names.

use std::cmp::Reverse;
use std::collections::HashMap;

use itertools::Itertools;

use super::file_names::{is_source_or_archive, is_zip, list, safe_name};
use super::listing::Location;
use super::litter::drop_litter;
use super::signs::Signs;
use super::sites::{Attachment, Label, RECEIPT, UNKNOWN_ORDER};
use crate::source::stem;

/// Folders into which one student may sort their work.
const PROJECT_FOLDERS: [&str; 6] = ["src", "include", "inc", "lib", "test", "tests"];

/// The lengths of the groups of digits in a UUID, which are joined by `-`.
const UUID_GROUP_LENGTHS: [usize; 5] = [8, 4, 4, 4, 12];
const UUID_LENGTH: usize = 36;

/// A longer number at the end of a name is more likely a year or a student's number.
const MOST_DIGITS_OF_COPY_NUMBER: usize = 2;

/// One row of the mark sheet, before it is judged.
#[derive(Clone, Default)]
pub struct Student {
    pub name: String,
    /// The site's number for the student. It is empty if the site gives none.
    pub id: String,
    /// The [`Label::upload_order`] of their last upload.
    pub last_upload: u64,
    /// In a download from Canvas, all the files that they sent.
    pub attachments: Vec<Attachment>,
    /// Why the site might give a mark to someone else, or to nobody, if it were sent to `id`.
    pub doubt_about_id: Option<&'static str>,
    /// What the teacher should know about the uploads, such as that one was late.
    pub notes: Vec<String>,
    /// Why these files may belong to several students, if there is reason to think so.
    pub doubt_about_owner: Option<String>,
    /// Where else a part of the assignment may be, if it turns out to be missing. These words end
    /// the sentence "A teacher should look for it".
    pub where_missing_part_may_be: Option<&'static str>,
    pub(super) files: Vec<StudentFile>,
}

/// A file that counts as part of a student's work.
#[derive(Clone)]
pub(super) struct StudentFile {
    /// The name that the student gave it.
    pub name: String,
    pub location: Location,
}

/// An entry of a download. Its label's `file_name` is its path within the student's own work.
pub(super) struct Upload {
    pub label: Label,
    pub location: Location,
}

impl Student {
    /// Puts one student's uploads together. There must be at least one.
    pub(super) fn of_uploads(mut uploads: Vec<Upload>, parts: &[Signs]) -> Self {
        uploads.sort_by_key(|upload| Reverse(upload.label.upload_order));

        let latest = &uploads[0].label;
        let mut student = Self {
            name: latest.student_name.clone(),
            id: latest.student_id.clone(),
            last_upload: latest.upload_order,
            ..Self::default()
        };
        if uploads.iter().any(|upload| upload.label.is_late) {
            student.notes.push("Canvas marks it as late.".to_owned());
        }

        drop_litter(&mut uploads, |upload| &upload.label.file_name);
        // Blackboard's receipts are not the student's work. They stay only if the student has
        // nothing else, to show what was handed in.
        if uploads.iter().any(|upload| upload.label.file_name != RECEIPT) {
            uploads.retain(|upload| upload.label.file_name != RECEIPT);
        }

        restore_original_names(&mut uploads, parts);
        student.keep_latest_versions(uploads);
        student
    }

    /// Takes the uploads, which come latest first, as the student's files. Where a name comes
    /// again, the earlier upload is left out, with a note.
    fn keep_latest_versions(&mut self, uploads: Vec<Upload>) {
        let mut latest_order_by_name = HashMap::new();

        for (index, Upload { label, location }) in uploads.into_iter().enumerate() {
            let name = label.file_name;
            let Some(&latest_order) = latest_order_by_name.get(&name) else {
                latest_order_by_name.insert(name.clone(), label.upload_order);
                self.files.push(StudentFile { name, location });
                continue;
            };

            if label.upload_order == latest_order {
                // Neither of the two is known to be the later one, so both are kept.
                self.files.push(StudentFile { name: format!("copy {index}/{name}"), location });
                continue;
            }

            let note =
                format!("{name} was uploaded more than once. The earlier upload was not judged.");
            self.notes.push(note);
            // The earlier zip may hold a part that the later one lacks.
            if is_zip(&name) {
                self.where_missing_part_may_be = Some("in an earlier upload");
            }
        }
    }

    /// Warns of a folder that has work in several places. It may be the folder of a whole section,
    /// with a folder for each student inside it.
    pub(super) fn doubt_about_subfolders(&self, parts: &[Signs]) -> Option<String> {
        // The folders that could be named after students, as `ali/` could and `src/` could not.
        let mut folders = Vec::new();
        let mut has_work_outside_folders = false;
        for file in self.files.iter().filter(|file| is_source_or_archive(&file.name)) {
            match file.name.split_once('/') {
                Some((folder, _)) if !is_named_for_piece_of_work(folder, parts) => {
                    folders.push(folder);
                }
                _ => has_work_outside_folders = true,
            }
        }

        let folders = folders.into_iter().unique().collect_vec();
        let place_count = folders.len() + usize::from(has_work_outside_folders);
        if place_count <= 1 {
            return None;
        }
        Some(format!(
            "This may be the work of several students, because it has work in {}. If those are \
             students, run the checker again and give --class the folder {}.",
            list(folders),
            self.name
        ))
    }
}

/// Whether a file or a folder is named for a piece of one student's work, as `src` and `part1.c`
/// are, and so cannot be named after a student.
pub(super) fn is_named_for_piece_of_work(name: &str, parts: &[Signs]) -> bool {
    if PROJECT_FOLDERS.contains(&name.to_lowercase().as_str()) {
        return true;
    }

    // A longer name that ends in a part, such as `ali_part1.c`, may begin with a student's name.
    let is_short = stem(name).len() <= "part_1".len();
    parts.iter().any(|part| part.is_exact_name(name) || (is_short && part.ends_in_part(name)))
}

/// Gives each file that was sent again its first name back: `HW08part1-1.c` becomes `HW08part1.c`.
///
/// Files that get the same name count as versions of one file. But `step-1.c` and `step-2.c` may
/// be two different files. So several files get the same name only if a student would hand in just
/// one of that name: a zip, or a part of the assignment.
fn restore_original_names(uploads: &mut [Upload], parts: &[Signs]) {
    let count_by_name = uploads.iter().map(|upload| guess_original_name(&upload.label)).counts();

    for Upload { label, .. } in uploads {
        let original = guess_original_name(label);
        let is_only_file_of_that_name = count_by_name[&original] == 1;
        // Both the handout's `HW08part1.c` and a student's own `ali_part1.c` name a part.
        let is_a_part =
            parts.iter().any(|part| part.is_exact_name(&original) || part.ends_in_part(&original));

        if is_only_file_of_that_name || is_a_part || is_zip(&original) {
            label.file_name = original;
        } else {
            // The name keeps its `-1` or `(1)`, and is only made safe to write to disk.
            label.file_name = safe_name(&label.file_name);
        }
    }
}

/// The name that a file had before it was sent again. Only a site that shows the order of uploads
/// keeps several of them, so a name from any other is left as it is.
fn guess_original_name(label: &Label) -> String {
    if label.upload_order == UNKNOWN_ORDER {
        return safe_name(&label.file_name);
    }
    without_copy_suffixes(&label.file_name).unwrap_or_else(|| safe_name(&label.file_name))
}

/// Takes away all that sites and browsers have added to the name of a copy: `main (2)-3.c` gives
/// `main.c`. Returns `None` if nothing was added.
fn without_copy_suffixes(name: &str) -> Option<String> {
    let (stem, extension) = name.rsplit_once('.')?;

    let mut stem = strip_copy_suffix(stem)?.trim_end();
    while let Some(shorter) = strip_copy_suffix(stem) {
        stem = shorter.trim_end();
    }
    Some(format!("{stem}.{extension}"))
}

/// Takes one suffix off the end: a browser's `(1)`, Canvas's `-1`, or the UUID that Canvas adds
/// once a file has been sent many times.
fn strip_copy_suffix(stem: &str) -> Option<&str> {
    if let Some(before_uuid) = strip_uuid(stem) {
        return Some(before_uuid);
    }

    let (before_number, number) = match stem.strip_suffix(')') {
        Some(before_bracket) => before_bracket.rsplit_once('(')?,
        None => stem.rsplit_once('-')?,
    };
    let is_copy_number = number.len() <= MOST_DIGITS_OF_COPY_NUMBER && number.parse::<u8>().is_ok();
    if is_copy_number { Some(before_number) } else { None }
}

/// Turns `main-0f8fad5b-d9cb-469f-a165-70867728950e` into `main`.
fn strip_uuid(stem: &str) -> Option<&str> {
    let uuid_start = stem.len().checked_sub(UUID_LENGTH)?;
    let (before_uuid, uuid) = stem.split_at_checked(uuid_start)?;
    if !uuid.split('-').map(str::len).eq(UUID_GROUP_LENGTHS) {
        return None;
    }
    before_uuid.strip_suffix('-')
}
