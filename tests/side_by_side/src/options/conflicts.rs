//! Refuses options that do not go together, so that none of them is ignored in silence.
//!
//! *Work* is what is to be judged: submissions, a `--class` or a `--run` command. The *parts* are
//! the problems that were named: none, one, or the two of `hw08`.

use anyhow::{Result, bail};

use super::{Options, point_to_help};

/// Fails with the first conflict among the options.
///
/// `submission_count` is how many students' work `options.submissions` holds. The caller must say,
/// since only the disk can tell: for `hw08`, two paths may be the two files of one student.
pub fn refuse_conflicts(options: &Options, submission_count: usize) -> Result<()> {
    refuse_any_conflict(options, submission_count).map_err(point_to_help)
}

fn refuse_any_conflict(options: &Options, submission_count: usize) -> Result<()> {
    refuse_alternatives_given_together(options)?;
    refuse_wrong_number_of_problems(options)?;
    refuse_reports_that_cannot_be_made(options, submission_count)?;
    refuse_misuse_of_bench(options)?;
    refuse_options_for_another_problem(options)
}

fn refuse_alternatives_given_together(options: &Options) -> Result<()> {
    if options.has_students_files() && options.run.is_some() {
        bail!("give submissions or --run, not both");
    }
    if !options.submissions.is_empty() && options.class.is_some() {
        bail!("give submissions or --class, not both");
    }
    if options.csv && options.gradescope {
        bail!("give --csv or --gradescope, not both");
    }
    Ok(())
}

/// Work and `--input` need a problem to be named. `--run` and `--input` need exactly one.
fn refuse_wrong_number_of_problems(options: &Options) -> Result<()> {
    let needs_a_problem = options.has_work() || options.input.is_some();
    if needs_a_problem && options.parts.is_empty() {
        bail!("name a problem first");
    }

    let needs_a_single_problem = options.run.is_some() || options.input.is_some();
    if needs_a_single_problem && options.parts.len() > 1 {
        bail!("--run and --input take one problem, so name just one part of hw08");
    }
    Ok(())
}

/// Checks that `--gradescope`, `--out` and `--watch` each get work that they can report on, and
/// that `--out-of` comes with `--out`.
fn refuse_reports_that_cannot_be_made(options: &Options, submission_count: usize) -> Result<()> {
    let has_input = options.input.is_some();
    let has_out = options.out.is_some();

    let has_one_program = submission_count == 1 || options.run.is_some();
    if options.gradescope && (!has_one_program || has_input) {
        bail!("--gradescope takes one submission, and no --input");
    }

    if has_out && (!options.has_students_files() || has_input) {
        bail!("--out takes --class or submissions, and no --input");
    }
    if options.out_of.is_some() && !has_out {
        bail!("--out-of works only together with --out");
    }

    if options.watch && (submission_count != 1 || options.has_csv_or_gradescope() || has_out) {
        bail!("--watch takes one submission, and no --csv, --gradescope or --out");
    }
    Ok(())
}

/// Refuses `--quick` without `--bench`, and `--bench` with any option that asks for a check.
fn refuse_misuse_of_bench(options: &Options) -> Result<()> {
    if options.quick && !options.bench {
        bail!("--quick works only together with --bench");
    }

    let asks_for_a_check =
        options.has_work() || options.input.is_some() || options.has_csv_or_gradescope();
    if options.bench && asks_for_a_check {
        bail!("--bench takes a problem and nothing else");
    }
    Ok(())
}

/// `--first-call` and `--stdin` each serve one problem. Refuses them unless that problem is named
/// and a student's files are given.
///
/// The message also asks for C or C++. That is not checked here, as no file has been read yet.
fn refuse_options_for_another_problem(options: &Options) -> Result<()> {
    for option in &options.judging_options {
        let Some(problem) = option.only_for_problem else { continue };

        let is_problem_named = options.parts.iter().any(|part| part.name == problem);
        if !is_problem_named || !options.has_students_files() {
            bail!(
                "{} is for {problem} in C or C++; give such a file, or leave it out",
                option.flag
            );
        }
    }
    Ok(())
}
