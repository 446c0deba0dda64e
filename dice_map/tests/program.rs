//! The `dice_map` program, from outside.

#![cfg(unix)]

use common::{Reader, Span};
use test_support::{Program, Terminal, arbitrary_inputs};

const SAMPLE: &str = "8\n9 1 9 9 9 2 9 9\n1 2 1 3 1\n";

fn program() -> Program {
    Program::at(env!("CARGO_BIN_EXE_dice_map"))
}

#[test]
fn cases() {
    program().passes_its_cases();
}

#[test]
fn shared_contract() {
    program().keeps_the_shared_contract(SAMPLE);
}

#[test]
fn bad_input_is_named() {
    for (input, message) in [
        ("", "1: expected map_len, the number of squares, found the end of the input"),
        ("0", "1: expected map_len from 1 to 1000000, found \"0\""),
        ("1000001", "1: expected map_len from 1 to 1000000, found \"1000001\""),
        ("size = 2", "1: expected a number or \"map_len =\", found \"size\""),
        ("map_len 2", "1: expected \"=\" after map_len, found \"2\""),
        ("2\n9 4\n1 1 1 1 1", "2: expected a square (9, 1, 2 or 3), found 4"),
        ("2\r\n9 x\r\n", "2: expected a square (9, 1, 2 or 3) or a die (1 to 6), found \"x\""),
        ("2\r9 9\r1 1 7 1 1", "3: expected a die from 1 to 6, found 7"),
        ("2\n9,,9", "2: expected a number (a list has no empty items), found \",\""),
        ("2 {9 9} {, 6}", "1: expected a number (a list has no empty items), found \",\""),
        ("2 {9 9] 1", "1: expected \"}\" to close the list, found \"]\""),
        ("2 [9 9\n", "1: expected \"]\" to close the list, found the end of the input"),
        ("1 {9} {1 1 1 1 1}\n4", "2: expected nothing after the dice, found \"4\""),
        (
            "1 9 1 1 1 1 1 end",
            "1: expected a square (9, 1, 2 or 3) or a die (1 to 6), found \"end\"",
        ),
        ("2,\n,9,9", "2: expected a number (a list has no empty items), found \",\""),
    ] {
        assert_eq!(program().refuses(input, 1, &format!("line {message}")), "");
    }
}

#[test]
fn wrong_counts_are_both_given() {
    for (input, found) in [
        ("map_len = 3, map = {9, 9}, dice_val = {1, 2, 3, 4, 5}", "2 squares and 5 dice"),
        ("3 {9 9} {1 1 1 1 1 1}", "2 squares and 6 dice"),
        ("3 {9 9 9 1 1 1 1 1}", "8 squares and 0 dice"),
        ("3 9 9 {1 1 1 1 1 1}", "2 squares and 6 dice"),
        ("3 9 9", "2 numbers in place of 8"),
        ("3 9 9 6 5 4 3 2", "7 numbers in place of 8"),
        ("3 9 9 9 9 1 1 1 1 1", "9 numbers in place of 8"),
    ] {
        program().refuses(
            input,
            1,
            &format!("line 1: expected 3 squares and 5 dice, found {found}"),
        );
    }
}

#[test]
fn the_line_that_is_short_or_long_is_named() {
    for (square_count, dice_count, message) in [
        (7, 5, "line 2: expected 8 squares, found 7 squares"),
        (9, 5, "line 2: expected 8 squares, found 9 squares"),
        (1, 5, "line 2: expected 8 squares, found 1 square"),
        (8, 4, "line 3: expected 5 dice, found 4 dice"),
        (8, 6, "line 3: expected 5 dice, found 6 dice"),
        (8, 1, "line 3: expected 5 dice, found 1 die"),
        (7, 4, "line 2: expected 8 squares and 5 dice, found 7 squares and 4 dice"),
    ] {
        let squares = "9 ".repeat(square_count);
        let dice = "1 ".repeat(dice_count);
        for input in [
            format!("8\n{squares}\n{dice}\n"),
            format!("8\r\n{squares},,\r\n{dice},,\r\n,,,\r\n"),
            format!("8\n[{squares}]\n{dice}\n"),
            format!("8\n{squares}\n[{dice}]\n"),
            format!("map_len = 8,\nmap = [{squares}],\ndice_val = [{dice}]\n"),
        ] {
            program().refuses(input, 1, message);
        }
    }
}

#[test]
fn in_other_layouts_only_the_total_counts() {
    let message = "line 4: expected 8 squares and 5 dice, found 12 numbers in place of 13";
    program().refuses("8\n9 1 9 9\n9 2 9\n1 2 1 3 1\n", 1, message);
    assert_eq!(program().answer("8\n9 1 9 9 9 2 9\n9 1 2 1 3 1\n"), "4\n");
}

#[test]
fn the_longest_map_is_read_and_no_more() {
    let longest = format!("1000000 {}6 6 6 6 6", "9 ".repeat(1_000_000));
    assert_eq!(program().answer(&longest), "30\n");
    let message = "line 1: expected at most 1000000 squares and 5 dice, found \"1\"";
    program().refuses(longest + " 1", 1, message);
}

#[test]
fn typed_input_needs_no_end_of_input() {
    for typed in [SAMPLE, "map_len = 8, map = {9,1,9,9,9,2,9,9},\ndice_val = {1,2,1,3,1}\n"] {
        let mut terminal = Terminal::open();
        terminal.type_in(typed);
        assert_eq!(program().command().stdin(terminal.stream()).output().unwrap().stdout, b"4\n");
    }
}

#[test]
fn arbitrary_bytes_give_an_index_on_the_map_or_an_error() {
    for bytes in arbitrary_inputs("map_len = 3, map = {9, 3, 2}, dice_val = 1 2 1 3 1") {
        match dice_map::input::read(&mut Reader::new(&bytes[..]), Span::Input) {
            Ok((map, dice_val)) => assert!(dice_map::dice(&map, dice_val) < map.len()),
            Err(error) => assert!(error.to_string().starts_with("line "), "{error}"),
        }
    }
}

#[test]
fn explain_shows_each_die_and_a_window_on_a_long_map() {
    program().explains_its_cases(SAMPLE);
    assert!(program().story(SAMPLE).contains("Die 2 shows 2, but it is thrown away"));
    assert!(program().story(SAMPLE).contains("* where the die led"));
    let story = program().story(&format!("5000 {}6 6 6 6 6", "3 ".repeat(5000)));
    let last_track: Vec<_> = story.lines().rev().skip(3).take(3).collect();
    assert!(last_track[2].starts_with("  index  ... 25 ") && last_track[2].ends_with(" 45 ..."));
    assert_eq!(last_track[0].find('@'), last_track[2].find("35").map(|column| column + 1));
}
