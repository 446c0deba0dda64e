//! Decides when a person must look at files that the checker cannot judge, such as pasted text.
//!
//! A *part* is one problem of the assignment. A *starter* is a file that we give students to begin
//! from.

use super::candidates::has_students_code;
use super::choice::Choice;
use super::file_names::{is_archive, is_document, is_one_of, list, may_hold_unjudged_program};
use super::files::Files;
use super::signs::Wanted;
use crate::source::Source;
use crate::source::language::extension;
use crate::verdict::{Obstacle, PassedOver};

/// With all spacing taken out, hardly any program lacks all of these, and hardly any prose has one.
const SIGNS_OF_CODE: [&str; 7] = ["#include", "main(", "){", "if(", "for(", "while(", "print("];

/// The extensions under which sites save pasted text and links.
const WEB_EXTENSIONS: &[&str] = &["html", "htm", "url", "webloc"];

/// How the names end under which editors keep the version before the last save.
const BACKUP_ENDINGS: [&str; 3] = ["~", ".bak", ".orig"];

/// Says that none of the files is a source for the wanted problem, and what was found instead.
/// If one of them may still hold the program, the obstacle asks a teacher to look.
pub fn explain_missing_program(files: &Files, wanted: &Wanted) -> Obstacle {
    let problem = wanted.own.problem_name;
    let found = list(files.names());
    let mut reason = format!(
        "the checker could not find a source file for {problem}; check that it was handed in \
         (found: {found})"
    );
    if files.names().any(is_document) {
        reason.push_str(". It does not read documents");
    }
    // Several zips may be the work of several students.
    if files.unopened_zip_count() > 1 {
        return Obstacle::with_hint(reason, "for a class, use --class");
    }

    // A student who hands in one part as code would do so with the other. So a document beside it
    // is the handout or a report, unless it is named for the missing part.
    let has_code_for_other_part = has_students_code(wanted, &files.sources());
    for name in files.names() {
        let is_named_for_it = wanted.own.is_hinted_at_by(name);
        let is_handout_or_report = is_document(name) && has_code_for_other_part && !is_named_for_it;
        // `Unreadable` asks a teacher to look, and `Missing` earns a 0.
        if may_hold_unjudged_program(name) && !is_handout_or_report {
            return Obstacle::Unreadable(reason);
        }
    }
    Obstacle::Missing(reason)
}

/// Finds the files beside the chosen program that may hold the student's real work.
///
/// An archive always may, and so may text that holds other code or a link. Anything else is most
/// likely a report, so it counts only when the program is an untouched starter.
pub fn find_files_to_look_at(files: &Files, choice: &Choice) -> Vec<PassedOver> {
    let mut found = Vec::new();
    for name in files.names().filter(|name| may_hold_unjudged_program(name)) {
        let text = files.content.get(name).map(|bytes| Source::decode(name, bytes));
        let has_other_work = text.is_some_and(|text| may_hold_other_work(&text, choice));

        if is_archive(name) || has_other_work || choice.is_untouched_starter {
            found.push(PassedOver { name: name.to_owned(), may_be_finished_work: true });
        }
    }
    found
}

/// Whether a text such as `dice.c.txt` or `onlinetext.html` holds a link to a program, or code that
/// is not just a copy of what is judged. An editor's backup does not count.
fn may_hold_other_work(file: &Source, choice: &Choice) -> bool {
    let is_backup = BACKUP_ENDINGS.iter().any(|ending| file.name.ends_with(ending));
    let is_copy = choice.sources.iter().any(|source| source.text == file.text);
    if is_backup || is_copy {
        return false;
    }

    // `&nbsp;` is how a web page writes a space.
    let squeezed: String = file.text.replace("&nbsp;", "").split_whitespace().collect();
    let has_code = SIGNS_OF_CODE.iter().any(|sign| squeezed.contains(sign));
    let is_from_web = is_one_of(&extension(&file.name), WEB_EXTENSIONS);
    has_code || (is_from_web && squeezed.contains("https://"))
}
