//! Picks out of a compiler's messages the errors and warnings that will help a student.

use std::path::PathBuf;

use itertools::Itertools;

use crate::run::crash::without_folders;
use crate::source::{Place, Source};
use crate::verdict::Warning;

/// Parts of the names that gcc and clang give to the warnings which point at bugs, not at style.
const BUG_WARNINGS: [&str; 28] = [
    "uninitialized",
    "format",
    "return-type",
    "return-local",
    "return-stack",
    "array-bounds",
    "aggressive-loop",
    "stringop-overflow",
    "sizeof",
    "empty-body",
    "misleading-indentation",
    "implicit-fallthrough",
    "unused-value",
    "unused-comparison",
    "unused-but-set",
    "self-assign",
    "sequence-point",
    "unsequenced",
    "by-zero",
    "infinite-recursion",
    "int-conversion",
    "incompatible-pointer",
    "tautological",
    "bool-compare",
    "string-compare",
    "Waddress",
    "Woverflow",
    "multichar",
];

/// The start of what a compiler said when it refused a program, without any trace of our own files
/// and flags. The `folders` are those that it may have put before the name of a source.
pub fn errors(text: &str, folders: &[PathBuf]) -> String {
    // Later errors often only follow from the first ones.
    const MOST_LINES: usize = 20;

    let text = without_rustc_warnings(text);
    let lines = text.lines().filter(|line| !is_part_of_include_chain(line) && !is_about_us(line));
    lines.take(MOST_LINES).map(|line| without_scratch_paths(line, folders)).join("\n")
}

/// Drops rustc's warnings, which may come first and crowd out its errors. Each begins with
/// `warning: ` and ends with a blank line. Other compilers put no blank line after a message.
fn without_rustc_warnings(text: &str) -> String {
    let mut kept = String::new();
    for paragraph in text.split_inclusive("\n\n") {
        let is_a_warning = paragraph.starts_with("warning: ") && paragraph.ends_with("\n\n");
        if !is_a_warning {
            kept += paragraph;
        }
    }
    kept
}

/// Whether a line is one of those with which a C compiler tells how it came to a file:
///
/// ```text
/// In file included from dice.h:3,
///                  from main.c:1:
/// ```
fn is_part_of_include_chain(line: &str) -> bool {
    let is_first_line = line.starts_with("In file included from");
    let is_later_line = line.trim_start().starts_with("from ") && line.ends_with([',', ':']);
    is_first_line || is_later_line
}

/// Whether a line is about our own C around the student's, whose names begin with `side_by_side_`,
/// or about a flag of ours that this compiler does not know.
fn is_about_us(line: &str) -> bool {
    // A compiler puts an unknown flag in quotes, which may be straight or curly.
    const SIGNS: [&str; 5] = [
        "side_by_side_",
        "-fpermissive'",
        "-fpermissive’",
        "-Wno-return-mismatch'",
        "-Wno-return-mismatch’",
    ];
    // gcc puts one of these lines above its note on an unknown flag. Above a message about the
    // student's code the line begins with the file's name, and so is not equal to either.
    const LINES_ABOVE_NOTE: [&str; 2] = ["At top level:", "At global scope:"];

    LINES_ABOVE_NOTE.contains(&line) || SIGNS.iter().any(|sign| line.contains(sign))
}

/// Takes out of a line the paths that exist only in our scratch folder.
fn without_scratch_paths(line: &str, folders: &[PathBuf]) -> String {
    // `../beside/` is our link, through which javac finds the student's other files.
    let line = without_folders(line, folders).replace("../beside/", "");
    // The linker names temporary objects such as `ccA1b2C3.o:`, which differ from run to run.
    line.split(' ').filter(|word| !word.contains(".o:")).join(" ")
}

/// The warnings of gcc or clang that point at a bug in one of the student's lines, each once.
pub fn c_warnings(text: &str, sources: &[Source]) -> Vec<Warning> {
    let warnings = text.lines().filter_map(|line| read_c_warning(line, sources));
    warnings.unique_by(|warning| (warning.place.line, warning.message.clone())).collect()
}

/// Reads a line such as `a.c:7:5: warning: ‘x’ is used uninitialized [-Wuninitialized]`.
/// Gives `None` for any other line, for a warning about style, and for one about another's file.
fn read_c_warning(line: &str, sources: &[Source]) -> Option<Warning> {
    let (location, rest) = line.split_once(": warning: ")?;
    let (message, warning_name) = rest.rsplit_once(" [")?;
    if !points_at_a_bug(warning_name, message) {
        return None;
    }

    let place = Place::named_in(location, sources)?;
    // gcc's curly quotes become the straight ones that clang writes.
    Some(Warning { place, message: message.replace(['‘', '’'], "'") })
}

fn points_at_a_bug(warning_name: &str, message: &str) -> bool {
    // Most warnings about parentheses are about style, but not the one about `if (a = b)`.
    let is_assignment_as_condition =
        warning_name.contains("parentheses") && message.contains("assignment");
    is_assignment_as_condition || BUG_WARNINGS.iter().any(|part| warning_name.contains(part))
}

/// rustc's warnings about the student's lines. Each names its place on the line after its message:
///
/// ```text
/// warning: unused variable: `die`
///  --> main.rs:7:9
/// ```
pub fn rust_warnings(text: &str, sources: &[Source]) -> Vec<Warning> {
    let mut warnings = Vec::new();
    for (line, next_line) in text.lines().tuple_windows() {
        let Some(message) = line.strip_prefix("warning: ") else { continue };
        if let Some(place) = Place::named_in(next_line, sources) {
            warnings.push(Warning { place, message: message.to_owned() });
        }
    }
    warnings
}
