//! A report tells what was given and what came out, and no cause that was only inferred.

use std::process::Stdio;

use itertools::Itertools;
use test_support::{Run, Terminal, has_tool};

use crate::class::{Compiler, check_changes, mark_programs};
use crate::{Desk, assert_says, changed, parse_sheet, right_program, source};

const ROLL: &str = "roll = rand() % 6 + 1;";

#[test]
fn a_bad_address_below_the_stack_is_no_recursion_and_fails_memory() {
    let desk = Desk::new();
    // The sanitized build is spared, as it may be by chance.
    let stray = "if (!getenv(\"ASAN_OPTIONS\")) *((volatile char *)&at - (9 << 20)) = 1;";
    let program = changed(&right_program("dice_map"), "    at = 0;", &format!("at = 0; {stray}"));
    desk.write("a.c", &program);

    let report = desk.check(&["dice_map", "a.c"], 1);
    assert_says(&report, &["FAIL memory", "(segmentation fault). a.c:9:"]);
    assert!(!report.contains("stack"), "{report}");
}

#[test]
#[ignore = "a long table"]
#[rustfmt::skip]
fn memory_is_not_arithmetic_nor_a_game_that_the_script_made_endless() {
    let three = "if (square == 3) at++;";
    let start = "    at = 0;";
    check_changes("dice_map", Compiler::Usual, &[
        (three, "if (square == 3) at /= chained;", "squares", "dividing by zero"),
        (start, "at = 0, chained = 2147483647 + map_len, chained = 1 << 8 * map_len;", "", "pass"),
        (start, "at = 0; if (map_len == 300) dice(map_len, map, dice_val, output);", "memory walk", "ran out of stack"),
    ]);

    // With 6 kB a call, the plain build runs out of stack too.
    // With 3 kB, only the sanitized one does.
    let many_small_arrays = "{ char pad[30]; *pad = 0; }".repeat(100);
    let one_large_array = "char pad[6000]; *pad = 0;";
    let game = changed(&right_program("hundred_game"), "two = play(1);", "two = play(2);");
    let programs = [
        changed(&game, ROLL, &format!("{many_small_arrays} {ROLL}")),
        changed(&game, ROLL, &format!("{one_large_array} {ROLL}")),
    ];
    for row in mark_programs("hundred_game", &programs, Compiler::Usual) {
        assert_eq!(row.requirements_with("FAIL"), "", "{}", row.text());
        assert_eq!(row.cell("memory"), "pass", "{}", row.text());
    }
}

#[test]
#[ignore = "a long table"]
fn a_die_that_cannot_be_steered_is_not_judged() {
    let game = |die: &str, start: &str| {
        let game = changed(&right_program("hundred_game"), ROLL, die);
        changed(&game, "    show();", &format!("{start} show();"))
    };
    let programs = [
        game("roll = lrand48() % 6 + 1;", "srand(1);"),
        game("roll = nrand48((unsigned short[]){from, ++jump[0], 3}) % 6 + 1;", ""),
        game("static unsigned x; x = x * 69069 + 1, roll = (x >> 16) % 6 + 1;", ""),
    ];
    for row in mark_programs("hundred_game", &programs, Compiler::Plain) {
        assert_eq!([row.cell("result"), &row.requirements_with("FAIL")], ["could not judge", ""]);
        assert_says(row.cell("review"), &["squares"]);
    }
}

#[test]
#[ignore = "a long table"]
#[rustfmt::skip]
fn only_fields_are_fields_and_a_model_speaks_of_one_square() {
    let field = "enum kind type;";
    let jump = "if (jump[to]) to = jump[to];";
    check_changes("hundred_game", Compiler::Plain, &[
        (field, "enum { NONE = 1, TYPE = 2, SOME } kind;", "structure", "type among the fields of its structure. It found kind instead."),
        (field, "enum { NONE, SOME } type;", "", "pass"),
        (jump, "if (jump[to]) to = to == 25 ? 25 : to == 45 ? 9 : jump[to];", "squares", "square 25 goes wrong. It behaves like a program that leaves the player there. Games go wrong on these too: 45."),
    ]);
}

#[test]
#[ignore = "a long table"]
fn one_chain_of_calls_is_no_search_and_a_crash_hides_no_model() {
    let search = right_program("find_operations");
    let deeper = "if (search(arr, target, ops, len, cursor + 1, next)) return 1;";
    let call = "search(arr, expected_val, operations, arr_len, cursor, current);";

    let call_itself = |steps| {
        format!(
            "if (cursor < {steps}) find_operations(arr, 0, operations, arr_len, cursor + 1, 0);"
        )
    };
    let chains =
        ["arr_len", "9 * arr_len"].map(|steps| changed(&search, call, &call_itself(steps)));
    for row in mark_programs("find_operations", &chains, Compiler::Plain) {
        assert_eq!([row.cell("solves"), row.cell("recursive")], ["FAIL", "not judged"]);
    }

    let crash_and_mistake = format!(
        "if (i == 2) continue; next += 0 * (1 / arr[cursor]); if (!arr[cursor]) abort(); {deeper}"
    );
    let program = changed(&search, deeper, &crash_and_mistake);
    let row = &mark_programs("find_operations", &[program], Compiler::Plain)[0];
    assert_says(row.cell("mistakes"), &["solves: It crashed", "program that never tries *"]);
}

#[test]
fn no_solution_is_a_space_for_each_gap_in_any_language() {
    let desk = Desk::new();
    desk.write("input", "1 2 3 4\n100\n");
    for (printed, status) in [
        ("   ", 0),
        ("     ", 0),
        ("Answer:    ", 0),
        ("Numbers?\\n   ", 0),
        ("", 1),
        ("    ", 1),
        ("Answer: ", 1),
        ("Numbers?\\n", 1),
    ] {
        let line = format!("printf '{printed}\\n'");
        desk.check(&["find_operations", "--input", "input", "--run", &line], status);
    }
}

#[test]
#[ignore = "a long table"]
fn exact_fails_the_part_whose_text_differs() {
    let desk = Desk::new();
    desk.write("a.c", &source("hundred_game/c/HW08part1.c"));
    assert_eq!(desk.shell("cc a.c -o game").status, Some(0));
    for (start, failed) in
        [("11", "board"), ("Move", "squares"), ("Player.2.fin", "count"), ("Draw", "winner")]
    {
        desk.write("edit.sh", &format!("{:?} \"$@\" | sed '/^{start}/s/ /  /'", desk.path("game")));
        let sheet = desk.check(&["hundred_game", "--exact", "--csv", "--run", "sh edit.sh"], 1);
        assert_eq!(parse_sheet(&sheet)[0].requirements_with("FAIL"), failed);
    }
}

#[test]
#[ignore = "Python is slow to start"]
fn one_core_gives_the_same_report_as_all() {
    if !has_tool("taskset", "a run on one core") || !has_tool("python3", "a run on one core") {
        return;
    }
    let desk = Desk::new();
    desk.write("a.py", "n, *rest = map(int, open(0).read().split())\nprint(min(sum(rest[n:]), n))");

    let on_all_cores = desk.shell("side_by_side dice_map a.py");
    let on_one_core = desk.shell("taskset -c 0 side_by_side dice_map a.py");
    assert_says(&on_all_cores.out, &["FAIL end", "FAIL squares"]);
    assert_eq!(on_all_cores, on_one_core);
}

#[test]
fn input_from_a_terminal_gets_a_hint() {
    let desk = Desk::new();
    let mut terminal = Terminal::open();
    terminal.type_in("1 9 1 1 1 1 1\n\x04");
    let mut command = desk.command(&["dice_map", "--run", "echo 0", "--input", "-"]);
    let ended = command.stdin(terminal.stream()).stdout(Stdio::null()).output().unwrap();
    assert!(ended.status.success());
    assert_eq!(
        String::from_utf8_lossy(&ended.stderr).lines().collect_vec(),
        ["side_by_side: type the input, then Enter and Ctrl-D"]
    );

    // Input from a pipe gets none.
    assert_eq!(Run::of(&mut command, &b"1 9 1 1 1 1 1"[..]).err, "");
}

#[test]
fn a_call_in_main_that_the_checker_misreads_is_not_called_wrong() {
    // This `main` passes the first number rightly, but has emptied `arr[0]` by then. The checker
    // sees only a number that is not `arr[0]`.
    let program = right_program("find_operations");
    let program = changed(&program, "6, 1, arr[0]", "6, 1, take_first(arr)");
    let take_first = "int take_first(int *arr) { int first = *arr; *arr = 0; return first; }";
    let program = changed(&program, "int main", &format!("{take_first}\nint main"));

    let desk = Desk::new();
    desk.write("a.c", &program);
    let report = desk.check(&["find_operations", "a.c"], 0);
    assert_says(&report, &["the checker could not match it to the call in its own main"]);
    assert!(!report.contains("not work"), "{report}");
}
