//! Judges `order` without reading the moves.
//!
//! One game is played four times: as it is, and with an early, a middle and a late move changed.
//! If the moves are printed last to first, the late change shows first in the text that follows
//! the final roll, and the early change shows last.
//!
//! The runner makes the program play a script, which is the rolls of one whole game. These land
//! only on trusted plain squares: those that do nothing, and that have passed `squares`.

use std::ops::Range;

use anyhow::Result;
use itertools::Itertools;

use super::follow::{GameRunner, Pace, Script, ScriptWriter, Trace, moves};
use super::{SQUARES, move_lines};
use crate::run::last_lines;
use crate::verdict::{Finding, Status};

/// Of a program that plays more games than this in one run, only the first are looked at.
const MOST_GAMES_LOOKED_AT: usize = 4;
/// How many squares of the right route a finding gives as an example.
const EXAMPLE_SQUARE_COUNT: usize = 4;

/// A plain game, and the same game with one move changed.
struct Variants {
    original: Script,
    /// With a change early in the game, in its middle, and late.
    changed: [Script; 3],
}

/// The runs in which the program played the [`Variants`].
struct VariantRuns {
    original: Trace,
    /// With the early, the middle and the late change.
    changed: Vec<Trace>,
}

/// What the output shows about the order of one game's moves.
enum Printing {
    LastToFirst,
    FirstToLastAtTheEnd,
    AsEachMoveIsMade,
    NotAtAll,
    Unclear,
}

/// Passes if any one of the program's games is printed last to first. If that list seems to lack
/// moves, a person is asked to check it.
///
/// One run may play a single game and also a game for each of two players. The handout asks for
/// this order only in the single game, and we cannot tell which that is, so any game will do.
pub fn judge(runner: &mut GameRunner) -> Result<Status> {
    let Some(variants) = runner.writer.retry(write_variants) else {
        // Too few plain squares have passed `squares` to write these games.
        return Ok(Status::blocked_by(SQUARES));
    };

    let mut statuses = Vec::new();
    for game_index in 0..runner.layout.game_count.min(MOST_GAMES_LOOKED_AT) {
        let Some(runs) = play_variants(runner, &variants, game_index)? else {
            return Ok(Status::open(
                "the checker could not follow its games; run it and check that the last move is \
                 printed first",
            ));
        };

        // Rolls are numbered through the whole run, so those of the earlier games count too.
        let games_so_far = vec![variants.original.as_slice(); game_index + 1];
        let final_roll = runner.layout.rand_calls_until_finish(&games_so_far);

        match read_printing(&runs, final_roll) {
            Printing::LastToFirst => return Ok(judge_reversed_list(runner, game_index)),
            Printing::FirstToLastAtTheEnd => {
                let fault = "After the final roll it prints the moves first to last.";
                statuses.push(wrong_order(fault, &variants.original));
            }
            Printing::AsEachMoveIsMade => {
                let fault = "It prints each move as it is made, so the first move comes first. \
                             The checker could not find a list of the moves after the final \
                             roll.";
                statuses.push(wrong_order(fault, &variants.original));
            }
            Printing::Unclear => {
                let reason = "the checker could not tell the order of the moves; check that the \
                             last move is printed first";
                statuses.push(Status::unclear(reason, last_lines(&runs.original.text())));
            }
            // A game that prints no moves says nothing about their order.
            Printing::NotAtAll => {}
        }
    }

    // An unclear game may be right, so it ranks above a failed one. The list is empty only if no
    // game printed its moves.
    let best_status = statuses.into_iter().max_by_key(Status::rank);
    Ok(best_status.unwrap_or(Status::fail(
        "The checker could not find the moves in the output: games with different moves printed \
         the same text. Print the square that each move ends on, from the last move to the \
         first.",
    )))
}

/// The status for a program whose game number `game_index` is printed last to first.
fn judge_reversed_list(runner: &GameRunner, game_index: usize) -> Status {
    if move_lines::seem_incomplete(&runner.mixed_games, game_index) {
        return Status::open(
            "the checker could not find every move in its list; run it and check that each is \
             printed with the right squares, also on and after a special square",
        );
    }
    Status::Pass
}

/// Writes a plain game, and changes it in its first, its third and its last fifth. Each change
/// swaps two neighbouring rolls, so the player stands on one other square and all else is the same.
fn write_variants(writer: &mut ScriptWriter) -> Option<Variants> {
    let original = writer.plain_game(Pace::ORDINARY)?;
    let fifth = original.len() / 5;

    // The very first and the very last roll stay as they are.
    let early = swap_two_rolls(&original, 1..fifth, writer)?;
    let middle = swap_two_rolls(&original, 2 * fifth..3 * fifth, writer)?;
    let late = swap_two_rolls(&original, 4 * fifth..original.len() - 2, writer)?;
    Some(Variants { original, changed: [early, middle, late] })
}

/// Copies `script` and swaps two neighbouring rolls. The swap is made at the first of `indices`
/// where the two rolls differ and the game stays on trusted plain squares. `indices` must not
/// include the last roll, which has none after it.
///
/// The two rolls have the same sum either way round, so only the square between them changes.
fn swap_two_rolls(script: &[u8], indices: Range<usize>, writer: &ScriptWriter) -> Option<Script> {
    for index in indices {
        let mut changed = script.to_vec();
        changed.swap(index, index + 1);
        let stays_on_trusted_squares =
            moves(&changed).iter().all(|made| writer.trusted_plain.contains(&made.landed));
        if changed != script && stays_on_trusted_squares {
            return Some(changed);
        }
    }
    None
}

/// Plays each variant as the program's game number `game_index`, with the original for all its
/// other games. Returns `None` if a run crashes or takes a wrong number of rolls.
fn play_variants(
    runner: &mut GameRunner,
    variants: &Variants,
    game_index: usize,
) -> Result<Option<VariantRuns>> {
    let mut traces = Vec::new();
    for variant in [&variants.original].into_iter().chain(&variants.changed) {
        let mut scripts = vec![variants.original.as_slice(); game_index];
        scripts.push(variant);
        // The runner repeats the last script for any further games, so one copy is enough.
        scripts.push(&variants.original);

        let run = runner.play(&scripts)?;
        if !run.is_right {
            return Ok(None);
        }
        traces.push(run.trace);
    }

    let original = traces.remove(0);
    Ok(Some(VariantRuns { original, changed: traces }))
}

/// Tells how a game is printed, from where an early, a middle and a late change to its moves show
/// in the output. `final_roll` is the number of the roll that ends the game.
fn read_printing(runs: &VariantRuns, final_roll: usize) -> Printing {
    let whole_text = runs.original.text();
    if runs.changed.iter().all(|run| run.text() == whole_text) {
        return Printing::NotAtAll;
    }

    // From here on, only the text after the final roll counts.
    let original = runs.original.text_after(final_roll);
    let changed = runs.changed.iter().map(|run| run.text_after(final_roll)).collect_vec();

    // Some change showed in the whole text. If the early and the middle one do not show after the
    // final roll, the moves were printed during the game. The late one is left out of this test:
    // a program that prints each move a little after its roll may print that one at the very end.
    let early_and_middle = &changed[..2];
    if early_and_middle.iter().all(|text| *text == original) {
        return Printing::AsEachMoveIsMade;
    }

    // If some changes show and another does not, their places cannot be compared.
    if changed.contains(&original) {
        return Printing::Unclear;
    }

    // For the early, the middle and the late change: how far its first difference is from the top
    // of the text, and how far its last difference is from the bottom.
    let from_top = changed.iter().map(|text| common_start_length(text, &original)).collect_vec();
    let from_bottom = changed.iter().map(|text| common_end_length(text, &original)).collect_vec();

    // In a reversed list, a later move is nearer to the top and further from the bottom. A program
    // may list its moves twice, once in each direction. `from_top` then measures the first list
    // and `from_bottom` the last, and one reversed list is enough.
    let first_list_is_reversed = is_falling(&from_top);
    let last_list_is_reversed = is_rising(&from_bottom);
    if first_list_is_reversed || last_list_is_reversed {
        Printing::LastToFirst
    } else if is_rising(&from_top) {
        Printing::FirstToLastAtTheEnd
    } else {
        Printing::Unclear
    }
}

fn common_start_length(one: &str, other: &str) -> usize {
    one.bytes().zip(other.bytes()).take_while(|(left, right)| left == right).count()
}

fn common_end_length(one: &str, other: &str) -> usize {
    one.bytes().rev().zip(other.bytes().rev()).take_while(|(left, right)| left == right).count()
}

fn is_rising(numbers: &[usize]) -> bool {
    numbers.is_sorted_by(|earlier, later| earlier < later)
}

fn is_falling(numbers: &[usize]) -> bool {
    numbers.is_sorted_by(|earlier, later| earlier > later)
}

/// The failure for `fault`, with the route of `script` as an example of the right order.
fn wrong_order(fault: &str, script: &[u8]) -> Status {
    let last_squares = moves(script).into_iter().rev().map(|made| made.to);
    let route = last_squares.take(EXAMPLE_SQUARE_COUNT).join(", ");
    let steps = format!(
        "The last move is printed first, so a route reads {route} and so on down to the start. \
         A function does that if it prints its own move after it has called itself."
    );
    Finding { steps, ..Finding::new(fault) }.into()
}
