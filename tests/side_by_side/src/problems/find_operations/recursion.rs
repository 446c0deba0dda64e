//! Judges `recursive`, on a build of its own in which our `driver.c` sees every call. What it logs
//! about one puzzle is a *trace*: how deep the recursion went, and how many calls it made.
//!
//! It is not enough that some function calls itself, since a search by loops may have a small
//! recursive helper. The recursion must go deeper on a longer list, and it must be the search.

use anyhow::Result;
use itertools::Itertools;

use super::SOLVES;
use crate::engine::{Evidence, Subject};
use crate::run::Run;
use crate::toolchain::c::{Build, Project};
use crate::verdict::{Status, Verdict};

/// The depth on lists of up to this many numbers is compared with the depth on longer lists.
const LONGEST_SHORT_LIST: usize = 3;
/// A program fails only if it was seen on a list of at least this many numbers.
const SHORTEST_LIST_FOR_A_FAILURE: usize = 2 * LONGEST_SHORT_LIST;
/// How many puzzles of each length are traced.
const PUZZLES_PER_LENGTH: usize = 3;
/// A helper, say one for powers, calls itself about once for each number. A recursion with more
/// calls for each number than this is too large to be one.
const MOST_HELPER_CALLS_PER_NUMBER: usize = 4;

pub const NO_RECURSION: &str = "On the puzzles that the checker watched, no function \
     called itself, directly or through others. The handout asks for a recursive search.";
pub const NEVER_DEEPER: &str = "It calls itself, but no deeper for a long list than for a short \
     one. Let each call choose one operator, and leave the rest to the next call.";

/// A *recursive call* is a call of a function that is running already.
struct Trace {
    /// How many numbers the puzzle has.
    list_length: usize,
    /// The most recursive calls of one function that were running at the same time.
    depth: usize,
    /// The same, for `find_operations` alone.
    find_operations_depth: usize,
    /// The most recursive calls that one recursion made from its start to its end.
    call_count: usize,
}

impl Trace {
    fn from_log(log: &str, list_length: usize) -> Option<Self> {
        let numbers = log.split(' ').filter_map(|word| word.parse().ok());
        let [depth, find_operations_depth, call_count] = numbers.collect_array()?;
        Some(Self { list_length, depth, find_operations_depth, call_count })
    }

    fn is_too_large_for_a_helper(&self) -> bool {
        self.call_count > MOST_HELPER_CALLS_PER_NUMBER * self.list_length
    }

    /// Whether the calls form a tree. In a single chain, there are only as many as it is deep.
    fn branches(&self) -> bool {
        self.call_count > 2 * self.depth
    }
}

/// Gives the status of `recursive`. `runs` are the runs on which the answers were judged, and
/// `verdict` already says whether those were right.
pub fn judge(
    subject: &Subject,
    project: &Project,
    runs: &Evidence,
    verdict: &Verdict,
) -> Result<Status> {
    let traces = trace_some_runs(subject, project, runs)?;
    Ok(status_from(&traces, verdict))
}

/// Repeats a few runs for each length of list, on a build that logs how the functions recurse.
/// Runs that crashed or hung are left out.
fn trace_some_runs(subject: &Subject, project: &Project, runs: &Evidence) -> Result<Vec<Trace>> {
    let program = project.build(Build::Traced)?;
    let finished_runs = runs.iter().filter(|run| run.trouble.is_none());
    let runs_by_length = finished_runs.into_group_map_by(|run| list_length(run));

    let mut traces = Vec::new();
    for (length, runs) in runs_by_length {
        // Take the last runs. Puzzles without a solution come late, and need the whole search.
        for run in runs.into_iter().rev().take(PUZZLES_PER_LENGTH) {
            let traced_run = program.run(&run.call, subject.time_limit())?;
            // There is no log if the function did not return this time.
            if let Some(trace) = Trace::from_log(&traced_run.log, length) {
                traces.push(trace);
            }
        }
    }
    Ok(traces)
}

/// How many numbers a run's puzzle has. Its input is those numbers, and then the target.
fn list_length(run: &Run) -> usize {
    run.call.input.split_whitespace().count() - 1
}

/// Says what the traces prove about `recursive`. If they prove nothing, we either ask a person to
/// read the code, or put off judging until the program gives right answers, and so passes `SOLVES`.
fn status_from(traces: &[Trace], verdict: &Verdict) -> Status {
    let answers_are_right = verdict.passes(SOLVES);
    let goes_deeper = grows_with_the_list(traces, |trace| trace.depth);
    if goes_deeper && is_recursion_the_search(traces, verdict) {
        return Status::Pass;
    }
    // The recursion grows, but is small enough to be a mere helper of a search by loops.
    if goes_deeper && answers_are_right {
        return Status::open(
            "the checker saw only a few recursive calls; read the code to see if they \
             do the search",
        );
    }

    // A run that crashed or hung leaves no trace. If no long list has one, we saw too little to
    // fail the program.
    if traces.iter().all(|trace| trace.list_length < SHORTEST_LIST_FOR_A_FAILURE) {
        return verdict.waiting_for(SOLVES);
    }
    if traces.iter().all(|trace| trace.depth == 0) {
        return Status::fail(NO_RECURSION);
    }
    // What is left calls itself. With right answers, it was not seen to go deeper.
    if answers_are_right {
        return Status::fail(NEVER_DEEPER);
    }
    // It calls itself, but its answers are wrong. The same fault may cut its recursion short.
    verdict.waiting_for(SOLVES)
}

/// Whether the recursion does the searching, and is more than a small helper.
fn is_recursion_the_search(traces: &[Trace], verdict: &Verdict) -> bool {
    if verdict.passes(SOLVES) {
        let recurses_itself = grows_with_the_list(traces, |trace| trace.find_operations_depth);
        return recurses_itself || traces.iter().any(Trace::is_too_large_for_a_helper);
    }
    // Without right answers a single chain of calls proves nothing, so the calls must branch.
    traces.iter().any(|trace| trace.is_too_large_for_a_helper() && trace.branches())
}

/// Whether `measure` is higher on some longer list than on any short one.
fn grows_with_the_list(traces: &[Trace], measure: fn(&Trace) -> usize) -> bool {
    let mut highest_on_short = 0;
    let mut highest_on_longer = 0;
    for trace in traces {
        if trace.list_length <= LONGEST_SHORT_LIST {
            highest_on_short = highest_on_short.max(measure(trace));
        } else {
            highest_on_longer = highest_on_longer.max(measure(trace));
        }
    }
    highest_on_longer > highest_on_short
}
