//! The checker, from outside. One test binary, because each one takes time to link.

#![cfg(unix)]

mod attempts;
mod bad_programs;
mod c_beside_rust;
mod calls;
mod class;
mod compilers;
mod evidence;
mod languages;
mod letters;
mod machine;
mod marks;
mod models;
mod requirements;
mod review;
mod rolls;
mod rules_that_meet;
mod rust_form;
#[path = "../shared/mod.rs"]
mod shared;
mod structure;
mod submissions;
mod tables;
mod upload;
mod wide;
mod wrong_programs;

use shared::{
    CHECKER, Desk, Row, assert_says, changed, our_c, parse_sheet, problems, right_program,
    run_without_input, shell, source,
};
