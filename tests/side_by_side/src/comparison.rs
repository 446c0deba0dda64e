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
use crate::report::{in_columns, indented, wrap_and_indent};
use crate::run::{self, Call, Program, Run, parallel};
use crate::submission::Submission;
use crate::toolchain::c::{C, Harness, Project};
use crate::toolchain::is_refusal;

/// How many lines to show on each side of the first difference.
const LINES_AROUND_A_DIFFERENCE: usize = 5;
/// The same under `--input`, where the reader has asked to see the outputs.
const LINES_FOR_A_GIVEN_INPUT: usize = 1000;

/// What the C and the Rust did with one input.
struct Pair<'a> {
    /// The input, and what the Rust printed.
    example: &'a Example,
    c_run: Arc<Run>,
}

impl Pair<'_> {
    fn is_the_same(&self) -> bool {
        let c_ended_normally = self.c_run.trouble.is_none() && self.c_run.status == 0;
        c_ended_normally && self.c_run.output == self.example.rust_output
    }
}

/// Reports on each problem. Returns whether the C and the Rust always printed the same.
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

/// Builds and runs one problem's C, and reports after `label` how it compares with the Rust.
/// Returns whether the two always printed the same.
fn compare_one(
    problem: &Problem,
    label: &str,
    settings: &Settings,
    out: &mut impl Write,
) -> Result<bool> {
    let examples = make_examples(problem, settings)?;

    let source = Submission::of_text(&format!("{}.c", problem.name), problem.c_source)?;
    // This compiles the C just as it is, with no harness of ours around it.
    let c_program = match Project::open(&source, &C, &Harness::NONE, &problem.signs()) {
        Ok((_, program)) => program,
        Err(error) if is_refusal(&error) => {
            // A full disk makes a compiler fail too, and that is no fault of the C.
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
    let not_run_count = examples.len() - pairs.len();
    if not_run_count > 0 {
        writeln!(out, "  The C had to be stopped, so {not_run_count} more were not tried.")?;
    }
    write_outputs(&pairs, settings, out)?;
    Ok(all_are_the_same)
}

/// Makes the inputs to compare on, each with the Rust's output: those of `--input`, or the suite's.
fn make_examples(problem: &Problem, settings: &Settings) -> Result<Vec<Example>> {
    let examples = (problem.examples)(settings.input.as_deref())?;
    if settings.input.is_some() {
        return Ok(examples);
    }
    // Some cases differ only in how a student's function is called. Those are one input here.
    Ok(examples.into_iter().unique_by(|example| example.input.clone()).collect())
}

/// Runs the C on the input of each example.
///
/// Without `--input`, it gives up after a run that hits a limit, and so returns fewer pairs: a
/// program that hangs would take minutes to get through all the examples.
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
    let gives_up_after = |c_run: &Arc<Run>| settings.input.is_none() && c_run.hit_a_limit();
    let c_runs = parallel::map(examples, parallel::cores(), run_one, gives_up_after)?;

    // The runs are in the order of the examples, and any that are missing are the last ones.
    Ok(examples.iter().zip(c_runs).map(|(example, c_run)| Pair { example, c_run }).collect())
}

/// Says in one sentence how often the two printed the same.
fn summary(pairs: &[Pair]) -> String {
    match pairs {
        [only] if only.is_the_same() => "C and Rust printed the same.".to_owned(),
        [_] => "C and Rust differ.".to_owned(),
        _ => {
            let same_count = pairs.iter().filter(|pair| pair.is_the_same()).count();
            format!("C and Rust printed the same on {same_count} of {} inputs.", pairs.len())
        }
    }
}

/// Shows both outputs for each input of `--input`, or else for the shortest on which they differ.
fn write_outputs(pairs: &[Pair], settings: &Settings, out: &mut impl Write) -> Result<()> {
    if settings.input.is_some() {
        for pair in pairs {
            writeln!(out, "\n{}", describe(pair, "Input:", LINES_FOR_A_GIVEN_INPUT))?;
        }
        return Ok(());
    }

    let differing = pairs.iter().filter(|pair| !pair.is_the_same());
    if let Some(pair) = differing.min_by_key(|pair| pair.example.input.len()) {
        let heading = "The shortest input on which they differ:";
        writeln!(out, "\n{}\n", describe(pair, heading, LINES_AROUND_A_DIFFERENCE))?;
    }
    Ok(())
}

/// Lays out the input, the two outputs in columns, and how the C ended if that was not normal.
fn describe(pair: &Pair, heading: &str, lines_around: usize) -> String {
    let Pair { example, c_run } = pair;
    let columns = in_columns(["C", "Rust"], &c_run.output, &example.rust_output, lines_around);

    let input = format!("  {heading}\n{}", wrap_and_indent(&example.input, 4));
    let mut paragraphs = vec![input, indented(&columns, 4)];

    if let Some(trouble) = &c_run.trouble {
        let sentences = format!("The C did not end normally. {}", trouble.words);
        paragraphs.push(wrap_and_indent(&sentences, 2));
    } else if c_run.status != 0 {
        paragraphs.push(format!("  The C ended with status {}.", c_run.status));
    }
    if !c_run.message.is_empty() {
        let message = wrap_and_indent(&c_run.message, 4);
        paragraphs.push(format!("  On standard error, the C said:\n{message}"));
    }
    paragraphs.join("\n\n")
}
