//! One student in a download, and which of their uploads count.
//!
//! An *upload* is one file that was handed in. Its *label* is what the course's site wrote into its
//! name. A *part* is one problem of the assignment, and its `Signs` tell its files by their names.
//! An *attempt* is all that was handed in at one time.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use itertools::Itertools;

use super::copies::without_copy_suffixes;
use super::file_names::{is_source_or_archive, is_zip, list, safe_name};
use super::listing::Location;
use super::litter::drop_litter;
use super::signs::Signs;
use super::sites::{Attachment, Label, RECEIPT, UNKNOWN_ORDER};
use crate::source::{file_name, stem};

/// Folders into which one student may sort their work.
const PROJECT_FOLDERS: [&str; 6] = ["src", "include", "inc", "lib", "test", "tests"];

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
    /// For each time at which they handed something in, latest first, the names of those files
    /// that still count. An attempt that was only text typed into the site has none.
    pub(super) attempts: BTreeMap<Reverse<u64>, Vec<String>>,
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
    /// Makes a student of their uploads, of which there must be at least one. Of a file that was
    /// sent again the latest version is kept, and what a system or a tool left behind is dropped.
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
        student.drop_receipts(&mut uploads);
        restore_original_names(&mut uploads, parts);
        student.keep_latest_versions(uploads, parts);
        student
    }

    /// Removes the receipts that Blackboard adds to each attempt, since they are not the student's
    /// work. If the student has nothing else, they stay, to show what was handed in.
    ///
    /// An attempt with only a receipt may have pasted text in it, so it is recorded as an attempt
    /// with no files.
    fn drop_receipts(&mut self, uploads: &mut Vec<Upload>) {
        let is_receipt = |upload: &Upload| upload.label.file_name == RECEIPT;
        if uploads.iter().all(is_receipt) {
            return;
        }

        let count_by_order = uploads.iter().map(|upload| upload.label.upload_order).counts();
        for upload in uploads.iter() {
            let order = upload.label.upload_order;
            let is_alone_in_attempt = count_by_order[&order] == 1;
            if is_receipt(upload) && is_alone_in_attempt {
                self.attempts.insert(Reverse(order), Vec::new());
                self.where_missing_part_may_be = Some("in the text of an attempt with no file");
            }
        }
        uploads.retain(|upload| !is_receipt(upload));
    }

    /// Takes the uploads, which come latest first, as the student's files. Where a name comes
    /// again, the earlier upload is left out, with a note. If the labels do not show which is the
    /// earlier, both are kept.
    fn keep_latest_versions(&mut self, uploads: Vec<Upload>, parts: &[Signs]) {
        let mut latest_order_by_name = HashMap::new();

        for (index, Upload { label, location }) in uploads.into_iter().enumerate() {
            let name = label.file_name;
            // The first upload that is met with a name is the latest, and is kept.
            let Some(&latest_order) = latest_order_by_name.get(&name) else {
                latest_order_by_name.insert(name.clone(), label.upload_order);
                self.attempts.entry(Reverse(label.upload_order)).or_default().push(name.clone());
                self.files.push(StudentFile { name, location });
                continue;
            };

            if label.upload_order == latest_order {
                // A folder of its own keeps it from overwriting the other.
                self.files.push(StudentFile { name: format!("copy {index}/{name}"), location });
                continue;
            }

            let note =
                format!("{name} was uploaded more than once. The earlier upload was not judged.");
            self.notes.push(note);
            // An earlier `hw.zip` or `hw.c` may hold a part that the later one lacks.
            let may_be_other_part = has_several_parts(parts) && !is_named_for_a_part(&name, parts);
            if is_zip(&name) || (may_be_other_part && is_source_or_archive(&name)) {
                self.where_missing_part_may_be = Some("in an earlier upload");
            }
        }
    }

    /// Warns of an attempt of which nothing was judged, though it is later than a file that was.
    pub fn doubt_about_later_attempt(&self, judged_files: &[&str]) -> Option<String> {
        let is_judged = |name: &String| is_among_judged(name, judged_files);

        // The attempts come latest first, so those before an index are later than it.
        let attempts = self.attempts.values().collect_vec();
        let earliest_judged = attempts.iter().rposition(|names| names.iter().any(is_judged))?;
        let later_attempts = &attempts[..earliest_judged];
        let unjudged = later_attempts.iter().find(|names| !names.iter().any(is_judged))?;

        let content = if unjudged.is_empty() {
            "no file, and so may be pasted text".to_owned()
        } else {
            list(unjudged.iter().map(String::as_str))
        };
        Some(format!("A later attempt was not judged. It has {content}."))
    }

    /// Warns if this student's folder has work in several subfolders that could be named after
    /// students, or in one and also outside it. It may then be the folder of a whole section.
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

/// Whether students hand in several parts together. That is so also if only one is being marked.
fn has_several_parts(parts: &[Signs]) -> bool {
    parts.iter().any(|part| part.handout_name.contains("part"))
}

/// Both the handout's `HW08part1.c` and a student's own `ali_part1.c` name a part.
fn is_named_for_a_part(name: &str, parts: &[Signs]) -> bool {
    parts.iter().any(|part| part.is_exact_name(name) || part.ends_in_part(name))
}

/// Gives each file that was sent again its first name back: `game-1.c` becomes `game.c`.
/// Files that get the same name count as versions of one file.
fn restore_original_names(uploads: &mut [Upload], parts: &[Signs]) {
    let labels = uploads.iter_mut().map(|upload| &mut upload.label);
    let labels_by_original = labels.into_group_map_by(|label| guess_original_name(label));

    for (original, labels) in labels_by_original {
        let names = labels.iter().map(|label| label.file_name.as_str()).collect_vec();
        // Names such as `step-1.c` and `step-2.c` may be the student's own, and are then kept.
        let is_one_file = are_versions_of_one_file(&names, &original, parts);
        for label in labels {
            label.file_name =
                if is_one_file { original.clone() } else { safe_name(&label.file_name) };
        }
    }
}

/// Whether these names, which all look like copies of `original`, are surely that.
fn are_versions_of_one_file(names: &[&str], original: &str, parts: &[Signs]) -> bool {
    if names.len() == 1 || is_zip(original) || is_named_for_a_part(original, parts) {
        return true;
    }
    // An IDE calls every program `main`, so two of them may well be two parts.
    if has_several_parts(parts) && stem(original).eq_ignore_ascii_case("main") {
        return false;
    }
    // Without a `step.c`, the student may have chosen the names `step-1.c` and `step-2.c`.
    names.iter().any(|&name| name == original || stem(name).ends_with(')'))
}

/// The name that a file had before it was sent again. Only a site that shows the order of uploads
/// keeps several of them, so a name from any other is left as it is.
fn guess_original_name(label: &Label) -> String {
    if label.upload_order == UNKNOWN_ORDER {
        return safe_name(&label.file_name);
    }
    without_copy_suffixes(&label.file_name).unwrap_or_else(|| safe_name(&label.file_name))
}

/// Whether an upload was judged: either that file itself or, if it is a zip, a file inside it.
fn is_among_judged(upload: &str, judged_files: &[&str]) -> bool {
    // The files of a zip are named like `work.zip/main.c`.
    let inside_upload = format!("{upload}/");
    judged_files
        .iter()
        .any(|judged| file_name(judged) == file_name(upload) || judged.starts_with(&inside_upload))
}
