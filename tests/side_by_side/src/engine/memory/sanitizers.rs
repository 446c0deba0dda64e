//! Repeats a program's runs on its sanitized build, which stops at any bad access to memory.
//!
//! The runs were first made on the ordinary, *plain* build. A run's *trouble* is whatever kept it
//! from an ordinary end, such as a crash or the time limit.

use std::fs;
use std::sync::Arc;

use anyhow::Result;
use itertools::Itertools;

use super::have_same_result;
use crate::engine::Subject;
use crate::engine::wide::batch_text;
use crate::run::{Call, Cause, Program, Run, Trouble, parallel, scratch};

/// How often to start a sanitized program that fails before it has begun. Older
/// AddressSanitizers do that at random on newer kernels (google/sanitizers issue 1614).
const MOST_STARTS: usize = 12;

/// What the sanitized build made of the runs of the plain build.
pub enum Sanitized<'a> {
    /// It does not build or does not start, or there were no runs to repeat.
    NotRun,
    /// Every run gave the same result as in the plain build.
    Agrees,
    /// Some run gave another result, but no memory error was found.
    Differs,
    /// No memory error was found, but some run was not checked to its end.
    Unfinished,
    /// It found a memory error when it repeated `plain_run`.
    Finds { plain_run: &'a Run, trouble: Trouble },
}

impl Sanitized<'_> {
    /// Whether its finding is an index into an array of one element, as in
    /// `index 2 out of bounds for type 'int [1]'`.
    pub fn blames_array_of_one(&self) -> bool {
        let Self::Finds { trouble, .. } = self else { return false };
        trouble.message.contains("out of bounds") && trouble.message.contains("[1]")
    }
}

/// Repeats the runs of the `plain` build on `sanitized_program`, if there is one.
pub fn repeat_runs<'a>(
    plain: &Subject,
    sanitized_program: Option<&Program>,
    plain_runs: &'a [Arc<Run>],
) -> Result<Sanitized<'a>> {
    let Some(program) = sanitized_program else { return Ok(Sanitized::NotRun) };
    if plain_runs.is_empty() {
        return Ok(Sanitized::NotRun);
    }
    let sanitized = Subject { program, ..*plain };

    // A batch makes many runs in one start of the program, which is quick. But if it goes wrong,
    // it does not tell which run was at fault, so the runs are then repeated one by one.
    if all_batches_agree(&sanitized, plain_runs)? {
        return Ok(Sanitized::Agrees);
    }
    repeat_one_by_one(&sanitized, plain_runs)
}

/// Shares the runs out, a batch for each core, and says whether all gave the same as before.
fn all_batches_agree(sanitized: &Subject, plain_runs: &[Arc<Run>]) -> Result<bool> {
    let cores = sanitized.settings.cores;
    let batches = plain_runs.chunks(plain_runs.len().div_ceil(cores)).collect_vec();

    let never_stop_early = |_: &bool| false;
    let agreements =
        parallel::map(&batches, cores, |batch| batch_agrees(sanitized, batch), never_stop_early)?;
    Ok(!agreements.contains(&false))
}

/// Whether the sanitized build gets through a batch of runs, and prints the same as before.
///
/// The sanitizers are slow to start, so the program is started only once. It is given a folder
/// with a file for each run, and `fork_for_each_run` in `toolchain/runtime.c` makes those
/// runs in turn.
fn batch_agrees(sanitized: &Subject, batch: &[Arc<Run>]) -> Result<bool> {
    let folder = scratch()?;
    for (number, run) in batch.iter().enumerate() {
        fs::write(
            folder.path().join(number.to_string()),
            batch_text(&run.call.environment, &run.call.input),
        )?;
    }

    let call = Call {
        environment: vec![("SIDE_BY_SIDE_RUNS", folder.path().to_string_lossy().into())],
        // A program's runs differ in their input and environment, but share their arguments.
        arguments: batch[0].call.arguments.clone(),
        ..Call::default()
    };
    let time_limit = sanitized.time_limit() * batch.len() as u32;
    let batch_run = sanitized.program.run(&call, time_limit)?;

    // Sanitizers that never got going have checked nothing, whatever the output is.
    if !has_started(&batch_run) {
        return Ok(false);
    }

    let plain_outputs: String = batch.iter().map(|run| run.output.as_str()).collect();
    let has_ended_well = batch_run.status == 0 && batch_run.trouble.is_none();
    Ok(has_ended_well && batch_run.output == plain_outputs)
}

/// Repeats the runs singly, until one shows a memory error or it is not worth going on. If no error
/// is found, says whether all runs were checked, and whether the two builds gave the same results.
fn repeat_one_by_one<'a>(sanitized: &Subject, plain_runs: &'a [Arc<Run>]) -> Result<Sanitized<'a>> {
    let mut has_differed = false;
    let mut was_any_cut_short = false;

    for plain_run in plain_runs {
        let Some(run) = start_with_retries(sanitized, &plain_run.call)? else {
            // The sanitizers fail to start on this machine.
            return Ok(Sanitized::NotRun);
        };
        if !have_same_result(&run, plain_run) {
            has_differed = true;
        }

        let Some(trouble) = &run.trouble else { continue };
        if proves_memory_error(trouble, plain_run) {
            return Ok(Sanitized::Finds { plain_run, trouble: trouble.clone() });
        }

        // After a limit we give up, since more such runs would be slow. We also give up after a bad
        // address on no line of the student's, about which the sanitizers can tell nothing.
        if trouble.is_a_limit() || trouble.cause == Cause::BadAddress {
            return Ok(Sanitized::Unfinished);
        }
        // Only the sanitized run broke off, perhaps because its calls take more stack. The rest of
        // this run is unchecked, but another run may still show an error.
        if plain_run.trouble.is_none() {
            was_any_cut_short = true;
        }
    }

    if was_any_cut_short {
        return Ok(Sanitized::Unfinished);
    }
    Ok(if has_differed { Sanitized::Differs } else { Sanitized::Agrees })
}

/// Whether the `trouble` of a sanitized run proves a memory error in the student's code.
fn proves_memory_error(trouble: &Trouble, plain_run: &Run) -> bool {
    match trouble.cause {
        Cause::Sanitizer => true,
        // A crash on no line of the student's says nothing that the plain run does not.
        Cause::BadAddress => trouble.place.is_some(),
        // The sanitizers make each call larger, and take any bad address near the stack for its
        // end. So the plain build must have run out of stack too.
        Cause::OutOfStack => plain_run.cause() == Some(Cause::OutOfStack),
        _ => false,
    }
}

/// Makes one run of the sanitized build. Gives `None` if the build never gets started.
fn start_with_retries(sanitized: &Subject, call: &Call) -> Result<Option<Arc<Run>>> {
    for _ in 0..MOST_STARTS {
        let run = sanitized.program.run(call, sanitized.time_limit())?;
        if has_started(&run) {
            return Ok(Some(run));
        }
    }
    Ok(None)
}

/// Whether the sanitizers got going. The harness says so just before `main` begins.
fn has_started(run: &Run) -> bool {
    run.errors.contains("side_by_side: started")
}
