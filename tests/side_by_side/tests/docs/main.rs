//! The pages stay true: their commands, links, tables and code.

#![cfg(unix)]

mod code;
mod gradescope;
mod in_order;
mod lessons;
mod markdown;
mod mistakes;
mod pages;
mod pairs;
mod recipe;
#[path = "../shared/mod.rs"]
mod shared;
mod solutions;

use shared::{
    CHECKER, Desk, assert_says, changed, our_c, parse_sheet, problems, right_program,
    run_without_input, shell, source,
};
