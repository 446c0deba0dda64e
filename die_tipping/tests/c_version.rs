//! The C version against the Rust one.

use test_support::{CVersion, Program};

#[test]
fn the_c_version_is_clean_and_prints_the_same_bytes() {
    let rust = Program::at(env!("CARGO_BIN_EXE_die_tipping"));
    let c = CVersion::of(rust, "die_tipping/c/die_tipping.c");
    c.agrees_on_plain_cases(&[]);
    c.agrees(&[], &format!("246 135 624 {}", "100 37 ".repeat(500)));
    c.agrees(&[], "135 165 115 + - 1.5 2x 1,000 1010 +-1 0x 1 -0 1");
    for input in ["", "1 3 5\n1 6 5\n", "1 3 5\n1 7 5\n1 1 5\n", "1 3 5\n1 -1 5\n1 1 5\n", "a b c"]
    {
        c.refuses(&[], input, 1);
    }
}
