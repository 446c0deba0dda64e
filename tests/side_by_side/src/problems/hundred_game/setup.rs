//! Finds out which die a program has and how many games it plays, by games over plain squares.

use anyhow::{Context, Result};
use itertools::{Itertools, iproduct};

use super::die::Die;
use super::layout::{Layout, Shape};
use super::play::{Game, Table};
use super::scripts::rolls_from;
use super::trace::MOST_ROLLS;
use crate::engine::Subject;
use crate::run::{Run, last_lines};
use crate::verdict::{Finding, Status};

const GAMES: usize = 12;
/// How many games must agree. One wrong plain square spoils the games that land on it.
const QUORUM: usize = 4;
/// More games than this could use up all the rolls of a run.
const MOST_GAMES: usize = 12;
/// Each shape, and whether a game has a spare roll. The likeliest come first.
const LAYOUTS: [(Shape, bool); 6] = [
    (Shape::Separate, false),
    (Shape::Separate, true),
    (Shape::LateStart, false),
    (Shape::Turns, false),
    (Shape::FirstOnly, false),
    (Shape::FirstOnly, true),
];

/// A way to play, and how well it did.
struct Fit<'a> {
    table: Table<'a>,
    agreeing: usize,
    games: Vec<Game>,
}

/// The table at which the program plays chosen games, or else the status of `squares`.
/// `natural` is a run of it on random values, and `written` the die in its code, if that is plain.
pub fn find<'a>(
    subject: &'a Subject,
    natural: &Run,
    written: Option<&Die>,
) -> Result<Result<Table<'a>, Status>> {
    let fit = |die, layout, tries| Fit::of(subject, &natural.call.input, die, layout, tries);
    let likeliest = written.cloned().unwrap_or_else(Die::usual);
    let usual = fit(likeliest.clone(), LAYOUTS[0], GAMES)?;
    let (first_games, mut best) = (usual.games.clone(), usual);
    // A wrong die can make a scripted game endless, so one crash among those proves little.
    let always_crashes = first_games.iter().all(|game| game.play.trouble.is_some());
    let crash = natural.crash().or(first_games[0].play.crash().filter(|_| always_crashes));
    if let Some(crash) = crash.filter(|_| best.agreeing < QUORUM) {
        return Ok(Err(crash.into()));
    }
    if natural.rolls_on_the_way_back() {
        return Ok(Err(Status::fail(
            "It takes rolls that the game has no use for: it calls rand() again as its calls return.",
        )));
    }
    if best.agreeing < first_games.len() && starts_on_0(&first_games) {
        let is_wrong = |game: &&Game| rolls_from(0, &game.script, 1) != game.script.len();
        let game = first_games.iter().find(is_wrong).unwrap_or(&first_games[0]);
        let mistake = "starts on square 0, not on 1";
        return Ok(Err(game.plain_failure("").with_mistake(Some(mistake)).into()));
    }
    let other_dice =
        Die::others().filter(|die| written.is_none_or(|it| it.sorts_like(die))).collect_vec();
    let others = LAYOUTS[1..].iter().map(|&layout| (likeliest.clone(), layout, GAMES));
    let others =
        others.chain(iproduct!([0, 4, 1], other_dice).map(|(n, die)| (die, LAYOUTS[n], 2)));
    let mut overruns = best.table.overruns;
    for (die, layout, tries) in others {
        if best.agreeing >= GAMES / 2 || overruns >= 2 {
            break;
        }
        let other = fit(die, layout, tries)?;
        overruns += other.table.overruns;
        if other.agreeing > best.agreeing {
            best = other;
        }
    }
    if best.agreeing >= QUORUM && best.table.layout.games > MOST_GAMES {
        let reason =
            "it plays too many games to follow; if it asks what to do, answer with --stdin";
        return Ok(Err(Status::open(reason)));
    } else if best.agreeing >= QUORUM {
        best.table.has_written_die = written == Some(&best.table.die);
        return Ok(Ok(best.table));
    }
    Ok(Err(why_not(natural, &first_games, written)))
}

impl<'a> Fit<'a> {
    /// Plays plain games, but gives up if none of the first `tries` takes a whole number of games.
    fn of(
        subject: &'a Subject,
        keys: &str,
        die: Die,
        (shape, spare): (Shape, bool),
        tries: usize,
    ) -> Result<Self> {
        let layout = Layout { shape, spare, games: 1 };
        let mut table = Table::new(subject, keys, die, layout);
        let (mut games, mut votes) = (Vec::new(), Vec::new());
        while games.len() < GAMES
            && (games.len() < tries || !votes.is_empty())
            && table.overruns == 0
        {
            let Some(script) = table.writer.plain_game(1) else { break };
            let game = table.play_game(&script)?;
            let (count, rest) =
                (game.taken / layout.period(&script), game.taken % layout.period(&script));
            let is_possible =
                count == 1 || (count > 1 && matches!(shape, Shape::Separate | Shape::LateStart));
            let is_over =
                game.play.has_ended() || (shape == Shape::FirstOnly && game.play.trouble.is_none());
            votes.extend((rest == 0 && is_possible && is_over).then_some(count));
            games.push(game);
            if votes.len() == GAMES / 2 && games.len() == votes.len() && votes.iter().all_equal() {
                break;
            }
        }
        if table.die.ordinary_faces().len() == 6 {
            games.first().context("the board has no way through over plain squares")?;
        }
        let most =
            votes.into_iter().counts().into_iter().max_by_key(|&(count, votes)| (votes, count));
        let (count, agreeing) = most.unwrap_or((1, 0));
        table.layout.games = count;
        Ok(Self { table, agreeing, games })
    }
}

/// Whether every game took the rolls that it would from square 0.
fn starts_on_0(games: &[Game]) -> bool {
    let fits = |count| games.iter().all(|game| rolls_from(0, &game.script, count) == game.taken);
    games.iter().any(|game| game.taken < MOST_ROLLS) && (1..=3).any(fits)
}

/// What is proved of a program that fits no table. Rolls are cited only if its die is `written`.
fn why_not(natural: &Run, games: &[Game], written: Option<&Die>) -> Status {
    let is_wrong = |game: &&Game| {
        let (play, needed) = (&game.play, game.script.len());
        play.rolls() < needed
            || play.is_endless()
            || (play.recurses() && play.first_game() != needed)
    };
    let wrong = games.iter().filter(is_wrong).collect_vec();
    let is_endless =
        natural.rolls() == MOST_ROLLS && games.iter().all(|it| it.play.rolls() == MOST_ROLLS);
    let endless = format!("In every game tried, it was still playing after {MOST_ROLLS} rolls.");
    let faces = written.map(|die| die.ordinary_faces().len()).filter(|faces| *faces < 6);
    let die = faces.map(|faces| {
        Finding::new(format!("Its die is wrong: rand() % {faces} + 1 shows 1 to {faces}."))
    });
    let printed = last_lines(&natural.text_after(0));
    match wrong.iter().min_by_key(|game| game.script.len()) {
        Some(game) if written.is_some() && wrong.len() > games.len() / 2 => {
            let game = game.plain_failure(if is_endless { &endless } else { "" });
            Status::Fail(die.into_iter().chain([game]).collect())
        }
        _ if is_endless && natural.recurses() && natural.first_game() == MOST_ROLLS => {
            Finding { printed, ..Finding::new(endless) }.into()
        }
        _ => Status::unclear(
            "how it turns rand() into rolls and games could not be found out",
            printed,
        ),
    }
}
