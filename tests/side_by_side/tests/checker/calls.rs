//! Each way to call the checker.

use test_support::{Run, Terminal};

use crate::{Desk, PROBLEMS, assert_says, shell, source};

#[test]
fn our_c_agrees_with_our_rust() {
    let table = Desk::new().check(&[], 0);
    let rows: Vec<Vec<_>> =
        table.lines().skip(1).map(|row| row.split_whitespace().take(2).collect()).collect();
    assert_eq!(rows, PROBLEMS.map(|problem| [problem, "pass"]));
}

#[test]
fn a_class_gets_a_row_each_and_names_are_only_names() {
    let desk = Desk::new();
    let names = ["=1+1.c", "-o $(touch x) 'a\" b'.c", "@broken\n.c"];
    desk.write(names[0], &source("dice_map/c/dice_map.c"));
    desk.write(names[1], &source("tests/mistakes/dice_map/never_skips.c")).write(names[2], "?");

    let csv = desk.check(&[&["dice_map", "--csv", "--"][..], &names].concat(), 1);
    let starts = [
        "file,result,",
        "\"'=1+1.c\",\"pass\",",
        "\"'-o $(touch x) 'a\"\" b'.c\",\"FAIL\",",
        "\"'@broken\\n.c\",\"does not compile\",",
    ];
    assert_eq!(csv.lines().count(), starts.len(), "{csv}");
    assert!(csv.lines().zip(starts).all(|(row, start)| row.starts_with(start)), "{csv}");

    let terminal = Terminal::open();
    let mut command = desk.command(&[&["dice_map", "--"][..], &names].concat());
    let table =
        String::from_utf8(command.stderr(terminal.stream()).output().unwrap().stdout).unwrap();
    assert_eq!(table.lines().count(), 4, "{table}");
    assert_says(&table, &["=1+1.c pass", "A 1 throws away"]);
    assert!(terminal.screen().contains("checking 2 of 3"));

    let report = desk.check(&["dice_map", "--", names[1]], 1);
    assert_eq!(shell(report.lines().last().unwrap(), &desk.path("")).status, Some(1), "{report}");
    assert!(!desk.path("x").exists());
}

#[test]
fn exact_fails_right_values_in_another_format() {
    let desk = Desk::new();
    desk.write("chatty.c", &source("tests/other_styles/die_tipping/chatty.c"));
    let report = desk.check(&["die_tipping", "chatty.c", "--exact"], 1);
    assert_says(
        &report,
        &["must have the exact format", "The values are right", "--exact --input -"],
    );
    assert_eq!(report.matches("Broken rule:").count(), 1, "{report}");
}

#[test]
fn the_first_call_can_be_given() {
    let desk = Desk::new();
    desk.write("a.c", &source("tests/other_styles/find_operations/counts_operators.c"));
    desk.check(&["find_operations", "a.c", "--first-call", "0,arr[0],n-1"], 0);
    assert_says(
        &desk.check(&["find_operations", "a.c", "--first-call", "1,0,n"], 1),
        &["as given"],
    );
}

#[test]
fn run_takes_any_command_with_files_from_the_current_folder() {
    let desk = Desk::new();
    let game = source("hundred_game/c/HW08part1.c");
    desk.write("right.c", &game).write("wrong.c", &game.replace("{SNAKE, 44}", "{SNAKE, 43}"));
    assert_eq!(
        shell("cc right.c -o 'my game' && cc wrong.c -o wrong", &desk.path("")).status,
        Some(0)
    );
    desk.check(&["hundred_game", "--run", "'./my game'"], 0);
    let report = desk.check(&["hundred_game", "--run", "./wrong"], 1);
    assert_says(&report, &["The board is printed first", "S {44}", "S {43}"]);

    desk.write("my script.sh", "echo 1");
    let report = desk.check(&["dice_map", "--run", "sh my\\ script.sh"], 1);
    assert_says(&report, &["expected | actual 2 | 1", "Each of the five dice moves"]);
}

#[test]
fn input_shows_both_outputs_and_marks_the_first_difference() {
    let desk = Desk::new();
    desk.write("input", "135 165 115 1 1");
    let report = desk.check(&["die_tipping", "--input", "input"], 0);
    assert_says(&report, &["111 | 111 135 | 135 115 | 115 111 | 111 251 | 251 151 | 151"]);
    let wrong = "printf '111\\n135\\n115\\n111\\n261\\n151\\n'";
    let report = desk.check(&["die_tipping", "--input", "input", "--run", wrong], 1);
    assert!(report.contains("251      | 261\n             |  ^ first difference\n"), "{report}");
}

#[test]
fn a_check_that_cannot_run_is_status_2() {
    let desk = Desk::new();
    desk.write("a.c", "").write("input", "1 2 x");
    for (arguments, message) in [
        ("dice_map a.c missing.c", "cannot read \"missing.c\""),
        ("dice_map tmp", "is not a file"),
        ("dice_map --input input", "the input is not valid: line 1"),
        ("dice_map --run no_such_program", "cannot start the command"),
        ("dice a.c", "expected one of dice_map,"),
        ("dice_map a.c --run x", "not both"),
        ("dice_map a.c --stdin 1", "--stdin is for hundred_game"),
        ("find_operations a.c --first-call 2,0,n", "as in 1,first,n"),
        ("--timeout NaN", "from 0.01 to 3600"),
    ] {
        assert_says(&desk.check(&arguments.split(' ').collect::<Vec<_>>(), 2), &[message]);
    }
    let run = Run::of(desk.command(&["dice_map"]).env("CC", "no_such_compiler"), &b""[..]);
    assert!(run.status == Some(2) && run.err.contains("no working C compiler"), "{run:?}");
}

#[test]
fn a_compiler_without_sanitizers_will_do() {
    let desk = Desk::new();
    desk.write("a.c", &source("dice_map/c/dice_map.c"));
    desk.write("old_cc", "case \"$*\" in *-fsanitize*) exit 1;; esac; exec cc \"$@\"");
    let run = Run::of(desk.command(&["dice_map", "a.c"]).env("CC", "sh old_cc"), &b""[..]);
    assert_says(&run.out, &["a.c: pass", "no sanitizers"]);
}
