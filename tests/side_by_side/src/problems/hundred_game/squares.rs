//! Judges `squares`, whatever a program prints, by how many rolls its games take.
//!
//! Games over plain squares show which of those can be trusted. Every other square then gets
//! games of its own, chosen so that sending the player anywhere else would change a count.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use hundred_game::{FINISH, Kind, START};
use itertools::Itertools;

use super::fairness;
use super::faults::{Fault, Guess};
use super::layout::Layout;
use super::play::{Game, Table};
use super::scripts::{Miss, OVERSHOOT, kind_of, moves};
use crate::verdict::{Finding, Status};

const PLAIN_GAMES: usize = 16;
const PLAIN_GAMES_TO_TRACE_A_FAULT: usize = 80;
const MOST_PROBES: usize = 10;
const MOST_OVERRUNS: usize = 2;
const UNKNOWN_DIE: &str = "The die shows 1 to 6 on every square, also near 100. A roll past 100 \
    leaves the player where they were. Which rolls this program made could not be told; with a \
    plain `return rand() % 6 + 1;` as its die, the game would be shown here.";

/// The status, and how many squares were shown to act rightly.
pub fn judge(table: &mut Table) -> Result<(Status, usize)> {
    let mut plain = plain_games(table, PLAIN_GAMES)?;
    if !plain.iter().all(|game| game.is_right) {
        plain.extend(plain_games(table, PLAIN_GAMES_TO_TRACE_A_FAULT)?);
    }
    let crash = plain.iter().find(|game| game.play.trouble.is_some()).cloned();
    let astray = plain.iter().filter(|game| !game.is_right && game.play.trouble.is_none());
    let astray = astray.cloned().collect_vec();
    table.writer.safe = trusted_squares(plain, table.layout);

    let mut faults = Vec::new();
    for square in START..=OVERSHOOT {
        if !table.writer.safe.contains(&square) {
            faults.extend(probe(table, square)?);
        }
    }
    let cleared = table.writer.safe.len() + table.writer.sound.len() - 1;
    let die = fairness::judge(table)?;
    let doubt = die.as_ref().err().copied();

    let troubled = faults.iter().flat_map(|fault| &fault.games).chain(&crash);
    let crashes = troubled
        .filter_map(|game| Some(Finding { input: Some(game.input()), ..game.play.crash()? }));
    let mut findings = crashes.take(1).chain(die.ok().flatten()).collect_vec();
    faults.retain_mut(|fault| {
        fault.games.retain(|game| game.play.trouble.is_none());
        fault.games.iter().any(|game| !game.is_right)
    });
    // When plain games go wrong, squares are blamed only if what they do explains that.
    let guess = Guess::fit(&faults, table.layout);
    if guess.predicts(&astray) {
        findings.extend(guess.describe(faults));
    } else {
        let shortest = astray.iter().min_by_key(|game| game.script.len());
        findings.extend(shortest.map(|game| game.plain_failure("")));
        table.writer.safe.clear();
    }
    // A die that was found by trial may be another near the finish, unless it overshoots rightly.
    if !table.has_written_die && !table.writer.sound.contains(&OVERSHOOT) {
        findings.iter_mut().filter(|it| it.input.is_some()).for_each(leave_rolls_out);
    }
    let status = match doubt {
        _ if !findings.is_empty() => Status::Fail(findings),
        Some(reason) => Status::open(reason),
        None if cleared == OVERSHOOT - START => Status::Pass,
        None => Status::open("its rolls neither clear every square nor point to a wrong one"),
    };
    Ok((status, cleared))
}

/// Takes from a finding all that rests on knowing which rolls were made.
fn leave_rolls_out(finding: &mut Finding) {
    if finding.comparison.take().is_some() {
        finding.steps = UNKNOWN_DIE.to_owned();
    }
    (finding.input, finding.mistake) = (None, None);
}

fn plain_games(table: &mut Table, count: usize) -> Result<Vec<Game>> {
    let mut games = Vec::new();
    while games.len() < count && table.overruns < MOST_OVERRUNS {
        let Some(script) = table.writer.plain_game(1) else { break };
        games.push(table.play_game(&script)?);
    }
    Ok(games)
}

/// Plays games through one square, until it fails or nothing wrong could have passed them all.
fn probe(table: &mut Table, square: usize) -> Result<Option<Fault>> {
    let is_right = |game: &Game| game.is_right;
    let (mut games, mut unseen) = (Vec::<Game>::new(), Miss::all_on(square).collect_vec());
    // After a failure, further games help to tell what the square does instead.
    while games.len() < 2 || !unseen.is_empty() || !games.iter().all(is_right) {
        let is_troubled = games.iter().any(|game| game.play.trouble.is_some());
        if is_troubled || games.len() == MOST_PROBES || table.overruns >= MOST_OVERRUNS {
            break;
        }
        let Some(script) = table.writer.probe(square, table.layout, &mut unseen) else { break };
        games.push(table.play_game(&script)?);
    }

    games.sort_by_key(|game| (game.is_right, game.script.len()));
    if !games.iter().all(is_right) {
        return Ok(Some(Fault { square, games }));
    } else if unseen.is_empty() && kind_of(square) == Some(Kind::Plain) {
        table.writer.safe.insert(square);
    } else if unseen.is_empty() {
        table.writer.sound.insert(square);
    }
    Ok(None)
}

/// The plain squares that probes may pass over. A wrong square can get through
/// one game by luck, and trusting it would put the blame on innocent ones.
fn trusted_squares(mut plain: Vec<Game>, layout: Layout) -> BTreeSet<usize> {
    let squares = |game: &Game| moves(&game.script).into_iter().map(|made| made.to);
    // Set aside the games through the most suspect square, until only right ones remain.
    while plain.iter().any(|game| !game.is_right) {
        let mut suspicion = BTreeMap::new();
        for game in &plain {
            for square in squares(game).filter(|&square| square != FINISH) {
                *suspicion.entry(square).or_insert(0) += if game.is_right { -2 } else { 1 };
            }
        }
        let suspects = plain.iter().filter(|game| !game.is_right).flat_map(squares);
        let suspect = suspects.max_by_key(|square| suspicion.get(square));
        plain.retain(|game| squares(game).all(|square| Some(square) != suspect));
    }
    let is_cleared = |&square: &usize| {
        let visits = plain.iter().filter(|game| squares(game).contains(&square)).collect_vec();
        Miss::all_on(square)
            .all(|miss| visits.iter().any(|game| miss.shows(square, &game.script, layout)))
    };
    (START + 1..FINISH).filter(is_cleared).chain([START, FINISH]).collect()
}
