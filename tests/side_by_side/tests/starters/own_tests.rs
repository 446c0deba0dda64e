//! A hand-out's own tests, run as a student runs them.

use std::env;

use itertools::Itertools;
use test_support::{has_tool, is_installed, skip};

use crate::{Starter, problems, shell, source};

const STRICT: &str = "-std=c99 -Wall -Wextra -pedantic -Werror test.c -lm";
const RUST: &str = "rustc --test test.rs && ./test";

/// Builds each version once, with every warning on.
fn stop_at_the_next_step(is_chosen: fn(&str, usize) -> bool) {
    let strict = format!("${{CC:-cc}} -O1 {STRICT} -o test && ./test");
    for problem in problems() {
        for (extension, line) in [("c", &*strict), ("rs", RUST)] {
            let starter = Starter::of(&problem, extension);
            let versions = starter.versions.iter().enumerate();
            for (done, text) in versions.filter(|it| is_chosen(&problem, it.0)) {
                let run = shell(line, &starter.with(text));
                let is_last = done + 1 == starter.versions.len();
                let next = format!("WRONG  STEP {}", done + 1);
                let end = if is_last { "All steps are done" } else { &next };
                assert!(run.out.contains(end) && run.err.is_empty(), "{problem}: {end}: {run:#?}");
                assert_eq!(run.status, Some(i32::from(!is_last)));
            }
        }
    }
}

fn is_quick(problem: &str, done: usize) -> bool {
    problem == "dice_map" && done % 3 == 0
}

#[test]
fn they_stop_at_the_first_step_and_pass_after_the_last() {
    stop_at_the_next_step(is_quick);
}

#[test]
#[ignore = "a long table"]
fn they_stop_at_the_step_that_is_to_do_next() {
    stop_at_the_next_step(|problem, done| !is_quick(problem, done));
}

#[test]
fn all_hand_outs_have_the_same_machinery() {
    for name in ["testing.h", "testing.rs"] {
        let of = |problem: &str| source(Starter::of(problem, "c").folder.join(name));
        assert!(problems().iter().all(|problem| of(problem) == of("dice_map")), "{name} differs");
    }
}

#[test]
fn every_rule_fits_one_line() {
    for (problem, file) in problems().iter().cartesian_product(["test.c", "test.rs"]) {
        let text = source(Starter::of(problem, "c").folder.join(file));
        let rules = text.split("rule = \"").skip(1).map(|rest| rest.split('"').next().unwrap());
        assert!(rules.map(str::len).max().unwrap() <= 80 - "       rule       ".len(), "{problem}");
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
        for problem in problems() {
            let starter = Starter::of(&problem, "c");
            for (text, status) in [(&starter.versions[0], 1), (starter.versions.last().unwrap(), 0)]
            {
                let run = shell(
                    &format!("{compiler} -O1 {STRICT} -o test && ./test"),
                    &starter.with(text),
                );
                assert_eq!((run.status, &*run.err), (Some(status), ""), "{problem}, {compiler}");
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

    let search = Starter::of("find_operations", "c");
    let endless = [
        (search.with_slip("cursor + 1", "cursor"), "yours      no result"),
        (search.with_slip("*op; op++", "*op;"), "no result: it does not end"),
    ];
    let finished = problems().into_iter().map(|problem| {
        let starter = Starter::of(&problem, "c");
        (starter.with(starter.versions.last().unwrap()), "All steps are done")
    });
    for (folder, end) in finished.chain(endless) {
        let built = shell(&format!("x86_64-w64-mingw32-gcc {STRICT} -o test"), &folder);
        assert_eq!(built.status, Some(0), "{}", built.err);
        if has_wine {
            let prefix = env!("CARGO_TARGET_TMPDIR");
            let wine = format!(
                "WINEPREFIX='{prefix}/wine' WINEDEBUG=-all WINEDLLOVERRIDES=winedbg.exe=d wine"
            );
            let run = shell(&format!("{wine} test.exe >said 2>&1; cat said"), &folder);
            assert!(run.out.contains(end), "{run:#?}");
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
        ("dice_map", "c", store, "for (;;) puts(\"again\");", "...\n       yours      no result"),
        ("dice_map", "c", store, "while (getchar() != '\\n') {}", "it does not end"),
        ("dice_map", "rs", "    player.index\n", "loop {}", "it does not end"),
        ("dice_map", "rs", "reached.saturating_sub(2)", "reached - 2", "panicked at dice_map.rs:"),
        ("hundred_game", "c", "if (square != FINISH) {", "{", "it rolls again"),
    ] {
        let starter = Starter::of(problem, extension);
        let folder = starter.with_slip(right, wrong);
        let run = starter.test(&folder);
        assert!(run.status == Some(1) && run.out.contains(said), "{wrong}: {run:#?}");
        assert!(run.out.contains("WRONG  STEP") && run.out.contains("\n       rule       "));
        assert!(!shell("ls", &folder).out.contains(".tmp"), "{wrong} leaves a file behind");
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
        let said = starter.test(&starter.with_slip(right, wrong)).out;
        let watch = format!("{}\n{top}", said.lines().last().unwrap());
        let test = |edits: &[(&str, &str)]| starter.test(&starter.with(&starter.edited(edits)));
        let watched = test(&[(right, wrong), (top, &watch)]);
        let first_call = if problem == "hundred_game" { "square 94, made 0" } else { "cursor 1, " };
        assert!(watched.out.contains(&format!("printed    {first_call}")), "{watched:#?}");
        let mended = test(&[(top, &watch)]);
        assert_eq!((mended.status, &*mended.err), (Some(0), ""), "{mended:#?}");
    }
}

#[test]
#[ignore = "a long table"]
fn rustcs_errors_and_warnings_name_the_students_file() {
    let starter = Starter::of("dice_map", "rs");
    for (wrong, status, said) in [("let spare = 1;", 0, "warning: unused"), ("oops;", 1, "error[")]
    {
        let run = starter.test(&starter.with_slip("let reached", &format!("{wrong} let reached")));
        assert!(run.err.contains(said) && run.err.contains("--> dice_map.rs:"), "{run:#?}");
        assert_eq!(run.status, Some(status));
    }
}
