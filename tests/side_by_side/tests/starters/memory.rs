//! `memory` finds the slips that a starter invites, and passes only what it has checked.

use test_support::has_tool;

use crate::shared::parse_sheet;
use crate::{Starter, shell};

/// The status of `memory` for a finished C starter that has `code` put in before `line`.
fn memory_status(compiler: &str, problem: &str, line: &str, code: &str) -> String {
    let starter = Starter::of(problem, "c");
    let folder = starter.copy_with_slip(line, &format!("{code}\n{line}"));
    let command = format!("CC={compiler} side_by_side {problem} {} --csv", starter.name);
    let sheet = parse_sheet(&shell(&command, &folder).out);
    sheet[0].cell("memory").to_owned()
}

#[test]
#[ignore = "a long table"]
fn gcc_and_clang_agree_on_an_array_that_ends_a_structure() {
    const STRUCTURE: &str = "struct list { int count; int items";
    const USE: &str = "*list = calloc(1, 99); list->items[heading] = 1; free(list);";

    for compiler in ["gcc", "clang"] {
        if !has_tool(compiler, &format!("the last array of a structure with {compiler}")) {
            continue;
        }
        for (code, status) in [
            ("int spare = die->sides[heading + 2];".to_owned(), "FAIL"),
            ("int one[1] = {0}; int spare = one[heading];".to_owned(), "FAIL"),
            ("int *end = &die->sides[4];".to_owned(), "pass"),
            (format!("{STRUCTURE}[1]; }} {USE}"), "pass"),
            (format!("{STRUCTURE}[]; }} {USE}"), "pass"),
        ] {
            let found = memory_status(compiler, "die_tipping", "int old_up = die->up;", &code);
            assert_eq!(found, status, "{compiler}: {code}");
        }
    }
}

#[test]
#[ignore = "a long table"]
fn a_run_that_breaks_off_only_under_the_sanitizers_leaves_memory_unjudged() {
    for break_off in ["abort();", "for (;;) puts(\"again\");"] {
        let code = format!("if (getenv(\"ASAN_OPTIONS\") && map_len == 1) {break_off}");
        let found = memory_status("cc", "dice_map", "*output = player.index;", &code);
        assert_eq!(found, "not judged", "{break_off}");
    }
}
