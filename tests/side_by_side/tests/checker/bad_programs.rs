//! The checker outlives whatever it runs, and leaves nothing behind.

use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

use rustix::process::{Pid, Signal, kill_process};
use test_support::{Deadline, has_tool};

use crate::{CHECKER, Desk, assert_says, right_program, run_without_input, source};

/// The checker's exit status after Ctrl-C or a hang-up.
const INTERRUPTED: i32 = 130;

/// The report on a Die Tipping program whose `main` has this body. The program must fail.
fn report_on(body: &str) -> String {
    let program = format!(
        "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\nint main(void) {{ {body} }}\n"
    );
    let desk = Desk::new();
    desk.write("bad.c", &program);
    desk.check(&["die_tipping", "bad.c", "--timeout", "1"], 1)
}

#[test]
fn compile_errors_are_shown() {
    assert_says(&report_on("return nonsense;"), &["does not compile", " bad.c:4:", "nonsense"]);
    assert_says(&report_on("return missing();"), &["does not compile", "missing"]);
    assert!(!report_on("int unused; return nonsense;").contains("-Wno-"));

    let desk = Desk::new();
    desk.write("a.c", "int main(void) {}");
    let report = desk.check(&["dice_map", "a.c"], 1);
    assert_says(&report, &["a.c: FAIL", "void dice(int map_len"]);

    desk.write("a.c", "void Dice(int n) {}");
    let report = desk.check(&["dice_map", "a.c"], 1);
    assert_says(&report, &["Did you mean your function Dice? The name must be exactly dice."]);

    desk.write("a.c", "void dice(int n) {}");
    let report = desk.check(&["dice_map", "a.c"], 1);
    assert_says(&report, &["Check that your dice has these parameters and this return type."]);

    desk.write("a.c", "#include \"a.c\"\n");
    let report = desk.check(&["dice_map", "a.c"], 1);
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
        ("return 139;", &["could not find a view"]),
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
        assert!(!report.contains(['\x1b', '\x07']));
        assert!(!report.contains("behaves like"));
        assert!(report.len() < 3000);
    }
}

#[test]
fn a_shell_tells_a_crash_from_a_status_and_a_number_in_a_complaint_is_no_answer() {
    let desk = Desk::new();
    let report = |line| desk.check(&["dice_map", "--run", line], 1);
    assert_says(&report("sh -c 'kill -SEGV $$'; exit $?"), &["segmentation fault"]);
    assert_says(&report("exit 139"), &["could not find an answer"]);
    assert_says(&report("exit 127"), &["could not find an answer"]);
    assert_says(
        &report("echo \"bad number: '5'\""),
        &["could not find an answer", "bad number: '5'"],
    );
    assert_says(&report("echo Error in line 5"), &["could not find an answer"]);
}

#[test]
fn an_answer_among_words_is_read_only_where_that_takes_no_guess() {
    let desk = Desk::new();
    desk.write("a.c", &source("dice_map/c/dice_map.c"));
    assert_eq!(desk.shell("cc a.c -o walk").status, Some(0));
    let report = |words: &str, status| {
        desk.write("words.sed", &format!("s/.*/{words}/"));
        desk.check(&["dice_map", "--run", "./walk | sed -f words.sed"], status)
    };
    assert_says(&report("The player's final index: &", 0), &["another format"]);
    assert_says(
        &report("Index & after 5 dice", 1),
        &["could not judge", "could not tell which part", "after 5 dice"],
    );
}

#[test]
fn a_time_out_counts_only_if_it_happens_again() {
    let desk = Desk::new();
    desk.write("input", "1 9 1 1 1 1 1");

    // Only the first run can make the folder, so only the first run sleeps.
    let line = format!("mkdir {} 2>&- && sleep 100; echo 0", desk.path("once").display());
    desk.check(&["dice_map", "--input", "input", "--run", &line], 0);
}

#[test]
#[cfg(target_os = "linux")]
fn memory_is_capped() {
    let hog = "#include <stdlib.h>\n#include <string.h>\n\
               void dice(int n, int *m, int *d, int *o) { for (;;) memset(malloc(1 << 22), 1, 1 << 22); }";
    let desk = Desk::new();
    desk.write("hog.c", hog);
    desk.write("input", "1 9 1 1 1 1 1");
    let report = desk.check(&["dice_map", "hog.c", "--input", "input", "--timeout", "60"], 1);
    assert_says(&report, &["more than 512 MiB of memory"]);
}

/// Waits until `is_done` returns true, and says whether that happened within half a minute.
fn eventually(mut is_done: impl FnMut() -> bool) -> bool {
    const PAUSE: Duration = Duration::from_millis(10);
    const MOST_PAUSES: usize = 3000;

    for _ in 0..MOST_PAUSES {
        if is_done() {
            return true;
        }
        thread::sleep(PAUSE);
    }
    false
}

fn has_ended(pid: &str) -> bool {
    let listing = Command::new("ps").args(["-o", "stat=", "-p", pid.trim()]).output().unwrap();
    let state = listing.stdout.trim_ascii();
    // `Z` is a process that has ended, but whose parent has not yet asked for its status.
    state.is_empty() || state.starts_with(b"Z")
}

fn start_checker(command: &mut Command) -> (Child, Deadline) {
    let checker = command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    let deadline = Deadline::start(Some(checker.id()));
    (checker, deadline)
}

/// Waits until something that the checker runs has written a whole line to the desk's file `pid`,
/// and returns that line. From then on, a signal reaches the checker in the middle of that run.
fn wait_for_pid_file(desk: &Desk) -> String {
    let mut line = String::new();
    let is_written = eventually(|| {
        line = fs::read_to_string(desk.path("pid")).unwrap_or_default();
        line.ends_with('\n')
    });
    assert!(is_written);
    line
}

fn send_signal(checker: &Child, signal: Signal) {
    kill_process(Pid::from_child(checker), signal).unwrap();
}

#[test]
fn a_time_out_and_ctrl_c_both_end_the_whole_process_group() {
    if !has_tool("ps", "the end of a process group") {
        return;
    }
    for (timeout, status) in [("1", 1), ("100", INTERRUPTED)] {
        let desk = Desk::new();
        let line =
            format!("touch litter; sleep 100 & echo $! >{}; wait", desk.path("pid").display());
        let mut command = desk.command(&["dice_map", "--timeout", timeout, "--run", &line]);
        let (mut checker, _deadline) = start_checker(&mut command);
        let grandchild = wait_for_pid_file(&desk);

        if status == INTERRUPTED {
            send_signal(&checker, Signal::INT);
        }

        assert_eq!(checker.wait().unwrap().code(), Some(status));
        assert!(eventually(|| has_ended(&grandchild)), "the grandchild lives on");
        assert!(!desk.path("litter").exists());
        desk.assert_tidy();
    }
}

#[test]
fn a_hang_up_ends_it_unless_it_runs_under_nohup() {
    // The tests may be under nohup themselves, and then so is every child.
    let are_tests_under_nohup = Desk::new().shell("kill -HUP $$").status == Some(0);

    for (wrapper, status) in [("env", INTERRUPTED), ("nohup", 0)] {
        let desk = Desk::new();
        desk.write("input", "1 9 1 1 1 1 1");
        // This program gives the right answer, but only once the file `go` is there.
        let line = format!(
            "echo >{}; until [ -e {} ]; do sleep 0.1; done; echo 0",
            desk.path("pid").display(),
            desk.path("go").display()
        );
        let mut command = Command::new(wrapper);
        command.args([CHECKER, "dice_map", "--timeout", "100", "--run", &line, "--input"]);
        command.arg(desk.path("input"));

        let (mut checker, _deadline) = start_checker(&mut command);
        wait_for_pid_file(&desk);
        send_signal(&checker, Signal::HUP);
        desk.write("go", "");

        let expected = if are_tests_under_nohup { 0 } else { status };
        assert_eq!(checker.wait().unwrap().code(), Some(expected));
    }
}

#[test]
fn an_interrupt_or_a_bad_scratch_folder_is_not_blamed_on_the_compiler() {
    let desk = Desk::new();
    desk.write("a.c", &right_program("dice_map"));
    desk.write("slow_cc", &format!("echo >{}; sleep 100", desk.path("pid").display()));

    let mut command = desk.command(&["dice_map", "a.c"]);
    command.env("CC", "sh slow_cc");
    let (checker, _deadline) = start_checker(&mut command);
    wait_for_pid_file(&desk);
    send_signal(&checker, Signal::INT);
    assert_eq!(checker.wait_with_output().unwrap().stderr, b"side_by_side: interrupted\n");

    let mut command = desk.command(&["dice_map", "a.c"]);
    command.env("TMPDIR", desk.path("none"));
    let run = run_without_input(&mut command);
    assert_eq!(run.status, Some(2), "{run:?}");
    assert!(run.err.starts_with("side_by_side: cannot make a scratch"), "{run:?}");
}

#[test]
fn a_rust_crash_gets_the_same_report_on_every_run() {
    let overflow = "fn down(n: u64) -> u64 { down(std::hint::black_box(n)) / 3 + n }\n\
                    fn main() { println!(\"{}\", down(1)); }";
    let desk = Desk::new();
    desk.write("input", "1 9 1 1 1 1 1");

    for (program, phrase) in [
        ("fn main() { panic!(\"no map\"); }", "thread 'main' panicked at"),
        (overflow, "thread 'main' has overflowed its stack"),
    ] {
        desk.write("a.rs", program);
        let report = || desk.check(&["dice_map", "a.rs", "--input", "input"], 1);
        let first_report = report();
        assert_says(&first_report, &[phrase]);
        assert_eq!(first_report, report());
    }
}
