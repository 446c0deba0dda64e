//! Plays the mixed games, in which squares of every kind meet each other.
//!
//! The runner makes the program play a script, which is the rolls of one whole game. A game is
//! right if it took just those rolls, and did not crash.

use std::collections::BTreeSet;
use std::slice;

use anyhow::Result;

use crate::problems::hundred_game::follow::{Game, GameRunner, Visible, mixed_games, shrink};
use crate::problems::hundred_game::follow::{landing_square, moves};
use crate::verdict::Finding;

/// Plays the games until one goes wrong, and returns that one. The runner keeps the right ones.
pub fn find_wrong_game(runner: &mut GameRunner) -> Result<Option<Game>> {
    for script in mixed_games(&runner.die.ordinary_faces(), Visible::RollCount) {
        let game = runner.play_game(&script)?;
        if !game.is_right {
            return Ok(Some(game));
        }
        runner.mixed_games.push(game);
    }
    Ok(None)
}

/// Forgets the games that land on a square that is not trusted. Such a game may have been too short
/// and the next too long, so that only the sum of their rolls was right.
pub fn keep_only_trusted_games(runner: &mut GameRunner) {
    let trusted = &runner.writer.trusted_plain | &runner.writer.trusted_special;
    runner.mixed_games.retain(|game| landing_squares(slice::from_ref(game)).is_subset(&trusted));
}

/// The squares that these games land on.
pub fn landing_squares(games: &[Game]) -> BTreeSet<usize> {
    games.iter().flat_map(|game| moves(&game.script)).map(|made| landing_square(&made)).collect()
}

/// The finding about a wrong mixed game, for a program whose squares are each right by themselves.
/// There is none if the game is only too long for it: `count` plays longer ones, and reports that.
pub fn explain(wrong_game: Game, runner: &mut GameRunner) -> Result<Option<Finding>> {
    if wrong_game.trace.has_crashed() && crashes_at_length(runner, wrong_game.script.len())? {
        return Ok(None);
    }
    Ok(Some(describe(&shortest_like(wrong_game, runner)?)))
}

/// Whether the program also crashes in another game of this many moves.
fn crashes_at_length(runner: &mut GameRunner, move_count: usize) -> Result<bool> {
    let Some(script) = runner.writer.game_of_length(move_count) else { return Ok(false) };
    Ok(runner.play_game(&script)?.trace.has_crashed())
}

/// Plays ever shorter versions of `wrong_game`, and returns the shortest that goes wrong in the
/// same way: with a crash if it crashed, and otherwise without.
fn shortest_like(wrong_game: Game, runner: &mut GameRunner) -> Result<Game> {
    let script = wrong_game.script.clone();
    let mut shortest = wrong_game;

    shrink(&script, &runner.die.ordinary_faces(), |shorter_script| {
        // A run that has to be stopped is slow, so none is risked after the first.
        if runner.runs_stopped_at_limit > 0 || shortest.trace.run.hit_a_limit() {
            return Ok(false);
        }
        let game = runner.play_game(shorter_script)?;
        let has_same_fault =
            !game.is_right && game.trace.has_crashed() == shortest.trace.has_crashed();
        if has_same_fault {
            shortest = game;
        }
        Ok(has_same_fault)
    })?;
    Ok(shortest)
}

fn describe(wrong_game: &Game) -> Finding {
    if let Some(crash) = wrong_game.trace.crash() {
        return Finding { input: Some(wrong_game.input()), ..crash };
    }

    let headline = "It takes too many or too few rolls to finish this game, although each of its \
                    squares acted rightly in other games. A square must act in the same way after \
                    any roll, after any other square, each time that the player lands there, and \
                    in every game.";
    wrong_game.as_evidence_for(Finding::new(headline))
}
