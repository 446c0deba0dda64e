//! What one step of the 100 game says and shows.

use hundred_game::{FINISH, Kind, Move, START};
use serde_json::{Value, json};

use super::NO_CALL;
use super::duel::Duel;
use super::problem::Mark;
use crate::film::Frame;

/// How many calls a picture has room for.
const MOST_CALLS_SHOWN: usize = 10;

/// One step of a duel. With the duel's moves, that is enough to make its frame.
#[derive(Clone, Copy)]
pub struct Moment {
    pub mark: Mark,
    /// Whose game it is, counted from 0.
    pub player: usize,
    /// The number of the call that is running, which is also that of its move; or [`NO_CALL`].
    pub call: usize,
}

impl Moment {
    pub fn to_frame(self, duel: &Duel) -> Frame {
        Frame {
            spot: self.mark as usize,
            sentence: self.sentence(duel),
            picture: self.picture(duel),
        }
    }

    /// The move of the call that is running.
    ///
    /// A step with no move of its own gets one that stays where the player is.
    fn running_move(self, duel: &Duel) -> Move {
        let moves = &duel.games[self.player];
        if self.call != NO_CALL && self.call <= moves.len() {
            return moves[self.call - 1];
        }

        let has_begun = !matches!(self.mark, Mark::Board | Mark::Begin);
        let square = if has_begun { duel.last_square(self.player) } else { START };
        Move { roll: 0, from: square, landed: square, kind: None, to: square }
    }

    /// What the page says in this step.
    fn sentence(self, duel: &Duel) -> String {
        let call = self.call;
        let player = self.player + 1;
        let move_count = duel.games[self.player].len();
        let [first_count, second_count] = duel.games.each_ref().map(Vec::len);
        let Move { roll, from, landed, kind, to } = self.running_move(duel);

        match self.mark {
            Mark::Board => "The program builds the board, and prints it.".into(),
            Mark::Begin => format!("Player {player} starts on square {START}, with no moves made."),

            Mark::Roll => {
                format!("Call {call} is on {from}, not yet on {FINISH}, and rolls {roll}.")
            }
            Mark::NoRoll => format!(
                "Call {call} is on {from}, but the rolls ran out, so this game prints nothing. \
                 Type more rolls to go on."
            ),
            Mark::Past => {
                format!("{from} + {roll} = {landed} is past {FINISH}, so the player stays on {to}.")
            }
            Mark::Land => format!("The player lands on {from} + {roll} = {landed}."),
            Mark::Penalty | Mark::Jump => describe_square(kind, landed, to),

            Mark::Down => format!(
                "Call {call} prints nothing yet: it calls itself for the game from {to}, and waits."
            ),
            Mark::Bottom => format!(
                "Call {call} is on {FINISH}, so it calls no further, \
                 and returns the count: {move_count}."
            ),
            Mark::Up => format!(
                "Back in call {call}, which now prints its move from {from} to {to}, \
                 and passes {move_count} on."
            ),

            Mark::Count => {
                format!("Every call has returned: player {player} needed {move_count} moves.")
            }
            Mark::FirstWins => {
                format!("{first_count} moves are fewer than {second_count}, so player 1 wins.")
            }
            Mark::SecondWins => {
                format!("{second_count} moves are fewer than {first_count}, so player 2 wins.")
            }
            Mark::Draw => format!("Both games took {first_count} moves, so it is a draw."),
        }
    }

    /// The data for this step's picture: the type `Playing` in `page/hundred_game.js`.
    fn picture(self, duel: &Duel) -> Value {
        // The pawn slides over this many squares at the end of the way. With 1, it stands still.
        let hop_count = match self.mark {
            Mark::Past => 3,
            Mark::Land | Mark::Penalty | Mark::Jump => 2,
            _ => 1,
        };
        let finished_games = &duel.games[..self.finished_game_count()];
        let move_counts: Vec<usize> = finished_games.iter().map(Vec::len).collect();

        json!({
            "player": self.player,
            "way": self.way_so_far(duel),
            "hops": hop_count,
            "calls": self.call_stack(duel),
            "counts": move_counts,
            "isReturning": matches!(self.mark, Mark::Bottom | Mark::Up),
            "winners": self.winners(),
        })
    }

    /// The player who has won, or both in a draw. There is none until the last step.
    fn winners(self) -> &'static [usize] {
        match self.mark {
            Mark::FirstWins => &[0],
            Mark::SecondWins => &[1],
            Mark::Draw => &[0, 1],
            _ => &[],
        }
    }

    /// The squares that the running move has reached by this step. The pawn is on the last of them.
    fn way_so_far(self, duel: &Duel) -> Vec<usize> {
        let Move { from, landed, to, .. } = self.running_move(duel);
        match self.mark {
            Mark::Land => vec![from, landed],
            Mark::Past | Mark::Penalty | Mark::Jump | Mark::Down | Mark::Up => {
                vec![from, landed, to]
            }
            _ => vec![from],
        }
    }

    /// The latest calls that have not returned, oldest first, each as `[number, roll, from, to]`.
    ///
    /// What a call does not know yet is left off the end of its list.
    fn call_stack(self, duel: &Duel) -> Vec<Value> {
        let moves = &duel.games[self.player];
        let first_shown = self.call.saturating_sub(MOST_CALLS_SHOWN) + 1;
        let is_in_mid_move = matches!(self.mark, Mark::Roll | Mark::Land);

        let mut calls = Vec::new();
        for number in first_shown..=self.call {
            // The last call makes no move: it finds the game finished, or gets no roll.
            let Some(Move { roll, from, to, .. }) = moves.get(number - 1) else {
                calls.push(json!([number]));
                continue;
            };
            if number == self.call && is_in_mid_move {
                calls.push(json!([number, roll, from]));
            } else {
                calls.push(json!([number, roll, from, to]));
            }
        }
        calls
    }

    /// How many of the two games are over by this step.
    fn finished_game_count(self) -> usize {
        let has_begun = !matches!(self.mark, Mark::Board | Mark::Begin);
        let have_all_calls_returned = has_begun && self.call == NO_CALL;
        if have_all_calls_returned { self.player + 1 } else { self.player }
    }
}

/// Says what the square `landed` does to a player, whose move then ends on `to`.
fn describe_square(kind: Option<Kind>, landed: usize, to: usize) -> String {
    match kind {
        Some(Kind::Snake) => format!("On {landed}, a snake leads down to {to}."),
        Some(Kind::Stairs) => format!("On {landed}, stairs lead up to {to}."),
        Some(Kind::Boost) => format!("On {landed}, a boost leads on to {to}."),
        Some(Kind::Trap) => format!("On {landed}, a trap leads back to {to}."),
        Some(Kind::Penalty) => format!("On {landed}, a penalty leads back to {to}."),
        Some(Kind::Plain) | None => format!("{to} is a plain square, so the move ends there."),
    }
}
