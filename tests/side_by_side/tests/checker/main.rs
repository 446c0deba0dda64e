//! The checker, from outside. One test binary, because each one takes time to link.

#![cfg(unix)]

mod bad_programs;
mod calls;
mod class;
mod compilers;
mod docs;
mod evidence;
mod machine;
mod marks;
mod mistakes;
mod models;
mod pairs;
mod recipe;
mod requirements;
mod review;
mod rolls;
mod solutions;
mod structure;
mod submissions;
mod tables;
mod upload;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use itertools::Itertools;
use tempfile::TempDir;
use test_support::{Run, workspace};

const CHECKER: &str = env!("CARGO_BIN_EXE_side_by_side");

/// A user's folder, away from the checkout.
struct Desk(TempDir);

impl Desk {
    fn new() -> Self {
        let desk = Self(TempDir::new().unwrap());
        fs::create_dir(desk.path("tmp")).unwrap();
        desk
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, text: &str) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
        self
    }

    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(CHECKER);
        command.args(arguments).current_dir(&self.0).env("TMPDIR", self.path("tmp"));
        command
    }

    /// The same, with a compiler that makes one build and not three.
    fn plain(&self, arguments: &[&str]) -> Command {
        self.write(
            "plain_cc",
            "case \"$*\" in *-fsanitize*|*-ftrivial*) exit 1;; esac; exec cc \"$@\"",
        );
        let mut command = self.command(arguments);
        command.env("CC", "sh plain_cc");
        command
    }

    /// The checker's report, from a run that must end with `status` and leave nothing behind.
    #[track_caller]
    fn check(&self, arguments: &[&str], status: i32) -> String {
        let run = Run::of(&mut self.command(arguments), &b""[..]);
        assert_eq!(run.status, Some(status), "{arguments:?}\n{}{}", run.out, run.err);
        self.assert_tidy();
        run.out + &run.err
    }

    #[track_caller]
    fn assert_tidy(&self) {
        assert_eq!(fs::read_dir(self.path("tmp")).unwrap().count(), 0, "scratch files were left");
    }
}

/// The problems, which are the workspace's folders with a C version, in alphabetical order.
fn problems() -> impl Iterator<Item = &'static str> {
    let folders = fs::read_dir(workspace()).unwrap().map(|entry| entry.unwrap());
    let problems = folders.filter(|folder| folder.path().join("c").is_dir());
    problems.map(|folder| &*folder.file_name().into_string().unwrap().leak()).sorted()
}

/// A file of the workspace.
fn source(path: impl AsRef<Path>) -> String {
    fs::read_to_string(workspace().join(path)).unwrap()
}

/// Checks for each phrase, wherever the report has broken its lines.
#[track_caller]
fn assert_says(report: &str, phrases: &[&str]) {
    let flat = report.split_whitespace().join(" ");
    for phrase in phrases {
        assert!(flat.contains(phrase), "{phrase:?} is missing from:\n{report}");
    }
}

/// Runs a command line in `folder`, with the checker on the path.
fn shell(line: &str, folder: &Path) -> Run {
    let checker = Path::new(CHECKER).parent().unwrap().display();
    let path = format!("{checker}:{}", env::var("PATH").unwrap());
    Run::of(Command::new("sh").args(["-c", line]).current_dir(folder).env("PATH", path), &b""[..])
}

fn left_out(what: &str, why: &str) {
    // The test harness would hold back what `eprintln!` writes.
    let _ = writeln!(std::io::stderr(), "left out: {what}, as {why}");
}
