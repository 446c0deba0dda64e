//! Finds the first call that a student's function was written for, by trying calls on easy puzzles.
//!
//! A *first call* is the `cursor`, `current` and `arr_len` that the recursion starts with, which
//! the handout leaves open. The *usual* calls are the few that most students choose.

use anyhow::Result;
use find_operations::input::Puzzle;
use itertools::Itertools;

use super::first_call::FirstCall;
use super::own_main::{self, ObservedCall};
use crate::engine::{Settings, Subject};
use crate::toolchain::c::Project;
use crate::verdict::Status;

/// The numbers and the target of each puzzle that a call is tried on. Each has one solution, in
/// which every number matters and `+` alone will not do.
pub const EASY_PUZZLES: [(&[i32], i32); 6] = [
    (&[9, 4, 3], 8),
    (&[11, 5, 2], 14),
    (&[20, 7, 4, 6], 11),
    (&[9, 4, 7], 35),
    (&[7, 3, 5], 26),
    (&[8, 5, 3, 4], 43),
];

/// A wrong call may solve one easy puzzle by luck. To solve this many speaks for a call.
const CONVINCING_SOLVED_COUNT: usize = 2;

/// Once a call has hung, the time limit for the remaining calls is divided by this.
const TIME_DIVISOR_AFTER_A_HANG: u32 = 4;

// How a call was found, in the words of the report.
const AS_GIVEN: &str = "as given";
const AS_IN_OWN_MAIN: &str = "as in its own main";
pub const BY_TRIAL: &str = "found by trial";
const BY_TRIAL_DESPITE_OWN_MAIN: &str = "found by trial; the checker could not match it to the call in its own \
         main, so check what main passes";

const NO_CALL: &str = "the checker could not find a first call that works";

pub enum Found {
    /// One or more calls that the function may have been written for, likeliest first.
    Calls { calls: Vec<FirstCall>, how_found: &'static str },
    /// No call fits, so the function's answers cannot be judged.
    Nothing { status: Status },
}

/// Finds the first call. One that the user gave is taken as it is. Otherwise the call in the
/// student's own `main` is preferred, and the usual calls are tried only if that one falls short.
pub fn find(subject: &Subject, project: &Project) -> Result<Found> {
    if let Some(given) = &subject.settings.first_call {
        return Ok(Found::Calls { calls: vec![given.parse()?], how_found: AS_GIVEN });
    }

    match own_main::observe_call(subject, project)? {
        Some(observed) => find_from_own_main(subject, observed),
        None => find_by_trial(subject),
    }
}

/// Chooses between the call that the student's `main` made and the usual calls, by how many easy
/// puzzles the function solves with each.
fn find_from_own_main(subject: &Subject, observed: ObservedCall) -> Result<Found> {
    // The observed numbers may fit several calls: a 3 could be a constant or the list's length.
    // Such a call is believable if it is a usual one, or if it solves several easy puzzles.
    let own_calls = believable_interpretations(subject, observed)?;
    if own_calls.iter().any(Score::has_solved_all) {
        return Ok(calls_found(own_calls, AS_IN_OWN_MAIN));
    }

    // A usual call replaces the student's own only if it solves every easy puzzle.
    let usual_calls = best_usual_calls(subject)?;
    if usual_calls.iter().any(Score::has_solved_all) {
        return Ok(calls_found(usual_calls, BY_TRIAL_DESPITE_OWN_MAIN));
    }

    // No call solves them all, so the function itself may be wrong. Then we go by its own `main`.
    if !own_calls.is_empty() {
        return Ok(calls_found(own_calls, AS_IN_OWN_MAIN));
    }

    // No call that fits its `main` is believable, so a usual call that solves several will do.
    if usual_calls.iter().any(Score::has_solved_several) {
        return Ok(calls_found(usual_calls, BY_TRIAL_DESPITE_OWN_MAIN));
    }
    let ObservedCall { cursor, current, .. } = observed;
    let reason =
        format!("{NO_CALL}; check the call in main (cursor = {cursor}, current = {current})");
    Ok(Found::Nothing { status: Status::open(reason) })
}

/// Chooses among the usual calls, for a function that no `main` was seen to call.
fn find_by_trial(subject: &Subject) -> Result<Found> {
    let usual_calls = best_usual_calls(subject)?;
    if usual_calls.is_empty() {
        let status = Status::open_with_hint(NO_CALL, "give the call with --first-call");
        return Ok(Found::Nothing { status });
    }
    Ok(calls_found(usual_calls, BY_TRIAL))
}

fn calls_found(scores: Vec<Score>, how_found: &'static str) -> Found {
    let calls = scores.into_iter().map(|score| score.call).collect();
    Found::Calls { calls, how_found }
}

/// How a first call did on the easy puzzles.
struct Score {
    call: FirstCall,
    solved_count: usize,
    /// Whether any run crashed, hung, or ended in some other trouble.
    had_trouble: bool,
}

impl Score {
    fn has_solved_all(&self) -> bool {
        self.solved_count == EASY_PUZZLES.len()
    }

    fn has_solved_several(&self) -> bool {
        self.solved_count >= CONVINCING_SOLVED_COUNT
    }
}

/// The best ways to read the call in the student's `main`. One that is a usual call is believed
/// even if it solves nothing. A rarer one may match by chance, so it must also solve some puzzles.
fn believable_interpretations(subject: &Subject, observed: ObservedCall) -> Result<Vec<Score>> {
    let mut scores = score_calls(subject, observed.interpretations())?;
    scores.retain(|score| score.call.is_usual() || score.has_solved_several());
    Ok(keep_best(scores))
}

/// The best of the usual calls, among those that solve some puzzles. If the function crashes or
/// hangs with every call, then none is ruled out, so that the report can show that trouble.
fn best_usual_calls(subject: &Subject) -> Result<Vec<Score>> {
    let mut scores = score_calls(subject, FirstCall::usual())?;
    let always_has_trouble = scores.iter().all(|score| score.had_trouble);
    if !always_has_trouble {
        scores.retain(Score::has_solved_several);
    }
    Ok(keep_best(scores))
}

/// Keeps every call that solved all the easy puzzles, since only the whole suite can tell those
/// apart. If there is none, keeps the first of the calls that solved the most.
fn keep_best(scores: Vec<Score>) -> Vec<Score> {
    let mut best = scores.into_iter().max_set_by_key(|score| score.solved_count);
    if !best.iter().any(Score::has_solved_all) {
        best.truncate(1);
    }
    best
}

/// The settings for easy puzzles on which the function may well hang.
pub fn with_short_limit(subject: &Subject) -> Settings {
    let short_limit = subject.time_limit() / TIME_DIVISOR_AFTER_A_HANG;
    // The time limit is the only setting that bears on whether a puzzle is solved.
    Settings { time_limit: Some(short_limit), ..Settings::default() }
}

/// Counts how many easy puzzles the function solves with each call. To save time, a call gets no
/// more puzzles once it hangs, or once it has missed one and an earlier call has solved them all.
/// It keeps the count that it has by then.
fn score_calls(subject: &Subject, calls: Vec<FirstCall>) -> Result<Vec<Score>> {
    let settings_with_short_limit = with_short_limit(subject);
    // A copy of the program under test, so that its time limit can be shortened.
    let mut subject = *subject;

    let mut scores: Vec<Score> = Vec::new();
    for call in calls {
        let has_perfect_rival = scores.iter().any(Score::has_solved_all);
        let mut score = Score { call, solved_count: 0, had_trouble: false };

        for (numbers, target) in EASY_PUZZLES {
            let puzzle = Puzzle { numbers: numbers.into(), target };
            let trial = score.call.make_judge(&subject).try_case(puzzle)?;
            score.had_trouble |= trial.trouble().is_some();

            if trial.is_right() {
                score.solved_count += 1;
            } else if trial.hit_a_limit() {
                // Most of the calls are wrong ones, and the next may well hang too.
                subject.settings = &settings_with_short_limit;
                break;
            } else if has_perfect_rival {
                break;
            }
        }
        scores.push(score);
    }
    Ok(scores)
}
