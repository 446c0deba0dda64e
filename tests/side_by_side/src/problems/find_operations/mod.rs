//! find_operations: its requirements, and the topics that its cases are sorted into.
//!
//! A *puzzle* is a list of numbers and a target. Its answer has one character for each *gap*
//! between two numbers: an operator, or a space if there is no solution.
//!
//! | File | Job |
//! | --- | --- |
//! | `judging.rs` | Judges a program, with the help of the files below |
//! | `suite.rs` | Chooses the puzzles that every program gets |
//! | `slips.rs` | Proves that those puzzles catch a family of wrong searches |
//! | `wide.rs` | Makes thousands more for a C function |
//! | `in_a_row.rs` | Gives a whole program several puzzles in one run |
//! | `case.rs` | Tells the engine how to run and explain a puzzle |
//! | `answer.rs` | Finds the answer in a whole program's output |
//! | `shrinking.rs` | Makes simpler puzzles from one that failed |
//! | `models.rs`, `wrong_searches.rs` | Known mistakes |
//! | `arithmetic.rs` | Works a string of operators out |
//! | `first_call.rs` | The arguments that a student's function is started with |
//! | `own_main.rs`, `spy.c` | See which arguments the student's own `main` passes |
//! | `call_search.rs` | Finds the first call that the function was written for |
//! | `empty_start.rs` | Recognises a function that needs `operations` to start empty |
//! | `recursion.rs`, `rust_recursion.rs` | Judge `recursive`, in C and in Rust |
//! | `variables.rs`, `rust_variables.rs` | Judge `no_globals`, in C and in Rust |
//! | `driver.c`, `bridge.c` | Call a student's C function |

mod answer;
mod arithmetic;
mod call_search;
mod case;
mod empty_start;
mod first_call;
mod in_a_row;
mod judging;
mod models;
mod own_main;
mod recursion;
mod rust_recursion;
mod rust_variables;
mod shrinking;
#[cfg(test)]
mod slips;
mod suite;
mod variables;
mod wide;
mod wrong_searches;

use find_operations::input::Puzzle;

pub use self::first_call::FirstCall;
use self::judging::judge;
use crate::engine::case::Topic;
use crate::engine::{self, Problem};
use crate::toolchain::c::{Function, Harness};
use crate::verdict::{About, Requirement};

const SOLVES: Requirement = Requirement::new("solves", "a solution is n-1 operators that work");
const NO_SOLUTION: Requirement =
    Requirement::new("no_solution", "with no solution it gives n-1 spaces").about(About::Absence);
const RECURSIVE: Requirement =
    Requirement::new("recursive", "the search calls itself, deeper for a longer list")
        .about(About::Form);
const NO_GLOBALS: Requirement =
    Requirement::new("no_globals", "it has no global or static variable").about(About::Absence);

pub static PROBLEM: Problem = Problem {
    name: "find_operations",
    handout_name: "HW08part2",
    c_source: include_str!("../../../../../find_operations/c/HW08part2.c"),
    starters: starters!(
        "find_operations",
        "HW08part2.c",
        "find_operations.rs",
        super::starters::EARLIER_SEARCH_STARTER
    ),
    requirements: &[SOLVES, NO_SOLUTION, RECURSIVE, NO_GLOBALS],
    behaviour: SOLVES,
    essential: &[RECURSIVE, NO_GLOBALS],
    harness: Harness {
        function: Some(Function {
            name: "find_operations",
            prototype: "char* find_operations(int arr[], int expected_val, char operations[],\n\
                        \x20                     size_t arr_len, int cursor, int current)",
            bridge: include_str!("bridge.c"),
        }),
        support: include_str!("driver.c"),
    },
    arguments: &[],
    input_is: "the numbers, and then the target",
    cases: || engine::case::count_and_prepare(&wide::PUZZLES),
    examples: engine::case::examples::<Puzzle>,
    judge,
};

/// An ordinary puzzle that has a solution.
static SOLVABLE: Topic = Topic::new(SOLVES, &[]);
/// An ordinary puzzle that has none.
static UNSOLVABLE: Topic = Topic::new(NO_SOLUTION, &[]);
/// A search may meet a value that does not fit in an `int`.
static MAY_OVERFLOW_INT: Topic = Topic {
    optional_note: Some(
        "It goes wrong when a result partway through the list is too big for an int.",
    ),
    ..Topic::new(SOLVES, &[&SOLVABLE, &UNSOLVABLE])
};
/// The list is shorter or longer than any in the suite. Only a user's own input can be.
static UNUSUAL_LENGTH: Topic = Topic {
    optional_note: Some("It goes wrong on a list of just one number, or of more than ten."),
    ..Topic::new(SOLVES, &[&SOLVABLE, &UNSOLVABLE])
};
