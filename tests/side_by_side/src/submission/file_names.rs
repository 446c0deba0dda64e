//! What the name of a file says about it, and how to make a name fit for use.
//!
//! A name here is a path inside a submission, with `/` between its parts, such as `hw/main.c`.

use itertools::Itertools;

use crate::source::language::extension;
use crate::source::{Language, file_name};

/// Folders that a compiler or an IDE fills. Unlike the folders of other tools, these sometimes
/// hold a source that a student saved there by mistake.
const BUILD_FOLDERS: &[&str] = &["build", "debug", "release", "x64", "obj"];

const BINARY_EXTENSIONS: &[&str] =
    &["exe", "out", "o", "obj", "a", "lib", "so", "dll", "class", "jar", "pyc", "pdb", "ilk", "db"];

const DOCUMENT_EXTENSIONS: &[&str] = &[
    "pdf", "doc", "docx", "odt", "rtf", "ppt", "pptx", "xls", "xlsx", "png", "jpg", "jpeg", "gif",
    "bmp", "heic", "mp4", "mov",
];

const ARCHIVE_EXTENSIONS: &[&str] = &["zip", "rar", "7z", "gz", "tgz", "tar"];

/// Files that often come with a starter or a program, and are not programs themselves.
const PROJECT_FILES: &[&str] =
    &["readme.md", "makefile", "cmakelists.txt", "license", "cargo.lock"];

/// The most names that a message lists in full.
const MOST_NAMES_LISTED: usize = 6;

/// Whether `word` is in the list, in any letter case.
pub fn is_one_of(word: &str, list: &[&str]) -> bool {
    list.iter().any(|listed| listed.eq_ignore_ascii_case(word))
}

pub fn is_zip(name: &str) -> bool {
    extension(name) == "zip"
}

/// Whether the file is an archive of any kind. Only a zip can be opened.
pub fn is_archive(name: &str) -> bool {
    is_one_of(&extension(name), ARCHIVE_EXTENSIONS)
}

/// Whether the file is a PDF, a picture or the like.
pub fn is_document(name: &str) -> bool {
    is_one_of(&extension(name), DOCUMENT_EXTENSIONS)
}

/// Whether the file looks like homework, and not like a report or a list that came with it.
pub fn is_source_or_archive(name: &str) -> bool {
    Language::of(name).is_some() || is_archive(name)
}

/// Whether any of the folders around the file is a build folder, as in `x64/Debug/main.c`.
pub fn is_in_build_folder(name: &str) -> bool {
    let Some((folders, _file)) = name.rsplit_once('/') else { return false };
    folders.split('/').any(|folder| is_one_of(folder, BUILD_FOLDERS))
}

/// Whether a build may need the file's content. Of any other file, only the name is kept.
pub fn is_worth_reading(name: &str) -> bool {
    if is_in_build_folder(name) {
        return false;
    }

    let extension = extension(name);
    // A file with no extension may be anything, but most often it is a compiled program.
    let is_binary = extension.is_empty() || is_one_of(&extension, BINARY_EXTENSIONS);
    !is_binary && !is_document(name) && !is_archive(name)
}

/// Whether the file could hold a program in a form that the checker cannot judge, as `code.pdf`,
/// `homework.rar` or `Debug/main.c` could. If so, a person should look before a 0 is given.
pub fn may_hold_unjudged_program(name: &str) -> bool {
    // The checker reads sources and headers itself, unless they lie in a build folder.
    let is_source = Language::of(name).is_some();
    let is_c_source_or_header = Language::C.uses(name);
    if (is_source || is_c_source_or_header) && is_worth_reading(name) {
        return false;
    }

    // Any other file may hold code, except the kinds that tools make, or that come with a starter
    // (the files that we give students to begin from).
    let extension = extension(name);
    let is_binary = is_one_of(&extension, BINARY_EXTENSIONS);
    let is_project_file = is_one_of(file_name(name), PROJECT_FILES);
    let is_starters_picture = extension == "svg";
    !is_binary && !is_project_file && !is_starters_picture
}

/// Makes a name that is safe to write under a scratch folder and to hand to a compiler.
///
/// It cannot lead out of the folder: `..\hw\a.c` becomes `hw/a.c`.
pub fn safe_name(name: &str) -> String {
    let mut parts = name.split(['/', '\\']).filter(|part| !matches!(*part, "" | "." | ".."));
    let path = parts.join("/");
    let path = path.replace(|letter: char| letter.is_control() || letter == '"', "_");

    // A compiler takes `-a.c` for an option, and `@a.c` for a file of options.
    if path.starts_with(['-', '@']) { format!("_{path}") } else { path }
}

/// Lists names for a message: `a.c, b.c`. A long list is cut short, and ends as in `and 3 more`.
pub fn list<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    let names = names.into_iter().collect_vec();
    if names.is_empty() {
        return "nothing".to_owned();
    }
    if names.len() <= MOST_NAMES_LISTED {
        return names.join(", ");
    }

    // The words "and 3 more" take the last place in the list.
    let (shown, left_out) = names.split_at(MOST_NAMES_LISTED - 1);
    format!("{} and {} more", shown.join(", "), left_out.len())
}
