//! Each way to call the checker.

use itertools::Itertools;
use serde_json::Value;
use test_support::{Run, Terminal, has_tool, workspace};

use crate::{Desk, assert_says, changed, problems, right, rows, shell, source};

#[test]
fn our_c_passes_when_it_is_marked_for_a_sheet() {
    let sheet = rows(&Desk::new().check(&["--csv"], 0));
    let results = sheet.iter().map(|row| [row.cell("file"), row.cell("result")]);
    let all_pass = problems().map(|problem| [problem, "pass"]);
    assert_eq!(results.sorted().collect_vec(), all_pass.collect_vec());
}

#[test]
fn a_class_gets_a_row_each_and_names_are_only_names() {
    let desk = Desk::new();
    let names = ["=1+1.c", "-o $(touch x) 'a\" b'.c", "@broken\n.c"];
    desk.write(names[0], &source("dice_map/c/dice_map.c"));
    desk.write(names[1], &changed(&right("dice_map"), "if (square == 1) i++;", ""))
        .write(names[2], "?");

    let csv = desk.check(&[&["dice_map", "--csv", "--"][..], &names].concat(), 1);
    let starts = [
        "file,result,passed,cases,mistakes,warning,notes,builds,walk,end,squares,memory,points,out_of,review,judged",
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
    assert_says(&table, &["=1+1.c pass 5/5", "FAIL 4/5 squares"]);
    assert!(terminal.screen().contains("checking 2 of 3"));

    let report = desk.check(&["dice_map", "--", names[1]], 1);
    assert_eq!(shell(report.lines().last().unwrap(), &desk.path("")).status, Some(1), "{report}");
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
    desk.write("a.c", "").write("input", "1 2 x");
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
        assert_says(&desk.check(&arguments.split(' ').collect::<Vec<_>>(), 2), &[message]);
    }
    let names = problems().chain(["expected one of"]).collect_vec();
    assert_says(&desk.check(&["dice", "a.c"], 2), &names);
    let run = Run::of(desk.command(&["dice_map"]).env("CC", "no_such_compiler"), &b""[..]);
    assert!(run.status == Some(2) && run.err.contains("no working C compiler"), "{run:?}");
}

#[test]
#[ignore = "a long table"]
fn the_lessons_100_game_has_its_own_line_for_each_requirement() {
    let desk = Desk::new();
    assert_eq!(
        shell(
            &format!("cc '{}' -o game", workspace().join("hundred_game/c/HW08part1.c").display()),
            &desk.path("")
        )
        .status,
        Some(0)
    );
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
        assert_eq!(
            rows(&desk.check(&["hundred_game", "--csv", "--run", "sh edit.sh"], 1))[0].with("FAIL"),
            failed
        );
    }
}

#[test]
fn stdin_answers_a_menu_whose_keys_cannot_be_found() {
    let menu = "scanf(\"%d\", &key); if (key == 77) single(), duel();";
    let desk = Desk::new();
    desk.write("a.c", &changed(&right("hundred_game"), "single(), duel();", menu));
    assert_says(&desk.check(&["hundred_game", "a.c"], 1), &["could not judge", "with --stdin"]);
    desk.check(&["hundred_game", "a.c", "--stdin", "77"], 0);
}

#[test]
fn a_word_that_ends_in_dots_is_passed_on_as_it_is() {
    Desk::new().write("input", "111 111 111 5...").check(&["die_tipping", "--input", "input"], 0);
}

#[test]
fn the_status_is_true_although_nobody_reads_to_the_end() {
    let desk = Desk::new();
    desk.write("a.c", &right("dice_map")).write("b.c", "?");
    let run =
        shell("{ side_by_side dice_map a.c a.c a.c b.c; echo $? >&2; } | head -1", &desk.path(""));
    assert_eq!(run.err, "1\n");
}

#[test]
fn gradescope_gets_a_test_for_each_requirement() {
    let desk = Desk::new();
    let results = |name, status| -> Value {
        serde_json::from_str(&desk.check(&["find_operations", name, "--gradescope"], status))
            .unwrap()
    };
    let lines = |results: &Value| {
        let tests = results["tests"].as_array().unwrap().iter();
        tests
            .map(|it| {
                format!("{} {} {}/{}", it["name"], it["status"], it["score"], it["max_score"])
            })
            .join(" ")
            .replace('"', "")
    };
    let call = "search(arr, expected_val, operations, arr_len, cursor, current);";
    desk.write("right.c", &right("find_operations")).write("broken.c", "?");
    desk.write("empty.c", &changed(&right("find_operations"), call, ""));
    let [right, broken, empty] =
        [results("right.c", 0), results("broken.c", 1), results("empty.c", 1)];
    assert_eq!(lines(&right).matches("passed 1/1").count(), 6);
    assert_says(&lines(&broken), &["builds failed 0/1 solves failed 0/1"]);
    assert_says(
        &lines(&empty),
        &["builds failed 0/1 solves failed 0/1 no_solution failed 0/1 recursive failed 0/1"],
    );
    assert_says(empty["tests"][1]["output"].as_str().unwrap(), &["finds no solution"]);
    assert_eq!(
        [right.get("score"), broken.get("score"), empty.get("score")],
        [None, None, Some(&0.into())]
    );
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
