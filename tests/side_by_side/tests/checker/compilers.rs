//! Other compilers, and compilers that lack something, give the same verdicts or say why not.

use std::env;

use itertools::Itertools;
use test_support::{Run, has_tool, skip};

use crate::class::{PLAIN, check, mark};
use crate::{Desk, assert_says, changed, right};

/// `OTHER_COMPILERS` lists them, as in `clang gcc-14`. `.ci/run` sets it in CI.
#[test]
#[ignore = "a long table"]
#[rustfmt::skip]
fn each_compiler_takes_old_habits_and_finds_the_line() {
    let others = env::var("OTHER_COMPILERS").unwrap_or_default();
    if others.is_empty() {
        skip("the checker with other compilers", "OTHER_COMPILERS is not set");
    }
    for compiler in ["cc"].into_iter().chain(others.split_whitespace()) {
        if !has_tool(compiler, &format!("the checker with {compiler}")) {
            continue;
        }
        check("dice_map", Some(compiler), &[
            ("*output = at;", "*output = at; return 0; } f(x) { g(); return; } g() { int *p = 1;", "", "pass"),
            ("    at = 0;", "", "memory", "suspects: at."),
            ("square = map[at];", "square = map[at], chained = map[map_len];", "memory", "outside an array. (2.c:14)"),
            ("if (square == 3) at++;", "if (square == 3) at /= chained;", "squares", "dividing by zero. (3.c:17)"),
        ]);
    }
}

#[test]
fn a_compiler_without_sanitizers_will_do() {
    let row = &mark("dice_map", &[right("dice_map")], PLAIN)[0];
    assert_eq!([row.cell("result"), &row.with("not judged")], ["pass", "memory"]);

    // As gcc 11: sanitizers, but no way to fill unset variables.
    let desk = Desk::new();
    desk.write("old_cc", "case \"$*\" in *-ftrivial*) exit 1;; esac; exec cc \"$@\"");
    let mut command = desk.write("a.c", &right("dice_map")).command(&["dice_map", "a.c"]);
    let report = Run::of(command.env("CC", "sh old_cc"), &b""[..]).out;
    assert_says(&report, &["a.c: pass", "not judged memory this compiler cannot fill unset"]);
}

/// Links `extra` into every sanitized program.
fn with_sanitized(extra: &str, programs: &[String]) -> Vec<String> {
    let desk = Desk::new();
    let (path, script) = (desk.path("extra.c"), desk.path("cc"));
    desk.write("extra.c", extra);
    let added =
        format!("case \"$*\" in *-fsanitize*) set -- -x c '{}' \"$@\";; esac", path.display());
    desk.write("cc", &format!("{added}; exec cc \"$@\""));
    let rows = mark("dice_map", programs, Some(&format!("sh {}", script.display())));
    rows.iter().map(|row| format!("{} {}", row.cell("memory"), row.cell("mistakes"))).collect_vec()
}

/// Makes a sanitized program crash before it begins, unless it is started for the `n`th time.
fn starts_once_in(n: u32, desk: &Desk) -> String {
    format!(
        "#include <signal.h>\n#include <stdio.h>\n\
         __attribute__((constructor(101))) static void fail(void) {{ FILE *f = fopen({:?}, \"a\"); \
         fputc('.', f); fflush(f); if (ftell(f) % {n}) raise(SIGKILL); }}",
        desk.path("starts")
    )
}

fn overrun() -> String {
    changed(&right("dice_map"), "square = map[at];", "square = map[at], chained = map[map_len];")
}

#[test]
#[ignore = "it starts the sanitizers many times"]
fn a_sanitizer_that_often_fails_to_start_is_started_again() {
    let desk = Desk::new();
    assert_eq!(with_sanitized(&starts_once_in(2, &desk), &[right("dice_map")]), ["pass "]);
    let found = &with_sanitized(&starts_once_in(3, &desk), &[overrun()])[0];
    assert_says(found, &["FAIL memory: It went outside an array"]);
}

#[test]
fn a_sanitizer_that_never_starts_proves_nothing() {
    assert_eq!(with_sanitized(&starts_once_in(1000, &Desk::new()), &[overrun()]), ["not judged "]);
}

#[test]
#[cfg(target_os = "linux")]
fn the_line_is_found_without_a_symbolizer() {
    if !has_tool("addr2line", "finding a line without a symbolizer") {
        return;
    }
    let bare = "const char *__asan_default_options(void) { return \"symbolize=0\"; }";
    assert_says(&with_sanitized(bare, &[overrun()])[0], &["FAIL", "(0.c:14)"]);
}
