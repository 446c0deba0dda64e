//! The marker's machine is never the student's fault.

use std::os::unix::fs::PermissionsExt;
use std::{env, fs};

use test_support::{Run, has_tool, skip};

use crate::submissions::RUST;
use crate::{CHECKER, Desk, assert_says, right, shell};

/// The report on `file`, with `tool` replaced by a script.
fn with_tool(desk: &Desk, tool: &str, script: &str, file: &str) -> String {
    let path = desk.write(&format!("bin/{tool}"), &format!("#!/bin/sh\n{script}")).path("bin");
    fs::set_permissions(path.join(tool), PermissionsExt::from_mode(0o755)).unwrap();
    let path = format!("{}:{}", path.display(), env::var("PATH").unwrap());
    Run::of(desk.command(&["dice_map", file]).env("PATH", path).env_remove("CC"), &b""[..]).out
}

#[test]
fn a_tool_that_is_there_but_does_not_work_is_named() {
    for (tool, file, said, phrase) in [
        ("rustc", "a.rs", "error: rustup could not choose a version", "rustup could not choose"),
        ("javac", "A.java", "Unable to locate a Java Runtime", "Unable to locate"),
        ("python3", "a.py", "pyenv: python3: command not found", "command not found"),
        ("cc", "a.c", "fatal error: stdio.h: No such file", "no working C compiler"),
    ] {
        let desk = Desk::new();
        let report =
            with_tool(desk.write(file, ""), tool, &format!("echo '{said}' >&2; exit 1"), file);
        assert_says(&report, &["could not judge", phrase]);
    }
}

#[test]
fn what_is_not_installed_is_named() {
    let desk = Desk::new();
    desk.write("a/Cargo.toml", "[package]\nname = \"a\"\n[dependencies]\nrand = \"0.8\"")
        .write("a/src/main.rs", RUST);
    let mut offline = desk.command(&["dice_map", "a"]);
    offline.env("CARGO_HOME", desk.path("home")).env("CARGO_NET_OFFLINE", "true");
    assert_says(&Run::of(&mut offline, &b""[..]).out, &["could not judge", "`rand`"]);

    if !has_tool("python3", "a missing Python module, and Python 2") {
        return;
    }
    for (program, phrase) in [
        ("import not_installed", "needs the Python module 'not_installed'"),
        ("print 'hello'", "Python 2"),
        ("print(raw_input())", "Python 2"),
    ] {
        let report = desk.write("a.py", program).check(&["dice_map", "a.py"], 1);
        assert_says(&report, &["could not judge", phrase]);
    }
}

#[test]
fn every_tool_and_program_gets_the_same_locale() {
    let desk = Desk::new();
    let line = "[ \"$LC_ALL $LANGUAGE\" = 'C.UTF-8 ' ] && echo 0";
    let mut command =
        desk.write("input", "1 9 1 1 1 1 1").command(&["dice_map", "--input", "input"]);
    command.args(["--run", line]).env("LANGUAGE", "tr").env("LC_ALL", "C").env_remove("LANG");
    assert_eq!(Run::of(&mut command, &b""[..]).status, Some(0));
}

#[test]
fn a_full_or_noexec_scratch_folder_is_named() {
    let desk = Desk::new();
    desk.write("a.c", &right("dice_map"));
    for (options, phrase) in
        [("size=24k", "scratch folder is full"), ("noexec", "no program may run")]
    {
        let mount = format!("unshare -rm sh -c 'mount -t tmpfs -o {options} none tmp");
        if shell(&format!("{mount}'"), &desk.path("")).status != Some(0) {
            return skip("a full scratch folder", "`unshare` cannot mount one");
        }
        let run =
            shell(&format!("{mount}; TMPDIR=$PWD/tmp {CHECKER} dice_map a.c'"), &desk.path(""));
        assert_says(&run.out, &["could not judge", phrase]);
    }
}
