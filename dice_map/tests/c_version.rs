//! The C version against the Rust one.

#![cfg(unix)]

use test_support::{CVersion, Program};

#[test]
fn the_c_version_is_clean_and_prints_the_same_bytes() {
    let rust = Program::at(env!("CARGO_BIN_EXE_dice_map"));
    let c = CVersion::of(rust, "dice_map/c/dice_map.c");
    c.agrees_on_plain_cases(&[]);
    c.agrees(&[], &format!("1000000 {}6 6 6 6 6", "3 ".repeat(1_000_000)));
    c.reports_a_full_disk(&[], "1 9 1 1 1 1 1");
    for input in [
        "",
        "0",
        "x",
        "4294967297 9 1 1 1 1 1",
        "1 4 1 1 1 1 1",
        "1 9 1 1 1 1 7",
        "1 9 1 1 1 1",
        "1 9 1 1 1 1 1 1",
    ] {
        c.refuses(&[], input, 1);
    }
}
