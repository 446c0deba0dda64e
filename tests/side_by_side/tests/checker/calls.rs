//! Each way to call the checker.

use itertools::Itertools;
use serde_json::Value;
use test_support::{Terminal, has_tool, workspace};

use crate::{
    Desk, assert_says, changed, parse_sheet, problems, right_program, run_without_input, source,
};

#[test]
fn our_c_passes_when_it_is_marked_for_a_sheet() {
    let sheet = parse_sheet(&Desk::new().check(&["--csv"], 0));
    let results = sheet.iter().map(|row| [row.cell("file"), row.cell("result")]);
    let all_pass = problems().map(|problem| [problem, "pass"]);
    assert_eq!(results.sorted().collect_vec(), all_pass.collect_vec());
}

#[test]
fn a_class_gets_a_row_each_and_names_are_only_names() {
    let formula_name = "=1+1.c";
    let shell_code_name = "-o $(touch x) 'a\" b'.c";
    let two_line_name = "@broken\n.c";
    let names = [formula_name, shell_code_name, two_line_name];

    let desk = Desk::new();
    desk.write(formula_name, &source("dice_map/c/dice_map.c"));
    desk.write(shell_code_name, &changed(&right_program("dice_map"), "if (square == 1) i++;", ""));
    desk.write(two_line_name, "?");

    // In the sheet, no name can be taken for a formula.
    let mut arguments = vec!["dice_map", "--csv", "--"];
    arguments.extend(names);
    let csv = desk.check(&arguments, 1);
    let starts = [
        "file,result,passed,cases,mistakes,warning,notes,builds,walk,end,squares,memory,points,out_of,review,judged",
        "\"'=1+1.c\",\"pass\",",
        "\"'-o $(touch x) 'a\"\" b'.c\",\"FAIL\",",
        "\"'@broken\\n.c\",\"does not compile\",",
    ];
    assert_eq!(csv.lines().count(), starts.len(), "{csv}");
    assert!(csv.lines().zip(starts).all(|(row, start)| row.starts_with(start)), "{csv}");

    // In the table, each name has one line. The progress goes to the terminal.
    let terminal = Terminal::open();
    let mut command = desk.command(&["dice_map", "--"]);
    command.args(names).stderr(terminal.stream());
    let table = String::from_utf8(command.output().unwrap().stdout).unwrap();
    assert_eq!(table.lines().count(), 4, "{table}");
    assert_says(&table, &["=1+1.c pass 5/5", "FAIL 4/5 squares"]);
    assert!(terminal.screen().contains("checking 2 of 3"));

    // The command that repeats a failure works, and runs no part of the name.
    let report = desk.check(&["dice_map", "--", shell_code_name], 1);
    let repeat_command = report.lines().last().unwrap();
    assert_eq!(desk.shell(repeat_command).status, Some(1), "{report}");
    assert!(!desk.path("x").exists());
}

#[test]
fn exact_fails_right_values_in_another_format() {
    let desk = Desk::new();
    desk.write("chatty.c", &source("tests/solutions/die_tipping/chatty.c"));
    let report = desk.check(&["die_tipping", "chatty.c", "--exact"], 1);
    assert_says(&report, &["is not the exact one", "spaces between cells", "--exact --input -"]);
    assert_eq!(report.matches("On this input:").count(), 1, "{report}");
}

#[test]
#[ignore = "it checks a program twice"]
fn the_first_call_can_be_given() {
    let desk = Desk::new();
    desk.write("a.c", &source("tests/solutions/find_operations/counts_operators.c"));
    desk.check(&["find_operations", "a.c", "--first-call", "0,arr[0],n-1"], 0);

    let report = desk.check(&["find_operations", "a.c", "--first-call", "1,0,n"], 1);
    assert_says(&report, &["as given"]);
}

#[test]
fn run_takes_any_command_with_files_from_the_current_folder() {
    let desk = Desk::new();
    let game = source("hundred_game/c/HW08part1.c");
    desk.write("right.c", &game);
    desk.write("wrong.c", &game.replace("{SNAKE, 44}", "{SNAKE, 43}"));
    let built = desk.shell("cc right.c -o 'my game' && cc wrong.c -o wrong");
    assert_eq!(built.status, Some(0));

    desk.check(&["hundred_game", "--run", "'./my game'"], 0);

    let report = desk.check(&["hundred_game", "--run", "./wrong"], 1);
    assert_says(
        &report,
        &[
            "FAIL board",
            "FAIL squares",
            "pass order",
            "pass count",
            "pass winner",
            "shows S {43}, not S {44}",
            "60 -> 44 (snake)",
        ],
    );

    desk.write("my script.sh", "echo 1");
    let report = desk.check(&["dice_map", "--run", "sh my\\ script.sh"], 1);
    assert_says(&report, &["expected | actual 5 | 1", "Die 5 shows 1"]);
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
    desk.write("a.c", "");
    desk.write("input", "1 2 x");
    for (arguments, message) in [
        ("dice_map a.c missing.c", "cannot read \"missing.c\""),
        ("dice_map a.c a.c --gradescope", "takes one submission"),
        ("dice_map a.c --stdin -h", "--stdin is for hundred_game"),
        ("dice_map --input input", "the input is not valid: line 1"),
        ("dice_map --run no_such_program", "cannot start the command"),
        ("dice a.c", "found \"dice\""),
        ("dice_map a.c --run x", "not both"),
        ("dice_map a.c --stdin 1", "--stdin is for hundred_game"),
        ("find_operations a.c --first-call x,0,n", "as in 1,first,n"),
        ("--timeout NaN", "from 0.01 to 3600"),
    ] {
        let arguments = arguments.split(' ').collect_vec();
        assert_says(&desk.check(&arguments, 2), &[message]);
    }

    let message = desk.check(&["dice", "a.c"], 2);
    assert_says(&message, &["expected one of"]);
    assert_says(&message, &problems().collect_vec());

    let run = run_without_input(desk.command(&["dice_map"]).env("CC", "no_such_compiler"));
    assert_eq!(run.status, Some(2), "{run:?}");
    assert!(run.err.contains("no working C compiler"), "{run:?}");
}

#[test]
#[ignore = "a long table"]
fn the_lessons_100_game_has_its_own_line_for_each_requirement() {
    let desk = Desk::new();
    let game = workspace().join("hundred_game/c/HW08part1.c");
    let built = desk.shell(&format!("cc '{}' -o game", game.display()));
    assert_eq!(built.status, Some(0));

    // Each filter spoils one part of the right output.
    for (edit, failed) in [
        ("sed 's/^11  /12  /'", "board"),
        ("sed 's/(trap)/(snake)/'", "squares"),
        (
            "awk '/^Move/ { all = $0 RS all; next } { printf \"%s\", all; all = \"\"; print }'",
            "order",
        ),
        ("sed 's/finished in /&1/'", "count"),
        ("sed 's/2 wins/1 wins/'", "winner"),
        ("sed 's/^Draw.*/Player 2 wins./'", "winner"),
        ("sed '/^Player 2$/,$ { /^Move/d; s/finished in [0-9]*/finished in 0/; }'", "count order"),
        ("sed '/^Player 2$/,$ s/(boost)/(trap)/'", "squares"),
    ] {
        desk.write("edit.sh", &format!("{} \"$@\" | {edit}", desk.path("game").display()));
        let sheet = desk.check(&["hundred_game", "--csv", "--run", "sh edit.sh"], 1);
        assert_eq!(parse_sheet(&sheet)[0].requirements_with("FAIL"), failed);
    }
}

#[test]
fn stdin_answers_a_menu_whose_keys_cannot_be_found() {
    let menu = "scanf(\"%d\", &key); if (key == 77) single(), duel();";
    let desk = Desk::new();
    desk.write("a.c", &changed(&right_program("hundred_game"), "single(), duel();", menu));
    assert_says(&desk.check(&["hundred_game", "a.c"], 1), &["could not judge", "with --stdin"]);
    desk.check(&["hundred_game", "a.c", "--stdin", "77"], 0);
}

#[test]
fn a_word_that_ends_in_dots_is_passed_on_as_it_is() {
    let desk = Desk::new();
    desk.write("input", "111 111 111 5...");
    desk.check(&["die_tipping", "--input", "input"], 0);
}

#[test]
fn the_status_is_true_although_nobody_reads_to_the_end() {
    let desk = Desk::new();
    desk.write("a.c", &right_program("dice_map"));
    desk.write("b.c", "?");
    let run = desk.shell("{ side_by_side dice_map a.c a.c a.c b.c; echo $? >&2; } | head -1");
    assert_eq!(run.err, "1\n");
}

/// What Gradescope gets for a `find_operations` program, from a run that must end with `status`.
fn gradescope_results(desk: &Desk, file: &str, status: i32) -> Value {
    let json = desk.check(&["find_operations", file, "--gradescope"], status);
    serde_json::from_str(&json).unwrap()
}

/// Gradescope's tests on one line, as in `builds passed 1/1 solves failed 0/1`.
fn summary(results: &Value) -> String {
    let mut parts = Vec::new();
    for test in results["tests"].as_array().unwrap() {
        let name = test["name"].as_str().unwrap();
        let status = test["status"].as_str().unwrap();
        parts.push(format!("{name} {status} {}/{}", test["score"], test["max_score"]));
    }
    parts.join(" ")
}

#[test]
fn gradescope_gets_a_test_for_each_requirement() {
    let desk = Desk::new();
    let call = "search(arr, expected_val, operations, arr_len, cursor, current);";
    desk.write("right.c", &right_program("find_operations"));
    desk.write("broken.c", "?");
    desk.write("empty.c", &changed(&right_program("find_operations"), call, ""));

    let right = gradescope_results(&desk, "right.c", 0);
    assert_eq!(summary(&right).matches("passed 1/1").count(), 6);
    assert_eq!(right.get("score"), None);

    let broken = gradescope_results(&desk, "broken.c", 1);
    assert_says(&summary(&broken), &["builds failed 0/1 solves failed 0/1"]);
    assert_eq!(broken.get("score"), None);

    let empty = gradescope_results(&desk, "empty.c", 1);
    assert_says(
        &summary(&empty),
        &["builds failed 0/1 solves failed 0/1 no_solution failed 0/1 recursive failed 0/1"],
    );
    assert_says(empty["tests"][1]["output"].as_str().unwrap(), &["finds no solution"]);
    assert_eq!(empty.get("score"), Some(&Value::from(0)));
}

#[test]
#[ignore = "it builds the whole workspace"]
fn the_benchmark_runs() {
    let tables = Desk::new().check(&["--bench", "--quick"], 0);
    assert_says(
        &tables,
        &[
            "| dice_map | sample |",
            "Tables ms",
            "solvable | 1 | 0 | 0 |",
            "÷ compiles | 20 files ms",
            "| Python |",
            "`--class --out` | 1 |",
        ],
    );
    for (tool, language) in [("python3", "Python"), ("javac", "Java")] {
        if has_tool(tool, &format!("the benchmark in {language}")) {
            assert!(!tables.contains(&format!("{language} | does not run")), "{tables}");
        }
    }
}
