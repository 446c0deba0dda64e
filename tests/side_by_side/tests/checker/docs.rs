//! The pages stay true.
//!
//! On every page:
//!
//! - In a `console` block, each `$ command` is run and must print the lines
//!   under it. A line of `...` stands for any lines.
//! - Every link to a file must lead somewhere, and so must its `#heading`.
//!
//! A problem's `starter/README.md` is the task, and its `README.md` is the lesson:
//!
//! - The task links to nothing outside its folder, and its `input` block gives its `output` block.
//! - They have no `c` or `rust` block.
//! - Their inputs are plain enough for a beginner's program.
//! - In a table of mistakes, each wrong program must fail on the input beside it (`mistakes.rs`).
//!   Each line of that input is in backticks, with `<br>` between them.

use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use test_support::{files, workspace};

use crate::{Desk, problems, shell, source};

/// Stands in for `cargo run -p`, which would build a program again with other features, and
/// replace it while other tests run it. `cargo test --workspace` has built them all.
const CARGO: &str = "cargo() { while [ $1 != -p ]; do shift; done; program=$2; shift 2; \
    case $1 in --example) program=$(dirname \"$(command -v $program)\")/examples/$2; shift 2;; esac; \
    case $1 in --) shift;; esac; \"$program\" \"$@\"; }";

fn pages() -> Vec<PathBuf> {
    let mut folders = vec![
        workspace().to_owned(),
        workspace().join("docs"),
        workspace().join("docs/walkthrough"),
    ];
    for problem in problems() {
        folders.push(workspace().join(problem));
        folders.extend(Some(workspace().join(problem).join("starter")).filter(|it| it.exists()));
    }
    folders.iter().flat_map(|folder| files(folder, "md")).collect()
}

pub fn blocks<'a>(page: &'a str, language: &str) -> Vec<&'a str> {
    let fenced = page.split("```").skip(1).step_by(2);
    fenced.filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n')).collect()
}

/// Each command of the `console` blocks, with the lines shown under it.
fn examples(page: &str) -> Vec<(String, String)> {
    let all = format!("\n{}", blocks(page, "console").concat());
    let parts = all.split("\n$ ").skip(1).map(|it| it.split_once('\n').unwrap_or((it, "")));
    parts.map(|(command, shown)| (command.to_owned(), shown.to_owned())).collect()
}

/// Editors strip spaces from line ends, so those are not compared.
fn is_shown_by(printed: &[&str], shown: &[&str]) -> bool {
    match shown {
        [] => printed.iter().all(|line| line.trim().is_empty()),
        ["...", rest @ ..] => (0..=printed.len()).any(|skip| is_shown_by(&printed[skip..], rest)),
        [line, rest @ ..] => {
            printed.first().is_some_and(|first| first.trim_end() == *line)
                && is_shown_by(&printed[1..], rest)
        }
    }
}

#[test]
fn commands_print_what_the_pages_show() {
    let mut wrong = Vec::new();
    for page in pages() {
        for (command, shown) in examples(&source(&page)) {
            let run = shell(&format!("exec 2>&1; {CARGO}; {command}"), workspace());
            let [printed, shown] = [&run.out, &shown].map(|text| text.lines().collect_vec());
            assert!(!printed.contains(&"..."), "{command} prints what a page takes for any lines");
            if !is_shown_by(&printed, &shown) {
                wrong.push(format!("{page:?}: {command}\n{}", run.out));
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

fn has_heading(page: &str, anchor: &str) -> bool {
    let headings = page.lines().filter_map(|line| line.strip_prefix('#')?.split_once(' '));
    headings.map(|(_, words)| words.to_lowercase().replace(' ', "-")).any(|words| {
        words.replace(|c: char| !c.is_alphanumeric() && !"-_".contains(c), "") == anchor
    })
}

#[test]
fn links_lead_to_files() {
    let mut broken = Vec::new();
    for page in pages() {
        let prose = source(&page).split("```").step_by(2).join("");
        for link in prose.split("](").skip(1).filter_map(|rest| rest.split(')').next()) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let file = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let leads = file.exists() && (anchor.is_empty() || has_heading(&source(&file), anchor));
            if !link.starts_with("https://") && !leads {
                broken.push(format!("{page:?}: {link}"));
            }
        }
    }
    assert!(broken.is_empty(), "{}", broken.join("\n"));
}

pub fn exercise(problem: impl AsRef<Path>) -> String {
    source(problem.as_ref().join("README.md")) + &task(problem)
}

fn task(problem: impl AsRef<Path>) -> String {
    fs::read_to_string(workspace().join(problem).join("starter/README.md")).unwrap_or_default()
}

#[test]
fn a_task_stands_alone_and_its_example_is_true() {
    for problem in problems().filter(|problem| !task(problem).is_empty()) {
        let (page, desk) = (task(problem), Desk::new());
        assert!(!page.contains("../") && !page.contains("cargo run"), "{problem}");
        desk.write("input", blocks(&page, "input")[0]).write("output", blocks(&page, "output")[0]);
        desk.check(&[problem, "--exact", "--input", "input", "--run", "cat output #"], 0);
    }
}

/// Each row of the table of mistakes, as the wrong program and its input.
pub fn mistakes(page: &str) -> Vec<(PathBuf, String)> {
    let rows = page.lines().filter_map(|line| line.split_once("](../tests/mistakes/"));
    rows.filter(|(start, _)| start.starts_with('|'))
        .map(|(_, row)| {
            let (file, rest) = row.split_once(") | `").expect("the input follows the link");
            let input = rest.replace("`<br>`", "\n").split('`').next().unwrap().to_owned();
            (workspace().join("tests/mistakes").join(file), input + "\n")
        })
        .collect()
}

/// The inputs in the table of mistakes, and all that the examples pipe into a program.
fn inputs(page: &str) -> Vec<String> {
    let piped = examples(page).into_iter().filter_map(|(command, _)| {
        Some(shell(command.split_once(" | cargo run")?.0, workspace()).out)
    });
    let piped = piped.chain(blocks(page, "input").into_iter().map(str::to_owned));
    piped.chain(mistakes(page).into_iter().map(|(_, input)| input)).collect()
}

#[test]
fn an_exercise_shows_no_solution() {
    for problem in problems() {
        let page = exercise(problem);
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
        for input in inputs(&exercise(problem)) {
            let is_plain = |c: char| c.is_alphanumeric() || " \n-".contains(c) || cases.contains(c);
            assert!(input.chars().all(is_plain), "{problem}: scanf cannot read {input:?}");
        }
    }
}

/// Only here can digits alone mislead: we read `135` as a row, and `%d` reads it as one number.
#[test]
fn die_tippings_inputs_work_in_a_program_that_reads_with_scanf() {
    // Its one mistake shows only on a word.
    let beginners = workspace().join("tests/mistakes/die_tipping/sticks_at_a_word.c");
    let desk = Desk::new();
    desk.write("beginners.c", &source(beginners));
    desk.write("ours.c", &source("die_tipping/c/die_tipping.c"));
    let run = |line: &str| shell(line, &desk.path(""));
    let built = run("${CC:-cc} beginners.c -o beginners && ${CC:-cc} ours.c -o ours");
    assert_eq!(built.status, Some(0), "{}", built.err);

    let inputs = inputs(&exercise("die_tipping"));
    assert!(!inputs.is_empty());
    for input in inputs {
        desk.write("input", &input.replace(char::is_alphabetic, ""));
        assert_eq!(run("./beginners < input"), run("./ours < input"), "on {input:?}");
    }
}
