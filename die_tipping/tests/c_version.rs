//! The C version against the Rust one.

#![cfg(unix)]

use test_support::{CVersion, Program};

#[test]
fn the_c_version_is_clean_and_prints_the_same_bytes() {
    let rust = Program::at(env!("CARGO_BIN_EXE_die_tipping"));
    let c = CVersion::of(rust, "die_tipping/c/die_tipping.c");
    c.agrees_on_plain_cases(&[]);
    c.agrees(&[], &format!("246 135 624 {}", "100 37 ".repeat(500)));
    c.agrees(&[], "135 165 115 + - 1.5 2x 1,x 1010 +-1 0x 1 -0 1");
    c.reports_a_full_disk(&[], "135 165 115 1");
    for row in ["1 1 12", "11 1", "1 11", "1112", "1 111", "1 1 1x", "107"] {
        c.refuses(&[], &format!("{row}\n111\n111\n1"), 1);
        c.refuses(&[], &format!("111\n111\n{row}\n"), 1);
    }
    for input in ["", "1 3 5\n1 6 5\n", "1 3 5\n1 7 5\n1 1 5\n", "1 3 5\n1 -1 5\n1 1 5\n", "a b c"]
    {
        c.refuses(&[], input, 1);
    }
}
