//! Judges `winner`, by the lines that a program prints only when one of the two players wins.

use anyhow::Result;
use itertools::Itertools;

use super::board::words;
use super::menu::Tried;
use super::play::{Play, Shape, Table};
use crate::verdict::{Finding, Status};

const NAMES: [&[&str]; 2] =
    [&["1", "one", "first", "birinci", "ilk"], &["2", "two", "second", "ikinci"]];
/// How words for winning and losing begin, in English and Turkish.
const WINS: [&str; 7] = ["win", "won", "beat", "congrat", "kazan", "galip", "tebrik"];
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
    Ok(match (telling, tried.crashed().and_then(Play::crash)) {
        (Some(status), _) => status,
        (None, Some(crash)) => Status::Fail(vec![crash]),
        _ if !tables.iter().all(is_separate) => {
            Status::not_judged("its duel is not two separate games; the players may take turns")
        }
        _ if tried.asks => Status::not_judged("no keys were found that make it play two games"),
        _ => Status::fail("It plays only one game."),
    })
}

const THE_SAME: &str = "Apart from the counts, it prints the same whichever player wins.";

fn judge_pair(table: &mut Table, first: usize) -> Result<Status> {
    // The counts, and the gaps between them, all have two digits, unlike a player's number.
    let mut games: Vec<Vec<u8>> = Vec::new();
    for _ in 0..3 {
        let least = games.last().map_or(0, |game| game.len() + 10);
        let mut tries = [6, 2, 1, 1, 1, -2, -2, -2, -3, -4, -6]
            .into_iter()
            .filter_map(|pace| table.writer.plain_game(pace));
        games.extend(tries.find(|game| game.len() >= least));
    }
    let [short, middle, long] = &games[..] else {
        return Ok(Status::not_judged("mend `squares` first"));
    };

    // Each game is once in the same seat in a duel that the other player wins. So only what
    // hangs on the result is in both of one player's wins, and in neither of the other's.
    let mut plays = Vec::new();
    for pair in [[short, middle], [middle, long], [long, middle], [middle, short]] {
        let games =
            [vec![&middle[..]; first], pair.map(Vec::as_slice).into(), vec![middle]].concat();
        match table.play(&games)? {
            (play, true) => plays.push(play.text_after(0)),
            _ => return Ok(Status::not_judged("mend `squares` first")),
        }
    }
    let lines = plays.iter().map(|text| text.lines().map(essence).collect_vec()).collect_vec();
    let [one, two] = [[0, 1, 2, 3], [2, 3, 0, 1]].map(|[win, other_win, loss, other_loss]| {
        let is_telling = |(line, _): &(&Vec<String>, &str)| {
            lines[other_win].contains(line)
                && !lines[loss].contains(line)
                && !lines[other_loss].contains(line)
        };
        lines[win].iter().zip(plays[win].lines()).filter(is_telling).collect_vec()
    });

    let last_lines =
        |text: &str| text.lines().filter(|it| !it.trim().is_empty()).tail(2).map(end_of).join("\n");
    let shown = |one: String, two: String| {
        let [short, middle, long] = [short, middle, long].map(Vec::len);
        format!(
            "Player 1 needs {short} moves, and player 2 needs {middle}:\n{one}\n\nPlayer 1 needs {long} moves, and player 2 needs {middle}:\n{two}"
        )
    };
    let fail = |headline: &str, printed| {
        let steps = "The player whose own game took fewer moves wins.".to_owned();
        Status::Fail(vec![Finding { printed, steps, ..Finding::new(headline) }])
    };
    let [said_one, said_two] =
        [&one, &two].map(|lines| lines.iter().filter_map(|it| named(it.0)).all_equal_value().ok());
    Ok(match (said_one, said_two) {
        _ if one.is_empty() && two.is_empty() => {
            // The order of its lines, or their colours, might still tell.
            let closing =
                |n: usize| lines[n].iter().filter(|it| !it.is_empty()).tail(2).collect_vec();
            match closing(0).iter().rev().eq(&closing(2)) && closing(0) != closing(2) {
                true => {
                    Status::not_judged("only the order of its last lines changes with the winner")
                }
                false => fail(THE_SAME, shown(last_lines(&plays[0]), last_lines(&plays[2]))),
            }
        }
        (Some(Said::Winner(0) | Said::Name(0)), Some(Said::Winner(1) | Said::Name(1))) => {
            Status::Pass
        }
        (Some(Said::Winner(1)), Some(Said::Winner(0))) => {
            let [one, two] = [one, two].map(|lines| lines.iter().map(|it| end_of(it.1)).join("\n"));
            fail("It names the player with more moves as the winner.", shown(one, two))
        }
        _ => Status::not_judged(
            "its closing text changes with the result, but whom it names is not clear",
        ),
    })
}

/// The end of a line, which may have begun with a long route.
fn end_of(line: &str) -> String {
    format!("  {}", line.trim().chars().tail(70).collect::<String>())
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
    let is_one_of =
        |word: &str, starts: &[&str]| starts.iter().any(|start| word.starts_with(start));
    let result = line.iter().position(|word| is_one_of(word, &WINS) || is_one_of(word, &LOSES));
    let Some(result) = result else {
        return players.iter().map(|it| it.1).all_equal_value().ok().map(Said::Name);
    };
    let (_, nearest) = players.into_iter().min_by_key(|(at, _)| at.abs_diff(result))?;
    Some(Said::Winner(if is_one_of(&line[result], &WINS) { nearest } else { 1 - nearest }))
}
