//! The checker judges every starter after each step.
//!
//! A problem has a C file and a Rust file to fill in, in `<problem>/starter/`. A comment such as
//! `STEP 2 (end):` or `STEP 1b (solves, recursive):` names the requirements that a step meets.
//! Any requirement that is met before step 1 is named in the file too, in backticks.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use itertools::Itertools;
use tempfile::TempDir;
use test_support::{Program, Run};

use crate::{CHECKER, Starter, name_of, problems};

#[test]
#[ignore = "a long table"]
fn each_step_of_a_c_starter_meets_its_requirements() {
    for problem in problems() {
        do_the_steps(&problem, "c", "${CC:-cc} -std=c99 -Wall -Wextra -pedantic -fsyntax-only");
    }
}

#[test]
#[ignore = "a long table"]
fn each_step_of_a_rust_starter_meets_its_requirements() {
    for problem in problems() {
        do_the_steps(&problem, "rs", "rustc --emit=metadata");
    }
}

fn do_the_steps(problem: &str, extension: &str, compiler: &str) {
    let Starter { name, versions, .. } = Starter::of(problem, extension);
    let source = &versions[0];

    let folder = TempDir::new().unwrap();
    let mut paths = Vec::new();
    for (done, text) in versions.iter().enumerate() {
        let path = folder.path().join(format!("{problem}_after_step_{done}.{extension}"));
        fs::write(&path, text).unwrap();
        assert_no_warnings(compiler, &path);
        paths.push(path);
    }
    let rows = judge(problem, &paths);
    let promises = promises(source);
    assert_eq!(rows.len() - 1, promises.len(), "{name}: steps filled in, and steps marked");

    let (untouched, finished) = (&rows[0], &rows[promises.len()]);
    for id in untouched.with("pass") {
        assert!(source.contains(&format!("`{id}`")), "{name} must say that `{id}` passes already");
    }

    for ((before, after), promised) in rows.iter().tuple_windows().zip(&promises) {
        assert_eq!(before.result, "FAIL", "{before:#?}");
        assert!(after.points > before.points, "a step must earn points: {before:#?} {after:#?}");
        // The report's first failure must be the step to do next.
        assert_eq!(before.with("FAIL").first(), promised.first(), "{before:#?}");
        let expected = [before.with("pass"), promised.clone()].concat().into_iter().sorted();
        let passing = after.with("pass").into_iter().sorted();
        assert_eq!(passing.collect_vec(), expected.collect_vec(), "{after:#?}");
    }
    assert_eq!(finished.result, "pass", "{finished:#?}");
    assert!(!finished.text.contains("--exact"), "it passes only with a note: {finished:#?}");
}

/// For each step, the requirements that its comments name.
fn promises(source: &str) -> Vec<Vec<&str>> {
    let marks = source.split("STEP ").skip(1).filter_map(|rest| {
        let (label, ids) = rest.lines().next()?.split_once("):")?.0.split_once(" (")?;
        let number: usize = label.trim_end_matches(char::is_alphabetic).parse().ok()?;
        Some((number, ids))
    });
    let marks = marks.sorted().dedup().collect_vec();
    assert!(marks.iter().map(|mark| mark.0).eq(1..=marks.len()), "badly numbered: {marks:?}");
    marks.into_iter().map(|(_, ids)| ids.split(", ").collect()).collect()
}

fn assert_no_warnings(compiler: &str, path: &Path) {
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("{compiler} \"$1\" -o \"$1.out\""), "sh"]).arg(path);
    let run = Run::of(&mut shell, io::empty());
    assert!(run.status == Some(0) && run.err.is_empty(), "{}:\n{}", name_of(path), run.err);
}

/// What the checker says about one file.
#[derive(Debug)]
struct Row {
    text: String,
    result: String,
    points: usize,
    /// Each requirement's id and status.
    checklist: Vec<(String, String)>,
}

impl Row {
    /// The requirements that have this status, in the checklist's order.
    fn with(&self, status: &str) -> Vec<&str> {
        self.checklist.iter().filter(|line| line.1 == status).map(|line| &*line.0).collect()
    }
}

fn judge(problem: &str, paths: &[PathBuf]) -> Vec<Row> {
    let checker = Program::at(CHECKER).with(&[problem, "--csv"]);
    let run = Run::of(checker.command().args(paths), io::empty());
    assert_eq!(run.out.lines().count(), 1 + paths.len(), "{run:#?}");

    let mut sheet = csv::Reader::from_reader(run.out.as_bytes());
    let heading = sheet.headers().unwrap().clone();
    let row = |cells: csv::StringRecord| {
        let named =
            heading.iter().map(str::to_owned).zip(cells.iter().map(str::to_owned)).collect_vec();
        let (checklist, end) = named[7..].split_at(named.len() - 7 - 4);
        Row {
            text: cells.iter().join(" "),
            result: cells[1].to_owned(),
            points: end[0].1.parse().unwrap(),
            checklist: checklist.into(),
        }
    };
    sheet.records().map(|cells| row(cells.unwrap())).collect()
}
