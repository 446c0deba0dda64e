//! Judges a game in C or C++, which may print what it likes.
//!
//! A menu search finds what to type to make the program play. Each menu choice that plays then gets
//! a runner, which replaces `rand` to make it play scripts: the rolls of whole games, chosen by the
//! checker. A square is trusted once such games show that it acts rightly.

use anyhow::{Context, Result};

use super::follow::{Die, GameRunner, MenuSearch, Setup, Trace, find_setup};
use super::{COUNT, ORDER, PRINTED_BOARD, RECURSIVE, SQUARES, WINNER};
use super::{board, count, given_game, no_game, order, squares, winner};
use crate::engine::{Evidence, Subject};
use crate::verdict::{Finding, InputRoute, Requirement, Status, Verdict};

/// The requirements that can be seen only in a game that can be followed.
const NEED_A_GAME: [Requirement; 4] = [RECURSIVE, ORDER, COUNT, WINNER];

/// Fills in the checklist for the program whose tokens are `code`. If `--input` gave the rolls of
/// a game, only that game is judged. Returns the runs to check for memory errors.
pub fn judge(subject: &Subject, code: &[&str], verdict: &mut Verdict) -> Result<Evidence> {
    let given_script = match &subject.settings.input {
        Some(input) => Some(given_game::read_script(input).context("the input is not valid")?),
        None => None,
    };

    let menu_search = MenuSearch::run(subject, code)?;
    if given_script.is_none() {
        verdict.set(PRINTED_BOARD, board::judge(&menu_search));
        // This stands until a game is judged below.
        verdict.set_all(
            &NEED_A_GAME,
            &Status::open(
                "the checker could not follow a whole game; run the program and check this by hand",
            ),
        );
    }

    let Setups { mut runners, first_failure } = find_setups(subject, code, &menu_search)?;
    if runners.is_empty() {
        // If there is no `first_failure` either, the program was never seen to play.
        let squares_status = first_failure.unwrap_or_else(|| no_game::explain(&menu_search, code));
        judge_without_runner(squares_status, &menu_search, verdict);
        if let Some(script) = &given_script {
            given_game::show_without_runner(subject, code, &menu_search, script, verdict)?;
        }
    } else if let Some(script) = &given_script {
        let single_game_runner = &mut runners[0];
        given_game::judge(single_game_runner, script, verdict)?;
    } else {
        judge_games(&mut runners, &menu_search, verdict)?;
    }

    // A fault in `squares` may have blocked the requirements that need a game. A program that
    // seems to play may well meet them, so a person is asked to check those that are blocked.
    let seems_to_play = menu_search.has_found_a_game() || menu_search.prints_more_than_a_board();
    if seems_to_play {
        verdict.leave_to_a_person(&NEED_A_GAME);
    }
    if let Some(note) = menu_search.note() {
        verdict.notes.push_with_hint(note, Some("To type others, give them with --stdin."));
    }

    let mut evidence: Evidence = runners.into_iter().flat_map(GameRunner::into_evidence).collect();
    evidence.extend(menu_search.evidence());
    Ok(evidence)
}

/// What came of trying to follow each menu choice that makes the program play.
struct Setups<'a> {
    /// One runner for each choice that can be followed. The first plays the single game.
    runners: Vec<GameRunner<'a>>,
    /// The status of `squares` for the first choice that cannot be followed.
    first_failure: Option<Status>,
}

/// Tries to make a runner for each of the runs in which `menu_search` saw the program play.
fn find_setups<'a>(
    subject: &'a Subject,
    code: &[&str],
    menu_search: &MenuSearch,
) -> Result<Setups<'a>> {
    let die_in_code = Die::written_in(code);

    let mut runners = Vec::new();
    let mut failures = Vec::new();
    for random_run in menu_search.playing_runs() {
        match find_setup(subject, random_run, die_in_code.as_ref())? {
            Setup::Found(runner) => runners.push(*runner),
            Setup::NotFound(status) => failures.push(status),
        }
    }

    // The choice with the fewest games is taken for the handout's single game, and comes first.
    runners.sort_by_key(|runner| runner.layout.game_count);
    Ok(Setups { runners, first_failure: failures.into_iter().next() })
}

/// Records the little that is known of a program that cannot be made to play scripts.
fn judge_without_runner(squares_status: Status, menu_search: &MenuSearch, verdict: &mut Verdict) {
    verdict.set(SQUARES, squares_status);
    verdict.set_all(&NEED_A_GAME, &verdict.waiting_for(SQUARES));

    // Recursion shows in a game on random rolls too.
    if menu_search.playing_runs().any(Trace::recurses) {
        verdict.set(RECURSIVE, Status::Pass);
    }
}

/// Judges `squares`, `recursive`, `order`, `count` and `winner`, in that order. There is one runner
/// for each menu choice that plays, and the first of them plays the single game.
fn judge_games(
    runners: &mut [GameRunner],
    menu_search: &MenuSearch,
    verdict: &mut Verdict,
) -> Result<()> {
    // The report must say so if the program also calls `rand` for rolls that it does not move by.
    if runners.iter().any(|runner| !runner.layout.has_one_call_per_move()) {
        verdict.input_route = InputRoute::RolledWithExtraCalls;
    }

    let reseeding = menu_search.playing_runs().find_map(squares::find_reseeding);
    let reseeds_between_rolls = reseeding.is_some();
    judge_squares(runners, reseeding, verdict)?;

    if runners.iter().any(|runner| runner.has_seen_recursion) {
        verdict.set(RECURSIVE, Status::Pass);
    } else {
        let fault = "The checker could not find recursion in the game: the calls did not go \
                     deeper from roll to roll. In place of a loop, write a function that rolls \
                     once, makes that move, and calls itself for the next move.";
        verdict.set(RECURSIVE, Status::fail(fault));
    }

    // The rest needs new scripts, and those are written over trusted squares.
    if runners.iter().any(|runner| runner.writer.trusted_plain.is_empty()) {
        verdict.set_all(&[ORDER, COUNT, WINNER], &verdict.waiting_for(SQUARES));
        return Ok(());
    }
    verdict.set(ORDER, order::judge(&mut runners[0])?);
    count::judge(runners, verdict)?;

    // Scripts hide the effect of `srand`. In a real run, setting the same seed before each roll
    // gives both players the same game, so a winner cannot be judged until that is mended.
    if reseeds_between_rolls {
        verdict.set(WINNER, Status::blocked_by(SQUARES));
        return Ok(());
    }
    winner::judge(runners, menu_search, verdict)
}

/// Judges `squares` with every runner, and records the worst result. `reseeding` is the finding
/// that the program calls `srand` between rolls, which also fails `squares` and is listed first.
fn judge_squares(
    runners: &mut [GameRunner],
    reseeding: Option<Finding>,
    verdict: &mut Verdict,
) -> Result<()> {
    let mut worst = Status::Pass;
    // Each square is one test case. The verdict gets the lowest number of right squares that any
    // runner finds, so begin with all of them.
    verdict.passed = verdict.cases;
    for runner in runners {
        let result = squares::judge(runner)?;
        verdict.passed = verdict.passed.min(result.right_square_count);
        if result.status.rank() < worst.rank() {
            worst = result.status;
        }
    }

    if let Some(reseeding) = reseeding {
        let mut findings = vec![reseeding];
        if let Status::Fail(other_findings) = worst {
            findings.extend(other_findings);
        }
        worst = Status::Fail(findings);
    }
    verdict.set(SQUARES, worst);
    Ok(())
}
