//! Finds out which die a program has and how it lays out its games, by games over plain squares.
//!
//! Each guess at the two is tested by playing scripts, which are the rolls of one whole game. If
//! the guess is right, the program takes a whole multiple of each script's rolls. Such a script is
//! a vote for the guess, and the multiple is the number of games that the program plays.
//!
//! A plain square is one that does nothing. The random run is an earlier one, in which the program
//! played on random values. The die in the code is known only if it is just `rand() % n + 1`.

use anyhow::{Result, bail};
use hundred_game::{FINISH, step};
use itertools::Itertools;

use super::die::Die;
use super::game::Game;
use super::layout::{Layout, Shape};
use super::runner::GameRunner;
use super::trace::{MOST_ROLLS, Trace};
use super::writer::Pace;
use crate::engine::Subject;
use crate::problems::hundred_game::BOARD;
use crate::run::last_lines;
use crate::verdict::{Finding, Status};

/// The most scripts that are played to test one guess.
const MOST_SCRIPTS: usize = 12;
/// An unlikely guess is given up if none of this many scripts speaks for it.
const SCRIPTS_FOR_UNLIKELY_GUESS: usize = 2;
/// With this many votes a guess is accepted. Not all scripts need agree, because one wrong plain
/// square spoils those that land on it.
const VOTES_TO_ACCEPT: usize = 4;
/// With this many votes, no other guess is tried.
const VOTES_TO_BE_SURE: usize = MOST_SCRIPTS / 2;
/// After this many runs that had to be stopped at a limit, no other guess is tried.
const MOST_RUNS_STOPPED_AT_LIMIT: usize = 2;
/// More games than this could use up all the rolls of a run.
const MOST_GAMES_PER_RUN: usize = 12;
/// A single game and a duel.
const USUAL_GAMES_PER_RUN: usize = 3;

/// The layouts that are tried with the likeliest die, when the usual layout does not fit.
const OTHER_LAYOUTS: [Layout; 5] = [
    Layout::ONE_GAME.with_roll_after_finish(),
    Layout::new(Shape::AfterOneUnusedRoll),
    Layout::new(Shape::InTurns),
    Layout::new(Shape::FirstGameOnly),
    Layout::new(Shape::FirstGameOnly).with_roll_after_finish(),
];
/// The layouts that are then tried with every other die.
const LAYOUTS_FOR_OTHER_DICE: [Layout; 3] = [
    Layout::ONE_GAME,
    Layout::new(Shape::FirstGameOnly),
    Layout::ONE_GAME.with_roll_after_finish(),
];

pub enum Setup<'a> {
    /// The program can be made to play scripts.
    Found(Box<GameRunner<'a>>),
    /// It cannot, and this is the status of `squares`.
    NotFound(Status),
}

struct Guess {
    die: Die,
    layout: Layout,
    /// The guess is given up if none of this many scripts gives it a vote.
    scripts_before_giving_up: usize,
}

struct TestedGuess<'a> {
    /// Its layout has the number of games that got the most votes.
    runner: GameRunner<'a>,
    /// How many scripts agreed on that number.
    vote_count: usize,
    games: Vec<Game>,
}

/// Finds the die and the layout with which the program plays scripts. It tests the likeliest guess,
/// stops if that shows a fault in every game, and otherwise takes the guess with the most votes.
pub fn find_setup<'a>(
    subject: &'a Subject,
    random_run: &Trace,
    die_in_code: Option<&Die>,
) -> Result<Setup<'a>> {
    let typed_input = random_run.typed_input();
    let first_guess = Guess {
        die: likeliest_die(die_in_code),
        layout: Layout::ONE_GAME,
        scripts_before_giving_up: MOST_SCRIPTS,
    };
    let first_test = test_guess(subject, typed_input, first_guess)?;
    if let Some(finding) = find_basic_fault(random_run, &first_test) {
        return Ok(Setup::NotFound(finding.into()));
    }

    // If no guess fits, the games of the first are the ones to report.
    let first_games = first_test.games.clone();
    let best = find_best_guess(subject, typed_input, first_test, die_in_code)?;
    if best.vote_count < VOTES_TO_ACCEPT {
        return Ok(Setup::NotFound(explain_failure(random_run, &first_games, die_in_code)));
    }

    let mut runner = best.runner;
    if runner.layout.game_count > MOST_GAMES_PER_RUN {
        let reason = "it plays too many games for the checker to follow";
        let hint = "if it has a menu, give the keys to type with --stdin";
        return Ok(Setup::NotFound(Status::open_with_hint(reason, hint)));
    }
    runner.is_die_read_from_code = die_in_code == Some(&runner.die);
    Ok(Setup::Found(Box::new(runner)))
}

fn likeliest_die(die_in_code: Option<&Die>) -> Die {
    die_in_code.cloned().unwrap_or_else(Die::usual)
}

/// Tests further guesses until one is sure, or until that gets too slow. Returns the guess with the
/// most votes, which may still be `first_test`.
fn find_best_guess<'a>(
    subject: &'a Subject,
    typed_input: &str,
    first_test: TestedGuess<'a>,
    die_in_code: Option<&Die>,
) -> Result<TestedGuess<'a>> {
    let mut runs_stopped_at_limit = first_test.runner.runs_stopped_at_limit;
    let mut best = first_test;
    for guess in further_guesses(die_in_code) {
        if best.vote_count >= VOTES_TO_BE_SURE
            || runs_stopped_at_limit >= MOST_RUNS_STOPPED_AT_LIMIT
        {
            break;
        }
        let tested = test_guess(subject, typed_input, guess)?;
        runs_stopped_at_limit += tested.runner.runs_stopped_at_limit;
        if tested.vote_count > best.vote_count {
            best = tested;
        }
    }
    Ok(best)
}

/// The guesses to try after the first, with the likeliest first: other layouts, then other dice.
fn further_guesses(die_in_code: Option<&Die>) -> Vec<Guess> {
    let mut guesses = Vec::new();
    for layout in OTHER_LAYOUTS {
        let die = likeliest_die(die_in_code);
        guesses.push(Guess { die, layout, scripts_before_giving_up: MOST_SCRIPTS });
    }

    let mut other_dice = Die::alternatives();
    // If the code has `rand() % 6 + 1`, the program may still change that roll before it moves, say
    // by taking 1 off. So keep the dice that differ from it only in the numbers on their faces.
    if let Some(die_in_code) = die_in_code {
        other_dice.retain(|die| die.has_same_formula_as(die_in_code));
    }
    for layout in LAYOUTS_FOR_OTHER_DICE {
        for die in other_dice.iter().cloned() {
            let scripts_before_giving_up = SCRIPTS_FOR_UNLIKELY_GUESS;
            guesses.push(Guess { die, layout, scripts_before_giving_up });
        }
    }
    guesses
}

/// Plays plain games as if `guess` were right. Each script that takes a whole number of games'
/// rolls is a vote for that number of games, and the number with the most votes wins.
fn test_guess<'a>(
    subject: &'a Subject,
    typed_input: &str,
    guess: Guess,
) -> Result<TestedGuess<'a>> {
    let mut runner = GameRunner::new(subject, typed_input, guess.die, guess.layout);
    let mut games = Vec::new();
    let mut votes = Vec::new();
    // A run that has to be stopped at a limit is slow, so no script is played after one.
    while games.len() < MOST_SCRIPTS && runner.runs_stopped_at_limit == 0 {
        let Some(script) = runner.writer.plain_game(Pace::ORDINARY) else { break };
        let game = runner.play_game(&script)?;
        if let Some(game_count) = count_whole_games(&game) {
            votes.push(game_count);
        }
        games.push(game);

        let is_hopeless = votes.is_empty() && games.len() >= guess.scripts_before_giving_up;
        let is_unanimous = votes.len() == games.len() && votes.iter().all_equal();
        if is_hopeless || (is_unanimous && votes.len() == VOTES_TO_BE_SURE) {
            break;
        }
    }

    // With all six faces, some plain game must exist. If none could be written, our board is wrong.
    if games.is_empty() && runner.die.has_all_ordinary_faces() {
        bail!("the board has no way through over plain squares");
    }

    // A tie goes to the higher number of games. With no votes, it stays at one game.
    let tally = votes.into_iter().counts();
    let winner = tally.into_iter().max_by_key(|&(game_count, vote_count)| (vote_count, game_count));
    let (game_count, vote_count) = winner.unwrap_or((1, 0));
    runner.layout.game_count = game_count;
    Ok(TestedGuess { runner, vote_count, games })
}

/// How many times the program played the script of `game`: 90 rolls on a script of 30 are three
/// games. Returns `None` if the run did not finish, or its rolls do not fit the guessed layout.
///
/// The shape of a layout says how the games share the rolls, such as one game after another.
fn count_whole_games(game: &Game) -> Option<usize> {
    let has_finished = match game.layout.shape {
        // Only the first game is followed in this shape, so the run need not come to an end.
        Shape::FirstGameOnly => !game.trace.has_crashed(),
        _ => game.trace.has_ended_normally(),
    };
    let rolls_per_game = game.layout.rolls_per_game(&game.script);
    if !has_finished || game.roll_count % rolls_per_game != 0 {
        return None;
    }

    let game_count = game.roll_count / rolls_per_game;
    let is_allowed = match game.layout.shape {
        Shape::OneAfterAnother | Shape::AfterOneUnusedRoll => game_count >= 1,
        // Here `roll_count` covers only the first of two players, or only the first game. So it
        // must come to exactly one game.
        Shape::InTurns | Shape::FirstGameOnly => game_count == 1,
    };
    if is_allowed { Some(game_count) } else { None }
}

/// Looks for a fault that spoils every game, so that it would be no use to try other guesses:
/// a crash, rolls that are made as the recursion returns, or a start on square 0.
/// `first_test` holds the games that were played for the likeliest guess.
fn find_basic_fault(random_run: &Trace, first_test: &TestedGuess) -> Option<Finding> {
    let games = &first_test.games;

    // A crash is looked for only if too few games work. Otherwise it does not spoil them all, and
    // is left for the later tests of single squares to find.
    if first_test.vote_count < VOTES_TO_ACCEPT {
        if let Some(crash) = find_certain_crash(random_run, games) {
            return Some(crash);
        }
    }

    // A recursive game returns from its calls only once the player has finished. So a roll that is
    // made while they return belongs to no move.
    if random_run.rolls_while_returning() {
        return Some(Finding::new(
            "It rolls the die more often than it moves: it calls rand() again as its calls \
             return. Roll once for each move, before the function calls itself, and keep that \
             roll in a variable.",
        ));
    }

    // Some scripts take as many rolls from square 0 as from square 1. So the start is blamed only
    // if at least one game does not fit the right start, and all of them fit a start on 0.
    let has_game_that_does_not_fit = first_test.vote_count < games.len();
    if has_game_that_does_not_fit && seems_to_start_on_0(games) {
        // Show a game in which the wrong start changes the number of rolls, or else the first.
        let game_count = 1;
        let telling_game = games
            .iter()
            .find(|game| roll_count_from_0(&game.script, game_count) != game.script.len());
        let finding = telling_game.unwrap_or(&games[0]).wrong_plain_game_finding();
        return Some(finding.with_mistake(Some("starts on square 0, not on 1")));
    }
    None
}

/// A crash that is not our scripts' doing: one on random values, or one in every scripted game.
/// A wrongly guessed die can make a script endless, so a crash in only some of them proves little.
fn find_certain_crash(random_run: &Trace, games: &[Game]) -> Option<Finding> {
    if random_run.has_crashed() {
        return random_run.crash();
    }
    if games.iter().all(|game| game.trace.has_crashed()) {
        return games.first()?.trace.crash();
    }
    None
}

/// Whether every script took just the rolls that it would if each game began on square 0.
fn seems_to_start_on_0(games: &[Game]) -> bool {
    // If no game ever ends, the counts could agree for any number of reasons.
    if games.iter().all(|game| game.roll_count >= MOST_ROLLS) {
        return false;
    }
    (1..=USUAL_GAMES_PER_RUN).any(|game_count| {
        games.iter().all(|game| game.roll_count == roll_count_from_0(&game.script, game_count))
    })
}

/// How many rolls `game_count` games take if each begins on square 0, and the rolls of `script` are
/// given over and over. The count stops at [`MOST_ROLLS`], as a real run does.
fn roll_count_from_0(script: &[u8], game_count: usize) -> usize {
    let mut square = 0;
    let mut finished_game_count = 0;
    for (index, &roll) in script.iter().cycle().take(MOST_ROLLS).enumerate() {
        square = step(&BOARD, square, roll).to;
        if square == FINISH {
            finished_game_count += 1;
            square = 0;
        }
        if finished_game_count == game_count {
            return index + 1;
        }
    }
    MOST_ROLLS
}

/// The status of the requirement `squares` for a program that fits no guess. `games` are those that
/// were played for the first guess.
///
/// The program fails only where a wrongly guessed die cannot be to blame. Otherwise it is not
/// judged, since it may have made other rolls than the scripts'.
fn explain_failure(random_run: &Trace, games: &[Game], die_in_code: Option<&Die>) -> Status {
    let never_ends = random_run.roll_count() == MOST_ROLLS
        && games.iter().all(|game| game.trace.roll_count() == MOST_ROLLS);
    let never_ends_text =
        format!("In every game tried, it was still playing after {MOST_ROLLS} rolls.");

    // A die that was read from the code is no guess, so wrong games are the program's own fault.
    if let (Some(die), Some(game)) = (die_in_code, shortest_if_most_are_wrong(games)) {
        let mut findings = Vec::new();
        if !die.has_all_ordinary_faces() {
            let face_count = die.faces.len();
            let fault =
                format!("Its die is wrong: rand() % {face_count} + 1 shows 1 to {face_count}.");
            findings.push(Finding::new(fault));
        }
        let mut wrong_game = game.wrong_plain_game_finding();
        if never_ends {
            wrong_game.headline += &format!(" {never_ends_text}");
        }
        findings.push(wrong_game);
        return Status::Fail(findings);
    }

    // A game that never ends, even on random values, is wrong with any die. But a menu that keeps
    // starting new games never ends either, so all the rolls must be in one recursion.
    let printed = last_lines(&random_run.text());
    let is_one_recursion =
        random_run.recurses() && random_run.rolls_in_first_recursive_game() == MOST_ROLLS;
    if never_ends && is_one_recursion {
        return Finding { printed, ..Finding::new(never_ends_text) }.into();
    }
    let reason = "the checker could not work out how its game uses rand(); run it and check the \
                 moves by hand";
    Status::unclear(reason, printed)
}

/// The shortest of the games that are clearly wrong, if more than half of all are.
fn shortest_if_most_are_wrong(games: &[Game]) -> Option<&Game> {
    let wrong_games = games.iter().filter(|game| is_clearly_wrong(game)).collect_vec();
    if wrong_games.len() <= games.len() / 2 {
        return None;
    }
    wrong_games.into_iter().min_by_key(|game| game.script.len())
}

/// Whether a game went wrong, however many games the program means to play: it ended too soon, it
/// never ended, or its first recursion took a wrong number of rolls.
fn is_clearly_wrong(game: &Game) -> bool {
    let trace = &game.trace;
    let needed_count = game.script.len();
    trace.roll_count() < needed_count
        || trace.is_endless()
        || (trace.recurses() && trace.rolls_in_first_recursive_game() != needed_count)
}

#[test]
fn a_die_too_small_for_any_plain_game_is_no_crash() {
    // With `rand() % 2 + 1` there is no way past squares 6 and 7, so no game can be played.
    let two_faced_die = Die::written_in(&["=", "rand", "(", ")", "%", "2", "+", "1", ";"]).unwrap();
    let mut writer = super::writer::ScriptWriter::new(two_faced_die.ordinary_faces());
    assert!(writer.plain_game(Pace::ORDINARY).is_none());

    let random_run = Trace { run: crate::run::Run::default().into() };
    assert!(find_certain_crash(&random_run, &[]).is_none());
}
