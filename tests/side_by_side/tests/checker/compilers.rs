//! Other compilers, and compilers that lack something, give the same verdicts or say why not.

use std::env;

use test_support::{has_tool, skip};

use crate::class::{Compiler, check_changes, mark_programs};
use crate::{Desk, assert_says, changed, right_program, run_without_input};

/// `OTHER_COMPILERS` lists them, as in `clang gcc-14`. `.ci/run` sets it in CI.
#[test]
#[ignore = "a long table"]
#[rustfmt::skip]
fn each_compiler_takes_old_habits_and_finds_the_line() {
    let others = env::var("OTHER_COMPILERS").unwrap_or_default();
    if others.is_empty() {
        skip("the checker with other compilers", "OTHER_COMPILERS is not set");
    }
    let mut compilers = vec!["cc"];
    compilers.extend(others.split_whitespace());

    for compiler in compilers {
        if !has_tool(compiler, &format!("the checker with {compiler}")) {
            continue;
        }
        check_changes("dice_map", Compiler::Named(compiler), &[
            ("*output = at;", "*output = at; return 0; } f(x) { g(); return; } g() { int *p = 1;", "", "pass"),
            ("    at = 0;", "", "memory", "suspects: at."),
            ("square = map[at];", "square = map[at], chained = map[map_len];", "memory", "outside an array. (2.c:14)"),
            ("if (square == 3) at++;", "if (square == 3) at /= chained;", "squares", "dividing by zero. (3.c:17)"),
        ]);
    }
}

#[test]
fn a_compiler_without_sanitizers_will_do() {
    let row = &mark_programs("dice_map", &[right_program("dice_map")], Compiler::Plain)[0];
    assert_eq!([row.cell("result"), &row.requirements_with("not judged")], ["pass", "memory"]);

    // As gcc 11: sanitizers, but no way to fill unset variables.
    let desk = Desk::new();
    desk.write("old_cc", "case \"$*\" in *-ftrivial*) exit 1;; esac; exec cc \"$@\"");
    desk.write("a.c", &right_program("dice_map"));
    let mut command = desk.command(&["dice_map", "a.c"]);
    let report = run_without_input(command.env("CC", "sh old_cc")).out;
    assert_says(
        &report,
        &["a.c: pass", "not judged memory this compiler cannot test for variables"],
    );
}

/// Marks a dice map with a compiler that links `extra_code` into every sanitized build. Returns the
/// status of `memory`, a space, and the mistakes that were found.
fn memory_verdict_with(extra_code: &str, program: String) -> String {
    let desk = Desk::new();
    desk.write("extra.c", extra_code);
    let add_extra_file = format!(
        "case \"$*\" in *-fsanitize*) set -- -x c '{}' \"$@\";; esac",
        desk.path("extra.c").display()
    );
    desk.write("cc", &format!("{add_extra_file}; exec cc \"$@\""));

    let compiler = format!("sh {}", desk.path("cc").display());
    let row = &mark_programs("dice_map", &[program], Compiler::Named(&compiler))[0];
    format!("{} {}", row.cell("memory"), row.cell("mistakes"))
}

/// C code that kills a program before `main`, except at every `n`th start. It counts the starts by
/// adding a dot to a file on the desk.
fn starts_once_in(n: u32, desk: &Desk) -> String {
    format!(
        "#include <signal.h>\n#include <stdio.h>\n\
         __attribute__((constructor(101))) static void fail(void) {{ FILE *f = fopen({:?}, \"a\"); \
         fputc('.', f); fflush(f); if (ftell(f) % {n}) raise(SIGKILL); }}",
        desk.path("starts")
    )
}

/// A dice map that reads one element past the end of its map.
fn program_with_overrun() -> String {
    changed(
        &right_program("dice_map"),
        "square = map[at];",
        "square = map[at], chained = map[map_len];",
    )
}

#[test]
#[ignore = "it starts the sanitizers many times"]
fn a_sanitizer_that_often_fails_to_start_is_started_again() {
    let desk = Desk::new();
    let verdict = memory_verdict_with(&starts_once_in(2, &desk), right_program("dice_map"));
    assert_eq!(verdict, "pass ");

    let verdict = memory_verdict_with(&starts_once_in(3, &desk), program_with_overrun());
    assert_says(&verdict, &["FAIL memory: It went outside an array"]);
}

#[test]
fn a_sanitizer_that_never_starts_proves_nothing() {
    let desk = Desk::new();
    let verdict = memory_verdict_with(&starts_once_in(1000, &desk), program_with_overrun());
    assert_eq!(verdict, "not judged ");
}

#[test]
#[cfg(target_os = "linux")]
fn the_line_is_found_without_a_symbolizer() {
    if !has_tool("addr2line", "finding a line without a symbolizer") {
        return;
    }
    let no_symbolizer = "const char *__asan_default_options(void) { return \"symbolize=0\"; }";
    let verdict = memory_verdict_with(no_symbolizer, program_with_overrun());
    assert_says(&verdict, &["FAIL", "(0.c:14)"]);
}
