//! Many more ways to fail each requirement, and right programs that look wrong.

use test_support::workspace;

use crate::class::{Compiler, check_changes, mark_programs};
use crate::requirements::BY_LOOP;
use crate::{assert_says, changed, our_c, problems, right_program, shell};

#[test]
#[ignore = "a long table"]
#[rustfmt::skip]
fn dice_map() {
    let store = "*output = at;";
    check_changes("dice_map", Compiler::Usual, &[
        (store, "*output = at; return 0;", "", "pass"),
        (store, "*output = at; } int main() { return;", "", "pass"),
        ("void dice(", "static void dice(", "", "pass"),
        ("int *dice_val, int *output)", "int *dice_val, int *output, int more)", "builds", "could not call the handout's function"),
        (store, "*output = at; exit(0);", "walk", "It called exit() instead of returning. (4.c:19)"),
        ("at += dice_val[i];", "at += dice_val[i], square = map[at];", "memory", "outside an array. (5.c:11)"),
        ("if (square == 3) at++;", "if (square == 3 || (square == 2 && map[at] == 3)) at++;", "squares", "wrong"),
        ("if (square == 1) i++;", "if (square == 1 && ++i == 5) at++;", "squares", "wrong"),
        ("    at = 0;", "at = map[0] == 3;", "squares", "wrong"),
    ]);
    check_changes("dice_map", Compiler::Plain, &[
        ("void dice(", "int dup, raise, sigaction, backtrace; void dice(", "", "pass"),
        ("    at = 0;", "static int kept; at = kept; kept += 2;", "", "A second call of dice gives another answer"),
    ]);
}

#[test]
#[ignore = "a long table"]
#[rustfmt::skip]
fn die_tipping() {
    let wrap = "row = (row + 11) % 11, col = (col + 11) % 11;";
    let word = "if (*end) continue;";
    let cell = "putchar(off ? 'X' : '0' + grid[r][c]);";
    check_changes("die_tipping", Compiler::Usual, &[
        (cell, "printf(\"\\033[1;31m%c\\033[0m\", off ? 'X' : '0' + grid[r][c]);", "", "format: colour codes. This costs no point"),
        (word, "if (end == word) continue;", "", "such as 1.5"),
        ("return 0;", "for (;;) printf(\"%9999s\", \"Another grid?\");", "stop", "more than 8 MiB"),
        ("return 0;", "abort();", "stop", "aborted"),
        ("heading = 0, up = 1,", "int unset; heading = unset, up = 1,", "memory", "suspects: unset."),
        ("heading = 0, up = 1,", "heading = *(int *)malloc(99), up = 1,", "memory", "never given a value"),
        ("&centre[i]);", "centre[i]);", "memory moves", "(6.c:41)"),
    ]);
    // Each side of the grid has a case.
    check_changes("die_tipping", Compiler::Plain, &[
        (wrap, "row = row < 0 ? 0 : row % 11, col = (col + 11) % 11;", "edges", "first wrong at move"),
        (wrap, "row = row > 10 ? 10 : (row + 11) % 11, col = (col + 11) % 11;", "edges", "first wrong at move"),
        (wrap, "col = col < 0 ? 0 : col % 11, row = (row + 11) % 11;", "edges", "first wrong at move"),
        (wrap, "col = col > 10 ? 10 : (col + 11) % 11, row = (row + 11) % 11;", "edges", "first wrong at move"),
    ]);
}

#[test]
#[ignore = "a long table"]
#[rustfmt::skip]
fn find_operations() {
    let call = "search(arr, expected_val, operations, arr_len, cursor, current);";
    let done = "return operations;";
    let signs = "static const char SIGNS[] = \"+-*\";";
    check_changes("find_operations", Compiler::Usual, &[
        (signs, "const char *SIGNS = \"+-*\", *const NAMES[] = {\"a\"};", "", "pass"),
        ("long long next =", "int next =", "", "too big for an int"),
        (signs, "const char *SIGNS = \"+-*\", *last; int f() { last = 0; }", "no_globals", "variables: last."),
        (done, "char copy[arr_len - 1]; strcpy(copy, operations); return operations;", "memory", "cursor = 1, current = arr[0]"),
        (done, "puts(operations);", "no_solution solves", "non-void function"),
        (call, "", "recursive solves", "finds no solution where there is one"),
    ]);

    let behind_a_call = format!("if (cursor < 2) return find_operations(arr, expected_val, operations, arr_len, 2, current); {BY_LOOP}");
    check_changes("find_operations", Compiler::Plain, &[
        (call, &behind_a_call, "recursive", "no deeper for a long list"),
        (call, &format!("if (arr_len < 10) {call}"), "solves", "finds no solution"),
        (done, "if (strspn(operations, \"+\") == arr_len - 1 && arr_len > 3) *operations = ' '; return operations;", "solves", "neither all"),
        ("6, 1, arr[0]", "6, 1, 0", "", "current = arr[0], arr_len = n (found by trial; the checker could not match it to the call in its own main, so check what main passes)"),
        ("arr, 44, operations, 6, 1, arr[0]", "arr, 44, operations, 6, 1, 99", "", "could not match it to the call in its own main"),
    ]);

    // Only a parameter with the name of the global is written to, and the checker cannot tell.
    let namesake = changed(&right_program("find_operations"), signs, "const char *SIGNS = \"+-*\"; void blank(char SIGNS[]) { SIGNS[0] = 0; }");
    let row = &mark_programs("find_operations", &[namesake], Compiler::Usual)[0];
    assert_eq!([row.cell("result"), &row.requirements_with("not judged")], ["pass", "no_globals"]);

    check_changes("find_operations", Compiler::Usual, &[("    return 0;\n}", "    if (cursor > 99) return 0; else search(arr, target, ops, 0, 0, target + 1);\n}", "", "non-void function")]);

    // A recursive helper beside a loop is no recursive search.
    let helper = changed(&right_program("find_operations"), call, &format!("down(arr_len); {BY_LOOP}"));
    let helper = changed(&helper, signs, &format!("{signs} void down(int n) {{ if (n) down(n - 1); }}"));
    let row = &mark_programs("find_operations", &[helper], Compiler::Plain)[0];
    assert_eq!(row.requirements_with("not judged"), "memory recursive");
}

#[test]
#[ignore = "a long table"]
fn a_first_call_that_is_not_a_usual_one_is_not_guessed_at() {
    let search = right_program("find_operations");

    // A cursor that counts down is one of the usual ways.
    let countdown =
        changed(&search, "arr_len, cursor, current);", "arr_len, arr_len - cursor, current);");
    let countdown = changed(&countdown, "6, 1, arr[0]", "6, 5, arr[0]");
    let row = &mark_programs("find_operations", &[countdown], Compiler::Plain)[0];
    assert_eq!(row.cell("result"), "pass");
    assert_says(row.cell("notes"), &["cursor = n-1, current = arr[0], arr_len = n "]);

    // So is a cursor that counts the ways to choose the operators.
    let counted = changed(
        &search,
        "    search(arr, expected_val, operations, arr_len, cursor, current);",
        "int tries = 1; for (size_t i = 1; i < arr_len; i++) tries *= 3; if (cursor == tries) search(arr, expected_val, operations, arr_len, 1, *arr);",
    );
    let counted = changed(&counted, "6, 1, arr[0]", "6, 243, 0");
    let row = &mark_programs("find_operations", &[counted], Compiler::Plain)[0];
    assert_eq!(row.cell("result"), "pass");
    assert_says(row.cell("notes"), &["cursor = 3^(n-1), current = 0"]);

    // This one needs a cursor of 50 more than the length, and 9 more than the first number.
    let odd = changed(&search, "arr_len, cursor, current);", "cursor - 50, 1, current - 9);");
    let odd =
        changed(&odd, "    search(arr, expected", "    if (cursor > 50) search(arr, expected");
    let with_main = changed(&odd, "6, 1, arr[0]", "6, 56, arr[0] + 9");
    let without_main = odd.split("int main").next().unwrap().to_owned();
    for row in mark_programs("find_operations", &[with_main, without_main], Compiler::Usual) {
        assert_eq!([row.cell("result"), &row.requirements_with("FAIL")], ["could not judge", ""]);
        assert_says(row.cell("mistakes"), &["the checker could not find a first call that works"]);
    }
}

#[test]
#[ignore = "a long table"]
#[rustfmt::skip]
fn hundred_game() {
    let deeper = "later = play(to);";
    let count = "return later + 1;";
    let print_move = "printf(\"%d to %d\\n\", from, to);";
    let both_games = "one = play(1), two = play(1);";
    let result = "puts(one == two ? \"Draw\" : one < two ? \"Player 1 wins\" : \"Player 2 wins\");";
    check_changes("hundred_game", Compiler::Plain, &[
        ("else printf(\"%d\\t\", n);", "else printf(\"%d\\t\", n == 43 ? 34 : n);", "board", "square 43 shows 34, not 43."),
        ("    show();", "", "board", "could not find the board in the output"),
        ("if (jump[to]) to = jump[to];", "to = to == 8 ? 21 : jump[to] ? jump[to] : to;", "squares", "land on square 8 goes wrong"),
        ("S60,44", "S59,44", "board squares", "square 59 goes wrong. It behaves like a program that sends the player to 44."),
        ("single(), duel();", "", "squares", "did not see the program roll a die with rand()"),
        ("single(), duel();", "play(0), play(0);", "squares", "starts on square 0"),
        ("single(), duel();", "play(2), play(2);", "squares", "too many or too few rolls to finish a game that should land only on squares with no letter."),
        ("if (to > 100) to = from;", "if (to > 99) to = from;", "squares", "still playing"),
        ("single(), duel();", "scanf(\"%d\", key);", "memory squares", "It crashed"),
        (print_move, "", "order", "could not find the moves in the output"),
        (deeper, "static char all[999]; char *end = all; while (*end) end++; *end = to; later = play(to); \
            if (!later) for (end = all; *end; *end++ = 0) printf(\"%d \", *end); return later + 1;", "order", "it prints the moves first to last"),
        (deeper, "static int made; printf(\"Move %d\\n\", ++made); later = play(to); made = 0; printf(\"%d \", to); return 0;", "count winner", "Alone: 0 moves"),
        (count, "return later + 1 + (to < from);", "count", "moves it prints \"Alone: "),
        (print_move, "printf(\"%d: %d\\n\", rand() % 6 + 1, to);", "squares", "rand() again as its calls return"),
        (count, "static int moves; return ++moves;", "count winner", "goes on counting from the first game"),
        (both_games, "one = play(1), two = one + play(1);", "winner", "saw the same text whichever player won"),
        (result, "printf(\"Kazanan: %d. oyuncu\\n\", one > two ? 1 : 2);", "winner", "more moves as the winner"),
        ("single(), duel();", "single();", "winner", "could not find a second game"),
        ("jump_x, jump_y;", "jump_x, to_y;", "structure", "jump_y among the fields of its structure. It found to_y instead."),
        ("roll = rand() % 6 + 1;", "srand(time(0)); roll = rand() % 6 + 1;", "squares", "srand() with the same value between rolls"),
        (both_games, "srand(time(0)), one = play(1), srand(time(0)), two = play(1);", "winner", "the same game"),
        ("one == two ? \"Draw\" : ", "", "winner", "same number of moves, it names player 2 as the winner"),
        ("one == two ? \"Draw\" : one < two", "one <= two", "", "could not find a line that calls it a draw"),
    ]);
}

/// Each change leaves the game right. The last field is what may then be left unjudged.
#[test]
#[ignore = "a long table"]
#[rustfmt::skip]
fn right_games_pass_in_any_style() {
    let roll = "roll = rand() % 6 + 1;";
    let print_move = "printf(\"%d to %d\\n\", from, to);";
    let result = "puts(one == two ? \"Draw\" : one < two ? \"Player 1 wins\" : \"Player 2 wins\");";
    let games = "single(), duel();";
    let styles = [
        (roll, "roll = rand() % 6; if (!roll) roll = 6;", ""),
        (roll, "roll = 6 - rand() % 6;", ""),
        (roll, "roll = (rand() >> 8) % 6 + 1;", ""),
        (roll, "roll = 1 + (int)(6.0 * rand() / (RAND_MAX + 1.0));", ""),
        (roll, "do roll = rand() & 7; while (roll < 1 || roll > 6);", ""),
        (roll, "roll = (rand() % 6 + rand() % 6) % 6 + 1;", "count order squares winner"),
        ("if (from == 100) return 0;", "if (from == 100) return rand() * 0;", ""),
        ("void single(void)", "int random(int low, int high) { return low; } void single(void)", ""),
        (games, "sleep(5), system(\"clear\"), single(), duel();", ""),
        (games, "do duel(), scanf(\" %c\", &kind); while (kind != 'h');", ""),
        (games, "int red = (puts(\"Red\"), play(1)), blue = (puts(\"Blue\"), play(1)); printf(\"%d:%d\\n%s\\n\", red, blue, red < blue ? \"Red beats Blue\" : \"Blue beats Red\");", "winner"),
        (games, "rand(), duel(), single();", ""),
        ("to = from + roll;", "to = from + roll, printf(\"Rolled %d\\n\", roll), getchar();", ""),
        (print_move, "printf(\"%d \", to);", ""),
        (print_move, "printf(\"%d more to go, and a %d\\n\", later, roll);", ""),
        (result, "printf(\"%d. oyuncu kaybetti\\n\", one > two ? 1 : 2);", ""),
        (result, "printf(\"Player %d is beaten by player %d\\n\", 1 + (one < two), 2 - (one < two));", "winner"),
        (roll, "sleep(1), srand(time(0)), roll = rand() % 6 + 1;", ""),
        (games, "srand(time(0)), single(), srand(time(0)), duel();", ""),
        ("one = play(1), two = play(1);", "srand(time(0)), one = play(1), getchar(), srand(time(0)), two = play(1);", ""),
        ("else printf(\"%d\\t\", n);", "else printf(n == 100 ? \"%d (E)\\t\" : n == 1 ? \"%d (B)\\t\" : \"%d\\t\", n);", ""),
        (result, "printf(\"Spieler %d gewinnt\\n\", one < two ? 1 : 2);", "winner"),
        (result, "printf(\"Spieler %d verliert\\n\", one < two ? 2 : 1);", "winner"),
        (games, "scanf(\"%d\", &key); if (key == 1) single(); if (key == 2) duel();", ""),
        (games, "do { puts(\"?\"); scanf(\"%d\", &key); if (key == 1) duel(); if (key == 2) single(); } while (key != 3);", ""),
        (games, "do { scanf(\" %c\", &kind); if (kind == 's') single(); if (kind == 'm') duel(); } while (kind != 'q');", ""),
        (games, "single(); int at[] = {1, 1}; do at[key = !key] += rand() % 6 + 1; while (at[key] < 100);", "winner"),
    ];
    let programs = styles.map(|(old_code, new_code, _)| changed(&right_program("hundred_game"), old_code, new_code));
    let rows = mark_programs("hundred_game", &programs, Compiler::Plain);

    for (row, (_, new_code, expected_unjudged)) in rows.iter().zip(styles) {
        // The plain compiler always leaves `memory` unjudged.
        let unjudged = row.requirements_with("not judged").replace("memory", "").replace("  ", " ");
        assert_eq!(unjudged.trim(), expected_unjudged, "{new_code}\n{}", row.text());
        assert_eq!(row.requirements_with("FAIL"), "", "{new_code}\n{}", row.text());

        let should_pass = !expected_unjudged.contains("squares");
        assert_eq!(row.cell("result") == "pass", should_pass, "{new_code}");
    }
}

#[test]
#[ignore = "a long table"]
#[rustfmt::skip]
fn a_wrong_die_is_named() {
    let roll = "rand() % 6 + 1";
    check_changes("hundred_game", Compiler::Plain, &[
        (roll, "rand() % 5 + 1", "squares", "5 faces, and shows 1 to 5"),
        (roll, "rand() % 7 + 1", "squares", "7 faces, and shows 1 to 7"),
        (roll, "rand() % 6", "squares", "6 faces, and shows 0 to 5"),
        ("roll = rand() % 6 + 1;", "roll = rand() % 12 + 1; if (from + roll > 106) roll = 6;", "squares", "12 faces"),
        ("roll = rand() % 6 + 1;", "roll = rand() % 7; if (!roll) roll = 1;", "squares", "picks one of 1, 1, 2, 3, 4, 5, 6"),
        ("return later + 1;", "return later + (to != from);", "", "A penalty is left out of the count"),
        ("return later + 1;", "return later + (from + roll <= 100);", "", "A roll past 100 is left out of the count"),
    ]);
}

#[test]
#[ignore = "a long table"]
fn our_programs_and_those_in_other_styles_pass() {
    for problem in problems() {
        let row = &mark_programs(problem, &[our_c(problem)], Compiler::Usual)[0];
        assert_eq!(
            [row.cell("result"), &row.requirements_with("not judged")],
            ["pass", ""],
            "{}",
            row.text()
        );
        assert_eq!(row.cell("passed"), row.cell("cases"));
        assert!(!row.cell("notes").contains("--exact"), "{}", row.text());

        let others = workspace().join("tests/solutions").join(problem);
        if others.exists() {
            let run = shell(&format!("side_by_side {problem} --csv *.c"), &others);
            assert_eq!(run.status, Some(0), "{}", run.out);
        }
    }
}
