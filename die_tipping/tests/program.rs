//! The `die_tipping` program, from outside.

#![cfg(unix)]

use std::io::{Read, Write};
use std::process::Stdio;

use test_support::{Deadline, Program};

const GRID: &str = "1 3 5\n1 6 5\n1 1 5\n";

fn program() -> Program {
    Program::at(env!("CARGO_BIN_EXE_die_tipping"))
}

#[test]
fn cases() {
    program().passes_its_cases();
}

#[test]
fn shared_contract() {
    program().keeps_the_shared_contract(&format!("{GRID}1\n1\n3\n"));
}

#[test]
fn a_bad_grid_is_named() {
    for (input, message) in [
        ("", "1: expected a row of 3 values from 1 to 6, found the end of the input"),
        ("135\n165\n", "2: expected a row of 3 values from 1 to 6, found the end of the input"),
        ("1 3 7", "1: expected a grid value from 1 to 6, found \"7\""),
        ("135\n170", "2: expected a grid value from 1 to 6, found \"170\""),
        ("1 135 1 1", "1: expected a grid value from 1 to 6, found \"135\""),
        ("1 3\n5 1 6 5", "1: expected 3 values on a line, or all 9, found 2 in \"1 3\""),
        ("1 3 5 1\n6 5", "1: expected 3 values on a line, or all 9, found 4 in \"1 3 5 1\""),
        ("135 165\n115", "1: expected 3 values on a line, or all 9, found 6 in \"1 3 5 1 6 5\""),
        ("135\n165 115", "2: expected the end of the line after a row of 3 values, found \"115\""),
        (
            "135\n165\n1 1 5 2",
            "3: expected the end of the line after a row of 3 values, found \"2\"",
        ),
        ("1,,3", "1: expected a number (a list has no empty items), found \",\""),
        ("{1 3 5\n", "1: expected \"}\" to close the list, found the end of the line"),
        ("1 \x1b[2J", "1: expected a grid value from 1 to 6, found \"\\u{1b}\""),
    ] {
        assert_eq!(program().refuses(input, 1, &format!("line {message}")), "");
    }
}

#[test]
fn the_first_command_written_as_a_list_gets_a_note() {
    let long = "1,".repeat(20);
    for (commands, word) in [
        ("abc 1, 1 3, 0", "1,"),
        ("101 3,, 1", "3,,"),
        ("1;1;3 1", "1;1;3"),
        ("1,000 1", "1,000"),
        ("1\u{ff0c}2 1", "1,2"),
        (&format!("{long} 1"), &format!("{}...", &long[..32])),
    ] {
        let input = format!("{GRID}{commands}");
        let note = format!("line 4: ignored {word:?}: separate commands by white space");
        assert_eq!(program().refuses(&input, 0, &note), "111\n135\n115\n");
        program().with(&["--explain"]).refuses(&input, 0, &note);
    }
    assert_eq!(program().answer(format!("{GRID}1,x -1, 1.5 2\x1a3")), "");
}

#[test]
fn separators_may_stand_between_a_grid_in_brackets_and_its_commands() {
    for grid in ["[1 3 5] [1 6 5] [1 1 5]", "{1 3 5 1 6 5 1 1 5}"] {
        for gap in [",", ",, ", " ;;; ", ", , ", ",,,\n"] {
            assert_eq!(program().answer(format!("{grid}{gap}3")), "221\n151\n151\n", "{gap}");
        }
        let note = "line 1: ignored \",3\": separate commands by white space";
        assert_eq!(program().refuses(format!("{grid},,3"), 0, note), "");
    }
}

#[test]
fn binary_commands_are_ignored() {
    let input = [GRID.as_bytes(), &[0xff; 100_000], b" \0\x01\xe2 1"].concat();
    assert_eq!(program().answer(input), "111\n135\n115\n");
}

#[test]
fn each_view_arrives_before_the_next_command_is_sent() {
    let mut command = program().command();
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let _deadline = Deadline::start(Some(child.id()));
    let (mut input, mut output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    input.write_all(GRID.as_bytes()).unwrap();
    for (command, expected) in [("1\n", b"111\n135\n115\n"), ("1\r", b"111\n251\n151\n")] {
        input.write_all(command.as_bytes()).unwrap();
        let mut view = [0; 12];
        output.read_exact(&mut view).unwrap();
        assert_eq!(&view, expected);
    }
    // The pipe stays open: 0 must not wait for more.
    input.write_all(b"0\n").unwrap();
    assert!(child.wait().unwrap().success());
}

#[test]
fn explain_calls_out_a_wrap_and_ignored_input() {
    program().explains_its_cases(&format!("{GRID}1"));
    let story = program().story(&format!("134 161 111 14 \x07{}", "\u{e9}".repeat(50)));
    assert_eq!(story.matches("wrap  off the north edge, so back in at the south").count(), 1);
    assert!(story.contains("  11 | 1  1  1  1  1  1 [1]^1^[1] 1  1\n"));
    assert!(story.contains("ignored") && story.contains("says 14: make 14 moves"));
    assert!(story.contains("^6^ the die stands on this 6"));
}
