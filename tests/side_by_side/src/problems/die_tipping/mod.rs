//! Die Tipping: its requirements, and the topics that its cases are sorted into.
//!
//! A *view* is the 3×3 squares around the die, which a program prints after each command.
//!
//! | File | Job |
//! | --- | --- |
//! | `session.rs` | One case: the centre of the grid, and the commands |
//! | `suite.rs` | Chooses the cases that every program gets |
//! | `case.rs` | Tells the engine how to run and explain a case |
//! | `shrinking.rs` | Makes simpler cases from one that has failed |
//! | `views.rs` | Finds the views in a program's output |
//! | `models.rs` | Known mistakes, each as a change to the rules |
//! | `rules.rs` | Plays the game by rules that can be changed |

mod case;
mod models;
mod rules;
mod session;
mod shrinking;
mod suite;
mod views;

use anyhow::Result;
use die_tipping::input::Command;

use self::session::Session;
use crate::engine::case::{Case, Topic};
use crate::engine::judge::Judge;
use crate::engine::{self, Evidence, Problem, Subject};
use crate::toolchain::c::Harness;
use crate::verdict::{Requirement, Verdict};

const MOVES: Requirement = Requirement::new("moves", "every view is right, away from the edge");
const EDGES: Requirement = Requirement::new("edges", "the die wraps, and the view shows X");
const STOP: Requirement = Requirement::new("stop", "0 ends the program, also as the first command");
const OTHER_INPUT: Requirement = Requirement::new("other_input", "101, -3 and abc are ignored");

pub static PROBLEM: Problem = Problem {
    name: "die_tipping",
    handout_name: "dietipping",
    c_source: include_str!("../../../../../die_tipping/c/die_tipping.c"),
    starters: starters!("die_tipping", "die_tipping.c", "die_tipping.rs"),
    requirements: &[MOVES, EDGES, STOP, OTHER_INPUT],
    behaviour: MOVES,
    essential: &[],
    harness: Harness::NONE,
    arguments: &[],
    input_is: "three rows of the grid, and then the commands, one to a line",
    cases: engine::case::count::<Session>,
    examples: engine::case::examples::<Session>,
    judge,
};

/// The views never touch the outermost rows and columns.
static MOVING: Topic = Topic::new(MOVES, &[]);
/// The die comes near the edge of the grid, or crosses it.
static AT_THE_EDGE: Topic = Topic::new(EDGES, &[&MOVING]);
/// What matters is that nothing is printed after the first 0.
static STOPPING: Topic = Topic::new(STOP, &[&MOVING]);
/// The same after many moves, which may have taken the die to the edge.
static STOPPING_LATE: Topic = Topic::new(STOP, &[&MOVING, &AT_THE_EDGE, &STOPPING]);
/// Some commands are plain words, or whole numbers outside 0 to 100.
static IGNORING_WORDS: Topic = Topic::new(OTHER_INPUT, &[&MOVING]);
/// The same among many moves, which may take the die to the edge.
static IGNORING_WORDS_LATE: Topic =
    Topic::new(OTHER_INPUT, &[&MOVING, &AT_THE_EDGE, &IGNORING_WORDS]);
/// Some commands are neither an `int` nor a plain word, as `1.5` and `2x` are.
static IGNORING_ODD_WORDS: Topic = Topic {
    optional_note: Some(
        "It does not ignore some odd commands, such as 1.5, 2x or a number too \
             big for an int.",
    ),
    ..Topic::new(OTHER_INPUT, &[&MOVING, &IGNORING_WORDS])
};

/// Judges a program on its cases, after one short run that shows whether it ends properly.
fn judge(subject: &Subject, verdict: &mut Verdict) -> Result<Evidence> {
    let mut judge = Judge::new(subject);

    // A program may print its last view and only then crash or hang. That should fail just the
    // requirement to stop at 0. So the cases of all other topics then overlook how it ends.
    let one_move = judge.try_case(Session::new(suite::SAMPLE_CENTRE, [Command::Moves(1)]))?;
    let has_printed_its_view = one_move.values.len() == views::VIEW_BYTES;
    if has_printed_its_view && one_move.trouble().is_some() {
        judge.ignores_ending = |session: &Session| session.topic().requirement != STOP;
    }

    judge.judge(verdict)
}
