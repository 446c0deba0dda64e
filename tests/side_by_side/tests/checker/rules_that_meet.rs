//! Programs that are wrong only where two rules meet, or through state that they keep or reset.

use crate::class::{Compiler, check_changes, mark_programs};
use crate::{Desk, assert_says, changed, our_c, parse_sheet, right_program, run_without_input};

const JUMP: &str = "if (jump[to]) to = jump[to];";
const RESULT: &str =
    "puts(one == two ? \"Draw\" : one < two ? \"Player 1 wins\" : \"Player 2 wins\");";

#[test]
#[rustfmt::skip]
fn a_word_must_not_turn_the_die_and_a_close_win_is_no_draw() {
    check_changes("die_tipping", Compiler::Plain, &[
        ("if (*end) continue;", "if (*end) { heading = 0; continue; }", "other_input", "does not ignore abc."),
    ]);
    check_changes("hundred_game", Compiler::Plain, &[
        ("one == two ?", "abs(one - two) <= 1 ?", "winner", "what it prints for a draw"),
    ]);
}

#[test]
#[ignore = "a long table"]
#[rustfmt::skip]
fn die_tipping() {
    let word = "if (*end) continue;";
    let number = "if (moves < 0 || moves > 100) continue;";
    let zero = "if (moves == 0) break;";
    let count = "while (moves--) move();";
    let wrap = "row = (row + 11) % 11, col = (col + 11) % 11;";
    check_changes("die_tipping", Compiler::Plain, &[
        (count, "if (moves == 64) moves--; while (moves--) move();", "moves", "ends with move 64."),
        (count, "static int last; if (moves > 1 && moves == last) heading = 0; last = moves; while (moves--) move();", "moves", "wrong"),
        (wrap, &format!("if (row < 0 && col == 0 && up == 6) heading = 1; {wrap}"), "edges", "first wrong at move"),
        (wrap, &format!("static int wraps; if (col > 10 && ++wraps > 20) col = 10; {wrap}"), "edges", "first wrong at move"),
        (zero, "if (moves == 0) { if (row % 10 == 0 || col % 10 == 0) view(); break; }", "stop", "does not end at the command 0"),
        (zero, "if (moves == 0 && row != 0) break;", "stop", "does not end at the command 0"),
        (zero, "static int last; if (moves == 0 && last != 100) break; last = moves;", "stop", "does not end at the command 0"),
        (number, "if (moves < 0 || moves > 100) { up = 1, north = 2, east = 4; continue; }", "other_input", "does not ignore"),
        (number, &format!("if (moves == -1) break; {number}"), "other_input", "does not ignore -1."),
        (number, &format!("if (moves > 0) moves %= 256; {number}"), "other_input", "does not ignore"),
        (word, "if (*end) { if (*word == 'q') break; continue; }", "other_input", "does not ignore q."),
        (word, "static int words; if (*end && ++words > 9) break; if (*end) continue;", "other_input", "does not ignore"),
        (word, "if (*end) { if (row == 10 && col == 10) row = 0; continue; }", "other_input", "does not ignore"),
        (word, "if (*end) { if (heading == 3 && up == 6) heading = 0; continue; }", "other_input", "does not ignore"),
        (word, "static int after; if (after && !*end && !moves) continue; after = *end; if (*end) continue;", "other_input", "does not ignore abc."),
    ]);
}

#[test]
#[ignore = "a long table"]
fn another_fault_neither_hides_a_word_that_turns_the_die_nor_is_blamed_on_words() {
    let right = right_program("die_tipping");
    let turning = changed(&right, "if (*end) continue;", "if (*end) { heading = 0; continue; }");

    for (old_code, new_code, failed, failed_with_word) in [
        ("'0' + grid[r][c]", "'0' + grid[r][c] % 6", "moves", "moves other_input"),
        ("row = (row + 11) % 11,", "assert(row >= 0 && row < 11),", "edges", "edges other_input"),
        ("if (moves == 0) break;", "if (moves == 0) continue;", "stop", "other_input stop"),
    ] {
        let programs = [&right, &turning].map(|program| changed(program, old_code, new_code));
        let rows = mark_programs("die_tipping", &programs, Compiler::Plain);
        assert_eq!(rows[0].requirements_with("FAIL"), failed, "{new_code}");
        assert_eq!(rows[0].cell("other_input"), "pass", "{new_code}");
        assert_eq!(rows[1].requirements_with("FAIL"), failed_with_word, "{new_code}");
    }
}

#[test]
#[ignore = "a long table"]
#[rustfmt::skip]
fn hundred_game() {
    let overshoot = "if (to > 100) to = from;";
    let count = "return later + 1;";
    let after = |letter: char| format!("static char last; char now = letter[from + roll]; if (last != '{letter}' || now != 'M') {JUMP} last = now;");
    check_changes("hundred_game", Compiler::Plain, &[
        (JUMP, &format!("if (to != 45 || roll != 1) {JUMP}"), "squares", "squares: "),
        (JUMP, &after('P'), "squares", "acted rightly in other games"),
        (JUMP, &after('T'), "squares", "squares: "),
        (JUMP, &format!("static int used; if (to != 57 || !used++) {JUMP} if (to == 100) used = 0;"), "squares", "squares: "),
        (JUMP, &format!("static int games; if (games != 2 || to != 79 || roll != 2) {JUMP} games += to == 100;"), "squares", "squares: "),
        (overshoot, "if (to > 100) to = from == 97 && roll == 5 ? 100 : from;", "squares", "squares: "),
        (overshoot, "static int misses; if (to > 100) to = ++misses == 2 ? 100 : from; if (to == 100) misses = 0;", "squares", "squares: "),
        (count, "return later + 1 + (letter[from + roll] == 'B');", "count", "moves it prints \"Alone: "),
        (count, "return later + (from != 1 || to != 11);", "count", "After a game of 7 moves it prints \"Alone: 6 moves\"."),
        ("one == two ?", "one == two || one + 1 == two ?", "winner", "what it prints for a draw"),
        ("one < two ?", "one < two + 2 ?", "winner", "more moves as the winner"),
        ("one < two ?", "one < two || two > 50 ?", "winner", "more moves as the winner"),
        ("one < two ?", "one % 100 < two % 100 ?", "winner", "more moves as the winner"),
        (RESULT, &format!("char a[9], b[9]; sprintf(a, \"%d\", one), sprintf(b, \"%d\", two); one = __builtin_strcmp(a, b), two = 0; {RESULT}"), "winner", "more moves as the winner"),
        (RESULT, "puts(one / 2 == two / 2 ? \"Remis\" : one < two ? \"Rot gewinnt\" : \"Blau gewinnt\");", "winner", "what it prints for a draw"),
        (RESULT, "if (one == two) puts(\"Draw\"); else printf(\"The winner is player %d by %d move%s\\n\", 1 + (one > two), abs(one - two), abs(one - two) > 1 ? \"s\" : \"\");", "", "pass"),
        (RESULT, &format!("if (abs(one - two) == 1) printf(\"Player %d wins by a nose\\n\", 1 + (one > two)); else {RESULT}"), "", "pass"),
        ("    int roll, to, later;", "int roll, to, later; static int made; made = from == 100 ? 0 : made + 1; if (made > 75) abort();", "count", "games of 11"),
    ]);
}

#[test]
#[ignore = "a long table"]
fn a_right_count_is_never_blamed_for_a_wrong_square() {
    let game = changed(&right_program("hundred_game"), "rand() % 6", "rand() % 5");
    let game = changed(&game, "single(), duel();", "single(), single();");
    let programs = [17, 29, 36, 40, 54, 57, 66, 79, 82, 93]
        .map(|square| changed(&game, JUMP, &format!("if (to != {square}) {JUMP}")));

    for row in mark_programs("hundred_game", &programs, Compiler::Plain) {
        assert_eq!([row.cell("squares"), row.cell("count")], ["FAIL", "pass"], "{}", row.text());
    }
}

#[test]
#[ignore = "a long table"]
fn a_close_win_without_a_clear_result_is_left_to_a_person() {
    let programs = ["", "puts(\"So close\");"].map(|close_result| {
        let result = format!("if (abs(one - two) == 1) {{ {close_result} }} else {RESULT}");
        changed(&right_program("hundred_game"), RESULT, &result)
    });
    for row in mark_programs("hundred_game", &programs, Compiler::Plain) {
        assert_eq!(row.cell("winner"), "not judged", "{}", row.text());
    }
}

#[test]
#[ignore = "a long table"]
fn a_later_game_that_cannot_be_followed_says_nothing_about_the_count() {
    let head_start = changed(&right_program("hundred_game"), "two = play(1);", "two = play(2);");
    let row = &mark_programs("hundred_game", &[head_start], Compiler::Plain)[0];
    assert_eq!(row.requirements_with("not judged"), "memory winner", "{}", row.text());
}

#[test]
#[ignore = "a long table"]
#[rustfmt::skip]
fn a_list_that_lacks_some_moves_is_left_to_a_person() {
    let print = r#"printf("%d to %d\n", from, to);"#;
    for (new_print, status) in [
        (format!("if (letter[from + roll] != 'M') {print}"), "not judged"),
        (format!("if (from != 44 || roll != 2) {print}"), "not judged"),
        (format!("if (from == 52) to = from; {print}"), "not judged"),
        (r#"if (letter[from + roll] != 'B') printf("at %d\n", to);"#.to_owned(), "not judged"),
        // Right lists in other forms.
        (format!("if (from + roll <= 100 && letter[from + roll] != 'P') {print}"), "pass"),
        (format!(r#"if (letter[from + roll]) puts("Whoa!"); else {print}"#), "pass"),
        (r#"printf("a %d on %d\n", roll, from);"#.to_owned(), "pass"),
        (r#"printf("%d moves to go\nat %d\n", later, to);"#.to_owned(), "pass"),
        (r#"printf("%d: row %d, column %d\n", later, to / 10, to % 10);"#.to_owned(), "pass"),
        (r#"printf("%d%c", to, later % 2 ? '\n' : ' ');"#.to_owned(), "pass"),
    ] {
        let program = changed(&right_program("hundred_game"), print, &new_print);
        let rows = mark_programs("hundred_game", &[program], Compiler::Plain);
        assert_eq!(rows[0].cell("order"), status, "{new_print}");
    }
}

/// Our C prints the lesson's text, and under `--run` it is judged by that.
#[test]
#[ignore = "a long table"]
#[rustfmt::skip]
fn the_text_of_the_lesson() {
    let made = "struct move this = step(board, square, roll);";
    for (old_code, new_code, failed, phrase) in [
        (made, format!("{made} if (player == 2 && square == 44 && roll == 1) this.to = 45;"), "squares", "Player 2's game is first wrong"),
        (made, format!("{made} static int last; if (last == PENALTY && this.type == STAIRS) this.to = this.landed; last = this.type;"), "squares", "first wrong at move"),
        ("if (first < second)", "if (first + 1 < second)".to_owned(), "winner", "what it prints for a draw"),
        ("if (first < second)", "if (first % 100 < second % 100)".to_owned(), "winner", "more moves as the winner"),
        ("player, moves);", "player, moves % 100);".to_owned(), "count", "is wrong"),
    ] {
        let desk = Desk::new();
        desk.write("a.c", &changed(&our_c("hundred_game"), old_code, &new_code));
        assert_eq!(desk.shell("cc a.c -o game").status, Some(0));

        let sheet = desk.check(&["hundred_game", "--csv", "--run", "./game"], 1);
        let row = &parse_sheet(&sheet)[0];
        assert_eq!(row.requirements_with("FAIL"), failed, "{new_code}\n{}", row.text());
        assert_says(&row.text(), &[phrase]);
    }
}

#[test]
fn a_given_game_keeps_the_fault_that_was_proved() {
    let desk = Desk::new();
    desk.write("rolls", "6 6 4 5 5 2 6");
    desk.write("a.c", &changed(&right_program("hundred_game"), "single(), duel();", "play(0);"));

    let arguments = ["hundred_game", "a.c", "--input", "rolls"];
    let run = run_without_input(&mut desk.command_with_plain_compiler(&arguments));
    assert_says(&run.out, &["starts on square 0", "7: rolled 6, 94 -> 100"]);
}
