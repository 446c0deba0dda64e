//! Judges `count`, by games so long that their counts cannot be taken for a square.

use anyhow::Result;
use hundred_game::{FINISH, Kind};
use itertools::Itertools;

use super::COUNT;
use super::play::Table;
use super::scripts::{OVERSHOOT, Writer, kind_of, moves};
use super::trace::words;
use crate::run::{Run, last_lines};
use crate::verdict::{Finding, Status, Verdict};

/// The highest number that a move can show: a 6 from the finish.
const HIGHEST_SQUARE: usize = FINISH + 6;
/// A number this close to a count is taken for an attempt at it.
const NEAR: usize = 2;
/// How many rolls of a game go nowhere, to see whether those are counted.
const IDLE_ROLLS: usize = 4;
const COUNT_WORDS: [&str; 2] = ["moves", "hamle"];

pub fn judge(tables: &mut [Table], verdict: &mut Verdict) -> Result<()> {
    for table in tables {
        let status = judge_at(table)?;
        let (is_right, is_final) =
            (matches!(status, Status::Pass), !matches!(status, Status::NotJudged(..)));
        verdict.set(COUNT, status);
        if is_right {
            check_idle_rolls(table, verdict)?;
        }
        if is_final {
            break;
        }
    }
    Ok(())
}

fn judge_at(table: &mut Table) -> Result<Status> {
    let mut games: Vec<Vec<u8>> = Vec::new();
    for _ in 0..table.layout.games.min(3) {
        let least = games.last().map_or(HIGHEST_SQUARE + 1, Vec::len) + 2 * NEAR + 1;
        games.extend(long_game(&mut table.writer, least, None));
    }
    let Some(short) = table.writer.plain_game(1).filter(|_| !games.is_empty()) else {
        return Ok(Status::blocked_by(super::SQUARES));
    };
    let (play, is_right) = table.play(&games.iter().map(Vec::as_slice).collect_vec())?;
    if let Some(mut crash) = play.crash() {
        crash.headline += &format!(" That was in games of {} moves or more.", games[0].len());
        return Ok(crash.into());
    } else if !is_right {
        return Ok(Status::open("its games of over 106 moves could not be followed"));
    }

    // A number that a short game prints too, such as a year, is no count. Nor is one in a line
    // that comes before any roll, such as a rule of the game.
    let constant =
        totals(&table.play_game(&short)?.play, 0).into_iter().map(|it| it.0).collect_vec();
    let (opening, mut totals) =
        (play.opening(), totals(&play, table.layout.final_roll(&[&games[0]])));
    totals.retain(|(number, line)| {
        !opening.contains(line) && (*number <= HIGHEST_SQUARE || !constant.contains(number))
    });
    let lengths = games.iter().map(Vec::len).collect_vec();
    let is_shown = |length: &usize| totals.iter().any(|(number, _)| number == length);
    let near = |length: usize| {
        totals.iter().find(|(number, _)| (1..=NEAR).contains(&number.abs_diff(length)))
    };
    let wrong = |length: usize, line: &str| {
        let headline = format!("After a game of {length} moves it prints \"{}\".", line.trim());
        let steps =
            "Each roll is one move, whatever it lands on. This game went down a snake many times.";
        Finding { steps: steps.to_owned(), ..Finding::new(headline) }.into()
    };

    let (all, last) = (lengths.iter().join(", "), last_lines(&play.text_after(0)));
    let ending = format!("(after games of {all} moves)\n{last}");
    let both = lengths.get(1).filter(|second| !is_shown(second)).map(|second| lengths[0] + second);
    let carried_over = totals.iter().find(|(number, _)| Some(*number) == both);
    let mut unshown = lengths.iter().filter(|length| !is_shown(length));
    let missed = unshown.find_map(|&length| Some((length, near(length)?)));
    Ok(if let Some((length, (_, line))) = missed {
        wrong(length, line)
    } else if lengths.iter().any(|&length| near(length).is_some()) {
        Status::unclear("it prints the right count and also one that is nearly right", ending)
    } else if let Some((_, line)) = carried_over {
        let (moves, line) = (lengths[1], line.trim());
        let headline = format!("Its second game has {moves} moves, but it prints \"{line}\".");
        Finding::new(headline).with_mistake(Some("goes on counting from the first game")).into()
    } else if lengths.iter().any(is_shown) {
        Status::Pass
    } else {
        let gaps = lengths.iter().tuple_combinations().map(|(a, b)| b - a).collect_vec();
        let mut claims = totals.iter().filter(|(number, _)| !gaps.contains(number));
        match claims.find(|(number, line)| is_called_a_count(*number, line)) {
            Some((_, line)) => wrong(lengths[0], line),
            None => Status::unclear("no right count of moves was found in its output", ending),
        }
    })
}

/// That an overshoot or a penalty is a move is our reading, and so gives only a note.
fn check_idle_rolls(table: &mut Table, verdict: &mut Verdict) -> Result<()> {
    let sound = &table.writer.sound;
    let penalty = sound.iter().copied().rfind(|&square| kind_of(square) == Some(Kind::Penalty));
    for (square, name) in [(sound.get(&OVERSHOOT).copied(), "An overshoot"), (penalty, "A penalty")]
    {
        let least = HIGHEST_SQUARE + IDLE_ROLLS + 1;
        let Some(script) = square.and_then(|_| long_game(&mut table.writer, least, square)) else {
            continue;
        };
        let numbers = totals(&table.play_game(&script)?.play, 0);
        let shows = |count: usize| numbers.iter().any(|(number, _)| *number == count);
        if shows(script.len() - IDLE_ROLLS) && !shows(script.len()) {
            let fault = format!("{name} is left out of the count of moves.");
            verdict.fail_if_exact(table.subject.settings.exact, COUNT, Finding::new(fault));
        }
    }
    Ok(())
}

/// A game of `least` moves or a few more, which goes down one snake again and again, and then
/// lands [`IDLE_ROLLS`] times on the square `idle`.
fn long_game(writer: &mut Writer, least: usize, idle: Option<usize>) -> Option<Vec<u8>> {
    // From the first row, a snake leaves few ways back onto it.
    let snakes = writer.sound.iter().copied().filter(|&it| kind_of(it) == Some(Kind::Snake));
    let mut tries = snakes.sorted_by_key(|&snake| snake < 10).cartesian_product(1..400);
    tries.find_map(|(snake, tried)| {
        let mut squares = vec![snake; 10 + tried / 4];
        squares.extend(idle.iter().flat_map(|&square| [square; IDLE_ROLLS]));
        // A snake may lead back to where the move began, and that is an idle roll too.
        let idle_rolls =
            |game: &[u8]| moves(game).iter().filter(|made| made.from == made.to).count();
        let game =
            writer.game_through(&squares).filter(|game| (least..least + 4).contains(&game.len()));
        game.filter(|game| idle_rolls(game) == idle.map_or(0, |_| IDLE_ROLLS))
    })
}

/// The numbers that may be totals, each with its line, from what was printed after `rolls`.
/// Those in a list of moves are told by the words around them, which come again and again.
fn totals(play: &Run, rolls: usize) -> Vec<(usize, String)> {
    let (all, late) = (play.text_after(0), play.text_after(rolls));
    let counts = numbers(&all).into_iter().counts_by(|(around, ..)| around);
    let is_rare = |around| counts.get(around).is_none_or(|&count| count < 12);
    let late = numbers(&late);
    let rare = late.iter().filter(|(around, ..)| is_rare(around));
    rare.map(|(_, number, line)| (*number, line.chars().tail(70).collect())).collect()
}

/// Each number, after the text on either side of it and before its line.
fn numbers(text: &str) -> Vec<([String; 2], usize, &str)> {
    let mut numbers = Vec::new();
    for line in text.lines() {
        let pieces = line.chars().chunk_by(char::is_ascii_digit);
        let pieces = pieces.into_iter().map(|(_, piece)| String::from_iter(piece));
        let pieces = [String::new()].into_iter().chain(pieces).chain([String::new()]);
        for (before, digits, after) in pieces.tuple_windows() {
            let around = [before, after].map(|words| words.split_whitespace().join(" "));
            numbers.extend(digits.parse().ok().map(|number| (around, number, line)));
        }
    }
    numbers
}

/// Whether the line puts the number beside a word for moves, and not as a player's name.
fn is_called_a_count(number: usize, line: &str) -> bool {
    let line = line.to_lowercase();
    let words = [""].into_iter().chain(words(&line).into_iter().map(|(_, word)| word)).chain([""]);
    let is_a_count_word = |word: &str| COUNT_WORDS.iter().any(|it| word.starts_with(it));
    words.tuple_windows().any(|(before, word, after)| {
        let is_a_name = number <= 2 && ["player", "oyuncu", "p", "game"].contains(&before);
        let is_beside = is_a_count_word(before) || is_a_count_word(after);
        word.parse() == Ok(number) && is_beside && !is_a_name
    })
}
