//! Makes a student's file from a starter and the edits in `tests/solutions/<problem>/`.
//!
//! Blank lines separate the edits. Each line of an edit begins with a sign, as in a diff: `-` takes
//! the line out, `+` puts it in, and a space keeps it. The `-` lines and the kept ones must be in
//! the file exactly once.

use crate::changed;

/// The starter as it is, and then after each step of a `.steps` file. `STEP 2` begins a step.
pub fn after_each_step(starter: &str, steps: &str) -> Vec<String> {
    let mut text = starter.to_owned();
    let mut versions = vec![text.clone()];
    for step in steps.split("STEP ").skip(1) {
        let (number, edits) = step.split_once('\n').unwrap();
        assert_eq!(number, versions.len().to_string(), "the steps must be in order");

        text = apply(&text, edits);
        versions.push(text.clone());
    }
    versions
}

/// The starter after a `.changes` file. That edits only its code, so a hint can be reworded freely.
pub fn after_changes(starter: &str, changes: &str) -> String {
    apply(&code_only(starter), changes)
}

/// A starter without its comments and blank lines. No string in a starter looks like a comment.
pub fn code_only(starter: &str) -> String {
    let mut text = starter.to_owned();
    while let Some((before, rest)) = text.split_once("/*") {
        let (_, after) = rest.split_once("*/").expect("the comment ends");
        text = format!("{before}{after}");
    }

    let mut code = String::new();
    for line in text.lines() {
        let (line, _) = line.split_once("//").unwrap_or((line, ""));
        if !line.trim().is_empty() {
            code += line.trim_end();
            code.push('\n');
        }
    }
    code
}

/// The text after all these edits, one after the other.
fn apply(text: &str, edits: &str) -> String {
    // With a line break before every line, the first too, an edit finds only whole lines.
    let mut text = format!("\n{text}");
    for edit in edits.trim_end().split("\n\n") {
        let old = lines_with(edit, '-');
        let new = lines_with(edit, '+');
        text = changed(&text, &old, &new);
    }

    // The first line break goes again.
    text[1..].to_owned()
}

/// The lines of an edit that have this sign or are kept, each between line breaks.
fn lines_with(edit: &str, sign: char) -> String {
    let mut lines = String::from("\n");
    for line in edit.lines() {
        if let Some(line) = line.strip_prefix([sign, ' ']) {
            lines += line;
            lines.push('\n');
        }
    }
    lines
}
