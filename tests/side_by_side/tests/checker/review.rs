//! A mark with an empty `review` can be sent unread.

use crate::class::{Compiler, mark_programs};
use crate::marks::{cells, read_marks};
use crate::{Desk, assert_says, changed, right_program, run_without_input, source};

const CALL: &str = "search(arr, expected_val, operations, arr_len, cursor, current);";

/// Marks the desk's folder `class` into `marks`, and returns what the teacher sees on the screen.
fn mark_class(desk: &Desk, problem: &str) -> String {
    let mut command = desk.command(&[problem, "--class", "class", "--out", "marks"]);
    let run = run_without_input(&mut command);
    assert!(matches!(run.status, Some(0 | 1)), "{run:?}");
    run.out
}

#[test]
fn what_may_be_a_program_is_listed_and_nothing_is_not() {
    let desk = Desk::new();
    for name in [
        "a/onlinetext.html",
        "b/link.url",
        "c/HW08part2",
        "d/Debug/HW08part2.c",
        "e/report.docx",
        "f/a.exe",
        "f/README.md",
    ] {
        desk.write(&format!("class/{name}"), "?");
    }
    let screen = mark_class(&desk, "find_operations");
    let opening = "Read as a file, folder or zip for each student. Students: 6. Files: 7.";
    assert!(screen.starts_with(opening), "{screen}");
    assert_says(
        &screen,
        &["look: a: everything b: everything c: everything d: everything e: everything The"],
    );
    assert_says(read_marks(&desk)[3].cell("notes"), &["Debug/HW08part2.c"]);
}

#[test]
#[ignore = "a long table"]
#[rustfmt::skip]
fn points_follow_the_work_and_a_doubtful_mark_is_listed() {
    let search = |line, new| changed(&right_program("find_operations"), line, new);
    let (programs, expected): (Vec<_>, Vec<_>) = [
        (search(CALL, "if (cursor < arr_len) find_operations(arr, 0, operations, arr_len, cursor + 1, 0);"), "1|recursive"),
        (search("ops[cursor - 1] = ' ';", "ops[cursor - 1] = ' ', current /= arr[cursor];"), "4|"),
        (search("i < 3", "i < 2"), "5|"),
        (right_program("find_operations").replace("find_operations", "find_operation"), "0|solves no_solution recursive no_globals memory"),
        ("int main(void) { return 0; }".to_owned(), "0|"),
        // The global gives 0, whatever a teacher would find about the recursion.
        (changed(&search(CALL, "if (cursor < arr_len) find_operations(arr, 0, operations, arr_len, cursor + 1, ++calls);"), "static const char", "int calls; static const char"), "0|"),
        (source("find_operations/c/HW08part2.c"), "6|our_solution"),
    ].into_iter().unzip();
    let rows = mark_programs("find_operations", &programs, Compiler::Usual);
    assert_eq!(cells(&rows, &["points", "review"]), expected);

    let game = |line, new| changed(&right_program("hundred_game"), line, new);
    let (programs, expected): (Vec<_>, Vec<_>) = [
        (game("to = from + roll;", "to = from + roll + (from % 20 > 14 && from % 10 + roll > 10 && from < 90);"), "order count winner memory"),
        (game("if (jump[to]) to = jump[to];", ""), "count memory"),
        (game("roll = rand() % 6 + 1;", "for (srand(1), roll = 1; letter[from + roll];) roll++;"), "recursive order count winner memory"),
        (game("single(), duel();", ""), "memory"),
        // No snake works, so no game is long. But a count that is always 0 is wrong in any game.
        (changed(&game("if (jump[to]) to = jump[to];", ""), "return later + 1;", "return later;"), "memory"),
    ].into_iter().unzip();
    let rows = mark_programs("hundred_game", &programs, Compiler::Plain);
    assert_eq!(cells(&rows, &["review"]), expected);
}

#[test]
#[rustfmt::skip]
fn a_missing_return_is_listed_only_if_a_result_hangs_on_it() {
    let search = |line, new| changed(&right_program("find_operations"), line, new);
    let recursion = "if (cursor == len) return current == target;";
    let (programs, expected): (Vec<_>, Vec<_>) = [
        // The end is never reached, or nothing calls the function.
        (search("    return 0;\n}", "    if (cursor < 99) return 0;\n}"), false),
        (search("static const char", "int spare(void) {}\nstatic const char"), false),
        // The end is reached, but only in the outermost call, whose result is not used.
        (search("    return 0;\n}", "    if (cursor > 1) return 0;\n}"), false),
        (search("    return 0;\n}", "}"), true),
        (search("    return 0;\n}", "    return;\n}"), true),
        (search("    return operations;\n", ""), true),
        // This one passes if the helper happens to leave the comparison's result behind.
        (changed(&search(recursion, "if (cursor == len) return is_hit(current, target);"), "static const char",
            "int same(long long a, int b) { return a == b; }\nint is_hit(long long a, int b) { same(a, b); }\nstatic const char"), true),
    ].into_iter().unzip();

    let rows = mark_programs("find_operations", &programs, Compiler::Usual);
    for (row, is_listed) in rows.iter().zip(expected) {
        assert_eq!(row.cell("review").contains("missing_return"), is_listed, "{}", row.text());
        assert_eq!(row.cell("notes").contains("without a return"), is_listed, "{}", row.text());
        if !is_listed {
            assert_eq!([row.cell("points"), row.cell("review"), row.cell("warning")], ["6", "", ""]);
        }
    }
}

#[test]
fn a_search_that_needs_an_empty_string_is_told_so_and_loses_one_point() {
    let right = right_program("find_operations");
    let appends = changed(&right, "ops[cursor - 1] = SIGNS[i];", "strncat(ops, &SIGNS[i], 1);");
    let appends =
        changed(&appends, "next)) return 1;", "next)) return 1; ops[strlen(ops) - 1] = 0;");
    let appends = changed(&appends, "ops[cursor - 1] = ' ';", "");
    let with_spaces = "if (!search(arr, expected_val, operations, arr_len, cursor, current)) \
                       memset(operations, ' ', arr_len - 1);";
    let appends = changed(&appends, CALL, with_spaces);
    let with_main = changed(&appends, "operations[] = \"     \"", "operations[6] = \"\"");

    // Its author sees the right answer.
    let desk = Desk::new();
    desk.write("mine.c", &with_main);
    assert_eq!(desk.shell("cc -o mine mine.c && ./mine").out, "-*--+\n");

    let without_main = changed(&with_main, "int main(", "int demo(");
    let second_fault = changed(&with_main, "memset(operations, ' '", "memset(operations, '?'");
    let programs = [with_main, without_main, second_fault];
    let rows = mark_programs("find_operations", &programs, Compiler::Usual);
    assert_eq!(cells(&rows, &["points", "review"]), ["5|", "5|", "4|"]);
    for row in rows {
        assert_says(row.cell("mistakes"), &["only if operations is an empty string"]);
    }
}

#[test]
fn an_untouched_starter_needs_no_review() {
    let starter = source("hundred_game/starter/HW08part1.c");
    let rows = mark_programs("hundred_game", &[starter], Compiler::Usual);
    assert_eq!(cells(&rows, &["count", "points", "review"]), ["FAIL|1|"]);

    let desk = Desk::new();
    for name in ["HW08part1.c", "hundred_game.rs"] {
        desk.write(&format!("class/ada/{name}"), &source(format!("hundred_game/starter/{name}")));
    }
    mark_class(&desk, "hundred_game");
    assert_eq!(cells(&read_marks(&desk), &["points", "review"]), ["1|"]);
}

#[test]
#[ignore = "a long table"]
fn the_right_files_are_marked_and_what_was_passed_over_is_listed() {
    let desk = Desk::new();
    let game = right_program("hundred_game");
    let search = right_program("find_operations");
    let slip = changed(&search, "i < 3", "i < 2");
    let files = [
        ("ada_101_5001_part1.c", game.as_str()),
        ("ada_101_5002_part2.c", "int main(void) { return 0; }"),
        ("bob_102_5003_HW08part2.c", &slip),
        ("bob_102_5004_HW08part2 (1).c", &search),
        ("cem_103_5005_HW08part2.c", &slip),
        ("dee_104_5007_game.c", &game),
        ("dee_104_5008_HW08part2.c", &search),
        ("eve_105_5009_HW08part2.c", &slip),
        ("eve_105_5010_final.c", &search),
    ];
    for (name, text) in files {
        desk.write(&format!("class/{name}"), text);
    }
    desk.write_zip("class/cem_103_5006_HW08_1.zip", &[("HW08part2.c", &search)]);

    assert_says(&mark_class(&desk, "hw08"), &["Read as a download from Canvas. Students: 5."]);
    let rows = read_marks(&desk);
    assert_eq!(cells(&rows[..2], &["points", "review"]), ["9|", "6|"]);
    assert_says(rows[2].cell("review"), &["find_operations.passed_over"]);
    assert_eq!(cells(&rows[3..], &["points", "review"]), ["15|", "5|find_operations.passed_over"]);

    let feedback = desk.read("marks/dee_104.txt");
    assert!(!feedback.contains("assed over") && !feedback.contains("There is also"), "{feedback}");

    let input_to_try = "call find_operations() from your main with that input";
    assert_says(&desk.read("marks/eve_105.txt"), &["This mark is not final", input_to_try]);
}

#[test]
fn a_students_own_names_make_no_download_and_a_section_is_no_student() {
    let desk = Desk::new();
    desk.write("class/ali/dice.c", &right_program("dice_map"));
    desk.write("class/ali/screenshot_2025_03_14_1.png", "");
    desk.write("class/ali/output_2025_04_14.png", "");
    desk.write("class/tuesday/ayse/dice.c", "?");
    desk.write("class/tuesday/can/a.py", "?");
    let screen = mark_class(&desk, "dice_map");
    assert_says(&screen, &["ali pass 5/5", "needs a look: tuesday: whose_work The marks"]);
    assert_says(
        read_marks(&desk)[1].cell("notes"),
        &["work in ayse, can.", "--class the folder tuesday", "can/a.py"],
    );
}

#[test]
fn a_run_that_judged_nobody_can_be_tried_again() {
    let desk = Desk::new();
    desk.write("class/a_1_assignsubmission_file/a.c", "?");
    desk.write("class/b_2_assignsubmission_file/b.pdf", "");
    let mut command = desk.command(&["dice_map", "--class", "class", "--out", "marks"]);
    let run = run_without_input(command.env("CC", "no_such_compiler"));
    assert_eq!(run.status, Some(2), "{run:?}");
    assert!(run.err.contains("no working C compiler"), "{run:?}");
    assert_eq!(desk.path("marks").read_dir().unwrap().count(), 0);
    assert_says(&mark_class(&desk, "dice_map"), &["a does not compile"]);
}
