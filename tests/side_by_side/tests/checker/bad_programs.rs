//! The checker outlives whatever it runs, and leaves nothing behind.

use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

use rustix::process::{Pid, Signal, kill_process};
use test_support::{Deadline, Run, has_tool};

use crate::{CHECKER, Desk, assert_says, right, shell, source};

fn report_on(body: &str) -> String {
    let text = format!(
        "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\nint main(void) {{ {body} }}\n"
    );
    Desk::new().write("bad.c", &text).check(&["die_tipping", "bad.c", "--timeout", "1"], 1)
}

#[test]
fn compile_errors_are_shown() {
    assert_says(&report_on("return nonsense;"), &["does not compile", " bad.c:4:", "nonsense"]);
    assert_says(&report_on("return missing();"), &["does not compile", "missing"]);
    let desk = Desk::new();
    let report = desk.write("a.c", "int main(void) {}").check(&["dice_map", "a.c"], 1);
    assert_says(&report, &["a.c: FAIL", "void dice(int map_len"]);
    let report = desk.write("a.c", "void Dice(int n) {}").check(&["dice_map", "a.c"], 1);
    assert_says(&report, &["It has Dice. The name must be exactly dice."]);
    assert!(!report_on("int unused; return nonsense;").contains("-Wno-"));
    let report = desk.write("a.c", "#include \"a.c\"\n").check(&["dice_map", "a.c"], 1);
    assert_says(&report, &["does not compile", "error: #include nested"]);
    assert!(!report.contains("side_by_side"), "{report}");
}

#[test]
#[ignore = "a long table"]
fn each_kind_of_trouble_is_named_once_and_as_what_it_is() {
    for (body, phrases) in [
        (
            "puts(\"so far\"); return *(int *)0;",
            &["(segmentation fault). bad.c:4: int main", "| so far"][..],
        ),
        ("return main() + 1;", &["ran out of stack"]),
        ("abort();", &["It crashed: it aborted"]),
        ("return 139;", &["No view was found"]),
        (
            "fputs(\"no grid\\nsorry\", stderr); exit(3);",
            &["status 3, and this message. no grid sorry"],
        ),
        ("puts(\"so far\"); for (;;);", &["did not end within the time limit", "| so far"]),
        ("for (;;) printf(\"%9999s\", \"again\");", &["more than 8 MiB of output"]),
        (
            "for (FILE *f = fopen(\"f\", \"w\");;) fprintf(f, \"%9999d\", 1);",
            &["more than 64 MiB of files"],
        ),
        ("printf(\"\\033c\\a  \\n\");", &["\\u{1b}c\\u{7}··"]),
    ] {
        let report = report_on(body);
        assert_says(&report, phrases);
        assert_eq!(report.matches("On this input:").count(), 1, "{report}");
        assert!(
            !report.contains(['\x1b', '\x07'])
                && !report.contains("behaves like")
                && report.len() < 3000
        );
    }
}

#[test]
fn a_shell_tells_a_crash_from_a_status_and_a_number_in_a_complaint_is_no_answer() {
    let desk = Desk::new();
    let report = |line| desk.check(&["dice_map", "--run", line], 1);
    assert_says(&report("sh -c 'kill -SEGV $$'; exit $?"), &["segmentation fault"]);
    assert_says(&report("exit 139"), &["It printed no answer"]);
    assert_says(&report("exit 127"), &["It printed no answer"]);
    assert_says(&report("echo \"bad number: '5'\""), &["It printed no answer", "bad number: '5'"]);
    assert_says(&report("echo Error in line 5"), &["It printed no answer"]);
}

#[test]
fn an_answer_among_words_is_read_only_where_that_takes_no_guess() {
    let desk = Desk::new();
    desk.write("a.c", &source("dice_map/c/dice_map.c"));
    assert_eq!(shell("cc a.c -o walk", &desk.path("")).status, Some(0));
    let report = |words: &str, status| {
        desk.write("words.sed", &format!("s/.*/{words}/"));
        desk.check(&["dice_map", "--run", "./walk | sed -f words.sed"], status)
    };
    assert_says(&report("The player's final index: &", 0), &["another format"]);
    assert_says(
        &report("Index & after 5 dice", 1),
        &["could not judge", "not clear", "after 5 dice"],
    );
}

#[test]
fn a_time_out_counts_only_if_it_happens_again() {
    let desk = Desk::new();
    let line = format!("mkdir {} 2>&- && sleep 100; echo 0", desk.path("once").display());
    desk.write("input", "1 9 1 1 1 1 1")
        .check(&["dice_map", "--input", "input", "--run", &line], 0);
}

#[test]
#[cfg(target_os = "linux")]
fn memory_is_capped() {
    let hog = "#include <stdlib.h>\n#include <string.h>\n\
               void dice(int n, int *m, int *d, int *o) { for (;;) memset(malloc(1 << 22), 1, 1 << 22); }";
    let desk = Desk::new();
    desk.write("hog.c", hog).write("input", "1 9 1 1 1 1 1");
    let report = desk.check(&["dice_map", "hog.c", "--input", "input", "--timeout", "60"], 1);
    assert_says(&report, &["more than 512 MiB of memory"]);
}

/// Waits, for at most half a minute, until `is_done`.
fn eventually(mut is_done: impl FnMut() -> bool) -> bool {
    (0..3000).any(|_| is_done() || (thread::sleep(Duration::from_millis(10)), false).1)
}

fn has_ended(pid: &str) -> bool {
    let state = Command::new("ps").args(["-o", "stat=", "-p", pid.trim()]).output().unwrap().stdout;
    matches!(state.trim_ascii().first(), None | Some(b'Z'))
}

/// Starts the checker, and waits until something that it runs has written a line to `pid`.
fn start(desk: &Desk, command: &mut Command) -> (Child, Deadline, String) {
    let checker = command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    let (deadline, mut pid) = (Deadline::start(Some(checker.id())), String::new());
    assert!(eventually(|| {
        pid = fs::read_to_string(desk.path("pid")).unwrap_or_default();
        pid.ends_with('\n')
    }));
    (checker, deadline, pid)
}

fn signal(checker: &Child, signal: Signal) {
    kill_process(Pid::from_child(checker), signal).unwrap();
}

#[test]
fn a_time_out_and_ctrl_c_both_end_the_whole_process_group() {
    if !has_tool("ps", "the end of a process group") {
        return;
    }
    for (timeout, status) in [("1", 1), ("100", 130)] {
        let desk = Desk::new();
        let line =
            format!("touch litter; sleep 100 & echo $! >{}; wait", desk.path("pid").display());
        let (mut checker, _deadline, pid) =
            start(&desk, &mut desk.command(&["dice_map", "--timeout", timeout, "--run", &line]));
        if status == 130 {
            signal(&checker, Signal::INT);
        }
        assert_eq!(checker.wait().unwrap().code(), Some(status));
        assert!(eventually(|| has_ended(&pid)), "the grandchild lives on");
        assert!(!desk.path("litter").exists());
        desk.assert_tidy();
    }
}

#[test]
fn a_hang_up_ends_it_unless_it_runs_under_nohup() {
    for (wrapper, status) in [("env", 130), ("nohup", 0)] {
        let desk = Desk::new();
        let (pid, go) = (desk.path("pid"), desk.path("go"));
        let line = format!(
            "echo >{}; until [ -e {} ]; do sleep 0.1; done; echo 0",
            pid.display(),
            go.display()
        );
        let mut command = Command::new(wrapper);
        command.args([CHECKER, "dice_map", "--timeout", "100", "--run", &line, "--input"]);
        command.arg(desk.write("input", "1 9 1 1 1 1 1").path("input"));
        // The tests may be under nohup themselves, and then so is every child.
        let is_ignored = shell("kill -HUP $$", &desk.path("")).status == Some(0);
        let (mut checker, _deadline, _) = start(&desk, &mut command);
        signal(&checker, Signal::HUP);
        desk.write("go", "");
        assert_eq!(checker.wait().unwrap().code(), Some(if is_ignored { 0 } else { status }));
    }
}

#[test]
fn an_interrupt_or_a_bad_scratch_folder_is_not_blamed_on_the_compiler() {
    let desk = Desk::new();
    desk.write("a.c", &right("dice_map"))
        .write("slow_cc", &format!("echo >{}; sleep 100", desk.path("pid").display()));
    let (checker, _deadline, _) =
        start(&desk, desk.command(&["dice_map", "a.c"]).env("CC", "sh slow_cc"));
    signal(&checker, Signal::INT);
    assert_eq!(checker.wait_with_output().unwrap().stderr, b"side_by_side: interrupted\n");

    let run =
        Run::of(desk.command(&["dice_map", "a.c"]).env("TMPDIR", desk.path("none")), &b""[..]);
    assert!(
        run.status == Some(2) && run.err.starts_with("side_by_side: cannot make a scratch"),
        "{run:?}"
    );
}
