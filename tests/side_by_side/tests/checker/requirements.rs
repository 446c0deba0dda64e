//! Every requirement, with a right program and one that fails it. `tables.rs` has many more.

use crate::class::{Compiler, check_changes, mark_programs};
use crate::{Desk, assert_says, changed, right_program};

/// The body of a `find_operations` that searches without recursion.
pub const BY_LOOP: &str = "int n = arr_len, code = 0, found = 0; for (; !found && code < 19683; code++) { \
    long long v = arr[0]; for (int i = 1, c = code; i < n; i++, c /= 3) operations[i - 1] = SIGNS[c % 3], \
    v = c % 3 == 0 ? v + arr[i] : c % 3 == 1 ? v - arr[i] : v * arr[i]; found = v == expected_val; } \
    if (!found) memset(operations, ' ', n - 1);";

#[test]
#[rustfmt::skip]
fn dice_map() {
    let store = "*output = at;";
    let end = "if (at >= last) { at = last; break; }";
    check_changes("dice_map", Compiler::Usual, &[
        (store, store, "", "pass"),
        ("void dice(", "void Dice(", "builds", "could not call the handout's function"),
        (store, "*output += at;", "walk", "when *output holds 7000"),
        (end, "if (at >= last - 1) { at = last; break; }", "end", "Its answer is wrong."),
        ("if (square == 3) at++;", "if (square == 3) at += 2;", "squares", "Its answer is wrong."),
        ("    at = 0;", "", "memory", "never given a value"),
    ]);
}

#[test]
#[rustfmt::skip]
fn die_tipping() {
    let wrap = "row = (row + 11) % 11, col = (col + 11) % 11;";
    let zero = "if (moves == 0) break;";
    check_changes("die_tipping", Compiler::Usual, &[
        ("return 0;", "return 139;", "", "an exit status other than 0"),
        ("moves > 100", "moves > 99", "moves", "The checker could not find a view in its output for the command 100."),
        (wrap, "assert(row >= 0); row %= 11, col = (col + 11) % 11;", "edges", "aborted. (2.c:23)"),
        (zero, "if (moves == 0 && moved) break;", "stop", "It does not end at the command 0 with nothing more printed."),
        ("moves < 0 || moves > 100", "moves > 100 || (moves < 0 && (view(), 1))", "other_input", "does not ignore -3"),
        ("moved = 1;", "moved = turn[value + 1] >= 0;", "memory", "outside an array"),
    ]);
}

#[test]
#[rustfmt::skip]
fn find_operations() {
    let call = "search(arr, expected_val, operations, arr_len, cursor, current);";
    let done = "return operations;";
    check_changes("find_operations", Compiler::Usual, &[
        (done, done, "", "cursor = 1, current = arr[0], arr_len = n ("),
        (done, "return *operations == ' ' ? NULL : operations;", "no_solution", "It returned NULL"),
        (call, BY_LOOP, "recursive", "The handout gives 0"),
        (done, "static int calls; calls++; return operations;", "no_globals", "variables: calls."),
        (done, "if (*operations > ' ') operations[arr_len - 1] = ' '; return operations;", "memory solves", "characters long"),
    ]);
}

#[test]
#[rustfmt::skip]
fn hundred_game() {
    let deeper = "later = play(to);";
    let as_a_loop = "int play(int at) { int route[999], n = 0; while (at != 100) { int to = at + rand() % 6 + 1; \
        route[n++] = at = to > 100 || letter[to] == 'P' ? at : jump[to] ? jump[to] : to; } \
        for (int i = n; i--;) printf(\"%d \", route[i]); return n; } int unused(int from)";
    check_changes("hundred_game", Compiler::Plain, &[
        (deeper, deeper, "", "pass"),
        ("jump_x, jump_y;", "jump_x; /* int jump_y; */", "structure", "could not find the handout's jump_y among the fields"),
        ("S99,56", "S99,57", "board squares", "square 99 shows S {57}, not S {56}"),
        ("int play(int from)", as_a_loop, "recursive", "could not find recursion in the game"),
        (deeper, "printf(\"%d\\n\", to); return play(to) + 1;", "order", "as it is made"),
        ("if (from == 100) return 0;", "if (from == 100) return 1;", "count", "moves it prints \"Alone: "),
        ("one < two ?", "one > two ?", "winner", "more moves as the winner"),
    ]);
    check_changes("hundred_game", Compiler::Usual, &[(deeper, "later = play(to), roll = letter[to + 7];", "memory", "outside an array")]);
}

/// Each of these programs has the thing in a form that the checker does not see.
#[test]
#[ignore = "a long table"]
#[rustfmt::skip]
fn what_is_not_found_in_a_game_is_not_called_missing() {
    check_changes("hundred_game", Compiler::Plain, &[
        ("else printf(\"%d\\t\", n);", "else printf(\"%d %d %d\\t\", n, x, y);", "board", "The checker could not find the board"),
        ("enum kind {", "#define KINDS enum kind\n;KINDS {", "", "pass"),
        ("struct block {", "#define BLOCK struct block\n;BLOCK {", "", "pass"),
        // The system's headers have enums and structures too, which are not the student's.
        ("struct block {", "#include <signal.h>\n#define BLOCK union block\n#define struct union\n;BLOCK {", "structure", "The checker could not find a structure"),
    ]);

    let desk = Desk::new();
    desk.write("a.c", &crate::source("hundred_game/c/HW08part1.c"));
    assert_eq!(desk.shell("cc a.c -o game").status, Some(0));
    for (edit, phrase) in [
        ("sed 's/^Move /Move #/; s/: rolled/ rolled/'", "The checker could not find player 1's moves"),
        ("tac | sed '1 { h; d; }; $ G' | tac", "The checker could not find a result"),
    ] {
        desk.write("edit.sh", &format!("{:?} \"$@\" | {edit}", desk.path("game")));
        assert_says(&desk.check(&["hundred_game", "--run", "sh edit.sh"], 1), &[phrase]);
    }
}

#[test]
fn a_game_that_cannot_be_followed_is_shown_with_rolls_that_it_can_make() {
    let game = changed(&right_program("hundred_game"), "rand() % 6 + 1", "rand() % 5 + 1");
    let desk = Desk::new();
    desk.write("a.c", &changed(&game, "to = from + roll;", "to = from + roll + (from / 10 == 4);"));
    let report = desk.check(&["hundred_game", "a.c"], 1);
    assert_says(&report, &["shows 1 to 5", "What should happen: Move", "right | it printed"]);
    assert!(!report.contains("rolled 6"), "{report}");

    let repeat_command = report.lines().find(|line| line.ends_with("--input -")).unwrap();
    let again = desk.shell(repeat_command);
    assert_eq!(again.status, Some(1));
    assert_says(&again.out, &["right | it printed", " | 1 to "]);
}

#[test]
fn a_model_must_give_the_whole_output() {
    let game = changed(&right_program("die_tipping"), "while (moves--) move();", "move();");
    let row = &mark_programs("die_tipping", &[game], Compiler::Plain)[0];
    assert_eq!(row.requirements_with("FAIL"), "moves");
    assert!(!row.text().contains("behaves like"), "{}", row.text());
}

#[test]
#[ignore = "a long table"]
fn faults_that_can_be_told_apart_are_all_reported() {
    let game = changed(&right_program("die_tipping"), "grid[row][col] = value;", "");
    let game = changed(&game, " || moves > 100", "");
    let game = changed(&game, "== 0) break;", "== 0) continue;");
    let row = &mark_programs("die_tipping", &[game], Compiler::Usual)[0];
    assert_eq!(row.requirements_with("FAIL"), "moves other_input stop");
    assert_eq!(row.requirements_with("not judged"), "edges");

    let game = changed(&right_program("die_tipping"), "while (moves--) move();", "");
    let game = changed(&game, " || moves > 100", "");
    let row = &mark_programs("die_tipping", &[game], Compiler::Plain)[0];
    assert_eq!(row.requirements_with("FAIL"), "moves other_input");
    assert_eq!(row.requirements_with("pass"), "builds stop");

    let walk = changed(&right_program("dice_map"), "*output = at;", "*output += at;");
    let walk = changed(&walk, "at = last; ", "");
    let walk = changed(&walk, "if (square == 1) i++;", "");
    let row = &mark_programs("dice_map", &[walk], Compiler::Usual)[0];
    assert_eq!(row.requirements_with("FAIL"), "end squares walk");
}

#[test]
#[ignore = "it makes every build twice"]
fn a_report_with_an_unset_variable_is_the_same_every_time() {
    let desk = Desk::new();
    desk.write("a.c", &changed(&right_program("dice_map"), "    at = 0;", "at = at % 3 + 1;"));
    let report = desk.check(&["dice_map", "a.c"], 1);
    assert_says(&report, &["FAIL memory", "The compiler warns", "a.c:9:", "at = at % 3 + 1;"]);
    assert_eq!(report, desk.check(&["dice_map", "a.c"], 1));
}
