//! Compares how often a run marks each line of the C with how often that line really runs.

use std::collections::BTreeSet;
use std::fs;

use itertools::Itertools;
use serde_json::Value;
use walkthrough::problem::Problem;

use crate::gcov::{CountedRun, CountingProgram, LineCount};
use crate::origins::find_origins;
use crate::tables::{EXCEPTIONS, Rule};
use crate::{ShownBlock, has_words, shown_blocks, steps_of};

/// Runs one input in the page and in the C, and describes each line on which the two disagree.
pub fn find_faults(
    problem: &Problem,
    program: &CountingProgram,
    spots: &[Value],
    input: &str,
) -> Vec<String> {
    let arguments: &[&str] = if problem.name == "hundred_game" { &["--rolls", "-"] } else { &[] };
    let run = program.run(arguments, input);
    let steps = steps_of(problem, input);

    let printed_by_steps = steps.iter().map(|step| step["printed"].as_str().unwrap()).join("");
    assert_eq!(printed_by_steps, run.printed);

    let source = fs::read_to_string(&program.source_path).unwrap();
    let mut faults = Vec::new();
    for block in shown_blocks(spots, &steps, "c") {
        faults.extend(find_faults_in_block(&block, &source, &run));
    }
    faults
}

/// Describes each line of the block whose number of marks does not fit gcov's counts.
fn find_faults_in_block(block: &ShownBlock, source: &str, run: &CountedRun) -> Vec<String> {
    let origins = find_origins(&block.lines, source);
    let source_lines = source.lines().collect_vec();

    // gcov counts a function's head as a line that runs, but no step marks it.
    let body_start = match block.lines.iter().position(|line| *line == "{") {
        Some(brace_index) => brace_index + 1,
        None => 0,
    };

    let mut faults = Vec::new();
    for (index, line) in block.lines.iter().enumerate().skip(body_start) {
        if !has_words(line) {
            continue;
        }
        let mark_count = block.mark_counts[index];
        let Some(origin) = find_counted_line(&origins[index], mark_count, run) else { continue };

        let count = &run.counts[&origin];
        if !obeys(rule_for(line, source_lines[origin]), mark_count, count) {
            let LineCount { runs, branches } = count;
            faults.push(format!("{line}: {mark_count} marks, {runs} runs, branches {branches:?}"));
        }
    }
    faults
}

/// The index of the source's line whose count applies to a line of the page.
///
/// That is the first of its `origins` that gcov counts. If there is none, as in the second line of
/// a long statement, a line that gets marked goes with the nearest counted line above it.
fn find_counted_line(
    origins: &BTreeSet<usize>,
    mark_count: u64,
    run: &CountedRun,
) -> Option<usize> {
    for origin in origins {
        if run.counts.contains_key(origin) {
            return Some(*origin);
        }
    }
    if mark_count == 0 {
        return None;
    }

    let first_origin = origins.first()?;
    let (line_above, _) = run.counts.range(..first_origin).next_back()?;
    Some(*line_above)
}

/// The rule for a line, which is given as the page has it and as the source has it.
fn rule_for(page_line: &str, source_line: &str) -> Rule {
    for &(start, rule) in EXCEPTIONS {
        if page_line.trim().starts_with(start) || source_line.trim().starts_with(start) {
            return rule;
        }
    }
    Rule::Each
}

fn obeys(rule: Rule, mark_count: u64, count: &LineCount) -> bool {
    match rule {
        Rule::Each => mark_count == count.runs,
        Rule::Twice => mark_count == 2 * count.runs,
        Rule::Branch => count.branches.contains(&mark_count),
        Rule::Tested => mark_count == count.branches[0] + count.branches[1],
        Rule::Loop if count.runs == 0 => mark_count == 0,
        Rule::Loop => (1..=count.runs).contains(&mark_count),
    }
}
