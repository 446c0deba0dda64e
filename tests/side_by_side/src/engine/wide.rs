//! Searches thousands of cases for one that a C or C++ function gets wrong.
//!
//! A process for each would take too long, so our driver answers many in one run. But an answer
//! from such a run proves nothing, since an earlier call may have spoilt it. So it only makes its
//! case a *suspect*, which is then tried by itself, as any case of the suite is.
//!
//! The *driver* is our own C `main`, which calls the student's function and prints its answer.

use std::fs;

use anyhow::Result;
use itertools::Itertools;

use super::case::Case;
use super::problem::Subject;
use super::trial::Trial;
use crate::run::{Call, scratch};

/// How many cases get a copy of the process in one run. No more runs are made after a failure.
const COPIES_PER_RUN: usize = 200;

/// The trial of the first of `cases` that goes wrong when it is tried by itself.
///
/// The result does not depend on where a run was cut short by a crash or a limit, because a case
/// that got no answer stays a suspect.
pub fn find_failure<C: Case>(
    subject: &Subject,
    arguments: &[String],
    cases: &[C],
    try_by_itself: impl Fn(&C) -> Result<Trial<C>>,
) -> Result<Option<Trial<C>>> {
    // For most right functions, this one run is all that it takes.
    let output = answer_in_one_process(subject, arguments, cases)?;
    let Some(first_suspect) = suspects(cases, &output).next() else { return Ok(None) };

    // The function may keep something between calls, and then all later answers are spoilt too.
    // So from here on each call gets a fresh copy of the process, which is slower.
    for group in cases[first_suspect..].chunks(COPIES_PER_RUN) {
        let output = answer_in_copies(subject, arguments, group)?;
        for suspect in suspects(group, &output) {
            let trial = try_by_itself(&group[suspect])?;
            if !trial.is_right() {
                return Ok(Some(trial));
            }
        }
    }
    Ok(None)
}

/// The indexes of the cases whose line of the output is wrong or missing.
fn suspects<C: Case>(cases: &[C], output: &str) -> impl Iterator<Item = usize> {
    let mut answers = output.split_inclusive('\n');
    cases.iter().positions(move |case| !answers.next().is_some_and(|line| case.accepts(line)))
}

/// Runs the driver once on all the cases, and gives its output: a line for each case.
fn answer_in_one_process<C: Case>(
    subject: &Subject,
    arguments: &[String],
    cases: &[C],
) -> Result<String> {
    let Some((first, others)) = cases.split_first() else { return Ok(String::new()) };

    // The first case is given as in any run. Each further one follows a `;` in the input, and
    // brings its own environment variables. `begin_next_case` in `runtime.c` reads those.
    let mut input = first.input();
    for case in others {
        input += ";";
        input += &batch_text(&case.environment(), &case.input());
    }

    let call = Call {
        input,
        arguments: arguments.to_vec(),
        environment: first.environment(),
        ..Call::default()
    };
    Ok(subject.run(&call)?.output.clone())
}

/// Runs each case in a fresh copy of the driver's process, and gives all their output.
///
/// The driver is started once, and given a folder with a numbered file for each case.
/// `fork_for_each_run` in `runtime.c` then makes a copy for each file.
fn answer_in_copies<C: Case>(
    subject: &Subject,
    arguments: &[String],
    cases: &[C],
) -> Result<String> {
    let folder = scratch()?;
    for (number, case) in cases.iter().enumerate() {
        let text = batch_text(&case.environment(), &case.input());
        fs::write(folder.path().join(number.to_string()), text)?;
    }

    let call = Call {
        arguments: arguments.to_vec(),
        environment: vec![("SIDE_BY_SIDE_RUNS", folder.path().to_string_lossy().into())],
        ..Call::default()
    };
    // Each copy has a time limit of its own, so a hang does not use all of this.
    let time_limit = subject.time_limit() * cases.len() as u32;
    Ok(subject.program.run(&call, time_limit)?.output.clone())
}

/// One of several runs, as `runtime.c` reads it: a line for each environment variable, an empty
/// line, and the input.
pub fn batch_text(environment: &[(&str, String)], input: &str) -> String {
    let mut text = String::new();
    for (name, value) in environment {
        text += &format!("{name}={value}\n");
    }
    text + "\n" + input
}
