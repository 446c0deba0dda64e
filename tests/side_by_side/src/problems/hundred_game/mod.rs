//! Cases for a 100 game that takes `--rolls -` and prints the exact text.

mod roll_count;
mod scripts;

use std::iter::once;
use std::sync::LazyLock;

use anyhow::Result;
use common::{Reader, Style};
use fastrand::Rng;
use hundred_game::{
    Board, FINISH, Kind, Move, START, build_board, dice, explain, play_duel, print_board,
    shortest_way, step,
};
use itertools::Itertools;

use super::Problem;
use crate::engine::by_output;
use crate::engine::cases::Case;

pub const PROBLEM: Problem = Problem {
    name: "hundred_game",
    c_source: include_str!("../../../../../hundred_game/c/HW08part1.c"),
    harness: roll_count::HARNESS,
    arguments: &["--rolls", "-"],
    by_output: by_output::<Duel>,
    homework: |subject, _, _, settings| {
        roll_count::judge(
            subject,
            settings.typed.as_deref().unwrap_or(""),
            settings.input.as_deref(),
        )
    },
};

pub static BOARD: LazyLock<Board> = LazyLock::new(build_board);

/// The moves of one game, which takes as many of the rolls as it needs.
pub fn moves(rolls: impl IntoIterator<Item = u8>) -> Vec<Move> {
    let moves = rolls.into_iter().scan(START, |square, roll| {
        let made = step(&BOARD, *square, roll);
        *square = made.to;
        Some(made)
    });
    moves.take_while_inclusive(|made| made.to != FINISH).collect()
}

/// The rule that a move follows, with its square named.
pub fn rule_of(made: Move) -> String {
    let Move { landed, to, .. } = made;
    match made.kind {
        None => {
            "An overshoot, a roll past 100, must leave the player where the move began.".to_owned()
        }
        Some(Kind::Plain) => format!("On square {landed} nothing should happen."),
        Some(Kind::Snake) => format!("The snake on square {landed} should lead down to {to}."),
        Some(Kind::Stairs) => format!("The stairs on square {landed} should lead up to {to}."),
        Some(Kind::Boost) => {
            format!("The boost on square {landed} should lead five forward, to {to}.")
        }
        Some(Kind::Trap) => format!("The trap on square {landed} should lead five back, to {to}."),
        Some(Kind::Penalty) => format!(
            "The penalty on square {landed} should put the player back where the move began."
        ),
    }
}

/// The reference's telling of one move of a game, counted from 1, and its neighbours.
pub fn story(rolls: &[u8], number: usize) -> String {
    let mut story = Vec::new();
    let _ = explain::game(&BOARD, &mut rolls.iter().copied().map(Ok), 1, Style::Plain, &mut story);
    let story = String::from_utf8_lossy(&story);
    let going_down = story.lines().filter(|line| line.ends_with("and waits")).map(str::trim);
    going_down.take(number + 1).skip(number.saturating_sub(2)).join("\n")
}

/// `text` with one blank between its words.
fn words(text: &str) -> String {
    text.split_whitespace().join(" ")
}

/// The rolls of player 1 and of player 2.
#[derive(Clone, PartialEq)]
pub struct Duel([Vec<u8>; 2]);

impl Duel {
    fn from_rolls(rolls: &mut impl Iterator<Item = u8>) -> Self {
        Self([(); 2].map(|()| moves(&mut *rolls).iter().map(|made| made.roll).collect()))
    }
}

impl Case for Duel {
    const PROBLEM: &str = "hundred_game";

    fn parse(input: &[u8]) -> Result<Vec<Self>> {
        let mut rolls = Vec::new();
        let mut dice =
            dice::listed(Reader::new(input)).inspect(|roll| rolls.extend(roll.as_ref().ok()));
        play_duel(&BOARD, &mut dice, &mut std::io::sink())?;
        drop(dice);
        Ok(vec![Self::from_rolls(&mut rolls.into_iter())])
    }

    fn random(rng: &mut Rng) -> Self {
        Self::from_rolls(&mut std::iter::repeat_with(|| rng.u8(1..=6)))
    }

    fn input(&self) -> String {
        self.0.iter().map(|rolls| rolls.iter().join(" ") + "\n").collect()
    }

    fn expected(&self) -> String {
        let mut text = Vec::new();
        let _ = print_board(&BOARD, &mut text);
        text.push(b'\n');
        let _ = play_duel(&BOARD, &mut self.0.concat().into_iter().map(Ok), &mut text);
        String::from_utf8_lossy(&text).into()
    }

    fn values(&self, output: &str) -> String {
        let expected = self.expected();
        if words(output) == words(&expected) { expected } else { output.to_owned() }
    }

    fn size(&self) -> [u64; 3] {
        [self.0.concat().len() as u64, 0, 0]
    }

    fn simpler(&self) -> Vec<Self> {
        // For each move, the shortest game that makes it.
        let way = |from, to| shortest_way(&BOARD, from, to);
        let through = |made: Move| {
            Some([way(START, made.from)?, vec![made.roll], way(made.to, FINISH)?].concat())
        };
        let shortest = way(START, FINISH).unwrap_or_default();
        let all_moves = self.0.iter().flat_map(|rolls| moves(rolls.iter().copied()));
        let games = once(shortest.clone()).chain(all_moves.filter_map(through));
        games.sorted_by_key(Vec::len).map(|game| Self([game, shortest.clone()])).collect()
    }

    fn diagnose(&self, values: &str) -> (String, String) {
        let printed = values.lines().map(words).collect_vec();
        for rolls in &self.0 {
            for (number, made) in (1..).zip(moves(rolls.iter().copied())) {
                if values.contains("Move ") && !printed.contains(&format!("Move {number}: {made}"))
                {
                    return (
                        format!("{} Its line is \"Move {number}: {made}\".", rule_of(made)),
                        story(rolls, number),
                    );
                }
            }
        }
        let expected = self.expected();
        let missing =
            expected.lines().position(|line| !line.is_empty() && !printed.contains(&words(line)));
        let rule = match missing {
            _ if values.is_empty() || !values.contains("Move ") && missing >= Some(10) => {
                "Each game is played to square 100 by the rules of the board, and printed."
            }
            Some(..10) => "The board is printed first, with every square as the handout has it.",
            Some(line) if line + 1 == expected.lines().count() => {
                "Fewer moves wins, and equal counts are a draw."
            }
            Some(_) => "Each game names its player, and counts every roll as a move.",
            None => "The moves are printed last to first, and nothing else with them.",
        };
        (rule.to_owned(), String::new())
    }
}
