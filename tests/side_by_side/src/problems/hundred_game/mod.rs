//! The 100 game: its requirements, and how a student's program is judged.
//!
//! A program in C or C++ may print what it likes, and is judged by `free_form`. A program in any
//! other language takes `--rolls -` and prints the lesson's text, and is judged by `lesson`. If it
//! is in Rust, `structure` and `rust_recursion` also judge how it is written.
//!
//! # How a free-form game is followed
//!
//! No two solutions print alike, so the checker does not read the moves. It replaces `rand` with
//! `scripted_rand.c`, which hands out values that the checker has chosen and logs each call. The
//! checker then watches how many rolls a game takes, and what changes in the output when the rolls
//! change.
//!
//! For example, the rolls 6 6 4 5 5 2 6 end a game in exactly seven moves, by way of the stairs on
//! square 7. They are handed out over and over. A right program stops after the seventh. One that
//! ignores those stairs is still short of 100 by then, and asks for an eighth.
//!
//! 1. `follow::menu` runs the program on random values, and finds what to type to make it play.
//! 2. `follow::setup` finds out how it turns a value into a roll, and how many games it plays.
//!    From here on, the checker can make it play any game.
//! 3. `squares` plays mixed games, and counts their rolls. If one goes wrong, it tests each square
//!    with games of its own.
//! 4. `order`, `count` and `winner` play games over the squares that proved right, and look at
//!    what is printed.
//!
//! `structure` needs only the code, and `board` only the output of step 1.
//!
//! # Words
//!
//! | Word | Meaning |
//! | --- | --- |
//! | roll | One call of `rand`, or the face of the die that it gives |
//! | script | The rolls of one whole game: on the right board, the last one reaches 100 |
//! | trace | One run of the program, with what `scripted_rand.c` logged about each roll |
//! | layout | How the rolls of a run are shared among the games that the program plays |
//! | runner | The program with its keys, its die and its layout: all it takes to play scripts |
//! | right game | One that did not crash, and took exactly the rolls of its script |
//! | crash | Any bad end of a run, a time-out included |
//! | plain square | One that does nothing. A plain game lands on no other |
//! | special square | A snake, stairs, a boost, a trap, a penalty or the overshoot |
//! | overshoot | A roll past 100. All of them count as landing on one square, 101 |
//! | trusted square | One that acts rightly as far as is known, so that scripts may use it |
//! | mistake | Something that a wrong program might do on one square |
//! | mixed game | A long one, in which squares of every kind follow each other |
//! | duel | The two games of part (d), one for each player |

mod board;
mod close_duels;
mod count;
mod follow;
mod free_form;
mod given_game;
mod lesson;
mod move_lines;
mod no_game;
mod order;
mod ruling;
mod rust_recursion;
mod squares;
mod structure;
mod winner;
mod wording;
mod words;

use std::sync::LazyLock;

use anyhow::Result;
use hundred_game::{Board, START, build_board};

use crate::engine::{Evidence, Problem, Subject};
use crate::toolchain::c::Harness;
use crate::verdict::{About, InputRoute, Requirement, Verdict};

const STRUCTURE: Requirement =
    Requirement::new("structure", "a structure has the seven fields; there is an enum")
        .about(About::Form);
const PRINTED_BOARD: Requirement =
    Requirement::new("board", "the 100 printed cells are the handout's");
const SQUARES: Requirement =
    Requirement::new("squares", "the die is fair, and every square acts rightly");
const RECURSIVE: Requirement =
    Requirement::new("recursive", "the game calls itself").about(About::Form);
const ORDER: Requirement = Requirement::new("order", "the moves are printed last to first");
const COUNT: Requirement = Requirement::new("count", "the number of moves that it prints is right");
const WINNER: Requirement =
    Requirement::new("winner", "two games are played, and the right winner is named");

/// Each square that a roll can land on is one case, and so is the overshoot.
const CASE_COUNT: usize = follow::OVERSHOOT - START;

pub static PROBLEM: Problem = Problem {
    name: "hundred_game",
    handout_name: "HW08part1",
    c_source: include_str!("../../../../../hundred_game/c/HW08part1.c"),
    starters: starters!("hundred_game", "HW08part1.c", "hundred_game.rs"),
    requirements: &[STRUCTURE, PRINTED_BOARD, SQUARES, RECURSIVE, ORDER, COUNT, WINNER],
    behaviour: SQUARES,
    essential: &[],
    harness: Harness { function: None, support: include_str!("scripted_rand.c") },
    arguments: &["--rolls", "-"],
    input_is: "the rolls of the die",
    cases: || CASE_COUNT,
    examples: lesson::examples,
    judge,
};

/// All that the checker knows of the board comes from here, so it follows an edited one.
static BOARD: LazyLock<Board> = LazyLock::new(build_board);

/// Fills in the checklist in the way that suits the program's language. Returns the runs to check
/// for memory errors.
fn judge(subject: &Subject, verdict: &mut Verdict) -> Result<Evidence> {
    // Only a program in C or C++ has a `project`.
    if let Some(project) = subject.project {
        verdict.input_route = InputRoute::Rolled;
        // `structure` is skipped with `--input`, which asks to judge only the game that it gives.
        if subject.settings.input.is_none() {
            verdict.set(STRUCTURE, structure::judge_c(project)?);
        }
        return free_form::judge(subject, &project.tokens(), verdict);
    }

    let evidence = lesson::judge(subject, verdict)?;
    if let Some(code) = subject.rust {
        verdict.set(STRUCTURE, structure::judge_rust(&code.tokens()));
        let status = rust_recursion::judge(subject, code, verdict)?;
        verdict.set(RECURSIVE, status);
        // Wrong moves may have blocked `recursive`. If it prints moves at all, it may well recurse,
        // so a person is then asked to check.
        if evidence.iter().any(|run| run.output.contains("Move ")) {
            verdict.leave_to_a_person(&[RECURSIVE]);
        }
    }
    Ok(evidence)
}
