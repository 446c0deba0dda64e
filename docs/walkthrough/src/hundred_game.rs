//! The 100 game's frames: the calls going down, and the moves being printed on the way back.
//!
//! The real duel is played first. Its rolls then tell which moves were made, and its output is
//! shared out among the steps.

mod duel;
mod frame;
mod problem;

use std::cmp::Ordering;
use std::str::SplitInclusive;

use anyhow::Result;
use common::Reader;
use hundred_game::{Board, FINISH, Kind, Move, build_board, dice, print_board};
use itertools::Itertools;
use serde_json::{Value, json};

use crate::film::{Film, Role};
use crate::recorder::Recorder;
use duel::Duel;
use frame::Moment;
use problem::Mark;
pub use problem::PROBLEM;

/// In a step that is outside `play_single`, this stands for the number of the call.
const NO_CALL: usize = 0;

/// The rolls that a duel takes from this seed, as an input for the page.
pub fn rolls(seed: u64) -> Result<String> {
    let duel = Duel::play(&build_board(), dice::seeded(seed))?;
    let all_moves = duel.games.iter().flatten();
    Ok(all_moves.map(|this_move| this_move.roll).join(" ") + "\n")
}

/// Reads the rolls of a duel, and makes its frames.
pub fn film(reader: Reader) -> Result<Film> {
    let board = build_board();
    let duel = Duel::play(&board, dice::listed(reader))?;

    let mut recording = Recording {
        recorder: Recorder::new(),
        unprinted_lines: duel.printed.split_inclusive('\n'),
        player: 0,
    };
    recording.record_board(&board)?;
    recording.record_duel(&duel);

    let mut film = recording.recorder.into_film(scenery(&board), |moment| moment.to_frame(&duel));
    film.note = duel.ran_out;
    Ok(film)
}

/// The steps of a duel so far.
struct Recording<'a> {
    recorder: Recorder<Moment>,
    /// The lines of the duel's output that no step has printed yet.
    unprinted_lines: SplitInclusive<'a, char>,
    /// Whose game is being recorded, counted from 0.
    player: usize,
}

impl Recording<'_> {
    /// Records the first step, which prints the board and a blank line.
    fn record_board(&mut self, board: &Board) -> Result<()> {
        let mut printed = Vec::new();
        print_board(board, &mut printed)?;
        let printed = String::from_utf8(printed)? + "\n";

        let moment = Moment { mark: Mark::Board, player: self.player, call: NO_CALL };
        self.recorder.record(Role::Start, &printed, || moment);
        Ok(())
    }

    /// Records both games and the result, or as much of them as there are rolls for.
    fn record_duel(&mut self, duel: &Duel) {
        for (player, moves) in duel.games.iter().enumerate() {
            self.player = player;
            self.record_way_down(moves);

            if duel.last_square(player) != FINISH {
                self.record(Mark::NoRoll, moves.len() + 1);
                return;
            }
            self.record_way_back(moves.len());
        }
        self.record_result(duel);
    }

    /// Each call makes its move and then calls itself. Call 1 makes the first move, and so on.
    fn record_way_down(&mut self, moves: &[Move]) {
        self.record(Mark::Begin, NO_CALL);

        for (call, this_move) in (1..).zip(moves) {
            self.record(Mark::Roll, call);
            for &mark in marks_of_move(this_move) {
                self.record(mark, call);
            }
            self.record(Mark::Down, call);
        }
    }

    /// One more call finds the player on the last square. Then each earlier one prints its move.
    fn record_way_back(&mut self, move_count: usize) {
        self.record(Mark::Bottom, move_count + 1);
        for call in (1..=move_count).rev() {
            self.record(Mark::Up, call);
        }
        self.record(Mark::Count, NO_CALL);
    }

    fn record_result(&mut self, duel: &Duel) {
        let [first_game, second_game] = &duel.games;
        let mark = match first_game.len().cmp(&second_game.len()) {
            Ordering::Less => Mark::FirstWins,
            Ordering::Greater => Mark::SecondWins,
            Ordering::Equal => Mark::Draw,
        };
        self.record(mark, NO_CALL);
    }

    /// Adds one step, and gives it as many lines of the output as its code prints.
    fn record(&mut self, mark: Mark, call: usize) {
        let role = match mark {
            Mark::Begin => Role::Start,
            Mark::Bottom | Mark::NoRoll => Role::LeafCall { depth: call },
            Mark::Count | Mark::FirstWins | Mark::SecondWins | Mark::Draw => Role::Answer,
            _ => Role::Plain,
        };
        let line_count = match mark {
            Mark::Bottom | Mark::Up | Mark::FirstWins | Mark::SecondWins | Mark::Draw => 1,
            // The number of moves is followed by a blank line.
            Mark::Count => 2,
            _ => 0,
        };

        let printed: String = self.unprinted_lines.by_ref().take(line_count).collect();
        let moment = Moment { mark, player: self.player, call };
        self.recorder.record(role, &printed, || moment);
    }
}

/// The steps that the crate's `step` function goes through to make this move.
fn marks_of_move(this_move: &Move) -> &'static [Mark] {
    match this_move.kind {
        // The roll leads past the last square.
        None => &[Mark::Past],
        Some(Kind::Penalty) => &[Mark::Land, Mark::Penalty],
        // A plain square runs the same lines as a snake: it jumps to itself.
        Some(_) => &[Mark::Land, Mark::Jump],
    }
}

/// The board's squares in the order of their numbers, each as a `Block` of `page/hundred_game.js`.
fn scenery(board: &Board) -> Value {
    let mut blocks = Vec::new();
    for block in board.as_flattened().iter().sorted_by_key(|block| block.data) {
        let destination = &board[block.jump_x][block.jump_y];
        blocks.push(json!({
            "kind": format!("{:?}", block.kind).to_lowercase(),
            "text": block.text,
            "row": block.pos_x,
            "column": block.pos_y,
            "to": destination.data,
        }));
    }
    json!({"blocks": blocks})
}
