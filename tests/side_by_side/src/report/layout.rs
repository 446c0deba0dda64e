//! Makes any text fit to be shown: escaped, indented, wrapped, and not too long.

use std::env;

use common::{WIDTH, wrap};
use itertools::Itertools;

use crate::run::SCRATCH_PREFIX;

/// A program may print a line of any length. This many of its characters are shown as they are.
const LONGEST_QUOTED_LINE: usize = 300;
/// The same for a line that is wrapped.
const LONGEST_WRAPPED_LINE: usize = 2000;

/// Writes control characters and other unprintable ones as escapes, such as `\r` and `\u{1b}`.
/// That way a reader sees them, and a student's output cannot steer the terminal.
pub fn printable(text: &str) -> String {
    let mut shown = String::new();
    for character in text.chars() {
        if matches!(character, '"' | '\'' | '\\') {
            // `escape_debug` would put a backslash before these, but they can be printed.
            shown.push(character);
        } else {
            // `escape_debug` escapes a combining mark, such as the dots of a ü, only at the start
            // of a text. So we put a letter first, and skip it again.
            shown.extend(format!("a{character}").escape_debug().skip(1));
        }
    }
    shown
}

/// Makes each line printable and puts `indent` spaces before it. Lines are not wrapped.
pub fn indented(text: &str, indent: usize) -> String {
    let margin = " ".repeat(indent);

    let mut lines = Vec::new();
    for line in text.lines() {
        let line = printable(&line.replace('\t', "    "));
        let line = format!("{margin}{}", first_characters(&line, LONGEST_QUOTED_LINE));
        lines.push(line.trim_end().to_owned());
    }
    lines.join("\n")
}

/// Like [`indented`], but wraps each line to the width of a small terminal.
pub fn wrap_and_indent(text: &str, indent: usize) -> String {
    let mut lines = Vec::new();
    for line in text.lines() {
        lines.push(wrap(&first_characters(line, LONGEST_WRAPPED_LINE), WIDTH - indent));
    }
    indented(&lines.join("\n"), indent)
}

/// Lays out each note on lines of its own, after the word `Note`.
pub fn notes<'a>(notes: impl IntoIterator<Item = &'a String>) -> String {
    notes.into_iter().map(|note| wrap_and_indent(&format!("Note: {note}"), 0)).join("\n")
}

/// A student's program may print the name of one of our scratch folders, as in
/// `/tmp/side_by_side.x7Qa`. Cutting off its start hides where the teacher's temporary files are.
pub fn without_scratch_folder(text: &str) -> String {
    let scratch_prefix = env::temp_dir().join(SCRATCH_PREFIX);
    text.replace(scratch_prefix.to_string_lossy().as_ref(), "")
}

pub fn first_characters(text: &str, count: usize) -> String {
    text.chars().take(count).collect()
}

/// Joins the pieces with `separator`, and leaves out those that are empty.
pub fn join_non_empty(pieces: &[String], separator: &str) -> String {
    pieces.iter().filter(|piece| !piece.is_empty()).join(separator)
}

/// Puts a blank line between the paragraphs, and leaves out those that are empty.
pub fn join_paragraphs(paragraphs: &[String]) -> String {
    join_non_empty(paragraphs, "\n\n")
}
