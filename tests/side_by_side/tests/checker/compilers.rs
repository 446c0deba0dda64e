//! Other compilers, and compilers that lack something, give the same verdicts or say why not.

use std::env;

use itertools::Itertools;

use crate::class::{PLAIN, changed, check, mark, right};
use crate::{Desk, assert_says};

/// `OTHER_COMPILERS` lists them, as in `clang gcc-14`. `.ci/run` sets it.
#[test]
#[rustfmt::skip]
fn each_compiler_takes_old_habits_and_finds_the_line() {
    let others = env::var("OTHER_COMPILERS").unwrap_or_default();
    for compiler in ["cc"].into_iter().chain(others.split_whitespace()) {
        check("dice_map", Some(compiler), &[
            ("*output = at;", "*output = at; return 0; } f(x) { g(); return; } g() { int *p = 1;", "", "pass"),
            ("    at = 0;", "", "memory", "suspects: at."),
            ("square = map[at];", "square = map[at], chained = map[map_len];", "memory", "outside an array. (2.c:14)"),
            ("if (square == 3) at++;", "if (square == 3) at /= chained;", "memory squares", "dividing by zero. (3.c:17)"),
        ]);
    }
}

#[test]
fn a_compiler_without_sanitizers_will_do() {
    let row = &mark("dice_map", &[right("dice_map")], PLAIN)[0];
    assert_eq!([row.cell("result"), &row.with("not judged")], ["pass", "memory"]);
    assert_says(row.cell("notes"), &["lacks -ftrivial-auto-var-init"]);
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

#[test]
fn a_sanitizer_that_often_fails_to_start_is_not_the_students_fault() {
    let flaky = "#include <signal.h>\n#include <unistd.h>\n#include <sys/time.h>\n\
        __attribute__((constructor)) static void fail(void) { struct timeval t; gettimeofday(&t, 0); \
        if (t.tv_usec % 7 == 0) raise(SIGSEGV); }";
    assert_eq!(with_sanitized(flaky, &[right("dice_map")]), ["pass "]);
}

#[test]
#[cfg(target_os = "linux")]
fn the_line_is_found_without_a_symbolizer() {
    let bare = "const char *__asan_default_options(void) { return \"symbolize=0\"; }";
    let overrun = changed(
        &right("dice_map"),
        "square = map[at];",
        "square = map[at], chained = map[map_len];",
    );
    assert_says(&with_sanitized(bare, &[overrun])[0], &["FAIL", "(0.c:14)"]);
}
