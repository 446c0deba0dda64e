//! The C version against the Rust one.

#![cfg(unix)]

use test_support::{CVersion, Program};

#[test]
fn the_c_version_is_clean_and_prints_the_same_bytes() {
    let rust = Program::at(env!("CARGO_BIN_EXE_hundred_game"));
    let c = CVersion::of(rust, "hundred_game/c/HW08part1.c");
    c.agrees_on_plain_cases(&["--rolls", "-"]);
    c.agrees(&["board"], "");
    c.agrees(&["single", "--rolls", "6,6, 4 5,6,6,6,"], "");
    c.reports_a_full_disk(&["board"], "");
    for seed in ["0", "42", "18446744073709551615"] {
        c.agrees(&["--seed", seed], "");
        c.agrees(&["--seed", seed, "single"], "");
        c.agrees(&["duel", "--seed", seed], "");
    }
    for rolls in ["", "6 7", "66", "x", "6 6 4 5 6 6 6 1", &"5 ".repeat(1001)] {
        c.refuses(&["--rolls", "-"], rolls, 1);
    }
    for arguments in ["solo", "--seed", "--seed -1", "--rolls 1,,2", "--seed 1 --rolls 1"] {
        c.refuses(&arguments.split(' ').collect::<Vec<_>>(), "", 2);
    }
}
