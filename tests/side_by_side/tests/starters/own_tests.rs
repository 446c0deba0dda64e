//! A hand-out's own tests, run as a student runs them.

use std::env;

use itertools::Itertools;
use test_support::{has_tool, is_installed, skip};

use crate::{Starter, problems, shell, source};

/// The arguments that build the C tests with every warning as an error.
const STRICT: &str = "-std=c99 -Wall -Wextra -pedantic -Werror test.c -lm";
const SLEEPS: &str = "unsigned sleep(unsigned); for (;;) sleep(1);";
const SLEEPS_ON_WINDOWS: &str = "long long next; for (;;) Sleep(1000);";
const RUN_RUST_TESTS: &str = "rustc --test test.rs && ./test";

/// Runs the tests on some versions of each starter. `is_chosen` picks those, given the problem and
/// the number of steps that are done.
fn check_versions(is_chosen: fn(&str, usize) -> bool) {
    let run_c_tests = format!("${{CC:-cc}} -O1 {STRICT} -o test && ./test");

    for problem in problems() {
        for (extension, command) in [("c", run_c_tests.as_str()), ("rs", RUN_RUST_TESTS)] {
            let starter = Starter::of(&problem, extension);
            for steps_done in 0..starter.versions.len() {
                if is_chosen(&problem, steps_done) {
                    assert_tests_stop_at_next_step(&starter, steps_done, command);
                }
            }
        }
    }
}

/// Checks that the tests build without a warning and name the next step, or pass if none is left.
fn assert_tests_stop_at_next_step(starter: &Starter, steps_done: usize, command: &str) {
    let run = shell(command, &starter.copy_with(&starter.versions[steps_done]));
    let context = format!("{} after {steps_done} steps: {run:#?}", starter.name);
    assert_eq!(run.err, "", "{context}");

    let is_finished = steps_done == starter.versions.len() - 1;
    if is_finished {
        assert!(run.out.contains("All the examples pass"), "{context}");
        assert_eq!(run.status, Some(0), "{context}");
    } else {
        assert!(run.out.contains(&format!("WRONG  STEP {}", steps_done + 1)), "{context}");
        assert_eq!(run.status, Some(1), "{context}");
    }
}

/// The quick test takes only the dice map, untouched and with all of its three steps done.
fn is_in_quick_test(problem: &str, steps_done: usize) -> bool {
    problem == "dice_map" && steps_done % 3 == 0
}

#[test]
fn they_stop_at_the_first_step_and_pass_after_the_last() {
    check_versions(is_in_quick_test);
}

#[test]
#[ignore = "a long table"]
fn they_stop_at_the_step_that_is_to_do_next() {
    check_versions(|problem, steps_done| !is_in_quick_test(problem, steps_done));
}

fn hand_out_file(problem: &str, name: &str) -> String {
    source(format!("{problem}/starter/{name}"))
}

/// The part of `testing.h` or `testing.rs` that is for every exercise.
fn shared_machinery(problem: &str, name: &str) -> String {
    let text = hand_out_file(problem, name);
    let (shared, _) = text.split_once("---- The rest is only for this exercise.").unwrap();
    shared.to_owned()
}

#[test]
fn all_hand_outs_have_the_same_machinery() {
    for (problem, name) in problems().iter().cartesian_product(["testing.h", "testing.rs"]) {
        let is_same = shared_machinery(problem, name) == shared_machinery("dice_map", name);
        assert!(is_same, "{name} differs");
    }
}

#[test]
fn every_rule_fits_one_line() {
    let room_after_label = 80 - "       rule       ".len();

    for (problem, name) in problems().iter().cartesian_product(["test.c", "test.rs"]) {
        let text = hand_out_file(problem, name);
        let rules = text.split("rule = \"").skip(1).map(|rest| rest.split('"').next().unwrap());
        let longest = rules.map(str::len).max().unwrap();
        assert!(longest <= room_after_label, "{problem}");
    }
}

#[test]
#[ignore = "it needs clang"]
fn they_build_without_a_warning_under_other_compilers() {
    let others = env::var("OTHER_COMPILERS").unwrap_or("clang".to_owned());
    for compiler in others.split_whitespace() {
        if !has_tool(compiler, &format!("the starters with {compiler}")) {
            continue;
        }
        let command = format!("{compiler} -O1 {STRICT} -o test && ./test");

        for problem in problems() {
            let starter = Starter::of(&problem, "c");
            for (text, status) in [(starter.untouched(), 1), (starter.finished(), 0)] {
                let run = shell(&command, &starter.copy_with(text));
                assert_eq!(run.err, "", "{problem}, {compiler}");
                assert_eq!(run.status, Some(status), "{problem}, {compiler}");
            }
        }
    }
}

#[test]
#[ignore = "it needs MinGW"]
fn they_work_on_windows() {
    if !has_tool("x86_64-w64-mingw32-gcc", "the starters for Windows") {
        return;
    }
    let has_wine = is_installed("wine");
    if !has_wine {
        skip("running the starters for Windows", "there is no Wine");
    }

    // Each case is a copy of a hand-out, and what its tests must print.
    let mut cases = Vec::new();
    for problem in problems() {
        let starter = Starter::of(&problem, "c");
        cases.push((starter.copy_with(starter.finished()), "All the examples pass"));
    }
    let search = Starter::of("find_operations", "c");
    cases.push((search.copy_with_slip("cursor + 1", "cursor"), "yours      no result"));
    cases.push((search.copy_with_slip("*op; op++", "*op;"), "no result: it does not end"));
    cases.push((search.copy_with_slip("    long long next;", SLEEPS_ON_WINDOWS), "does not end"));

    let prefix = env!("CARGO_TARGET_TMPDIR");
    let settings = "LC_ALL=C.UTF-8 WINEDEBUG=-all WINEDLLOVERRIDES=winedbg.exe=d";
    let wine = format!("WINEPREFIX='{prefix}/wine' {settings} wine");
    // No English Windows has these letters in its code page.
    let move_away = "mkdir '王小明 (1)' && mv test.exe 王* && cd 王*";
    for (folder, phrase) in cases {
        let built = shell(&format!("x86_64-w64-mingw32-gcc {STRICT} -o test"), &folder);
        assert_eq!(built.status, Some(0), "{}", built.err);

        if has_wine {
            let start = format!("{wine} \"$PWD/test.exe\" >said 2>&1");
            let run = shell(&format!("{move_away} && {start}; cat said"), &folder);
            assert!(run.out.contains(phrase), "{run:#?}");
        }
    }
}

#[test]
#[ignore = "a long table"]
fn a_bad_end_still_shows_the_call_and_what_it_printed() {
    let store = "*output = player.index;";
    for (problem, extension, right, wrong, said) in [
        ("find_operations", "c", "cursor + 1", "cursor", "no result: it crashes"),
        ("find_operations", "rs", "cursor + 1", "cursor", "no result: its calls overflow"),
        ("dice_map", "c", store, "puts(\"here\"); exit(0);", "here\n       yours      no result"),
        ("dice_map", "c", store, "for (;;) {}", "it does not end"),
        ("dice_map", "c", store, SLEEPS, "it does not end"),
        ("dice_map", "c", store, "for (;;) puts(\"again\");", "...\n       yours      no result"),
        ("dice_map", "c", store, "while (getchar() != '\\n') {}", "it does not end"),
        ("dice_map", "rs", "    player.index\n", "loop {}", "it does not end"),
        ("dice_map", "rs", "reached.saturating_sub(2)", "reached - 2", "panicked at dice_map.rs:"),
        ("hundred_game", "c", "if (square != FINISH) {", "{", "it rolls again"),
    ] {
        let starter = Starter::of(problem, extension);
        let folder = starter.copy_with_slip(right, wrong);
        let run = starter.run_tests(&folder);
        assert!(run.status == Some(1) && run.out.contains(said), "{wrong}: {run:#?}");
        assert!(run.out.contains("WRONG  STEP") && run.out.contains("\n       rule       "));
        assert!(!shell("ls", &folder).out.contains(".tmp"), "{wrong} leaves a file behind");
    }
}

/// A stopped process stands for one that a busy machine keeps waiting: its clock runs on.
#[test]
#[ignore = "it waits for four seconds"]
fn a_right_call_that_is_kept_waiting_is_not_endless() {
    let store = "*output = player.index;";
    let wait_once = "system(\"[ -e waited ] || \
        { touch waited; kill -STOP $PPID; sleep 4; kill -CONT $PPID; }\");";

    let starter = Starter::of("dice_map", "c");
    let folder = starter.copy_with_slip(store, &format!("{wait_once} {store}"));
    let run = starter.run_tests(&folder);
    assert!(folder.path().join("waited").exists());
    assert_eq!(run.status, Some(0), "{run:#?}");
}

/// The command that the last lines of the tests give for checking memory.
fn advised_memory_command(output: &str) -> &str {
    output.lines().find(|line| line.contains("-fsanitize")).unwrap()
}

#[test]
#[ignore = "a long table"]
fn the_advised_memory_checks_find_what_the_examples_miss() {
    for (problem, line, bad_read) in [
        ("dice_map", "*output = player.index;", "dice_val[5]"),
        ("die_tipping", "int old_up = die->up;", "die->sides[heading + 2]"),
        ("find_operations", "    long long next;", "arr[cursor]"),
        ("hundred_game", "int landed = from + roll;", "board[0][from].data"),
    ] {
        let starter = Starter::of(problem, "c");
        let slip = format!("volatile int spare = {bad_read}; (void)spare; {line}");
        let wrong = starter.copy_with_slip(line, &slip);
        let output = starter.run_tests(&wrong).out;
        let command = advised_memory_command(&output);

        let run = shell(command, &wrong);
        assert!(run.out.contains("WRONG  STEP"), "{problem}: {run:#?}");
        assert!(run.out.contains(&format!("{}:", starter.name)), "{problem}: {run:#?}");

        let run = shell(command, &starter.copy_with(starter.finished()));
        assert_eq!(run.status, Some(0), "{problem}: {run:#?}");
        assert!(output.lines().all(|line| line.len() <= 80), "{output}");
    }
}

#[test]
#[ignore = "a long table"]
fn the_line_to_watch_with_shows_the_calls_and_fails_nothing() {
    for (problem, extension, top, right, wrong) in [
        ("find_operations", "c", "    long long next;", "cursor + 1", "arr_len"),
        ("find_operations", "rs", "    let target = i64", "cursor + 1", "arr.len()"),
        ("hundred_game", "c", "    if (square != FINISH)", "return made;", "return 0;"),
        ("hundred_game", "rs", "    if square != FINISH", "    made\n", "    0\n"),
    ] {
        let starter = Starter::of(problem, extension);

        // The tests end by suggesting a line that prints each call. It goes above the line `top`.
        let output = starter.run_tests(&starter.copy_with_slip(right, wrong)).out;
        let suggested_line = output.lines().last().unwrap();
        let top_with_line = format!("{suggested_line}\n{top}");

        let still_wrong = starter.finished_with(&[(right, wrong), (top, &top_with_line)]);
        let run = starter.run_tests(&starter.copy_with(&still_wrong));
        let first_call = if problem == "hundred_game" { "square 94, made 0" } else { "cursor 1, " };
        assert!(run.out.contains(&format!("printed    {first_call}")), "{run:#?}");

        let mended = starter.finished_with(&[(top, &top_with_line)]);
        let run = starter.run_tests(&starter.copy_with(&mended));
        assert_eq!(run.status, Some(0), "{run:#?}");
        assert_eq!(run.err, "", "{run:#?}");
    }
}

#[test]
#[ignore = "a long table"]
fn rustcs_errors_and_warnings_name_the_students_file() {
    let starter = Starter::of("dice_map", "rs");
    for (wrong, status, said) in [("let spare = 1;", 0, "warning: unused"), ("oops;", 1, "error[")]
    {
        let run = starter
            .run_tests(&starter.copy_with_slip("let reached", &format!("{wrong} let reached")));
        assert!(run.err.contains(said) && run.err.contains("--> dice_map.rs:"), "{run:#?}");
        assert_eq!(run.status, Some(status));
    }
}
