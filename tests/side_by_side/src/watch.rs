//! `--watch`: checks again at each save, until Ctrl-C.

use std::io::{self, IsTerminal, Write};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};
use std::{fs, thread};

use anyhow::Result;
use common::Exit;

use crate::plan::Plan;
use crate::report::printable;
use crate::run::signals;
use crate::source::Language;
use crate::submission::{FolderRules, Listing, Location, RULES_FOR_ONE_STUDENT, drop_litter};
use crate::{class, terminal};

/// How long to wait between two looks at the files.
const PAUSE: Duration = Duration::from_millis(150);
/// Lists the files of one folder, and stays out of every folder inside it.
const NO_INNER_FOLDERS: FolderRules =
    FolderRules { skips_folder: |_, _| true, levels_that_follow_links: 0 };

/// What is known of a file without reading it. A save changes at least one of these.
#[derive(Clone, PartialEq)]
struct FileState {
    path: PathBuf,
    /// This changes when an editor saves by putting a new file in the place of the old one.
    inode: u64,
    length: u64,
    modified: Option<SystemTime>,
}

/// Checks the files, and again whenever they have changed. Only an error, such as Ctrl-C, ends
/// it, so the `bool` is never returned: it is there to match the result of a single check.
pub fn run(plan: &Plan, out: &mut impl Write) -> Result<bool> {
    let mut states_at_last_check = None;
    let mut states_before_pause = read_states(&plan.watched_paths);

    loop {
        let states = read_states(&plan.watched_paths);
        let has_changed = Some(&states) != states_at_last_check.as_ref();
        // An editor may save in several steps, and take the file away for a moment in between.
        let is_save_finished =
            states == states_before_pause && plan.watched_paths.iter().all(|path| path.exists());

        if has_changed && is_save_finished {
            check_once(plan, out)?;
            states_at_last_check = Some(states.clone());
        }

        states_before_pause = states;
        thread::sleep(PAUSE);
        signals::check()?; // This fails after Ctrl-C.
    }
}

/// Checks the files, and prints the report. On a terminal, that replaces the last one.
fn check_once(plan: &Plan, out: &mut impl Write) -> Result<()> {
    if io::stdout().is_terminal() {
        write!(out, "{}", terminal::CLEAR_SCREEN)?;
    } else {
        writeln!(out)?;
    }

    if let Err(error) = class::check(plan, out) {
        // Ctrl-C ends the watch. Any other error is only shown, since the next save may mend it.
        if error.is::<Exit>() {
            return Err(error);
        }
        writeln!(out, "{}", printable(&format!("{error:#}")))?;
    }

    terminal::show_progress("Waiting for a save. Press Ctrl-C to stop. ");
    Ok(())
}

/// Reads the state of every file that belongs to these submissions.
fn read_states(submissions: &[PathBuf]) -> Vec<FileState> {
    let mut states = Vec::new();
    for submission in submissions {
        for path in find_files_to_watch(submission) {
            // The file may have gone since it was listed.
            let Ok(metadata) = fs::metadata(&path) else { continue };
            states.push(FileState {
                path,
                inode: metadata.ino(),
                length: metadata.len(),
                modified: metadata.modified().ok(),
            });
        }
    }
    states
}

/// Finds the files whose change could change the verdict on a submission.
///
/// In a folder, those are all that have a dot in their name: the rest are mostly compiled programs.
/// For a single file, they are that file and the sources and headers of its language beside it.
fn find_files_to_watch(submission: &Path) -> Vec<PathBuf> {
    if submission.is_dir() {
        return list_files(submission, RULES_FOR_ONE_STUDENT, |name| name.contains('.'));
    }

    let mut files = Vec::new();
    if let Some(language) = Language::of(&submission.to_string_lossy()) {
        // This is the file's folder. `parent` would give an empty path for a bare `a.c`.
        let folder = submission.with_file_name(".");
        files = list_files(&folder, NO_INNER_FOLDERS, |name| language.uses(name));
    }
    // The list above lacks the file itself if it is no source, such as a zip.
    if submission.is_file() {
        files.push(submission.to_owned());
    }
    files
}

/// Lists the files in a folder whose names are wanted, without *litter*: an editor's or a tool's
/// own files. `folder_rules` says which of the folders inside it are searched too.
fn list_files(
    folder: &Path,
    folder_rules: FolderRules,
    is_wanted: impl Fn(&str) -> bool,
) -> Vec<PathBuf> {
    // A folder that cannot be read, perhaps only for a moment, has no files to watch.
    let Ok(listing) = Listing::of(folder, folder_rules) else { return Vec::new() };
    let mut entries = listing.entries;
    drop_litter(&mut entries, |(_, name)| name);

    let mut files = Vec::new();
    for (location, name) in entries {
        // An entry that stands for an unreadable inner folder has no path.
        let Location::OnDisk(path) = location else { continue };
        if is_wanted(&name) {
            files.push(path);
        }
    }
    files
}
