//! The law: a marked line runs, and a shown line that runs gets marked. `gcov` tells what runs.

#![cfg(target_os = "linux")]

mod faults;
mod gcov;
mod origins;
mod tables;

use std::collections::BTreeMap;

use itertools::Itertools;
use serde_json::Value;
use test_support::{Program, has_tool};
use walkthrough::PROBLEMS;
use walkthrough::problem::Problem;

use crate::faults::find_faults;
use crate::gcov::CountingProgram;
use crate::tables::{MATCHING_LINES, MATCHING_PARTS, NEVER_RUN};

fn as_list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

fn as_index(value: &Value) -> usize {
    value.as_u64().unwrap() as usize
}

/// Every place that the problem's steps may mark, as the page gets it.
fn spots_of(problem: &Problem) -> Vec<Value> {
    problem.spots.iter().map(|spot| spot.find(problem.side_by_side).unwrap()).collect()
}

fn steps_of(problem: &Problem, input: &str) -> Vec<Value> {
    let answer = walkthrough::answer(&format!("{}\n{input}", problem.name));
    let run: Value = serde_json::from_str(&answer).unwrap();
    as_list(&run["steps"]).to_vec()
}

/// The lines that a spot shows in one language, without their indentation.
fn shown_lines<'a>(spot: &'a Value, language: &str) -> Vec<&'a str> {
    as_list(&spot[language]["lines"]).iter().map(|line| line.as_str().unwrap().trim()).collect()
}

/// Those of the shown lines that the spot marks.
fn marked_lines<'a>(spot: &'a Value, language: &str) -> Vec<&'a str> {
    let lines = shown_lines(spot, language);
    as_list(&spot[language]["marked"]).iter().map(|index| lines[as_index(index)]).collect()
}

/// Whether a line does something itself, unlike a brace or a lone `else`.
fn has_words(line: &str) -> bool {
    line.contains(char::is_alphanumeric) && line.trim() != "else"
}

/// One language's code in one section.
struct ShownBlock<'a> {
    lines: Vec<&'a str>,
    /// How many steps mark each of the lines.
    mark_counts: Vec<u64>,
}

/// Each section's code in one language, with how often these steps mark each line of it.
fn shown_blocks<'a>(spots: &'a [Value], steps: &[Value], language: &str) -> Vec<ShownBlock<'a>> {
    // Several spots lie in the same section, and then share one block.
    let mut blocks_by_heading = BTreeMap::new();

    for (spot_index, spot) in spots.iter().enumerate() {
        let lines = shown_lines(spot, language);
        let unmarked_block = ShownBlock { mark_counts: vec![0; lines.len()], lines };
        let block = blocks_by_heading.entry(spot["heading"].as_str()).or_insert(unmarked_block);

        let step_count = steps.iter().filter(|step| step["spot"] == spot_index).count();
        for line_index in as_list(&spot[language]["marked"]) {
            block.mark_counts[as_index(line_index)] += step_count as u64;
        }
    }
    blocks_by_heading.into_values().collect()
}

/// The problem's examples, and a third of those of its cases that the C version can read.
fn inputs_to_count(problem: &Problem) -> Vec<String> {
    let mut inputs = problem.examples.iter().map(|example| example.input.to_owned()).collect_vec();

    let mut plain_cases = Vec::new();
    for (_path, input, _output) in Program::at(problem.name).cases() {
        if input.is_ascii() && !input.contains(['[', ',']) {
            plain_cases.push(input);
        }
    }
    inputs.extend(plain_cases.into_iter().step_by(3));

    if problem.name == "find_operations" {
        let product_overflows = "2000000000 ".repeat(4) + "\n1";
        inputs.push(product_overflows);
    }
    inputs
}

#[test]
fn the_c_is_marked_as_often_as_it_runs() {
    if !has_tool("gcov", "the marks against gcov") {
        return;
    }
    for problem in PROBLEMS {
        let program = CountingProgram::build(problem.name);
        let spots = spots_of(problem);
        for input in inputs_to_count(problem) {
            let faults = find_faults(problem, &program, &spots, &input);
            assert!(faults.is_empty(), "{input}\n{faults:#?}");
        }
    }
}

#[test]
fn a_mark_on_the_wrong_return_is_a_fault() {
    if !has_tool("gcov", "the marks against gcov") {
        return;
    }
    let problem = PROBLEMS.into_iter().find(|problem| problem.name == "find_operations").unwrap();

    // Move the mark on `step`'s `else return false;` to that function's other `return`.
    let mut spots = spots_of(problem);
    for spot in &mut spots {
        if marked_lines(spot, "c").contains(&"else") {
            let wrong_line =
                shown_lines(spot, "c").iter().position(|line| line.contains("llabs(*"));
            let marked = spot["c"]["marked"].as_array_mut().unwrap();
            *marked.last_mut().unwrap() = wrong_line.into();
        }
    }

    let program = CountingProgram::build(problem.name);
    let faults = find_faults(problem, &program, &spots, problem.examples[0].input);
    assert_eq!(faults.len(), 2, "{faults:#?}");
    assert!(faults[0].contains("return false;: 0 marks, 30 runs"), "{faults:#?}");
}

/// For each of the lines, whether it is outside all the pieces that [`NEVER_RUN`] lists.
fn which_lines_can_run(lines: &[&str]) -> Vec<bool> {
    let mut can_run = Vec::new();
    // Inside such a piece, this is how its last line ends.
    let mut awaited_end = None;

    for line in lines {
        if awaited_end.is_none() {
            let piece = NEVER_RUN.iter().find(|(start, _)| line.starts_with(start));
            awaited_end = piece.map(|(_, end)| end);
        }
        can_run.push(awaited_end.is_none());

        if awaited_end.is_some_and(|end| line.ends_with(end)) {
            awaited_end = None;
        }
    }
    can_run
}

#[test]
fn the_examples_mark_every_shown_line_that_can_run() {
    for (problem, language) in PROBLEMS.into_iter().cartesian_product(["c", "rust"]) {
        let mut steps = Vec::new();
        for example in problem.examples {
            steps.extend(steps_of(problem, example.input));
        }

        for block in shown_blocks(&spots_of(problem), &steps, language) {
            let can_run = which_lines_can_run(&block.lines);
            for (index, line) in block.lines.iter().enumerate() {
                let mark_count = block.mark_counts[index];
                if has_words(line) {
                    assert_eq!(mark_count > 0, can_run[index], "{mark_count}: {line}");
                }
            }
        }
    }
}

/// Checks that each spot which shows both `in_c` and `in_rust` marks both or neither, and that
/// there is such a spot. `has` tells whether a line has one of those texts.
fn check_marked_together(spots: &[Value], in_c: &str, in_rust: &str, has: fn(&str, &str) -> bool) {
    let any_has = |lines: &[&str], text: &str| lines.iter().any(|line| has(line, text));

    let mut is_shown_anywhere = false;
    for spot in spots {
        let shows_c = any_has(&shown_lines(spot, "c"), in_c);
        let shows_rust = any_has(&shown_lines(spot, "rust"), in_rust);
        if !shows_c || !shows_rust {
            continue;
        }
        is_shown_anywhere = true;

        let marked_c = marked_lines(spot, "c");
        let marked_rust = marked_lines(spot, "rust");
        assert_eq!(
            any_has(&marked_c, in_c),
            any_has(&marked_rust, in_rust),
            "{in_c:?} in {marked_c:?}, and {in_rust:?} in {marked_rust:?}"
        );
    }
    assert!(is_shown_anywhere, "no section shows both {in_c:?} and {in_rust:?}");
}

#[test]
fn a_step_marks_a_few_lines_and_the_same_statements_in_both_languages() {
    let spots = PROBLEMS.into_iter().flat_map(spots_of).collect_vec();

    // On a small screen, each language has room for six lines: `--marks` in `layout.css`.
    for (spot, language) in spots.iter().cartesian_product(["c", "rust"]) {
        let marked = marked_lines(spot, language);
        assert!((1..=6).contains(&marked.len()), "{marked:?}");
    }

    for (in_c, in_rust) in MATCHING_PARTS {
        check_marked_together(&spots, in_c, in_rust, |line, text| line.contains(text));
    }
    for (in_c, in_rust) in MATCHING_LINES {
        check_marked_together(&spots, in_c, in_rust, |line, text| line == text);
    }
}
