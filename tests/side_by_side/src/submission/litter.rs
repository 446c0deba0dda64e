//! Litter: the files that an editor, a tool or the system has left among a student's own.

use super::file_names::{is_in_build_folder, is_one_of, is_source_or_archive};

/// Python puts a file of this name at the top of each virtual environment.
pub const VIRTUAL_ENVIRONMENT_FILE: &str = "pyvenv.cfg";

const TOOL_FOLDERS: &[&str] =
    &["__macosx", "__pycache__", "target", "cmakefiles", "venv", "site-packages", "node_modules"];

/// How the names of the files that Windows leaves behind end, in lower case.
const WINDOWS_FILE_ENDINGS: &[&str] = &["zone.identifier", "thumbs.db", "desktop.ini"];

/// Gradescope may put a file of this name beside a student's work.
const GRADESCOPE_FILE: &str = "__zip filename__";

/// Sources in build folders are only named in a message, so a few of them are enough.
const MOST_KEPT_FROM_BUILD_FOLDERS: usize = 6;

/// Whether a folder of this name belongs to a tool, as `.git` and `node_modules` do.
pub fn is_tool_folder(name: &str) -> bool {
    is_one_of(name, TOOL_FOLDERS) || name.starts_with('.') || name.starts_with("cmake-build")
}

/// Whether a file of this name is litter wherever it lies, as `.DS_Store` and `Thumbs.db` are.
pub fn is_litter_file(name: &str) -> bool {
    let name = name.to_lowercase();
    let is_from_windows = WINDOWS_FILE_ENDINGS.iter().any(|ending| name.ends_with(ending));
    name.starts_with('.') || name == GRADESCOPE_FILE || is_from_windows
}

/// Removes the litter from a list, and also the entries that are folders. `path_of` gives an
/// entry's path inside the submission.
///
/// Build folders count as litter, except for the first few sources or archives in them: a student
/// may have saved their work there.
pub fn drop_litter<Entry>(entries: &mut Vec<Entry>, path_of: impl Fn(&Entry) -> &str) {
    let virtual_environments = find_virtual_environments(entries.iter().map(&path_of));
    let mut kept_from_build_folders = 0;

    entries.retain(|entry| {
        let path = path_of(entry);
        let is_folder = path.is_empty() || path.ends_with('/');
        if is_folder || is_litter(path, &virtual_environments) {
            return false;
        }
        if !is_in_build_folder(path) {
            return true;
        }
        if is_source_or_archive(path) && kept_from_build_folders < MOST_KEPT_FROM_BUILD_FOLDERS {
            kept_from_build_folders += 1;
            return true;
        }
        false
    });
}

/// Whether the file at `path` is litter, by its own name or by that of a folder around it.
fn is_litter(path: &str, virtual_environments: &[String]) -> bool {
    let (folders, file) = path.rsplit_once('/').unwrap_or(("", path));
    is_litter_file(file)
        || folders.split('/').any(is_tool_folder)
        || virtual_environments.iter().any(|folder| path.starts_with(folder))
}

/// Finds the folders that are virtual environments of Python, whatever they are called. The file
/// `my_env/pyvenv.cfg` gives `my_env/`.
fn find_virtual_environments<'a>(paths: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut folders = Vec::new();
    for path in paths {
        let Some(folder) = path.strip_suffix(VIRTUAL_ENVIRONMENT_FILE) else { continue };
        // This leaves out the top of the submission, which holds the student's work too.
        if folder.ends_with('/') {
            folders.push(folder.to_owned());
        }
    }
    folders
}
