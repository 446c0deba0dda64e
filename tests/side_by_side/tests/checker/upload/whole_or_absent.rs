//! A run that does not end well leaves no upload, and no run harms what a teacher may have edited.

use std::process::Stdio;
use std::time::Duration;
use std::{fs, thread};

use rustix::process::{Pid, Signal, kill_process};
use test_support::Deadline;

use super::{MARK_CLASS, desk_with_broken_programs};
use crate::{Desk, assert_says, run_without_input};

/// Ada's document needs no compiler, so only Bob's program is held up by a compiler that waits.
const CLASS: [&str; 2] = ["Ada_1_assignsubmission_file/a.pdf", "Bob_2_assignsubmission_file/b.c"];

/// Writes a compiler that first runs `line` in the desk's folder. Returns the value for `CC`.
fn compiler_that_first_runs(line: &str, desk: &Desk) -> String {
    desk.write("odd_cc", &format!("(cd '{}' && {line}); exec cc \"$@\"", desk.folder().display()));
    format!("sh {}", desk.path("odd_cc").display())
}

#[test]
fn a_run_that_is_stopped_leaves_no_upload() {
    for signal in [Signal::INT, Signal::KILL] {
        let desk = desk_with_broken_programs(&CLASS);
        // This ends by itself when the desk is removed, even if the checker was killed.
        let compiler = compiler_that_first_runs("while [ -e odd_cc ]; do sleep 0.1; done", &desk);
        let mut command = desk.command(&MARK_CLASS);
        command.env("CC", compiler).stdout(Stdio::piped()).stderr(Stdio::null());
        let checker = command.spawn().unwrap();
        let _deadline = Deadline::start(Some(checker.id()));

        while !desk.path("marks/Ada_1.txt").exists() {
            thread::sleep(Duration::from_millis(10));
        }
        kill_process(Pid::from_child(&checker), signal).unwrap();
        let screen = String::from_utf8(checker.wait_with_output().unwrap().stdout).unwrap();

        assert!(!desk.path("marks/upload").exists());
        assert!(!screen.contains("left to enter"), "{screen}");
        if signal == Signal::INT {
            assert_says(&screen, &["are incomplete, so there is nothing to upload"]);
        }
    }
}

#[test]
fn a_file_that_cannot_be_written_leaves_no_upload() {
    for name in ["Bob_2.txt", "upload"] {
        let desk = desk_with_broken_programs(&CLASS);
        let compiler = compiler_that_first_runs(&format!("echo mine > marks/{name}"), &desk);
        let run = run_without_input(desk.command(&MARK_CLASS).env("CC", compiler));

        assert_eq!(run.status, Some(2), "{run:?}");
        assert_says(&run.err, &["nothing to upload", "cannot write", name]);
        assert_eq!(desk.read(&format!("marks/{name}")), "mine\n");
        // Beside that file lie only Ada's letter, the sheet and perhaps Bob's letter.
        for entry in fs::read_dir(desk.path("marks")).unwrap() {
            assert!(entry.unwrap().path().is_file());
        }
    }
}

#[test]
fn a_second_run_is_refused_before_it_judges() {
    for name in ["marks.csv", "Bob_2.txt", "upload/grades.csv", "upload/feedback.zip"] {
        let desk = desk_with_broken_programs(&CLASS);
        let path = format!("marks/{name}");
        desk.write(&path, "my edits");

        let screen = desk.check(&MARK_CLASS, 2);
        assert_says(&screen, &["is there already"]);
        assert!(!screen.contains("Ada"), "{screen}");
        assert_eq!(desk.read(&path), "my edits");
        assert_eq!(fs::read_dir(desk.path("marks")).unwrap().count(), 1);
    }
}
