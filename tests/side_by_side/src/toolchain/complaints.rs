//! Reads what a compiler has to say.

use itertools::Itertools;

use crate::run::crash::without_folders;
use crate::source::{Place, Source};
use crate::submission::Submission;
use crate::verdict::Warning;

/// Parts of the names that gcc and clang give to warnings which point at bugs, not at style.
const TELLING: &str = "uninitialized format return-type return-local return-stack array-bounds \
    aggressive-loop stringop-overflow sizeof empty-body misleading-indentation \
    implicit-fallthrough unused-value unused-comparison unused-but-set self-assign \
    sequence-point unsequenced by-zero infinite-recursion int-conversion incompatible-pointer \
    tautological bool-compare string-compare Waddress Woverflow multichar";

/// The first errors, without the chains of `#include` and without a word of the harness.
pub fn errors(text: &str, submission: &Submission) -> String {
    let is_noise = |line: &&str| {
        line.starts_with("In file included from")
            || line.trim_start().starts_with("from ") && line.ends_with([',', ':'])
            || line.contains("side_by_side_")
            || ["-fpermissive", "-Wno-return-mismatch"]
                .iter()
                .any(|it| line.contains(&format!("{it}'")) || line.contains(&format!("{it}’")))
    };
    let without_objects = |line: &str| {
        // The linker names the scratch objects, whose names are random.
        let line = without_folders(line, &submission.folders()).replace("../beside/", "");
        line.split(' ').filter(|word| !word.contains(".o:")).join(" ")
    };
    // rustc puts a blank line after each message, and its warnings may come first.
    let text = text
        .split_inclusive("\n\n")
        .filter(|message| !message.starts_with("warning: ") || !message.ends_with("\n\n"))
        .join("");
    text.lines().filter(|line| !is_noise(line)).take(20).map(without_objects).join("\n")
}

/// The telling warnings about the student's own lines.
pub fn warnings(text: &str, sources: &[Source]) -> Vec<Warning> {
    let warning = |line: &str| {
        let (place, rest) = line.split_once(": warning: ")?;
        let (message, name) = rest.rsplit_once(" [")?;
        let is_telling = TELLING.split(' ').any(|part| name.contains(part))
            || (name.contains("parentheses") && message.contains("assignment"));
        let message = message.replace(['‘', '’'], "'");
        is_telling.then_some(Warning { place: Place::named_in(place, sources)?, message })
    };
    text.lines().filter_map(warning).unique_by(|it| (it.place.line, it.message.clone())).collect()
}

/// rustc names the place on the line after its message.
pub fn rust_warnings(text: &str, sources: &[Source]) -> Vec<Warning> {
    let warning = |(line, next): (&str, &str)| {
        let message = line.strip_prefix("warning: ")?.to_owned();
        Some(Warning { place: Place::named_in(next, sources)?, message })
    };
    text.lines().tuple_windows().filter_map(warning).collect()
}
