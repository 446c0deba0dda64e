//! Finds the student's own headers, for a file that was given without its folder.

use anyhow::Result;

use crate::source::Source;
use crate::submission::Submission;
use crate::toolchain::compiler::{Compiler, Dialects};
use crate::toolchain::tools::run_build_tool;

/// Adds to the submission the files that its main file includes from beside it. The compiler is
/// asked for those, so they are the same as when the student builds the program.
/// `dialects` says whether that is the compiler for C or for C++.
pub fn find_headers(submission: &mut Submission, dialects: &Dialects) -> Result<()> {
    let main = &submission.sources[0];
    let Some(student_folder) = submission.original_folder() else {
        return Ok(()); // A folder or a zip has brought its headers along.
    };
    if !may_include_own_header(main) {
        return Ok(());
    }

    let mut command = Compiler::find(dialects)?.command();
    // With `-MM` it only lists the included files, and with `-MG` a missing one is no error.
    command.args(["-MM", "-MG", "-x", dialects.language, &main.name]);
    command.arg("-iquote").arg(student_folder); // It should look for headers there.
    // If this fails, so will the build, and that will tell the student why.
    let Ok(listed) = run_build_tool(submission, &mut command) else { return Ok(()) };

    // The list has the form of a rule for `make`: `main.o: main.c dice.h`.
    let words = words_of_make_rule(&listed.output);
    // This takes only the words that name a file in the student's folder.
    submission.adopt(words.iter().map(String::as_str))
}

/// Whether a line looks like `#include "dice.h"`. Most files have none, which saves a compiler run.
fn may_include_own_header(source: &Source) -> bool {
    source.text.lines().any(|line| line.contains("include") && line.contains('"'))
}

/// Splits a rule such as `main.o: main.c my\ dice.h` at each blank that has no backslash before it.
fn words_of_make_rule(rule: &str) -> Vec<String> {
    // No path holds this character, so it can stand for an escaped blank while the rule is split.
    const PLACEHOLDER: &str = "\0";

    let rule = rule.replace("\\ ", PLACEHOLDER);
    rule.split_whitespace().map(|word| word.replace(PLACEHOLDER, " ")).collect()
}
