//! The dice map: its requirements, and the topics that its cases are sorted into.
//!
//! | File | Job |
//! | --- | --- |
//! | `walk.rs` | One case: a map and five dice |
//! | `suite.rs` | Chooses the cases that every program gets |
//! | `slips.rs` | Proves that those cases catch a family of wrong games |
//! | `wide.rs` | Makes thousands more for a C function |
//! | `case.rs` | Tells the engine how to run, shrink and explain a case |
//! | `answer.rs` | Finds the answer in a whole program's output |
//! | `models.rs` | Known mistakes |
//! | `driver.c`, `bridge.c` | Call a student's C function |

mod answer;
mod case;
mod models;
#[cfg(test)]
mod slips;
mod suite;
mod walk;
mod wide;

use self::walk::Walk;
use crate::engine::case::Topic;
use crate::engine::judge::by_cases;
use crate::engine::{self, Problem};
use crate::toolchain::c::{Function, Harness};
use crate::verdict::Requirement;

const WALK: Requirement = Requirement::new("walk", "the dice add up, and the answer is stored");
const END: Requirement = Requirement::new("end", "the game ends at the last index");
const SQUARES: Requirement = Requirement::new("squares", "1, 2 and 3 act, once each");

pub static PROBLEM: Problem = Problem {
    name: "dice_map",
    handout_name: "dice",
    c_source: include_str!("../../../../../dice_map/c/dice_map.c"),
    starters: starters!("dice_map", "dice_map.c", "dice_map.rs"),
    requirements: &[WALK, END, SQUARES],
    behaviour: WALK,
    essential: &[],
    harness: Harness {
        function: Some(Function {
            name: "dice",
            prototype: "void dice(int map_len, int *map, int *dice_val, int *output)",
            bridge: include_str!("bridge.c"),
        }),
        support: include_str!("driver.c"),
    },
    arguments: &[],
    input_is: "map_len, the map, and the five dice",
    cases: || engine::case::count_and_prepare(&wide::WALKS),
    examples: engine::case::examples::<Walk>,
    judge: by_cases::<Walk>,
};

/// Every square is plain, and the player stays well short of the end.
static ADDING_DICE: Topic = Topic::new(WALK, &[]);
/// `*output` is not 0 before the call.
static OVERWRITING_OUTPUT: Topic = Topic::new(WALK, &[&ADDING_DICE]);
/// The squares before the last are plain, and the player gets near the end or past it.
static REACHING_THE_END: Topic = Topic::new(END, &[&ADDING_DICE]);
/// There are special squares, and the player stays well short of the end.
static SQUARES_ACTING: Topic = Topic::new(SQUARES, &[&ADDING_DICE]);
/// There are special squares, and the player gets near the end or past it.
static SQUARES_ACTING_NEAR_THE_END: Topic =
    Topic::new(SQUARES, &[&ADDING_DICE, &REACHING_THE_END, &SQUARES_ACTING]);
/// The function is called twice in one process.
static CALLING_TWICE: Topic = Topic {
    optional_note: Some(
        "A second call of dice gives another answer: it keeps something in a global or static variable.",
    ),
    ..Topic::new(WALK, &[&ADDING_DICE, &OVERWRITING_OUTPUT])
};
