//! What the test binaries in this folder share.

#![allow(dead_code, unused_imports, reason = "each binary uses only a part")]

mod desk;
mod sheet;

use std::fs;
use std::path::Path;

use itertools::Itertools;
use test_support::{files, workspace};

pub use desk::{CHECKER, Desk, run_without_input, shell};
pub use sheet::{Row, parse_sheet};

/// The problems, which are the workspace's folders with a C version, in alphabetical order.
pub fn problems() -> impl Iterator<Item = &'static str> {
    let mut names: Vec<&str> = Vec::new();
    for entry in fs::read_dir(workspace()).unwrap() {
        let entry = entry.unwrap();
        if entry.path().join("c").is_dir() {
            // Leaking the name makes it a `&'static str`, like the other arguments in a test.
            let name = entry.file_name().into_string().unwrap();
            names.push(name.leak());
        }
    }
    assert!(!names.is_empty(), "no problems were found");

    names.sort();
    names.into_iter()
}

/// The text of a file. A relative path begins at the root of the workspace.
pub fn source(path: impl AsRef<Path>) -> String {
    let path = workspace().join(path);
    fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

/// A short right program in C, which tests change into wrong ones.
pub fn right_program(problem: &str) -> String {
    source(format!("tests/solutions/{problem}/plain.c"))
}

/// The text of our own C version of a problem.
pub fn our_c(problem: &str) -> String {
    let c_files = files(&workspace().join(problem).join("c"), "c");
    source(&c_files[0])
}

/// The text with `new` in place of `old`, which it must have exactly once.
#[track_caller]
pub fn changed(text: &str, old: &str, new: &str) -> String {
    assert_eq!(text.matches(old).count(), 1, "{old:?} must be there once");
    text.replace(old, new)
}

/// Checks that the report has each phrase. Any run of spaces and line breaks counts as one space.
#[track_caller]
pub fn assert_says(report: &str, phrases: &[&str]) {
    let flat = report.split_whitespace().join(" ");
    for phrase in phrases {
        assert!(flat.contains(phrase), "{phrase:?} is missing from:\n{report}");
    }
}
