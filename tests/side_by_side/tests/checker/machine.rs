//! The marker's machine is never the student's fault.

use std::env;
use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;

use test_support::{has_tool, skip};

use crate::submissions::RUST;
use crate::{CHECKER, Desk, assert_says, right_program, run_without_input};

/// The report on an empty dice map called `file`, on a machine where `tool` only prints
/// `complaint` and fails.
fn report_with_broken_tool(tool: &str, complaint: &str, file: &str) -> String {
    let desk = Desk::new();
    desk.write(file, "");

    let script = format!("bin/{tool}");
    desk.write(&script, &format!("#!/bin/sh\necho '{complaint}' >&2; exit 1"));
    fs::set_permissions(desk.path(&script), Permissions::from_mode(0o755)).unwrap();

    let search_path = format!("{}:{}", desk.path("bin").display(), env::var("PATH").unwrap());
    let mut command = desk.command(&["dice_map", file]);
    command.env("PATH", search_path).env_remove("CC");
    run_without_input(&mut command).out
}

#[test]
fn a_tool_that_is_there_but_does_not_work_is_named() {
    for (tool, file, complaint, phrase) in [
        ("rustc", "a.rs", "error: rustup could not choose a version", "rustup could not choose"),
        ("javac", "A.java", "Unable to locate a Java Runtime", "Unable to locate"),
        ("python3", "a.py", "pyenv: python3: command not found", "command not found"),
        ("cc", "a.c", "fatal error: stdio.h: No such file", "no working C compiler"),
    ] {
        let report = report_with_broken_tool(tool, complaint, file);
        assert_says(&report, &["could not judge", phrase]);
    }
}

#[test]
fn what_is_not_installed_is_named() {
    let desk = Desk::new();
    desk.write("a/Cargo.toml", "[package]\nname = \"a\"\n[dependencies]\nrand = \"0.8\"");
    desk.write("a/src/main.rs", RUST);
    let mut offline = desk.command(&["dice_map", "a"]);
    offline.env("CARGO_HOME", desk.path("home")).env("CARGO_NET_OFFLINE", "true");
    assert_says(&run_without_input(&mut offline).out, &["could not judge", "`rand`"]);

    if !has_tool("python3", "a missing Python module, and Python 2") {
        return;
    }
    for (program, phrase) in [
        ("import not_installed", "needs the Python module 'not_installed'"),
        ("print 'hello'", "Python 2"),
        ("print(raw_input())", "Python 2"),
    ] {
        desk.write("a.py", program);
        let report = desk.check(&["dice_map", "a.py"], 1);
        assert_says(&report, &["could not judge", phrase]);
    }
}

#[test]
fn every_tool_and_program_gets_the_same_locale() {
    let desk = Desk::new();
    let line = "[ \"$LC_ALL $LANGUAGE\" = 'C.UTF-8 ' ] && echo 0";
    desk.write("input", "1 9 1 1 1 1 1");
    let mut command = desk.command(&["dice_map", "--input", "input"]);
    command.args(["--run", line]).env("LANGUAGE", "tr").env("LC_ALL", "C").env_remove("LANG");
    assert_eq!(run_without_input(&mut command).status, Some(0));
}

#[test]
fn a_full_or_noexec_scratch_folder_is_named() {
    let desk = Desk::new();
    desk.write("a.c", &right_program("dice_map"));

    for (options, phrase) in
        [("size=24k", "scratch folder is full"), ("noexec", "no program may run")]
    {
        // Under `unshare`, a mount needs no special rights, and no other process sees it.
        let mount = format!("mount -t tmpfs -o {options} none tmp");
        if desk.shell(&format!("unshare -rm sh -c '{mount}'")).status != Some(0) {
            skip("a full scratch folder", "`unshare` cannot mount one");
            return;
        }

        let check = format!("TMPDIR=$PWD/tmp {CHECKER} dice_map a.c");
        let run = desk.shell(&format!("unshare -rm sh -c '{mount}; {check}'"));
        assert_says(&run.out, &["could not judge", phrase]);
    }
}

#[test]
fn an_nm_that_fails_is_not_said_to_be_missing() {
    let desk = Desk::new();
    desk.write("a.c", &right_program("find_operations"));
    desk.write("bin/nm", "#!/bin/sh\nexit 1");
    fs::set_permissions(desk.path("bin/nm"), Permissions::from_mode(0o755)).unwrap();

    let search_path = format!("{}:{}", desk.path("bin").display(), env::var("PATH").unwrap());
    let mut command = desk.command_with_plain_compiler(&["find_operations", "a.c"]);
    let report = run_without_input(command.env("PATH", search_path)).out;
    assert_says(&report, &["not judged no_globals the checker could not list its variables"]);
    assert!(!report.contains("missing"), "{report}");
}
