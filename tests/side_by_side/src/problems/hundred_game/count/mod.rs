//! Judges `count`, by games so long that their counts cannot be taken for a square.
//!
//! If a game has 112 moves and the program prints 112, that can only be its count. The words
//! around that number then show where the count is in games of any length.
//!
//! A total is a printed number that may be such a count. An idle move is one that goes nowhere.
//! The runner makes the program play a script, which is the rolls of one whole game. Its writer
//! makes up the scripts, over squares that are trusted because they passed `squares`. A plain game
//! lands only on squares that do nothing.

mod totals;

use anyhow::Result;
use hundred_game::{FINISH, Kind};
use itertools::Itertools;

use self::totals::{Total, find_places_of_counts, find_totals, find_wrong_count, has_total};
use super::follow::{GameRunner, HIGHEST_ROLL, OVERSHOOT, Pace, Script, ScriptWriter, Trace};
use super::follow::{Shape, kind_of, moves};
use super::{COUNT, SQUARES};
use crate::run::last_lines;
use crate::verdict::{Finding, Status, Verdict};

/// The highest number that a move can show: a 6 from the finish.
const HIGHEST_SQUARE_SHOWN: usize = FINISH + HIGHEST_ROLL;
/// A number this close to a right count is taken for a wrong attempt at it.
const MOST_COUNTING_ERROR: usize = 2;
/// The lengths of two games are this far apart, so that no number is close to both.
const GAP_BETWEEN_LENGTHS: usize = 2 * MOST_COUNTING_ERROR + 1;
/// This many games of a run get a length of their own: a single game and a duel.
const MOST_LONG_GAMES: usize = 3;
/// Their lengths, for a program that cannot play long games.
const PLAIN_GAME_LENGTHS: [usize; MOST_LONG_GAMES] = [23, 31, 42];
/// The counts of this many mixed games are read. The first are the longest, and land on most squares.
const MOST_MIXED_GAMES: usize = 8;
/// No game on the handout's board is shorter.
const FEWEST_MOVES: usize = 7;
/// How many moves of a game go nowhere, to see whether those are counted.
const IDLE_MOVE_COUNT: usize = 4;

const EACH_ROLL_IS_A_MOVE: &str = "Each roll is one move, whatever it lands on.";

/// A long game may have this many moves more than were asked for.
const MOST_EXTRA_MOVES: usize = 3;
/// A long game is looked for in this many tries for each snake. The first goes down the snake
/// this many times, and after every few tries that is once more.
const TRIES_PER_SNAKE: usize = 399;
const FEWEST_SNAKE_VISITS: usize = 10;
const TRIES_PER_VISIT_COUNT: usize = 4;
/// The squares below this one are close to the start.
const END_OF_FIRST_ROW: usize = 10;

/// Judges `count`. There is one runner for each menu choice that plays, and the first that gives a
/// pass or a failure decides. After a pass, it also checks that idle moves are counted.
pub fn judge(runners: &mut [GameRunner], verdict: &mut Verdict) -> Result<()> {
    for runner in runners {
        let status = judge_long_games(runner)?;
        verdict.set(COUNT, status.clone());
        match status {
            Status::Pass => return check_idle_moves(runner, verdict),
            Status::Fail(_) => return Ok(()),
            Status::NotJudged(..) => {}
        }
    }
    Ok(())
}

/// Plays very long games, and looks for their numbers of moves in the output. If those are right,
/// it checks the counts of other games too. If no long game can be written, it plays plain ones.
fn judge_long_games(runner: &mut GameRunner) -> Result<Status> {
    let long_scripts = write_long_games(runner);
    // A short game will show which numbers are printed whatever the game's length.
    let Some(short_script) = runner.writer.plain_game(Pace::ORDINARY) else {
        // Too few squares are trusted for any script.
        return Ok(Status::blocked_by(SQUARES));
    };
    let Some(first_script) = long_scripts.first() else { return judge_plain_games(runner) };

    let long_run = runner.play(&long_scripts.iter().map(Vec::as_slice).collect_vec())?;
    if let Some(mut crash) = long_run.trace.crash() {
        crash.headline += &format!(" That was in games of {} moves or more.", first_script.len());
        return Ok(crash.into());
    }
    // A program that took a wrong number of rolls played other games than the scripts, so their
    // true numbers of moves are not known.
    if !long_run.is_right {
        return Ok(Status::open(
            "the checker could not follow its very long games (over 106 moves); count the moves \
             of one game by hand",
        ));
    }

    // No count can be printed before the first game is over.
    let end_of_first_game = runner.layout.rand_calls_until_finish(&[first_script]);
    let mut totals = find_totals(&long_run.trace, end_of_first_game);

    // A large number that is printed in a short game too, such as a year, is not a count.
    let short_game = runner.play_game(&short_script)?;
    remove_fixed_numbers(&mut totals, &long_run.trace, &short_game.trace);

    let move_counts = long_scripts.iter().map(Vec::len).collect_vec();
    match judge_totals(&totals, &move_counts, &long_run.trace) {
        Status::Pass => judge_other_games(runner, &long_run.trace, &move_counts),
        status => Ok(status),
    }
}

/// Judges a program in which no snake works, so that no game can be long. A right count could then
/// be a square, so nothing passes here. But a number that it calls its count can be plainly wrong.
fn judge_plain_games(runner: &mut GameRunner) -> Result<Status> {
    let blocked = Status::blocked_by(SQUARES);
    let game_count = runner.layout.game_count.min(MOST_LONG_GAMES);
    let move_counts = &PLAIN_GAME_LENGTHS[..game_count];

    let mut scripts = Vec::new();
    for &move_count in move_counts {
        let Some(script) = runner.writer.game_of_length(move_count) else { return Ok(blocked) };
        scripts.push(script);
    }
    let run = runner.play(&scripts.iter().map(Vec::as_slice).collect_vec())?;
    // With a wrong number of rolls it played other games, whose counts are not known.
    if !run.is_right {
        return Ok(blocked);
    }

    let end_of_first_game = runner.layout.rand_calls_until_finish(&[&scripts[0]]);
    let mut totals = find_totals(&run.trace, end_of_first_game);
    // A line that also comes before any roll, such as a rule of the game, holds no count.
    let opening = run.trace.text_before_first_roll();
    totals.retain(|total| !opening.contains(&total.line));
    // The count may be right, but that number could as well be a square.
    if move_counts.iter().any(|&move_count| has_total(&totals, move_count)) {
        return Ok(blocked);
    }

    // No right count is printed, so a number that it calls a count is wrong for the first game too.
    let Some(claimed) = find_claimed_count(&totals, move_counts) else { return Ok(blocked) };
    let headline = say_what_it_prints(move_counts[0], claimed);
    Ok(Finding { steps: EACH_ROLL_IS_A_MOVE.to_owned(), ..Finding::new(headline) }.into())
}

/// Judges the counts of the shortest game and of the mixed games, which land on squares of every
/// kind. A count is found by its words: those that stood around the `move_counts` in `long_run`.
fn judge_other_games(
    runner: &mut GameRunner,
    long_run: &Trace,
    move_counts: &[usize],
) -> Result<Status> {
    // If only the first game of a run follows its script, the later games' counts are not known.
    if runner.layout.shape == Shape::FirstGameOnly {
        return Ok(Status::Pass);
    }

    let mut games = runner.mixed_games.iter().take(MOST_MIXED_GAMES).cloned().collect_vec();
    if let Some(script) = runner.writer.game_of_length(FEWEST_MOVES) {
        games.push(runner.play_game(&script)?);
    }
    games.retain(|game| game.is_right);
    // A report should show the shortest game that is miscounted.
    games.sort_by_key(|game| game.script.len());

    let places = find_places_of_counts(long_run, move_counts);
    for game in games {
        // A program may leave out the moves that go nowhere, so several counts are right.
        let allowed_counts = allowed_counts(&game.script);
        let Some(printed) = find_wrong_count(&game.trace, &places, &allowed_counts) else {
            continue;
        };

        let move_count = game.script.len();
        let line = printed.line.trim();
        if !printed.is_called_a_count() {
            let reason = "a number that was the count of moves in other games is not so in this \
                          one; check what it means";
            return Ok(Status::unclear(reason, format!("(after {move_count} moves)\n{line}")));
        }
        let headline = say_what_it_prints(move_count, &printed);
        let steps = EACH_ROLL_IS_A_MOVE.to_owned();
        return Ok(Finding { input: Some(game.input()), steps, ..Finding::new(headline) }.into());
    }
    Ok(Status::Pass)
}

/// The number of moves of `script`, and that number without the idle moves of any of their kinds.
/// Whether those are counted is left to [`check_idle_moves`].
fn allowed_counts(script: &[u8]) -> Vec<usize> {
    let mut idle_moves = moves(script);
    idle_moves.retain(|made| made.from == made.to);

    // An overshoot has no kind. A snake or a trap may lead back to where the move began.
    let kinds = [None, Some(Kind::Penalty), Some(Kind::Snake), Some(Kind::Trap)];
    let idle_counts = kinds.map(|kind| idle_moves.iter().filter(|made| made.kind == kind).count());
    let left_out = idle_counts.into_iter().powerset();
    left_out.map(|counts| script.len() - counts.iter().sum::<usize>()).collect()
}

/// A long script for each game that the program plays in one run, up to [`MOST_LONG_GAMES`]. Each
/// is clearly longer than the one before, so that a printed count fits only one of them. A script
/// that cannot be written over the trusted squares is left out, so the list may even be empty.
fn write_long_games(runner: &mut GameRunner) -> Vec<Script> {
    let mut scripts = Vec::new();
    // The first game is so long that even a count that is a little too low cannot be a square.
    let mut fewest_moves = HIGHEST_SQUARE_SHOWN + 1 + GAP_BETWEEN_LENGTHS;
    for _ in 0..runner.layout.game_count.min(MOST_LONG_GAMES) {
        if let Some(script) = write_long_game(&mut runner.writer, fewest_moves, &[]) {
            fewest_moves = script.len() + GAP_BETWEEN_LENGTHS;
            scripts.push(script);
        }
    }
    scripts
}

/// Removes from the `totals` of `long_run` the numbers that the program prints whatever happens:
/// those in a line that also comes before any roll, such as a rule of the game, and large ones that
/// `short_run` has too, such as a year.
fn remove_fixed_numbers(totals: &mut Vec<Total>, long_run: &Trace, short_run: &Trace) {
    let opening = long_run.text_before_first_roll();
    totals.retain(|total| !opening.contains(&total.line));

    let short_totals = find_totals(short_run, 0);
    totals.retain(|total| {
        total.value <= HIGHEST_SQUARE_SHOWN || !has_total(&short_totals, total.value)
    });
}

/// Compares the `totals` that the program printed in `trace` with the true `move_counts` of its
/// games. One right count is enough to pass, as long as no other number looks like a wrong one.
fn judge_totals(totals: &[Total], move_counts: &[usize], trace: &Trace) -> Status {
    // The games are so long that a number near a count cannot be a square. So if such a number is
    // printed and the right count is not, the program has miscounted.
    for &move_count in move_counts {
        if has_total(totals, move_count) {
            continue;
        }
        if let Some(nearly_right) = find_nearly_right(totals, move_count) {
            return wrong_count(move_count, nearly_right);
        }
    }

    // Any nearly right number that is left comes with the right one. Either could be the count.
    if move_counts.iter().any(|&move_count| find_nearly_right(totals, move_count).is_some()) {
        let reason = "it prints the right number of moves, but also one close to it; check which \
                     is meant as the count";
        return Status::unclear(reason, quote_ending(trace, move_counts));
    }

    // A counter that is never set back to 0 is right for the first game, so look for it first.
    if let Some(finding) = find_count_carried_over(totals, move_counts) {
        return finding.into();
    }
    if move_counts.iter().any(|&move_count| has_total(totals, move_count)) {
        return Status::Pass;
    }

    // No number is even close, so only one that the program labels as its moves can be blamed.
    // It is wrong for every game, so the report names the first.
    if let Some(claimed) = find_claimed_count(totals, move_counts) {
        return wrong_count(move_counts[0], claimed);
    }
    let reason = "the checker could not find the number of moves in the output; check that it is \
                 printed, and is right";
    Status::unclear(reason, quote_ending(trace, move_counts))
}

/// A total that is a little more or a little less than `move_count`.
fn find_nearly_right(totals: &[Total], move_count: usize) -> Option<&Total> {
    totals
        .iter()
        .find(|total| (1..=MOST_COUNTING_ERROR).contains(&total.value.abs_diff(move_count)))
}

/// The finding about a program that prints the sum of its first two games' moves, and not the
/// count of the second, because it never sets its counter back to 0.
fn find_count_carried_over(totals: &[Total], move_counts: &[usize]) -> Option<Finding> {
    let &[first_count, second_count, ..] = move_counts else { return None };
    if has_total(totals, second_count) {
        return None;
    }

    let sum = totals.iter().find(|total| total.value == first_count + second_count)?;
    let line = sum.line.trim();
    let headline = format!("Its second game has {second_count} moves, but it prints \"{line}\".");
    Some(Finding::new(headline).with_mistake(Some("goes on counting from the first game")))
}

/// A total that the program itself calls a number of moves. The difference between two games is
/// passed over, since "wins by 5 moves" is no count.
fn find_claimed_count<'a>(totals: &'a [Total], move_counts: &[usize]) -> Option<&'a Total> {
    let pairs = move_counts.iter().tuple_combinations();
    let differences = pairs.map(|(shorter, longer)| longer - shorter).collect_vec();
    totals.iter().find(|total| total.is_called_a_count() && !differences.contains(&total.value))
}

/// The finding about a wrong count in one of the long games.
fn wrong_count(move_count: usize, printed: &Total) -> Status {
    let steps = format!(
        "{EACH_ROLL_IS_A_MOVE} The checker made this game so long by sending the player down a \
         snake many times."
    );
    Finding { steps, ..Finding::new(say_what_it_prints(move_count, printed)) }.into()
}

fn say_what_it_prints(move_count: usize, printed: &Total) -> String {
    let line = printed.line.trim();
    format!("After a game of {move_count} moves it prints \"{line}\".")
}

/// The end of the output, for a person to compare with the true counts.
fn quote_ending(trace: &Trace, move_counts: &[usize]) -> String {
    let counts = move_counts.iter().join(", ");
    format!("(after games of {counts} moves)\n{}", last_lines(&trace.text()))
}

/// Checks that moves which go nowhere are counted too: an overshoot, and a landing on a penalty.
/// That they are moves is only our reading of the handout, so a fault here fails only `--exact`.
fn check_idle_moves(runner: &mut GameRunner, verdict: &mut Verdict) -> Result<()> {
    let trusted = &runner.writer.trusted_special;
    // `OVERSHOOT` is a made-up square, on which every roll past the finish is said to land.
    let overshoot = trusted.get(&OVERSHOOT).copied();
    // The test game goes down a snake many times, and only then to the penalty. The highest
    // penalty is the likeliest to lie ahead of that snake.
    let penalty = trusted.iter().copied().rfind(|&square| kind_of(square) == Some(Kind::Penalty));

    for (name, idle_square) in [("A roll past 100", overshoot), ("A penalty", penalty)] {
        // It cannot be tested if no square of that kind is trusted.
        let Some(idle_square) = idle_square else { continue };
        if is_left_out_of_count(runner, idle_square)? {
            let fault = Finding::new(format!("{name} is left out of the count of moves."));
            verdict.fail_if_exact(runner.subject.settings.exact, COUNT, fault);
        }
    }
    Ok(())
}

/// Plays a long game that lands on `idle_square` a few times, and tells whether the program prints
/// a count that is short by just those moves.
fn is_left_out_of_count(runner: &mut GameRunner, idle_square: usize) -> Result<bool> {
    // Even the count without those moves must be too high for a square.
    let fewest_moves = HIGHEST_SQUARE_SHOWN + 1 + IDLE_MOVE_COUNT;
    let idle_squares = [idle_square; IDLE_MOVE_COUNT];
    let Some(script) = write_long_game(&mut runner.writer, fewest_moves, &idle_squares) else {
        return Ok(false);
    };

    let totals = find_totals(&runner.play_game(&script)?.trace, 0);
    Ok(has_total(&totals, script.len() - IDLE_MOVE_COUNT) && !has_total(&totals, script.len()))
}

/// Writes a game of `fewest_moves` moves or a few more, or returns `None` if no try gives one.
///
/// The game gets that long by going down one snake again and again. Then it lands on each of
/// `idle_squares`. Those are squares, such as a penalty, that leave the player where the move
/// began. Every other move of the game must take the player somewhere.
fn write_long_game(
    writer: &mut ScriptWriter,
    fewest_moves: usize,
    idle_squares: &[usize],
) -> Option<Script> {
    let wanted_lengths = fewest_moves..=fewest_moves + MOST_EXTRA_MOVES;
    for snake in trusted_snakes(writer) {
        for try_number in 1..=TRIES_PER_SNAKE {
            // The routes are random, so the length cannot be worked out beforehand. Begin with few
            // visits to the snake, and add one after every few tries.
            let visit_count = FEWEST_SNAKE_VISITS + try_number / TRIES_PER_VISIT_COUNT;
            let mut targets = vec![snake; visit_count];
            targets.extend(idle_squares);

            let Some(script) = writer.game_through(&targets) else { continue };
            // A snake may lead back to where the move began, which makes an unwanted idle move.
            let has_only_wanted_idle_moves = count_idle_moves(&script) == idle_squares.len();
            if wanted_lengths.contains(&script.len()) && has_only_wanted_idle_moves {
                return Some(script);
            }
        }
    }
    None
}

/// The snakes that act rightly. One in the first row comes last, as few routes lead back onto it.
fn trusted_snakes(writer: &ScriptWriter) -> Vec<usize> {
    let mut snakes = writer.trusted_special.iter().copied().collect_vec();
    snakes.retain(|&square| kind_of(square) == Some(Kind::Snake));
    snakes.sort_by_key(|&snake| snake < END_OF_FIRST_ROW);
    snakes
}

fn count_idle_moves(script: &[u8]) -> usize {
    moves(script).iter().filter(|made| made.from == made.to).count()
}
