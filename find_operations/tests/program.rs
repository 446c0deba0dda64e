//! The `find_operations` program, from outside.

#![cfg(unix)]

use test_support::{Program, Terminal};

fn program() -> Program {
    Program::at(env!("CARGO_BIN_EXE_find_operations"))
}

#[test]
fn cases() {
    program().passes_its_cases();
    program().with(&["--plain"]).passes_its_cases();
}

#[test]
fn shared_contract() {
    program().keeps_the_shared_contract("25 12 6 10 32 8\n44\n1 2 3\n100\n");
}

#[test]
fn a_puzzle_may_be_given_as_arguments() {
    for (arguments, answer) in [
        ("25 12 6 10 32 8 --target 44", "-*--+\n"),
        ("--target -12 -4 3", "*\n"),
        ("-4,-3 --target=-1", "-\n"),
        ("{1, \u{2212}2, 3} --target 6", "-+\n"),
        ("--target 1 -- -1 -1", "*\n"),
    ] {
        assert_eq!(program().with(&arguments.split(' ').collect::<Vec<_>>()).answer(""), answer);
    }
}

#[test]
fn bad_arguments_are_named() {
    for (arguments, message) in [
        ("1 2", "expected --target to go with the numbers that begin with \"1\""),
        ("--target 3", "expected numbers to go with --target, found the end of the input"),
        ("1 --target 3 --target 4", "expected one --target, found two"),
        ("1 --target x", "expected a whole number from -2147483648 to 2147483647, found \"x\""),
        ("1,000 2 --target 3", "expected numbers without thousands separators, found \"1,000\""),
    ] {
        program().refuses_arguments(&arguments.split(' ').collect::<Vec<_>>(), message);
    }
}

#[test]
fn bad_input_is_named_and_earlier_answers_stay() {
    let int = "expected a whole number from -2147483648 to 2147483647";
    let thousands = "expected numbers without thousands separators";
    for (input, message) in [
        ("1 2\n", "3: expected the target on the next line, found the end of the input"),
        ("1 2\n{}", "4: expected a line with the target, found \"}\""),
        ("1 2\n3 4\n", "4: expected the target alone, found 2 numbers"),
        ("1 2.5\n3", &format!("3: {int}, found \"2.5\"")),
        ("1\n2147483648", &format!("4: {int}, found \"2147483648\"")),
        (&"8".repeat(99), &format!("3: {int}, found \"{}...\"", "8".repeat(32))),
        ("1,000\n3", &format!("3: {thousands}, found \"1,000\"")),
        ("1\n1,000", &format!("4: {thousands}, found \"1,000\"")),
        ("1,500 2,500\n3", &format!("3: {thousands}, found \"1,500\"")),
        ("7 2,500\n3", &format!("3: {thousands}, found \"2,500\"")),
        ("1,,2\n3", "3: expected a number (a list has no empty items), found \",\""),
        ("1,2,,\n,3", "4: expected a number (a list has no empty items), found \",\""),
        ("1\x1a2\n3", &format!("3: {int}, found \"1\\u{{1a}}2\"")),
        ("{1 2} 3", "3: expected the end of the line, found \"3\""),
        ("{}\n3", "3: expected a line of numbers, found \"}\""),
        (&"1 ".repeat(1001), "3: expected at most 1000 numbers, found \"1\""),
    ] {
        assert_eq!(
            program().refuses(format!("1 2\n3\n{input}"), 1, &format!("line {message}")),
            "+\n"
        );
    }
    program().refuses("\n", 1, "line 1: expected a line of numbers, found the end of the input");
}

#[test]
fn numbers_alone_are_told_that_the_target_goes_on_the_next_line() {
    let message = "line 1: expected the target on the next line, found the end of the input";
    for input in ["1 2 3", "1 2 3\n", "1 2 3\r\n\r\n", "{1, 2, 3}\n"] {
        assert_eq!(program().refuses(input, 1, message), "");
    }
}

#[test]
fn commas_that_cannot_mark_thousands_separate() {
    for numbers in ["1,0,2", "1, 00, 2", "1, 0 2", "1,+0 2", "1,0, 2", "1;0 2"] {
        assert_eq!(program().answer(format!("{numbers}\n3")), "++\n");
    }
}

#[test]
fn what_may_be_thousands_is_read_as_it_stands_with_a_note() {
    for (numbers, target, pair, answer) in [
        ("1,500, 2,500", "1003", "1,500", "+++\n"),
        ("7;2,500", "509", "2,500", "++\n"),
        ("1 000 5", "5", "1 000", "+*\n"),
        ("2, 050", "100", "2, 050", "*\n"),
    ] {
        let note =
            format!("line 1: read {pair:?} as two numbers; write thousands without a separator");
        assert_eq!(program().refuses(format!("{numbers}\n{target}"), 0, &note), answer);
        assert_eq!(program().with(&[numbers, "--target", target]).refuses("", 0, &note), answer);
    }
    for numbers in ["1,500,2,", "001 500 2", "1, 500, 2", "1,+500; 2"] {
        assert_eq!(program().answer(format!("{numbers}\n503")), "++\n");
    }
}

#[test]
fn a_thousand_numbers_do_not_overflow_the_stack() {
    for program in [program(), program().with(&["--plain"])] {
        assert_eq!(program.answer("1 ".repeat(1000) + "\n1000"), "+".repeat(999) + "\n");
    }
}

#[test]
#[ignore = "the search uses up its whole budget"]
fn a_puzzle_out_of_reach_is_status_3_and_ends_the_run() {
    let mut rng = fastrand::Rng::with_seed(1);
    let large: String = (0..60).map(|_| format!("{} ", rng.i32(100_000_000..))).collect();
    let message = "gave up after 36000000 steps: too many different values can be made, \
                   and a solution may still exist";
    assert_eq!(program().refuses(format!("1 2\n3\n{large}\n12345\n1 2\n3\n"), 3, message), "+\n");
}

#[test]
fn no_solution_is_said_in_words_on_a_terminal() {
    for (arguments, screen, note) in [
        ("1 2 --target 9", " \n", "find_operations: no solution\n"),
        ("1 2 --target 9 --plain", " \n", "find_operations: no solution\n"),
        ("1 --target 9 --plain", "\n", "find_operations: no solution\n"),
        ("9 --target 9", "\n", ""),
    ] {
        let terminal = Terminal::open();
        let mut command = program().with(&arguments.split(' ').collect::<Vec<_>>()).command();
        let output = command.stdout(terminal.stream()).output().unwrap();
        assert_eq!((&*terminal.screen(), &*output.stderr), (screen, note.as_bytes()));
    }
}

#[test]
fn explain_draws_small_trees_whole_and_says_what_big_ones_leave_out() {
    program().explains_its_cases("2 3 4\n2");
    let small = program().story("1 1 1 1\n100");
    assert_eq!(small.matches(" dead end\n").count(), 27);
    assert!(small.contains("no solution") && !small.contains("not drawn"));

    let medium = program().story("1 1 1 1 1 1\n100");
    let left_out =
        medium.split('[').filter_map(|text| text.split_once(" endings")?.0.parse::<usize>().ok());
    assert_eq!(medium.matches(" dead end\n").count() + left_out.sum::<usize>(), 243);

    let hopeless = program().story(&("2 ".repeat(21) + "\n1"));
    assert!(hopeless.contains("none works") && !hopeless.contains("may work"), "{hopeless}");

    assert!(program().story("1 2 3 4 5 6 7 8 9\n362880").contains("endings, one works"));

    let widest = program().story(&("-2147483648 ".repeat(1000) + "\n0"));
    assert!(widest.contains("[3^993 endings, one works]"), "{widest}");
    assert!(widest.contains("some may work") && !widest.contains("none works"), "{widest}");
}
