//! The 100 game's frames: the calls going down, and the moves being printed on the way back.

mod problem;

use std::cmp::Ordering;

use anyhow::Result;
use common::Reader;
use hundred_game::dice;
use hundred_game::{Board, FINISH, Kind, Move, START, build_board, play_duel, print_board, step};
use itertools::Itertools;
use serde_json::{Value, json};

use crate::film::{Film, Frame, Recorder, Role};
use problem::At;
pub use problem::PROBLEM;

/// How many of the waiting calls a picture has room for.
const SHOWN: usize = 10;

#[derive(Clone, Copy)]
struct Moment {
    at: At,
    /// Counted from 0.
    player: usize,
    /// The depth of the call that acts, which is also the number of its move. 0 is no call.
    call: usize,
}

/// Each player's moves.
type Games<'a> = [&'a [Move]];

pub fn film(reader: Reader) -> Result<Film> {
    // Play the real duel, and keep what it prints and the moves that its rolls make.
    let (board, mut top, mut text, mut moves) =
        (build_board(), Vec::new(), Vec::new(), Vec::<Move>::new());
    let mut watched = dice::listed(reader).inspect(|roll| {
        let from = moves.last().map(|last| last.to).filter(|&to| to != FINISH).unwrap_or(START);
        moves.extend(roll.as_ref().map(|&roll| step(&board, from, roll)));
    });
    print_board(&board, &mut top)?;
    play_duel(&board, &mut watched, &mut text)?;
    let (games, text) =
        (moves.split_inclusive(|made| made.to == FINISH).collect_vec(), String::from_utf8(text)?);

    let (mut recorder, mut lines) = (Recorder::new(), text.split_inclusive('\n'));
    let moment = Moment { at: At::Board, player: 0, call: 0 };
    recorder.record(Role::Start, &(String::from_utf8(top)? + "\n"), || moment);
    let mut record = |at, player, call| {
        let (role, count) = match at {
            At::Begin => (Role::Start, 0),
            At::Bottom => (Role::Call(call), 1),
            At::Up => (Role::Plain, 1),
            At::Count | At::FirstWins | At::SecondWins | At::Draw => (Role::Answer, 2),
            _ => (Role::Plain, 0),
        };
        recorder.record(role, &lines.by_ref().take(count).join(""), || Moment { at, player, call });
    };
    for (player, game) in games.iter().enumerate() {
        record(At::Begin, player, 0);
        for (call, made) in (1..).zip(*game) {
            let spots: &[At] = match made.kind {
                None => &[At::Roll, At::Past, At::Down],
                Some(Kind::Penalty) => &[At::Roll, At::Land, At::Penalty, At::Down],
                Some(_) => &[At::Roll, At::Land, At::Jump, At::Down],
            };
            spots.iter().for_each(|&at| record(at, player, call));
        }
        record(At::Bottom, player, game.len() + 1);
        (1..=game.len()).rev().for_each(|call| record(At::Up, player, call));
        record(At::Count, player, 0);
    }
    let result = match games[0].len().cmp(&games[1].len()) {
        Ordering::Less => At::FirstWins,
        Ordering::Greater => At::SecondWins,
        Ordering::Equal => At::Draw,
    };
    record(result, 1, 0);
    Ok(recorder.develop(scenery(&board), |moment| Frame {
        spot: moment.at as usize,
        sentence: moment.sentence(&games),
        picture: moment.picture(&games),
    }))
}

fn scenery(board: &Board) -> Value {
    let blocks = board.as_flattened().iter().sorted_by_key(|block| block.data).map(|block| {
        let kind = format!("{:?}", block.kind).to_lowercase();
        let to = board[block.jump_x][block.jump_y].data;
        json!({"kind": kind, "text": block.text, "row": block.pos_x, "column": block.pos_y, "to": to})
    });
    json!({"blocks": blocks.collect_vec()})
}

impl Moment {
    /// The move of the call that acts, or else the nearest one.
    fn made(self, games: &Games) -> Move {
        let game = games[self.player];
        game[self.call.clamp(1, game.len()) - 1]
    }

    fn sentence(self, games: &Games) -> String {
        let (name, call, count) = (self.player + 1, self.call, games[self.player].len());
        let (Move { roll, from, landed, kind, to }, one, two) =
            (self.made(games), games[0].len(), games[1].len());
        match self.at {
            At::Board => "The program builds the board, and prints it.".into(),
            At::Begin => format!("Player {name} starts on square {START}, with no moves made."),
            At::Roll => format!("Call {call} is on {from}, not yet on {FINISH}, and rolls {roll}."),
            At::Past => {
                format!("{from} + {roll} = {landed} is past {FINISH}, so the player stays on {to}.")
            }
            At::Land => format!("The player lands on {from} + {roll} = {landed}."),
            At::Penalty | At::Jump => match kind {
                Some(Kind::Snake) => format!("On {landed}, a snake leads down to {to}."),
                Some(Kind::Stairs) => format!("On {landed}, stairs lead up to {to}."),
                Some(Kind::Boost) => format!("On {landed}, a boost leads on to {to}."),
                Some(Kind::Trap) => format!("On {landed}, a trap leads back to {to}."),
                Some(Kind::Penalty) => format!("On {landed}, a penalty leads back to {to}."),
                Some(Kind::Plain) | None => {
                    format!("{to} is a plain square, so the move ends there.")
                }
            },
            At::Down => {
                format!(
                    "Call {call} prints nothing yet: it calls itself for the game from {to}, and waits."
                )
            }
            At::Bottom => {
                format!(
                    "Call {call} is on {FINISH}, so it calls no further, and returns the count: {count}."
                )
            }
            At::Up => {
                format!(
                    "Back in call {call}, which now prints its move from {from} to {to}, and passes {count} on."
                )
            }
            At::Count => format!("Every call has returned: player {name} needed {count} moves."),
            At::FirstWins => format!("{one} moves are fewer than {two}, so player 1 wins."),
            At::SecondWins => format!("{two} moves are fewer than {one}, so player 2 wins."),
            At::Draw => format!("Both games took {one} moves, so it is a draw."),
        }
    }

    fn picture(self, games: &Games) -> Value {
        let Self { at, player, call } = self;
        let Move { from, landed, to, .. } = self.made(games);
        // The squares of the move so far, and how many of them the pawn goes over in this step.
        let (way, hops) = match at {
            At::Board | At::Begin => (vec![START], 1),
            At::Roll => (vec![from], 1),
            At::Land => (vec![from, landed], 2),
            At::Past => (vec![from, landed, to], 3),
            At::Penalty | At::Jump => (vec![from, landed, to], 2),
            At::Down | At::Up => (vec![from, landed, to], 1),
            At::Bottom | At::Count | At::FirstWins | At::SecondWins | At::Draw => (vec![FINISH], 1),
        };
        let calls = (call.saturating_sub(SHOWN) + 1..=call).map(|number| {
            match games[player].get(number - 1) {
                None => json!([number]),
                Some(made) if number == call && way.len() < 3 => json!([number, made.roll, from]),
                Some(made) => json!([number, made.roll, made.from, made.to]),
            }
        });
        let finished = player + usize::from(call == 0 && !matches!(at, At::Board | At::Begin));
        let counts = games[..finished].iter().map(|game| game.len()).collect_vec();
        json!({
            "player": player, "way": way, "hops": hops, "calls": calls.collect_vec(),
            "counts": counts, "isReturning": matches!(at, At::Bottom | At::Up),
        })
    }
}
