//! Judges one program: takes what a student handed in, and gives a verdict on it.
//!
//! Nothing here knows a particular exercise. Each exercise describes itself as a [`Problem`].
//!
//! # How a program is judged
//!
//! 1. The submission is opened and built (`entry.rs`). If that fails, the verdict says why, and
//!    nothing is run (`checklist.rs`).
//! 2. The problem judges what the program does. Most problems leave that to `judge.rs`, which
//!    runs the cases topic by topic. When a case fails, it looks for a smaller one that fails
//!    too, because a student can follow a small input by hand. A C function that passes a
//!    topic's cases gets thousands more (`wide.rs`).
//! 3. The trials decide which requirements pass and which fail (`statuses.rs`). A mistake is
//!    named only if a model of it gives the very same answers as the program.
//! 4. For C and C++, the evidence is run again on builds that show memory errors (`memory/`).
//! 5. If the file was begun from a starter, the starter's own tests look for the first call that
//!    goes wrong (`starter/`). That adds to the report, and changes no requirement.
//!
//! # Words
//!
//! - The **subject** is the program that is being judged.
//! - A **case** is one input, whose right answer is known. In the dice map it is a map and five
//!   dice. The **suite** is the list of cases that every program gets. The **wide** cases are
//!   thousands more, for a C function, which can answer them all in one process.
//! - The **values** are the answer in a program's output, without prompts and spacing. For the
//!   output `Result: 7`, they are `7`.
//! - A **topic** is a group of cases that test the same rule, such as "the game ends at the last
//!   index". It counts for one requirement, and may **need** other topics: a program that cannot
//!   add up the dice gets the end wrong too, and that proves nothing about its rule for the end.
//! - A **trial** is one run of the subject on one case, and whether the answer was right.
//! - A **twin** is a case with the difficulty of its topic taken out. In die tipping, the twin of
//!   the commands `abc 1` is `1`. A program that prints the same wrong view for both does ignore
//!   `abc`, so its fault lies elsewhere.
//! - A **model** is our own imitation of a program with one known mistake, such as "uses only
//!   four of the five dice".
//! - The **evidence** is the list of runs that the handout asks a program to get through. Memory
//!   is judged on these alone, so that a case which the handout leaves open cannot fail it.
//! - A **driver** is our own `main` for a handout that asks for a C function. It calls the
//!   student's function and prints the result.

mod answer;
mod c_program;
pub mod case;
mod checklist;
mod conclusion;
#[cfg(test)]
pub mod cover;
mod entry;
pub mod format;
pub mod judge;
mod memory;
#[cfg(test)]
pub mod near_miss;
mod problem;
mod settings;
pub mod starter;
mod statuses;
pub mod trial;
mod wide;

pub use self::checklist::verdict_for_obstacle;
pub use self::entry::{Work, judge};
pub use self::problem::{Evidence, Problem, Subject};
pub use self::settings::Settings;
