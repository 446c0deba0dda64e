//! Homework 8 as a whole: its two parts, and the handout's rules for handing in.

use std::path::Path;

use itertools::Itertools;

use super::{find_operations, hundred_game};
use crate::engine::Problem;
use crate::source::{Language, Source, file_name};
use crate::submission::{Files, is_zip};
use crate::verdict::{Obstacle, Verdict};

/// The word on the command line that stands for both parts.
pub const NAME: &str = "hw08";
/// The two parts, in the handout's order.
pub static PARTS: [&Problem; 2] = [&hundred_game::PROBLEM, &find_operations::PROBLEM];

/// A note lists no more files than this, so that it stays short.
const MOST_FILES_LISTED: usize = 6;

/// For each part, the words by which the name of a file may show that it is meant for that part.
const WORDS_IN_NAMES: [[&str; 3]; 2] =
    [["part1", "game", "hundred"], ["part2", "search", "operation"]];

/// If one file, such as a lone `main.c`, was judged as both parts, finds the index of the part for
/// which it was not meant. That is told by what the program did, or else by its name. Gives `None`
/// if it cannot be told.
pub fn find_part_given_others_program(verdicts: &[Verdict]) -> Option<usize> {
    let name = shared_main_file(verdicts)?.to_lowercase();

    let without_work = verdicts.iter().positions(|verdict| !verdict.does_some_of_the_work());
    match without_work.collect_vec().as_slice() {
        [] => return None, // It is a program for both parts.
        [index] => return Some(*index),
        _ => {} // It does the work of neither part, so only its name can tell.
    }

    // The file has a function that may be the handout's under a wrong name. That is a better clue
    // than the file's name, so the name is not used.
    if verdicts.iter().any(|verdict| matches!(verdict.obstacle, Some(Obstacle::Misnamed(_)))) {
        return None;
    }

    let is_in_name = |word: &&str| file_name(&name).contains(word);
    let parts_not_named = WORDS_IN_NAMES.iter().positions(|words| !words.iter().any(is_in_name));
    parts_not_named.exactly_one().ok()
}

/// The index of the part for which no program was found, if the other part has one that runs.
pub fn find_lone_missing_part(verdicts: &[Verdict]) -> Option<usize> {
    let [first, second] = verdicts else { return None };
    match (&first.obstacle, &second.obstacle) {
        (Some(Obstacle::Missing(_)), None) => Some(0),
        (None, Some(Obstacle::Missing(_))) => Some(1),
        _ => None,
    }
}

/// The file that was judged as both parts, if there is one.
fn shared_main_file(verdicts: &[Verdict]) -> Option<&String> {
    let [first, second] = verdicts else { return None };
    let main_file = first.files.first()?;
    if second.files.first() == Some(main_file) { Some(main_file) } else { None }
}

/// Gives a note for each rule about handing in that the folder or zip at `path` breaks. The notes
/// cost no points. There is a verdict for each part.
pub fn notes(path: &Path, verdicts: &[Verdict]) -> Vec<String> {
    // What cannot be read cannot be shown to break a rule.
    let Some(HandedIn { zip_name, files }) = HandedIn::read(path) else { return Vec::new() };
    let mut notes = Vec::new();

    if let Some(name) = shared_main_file(verdicts) {
        if verdicts.iter().all(Verdict::does_some_of_the_work) {
            notes.push(format!("{name} was judged as both parts."));
        } else {
            notes.push(format!(
                "The checker could not tell which part {name} is meant for, and tried it as both."
            ));
        }
    }

    if let Some(name) = zip_name {
        if !is_proper_zip_name(&name) {
            notes.push(format!(
                "The zip must be called HW08_studentnumber.zip, but is called {name}."
            ));
        }
    }

    let missing = list_missing_files(&files, verdicts);
    if !missing.is_empty() {
        notes.push(format!("No file has exactly the handout's name {missing}."));
    }

    let extra = list_extra_files(&files, verdicts);
    if !extra.is_empty() {
        let rule = "The handout asks for nothing but its two files.";
        notes.push(format!("{rule} There is also {extra}."));
    }

    let non_ascii = list_non_ascii_sources(&files);
    if !non_ascii.is_empty() {
        let rule = "The handout allows no non-English characters.";
        notes.push(format!("{rule} There are some in {non_ascii}."));
    }
    notes
}

struct HandedIn {
    /// The name of the student's zip, or `None` if the files came loose in a folder.
    zip_name: Option<String>,
    files: Files,
}

impl HandedIn {
    /// Reads a folder or a zip. Gives `None` if that cannot be done.
    fn read(path: &Path) -> Option<Self> {
        let files = Files::read(path).ok()?;

        // A course's site may wrap the student's zip in a folder or a zip of its own. The rules
        // are then about the inner zip.
        let has_code = files.content.keys().any(|name| Language::of(name).is_some());
        // A zip inside is not opened at first, and so is among the unread files.
        let inner_zips = files.unread.iter().filter(|name| is_zip(name)).collect_vec();
        if !has_code && inner_zips.len() == 1 {
            let zip_name = Some(file_name(inner_zips[0]).to_owned());
            // An inner zip that cannot be read counts as empty, and its name is still checked.
            let inner_files = Files::read_with_inner_zip(path).unwrap_or_default();
            return Some(Self { zip_name, files: inner_files });
        }

        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let zip_name = if is_zip(&name) { Some(name) } else { None };
        Some(Self { zip_name, files })
    }
}

/// Whether the name is like `HW08_12345.zip`.
fn is_proper_zip_name(name: &str) -> bool {
    let Some(rest) = name.strip_prefix("HW08_") else { return false };
    let Some(student_number) = rest.strip_suffix(".zip") else { return false };
    !student_number.is_empty() && student_number.chars().all(|digit| digit.is_ascii_digit())
}

/// The names of the two files that the handout asks for.
fn required_names() -> [String; 2] {
    PARTS.map(|part| format!("{}.c", part.handout_name))
}

/// Lists the required files that are absent. Their names end in `.c`, so they are not asked of a
/// student who writes in another language.
fn list_missing_files(files: &Files, verdicts: &[Verdict]) -> String {
    let present = files.names().map(file_name).collect_vec();
    let is_c = |name: &str| Language::of(name).is_some_and(Language::is_c_like);
    let is_any_in_other_language = verdicts
        .iter()
        .any(|verdict| verdict.files.first().is_some_and(|main_file| !is_c(main_file)));

    let mut missing = Vec::new();
    for (name, verdict) in required_names().into_iter().zip(verdicts) {
        let is_asked_for = match verdict.files.first() {
            Some(main_file) => is_c(main_file),
            // No program was found for this part, so go by the language of the other files.
            None => !is_any_in_other_language && present.iter().any(|name| is_c(name)),
        };
        if is_asked_for && !present.contains(&name.as_str()) {
            missing.push(name);
        }
    }
    missing.join(" or ")
}

/// Lists the first few files that the handout does not ask for. A program that was judged under a
/// wrong name is left out, because the note about missing files covers it.
fn list_extra_files(files: &Files, verdicts: &[Verdict]) -> String {
    let required = required_names();
    let judged = verdicts.iter().flat_map(|verdict| &verdict.files).collect_vec();
    let mut extra = Vec::new();
    for name in files.names().map(file_name) {
        let is_required = required.iter().any(|required_name| required_name == name);
        let was_judged = judged.iter().any(|path| file_name(path) == name);
        let is_made_by_cargo = name == "Cargo.lock";
        if !is_required && !was_judged && !is_made_by_cargo {
            extra.push(name);
        }
    }
    extra.iter().take(MOST_FILES_LISTED).join(", ")
}

/// Lists the source files that hold a character outside ASCII.
fn list_non_ascii_sources(files: &Files) -> String {
    let mut names = Vec::new();
    for (path, bytes) in &files.content {
        let is_source = Language::of(path).is_some();
        if is_source && !Source::decode(path, bytes).text.is_ascii() {
            names.push(file_name(path));
        }
    }
    names.iter().take(MOST_FILES_LISTED).join(", ")
}
