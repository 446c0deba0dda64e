//! The starters, done a step at a time.
//!
//! The filled-in steps are in `tests/steps/<problem>/<starter's file name>.steps`. There, a line
//! `STEP 2` begins a step, and blank lines separate its edits. An edit is some lines that begin
//! with `-`, which the starter must have exactly once, and the `+` lines that take their place.

#![cfg(unix)]

mod law;
mod own_tests;
mod screen;
mod steps;

use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use itertools::Itertools;
use tempfile::TempDir;
use test_support::{Run, files, workspace};

struct Starter {
    folder: PathBuf,
    name: String,
    /// The file as it is, and then after each step.
    versions: Vec<String>,
}

impl Starter {
    fn of(problem: &str, extension: &str) -> Self {
        let folder = workspace().join(problem).join("starter");
        let mut starters = files(&folder, extension);
        starters.retain(|path| !name_of(path).starts_with("test"));
        let name = name_of(starters.iter().exactly_one().unwrap()).to_owned();
        let steps = read(&workspace().join(format!("tests/steps/{problem}/{name}.steps")));
        Self { versions: versions(&read(&folder.join(&name)), &steps), folder, name }
    }

    /// A copy of the hand-out, with `text` as the student's file.
    fn with(&self, text: &str) -> TempDir {
        let copy = TempDir::new().unwrap();
        for file in fs::read_dir(&self.folder).unwrap().map(Result::unwrap) {
            fs::copy(file.path(), copy.path().join(file.file_name())).unwrap();
        }
        fs::write(copy.path().join(&self.name), text).unwrap();
        copy
    }

    /// The same, with all steps done, and then one slip.
    fn with_slip(&self, right: &str, wrong: &str) -> TempDir {
        self.with(&self.edited(&[(right, wrong)]))
    }

    /// The file with all steps done, and then each text replaced by the other.
    fn edited(&self, edits: &[(&str, &str)]) -> String {
        edits.iter().fold(self.versions.last().unwrap().clone(), |text, (old, new)| {
            assert_eq!(text.matches(old).count(), 1, "{old}");
            text.replace(old, new)
        })
    }

    /// Runs the tests in a copy of the hand-out, as its README says.
    fn test(&self, copy: &TempDir) -> Run {
        let c = "${CC:-cc} test.c -o test -lm";
        let build = if self.name.ends_with(".c") { c } else { "rustc --test test.rs" };
        shell(&format!("{build} && ./test"), copy)
    }
}

fn shell(line: &str, folder: &TempDir) -> Run {
    let mut command = Command::new("sh");
    command
        .args(["-c", line])
        .current_dir(folder)
        .env("CHECKER", env!("CARGO_BIN_EXE_side_by_side"));
    Run::of(&mut command, io::empty())
}

/// The folders that have a `starter/`.
fn problems() -> Vec<String> {
    let folders = fs::read_dir(workspace()).unwrap().map(|entry| entry.unwrap().path());
    let folders = folders.filter(|folder| folder.join("starter").is_dir());
    let problems = folders.map(|folder| name_of(&folder).to_owned()).sorted().collect_vec();
    assert!(!problems.is_empty(), "no starters were found");
    problems
}

fn name_of(path: &Path) -> &str {
    path.file_name().unwrap().to_str().unwrap()
}

fn read(path: &Path) -> String {
    fs::read_to_string(path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

fn versions(source: &str, steps: &str) -> Vec<String> {
    let (mut text, mut versions) = (source.to_owned(), vec![source.to_owned()]);
    for step in steps.split("STEP ").skip(1) {
        let (number, edits) = step.split_once('\n').unwrap();
        assert_eq!(number, versions.len().to_string(), "the steps must be in order");
        for edit in edits.trim_end().split("\n\n") {
            let [old, new] = ['-', '+'].map(|sign| {
                let lines = edit.lines().filter_map(|line| line.strip_prefix(sign));
                format!("\n{}\n", lines.format("\n"))
            });
            assert_eq!(text.matches(&old).count(), 1, "step {number} must find this once:{old}");
            text = text.replace(&old, &new);
        }
        versions.push(text.clone());
    }
    versions
}
