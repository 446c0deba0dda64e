//! The 100 game's frames: the calls going down, and the moves being printed on the way back.

use anyhow::Result;
use common::Reader;
use hundred_game::dice;
use hundred_game::{Board, FINISH, Kind, Move, START, build_board, play_duel, print_board, step};
use itertools::Itertools;
use serde_json::json;

use crate::code::Spot;
use crate::film::{Film, Frame, Landmark, Recorder};
use crate::problem::Problem;

pub const PROBLEM: Problem = Problem {
    name: "hundred_game",
    title: "The 100 game",
    page: include_str!("../../../hundred_game/side-by-side.md"),
    spots: &[
        &BOARD,
        &BEGIN,
        &DOWN,
        &JUMP,
        &PAST,
        &BOTTOM,
        &UP,
        &COUNT,
        &RESULTS[0],
        &RESULTS[1],
        &RESULTS[2],
    ],
    examples: &[(
        "The task's example",
        include_str!("../../../tests/cases/hundred_game/sample.in"),
    )],
};

const BOARD: Spot = Spot {
    section: "`print_board`",
    c: &["for (int x ... [9].text"],
    rust: &["for row in ... [9].text"],
};
const BEGIN: Spot =
    Spot { section: "`play_game`", c: &["int moves ... START"], rust: &["let moves ... START"] };
const COUNT: Spot = Spot {
    section: "`play_game`",
    c: &["printf ... return moves"],
    rust: &["writeln ... Ok(moves)"],
};
const DOWN: Spot = Spot {
    section: "`play_single`",
    c: &["struct move this ... made + 1"],
    rust: &["let this ... made + 1"],
};
const BOTTOM: Spot = Spot {
    section: "`play_single`",
    c: &["== FINISH ... return made"],
    rust: &["== FINISH ... Ok(made)"],
};
const UP: Spot = Spot {
    section: "`play_single`",
    c: &["print_move ... return moves"],
    rust: &["\"Move {} ... Ok(moves)"],
};
const JUMP: Spot =
    Spot { section: "`step`", c: &["int to = ... .data"], rust: &["let to = ... .data"] };
const PAST: Spot =
    Spot { section: "`step`", c: &["> FINISH ... PLAIN"], rust: &["if !(START ... kind: None"] };
const RESULTS: [Spot; 3] = [
    Spot {
        section: "`print_result`",
        c: &["first < second ... first, second"],
        rust: &["Less ... {second}"],
    },
    Spot {
        section: "`print_result`",
        c: &["first > second ... second, first"],
        rust: &["Greater ... {first}"],
    },
    Spot { section: "`print_result`", c: &["\"Draw ... first"], rust: &["Equal ... Draw"] },
];

/// How many of the waiting calls a picture has room for.
const SHOWN: usize = 14;

#[derive(Clone, Copy)]
enum Event {
    Board,
    Begin,
    /// A move onto a square that acts, before the call goes on.
    Land,
    Down,
    Bottom,
    Up,
    Count,
    Result,
}

#[derive(Clone, Copy)]
struct Moment {
    event: Event,
    /// Counted from 0.
    player: usize,
    /// The move that it is about, counted from 1.
    number: usize,
}

pub fn film(reader: Reader) -> Result<Film> {
    let dice = dice::listed(reader);
    // Play the real duel, and keep what it prints and the moves that its rolls make.
    let (board, mut top, mut text, mut moves) =
        (build_board(), Vec::new(), Vec::new(), Vec::<Move>::new());
    let mut watched = dice.inspect(|roll| {
        let from = moves.last().map(|last| last.to).filter(|&to| to != FINISH).unwrap_or(START);
        moves.extend(roll.as_ref().map(|&roll| step(&board, from, roll)));
    });
    print_board(&board, &mut top)?;
    play_duel(&board, &mut watched, &mut text)?;
    let (games, text) =
        (moves.split_inclusive(|made| made.to == FINISH).collect_vec(), String::from_utf8(text)?);

    let (mut recorder, mut lines) = (Recorder::new(), text.split_inclusive('\n'));
    recorder.record(
        Moment { event: Event::Board, player: 0, number: 0 },
        String::from_utf8(top)? + "\n",
    );
    for (player, game) in games.iter().enumerate() {
        let mut record = |event, number, count| {
            recorder.record(Moment { event, player, number }, lines.by_ref().take(count).join(""))
        };
        record(Event::Begin, 0, 0);
        for (number, made) in (1..).zip(*game) {
            if made.kind != Some(Kind::Plain) {
                record(Event::Land, number, 0);
            }
            record(Event::Down, number, 0);
        }
        record(Event::Bottom, game.len(), 1);
        (1..=game.len()).rev().for_each(|number| record(Event::Up, number, 1));
        record(Event::Count, 0, 2);
    }
    recorder.record(Moment { event: Event::Result, player: 1, number: 0 }, lines.join(""));
    Ok(recorder.develop(PROBLEM.spots, scenery(&board), |moment| frame(*moment, &games)))
}

fn scenery(board: &Board) -> serde_json::Value {
    let blocks = board.as_flattened().iter().sorted_by_key(|block| block.data).map(|block| {
        let (kind, to) = (format!("{:?}", block.kind).to_lowercase(), board[block.jump_x][block.jump_y].data);
        json!({"kind": kind, "text": block.text, "row": block.pos_x, "column": block.pos_y, "to": to})
    });
    json!({"blocks": blocks.collect_vec()})
}

fn frame(Moment { event, player, number }: Moment, games: &[&[Move]]) -> Frame {
    let (game, name, counts) = (games[player], player + 1, [games[0].len(), games[1].len()]);
    let (made, count, [one, two]) = (game[number.max(1) - 1], game.len(), counts);
    let Move { roll, from, landed, kind, to } = made;
    let (spot, sentence) = match event {
        Event::Board => (&BOARD, "The program builds the board, and prints it.".to_owned()),
        Event::Begin => {
            (&BEGIN, format!("Player {name} starts on square {START}, with no moves made."))
        }
        Event::Land => {
            let (spot, effect) = match kind {
                None => (&PAST, format!("that is past {FINISH}, so the player stays on {to}")),
                Some(Kind::Snake) => (&JUMP, format!("a snake leads down to {to}")),
                Some(Kind::Stairs) => (&JUMP, format!("stairs lead up to {to}")),
                Some(Kind::Boost) => (&JUMP, format!("a boost leads on to {to}")),
                Some(Kind::Trap) => (&JUMP, format!("a trap leads back to {to}")),
                Some(Kind::Penalty | Kind::Plain) => {
                    (&JUMP, format!("a penalty puts the player back on {to}"))
                }
            };
            (spot, format!("Call {number} rolls {roll}, from {from} to {landed}: {effect}."))
        }
        Event::Down if kind == Some(Kind::Plain) => (
            &DOWN,
            format!(
                "Call {number} rolls {roll}, from {from} to {to}, prints nothing yet, and calls itself."
            ),
        ),
        Event::Down => (
            &DOWN,
            format!(
                "Call {number} prints nothing yet: it calls itself for the game from {to}, and waits."
            ),
        ),
        Event::Bottom => (
            &BOTTOM,
            format!(
                "Call {} is on {FINISH}, so it calls no further, and returns the count: {count}.",
                count + 1
            ),
        ),
        Event::Up => (
            &UP,
            format!(
                "Back in call {number}, which now prints its move from {from} to {to}, and passes {count} on."
            ),
        ),
        Event::Count => {
            (&COUNT, format!("Every call has returned: player {name} needed {count} moves."))
        }
        Event::Result if one < two => {
            (&RESULTS[0], format!("{one} moves are fewer than {two}, so player 1 wins."))
        }
        Event::Result if one > two => {
            (&RESULTS[1], format!("{two} moves are fewer than {one}, so player 2 wins."))
        }
        Event::Result => (&RESULTS[2], format!("Both games took {one} moves, so it is a draw.")),
    };
    let (pawn, depth, landmark) = match event {
        Event::Board | Event::Begin => (START, 0, None),
        Event::Land | Event::Down | Event::Up => (to, number, None),
        Event::Bottom => (FINISH, count + 1, Some(Landmark::Call(count + 1))),
        Event::Count | Event::Result => (FINISH, 0, Some(Landmark::Answer)),
    };
    let calls = (depth.saturating_sub(SHOWN) + 1..=depth).map(|call| {
        game.get(call - 1)
            .map_or(json!([call]), |made| json!([call, made.roll, made.from, made.to]))
    });
    let finished = player + usize::from(matches!(event, Event::Count | Event::Result));
    let is_moving =
        matches!(event, Event::Land) || (matches!(event, Event::Down) && kind == Some(Kind::Plain));
    let picture = json!({
        "player": player, "pawn": pawn, "calls": calls.collect_vec(), "counts": counts[..finished],
        "isReturning": matches!(event, Event::Bottom | Event::Up), "isMoving": is_moving,
        "way": if (1..=count).contains(&depth) { vec![from, landed, to] } else { Vec::new() },
    });
    Frame { spot, sentence, picture, landmark }
}
