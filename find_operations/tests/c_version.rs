//! The C version against the Rust one.

#![cfg(unix)]

use test_support::{CVersion, Program};

#[test]
fn the_c_version_is_clean_and_prints_the_same_bytes() {
    let rust = Program::at(env!("CARGO_BIN_EXE_find_operations"));
    let c = CVersion::of(rust, "find_operations/c/HW08part2.c");
    c.agrees_on_plain_cases(&[]);
    c.agrees(&[], &format!("{}\n1000", "1 ".repeat(1000)));
    c.reports_a_full_disk(&[], "1 2\n3");
    for input in
        ["", "1 2\n", "1 x\n3", "1 2\n3 4", "2147483648\n1", "1 2\n3\n\0", &"1 ".repeat(1001)]
    {
        c.refuses(&[], input, 1);
    }
}
