//! Judges `recursive` for Rust, by comparing two traced runs. Both get the same rolls, but in an
//! order that gives player 1 a short game in one and a long game in the other.
//!
//! A recursion that reads the rolls or builds the board is equally deep in both. One that only
//! prints the moves is deeper in the long game, but there it also begins later, after the loop
//! that has made them. The game itself goes one call deeper for each move, and begins no later.

use anyhow::{Context, Result};
use itertools::Itertools;

use super::SQUARES;
use super::follow::{ORDINARY_FACES, Pace, ScriptWriter};
use crate::engine::Subject;
use crate::run::Call;
use crate::toolchain::{RustCode, Trace};
use crate::verdict::{Status, Verdict};

/// Gives the status of `recursive`, from one run with a short game for player 1 and one with a long
/// game. Both are traced, which logs their calls. `verdict` already says if the moves are right.
pub fn judge(subject: &Subject, code: &RustCode, verdict: &Verdict) -> Result<Status> {
    let not_traced = Status::open(
        "the checker could not watch the calls of this Rust program; read the code to see if \
         the game calls itself",
    );
    let Some(build) = &code.traced else { return Ok(not_traced) };

    let mut writer = ScriptWriter::new(ORDINARY_FACES.collect());
    let short = writer.plain_game(Pace::FAST).context("the board has no short plain game")?;
    let long = writer.plain_game(Pace::ORDINARY).context("the board has no long plain game")?;

    let mut traces = Vec::new();
    // Each input has the rolls of player 1, of player 2, and of a game that is never played. That
    // one is there so that reading the input takes equally long in both runs.
    for scripts in [[&short, &short, &long], [&long, &short, &short]] {
        let call = Call {
            input: scripts.into_iter().flatten().join(" ") + "\n",
            arguments: subject.problem.arguments.iter().map(ToString::to_string).collect(),
            ..Call::default()
        };
        match build.trace(&call, subject.time_limit())? {
            Some(trace) => traces.push(trace),
            // A run that crashes gives no trace. Unless `squares` has passed, that may be why.
            None if verdict.passes(SQUARES) => return Ok(not_traced),
            None => return Ok(verdict.waiting_for(SQUARES)),
        }
    }
    let extra_moves = long.len().abs_diff(short.len());
    Ok(status_from(&traces[0], &traces[1], extra_moves, verdict))
}

/// Passes if some function recurses at least one call deeper for each of the `extra_moves` that the
/// long game has, and does not begin after a loop over those moves. Fails only if no recursion
/// goes deeper at all, and none can be hidden in threads.
fn status_from(
    short_trace: &Trace,
    long_trace: &Trace,
    extra_moves: usize,
    verdict: &Verdict,
) -> Status {
    let mut goes_deeper = false;
    for (function, long) in &long_trace.recursions {
        let Some(short) = short_trace.recursions.get(function) else {
            // It calls itself only in the long game.
            goes_deeper = true;
            continue;
        };
        goes_deeper |= long.depth > short.depth;

        let has_a_call_for_each_move = long.depth >= short.depth + extra_moves;
        // `steps_before` measures how much code ran before the recursion began. A loop adds at
        // least one step to it for each move that it makes.
        let follows_a_loop = long.steps_before >= short.steps_before + extra_moves;
        if has_a_call_for_each_move && !follows_a_loop {
            return Status::Pass;
        }
    }

    if goes_deeper || long_trace.has_threads {
        return Status::open(
            "the checker could not tell whether a recursion makes the moves; read the code",
        );
    }
    // `passed` counts the right squares. With none, it may not have played these games at all.
    if verdict.passed == 0 {
        return verdict.waiting_for(SQUARES);
    }
    Status::fail(
        "The checker could not find recursion in the game: the calls went no deeper in a long \
         game than in a short one. In place of a loop, write a function that rolls once, makes \
         that move, and calls itself for the next move.",
    )
}
