//! The checker outlives whatever it runs, and leaves nothing behind.

use std::process::{Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

use rustix::process::{Pid, Signal, kill_process};

use crate::{Desk, assert_says};

fn report_on(body: &str) -> String {
    let text = format!(
        "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\nint main(void) {{ {body} }}\n"
    );
    Desk::new().write("bad.c", &text).check(&["die_tipping", "bad.c"], 1)
}

#[test]
fn compile_errors_are_shown() {
    assert_says(&report_on("return nonsense;"), &["does not compile", " bad.c:4:", "nonsense"]);
    let report = Desk::new().write("a.c", "int main(void) {}").check(&["dice_map", "a.c"], 1);
    assert_says(&report, &["does not compile", "must define", "void dice(int map_len"]);
}

#[test]
fn each_kind_of_trouble_is_named_once() {
    for (body, phrases) in [
        ("int *p = 0; return *p;", &["It crashed: it used a NULL pointer", "bad.c:4:"][..]),
        ("return main() + 1;", &["the stack overflowed"]),
        ("abort();", &["It crashed: it aborted"]),
        ("for (;;);", &["did not end within the time limit", "not run"]),
        ("for (;;) puts(\"again and again and again and again\");", &["more than 8 MiB of output"]),
        ("printf(\"\\033[2J\\a  \\n\");", &["\\u{1b}[2J\\u{7}··"]),
    ] {
        let report = report_on(body);
        assert_says(&report, phrases);
        assert_eq!(report.matches("Broken rule:").count(), 1, "{report}");
        assert!(!report.contains(['\x1b', '\x07']) && report.len() < 3000);
    }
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

#[test]
fn a_time_out_and_ctrl_c_both_end_the_whole_process_group() {
    for (timeout, status) in [("1", 1), ("100", 130)] {
        let desk = Desk::new();
        let line =
            format!("touch litter; sleep 100 & echo $! >{}; wait", desk.path("pid").display());
        let mut command = desk.command(&["dice_map", "--timeout", timeout, "--run", &line]);
        let mut checker = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        let mut pid = String::new();
        assert!(eventually(|| {
            pid = fs::read_to_string(desk.path("pid")).unwrap_or_default();
            pid.ends_with('\n')
        }));
        if status == 130 {
            kill_process(Pid::from_child(&checker), Signal::INT).unwrap();
        }
        assert_eq!(checker.wait().unwrap().code(), Some(status));
        assert!(eventually(|| has_ended(&pid)), "the grandchild lives on");
        assert!(!desk.path("litter").exists());
        desk.assert_tidy();
    }
}
