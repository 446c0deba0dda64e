//! A hand-out's own tests, run as a student runs them.

use std::env;

use crate::{Starter, problems, read, shell};

const STRICT: &str = "-std=c99 -Wall -Wextra -pedantic -Werror test.c";
const C: &str = "${CC:-cc} test.c -o test && ./test";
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
        let of = |problem: &str| read(&Starter::of(problem, "c").folder.join(name));
        assert!(problems().iter().all(|problem| of(problem) == of("dice_map")), "{name} differs");
    }
}

#[test]
#[ignore = "it needs clang"]
fn they_build_without_a_warning_under_other_compilers() {
    let others = env::var("OTHER_COMPILERS").unwrap_or("clang".to_owned());
    for problem in problems() {
        let starter = Starter::of(&problem, "c");
        for compiler in others.split_whitespace() {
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
    let endless = Starter::of("find_operations", "c").with_slip("cursor + 1", "cursor");
    let finished = problems().into_iter().map(|problem| {
        let starter = Starter::of(&problem, "c");
        (starter.with(starter.versions.last().unwrap()), "All steps are done")
    });
    for (folder, end) in finished.chain([(endless, "WRONG  STEP 1b  search({7, 3}, 10")]) {
        let built = shell(&format!("x86_64-w64-mingw32-gcc {STRICT} -o test"), &folder);
        assert_eq!(built.status, Some(0), "{}", built.err);
        if shell("command -v wine", &folder).status == Some(0) {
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
fn a_bad_end_still_shows_the_call_and_debug_lines_fail_nothing() {
    for (problem, extension, right, wrong, status, said) in [
        (
            "find_operations",
            "c",
            "cursor + 1",
            "cursor",
            1,
            "search({7, 3}, 10, \" \", 2, 1, 7)\n       yours      no result",
        ),
        (
            "find_operations",
            "rs",
            "cursor + 1",
            "cursor",
            1,
            "1, 7)\n       before     operations []\n       yours      no result",
        ),
        (
            "dice_map",
            "c",
            "*output = player.index;",
            "puts(\"here\"); exit(0);",
            1,
            "printed    here\n       yours      no result",
        ),
        ("dice_map", "rs", "reached.saturating_sub(2)", "reached - 2", 1, "subtract with overflow"),
        (
            "die_tipping",
            "c",
            "return 'X';",
            "return printf(\"off\\n\"), 'X';",
            0,
            "symbol\n       printed    off",
        ),
        (
            "die_tipping",
            "rs",
            "if row < 0 ||",
            "print!(\"at {row} \"); if row < 0 ||",
            0,
            "symbol\n       printed    at 11",
        ),
        ("hundred_game", "c", "if (square != FINISH) {", "{", 1, "it rolls again"),
    ] {
        let folder = Starter::of(problem, extension).with_slip(right, wrong);
        let run = shell(if extension == "c" { C } else { RUST }, &folder);
        assert!(run.status == Some(status) && run.out.contains(said), "{wrong}: {run:#?}");
    }
}
