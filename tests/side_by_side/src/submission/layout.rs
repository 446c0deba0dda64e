//! Works out how a download is laid out: where its students begin, and which site wrote it.
//!
//! The *top name* of an entry is the first piece of its path. That of `ali/src/main.c` is `ali/`,
//! with the `/` that shows a folder, and that of `ali.zip` is `ali.zip`. A *label* is what a
//! course's site wrote into a top name, such as the student's name and number. A *part* is one
//! problem of the assignment, and its `Signs` tell its files by their names. A *loose document* is
//! a file at the top that is neither a source nor an archive, such as `list.xlsx`. *Litter* is what
//! a system or a tool left behind, such as `__MACOSX/`.

use itertools::Itertools;

use super::file_names::is_source_or_archive;
use super::listing::{FolderRules, LEVELS_THAT_MAY_BE_STUDENTS, Location};
use super::litter::{is_litter_file, is_tool_folder};
use super::signs::Signs;
use super::sites::{Label, Site, ends_in_number, rival_numbers};
use super::student::is_named_for_piece_of_work;

/// How far to look into a download. A link at its top is followed, since the teacher put it there.
pub const RULES_FOR_WHOLE_CLASS: FolderRules =
    FolderRules { skips_folder: is_skipped_folder, levels_that_follow_links: 1 };

pub fn top_name(path: &str) -> &str {
    path.split_inclusive('/').next().unwrap_or(path)
}

fn is_labelled_by_a_site(top_name: &str) -> bool {
    Site::ALL.iter().any(|site| site.read_label(top_name).is_some())
}

fn is_skipped_folder(name: &str, depth: usize) -> bool {
    if depth < LEVELS_THAT_MAY_BE_STUDENTS {
        cannot_be_student(&format!("{name}/"))
    } else {
        is_tool_folder(name)
    }
}

/// Whether a top name is surely litter. This drops less than is dropped from one student's work:
/// a student may be called Target, and a name that a site has labelled may begin with a dot.
fn cannot_be_student(top_name: &str) -> bool {
    let name = top_name.trim_end_matches('/');
    let is_from_macos = name == "__MACOSX" || name.starts_with("._");
    if name.is_empty() || is_from_macos {
        return true;
    }
    is_litter_file(name) && !is_labelled_by_a_site(top_name)
}

/// Drops the entries whose top name is surely litter.
pub fn drop_top_litter(entries: &mut Vec<(Location, String)>) {
    entries.retain(|(_, path)| !cannot_be_student(top_name(path)));
}

/// If one folder wraps all the students, moves its entries to the top: `hw/ali/a.c` becomes
/// `ali/a.c`. The loose documents beside that folder are removed, and their names are returned.
pub fn remove_wrapping_folder(
    entries: &mut Vec<(Location, String)>,
    parts: &[Signs],
) -> Vec<String> {
    let Some(wrapping_folder) = find_wrapping_folder(entries, parts) else { return Vec::new() };

    let mut documents_beside = Vec::new();
    for (location, path) in std::mem::take(entries) {
        match path.strip_prefix(&wrapping_folder) {
            Some(path_inside) => entries.push((location, path_inside.to_owned())),
            None => documents_beside.push(path),
        }
    }

    // The folder may have held litter, which has come to the top and would pass for a student.
    drop_top_litter(entries);
    documents_beside
}

/// Finds the one folder that holds everything but loose documents, unless that folder is plainly
/// the work of a single student.
fn find_wrapping_folder(entries: &[(Location, String)], parts: &[Signs]) -> Option<String> {
    let all_paths = entries.iter().map(|(_, path)| path.as_str());
    let paths = all_paths.filter(|path| !is_loose_document(path)).collect_vec();
    let only_top_name = paths.iter().map(|path| top_name(path)).all_equal_value().ok()?;

    // A file or an empty folder wraps nothing.
    let has_nothing_inside = paths.iter().all(|path| *path == only_top_name);
    if has_nothing_inside {
        return None;
    }

    // A label names one student, so a folder with a label is that student's.
    if is_labelled_by_a_site(only_top_name) {
        return None;
    }

    // A folder that holds `src/` or `part1.c` is one student's.
    let mut names_inside = paths.iter().filter_map(|path| path.split('/').nth(1));
    if names_inside.any(|name| is_named_for_piece_of_work(name, parts)) {
        return None;
    }
    Some(only_top_name.to_owned())
}

/// Whether the entry is a file at the top that is not homework, such as `list.xlsx`.
pub fn is_loose_document(path: &str) -> bool {
    !path.contains('/') && !is_source_or_archive(path)
}

/// Finds the site that wrote the top names, if any did.
pub fn find_site(entries: &[(Location, String)]) -> Option<Site> {
    let top_names = entries.iter().map(|(_, path)| top_name(path)).unique().collect_vec();
    let site = Site::ALL
        .into_iter()
        .find(|site| top_names.iter().any(|name| site.read_label(name).is_some()))?;

    // Only Canvas's form is so plain that a student's own file may have it by chance.
    if site == Site::Canvas && !could_canvas_have_written(&top_names) {
        return None;
    }
    Some(site)
}

/// Whether the names, taken together, can be from Canvas. One name proves little, since a name
/// that a student chose, such as `hw08_2024_1_a.c`, can have Canvas's form: the student's name,
/// their id, a number for the upload, and the file's own name.
fn could_canvas_have_written(top_names: &[&str]) -> bool {
    let mut labels = Vec::new();
    let mut unlabelled_work_count = 0;
    for name in top_names {
        if let Some(label) = Site::Canvas.read_label(name) {
            labels.push(label);
        } else if !is_loose_document(name) {
            unlabelled_work_count += 1;
        }
    }

    // Canvas labels every file. A teacher may have added some by hand, but hardly most of them.
    if unlabelled_work_count > labels.len() {
        return false;
    }

    // Canvas gives each student an id of their own, but `ali_2024_3_a.c` and `can_2024_4_b.c`
    // would mean that both have the id 2024.
    if !has_one_name_for_each_id(&labels) {
        return false;
    }

    // Read as labels, `hw08_2024_1_a.c` and `hw08_2024_2_a.c` say that a student called hw08 sent
    // `a.c` twice. But Canvas would have renamed the second file to `a-1.c`. So Canvas did not
    // write these names.
    !is_one_student_repeating_a_file(&labels)
}

fn has_one_name_for_each_id(labels: &[Label]) -> bool {
    // A label with more numbers than Canvas's two may have been misread, and so proves nothing.
    let clear_labels = labels.iter().filter(|label| {
        !ends_in_number(&label.student_name) && rival_numbers(&label.file_name).is_empty()
    });
    let people = clear_labels.map(|label| (&label.student_id, &label.student_name)).unique();
    people.map(|(id, _name)| id).all_unique()
}

/// Whether all labels have one student's name, and that student has a file's name twice.
fn is_one_student_repeating_a_file(labels: &[Label]) -> bool {
    let has_one_name = labels.iter().map(|label| &label.student_name).all_equal();
    let mut files = labels.iter().map(|label| (&label.student_id, &label.file_name));
    has_one_name && !files.all_unique()
}
