//! A problem's `starter/README.md` is the task, and its `README.md` is the lesson:
//!
//! - The task links to nothing outside its folder, and its `input` block gives its `output` block.
//! - They have no `c` or `rust` block.
//! - Their inputs are plain enough for a beginner's program.

use std::fs;

use itertools::Itertools;
use test_support::{files, workspace};

use crate::markdown::{blocks, examples};
use crate::mistakes::mistakes;
use crate::{Desk, problems, shell, source};

pub fn lesson(problem: &str) -> String {
    source(format!("{problem}/README.md"))
}

/// The page that a student is handed. A problem need not have one.
fn task(problem: &str) -> Option<String> {
    fs::read_to_string(workspace().join(problem).join("starter/README.md")).ok()
}

fn lesson_and_task(problem: &str) -> String {
    lesson(problem) + &task(problem).unwrap_or_default()
}

/// Every input on the page: piped into a program, in an `input` block, or beside a mistake.
fn inputs(page: &str) -> Vec<String> {
    let mut inputs = Vec::new();
    for example in examples(page) {
        if let Some((printing_command, _)) = example.command.split_once(" | cargo run") {
            inputs.push(shell(printing_command, workspace()).out);
        }
    }
    for block in blocks(page, "input") {
        inputs.push(block.to_owned());
    }
    for mistake in mistakes(page) {
        inputs.push(mistake.input);
    }
    inputs
}

#[test]
fn a_task_stands_alone_and_its_example_is_true() {
    for problem in problems() {
        let Some(page) = task(problem) else { continue };
        assert!(!page.contains("../") && !page.contains("cargo run"), "{problem}");

        let desk = Desk::new();
        desk.write("input", blocks(&page, "input")[0]);
        desk.write("output", blocks(&page, "output")[0]);
        desk.check(&[problem, "--exact", "--input", "input", "--run", "cat output #"], 0);
    }
}

#[test]
fn an_exercise_shows_no_solution() {
    for problem in problems() {
        let page = lesson_and_task(problem);
        let code = [blocks(&page, "c"), blocks(&page, "rust")].concat();
        assert!(code.is_empty(), "{problem}: this belongs in side-by-side.md:\n{}", code[0]);
    }
}

/// `tests/cases` holds only what any right program can read, so it sets the standard.
#[test]
fn an_exercises_inputs_have_no_marks_that_its_cases_lack() {
    for problem in problems() {
        let folder = workspace().join("tests/cases").join(problem);
        let cases = if folder.exists() { files(&folder, "in") } else { Vec::new() };
        let cases = cases.iter().map(source).join("");

        for input in inputs(&lesson_and_task(problem)) {
            let is_plain = |c: char| c.is_alphanumeric() || " \n-".contains(c) || cases.contains(c);
            assert!(input.chars().all(is_plain), "{problem}: scanf cannot read {input:?}");
        }
    }
}

/// Only here can digits alone mislead: we read `135` as a row, and `%d` reads it as one number.
#[test]
fn die_tippings_inputs_work_in_a_program_that_reads_with_scanf() {
    let desk = Desk::new();
    // Its one mistake shows only on a word.
    desk.write("beginners.c", &source("tests/mistakes/die_tipping/sticks_at_a_word.c"));
    desk.write("ours.c", &source("die_tipping/c/die_tipping.c"));
    let built = desk.shell("${CC:-cc} beginners.c -o beginners && ${CC:-cc} ours.c -o ours");
    assert_eq!(built.status, Some(0), "{}", built.err);

    let inputs = inputs(&lesson_and_task("die_tipping"));
    assert!(!inputs.is_empty());
    for input in inputs {
        desk.write("input", &input.replace(char::is_alphabetic, ""));
        assert_eq!(desk.shell("./beginners < input"), desk.shell("./ours < input"), "on {input:?}");
    }
}
