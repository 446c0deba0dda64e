//! Judges `recursive`, on a build of its own in which the driver sees every call.

use anyhow::Result;
use itertools::Itertools;

use super::SOLVES;
use crate::engine::{Evidence, Subject};
use crate::toolchain::c::{Build, Project};
use crate::verdict::{Status, Verdict};

/// Lists up to this length are short ones, and those of twice that are long.
const SHORT: usize = 3;
/// How many puzzles of each length are tried.
const TRIES: usize = 3;

/// What the driver logs about one puzzle.
struct Trace {
    length: usize,
    /// The most calls at one time of functions that were running already.
    depth: usize,
    /// The same, of `find_operations` alone.
    own_depth: usize,
    /// The most calls in one recursion. A helper for powers, say, makes few.
    calls: usize,
}

pub fn judge(
    subject: &Subject,
    project: &Project,
    runs: &Evidence,
    verdict: &Verdict,
) -> Result<Status> {
    let (program, mut traces) = (project.build(Build::Traced)?, Vec::new());
    let lengths = runs.iter().map(|run| (run.call.input.split_whitespace().count() - 1, run));
    for (length, runs) in lengths.filter(|(_, run)| run.trouble.is_none()).into_group_map() {
        // Puzzles without a solution come last, and they make the whole search.
        for run in runs.into_iter().rev().take(TRIES) {
            let log = &program.run(&run.call, subject.time_limit())?.log;
            let figures = log.split(' ').flat_map(str::parse).collect_tuple();
            let trace = |(depth, own_depth, calls)| Trace { length, depth, own_depth, calls };
            traces.extend(figures.map(trace));
        }
    }

    let (short, long): (Vec<_>, Vec<_>) = traces.iter().partition(|it| it.length <= SHORT);
    let grows = |figure: fn(&Trace) -> usize| {
        long.iter().map(|it| figure(it)).max()
            > short.iter().map(|it| figure(it)).max().max(Some(0))
    };
    // One chain of calls is a search only if it solves.
    let solves = verdict.passes(SOLVES);
    let is_large = |it: &Trace| it.calls > 4 * it.length && (solves || it.calls > 2 * it.depth);
    let is_a_search = (solves && grows(|it| it.own_depth)) || traces.iter().any(is_large);
    Ok(if grows(|it| it.depth) && is_a_search {
        Status::Pass
    } else if grows(|it| it.depth) && solves {
        Status::open("a helper calls itself, but too few times to be the search; read it")
    } else if long.iter().all(|trace| trace.length < 2 * SHORT) {
        verdict.waiting_for(SOLVES)
    } else if traces.iter().all(|trace| trace.depth == 0) {
        Status::fail("No function called itself, directly or through others, on any puzzle.")
    } else if solves {
        Status::fail("It calls itself, but no deeper for a long list than for a short one.")
    } else {
        verdict.waiting_for(SOLVES)
    })
}
