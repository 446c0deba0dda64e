//! Judges a 100 game that takes `--rolls -` and prints the lesson's text.
//!
//! A duel is the rolls of two games, one for each player, and a trial is one run on a duel. Every
//! requirement is read from what the trials print. The first three duels are plain: they land only
//! on squares that do nothing.

mod duel;
mod games;
mod moves;
mod result;
mod transcript;

use anyhow::Result;
use itertools::Itertools;

use self::duel::{Duel, PLAIN_DUEL_COUNT};
use self::moves::has_right_moves;
use super::{BOARD, COUNT, ORDER, PRINTED_BOARD, SQUARES, WINNER, board};
use crate::engine::case::{self, Case, Example};
use crate::engine::format::without_colour;
use crate::engine::judge::Judge;
use crate::engine::trial::{Outcome, Trial};
use crate::engine::{Evidence, Settings, Subject};
use crate::verdict::{Finding, Requirement, Status, Verdict};

/// The requirements that can be judged only in duels whose moves are right.
const NEED_RIGHT_MOVES: [Requirement; 3] = [ORDER, COUNT, WINNER];

/// The duels without the spare rolls at their end, which only a wrong game uses.
pub fn examples(input: Option<&[u8]>) -> Result<Vec<Example>> {
    let duels = case::given_or_suite::<Duel>(input)?;
    Ok(duels.iter().map(|duel| Example::of(&duel.with_spare_rolls(0))).collect())
}

/// Runs every duel of the suite, fills in the checklist, and returns the runs for the memory check.
pub fn judge(subject: &Subject, verdict: &mut Verdict) -> Result<Evidence> {
    let mut judge = Judge::<Duel>::new(subject);
    if subject.settings.input.is_some() {
        // The one duel that `--input` gives is simply compared with the right text.
        return judge.judge(verdict);
    }

    let mut trials = judge.try_all(&Duel::suite())?;
    // One wrong square spoils most long games, so simpler duels are added to show which squares are
    // right. They go just after the plain duels, because the report shows the first wrong trial.
    let has_right_plain_duels = trials.iter().take(PLAIN_DUEL_COUNT).all(has_right_moves);
    if has_right_plain_duels && !trials.iter().all(has_right_moves) {
        let simpler_trials = judge.try_all(&Duel::one_for_each_square())?;
        trials.splice(PLAIN_DUEL_COUNT..PLAIN_DUEL_COUNT, simpler_trials);
    }
    let (right_trials, wrong_trials): (Vec<_>, Vec<_>) =
        trials.iter().partition(|trial| has_right_moves(trial));

    // The score counts squares, not duels: a square passes if a duel with right moves lands on it.
    let right_squares = right_trials.iter().flat_map(|trial| trial.case.landing_squares());
    verdict.passed = right_squares.unique().count();
    match wrong_trials.first() {
        Some(trial) => verdict.set(SQUARES, moves::describe_fault(&judge, trial)?.into()),
        None => verdict.set(SQUARES, Status::Pass),
    }

    // The board is printed before any roll is used, so one trial is enough to judge it.
    verdict.set(PRINTED_BOARD, judge_board(&trials[0]));

    // The other requirements need right moves, in the plain duels at least.
    if has_right_plain_duels {
        judge_right_trials(&right_trials, subject.settings, verdict);
    } else {
        verdict.set_all(&NEED_RIGHT_MOVES, &Status::blocked_by(SQUARES));
        // If it prints moves at all, it may well meet them, so a person is asked to check.
        if trials.iter().any(|trial| trial.run.output.contains("Move ")) {
            verdict.leave_to_a_person(&NEED_RIGHT_MOVES);
        }
    }
    Ok(trials.into_iter().map(|trial| trial.run).collect())
}

/// Judges the board that a trial printed. If it crashed before any cell, that is not blamed twice.
fn judge_board(trial: &Trial<Duel>) -> Status {
    let Some(fault) = board::find_fault(&without_colour(&trial.run.output)) else {
        return Status::Pass;
    };
    if fault.wrong_cell_count == board::CELL_COUNT && trial.trouble().is_some() {
        return Status::blocked_by(SQUARES);
    }
    fault.finding.into()
}

/// Judges each game's order and count, the winner, and the exact text, on the `trials` whose moves
/// are right. These must begin with all three plain duels.
fn judge_right_trials(trials: &[&Trial<Duel>], settings: &Settings, verdict: &mut Verdict) {
    games::judge(trials, settings, verdict);
    if let Some((plain_duels, other_duels)) = trials.split_first_chunk::<PLAIN_DUEL_COUNT>() {
        result::judge(plain_duels, other_duels, settings, verdict);
    }

    // Each failure or note so far already reports a difference from the lesson's text. Comparing
    // the exact text would report that difference a second time.
    let has_nothing_to_report = verdict.failures().next().is_none() && verdict.notes.is_empty();
    if has_nothing_to_report {
        check_exact_text(trials, settings, verdict);
    }
}

/// Notes the first trial whose text is not exactly the lesson's. Only `--exact` fails it.
fn check_exact_text(trials: &[&Trial<Duel>], settings: &Settings, verdict: &mut Verdict) {
    let Some(trial) = trials.iter().find(|trial| trial.outcome != Outcome::Right) else { return };
    let fault = match &trial.outcome {
        Outcome::OtherFormat(how) => format!("Right values in another format: {how}."),
        _ => "Its output is not word for word the same as the output in the lesson.".to_owned(),
    };
    let requirement = requirement_at_first_difference(&trial.case.expected(), &trial.run.output);
    verdict.fail_if_exact(settings.exact, requirement, trial.attach_to(Finding::new(fault)));
}

/// The requirement whose part of the `expected` text has the first line that `actual` gets wrong.
/// That text is the board, an empty line, each game's moves and count, and last the result.
fn requirement_at_first_difference(expected: &str, actual: &str) -> Requirement {
    let mut actual_lines = actual.split_inclusive('\n');
    for (index, line) in expected.split_inclusive('\n').enumerate() {
        if actual_lines.next() == Some(line) {
            continue;
        }

        let board_row_count = BOARD.len();
        let is_board_or_empty_line = index <= board_row_count;
        let is_last_line = index + 1 == expected.lines().count();
        return if is_board_or_empty_line {
            PRINTED_BOARD
        } else if line.contains(" finished in ") {
            COUNT
        } else if is_last_line {
            WINNER
        } else {
            SQUARES
        };
    }

    // Every expected line is there, so the difference is extra text after the result. No
    // requirement covers that, so it counts against the main requirement.
    SQUARES
}
