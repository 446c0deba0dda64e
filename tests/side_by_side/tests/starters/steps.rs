//! The checker judges every starter after each step.
//!
//! A problem has a C file and a Rust file to fill in, in `<problem>/starter/`. A comment such as
//! `STEP 2 (end):` or `STEP 1b (solves, recursive):` names the requirements that a step meets.
//! Any requirement that is met before step 1 is named in the file too, in backticks.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use csv::StringRecord;
use itertools::Itertools;
use tempfile::TempDir;
use test_support::Program;

use crate::{CHECKER, Starter, name_of, problems, run_without_input};

#[test]
#[ignore = "a long table"]
fn each_step_of_a_c_starter_meets_its_requirements() {
    for problem in problems() {
        check_each_step(&problem, "c", "${CC:-cc} -std=c99 -Wall -Wextra -pedantic -fsyntax-only");
    }
}

#[test]
#[ignore = "a long table"]
fn each_step_of_a_rust_starter_meets_its_requirements() {
    for problem in problems() {
        check_each_step(&problem, "rs", "rustc --emit=metadata");
    }
}

/// Has every version of a starter judged, and checks the results against the starter's comments.
/// No version may get a warning from `compiler`.
fn check_each_step(problem: &str, extension: &str, compiler: &str) {
    let starter = Starter::of(problem, extension);
    let name = &starter.name;

    let folder = TempDir::new().unwrap();
    let mut paths = Vec::new();
    for (steps_done, text) in starter.versions.iter().enumerate() {
        let path = folder.path().join(format!("{problem}_after_step_{steps_done}.{extension}"));
        fs::write(&path, text).unwrap();
        assert_no_warnings(compiler, &path);
        paths.push(path);
    }

    let rows = judge(problem, &paths);
    let promises = promised_requirements(starter.untouched());
    assert_eq!(rows.len() - 1, promises.len(), "{name}: steps filled in, and steps marked");

    for id in rows[0].requirements_with("pass") {
        let is_mentioned = starter.untouched().contains(&format!("`{id}`"));
        assert!(is_mentioned, "{name} must say that `{id}` passes already");
    }

    for (step, promised) in promises.iter().enumerate() {
        assert_step_keeps_its_promise(&rows[step], &rows[step + 1], promised);
    }

    let finished = rows.last().unwrap();
    assert_eq!(finished.result, "pass", "{finished:#?}");
    assert!(!finished.text.contains("--exact"), "it passes only with a note: {finished:#?}");
}

/// Checks that a step makes exactly the `promised` requirements pass, and loses none.
fn assert_step_keeps_its_promise(before: &Row, after: &Row, promised: &[&str]) {
    assert_eq!(before.result, "FAIL", "{before:#?}");
    assert!(after.points > before.points, "a step must earn points: {before:#?} {after:#?}");

    // The report's first failure must be the step to do next.
    assert_eq!(before.requirements_with("FAIL").first(), promised.first(), "{before:#?}");

    let mut expected = before.requirements_with("pass");
    expected.extend(promised);
    expected.sort();
    let mut passing = after.requirements_with("pass");
    passing.sort();
    assert_eq!(passing, expected, "{after:#?}");
}

/// What a comment such as `STEP 1b (solves, recursive):` says.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
struct StepComment<'a> {
    number: usize,
    requirements: Vec<&'a str>,
}

impl<'a> StepComment<'a> {
    /// Reads what follows the word `STEP`.
    fn parse(text: &'a str) -> Option<Self> {
        let line = text.lines().next()?;
        let (heading, _) = line.split_once("):")?;
        let (label, requirements) = heading.split_once(" (")?;
        let number = label.trim_end_matches(char::is_alphabetic).parse().ok()?;
        Some(Self { number, requirements: requirements.split(", ").collect() })
    }
}

/// For each step, the requirements that its comments name.
fn promised_requirements(starter: &str) -> Vec<Vec<&str>> {
    let mut comments = starter.split("STEP ").skip(1).filter_map(StepComment::parse).collect_vec();
    // The parts of a step, as 1a and 1b, name the same requirements, and so become one here.
    comments.sort();
    comments.dedup();

    for (index, comment) in comments.iter().enumerate() {
        assert_eq!(comment.number, index + 1, "badly numbered: {comments:?}");
    }
    comments.into_iter().map(|comment| comment.requirements).collect()
}

fn assert_no_warnings(compiler: &str, path: &Path) {
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("{compiler} \"$1\" -o \"$1.out\""), "sh"]).arg(path);
    let run = run_without_input(&mut shell);
    assert!(run.status == Some(0) && run.err.is_empty(), "{}:\n{}", name_of(path), run.err);
}

/// What the checker says about one file. Unlike the shared `Row`, it keeps the columns' order.
#[derive(Debug)]
struct Row {
    /// All the cells, with spaces between them.
    text: String,
    result: String,
    points: usize,
    checklist: Vec<Requirement>,
}

#[derive(Debug)]
struct Requirement {
    id: String,
    status: String,
}

impl Row {
    fn parse(heading: &StringRecord, cells: &StringRecord) -> Self {
        let column = |name| heading.iter().position(|title| title == name).unwrap();

        // The requirements are the columns between these two.
        let mut checklist = Vec::new();
        for index in column("notes") + 1..column("points") {
            let id = heading[index].to_owned();
            checklist.push(Requirement { id, status: cells[index].to_owned() });
        }

        Self {
            text: cells.iter().join(" "),
            result: cells[column("result")].to_owned(),
            points: cells[column("points")].parse().unwrap(),
            checklist,
        }
    }

    /// The requirements that have this status, in the checklist's order.
    fn requirements_with(&self, status: &str) -> Vec<&str> {
        let matching = self.checklist.iter().filter(|requirement| requirement.status == status);
        matching.map(|requirement| requirement.id.as_str()).collect()
    }
}

/// Judges the files in one run of the checker, and returns a row for each.
fn judge(problem: &str, paths: &[PathBuf]) -> Vec<Row> {
    let checker = Program::at(CHECKER).with(&[problem, "--csv"]);
    let run = run_without_input(checker.command().args(paths));
    assert_eq!(run.out.lines().count(), 1 + paths.len(), "{run:#?}");

    let mut sheet = csv::Reader::from_reader(run.out.as_bytes());
    let heading = sheet.headers().unwrap().clone();
    sheet.records().map(|cells| Row::parse(&heading, &cells.unwrap())).collect()
}
