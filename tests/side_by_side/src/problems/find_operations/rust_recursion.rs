//! Judges `recursive` for Rust, by comparing traced runs on a short list and on long ones.
//!
//! The whole program is traced, so a recursion may be just a parser, a printer or a sort beside a
//! loop. What tells the search from those is how fast its work grows with the list.
//!
//! A *trace* says, for each function that called itself in one run, how deep it went and how much
//! work it did. An *open* status asks a person to read the code.

use anyhow::Result;
use find_operations::input::Puzzle;
use find_operations::solve;

use super::SOLVES;
use super::recursion::{NEVER_DEEPER, NO_RECURSION};
use crate::engine::Subject;
use crate::engine::case::Case;
use crate::run::Call;
use crate::toolchain::{Recursion, RustCode, Trace};
use crate::verdict::{Status, Verdict};

const SHORT_LIST: [i32; 4] = [7, 2, 5, 3];
const LONG_LIST: [i32; 8] = [7, 2, 5, 3, 4, 9, 2, 8];

/// On a list of twice the length, reading takes twice the steps, and sorting up to five times as
/// many. A search takes 81 times as many, or about 16 if it rules out most products.
const MOST_GROWTH_OF_A_HELPER: usize = 8;

/// Gives the status of `recursive`. `verdict` already says whether the answers are right.
pub fn judge(subject: &Subject, code: &RustCode, verdict: &Verdict) -> Result<Status> {
    let not_traced = Status::open(
        "the checker could not watch the calls of this Rust program; read the code to see if \
         the search calls itself",
    );
    let Some(build) = &code.traced else { return Ok(not_traced) };

    let puzzles = [
        unsolvable(&SHORT_LIST),
        unsolvable(&LONG_LIST),
        // A program may turn to a faster method for eight numbers, as our own does.
        unsolvable(&LONG_LIST[..7]),
        // A program may search only once it knows that there is a solution.
        Puzzle { numbers: LONG_LIST.to_vec(), target: LONG_LIST.iter().product() },
    ];
    let mut traces = Vec::new();
    for puzzle in puzzles {
        let call = Call { input: puzzle.input(), ..Call::default() };
        match build.trace(&call, subject.time_limit())? {
            Some(trace) => traces.push(trace),
            // The run crashed, hung or logged nothing. If the answers are right, our tracing may be
            // to blame. Otherwise they must be put right first.
            None if verdict.passes(SOLVES) => return Ok(not_traced),
            None => return Ok(verdict.waiting_for(SOLVES)),
        }
    }
    let short_trace = &traces[0];
    let long_traces = &traces[1..];
    Ok(status_from(short_trace, long_traces, verdict))
}

/// A puzzle that takes the whole search. Its target is small, so that no bound rules it out.
fn unsolvable(numbers: &[i32]) -> Puzzle {
    let mut target = 1;
    while solve(numbers, target).is_some() {
        target += 1;
    }
    Puzzle { numbers: numbers.to_vec(), target }
}

/// Says what the traces prove about `recursive`. It passes if some function recurses like a search.
/// It fails if none calls itself, or if the answers are right and none goes deeper on a long list.
fn status_from(short_trace: &Trace, long_traces: &[Trace], verdict: &Verdict) -> Status {
    let mut goes_deeper = false;
    for (function, long) in long_traces.iter().flat_map(|trace| &trace.recursions) {
        match short_trace.recursions.get(function) {
            Some(short) if is_the_search(short, long) => return Status::Pass,
            Some(short) => goes_deeper |= long.depth > short.depth,
            // It called itself on a long list only.
            None => goes_deeper = true,
        }
    }

    // A trace misses a recursion that leads through threads, so such a program is never failed.
    let has_threads = long_traces.iter().any(|trace| trace.has_threads);
    let mut all_traces = long_traces.iter().chain([short_trace]);
    if !has_threads && all_traces.all(|trace| trace.recursions.is_empty()) {
        return Status::fail(NO_RECURSION);
    }
    // The fault that spoils its answers may also cut its recursion short.
    if !verdict.passes(SOLVES) {
        return verdict.waiting_for(SOLVES);
    }
    if goes_deeper || has_threads {
        return Status::open(
            "the checker could not tell whether a recursion does the search; read the code",
        );
    }
    Status::fail(NEVER_DEEPER)
}

/// Whether a function does the searching, by its recursions on the short and on the long list.
fn is_the_search(short: &Recursion, long: &Recursion) -> bool {
    let outgrows_a_helper = long.steps_inside > MOST_GROWTH_OF_A_HELPER * short.steps_inside;
    // A recursion that sorts all that a loop has found grows as fast as that loop.
    let follows_a_search = long.steps_before > MOST_GROWTH_OF_A_HELPER * short.steps_before;
    long.depth > short.depth && outgrows_a_helper && !follows_a_search
}
