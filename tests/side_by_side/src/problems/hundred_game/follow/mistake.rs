//! What a wrong program might do on a square, and how many rolls its games would then take.
//!
//! A script is the rolls of one whole game. A layout says how many games a run plays, and whether
//! each of them rolls once more after the finish.

use hundred_game::{FINISH, Kind, START, step};
use itertools::Itertools;

use super::layout::Layout;
use super::script::{landing_square, move_onto};
use crate::problems::hundred_game::BOARD;

/// What a wrong program might do when a roll lands on one particular square.
#[derive(Clone, Copy, PartialEq)]
pub enum Mistake {
    /// It puts the player back where the move began.
    StayPut,
    JumpTo(usize),
    /// It makes the right move, and then throws a roll away.
    WasteARoll,
}

impl Mistake {
    /// Every mistake that a program might make when a roll lands on `square`. The square just past
    /// the finish stands for every roll that goes too far.
    pub fn all_on(square: usize) -> Vec<Self> {
        // One of the actions that are listed below is right for this square, and so is no mistake.
        let right_move = move_onto(square);
        let right_action = match right_move.kind {
            // A roll past the finish has no kind. It undoes the move, and so does a penalty.
            None | Some(Kind::Penalty) => Self::StayPut,
            // On a plain square, this is a jump to that square itself.
            Some(_) => Self::JumpTo(right_move.to),
        };

        let mut mistakes = (START..=FINISH).map(Self::JumpTo).collect_vec();
        mistakes.extend([Self::StayPut, Self::WasteARoll]);
        mistakes.retain(|&mistake| mistake != right_action);
        mistakes
    }

    /// Whether a program with this mistake on `square` takes a wrong number of rolls for `script`.
    pub fn is_exposed_by(self, script: &[u8], square: usize, layout: Layout) -> bool {
        let right_count = layout.right_roll_count(&[script]);
        let mistake_on = |landed| if landed == square { Some(self) } else { None };
        // One roll too many already tells them apart, so the simulation may stop there.
        simulate_roll_count(script, layout, right_count + 1, mistake_on) != right_count
    }
}

/// How many rolls a wrong program would take for all its games, when it is given the rolls of
/// `script` over and over. `mistake_on` tells what it does wrong on each square, if anything.
/// Such games may never end, so the count stops at `most_rolls`.
pub fn simulate_roll_count(
    script: &[u8],
    layout: Layout,
    most_rolls: usize,
    mistake_on: impl Fn(usize) -> Option<Mistake>,
) -> usize {
    let board = &*BOARD;

    // These are the rolls that a real run is given for each game.
    let mut rolls_for_one_game = script.to_vec();
    if layout.has_roll_after_finish {
        rolls_for_one_game.push(script[0]);
    }

    let mut square = START;
    let mut roll_count = 0;
    let mut finished_game_count = 0;
    while finished_game_count < layout.game_count && roll_count < most_rolls {
        let roll = rolls_for_one_game[roll_count % rolls_for_one_game.len()];
        let right_move = step(board, square, roll);
        roll_count += 1;

        match mistake_on(landing_square(&right_move)) {
            None => square = right_move.to,
            Some(Mistake::StayPut) => {}
            Some(Mistake::JumpTo(target)) => square = target,
            Some(Mistake::WasteARoll) => {
                square = right_move.to;
                roll_count += 1;
            }
        }

        if square == FINISH {
            finished_game_count += 1;
            roll_count += usize::from(layout.has_roll_after_finish);
            square = START;
        }
    }
    roll_count.min(most_rolls)
}
