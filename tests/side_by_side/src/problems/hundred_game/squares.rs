//! Judges `squares`, whatever a program prints, by how many rolls its games take.
//!
//! Games over plain squares show which of those can be trusted. Every other square then gets
//! games of its own, chosen so that sending the player anywhere else would change a count.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use hundred_game::{FINISH, Kind, Move, START};
use itertools::Itertools;

use super::die;
use super::play::{Game, Layout, Table};
use super::scripts::{MOST_ROLLS, Miss, OVERSHOOT, kind_of, moves, rolls_taken};
use crate::verdict::{Finding, Status};

const PLAIN_GAMES: usize = 16;
const PLAIN_GAMES_TO_TRACE_A_FAULT: usize = 80;
const MOST_PROBES: usize = 10;
const MOST_OVERRUNS: usize = 2;

/// A square that misbehaves, with the games that tested it. The shortest wrong one is first.
struct Fault {
    square: usize,
    games: Vec<Game>,
}

/// The status, and how many squares were shown to act rightly.
pub fn judge(table: &mut Table) -> Result<(Status, usize)> {
    let mut plain = plain_games(table, PLAIN_GAMES)?;
    if !plain.iter().all(|game| game.is_right) {
        plain.extend(plain_games(table, PLAIN_GAMES_TO_TRACE_A_FAULT)?);
    }
    let crash = plain.iter().find(|game| game.play.trouble().is_some()).cloned();
    let astray = plain.iter().find(|game| !game.is_right && game.play.trouble().is_none()).cloned();
    table.writer.safe = trusted_squares(plain, table.layout);

    let mut faults = Vec::new();
    for square in START..=OVERSHOOT {
        if !table.writer.safe.contains(&square) {
            faults.extend(probe(table, square)?);
        }
    }
    let cleared = table.writer.safe.len() + table.writer.sound.len() - 1;
    let die = die::judge(table)?;
    let doubt = die.as_ref().err().copied();

    let troubled = faults.iter().map(|fault| &fault.games[0]).chain(&crash);
    let crashes = troubled
        .filter_map(|game| Some(Finding { input: Some(game.input()), ..game.play.crash()? }));
    let mut findings = crashes.take(1).chain(die.ok().flatten()).collect_vec();
    faults.retain(|fault| fault.games[0].play.trouble().is_none());
    // When plain games go wrong, a square is blamed only if what it does explains that.
    let wrong = faults.iter().map(|fault| fault.square).collect_vec();
    let is_explained = |fault: &Fault| {
        kind_of(fault.square) == Some(Kind::Plain)
            && what_it_does(fault, &wrong, table.layout).is_some()
    };
    match astray.filter(|_| !faults.iter().any(is_explained)) {
        Some(game) => {
            findings.push(game.plain_failure(""));
            table.writer.safe.clear();
        }
        None => findings.extend(describe_all(faults, &wrong, table.layout)),
    }
    let status = match doubt {
        _ if !findings.is_empty() => Status::Fail(findings),
        Some(reason) => Status::not_judged(reason),
        None if cleared == OVERSHOOT - START => Status::Pass,
        None => Status::not_judged("its rolls neither clear every square nor point to a wrong one"),
    };
    Ok((status, cleared))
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
        let is_troubled = games.iter().any(|game| game.play.trouble().is_some());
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

/// A finding about the first wrong square and those of its kind, and one about any others.
fn describe_all(mut faults: Vec<Fault>, wrong: &[usize], layout: Layout) -> Vec<Finding> {
    let mut findings = Vec::new();
    while let Some(kind) = faults.first().map(|fault| kind_of(fault.square)) {
        let alike: Vec<Fault>;
        (alike, faults) = faults
            .into_iter()
            .partition(|fault| kind_of(fault.square) == kind || !findings.is_empty());
        let (Fault { square, games }, others) = (&alike[0], &alike[1..]);
        let mut headline = match square {
            &OVERSHOOT => "A game with a roll past 100 goes wrong.".to_owned(),
            _ => format!("A game that lands on square {square} goes wrong."),
        };
        if let Some(deed) = what_it_does(&alike[0], wrong, layout) {
            headline += &format!(" It behaves like a program that {deed}.");
        }
        if !others.is_empty() {
            headline +=
                &format!(" Also wrong: {}.", others.iter().map(|it| name(it.square)).join(", "));
        }
        let mut made = (1..).zip(moves(&games[0].script));
        let landing = made.find(|(_, made)| made.landed.min(OVERSHOOT) == *square);
        findings.push(Finding {
            input: Some(games[0].input()),
            comparison: Some(games[0].comparison(layout)),
            steps: landing.map(|(number, made)| tell(number, made)).unwrap_or_default(),
            ..Finding::new(headline)
        });
    }
    findings
}

fn name(square: usize) -> String {
    if square == OVERSHOOT { "a roll past 100".to_owned() } else { square.to_string() }
}

/// The miss that predicts every count, if there is exactly one. A game that has gone astray
/// may land on other `wrong` squares, which are taken to be right or else wrong in the same way.
fn what_it_does(
    &Fault { square, ref games }: &Fault,
    wrong: &[usize],
    layout: Layout,
) -> Option<String> {
    let predicts = |miss: Miss, squares: &[usize]| {
        let alike = |other| match miss {
            Miss::JumpTo(to) if to == square => Miss::JumpTo(other),
            _ => miss,
        };
        let miss_on = |other| squares.contains(&other).then(|| alike(other));
        games.iter().all(|it| rolls_taken(&it.script, layout, MOST_ROLLS, miss_on) == it.taken)
    };
    let fits = |&miss: &Miss| predicts(miss, &[square]) || predicts(miss, wrong);
    Some(match Miss::all_on(square).filter(fits).exactly_one().ok()? {
        Miss::StayPut => "puts the player back where the move began".to_owned(),
        Miss::JumpTo(FINISH) => "ends the game there".to_owned(),
        Miss::JumpTo(to) if to == square => "leaves the player there".to_owned(),
        Miss::JumpTo(to) => format!("sends the player to {to}"),
        Miss::WasteARoll => "takes a roll there that the game has no use for".to_owned(),
    })
}

/// A move, and the rule that it follows.
pub fn tell(number: usize, made: Move) -> String {
    let Move { landed, to, .. } = made;
    let rule = match made.kind {
        None => "A roll past 100 leaves the player where the move began.".to_owned(),
        Some(Kind::Plain) => format!("On square {landed} nothing happens."),
        Some(Kind::Snake) => format!("The snake on square {landed} leads down to {to}."),
        Some(Kind::Stairs) => format!("The stairs on square {landed} lead up to {to}."),
        Some(Kind::Boost) => format!("The boost on square {landed} leads forward to {to}."),
        Some(Kind::Trap) => format!("The trap on square {landed} leads back to {to}."),
        Some(Kind::Penalty) => {
            format!("The penalty on square {landed} puts the player back where the move began.")
        }
    };
    format!("Move {number}: {made}\n{rule}")
}
