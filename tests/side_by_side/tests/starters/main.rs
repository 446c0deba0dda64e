//! The starters, done a step at a time.

#![cfg(unix)]

mod edits;
mod law;
mod memory;
mod own_tests;
mod released;
mod screen;
#[path = "../shared/mod.rs"]
mod shared;
mod steps;

use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use tempfile::TempDir;
use test_support::{Run, files, workspace};

use shared::{CHECKER, changed, run_without_input, source};

/// The file that a student fills in, for one problem in one language.
struct Starter {
    /// The problem's `starter/` folder, which is called its hand-out.
    folder: PathBuf,
    /// The name of the file.
    name: String,
    /// The file as it is, and then after each step.
    versions: Vec<String>,
}

impl Starter {
    fn of(problem: &str, extension: &str) -> Self {
        let folder = workspace().join(problem).join("starter");

        // The student's file is the only one in its language that is not part of the tests.
        let mut paths = files(&folder, extension);
        paths.retain(|path| !name_of(path).starts_with("test"));
        let path = paths.iter().exactly_one().unwrap();
        let name = name_of(path).to_owned();

        let steps = source(format!("tests/solutions/{problem}/{name}.steps"));
        let versions = edits::after_each_step(&source(path), &steps);
        Self { folder, name, versions }
    }

    /// The file as it is handed out.
    fn untouched(&self) -> &str {
        &self.versions[0]
    }

    /// The file with all steps done.
    fn finished(&self) -> &str {
        self.versions.last().unwrap()
    }

    /// The finished file, with the first text of each edit replaced by the second.
    fn finished_with(&self, edits: &[(&str, &str)]) -> String {
        let mut text = self.finished().to_owned();
        for (old, new) in edits {
            text = changed(&text, old, new);
        }
        text
    }

    /// A copy of the hand-out, with `text` as the student's file.
    fn copy_with(&self, text: &str) -> TempDir {
        let copy = TempDir::new().unwrap();
        for file in fs::read_dir(&self.folder).unwrap().map(Result::unwrap) {
            fs::copy(file.path(), copy.path().join(file.file_name())).unwrap();
        }
        fs::write(copy.path().join(&self.name), text).unwrap();
        copy
    }

    /// A copy of the hand-out with all steps done, but with `wrong` in place of `right`.
    fn copy_with_slip(&self, right: &str, wrong: &str) -> TempDir {
        self.copy_with(&changed(self.finished(), right, wrong))
    }

    /// Runs the tests in a copy of the hand-out, as its README says.
    fn run_tests(&self, copy: &TempDir) -> Run {
        let build = if self.name.ends_with(".c") {
            "${CC:-cc} test.c -o test -lm"
        } else {
            "rustc --test test.rs"
        };
        shell(&format!("{build} && ./test"), copy)
    }
}

fn shell(line: &str, folder: &TempDir) -> Run {
    shared::shell(line, folder.path())
}

/// The problems that have a `starter/`.
fn problems() -> Vec<String> {
    let has_starter = |problem: &&str| workspace().join(problem).join("starter").is_dir();
    let problems = shared::problems().filter(has_starter).map(str::to_owned).collect_vec();
    assert!(!problems.is_empty(), "no starters were found");
    problems
}

fn name_of(path: &Path) -> &str {
    path.file_name().unwrap().to_str().unwrap()
}
