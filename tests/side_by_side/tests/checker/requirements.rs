//! Every requirement, with a program that fails it alone, and right programs that look wrong.

use test_support::{files, workspace};

use crate::class::{PLAIN, changed, check, mark, right, rows};
use crate::{Desk, assert_says, problems, shell, source};

#[test]
#[rustfmt::skip]
fn dice_map() {
    let (store, end) = ("*output = at;", "if (at >= last) { at = last; break; }");
    check("dice_map", None, &[
        (store, store, "", "pass"),
        (store, "*output = at; return 0;", "", "pass"),
        (store, "*output = at; } int main() { return;", "", "pass"),
        ("void dice(", "static void dice(", "", "pass"),
        ("void dice(", "void Dice(", "builds", "does not have the handout's function"),
        ("int *dice_val, int *output)", "int *dice_val, int *output, int more)", "builds", "does not have"),
        (store, "*output += at;", "walk", "when *output holds 7000"),
        (store, "*output = at; exit(0);", "walk", "It called exit() instead of returning. (7.c:19)"),
        (end, "if (at >= last - 1) { at = last; break; }", "end", "Its answer is wrong."),
        ("if (square == 3) at++;", "if (square == 3) at += 2;", "squares", "Its answer is wrong."),
        ("at += dice_val[i];", "at += dice_val[i], square = map[at];", "memory", "outside an array. (10.c:11)"),
        ("    at = 0;", "", "memory", "never given a value"),
        ("if (square == 3) at++;", "if (square == 3 || (square == 2 && map[at] == 3)) at++;", "squares", "wrong"),
        ("if (square == 1) i++;", "if (square == 1 && ++i == 5) at++;", "squares", "wrong"),
        ("    at = 0;", "at = map[0] == 3;", "squares", "wrong"),
    ]);
    check("dice_map", PLAIN, &[
        ("void dice(", "int dup, raise, sigaction, backtrace; void dice(", "", "pass"),
        ("    at = 0;", "static int kept; at = kept; kept += 2;", "", "A second call of dice gives another answer"),
    ]);
}

#[test]
#[rustfmt::skip]
fn die_tipping() {
    let (wrap, word) = ("row = (row + 11) % 11, col = (col + 11) % 11;", "if (*end) continue;");
    let (cell, zero) = ("putchar(off ? 'X' : '0' + grid[r][c]);", "if (moves == 0) break;");
    check("die_tipping", None, &[
        ("return 0;", "return 139;", "", "an exit status other than 0"),
        (cell, "printf(\"\\033[1;31m%c\\033[0m\", off ? 'X' : '0' + grid[r][c]);", "", "format: colour codes. Only"),
        (word, "if (end == word) continue;", "", "such as 1.5"),
        ("moves > 100", "moves > 99", "moves", "No view was found in its output for the command 100."),
        (wrap, "assert(row >= 0); row %= 11, col = (col + 11) % 11;", "edges", "aborted. (4.c:23)"),
        (zero, "if (moves == 0 && moved) break;", "stop", "It does not simply end at 0."),
        ("return 0;", "for (;;) printf(\"%9999s\", \"Another grid?\");", "stop", "more than 8 MiB"),
        ("return 0;", "abort();", "stop", "aborted"),
        ("moves < 0 || moves > 100", "moves > 100 || (moves < 0 && (view(), 1))", "other_input", "does not ignore -3"),
        ("moved = 1;", "moved = turn[value + 1] >= 0;", "memory", "outside an array"),
        ("heading = 0, up = 1,", "int unset; heading = unset, up = 1,", "memory", "suspects: unset."),
        ("heading = 0, up = 1,", "heading = *(int *)malloc(99), up = 1,", "memory", "never given a value"),
        ("&centre[i]);", "centre[i]);", "memory moves", "(12.c:41)"),
    ]);
    // Each side of the grid has a case.
    check("die_tipping", PLAIN, &[
        (wrap, "row = row < 0 ? 0 : row % 11, col = (col + 11) % 11;", "edges", "first wrong at move"),
        (wrap, "row = row > 10 ? 10 : (row + 11) % 11, col = (col + 11) % 11;", "edges", "first wrong at move"),
        (wrap, "col = col < 0 ? 0 : col % 11, row = (row + 11) % 11;", "edges", "first wrong at move"),
        (wrap, "col = col > 10 ? 10 : (col + 11) % 11, row = (row + 11) % 11;", "edges", "first wrong at move"),
    ]);
}

#[test]
#[rustfmt::skip]
fn find_operations() {
    let (call, done) = ("search(arr, expected_val, operations, arr_len, cursor, current);", "return operations;");
    let by_loop = "int n = arr_len, code = 0, found = 0; for (; !found && code < 19683; code++) { \
        long long v = arr[0]; for (int i = 1, c = code; i < n; i++, c /= 3) operations[i - 1] = SIGNS[c % 3], \
        v = c % 3 == 0 ? v + arr[i] : c % 3 == 1 ? v - arr[i] : v * arr[i]; found = v == expected_val; } \
        if (!found) memset(operations, ' ', n - 1);";
    let signs = "static const char SIGNS[] = \"+-*\";";
    check("find_operations", None, &[
        (done, done, "", "cursor = 1, current = arr[0], arr_len = n ("),
        (signs, "const char *SIGNS = \"+-*\", *const NAMES[] = {\"a\"};", "", "pass"),
        ("long long next =", "int next =", "", "too big for an int"),
        (done, "if (*operations > ' ') operations[arr_len - 1] = ' '; return operations;", "memory solves", "characters long"),
        (done, "return *operations == ' ' ? NULL : operations;", "no_solution", "It returned NULL"),
        (call, by_loop, "recursive", "The handout gives 0"),
        (done, "static int calls; calls++; return operations;", "no_globals", "variables: calls."),
        (signs, "const char *SIGNS = \"+-*\", *last; int f() { last = 0; }", "no_globals", "variables: last."),
        (done, "char copy[arr_len - 1]; strcpy(copy, operations); return operations;", "memory", "cursor = 1, current = arr[0]"),
        (done, "puts(operations);", "no_solution solves", "non-void function"),
        (call, "", "recursive solves", "finds no solution where there is one"),
    ]);
    let behind_a_call = format!("if (cursor < 2) return find_operations(arr, expected_val, operations, arr_len, 2, current); {by_loop}");
    check("find_operations", PLAIN, &[
        (call, &behind_a_call, "recursive", "no deeper for a long list"),
        (call, &format!("if (arr_len < 10) {call}"), "solves", "finds no solution"),
        (done, "if (strspn(operations, \"+\") == arr_len - 1 && arr_len > 3) *operations = ' '; return operations;", "solves", "neither all"),
        (signs, "const char *SIGNS = \"+-*\"; void blank(char SIGNS[]) { SIGNS[0] = 0; }", "", "not judged"),
        // Another first call would work, but this is the one that it makes.
        ("6, 1, arr[0]", "6, 1, 0", "no_solution solves", "current = 0, arr_len = n (as in its own main)"),
    ]);
    check("find_operations", None, &[("    return 0;\n}", "    if (cursor > 99) return 0; else search(arr, target, ops, 0, 0, target + 1);\n}", "", "non-void function")]);
    // A recursive helper beside a loop is no recursive search.
    let helper = changed(&right("find_operations"), call, &format!("down(arr_len); {by_loop}"));
    let helper = changed(&helper, signs, &format!("{signs} void down(int n) {{ if (n) down(n - 1); }}"));
    assert_eq!(mark("find_operations", &[helper], PLAIN)[0].with("not judged"), "memory recursive");
}

#[test]
fn a_first_call_that_is_not_a_usual_one_is_not_guessed_at() {
    let odd = changed(
        &right("find_operations"),
        "arr_len, cursor, current);",
        "cursor - 50, 1, current - 9);",
    );
    let odd =
        changed(&odd, "    search(arr, expected", "    if (cursor > 50) search(arr, expected");
    let with_main = changed(&odd, "6, 1, arr[0]", "6, 56, arr[0] + 9");
    let countdown = changed(
        &right("find_operations"),
        "arr_len, cursor, current);",
        "arr_len, arr_len - cursor, current);",
    );
    let row =
        &mark("find_operations", &[changed(&countdown, "6, 1, arr[0]", "6, 5, arr[0]")], PLAIN)[0];
    assert_eq!(row.cell("result"), "pass");
    assert_says(row.cell("notes"), &["cursor = n-1, current = arr[0], arr_len = n "]);

    let counted = changed(
        &right("find_operations"),
        "    search(arr, expected_val, operations, arr_len, cursor, current);",
        "int tries = 1; for (size_t i = 1; i < arr_len; i++) tries *= 3; if (cursor == tries) search(arr, expected_val, operations, arr_len, 1, *arr);",
    );
    let row = &mark("find_operations", &[changed(&counted, "6, 1, arr[0]", "6, 243, 0")], PLAIN)[0];
    assert_eq!(row.cell("result"), "pass");
    assert_says(row.cell("notes"), &["cursor = 3^(n-1), current = 0"]);

    let without = odd.split("int main").next().unwrap().to_owned();
    for row in mark("find_operations", &[with_main, without], None) {
        assert_eq!([row.cell("result"), &row.with("FAIL")], ["could not judge", ""]);
        assert_says(row.cell("mistakes"), &["none of the usual first calls fits"]);
    }
}

#[test]
#[rustfmt::skip]
fn hundred_game() {
    let (deeper, count) = ("later = play(to);", "return later + 1;");
    let (tell, both) = ("printf(\"%d to %d\\n\", from, to);", "one = play(1), two = play(1);");
    let result = "puts(one == two ? \"Draw\" : one < two ? \"Player 1 wins\" : \"Player 2 wins\");";
    let as_a_loop = "int play(int at) { int route[999], n = 0; while (at != 100) { int to = at + rand() % 6 + 1; \
        route[n++] = at = to > 100 || letter[to] == 'P' ? at : jump[to] ? jump[to] : to; } \
        for (int i = n; i--;) printf(\"%d \", route[i]); return n; } int unused(int from)";
    check("hundred_game", PLAIN, &[
        ("jump_x, jump_y;", "jump_x; /* int jump_y; */", "structure", "lacks the handout's jump_y."),
        ("else printf(\"%d\\t\", n);", "else printf(\"%d\\t\", n == 43 ? 34 : n);", "board", "square 43 shows 34, not 43."),
        ("    show();", "", "board", "even half"),
        ("S99,56", "S99,57", "board squares", "square 99 shows S {57}, not S {56}"),
        ("if (jump[to]) to = jump[to];", "to = to == 8 ? 21 : jump[to] ? jump[to] : to;", "squares", "lands on square 8 goes wrong"),
        ("S60,44", "S59,44", "board squares", "square 59 goes wrong. It behaves like a program that sends the player to 44."),
        ("single(), duel();", "", "squares", "never called rand()"),
        ("single(), duel();", "play(0), play(0);", "squares", "starts on square 0"),
        ("single(), duel();", "play(2), play(2);", "squares", "over plain squares on the right roll."),
        ("if (to > 100) to = from;", "if (to > 99) to = from;", "squares", "still playing"),
        ("single(), duel();", "scanf(\"%d\", key);", "squares", "It crashed"),
        ("int play(int from)", as_a_loop, "recursive", "the game is a loop"),
        (deeper, "printf(\"%d\\n\", to); return play(to) + 1;", "order", "as it is made"),
        (tell, "", "order", "does not print the moves"),
        (deeper, "static char all[999]; char *end = all; while (*end) end++; *end = to; later = play(to); \
            if (!later) for (end = all; *end; *end++ = 0) printf(\"%d \", *end); return later + 1;", "order", "it prints the moves first to last"),
        ("if (from == 100) return 0;", "if (from == 100) return 1;", "count", "moves it prints \"Alone: "),
        (deeper, "static int made; printf(\"Move %d\\n\", ++made); later = play(to); made = 0; printf(\"%d \", to); return 0;", "count winner", "Alone: 0 moves"),
        (count, "return later + 1 + (to < from);", "count", "moves it prints \"Alone: "),
        (tell, "printf(\"%d: %d\\n\", rand() % 6 + 1, to);", "squares", "rand() again as its calls return"),
        (count, "static int moves; return ++moves;", "count winner", "goes on counting from the first game"),
        (both, "one = play(1), two = one + play(1);", "winner", "the same whichever player wins"),
        ("one < two ?", "one > two ?", "winner", "more moves as the winner"),
        (result, "printf(\"Kazanan: %d. oyuncu\\n\", one > two ? 1 : 2);", "winner", "more moves as the winner"),
        ("single(), duel();", "single();", "winner", "only one game"),
        ("jump_x, jump_y;", "jump_x, to_y;", "structure", "jump_y. It has to_y instead."),
        ("roll = rand() % 6 + 1;", "srand(time(0)); roll = rand() % 6 + 1;", "squares", "srand() with the same value between rolls"),
        (both, "srand(time(0)), one = play(1), srand(time(0)), two = play(1);", "winner", "the same game"),
        ("one == two ? \"Draw\" : ", "", "winner", "equal counts to player 2"),
        ("one == two ? \"Draw\" : one < two", "one <= two", "", "does not call equal counts a draw"),
    ]);
    check("hundred_game", None, &[(deeper, "later = play(to), roll = letter[to + 7];", "memory", "outside an array")]);
}

/// Each change leaves the game right. The last field is what may then be left unjudged.
#[test]
#[rustfmt::skip]
fn right_games_pass_in_any_style() {
    let (roll, tell) = ("roll = rand() % 6 + 1;", "printf(\"%d to %d\\n\", from, to);");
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
        (tell, "printf(\"%d \", to);", ""),
        (tell, "printf(\"%d more to go, and a %d\\n\", later, roll);", ""),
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
    let programs = styles.map(|(line, new, _)| changed(&right("hundred_game"), line, new));
    for (row, (_, new, left)) in mark("hundred_game", &programs, PLAIN).iter().zip(styles) {
        let unjudged = row.with("not judged").replace("memory", "").replace("  ", " ");
        assert_eq!([&row.with("FAIL"), unjudged.trim()], ["", left], "{new}\n{}", row.text());
        assert_eq!(row.cell("result") == "pass", !left.contains("squares"), "{new}");
    }
}

#[test]
#[rustfmt::skip]
fn a_wrong_die_is_named() {
    let roll = "rand() % 6 + 1";
    check("hundred_game", PLAIN, &[
        (roll, "rand() % 5 + 1", "squares", "5 faces, and shows 1 to 5"),
        (roll, "rand() % 7 + 1", "squares", "7 faces, and shows 1 to 7"),
        (roll, "rand() % 6", "squares", "6 faces, and shows 0 to 5"),
        ("roll = rand() % 6 + 1;", "roll = rand() % 12 + 1; if (from + roll > 106) roll = 6;", "squares", "12 faces"),
        ("roll = rand() % 6 + 1;", "roll = rand() % 7; if (!roll) roll = 1;", "squares", "each of 1, 1, 2, 3, 4, 5, 6"),
        ("return later + 1;", "return later + (to != from);", "", "A penalty is left out of the count"),
        ("return later + 1;", "return later + (from + roll <= 100);", "", "An overshoot is left out of the count"),
    ]);
}

#[test]
fn a_game_that_cannot_be_followed_is_shown_with_rolls_that_it_can_make() {
    let game = changed(&right("hundred_game"), "rand() % 6 + 1", "rand() % 5 + 1");
    let desk = Desk::new();
    desk.write("a.c", &changed(&game, "to = from + roll;", "to = from + roll + (from / 10 == 4);"));
    let report = desk.check(&["hundred_game", "a.c"], 1);
    assert_says(&report, &["shows 1 to 5", "right | it printed", "1: rolled", " | 1 to "]);
    assert!(!report.contains("rolled 6"), "{report}");
    let line = report.lines().find(|line| line.ends_with("--input -")).unwrap();
    let again = shell(line, &desk.path(""));
    assert_eq!(again.status, Some(1));
    assert_says(&again.out, &["right | it printed", " | 1 to "]);
}

#[test]
fn a_model_must_give_the_whole_output() {
    let game = changed(&right("die_tipping"), "while (moves--) move();", "move();");
    let row = &mark("die_tipping", &[game], PLAIN)[0];
    assert_eq!(row.with("FAIL"), "moves");
    assert!(!row.text().contains("behaves like"), "{}", row.text());
}

#[test]
fn faults_that_can_be_told_apart_are_all_reported() {
    let game = changed(&right("die_tipping"), "grid[row][col] = value;", "");
    let game = changed(&changed(&game, " || moves > 100", ""), "== 0) break;", "== 0) continue;");
    let row = &mark("die_tipping", &[game], None)[0];
    assert_eq!([row.with("FAIL"), row.with("not judged")], ["moves other_input stop", "edges"]);

    let still = changed(&right("die_tipping"), "while (moves--) move();", "");
    let row = &mark("die_tipping", &[changed(&still, " || moves > 100", "")], PLAIN)[0];
    assert_eq!([row.with("FAIL"), row.with("pass")], ["moves other_input", "builds stop"]);

    let walk = changed(&right("dice_map"), "*output = at;", "*output += at;");
    let walk = changed(&changed(&walk, "at = last; ", ""), "if (square == 1) i++;", "");
    assert_eq!(mark("dice_map", &[walk], None)[0].with("FAIL"), "end squares walk");
}

#[test]
fn a_report_with_an_unset_variable_is_the_same_every_time() {
    let desk = Desk::new();
    desk.write("a.c", &changed(&right("dice_map"), "    at = 0;", "at = at % 3 + 1;"));
    let report = desk.check(&["dice_map", "a.c"], 1);
    assert_says(&report, &["FAIL memory", "The compiler warns", "a.c:9:", "at = at % 3 + 1;"]);
    assert_eq!(report, desk.check(&["dice_map", "a.c"], 1));
}

#[test]
fn our_programs_and_those_in_other_styles_pass() {
    for problem in problems() {
        let ours = files(&workspace().join(problem).join("c"), "c");
        let row = &mark(problem, &[source(&ours[0])], None)[0];
        assert_eq!([row.cell("result"), &row.with("not judged")], ["pass", ""], "{}", row.text());
        assert_eq!(row.cell("passed"), row.cell("cases"));
        assert!(!row.cell("notes").contains("--exact"), "{}", row.text());

        let others = workspace().join("tests/other_styles").join(problem);
        if others.exists() {
            let run = shell(&format!("side_by_side {problem} --csv *.c"), &others);
            assert_eq!(run.status, Some(0), "{}", run.out);
        }
    }
}

/// The first comment of each says, after `Fails:`, which requirements it fails.
#[test]
fn the_mistakes_of_the_lessons_fail_and_can_be_repeated() {
    for problem in problems() {
        let folder = workspace().join("tests/mistakes").join(problem);
        if !folder.exists() {
            continue;
        }
        let rows = rows(&shell(&format!("side_by_side {problem} --csv *.c"), &folder).out);
        assert_eq!(rows.len(), files(&folder, "c").len());
        for row in &rows {
            let text = source(folder.join(row.cell("file")));
            assert!(text.contains(&format!(" * Fails: {} */", row.with("FAIL"))), "{}", row.text());
        }
        let report =
            shell(&format!("side_by_side {problem} {}", rows[0].cell("file")), &folder).out;
        let line = report.lines().find(|line| line.ends_with("--input -")).unwrap();
        assert_eq!(shell(line, &folder).status, Some(1), "{report}");
    }
}
