//! Plays the one game whose rolls `--input` gives, and shows it beside the right moves.
//!
//! Those rolls are the script. A runner makes the program play it, by choosing what `rand` gives.

use std::io::sink;

use anyhow::Result;
use common::Reader;
use hundred_game::{dice, play_game};
use itertools::Itertools;

use super::follow::{Die, Game, GameRunner, Layout, MenuSearch, Script};
use super::{BOARD, SQUARES};
use crate::engine::Subject;
use crate::verdict::{ComparedInput, Finding, Status, Verdict};

/// The rolls of the first game in `input`. It is an error if they do not finish a game.
pub fn read_script(input: &[u8]) -> Result<Script> {
    let player = 1;
    let move_count = play_game(&BOARD, &mut dice::listed(Reader::new(input)), player, &mut sink())?;
    dice::listed(Reader::new(input)).take(move_count).try_collect()
}

/// Plays `script` and shows the game in the report. The requirement `squares` fails if the
/// program's die cannot roll the script or the game goes wrong, and is otherwise left as it is.
pub fn judge(runner: &mut GameRunner, script: &[u8], verdict: &mut Verdict) -> Result<()> {
    if let Some(roll) = find_impossible_roll(&runner.die, script) {
        verdict.set(SQUARES, Status::fail(format!("Its die cannot roll a {roll}.")));
        return Ok(());
    }

    let game = runner.play_game(script)?;
    verdict.cases = 1;
    verdict.passed = usize::from(game.is_right);
    show(runner.subject, &game, verdict)?;

    if !runner.is_die_read_from_code {
        let note = "The checker had to guess how the program turns rand() into a roll, so its \
                    rolls may differ from those given. Check them in its output.";
        verdict.notes.push(note.to_owned());
    }
    if !game.is_right {
        // The game shown above explains the failure. Only a run that broke off needs a finding.
        let findings = match &game.trace.run.trouble {
            Some(trouble) => vec![Finding::from(trouble)],
            None => Vec::new(),
        };
        verdict.set(SQUARES, Status::Fail(findings));
    }
    Ok(())
}

/// Shows the game of `script` for a program that failed `squares` so badly that the checker set up
/// no runner for it. That failure was found in other games, so it stands even if this one is right.
///
/// A runner is made here instead. It needs the program's die, which is read from its `code`, and
/// the input that starts a game, which `menu_search` has looked for. Nothing is shown if either is
/// missing, if the die cannot roll the script, or if `squares` has not failed.
pub fn show_without_runner(
    subject: &Subject,
    code: &[&str],
    menu_search: &MenuSearch,
    script: &[u8],
    verdict: &mut Verdict,
) -> Result<()> {
    let Some(die) = Die::written_in(code) else { return Ok(()) };
    let Some(playing_run) = menu_search.playing_runs().next() else { return Ok(()) };

    let has_failed_squares = verdict.failures().any(|(requirement, _)| requirement == SQUARES);
    if !has_failed_squares || find_impossible_roll(&die, script).is_some() {
        return Ok(());
    }

    let mut runner = GameRunner::new(subject, playing_run.typed_input(), die, Layout::ONE_GAME);
    let game = runner.play_game(script)?;
    show(subject, &game, verdict)
}

/// The first roll of `script` that `die` has no face for.
fn find_impossible_roll(die: &Die, script: &[u8]) -> Option<u8> {
    let faces = die.ordinary_faces();
    script.iter().copied().find(|roll| !faces.contains(roll))
}

/// Puts the game into the report: all that was printed, and the right moves beside the program's.
fn show(subject: &Subject, game: &Game, verdict: &mut Verdict) -> Result<()> {
    verdict.transcript = subject.transcript(&game.trace.run)?;
    verdict.comparisons.push(ComparedInput { input: game.input(), comparison: game.comparison() });
    Ok(())
}
