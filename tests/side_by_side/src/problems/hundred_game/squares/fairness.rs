//! Judges whether a program's die is fair.
//!
//! A face is a number that the program's formula can give, such as 0 to 6 for `rand() % 7`.
//! The runner makes the program play a script, which is the rolls of one whole game.

use anyhow::Result;
use itertools::Itertools;

use crate::problems::hundred_game::follow::{GameRunner, ORDINARY_FACES, Trace};
use crate::verdict::{Finding, Status};

/// A roll may repeat the seed of the one before this often, without that counting as a habit.
const MOST_REPEATED_SEEDS: usize = 3;
/// A guess at what an odd face does is tested in this many games. One of them may go wrong,
/// because a game can also land on a wrong square.
const GAMES_PER_GUESS: usize = 4;
const MOST_WRONG_GAMES: usize = 1;

/// The finding about a program that calls `srand` with the same seed from roll to roll.
pub fn find_reseeding(trace: &Trace) -> Option<Finding> {
    // Each roll has a state: the seed, and the number of rolls since that was set. This number
    // rises with every roll, so two rolls in a row have one state only if the seed was set again.
    let states = trace.generator_states();
    let repeat_count = states.iter().tuple_windows().filter(|(one, next)| one == next).count();

    // A few repeats do not show that the program does so as a habit.
    if repeat_count <= MOST_REPEATED_SEEDS {
        return None;
    }

    let headline = "It calls srand() with the same value between rolls. So the rolls are the \
                    same too, until that value changes: for time(NULL), once a second.";
    let steps = "Call srand() once, at the start of main.".to_owned();
    Some(Finding { steps, ..Finding::new(headline) })
}

/// What a face of the die does in the game.
enum Effect {
    /// The program throws it away and rolls again.
    RolledAgain,
    MovesBy(u8),
}

/// Passes if the die moves the player by 1 to 6, each equally often. It may have other faces too:
/// `rand() % 7` is fair if the program rolls again on a 0. If we cannot tell what some face does,
/// the status is *open*: not judged, and left for a person to look at.
pub fn judge(runner: &mut GameRunner) -> Result<Status> {
    let mut distances = Vec::new();
    for face in runner.die.faces.clone() {
        match find_effect(runner, face)? {
            Some(Effect::RolledAgain) => {}
            Some(Effect::MovesBy(distance)) => distances.push(distance),
            None => {
                return Ok(Status::open(
                    "the checker could not work out all the faces of its die; check that it \
                     gives 1 to 6, each equally often",
                ));
            }
        }
    }
    distances.sort_unstable();

    let Some(unfairness) = describe_unfairness(&distances) else { return Ok(Status::Pass) };
    let headline = format!("Its die is wrong: {unfairness}.");
    let steps =
        "A roll is 1 to 6, each as likely as the others, as from rand() % 6 + 1.".to_owned();
    Ok(Finding { steps, ..Finding::new(headline) }.into())
}

/// Says what is wrong with a die whose faces move the player by `sorted_distances`, or returns
/// `None` if it is fair. A distance is listed once for each face that gives it.
fn describe_unfairness(sorted_distances: &[u8]) -> Option<String> {
    let are_equally_likely = sorted_distances.iter().counts().values().all_equal();
    let distinct = sorted_distances.iter().copied().dedup().collect_vec();

    // If the distances form a range and are equally likely, only the range itself can be wrong.
    if let (Some(&lowest), Some(&highest)) = (distinct.first(), distinct.last()) {
        let has_no_gap = distinct.len() == usize::from(highest - lowest) + 1;
        if are_equally_likely && has_no_gap {
            if (lowest..=highest) == ORDINARY_FACES {
                return None;
            }
            let face_count = distinct.len();
            return Some(format!("it has {face_count} faces, and shows {lowest} to {highest}"));
        }
    }

    // Any other die is described by listing all its distances.
    Some(format!("it picks one of {} at random", sorted_distances.iter().join(", ")))
}

/// Finds out what `face` does in the game, or returns `None` if that cannot be told. A face outside
/// 1 to 6 may not move the player at all, may move by its own number, or may be turned into 1 to 6.
fn find_effect(runner: &mut GameRunner, face: u8) -> Result<Option<Effect>> {
    if ORDINARY_FACES.contains(&face) {
        return Ok(Some(Effect::MovesBy(face)));
    }
    for distance in [0, face].into_iter().chain(ORDINARY_FACES).unique() {
        if let Some(effect) = test_distance(runner, face, distance)? {
            return Ok(Some(effect));
        }
    }
    Ok(None)
}

/// Tests the guess that `face` moves the player by `distance`. Returns what the face does if the
/// games confirm the guess, and `None` if they do not.
///
/// Each game is planned with one roll of `distance`, but the program gets `face` in its place.
/// If the guess is right, the game still ends on its last planned roll.
///
/// Up to [`MOST_WRONG_GAMES`] may go wrong under a right guess, since a game can also land on a
/// square that the program handles wrongly.
fn test_distance(runner: &mut GameRunner, face: u8, distance: u8) -> Result<Option<Effect>> {
    let mut right_count = 0;
    let mut wrong_count = 0;
    let mut does_roll_change_output = false;
    for _ in 0..GAMES_PER_GUESS {
        // If no further game can be planned, those played so far must confirm the guess.
        let Some(mut planned) = runner.writer.plain_game_with_roll(distance) else { break };
        if wrong_count > MOST_WRONG_GAMES {
            return Ok(None);
        }

        planned.script[planned.roll_index] = face;
        let game = runner.play_game(&planned.script)?;
        if !game.is_right {
            wrong_count += 1;
            continue;
        }
        right_count += 1;

        // A player who stays put has either moved by 0 or rolled again. A move by 0 is printed or
        // counted, so only then does the output change when we leave that roll out of the game.
        if distance == 0 {
            planned.script.remove(planned.roll_index);
            let game_without_roll = runner.play_game(&planned.script)?;
            does_roll_change_output |= game_without_roll.trace.text() != game.trace.text();
        }
    }

    if right_count < GAMES_PER_GUESS - MOST_WRONG_GAMES {
        Ok(None)
    } else if distance == 0 && !does_roll_change_output {
        Ok(Some(Effect::RolledAgain))
    } else {
        Ok(Some(Effect::MovesBy(distance)))
    }
}
