//! Judges `squares`, whatever a program prints, by how many rolls its games take.
//!
//! Mixed games come first. They are long, and land on every square after all kinds of others. If
//! one of them goes wrong, simpler games look for the square that is to blame.
//!
//! Games over plain squares, which do nothing, show which of those can be trusted to act rightly.
//! Every other square then gets games of its own, chosen so that sending the player anywhere else
//! would change a count. All rolls past 100 count as landing on one more square, the overshoot.
//!
//! The runner makes the program play a script, which is the rolls of one whole game. Its writer
//! makes up the scripts, and keeps the sets of trusted squares that they may use.

mod fairness;
mod faults;
mod mixed;
mod plain;

use anyhow::Result;
use hundred_game::{Kind, START};
use itertools::Itertools;

pub use self::fairness::find_reseeding;
use self::faults::{BoardModel, WrongSquare};
use super::CASE_COUNT;
use super::follow::{Game, GameRunner, Mistake, OVERSHOOT, Pace, kind_of};
use crate::verdict::{Finding, Status};

/// A wrong square is looked for in this many plain games.
const PLAIN_GAME_COUNT: usize = 16;
/// If one of those goes wrong, this many more are played.
const PLAIN_GAMES_TO_LOCATE_A_FAULT: usize = 80;
const FEWEST_GAMES_PER_SQUARE: usize = 2;
const MOST_GAMES_PER_SQUARE: usize = 10;
/// After this many runs that had to be stopped at a limit, no more games are played.
const MOST_RUNS_STOPPED_AT_LIMIT: usize = 2;
/// Stands in a finding in place of a game whose rolls are not certain.
const UNKNOWN_DIE: &str = "The die shows 1 to 6 on every square, also near 100. A roll past 100 \
    leaves the player where they were. The checker could not tell which rolls this program made, \
    so it cannot show the game. It can if you write the die as `return rand() % 6 + 1;`.";

pub struct SquaresResult {
    pub status: Status,
    /// How many squares were shown to act rightly. The overshoot counts as one.
    pub right_square_count: usize,
}

/// Tests every square and the die. Afterwards the runner's writer knows which squares to trust.
pub fn judge(runner: &mut GameRunner) -> Result<SquaresResult> {
    let stopped_before = runner.runs_stopped_at_limit;
    let wrong_mixed_game = mixed::find_wrong_game(runner)?;
    // Only a few runs may be stopped at a limit. A mixed game that hangs is not counted among them,
    // so that simpler games can still look for the square that is to blame.
    runner.runs_stopped_at_limit = stopped_before;

    let mut plain_games = Vec::new();
    let mut wrong_squares = Vec::new();
    // If the mixed games were right and landed on every square, all squares are trusted. A die that
    // lacks faces may miss some. Then, as after a wrong game, simpler games must test them.
    let mixed_squares = mixed::landing_squares(&runner.mixed_games);
    let has_reached_every_square = mixed_squares.len() == CASE_COUNT;
    if wrong_mixed_game.is_none() && has_reached_every_square {
        runner.writer.trusted_special = &mixed_squares - &runner.writer.trusted_plain;
    } else {
        plain_games = play_plain_games(runner, PLAIN_GAME_COUNT)?;
        if plain_games.iter().any(|game| !game.is_right) {
            plain_games.extend(play_plain_games(runner, PLAIN_GAMES_TO_LOCATE_A_FAULT)?);
        }
        runner.writer.trusted_plain = plain::find_trusted_squares(&plain_games, runner.layout);
        wrong_squares = test_untrusted_squares(runner)?;
        mixed::keep_only_trusted_games(runner);
    }

    // The start is always trusted, but is not counted, since no roll lands on it.
    let right_square_count =
        runner.writer.trusted_plain.len() - 1 + runner.writer.trusted_special.len();
    // There is one case for each square that a roll can land on, the overshoot among them.
    let is_every_square_right = right_square_count == CASE_COUNT;

    let die_status = fairness::judge(runner)?;
    let mut findings = collect_findings(runner, plain_games, wrong_squares, &die_status);
    // A wrong mixed game is reported only if no other fault could have spoiled it.
    if let Some(game) = wrong_mixed_game {
        if is_every_square_right && findings.is_empty() {
            findings.extend(mixed::explain(game, runner)?);
        }
    }

    let status = if !findings.is_empty() {
        Status::Fail(findings)
    } else if matches!(die_status, Status::NotJudged(..)) {
        die_status
    } else if is_every_square_right {
        Status::Pass
    } else {
        Status::open(
            "the checker could not test every square, but found no wrong one; compare its jumps \
             with the handout",
        )
    };
    Ok(SquaresResult { status, right_square_count })
}

fn play_plain_games(runner: &mut GameRunner, count: usize) -> Result<Vec<Game>> {
    let mut games = Vec::new();
    while games.len() < count && runner.runs_stopped_at_limit < MOST_RUNS_STOPPED_AT_LIMIT {
        let Some(script) = runner.writer.plain_game(Pace::ORDINARY) else { break };
        games.push(runner.play_game(&script)?);
    }
    Ok(games)
}

/// Gives games of its own to each square that is not trusted yet. Those that pass become trusted,
/// and those that fail are returned.
fn test_untrusted_squares(runner: &mut GameRunner) -> Result<Vec<WrongSquare>> {
    let mut wrong_squares = Vec::new();
    for square in START..=OVERSHOOT {
        if runner.writer.trusted_plain.contains(&square) {
            continue;
        }
        match test_square(runner, square)? {
            SquareTest::Passed if kind_of(square) == Some(Kind::Plain) => {
                runner.writer.trusted_plain.insert(square);
            }
            SquareTest::Passed => {
                runner.writer.trusted_special.insert(square);
            }
            SquareTest::Failed(wrong_square) => wrong_squares.push(wrong_square),
            SquareTest::Undecided => {}
        }
    }
    Ok(wrong_squares)
}

enum SquareTest {
    /// Its games were right, and any mistake on the square would have spoiled one of them.
    Passed,
    Failed(WrongSquare),
    /// Its games were right, but a mistake could have got through them all.
    Undecided,
}

/// Plays games that land on `square`, to rule out each mistake. A mistake is one wrong thing that
/// the square might do, such as to send the player elsewhere.
///
/// A crash ends the test. Any other wrong game does not, because more games help to tell what the
/// square does instead. If the games run out while a mistake is still possible, and none of them
/// went wrong, the square is undecided.
fn test_square(runner: &mut GameRunner, square: usize) -> Result<SquareTest> {
    let mut possible_mistakes = Mistake::all_on(square);
    let mut games = Vec::new();
    let mut has_wrong_game = false;

    // A run that has to be stopped, as in an endless loop, is slow. So only a few are allowed.
    while games.len() < MOST_GAMES_PER_SQUARE
        && runner.runs_stopped_at_limit < MOST_RUNS_STOPPED_AT_LIMIT
    {
        let test = runner.writer.game_to_test(square, &possible_mistakes, runner.layout);
        let Some(test) = test else { break };
        // If this game is right, only the mistakes that it cannot expose are still possible.
        possible_mistakes = test.unexposed_mistakes;

        let game = runner.play_game(&test.script)?;
        let has_crashed = game.trace.has_crashed();
        has_wrong_game |= !game.is_right;
        games.push(game);

        // One game may rule out all the listed mistakes. Another may still catch an unlisted one.
        let is_proved_right = !has_wrong_game && possible_mistakes.is_empty();
        if has_crashed || (is_proved_right && games.len() >= FEWEST_GAMES_PER_SQUARE) {
            break;
        }
    }

    if has_wrong_game {
        Ok(SquareTest::Failed(WrongSquare::new(square, games)))
    } else if possible_mistakes.is_empty() {
        Ok(SquareTest::Passed)
    } else {
        Ok(SquareTest::Undecided)
    }
}

/// All that is to be reported, in this order: a crash, an unfair die, and squares that act wrongly.
fn collect_findings(
    runner: &mut GameRunner,
    plain_games: Vec<Game>,
    wrong_squares: Vec<WrongSquare>,
    die_status: &Status,
) -> Vec<Finding> {
    let mut findings = Vec::new();
    if let Some(crash) = find_first_crash(&wrong_squares, &plain_games) {
        findings.push(crash);
    }
    if let Status::Fail(die_findings) = die_status {
        findings.extend_from_slice(die_findings);
    }
    findings.extend(explain_wrong_games(runner, plain_games, wrong_squares));

    // We choose what `rand` returns, but the program turns that into a roll. Some programs use a
    // smaller die near 100 so as never to pass it, and then their rolls are not those we meant.
    // That is ruled out if we have read the die in the code, or have seen a roll pass 100 and act
    // rightly. Otherwise the findings must not show the rolls.
    let are_rolls_certain =
        runner.is_die_read_from_code || runner.writer.trusted_special.contains(&OVERSHOOT);
    if !are_rolls_certain {
        for finding in &mut findings {
            leave_rolls_out(finding);
        }
    }
    findings
}

/// The first crash in any of the games, with the rolls that led to it.
fn find_first_crash(wrong_squares: &[WrongSquare], plain_games: &[Game]) -> Option<Finding> {
    let test_games = wrong_squares.iter().flat_map(|wrong_square| &wrong_square.games);
    let game = test_games.chain(plain_games).find(|game| game.trace.has_crashed())?;
    Some(Finding { input: Some(game.input()), ..game.trace.crash()? })
}

/// The findings about games that took a wrong number of rolls. Particular squares are blamed only
/// if what they seem to do also explains every plain game that went wrong. Otherwise the fault lies
/// somewhere else, and the shortest wrong plain game is shown.
fn explain_wrong_games(
    runner: &mut GameRunner,
    plain_games: Vec<Game>,
    wrong_squares: Vec<WrongSquare>,
) -> Vec<Finding> {
    // The number of rolls before a crash says nothing about the board.
    let wrong_squares =
        wrong_squares.into_iter().filter_map(WrongSquare::without_crashes).collect_vec();
    let mut wrong_plain_games = plain_games;
    wrong_plain_games.retain(|game| !game.is_right && !game.trace.has_crashed());

    // The model is the board with each wrong square doing what it seems to do.
    let model = BoardModel::fit(&wrong_squares, runner.layout);
    let Some(shortest) = wrong_plain_games.iter().min_by_key(|game| game.script.len()) else {
        return model.describe(wrong_squares); // No plain game is left to explain.
    };
    if model.predicts_all(&wrong_plain_games) {
        return model.describe(wrong_squares);
    }

    // A fault that no square explains could spoil any later game too, so no more should be played.
    // Clearing this set stops them: the writer cannot make a script without trusted plain squares.
    runner.writer.trusted_plain.clear();
    vec![shortest.wrong_plain_game_finding()]
}

/// Removes from `finding` all that rests on knowing which rolls the program made: the rolls, the
/// guess at its mistake, and any move that is shown.
fn leave_rolls_out(finding: &mut Finding) {
    // A finding without input, such as one about the die, shows no game.
    if finding.input.is_none() {
        return;
    }
    finding.input = None;
    finding.mistake = None;
    // A shown move and the output around it give way to a text that says why they are missing.
    if !finding.right_move.is_empty() {
        *finding = Finding {
            also: finding.also.take(),
            steps: UNKNOWN_DIE.to_owned(),
            ..Finding::new(&finding.headline)
        };
    }
}
