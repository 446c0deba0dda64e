//! Judges `order` without reading the moves: change an early, a middle and a late move of a
//! game, and see where the text after the final roll changes.

use std::sync::Arc;

use anyhow::Result;
use itertools::Itertools;

use super::play::Table;
use super::scripts::{Writer, moves};
use crate::run::{Run, last_lines};
use crate::verdict::{Finding, Status};

pub fn judge(table: &mut Table) -> Result<Status> {
    let Some((script, changed)) = table.writer.insist(games) else {
        return Ok(Status::blocked_by(super::SQUARES));
    };
    let mut statuses = Vec::new();
    // A duel may keep quiet, or tell its games in another way. One game in order is enough.
    for game in 0..table.layout.games.min(4) {
        let mut plays = Vec::new();
        for one in [&script].into_iter().chain(&changed) {
            let mut games = vec![&script[..]; game + 2];
            games[game] = one;
            match table.play(&games)? {
                (play, true) => plays.push(play),
                _ => return Ok(Status::open("its games could not be followed")),
            }
        }
        let final_roll = table.layout.final_roll(&vec![&script[..]; game + 1]);
        match read(&plays, final_roll, &script) {
            Some(Status::Pass) => return Ok(Status::Pass),
            other => statuses.extend(other),
        }
    }
    let silent =
        "It does not print the moves: other routes of the same length give the same output.";
    Ok(statuses.into_iter().max_by_key(Status::rank).unwrap_or(Status::fail(silent)))
}

/// A plain game, and the same with two rolls swapped: early, in the middle and late.
fn games(writer: &mut Writer) -> Option<(Vec<u8>, Vec<Vec<u8>>)> {
    let script = writer.plain_game(1)?;
    let fifth = script.len() / 5;
    let changed = [1..fifth, 2 * fifth..3 * fifth, 4 * fifth..script.len() - 2].map(|places| {
        let mut swaps = places.map(|at| {
            let mut changed = script.clone();
            changed.swap(at, at + 1);
            changed
        });
        swaps.find(|it| {
            *it != script && moves(it).iter().all(|made| writer.safe.contains(&made.landed))
        })
    });
    Some((script, changed.into_iter().collect::<Option<_>>()?))
}

/// What the plays of one game show, or `None` if that game is not printed.
fn read(plays: &[Arc<Run>], final_roll: usize, script: &[u8]) -> Option<Status> {
    if plays.iter().map(|play| play.text_after(0)).all_equal() {
        return None;
    }
    let texts = plays.iter().map(|play| play.text_after(final_roll).into_bytes()).collect_vec();
    let (usual, changed) = (&texts[0], &texts[1..]);
    let from_the_start =
        changed.iter().map(|text| text.iter().zip(usual).take_while(|(a, b)| a == b).count());
    let from_the_end = changed
        .iter()
        .map(|text| text.iter().rev().zip(usual.iter().rev()).take_while(|(a, b)| a == b).count());
    let (starts, ends) = (from_the_start.collect_vec(), from_the_end.collect_vec());
    let rises = |places: &[usize]| places.is_sorted_by(|a, b| a < b);

    let headline = if changed.iter().all(|text| text != usual)
        && (starts.is_sorted_by(|a, b| a > b) || rises(&ends))
    {
        return Some(Status::Pass);
    } else if changed[..2].iter().all(|text| text == usual) {
        "It prints each move as it is made, so first to last, and no route after the final roll."
    } else if changed.iter().all(|text| text != usual) && rises(&starts) {
        "After the final roll it prints the moves first to last."
    } else {
        let reason = "its output does not show in which order the moves come";
        return Some(Status::unclear(reason, last_lines(&plays[0].text_after(0))));
    };
    let route = moves(script).iter().rev().take(4).map(|made| made.to).join(", ");
    let steps = format!(
        "The last move is printed first, so a route reads {route} and so on down to the start. \
         A function does that if it prints its own move after it has called itself."
    );
    Some(Finding { steps, ..Finding::new(headline) }.into())
}
