//! The 100 game: its requirements, and how a student's C is judged.
//!
//! No two solutions print alike, so the checker decides what `rand` gives, and watches how many
//! rolls a game takes and what changes in the output when the game does.

mod board;
mod count;
mod die;
mod fairness;
mod faults;
mod layout;
mod lesson;
mod menu;
mod order;
mod play;
mod ruling;
mod scripts;
mod setup;
mod squares;
mod structure;
mod trace;
mod transcript;
mod winner;
mod wording;

use std::io::sink;
use std::sync::LazyLock;

use anyhow::{Context, Result};
use common::Reader;
use hundred_game::{Board, START, build_board, dice, play_game};
use itertools::Itertools;

use self::die::Die;
use self::layout::Layout;
use self::play::{Game, Table};
use crate::engine::{Evidence, Problem, Subject};
use crate::toolchain::c::Harness;
use crate::verdict::ComparedInput;
use crate::verdict::{About, Finding, Requirement, Status, Verdict};

const STRUCTURE: Requirement =
    Requirement::new("structure", "a structure has the seven fields; there is an enum")
        .about(About::Form);
const PRINTED_BOARD: Requirement =
    Requirement::new("board", "the 100 printed cells are the handout's");
const SQUARES: Requirement =
    Requirement::new("squares", "the die is fair, and every square acts rightly");
const RECURSIVE: Requirement =
    Requirement::new("recursive", "the game calls itself").about(About::Form);
const ORDER: Requirement = Requirement::new("order", "the moves are printed last to first");
const COUNT: Requirement = Requirement::new("count", "the number of moves that it prints is right");
const WINNER: Requirement =
    Requirement::new("winner", "two games are played, and the right winner is named");

/// What can be seen only in a game that can be followed.
const LATER: [Requirement; 4] = [RECURSIVE, ORDER, COUNT, WINNER];

pub static PROBLEM: Problem = Problem {
    name: "hundred_game",
    handout_name: "HW08part1",
    c_source: include_str!("../../../../../hundred_game/c/HW08part1.c"),
    starters: starters!("hundred_game", "HW08part1.c", "hundred_game.rs"),
    requirements: &[STRUCTURE, PRINTED_BOARD, SQUARES, RECURSIVE, ORDER, COUNT, WINNER],
    behaviour: SQUARES,
    essential: &[],
    harness: Harness { function: None, support: include_str!("scripted_rand.c") },
    arguments: &["--rolls", "-"],
    input_is: "the rolls of the die",
    // Each square that a roll can land on is a case, and so is the overshoot.
    cases: || scripts::OVERSHOOT - START,
    examples: lesson::examples,
    judge,
};

/// All that the checker knows of the board comes from here, so it follows an edited one.
static BOARD: LazyLock<Board> = LazyLock::new(build_board);

fn judge(subject: &Subject, verdict: &mut Verdict) -> Result<Evidence> {
    let Some(project) = subject.project else { return lesson::judge(subject, verdict) };
    let script = subject.settings.input.as_deref().map(read_game).transpose();
    let (script, code) = (script.context("the input is not valid")?, project.tokens());
    let tried = menu::try_keys(subject, &code)?;
    if script.is_none() {
        verdict.set(STRUCTURE, structure::judge(&code));
        verdict.set(PRINTED_BOARD, board::judge(&tried));
        verdict.set_all(&LATER, &Status::open("no whole game of it could be followed"));
    }

    let (mut tables, mut lost, written) = (Vec::new(), Vec::new(), Die::written_in(&code));
    for play in tried.games() {
        match setup::find(subject, play, written.as_ref())? {
            Ok(table) => tables.push(table),
            Err(status) => lost.push(status),
        }
    }
    // With a menu, part (c) is the choice that plays the fewest games.
    tables.sort_by_key(|table| table.layout.games);
    match (&mut tables[..], script) {
        ([], script) => {
            verdict
                .set(SQUARES, lost.into_iter().next().unwrap_or_else(|| tried.why_no_game(&code)));
            verdict.set_all(&LATER, &verdict.waiting_for(SQUARES));
            if tried.games().any(|play| play.recurses()) {
                verdict.set(RECURSIVE, Status::Pass);
            }
            // No game of it could be followed, but one can still be shown.
            if let (Some(script), Some(die), Some(play)) = (script, written, tried.games().next()) {
                let table = Table::new(subject, &play.call.input, die, Layout::ONE_GAME);
                show_lost_game(table, &script, verdict)?;
            }
        }
        ([table, ..], Some(script)) => judge_one_game(table, &script, verdict)?,
        (tables, None) => judge_games(tables, &tried, verdict)?,
    }
    if tried.games().next().is_some() || tried.shows_more_than_a_board() {
        verdict.reopen(&LATER);
    }
    verdict.notes.extend(tried.note());
    let games = tables.into_iter().flat_map(Table::into_evidence);
    Ok(games.chain(tried.into_evidence()).collect())
}

fn judge_games(tables: &mut [Table], tried: &menu::Tried, verdict: &mut Verdict) -> Result<()> {
    let mut statuses = Vec::new();
    verdict.passed = verdict.cases;
    for table in tables.iter_mut() {
        let (status, cleared) = squares::judge(table)?;
        verdict.passed = verdict.passed.min(cleared);
        statuses.push(status);
    }
    let worst = statuses.into_iter().min_by_key(|status| status.rank());
    let reseeding = tried.games().find_map(|play| fairness::reseeding(play));
    let status = match (reseeding.clone(), worst.unwrap_or(Status::Pass)) {
        (Some(finding), Status::Fail(others)) => Status::Fail([vec![finding], others].concat()),
        (Some(finding), _) => finding.into(),
        (None, status) => status,
    };
    verdict.set(SQUARES, status);

    let never = "Every roll was made at about the same depth of calls: the game is a loop.";
    let recurses = tables.iter().any(|table| table.recurses);
    verdict.set(RECURSIVE, if recurses { Status::Pass } else { Status::fail(never) });
    if tables.iter().any(|table| table.writer.safe.is_empty()) {
        verdict.set_all(&[ORDER, COUNT, WINNER], &verdict.waiting_for(SQUARES));
        return Ok(());
    }
    verdict.set(ORDER, order::judge(&mut tables[0])?);
    count::judge(tables, verdict)?;
    if reseeding.is_some() {
        verdict.set(WINNER, Status::blocked_by(SQUARES));
        return Ok(());
    }
    winner::judge(tables, tried, verdict)
}

fn judge_one_game(table: &mut Table, script: &[u8], verdict: &mut Verdict) -> Result<()> {
    if let Some(roll) = script.iter().find(|roll| !table.die.ordinary_faces().contains(roll)) {
        verdict.set(SQUARES, Status::fail(format!("Its die cannot roll a {roll}.")));
        return Ok(());
    }
    let game = table.play_game(script)?;
    (verdict.cases, verdict.passed) = (1, game.is_right.into());
    show(table, &game, verdict)?;
    if !table.has_written_die {
        verdict.notes.push("Its die was found by trial, so it may have made other rolls.".into());
    }
    if !game.is_right {
        let crash = game.play.trouble.iter().map(Finding::from);
        verdict.set(SQUARES, Status::Fail(crash.collect()));
    }
    Ok(())
}

fn show_lost_game(mut table: Table, script: &[u8], verdict: &mut Verdict) -> Result<()> {
    let is_failed = verdict.failures().any(|(failed, _)| failed == SQUARES);
    if is_failed && script.iter().all(|roll| table.die.ordinary_faces().contains(roll)) {
        let game = table.play_game(script)?;
        show(&table, &game, verdict)?;
        verdict.set(SQUARES, Status::fail("Most of its games go wrong, even over plain squares."));
    }
    Ok(())
}

fn show(table: &Table, game: &Game, verdict: &mut Verdict) -> Result<()> {
    verdict.transcript = table.subject.transcript(&game.play)?;
    verdict.comparisons.push(ComparedInput { input: game.input(), comparison: game.comparison() });
    Ok(())
}

fn read_game(input: &[u8]) -> Result<Vec<u8>> {
    let length = play_game(&BOARD, &mut dice::listed(Reader::new(input)), 1, &mut sink())?;
    dice::listed(Reader::new(input)).take(length).try_collect()
}
