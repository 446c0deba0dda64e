//! The starters, done a step at a time.

#![cfg(unix)]

mod edits;
mod law;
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

use shared::{CHECKER, changed, source};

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
        let steps = source(format!("tests/solutions/{problem}/{name}.steps"));
        let versions = edits::after_each_step(&source(folder.join(&name)), &steps);
        Self { folder, name, versions }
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
        let mut text = self.versions.last().unwrap().clone();
        for (old, new) in edits {
            text = changed(&text, old, new);
        }
        text
    }

    /// Runs the tests in a copy of the hand-out, as its README says.
    fn test(&self, copy: &TempDir) -> Run {
        let c = "${CC:-cc} test.c -o test -lm";
        let build = if self.name.ends_with(".c") { c } else { "rustc --test test.rs" };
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
