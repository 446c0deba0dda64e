//! Judges `squares` in the lesson's text, by comparing each printed move with the right one.
//!
//! A duel is the rolls of two games, one for each player, and a trial is one run on a duel. Spare
//! rolls follow the duel in the input, because a wrong game may need more rolls than a right one.

use anyhow::Result;
use itertools::Itertools;

use super::duel::{Duel, Transcripts};
use crate::engine::case::Case;
use crate::engine::judge::Judge;
use crate::engine::trial::Trial;
use crate::problems::hundred_game::follow::{ORDINARY_FACES, shrink};
use crate::run::Cause;
use crate::verdict::Finding;

/// The numbers of spare rolls that are tried, to show a fault with a short input.
const FEWER_SPARE_ROLLS: [usize; 5] = [0, 10, 30, 100, 300];

/// Where the moves of a duel first go wrong.
#[derive(PartialEq)]
enum Fault {
    Crash(Cause),
    NoMoves,
    /// Both are counted from 0.
    WrongMove {
        player_index: usize,
        move_index: usize,
    },
}

/// Whether the program made the right moves in this trial, in whichever order it printed them.
pub fn has_right_moves(trial: &Trial<Duel>) -> bool {
    find_fault(trial).is_none()
}

/// The first thing that is wrong with the moves of a trial. Moves are compared in the order in
/// which they were played, so it makes no difference here if they were printed last to first.
fn find_fault(trial: &Trial<Duel>) -> Option<Fault> {
    if let Some(trouble) = trial.trouble() {
        return Some(Fault::Crash(trouble.cause));
    }

    let Transcripts { actual, expected } = Transcripts::of(trial);
    // A transcript always has player 1's game, though perhaps with no moves. Player 2's may follow.
    let game_pairs = actual.games.iter().zip(&expected.games);
    for (player_index, (actual_game, expected_game)) in game_pairs.enumerate() {
        let actual_moves = actual_game.moves_as_played();
        let expected_moves = expected_game.moves_as_played();

        if actual_moves.is_empty() {
            // Only player 1 must have moves. An empty second game is left to `order` or `winner`.
            if player_index == 0 {
                return Some(Fault::NoMoves);
            }
        } else if actual_moves != expected_moves {
            let pairs = actual_moves.iter().zip(&expected_moves);
            let move_index = pairs.take_while(|(actual, expected)| actual == expected).count();
            return Some(Fault::WrongMove { player_index, move_index });
        }
    }
    None
}

/// The finding about a trial whose moves are wrong: its crash, or its moves beside the right ones.
/// It first runs the program on shorter inputs, and shows the shortest that still has the fault.
pub fn describe_fault(judge: &Judge<Duel>, trial: &Trial<Duel>) -> Result<Finding> {
    let trial = with_shortest_games(judge, trial)?;
    let trial = with_fewest_spare_rolls(judge, &trial)?;
    let input = Some(trial.case.input());
    if let Some(trouble) = trial.trouble() {
        return Ok(Finding { input, ..Finding::from(trouble) });
    }

    // It did not crash, so either a move is wrong or player 1 has no moves.
    let mut shown_player = 0;
    let mut headline = "The checker could not find player 1's moves. Print each one on a line \
                        of its own, in the form \"Move 7: rolled 6, 94 -> 100\"."
        .to_owned();
    if let Some(Fault::WrongMove { player_index, move_index }) = find_fault(&trial) {
        shown_player = player_index;
        headline = format!(
            "Player {}'s game is first wrong at move {}. The moves below are listed first to \
             last, to make them easier to compare.",
            player_index + 1,
            move_index + 1
        );
    }

    let Transcripts { actual, expected } = Transcripts::of(&trial);
    let expected_moves = expected.games[shown_player].moves_as_played();
    let actual_moves = actual.games[shown_player].moves_as_played();
    let finding = trial.case.finding(&headline, &expected_moves, &actual_moves);
    Ok(Finding { input, quote: trial.run.message.clone(), ..finding })
}

/// Shortens each game of a wrong duel, for as long as its moves still go wrong in the same way.
fn with_shortest_games(judge: &Judge<Duel>, trial: &Trial<Duel>) -> Result<Trial<Duel>> {
    let mut shortest = trial.clone();
    // A run that has to be stopped is slow, so none is risked after the first.
    let mut has_hit_a_limit = trial.hit_a_limit();

    for (player_index, script) in trial.case.scripts.iter().enumerate() {
        shrink(script, &ORDINARY_FACES.collect_vec(), |shorter_script| {
            if has_hit_a_limit {
                return Ok(false);
            }
            let mut duel = shortest.case.clone();
            duel.scripts[player_index] = shorter_script.to_vec();
            let shorter = judge.try_case(duel)?;
            has_hit_a_limit = shorter.hit_a_limit();

            let has_same_fault = is_same_kind(find_fault(&shorter), find_fault(trial));
            if has_same_fault {
                shortest = shorter;
            }
            Ok(has_same_fault)
        })?;
    }
    Ok(shortest)
}

/// Whether two faults are the same, apart from the number of the move.
fn is_same_kind(one: Option<Fault>, other: Option<Fault>) -> bool {
    match (&one, &other) {
        (
            Some(Fault::WrongMove { player_index, .. }),
            Some(Fault::WrongMove { player_index: other_index, .. }),
        ) => player_index == other_index,
        _ => one == other,
    }
}

/// Runs a wrong duel again with fewer spare rolls, so that the input in the report is short.
/// Returns the first trial that has the same fault, or else `trial` itself.
fn with_fewest_spare_rolls(judge: &Judge<Duel>, trial: &Trial<Duel>) -> Result<Trial<Duel>> {
    // A run that had to be stopped is too slow to repeat.
    if trial.hit_a_limit() {
        return Ok(trial.clone());
    }

    let fault = find_fault(trial);
    for spare_roll_count in FEWER_SPARE_ROLLS {
        let shorter = judge.try_case(trial.case.with_spare_rolls(spare_roll_count))?;
        if find_fault(&shorter) == fault {
            return Ok(shorter);
        }
    }
    Ok(trial.clone())
}
