//! Judges `winner`, by the lines that a program prints only when one of the two players wins.

use anyhow::Result;
use itertools::Itertools;

use super::board::words;
use super::menu::Tried;
use super::play::{Shape, Table};
use crate::verdict::{Finding, Status};

const NAMES: [&[&str]; 2] =
    [&["1", "one", "first", "birinci", "ilk"], &["2", "two", "second", "ikinci"]];
/// How words for winning and losing begin, in English and Turkish.
const WINS: [&str; 8] = ["win", "champion", "won", "beat", "congrat", "kazan", "galip", "tebrik"];
const LOSES: [&str; 3] = ["los", "kaybe", "yenil"];

pub fn judge(tables: &mut [Table], tried: &Tried) -> Result<Status> {
    let mut statuses = Vec::new();
    for table in tables.iter_mut() {
        // The duel is two of its games in a row, mostly the last two.
        for first in (0..table.layout.games.min(5) - 1).rev() {
            match judge_pair(table, first)? {
                Status::Pass => return Ok(Status::Pass),
                other => statuses.push(other),
            }
        }
    }
    let is_separate =
        |table: &Table| matches!(table.layout.shape, Shape::Separate | Shape::LateStart);
    let is_blind =
        |status: &Status| matches!(status, Status::Fail(it) if it[0].headline == THE_SAME);
    // A pair that is not the duel makes no difference to the text, so any other pair says more.
    let telling = statuses.into_iter().min_by_key(is_blind);
    Ok(match (telling, tried.crashed().and_then(|play| play.crash())) {
        (Some(status), _) => status,
        (None, Some(crash)) => Status::Fail(vec![crash]),
        _ if !tables.iter().all(is_separate) => {
            Status::open("its duel is not two separate games; the players may take turns")
        }
        _ if tried.asks => Status::open("no keys were found that make it play two games"),
        _ => Status::fail("It plays only one game."),
    })
}

const LOST: &str = "its duels could not be followed";
const THE_SAME: &str = "Apart from the counts, it prints the same whichever player wins.";

/// A duel that was played: each player's number of moves, and all that was printed.
struct Duel {
    moves: [usize; 2],
    text: String,
    lines: Vec<Vec<String>>,
}

fn judge_pair(table: &mut Table, first: usize) -> Result<Status> {
    // The counts, and the gaps between them, all have two digits, unlike a player's number.
    let mut games: Vec<Vec<u8>> = Vec::new();
    for _ in 0..3 {
        let least = games.last().map_or(0, |game| game.len() + 10);
        let paces = [6, 2, 1, 1, 1, -2, -2, -2, -3, -4, -6].into_iter();
        games.extend(
            paces.filter_map(|pace| table.writer.plain_game(pace)).find(|game| game.len() >= least),
        );
    }
    let [short, middle, long] = &games[..] else { return Ok(Status::open(LOST)) };

    // Player 1 wins the first two duels. Each game is also in the same seat in a duel that player 2
    // wins, so only what hangs on the result is in both of one player's wins and in no other.
    let mut duels = Vec::new();
    for pair in [[short, middle], [middle, long], [long, middle], [middle, short]] {
        let games =
            [vec![&middle[..]; first], pair.map(Vec::as_slice).into(), vec![middle]].concat();
        let (play, true) = table.play(&games)? else { return Ok(Status::open(LOST)) };
        let text = play.text_after(0);
        duels.push(Duel {
            moves: pair.map(Vec::len),
            lines: text.lines().map(essence).collect(),
            text,
        });
    }
    Ok(read(&duels))
}

fn read(duels: &[Duel]) -> Status {
    // The lines, as words and as printed, that come only when player 1 wins, and only when 2 does.
    let [one, two] = [[0, 1, 2, 3], [2, 3, 0, 1]].map(|[win, others @ ..]| {
        let is_telling =
            |line| others.map(|n| duels[n].lines.contains(line)) == [true, false, false];
        duels[win]
            .lines
            .iter()
            .zip(duels[win].text.lines())
            .filter(|it| is_telling(it.0))
            .collect_vec()
    });
    let fail = |headline: &str, printed: [Vec<&str>; 2]| {
        let mut printed =
            duels.iter().step_by(2).zip(printed).map(|(Duel { moves: [one, two], .. }, lines)| {
                let ends =
                    lines.iter().map(|line| line.trim().chars().tail(70).collect::<String>());
                format!(
                    "Player 1 needs {one} moves, and player 2 needs {two}:\n  {}",
                    ends.format("\n  ")
                )
            });
        let adds_up = |duel: &Duel| {
            let last =
                duel.text.lines().tail(4).flat_map(words).map(|(_, word)| word.parse::<usize>());
            last.flatten().contains(&(duel.moves[0] + duel.moves[1]))
        };
        let mut steps = "The player whose own game took fewer moves wins.".to_owned();
        if duels.iter().all(adds_up) {
            steps +=
                " It prints the sum of both counts: the second count must not include the first.";
        }
        Status::Fail(vec![Finding {
            printed: printed.join("\n\n"),
            steps,
            ..Finding::new(headline)
        }])
    };

    let said =
        [&one, &two].map(|lines| lines.iter().filter_map(|it| named(it.0)).all_equal_value().ok());
    let closing =
        |n: usize| duels[n].text.lines().filter(|it| !it.trim().is_empty()).tail(2).collect_vec();
    let is_swapped =
        closing(0).into_iter().map(essence).eq(closing(2).into_iter().rev().map(essence));
    match said {
        _ if one.is_empty()
            && two.is_empty()
            && is_swapped
            && !closing(0).into_iter().map(essence).all_equal() =>
        {
            Status::open("only the order of its last lines changes with the winner")
        }
        _ if one.is_empty() && two.is_empty() => fail(THE_SAME, [closing(0), closing(2)]),
        [Some(Said::Winner(0) | Said::Name(0)), Some(Said::Winner(1) | Said::Name(1))] => {
            Status::Pass
        }
        [Some(Said::Winner(1)), Some(Said::Winner(0))] => {
            let printed = [one, two].map(|lines| lines.iter().map(|it| it.1).collect());
            fail("It names the player with more moves as the winner.", printed)
        }
        _ if one.len() == 1 && two.len() == 1 && has_own_names(one[0].0, two[0].0, duels) => {
            Status::Pass
        }
        _ => {
            Status::open("its closing text changes with the result, but whom it names is not clear")
        }
    }
}

/// Whether the lines say "Red wins" and "Blue wins", and every duel speaks of Red before Blue.
fn has_own_names(one: &[String], two: &[String], duels: &[Duel]) -> bool {
    let Some(wins) = one.iter().position(|word| begins_as(word, &WINS)) else { return false };
    let differing = one.iter().zip(two).enumerate().filter(|(_, (a, b))| a != b);
    let Some((_, (red, blue))) = differing.min_by_key(|(at, _)| at.abs_diff(wins)) else {
        return false;
    };
    let is_in_order = |duel: &Duel| {
        let mut names = duel.lines.iter().flatten().filter(|word| [red, blue].contains(word));
        names.next() == Some(red) && names.contains(blue)
    };
    one.len() == two.len() && duels.iter().all(is_in_order)
}

fn begins_as(word: &str, starts: &[&str]) -> bool {
    starts.iter().any(|start| word.starts_with(start))
}

/// The words of a line, without its counts and without a route that runs into it.
fn essence(line: &str) -> Vec<String> {
    let words = words(line).into_iter().map(|(_, word)| word.replace('İ', "i").to_lowercase());
    let words = words
        .map(|word| if word.parse::<u64>().is_ok_and(|it| it > 9) { "#".into() } else { word });
    let words = words.collect_vec();
    let first_word = words.iter().position(|word| word.starts_with(char::is_alphabetic));
    words[first_word.map_or(words.len().saturating_sub(1), |at| at.saturating_sub(1))..].into()
}

/// Which player, counted from 0, a line speaks of.
#[derive(Clone, Copy, PartialEq)]
enum Said {
    Winner(usize),
    /// It names only this player, in words that are not known to mean winning or losing.
    Name(usize),
}

fn named(line: &[String]) -> Option<Said> {
    let player = |at: usize| {
        let is_a_title = at > 0 && ["player", "oyuncu"].contains(&&*line[at - 1]);
        let by_letter = ["a", "b"].iter().position(|letter| is_a_title && *letter == line[at]);
        by_letter.or(NAMES.iter().position(|names| names.contains(&&*line[at])))
    };
    let players = (0..line.len()).filter_map(|at| Some((at, player(at)?))).collect_vec();
    let result = line.iter().position(|word| begins_as(word, &WINS) || begins_as(word, &LOSES));
    let Some(result) = result else {
        return players.iter().map(|it| it.1).all_equal_value().ok().map(Said::Name);
    };
    let (_, nearest) = players.into_iter().min_by_key(|(at, _)| at.abs_diff(result))?;
    Some(Said::Winner(if begins_as(&line[result], &WINS) { nearest } else { 1 - nearest }))
}
