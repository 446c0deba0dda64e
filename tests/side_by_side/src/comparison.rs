//! Our C beside our Rust: both get the same inputs, and must print the same, byte for byte.
//!
//! The C is compiled, and run as a whole program. The Rust is linked into the checker and called,
//! so that an installed checker needs neither the checkout nor the four programs.

use std::io::Write;
use std::sync::Arc;

use anyhow::Result;
use itertools::Itertools;

use crate::engine::case::Example;
use crate::engine::{Problem, Settings};
use crate::report::{in_columns, indented, prose};
use crate::run::{self, Call, Program, Run, parallel};
use crate::submission::Submission;
use crate::toolchain::c::{C, Harness, Project};
use crate::toolchain::is_refusal;

/// How many lines to show on each side of the first difference.
const LINES_AROUND_A_DIFFERENCE: usize = 5;
/// The same under `--input`, where the reader has asked to see the outputs.
const LINES_FOR_A_GIVEN_INPUT: usize = 1000;

/// What both did with one input.
struct Pair<'a> {
    example: &'a Example,
    c_run: Arc<Run>,
}

impl Pair<'_> {
    fn is_the_same(&self) -> bool {
        let c_ended_normally = self.c_run.trouble.is_none() && self.c_run.status == 0;
        c_ended_normally && self.c_run.output == self.example.rust_output
    }
}

/// Reports on each problem, and says whether the two always printed the same.
pub fn compare(problems: &[&Problem], settings: &Settings, out: &mut impl Write) -> Result<bool> {
    let longest_name = problems.iter().map(|problem| problem.name.len()).max().unwrap_or(0);
    let label_width = longest_name + ":".len();

    let mut all_are_the_same = true;
    for problem in problems {
        let label = format!("{:label_width$}", format!("{}:", problem.name));
        if !compare_one(problem, &label, settings, out)? {
            all_are_the_same = false;
        }
    }
    Ok(all_are_the_same)
}

fn compare_one(
    problem: &Problem,
    label: &str,
    settings: &Settings,
    out: &mut impl Write,
) -> Result<bool> {
    let mut examples = (problem.examples)(settings.input.as_deref())?;
    if settings.input.is_none() {
        // Some cases differ only in how a student's function is called. Those are one input here.
        examples = examples.into_iter().unique_by(|example| example.input.clone()).collect();
    }

    let source = Submission::of_text(&format!("{}.c", problem.name), problem.c_source)?;
    let c_program = match Project::open(&source, &C, &Harness::NONE, &problem.signs()) {
        Ok((_, program)) => program,
        Err(error) if is_refusal(&error) => {
            run::check_room()?;
            writeln!(out, "{label} The C does not compile, so nothing was compared.")?;
            writeln!(out, "\n{}\n", indented(&error.to_string(), 4))?;
            return Ok(false);
        }
        Err(error) => return Err(error),
    };

    let pairs = run_c(problem, &c_program, &examples, settings)?;
    let all_are_the_same = pairs.iter().all(Pair::is_the_same);
    if !all_are_the_same {
        // A full disk cuts an output short, and that is no difference between the two.
        run::check_room()?;
    }

    writeln!(out, "{label} {}", summary(&pairs))?;
    let not_run = examples.len() - pairs.len();
    if not_run > 0 {
        writeln!(out, "  The C had to be stopped, so {not_run} more were not tried.")?;
    }

    if settings.input.is_some() {
        for pair in &pairs {
            writeln!(out, "\n{}", show(pair, "Input:", LINES_FOR_A_GIVEN_INPUT))?;
        }
        return Ok(all_are_the_same);
    }

    let differing = pairs.iter().filter(|pair| !pair.is_the_same());
    if let Some(pair) = differing.min_by_key(|pair| pair.example.input.len()) {
        let heading = "The shortest input on which they differ:";
        writeln!(out, "\n{}\n", show(pair, heading, LINES_AROUND_A_DIFFERENCE))?;
    }
    Ok(all_are_the_same)
}

/// Gives the C the input of each example.
fn run_c<'a>(
    problem: &Problem,
    c_program: &Program,
    examples: &'a [Example],
    settings: &Settings,
) -> Result<Vec<Pair<'a>>> {
    let run_one = |example: &Example| {
        let arguments = problem.arguments.iter().map(ToString::to_string).collect();
        let call = Call { input: example.input.clone(), arguments, ..Call::default() };
        c_program.run(&call, settings.time_limit())
    };
    // A program that hangs would take minutes to get through the whole suite.
    let is_the_last = |c_run: &Arc<Run>| settings.input.is_none() && c_run.overran();
    let c_runs = parallel::map(examples, parallel::cores(), run_one, is_the_last)?;

    Ok(examples.iter().zip(c_runs).map(|(example, c_run)| Pair { example, c_run }).collect())
}

fn summary(pairs: &[Pair]) -> String {
    let same = pairs.iter().filter(|pair| pair.is_the_same()).count();
    match (same, pairs.len()) {
        (1, 1) => "C and Rust printed the same.".to_owned(),
        (0, 1) => "C and Rust differ.".to_owned(),
        (same, tried) => format!("C and Rust printed the same on {same} of {tried} inputs."),
    }
}

/// The input, the two outputs in columns, and how the C ended if that was not normal.
fn show(pair: &Pair, heading: &str, lines_around: usize) -> String {
    let Pair { example, c_run } = pair;
    let columns = in_columns(["C", "Rust"], &c_run.output, &example.rust_output, lines_around);
    let mut paragraphs =
        vec![format!("  {heading}\n{}", prose(&example.input, 4)), indented(&columns, 4)];

    if let Some(trouble) = &c_run.trouble {
        paragraphs.push(prose(&format!("The C did not end normally. {}", trouble.words), 2));
    } else if c_run.status != 0 {
        paragraphs.push(format!("  The C ended with status {}.", c_run.status));
    }
    if !c_run.message.is_empty() {
        paragraphs.push(format!("  On standard error, the C said:\n{}", prose(&c_run.message, 4)));
    }
    paragraphs.join("\n\n")
}
