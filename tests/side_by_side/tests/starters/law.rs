//! The law: a hand-out's own tests and the checker agree on what is right.
//!
//! `first_year` and `keen` in `tests/solutions/<problem>/` are model-written, from the task and
//! the starter alone, with no sight of the tests or the checker.

use fastrand::Rng;
use itertools::Itertools;

use crate::edits::after_changes;
use crate::{Starter, problems, shell, source};

/// What the checker and the hand-out's own tests make of one file.
#[derive(Debug)]
struct Verdicts {
    checker_passes: bool,
    tests_pass: bool,
    /// All that the tests and their compiler printed.
    tests_output: String,
}

fn judge_both_ways(problem: &str, starter: &Starter, text: &str) -> Verdicts {
    let folder = starter.copy_with(text);
    let checked = shell(&format!("side_by_side {problem} {} --csv", starter.name), &folder);
    let tested = starter.run_tests(&folder);

    let tests_pass = tested.status == Some(0);
    assert_eq!(tested.out.contains("All the examples pass"), tests_pass, "{tested:#?}");

    Verdicts {
        checker_passes: checked.status == Some(0),
        tests_pass,
        tests_output: tested.err + &tested.out,
    }
}

/// Checks that both the checker and the hand-out's own tests pass this file.
pub fn assert_right(problem: &str, starter: &Starter, text: &str) {
    let verdicts = judge_both_ways(problem, starter, text);
    assert!(verdicts.checker_passes && verdicts.tests_pass, "{text}\n{verdicts:#?}");
}

#[test]
#[ignore = "a long table"]
fn solutions_written_from_the_task_alone_are_right_for_both() {
    for (problem, extension) in problems().iter().cartesian_product(["c", "rs"]) {
        let starter = Starter::of(problem, extension);
        for style in ["first_year", "keen"] {
            let changes = source(format!("tests/solutions/{problem}/{style}.{extension}.changes"));
            assert_right(problem, &starter, &after_changes(starter.untouched(), &changes));
        }
    }
}

/// A problem, the extension of a language, and edits to that finished starter.
type Variant<'a> = (&'a str, &'a str, &'a [(&'a str, &'a str)]);

const ROLL: &str = "return rand() % 6 + 1;";
const SQUARE: &str = "putchar(symbol(game, r, c));";
const MOVE: &str = r#"printf("Rolled %d, %d -> %d", move.roll, move.from, move.landed);"#;
const STORE: &str = "*output = player.index;";

/// Ways to write a right program that differ from our own.
#[rustfmt::skip]
const RIGHT: &[Variant] = &[
    // Ending and printing in other ways.
    ("die_tipping", "c", &[("            return;", "{ puts(\"Bye!\"); exit(0); }")]),
    ("die_tipping", "rs", &[("            return;", "process::exit(0);")]),
    ("die_tipping", "c", &[(SQUARE, "putc(symbol(game, r, c), stdout);")]),
    ("die_tipping", "c", &[(SQUARE, "show(symbol(game, r, c));"),
        ("/* Prints the 3x3", "static void show(char c) { fwrite(&c, 1, 1, stdout); } /*")]),
    ("die_tipping", "c", &[(SQUARE, r#"printf("\033[1m%c\033[0m ", symbol(game, r, c));"#),
        ("while (read_command", "while (printf(\"Moves (1-100): \"), read_command")]),
    ("die_tipping", "rs", &[("        view(game);", "use io::Write; for down in -1..=1 {
        let at = |right| game.symbol(game.position.row + down, game.position.column + right);
        writeln!(io::stdout(), \"{}{}{}\", at(-1), at(0), at(1)).unwrap(); }")]),
    ("hundred_game", "c", &[("        print_move(move);",
        r#"printf("Rolled %d, %d -> %d -> %d\n", move.roll, move.from, move.landed, move.to);"#)]),
    // Other dice.
    ("hundred_game", "c", &[(ROLL, "return 1 + (int)(6.0 * rand() / (RAND_MAX + 1.0));")]),
    ("hundred_game", "c", &[(ROLL, "return 6 - rand() % 6;")]),
    ("hundred_game", "c", &[(ROLL, "int r; do r = rand() % 7; while (r == 0); return r;")]),
    // Debug lines, and a wait for Enter.
    ("dice_map", "c", &[(STORE, "putc('.', stdout); putc('\\n', stdout); *output = player.index;")]),
    ("die_tipping", "c", &[("return 'X';", "return fputs(\"off \", stderr), 'X';")]),
    ("die_tipping", "rs", &[("    view(game);", "println!(\"after {command} moves:\"); view(game);")]),
    ("hundred_game", "c", &[("int second =", "getchar(); int second =")]),
    // Its own words.
    ("hundred_game", "c", &[
        (MOVE, r#"printf("From %d, a %d leads to %d", move.from, move.roll, move.landed);"#),
        ("Player 1 wins, %d moves to %d.", "The winner is player 1 (%d against %d)"),
        ("Player 2 wins, %d moves to %d.", "The winner is player 2 (%d against %d)"),
        ("Draw, %d moves each.", "It is a tie at %d")]),
    // A game that ends in the call that reaches 100.
    ("hundred_game", "c", &[("if (square != FINISH) {", "{"),
        ("int moves = play_single(board, move.to", "int moves = move.to == FINISH ? made : play_single(board, move.to")]),
    // Its own names, libraries and attributes.
    ("dice_map", "c", &[("/* The handout's function.", "typedef int bool; int time, signal, test_text;
        bool check_step(int die) { return die > 0; } /*")]),
    ("dice_map", "c", &[("#include <stdio.h>", "#include <math.h>\n#include <stdio.h>"),
        ("reached + 1;", "reached + (int)pow(die, 0.01);")]),
    ("find_operations", "c", &[("enum { MOST", "struct pair; typedef struct pair { int a, b; } pair, *to_pair;
        static const char SIGNS[] = \"+-*; int x;\"; // int y;\nenum { MOST")]),
    ("dice_map", "rs", &[("// The dice map", "#![allow(dead_code)]\n//! The dice map"),
        ("fn main() {", "#[cfg(test)] mod tests { #[test] fn own() { panic!() } }\nmod testing {}\npub fn main() {")]),
    ("find_operations", "rs", &[("fn main() {", "  fn main ()\r\n{"), ("fn step(", "trait Own {\nfn step();\n}\nfn step(")]),
    // A file from a starter whose heading is documentation.
    ("hundred_game", "rs", &[("// The 100 game", "//! The 100 game\n//!\n//!     rustc mine.rs\n//!")]),
];

#[test]
#[ignore = "a long table"]
fn each_kind_of_own_way_is_right_for_both() {
    for (problem, extension, edits) in RIGHT {
        let starter = Starter::of(problem, extension);
        assert_right(problem, &starter, &starter.finished_with(edits));
    }
}

/// Programs that break a rule, each with what the tests must say about it.
#[rustfmt::skip]
const WRONG: &[(Variant, &str)] = &[
    (("hundred_game", "c", &[(ROLL, "srand(time(NULL)); return rand() % 6 + 1;")]), "a new throw"),
    (("hundred_game", "c", &[("int first =", "srand(7); int first ="),
        ("int second =", "srand(7); int second =")]), "a new throw"),
    (("hundred_game", "c", &[(ROLL, "return rand() % 5 + 1;")]), "never gives 6"),
    (("hundred_game", "c", &[("Player 1 wins, %d moves to %d.", "The winner is player 2, %d to %d"),
        ("Player 2 wins, %d moves to %d.", "The winner is player 1, %d to %d")]), "fewer moves wins"),
    (("hundred_game", "c", &[("        print_move(move);", ""),
        ("made++;", r#"made++; printf("From %d to %d\n", move.from, move.to);"#)]), "last to first"),
    (("find_operations", "c", &[("&next) &&", "&next) && next >= 0 &&")]), "may be negative"),
    (("find_operations", "rs", &[("if search(arr,", "if next >= 0 && search(arr,")]), "may be negative"),
    (("find_operations", "c", &[("    long long next;", "long long ways = 1, next;
        for (size_t i = cursor; i < arr_len; i++) ways *= 3;
        for (long long way = 0; way < ways; way++) {
            long long left = way; next = current;
            for (size_t i = cursor; i < arr_len; i++, left /= 3)
                step(next, operations[i - 1] = \"+-*\"[left % 3], arr[i], &next);
            if (next == expected_val) return true;
        }
        memset(operations, ' ', arr_len - 1); return false;")]), "must be recursive"),
    (("die_tipping", "c", &[("            continue;", "exit(0);")]), "goes on to the next command"),
];

#[test]
#[ignore = "a long table"]
fn each_kind_of_broken_rule_is_wrong_for_both() {
    for ((problem, extension, edits), rule) in WRONG {
        let starter = Starter::of(problem, extension);
        let verdicts = judge_both_ways(problem, &starter, &starter.finished_with(edits));
        assert!(!verdicts.checker_passes, "{edits:?}\n{verdicts:#?}");
        assert!(verdicts.tests_output.contains(rule), "{edits:?}\n{verdicts:#?}");
    }
}

/// The tests cannot see a global variable, so they must say that they have not looked for one.
#[test]
#[ignore = "a long table"]
fn a_global_variable_fails_the_checker_and_is_named_as_not_tested() {
    let starter = Starter::of("find_operations", "c");
    for edit in [
        ("#include <ctype.h>", "int constraints = 0;\n#include <ctype.h>"),
        ("    long long next;", "static int calls; calls++; long long next;"),
    ] {
        let text = starter.finished_with(&[edit]);
        let verdicts = judge_both_ways("find_operations", &starter, &text);
        assert!(!verdicts.checker_passes, "{verdicts:#?}");
        assert!(verdicts.tests_output.contains("not tested:\n- Global and"), "{verdicts:#?}");
    }
}

/// The checker sees only a Rust program's output, so here the tests must tell.
#[test]
#[ignore = "a long table"]
fn a_loop_is_not_the_recursion_that_a_rust_step_asks_for() {
    let looping = "let (mut at, mut moves) = (square, Vec::new());
        while at != FINISH {
            moves.push(step(board, at, next_roll(dice)));
            at = moves[moves.len() - 1].to;
        }
        moves.iter().enumerate().rev().for_each(|(i, &it)| print_move(i + 1, it));
        return moves.len(); if square != FINISH {";
    let starter = Starter::of("hundred_game", "rs");
    let said = starter.run_tests(&starter.copy_with_slip("if square != FINISH {", looping)).out;
    assert!(said.contains("a function that calls itself"), "{said}");
}

/// Pieces of code that are easily mixed up.
const MIX_UPS: [[&str; 2]; 6] = [
    [" < ", " <= "],
    [" > ", " >= "],
    [" == ", " != "],
    [" + ", " - "],
    [" || ", " && "],
    ["1", "2"],
];

struct Slip<'a> {
    right_line: &'a str,
    wrong_line: String,
}

/// Every slip that one of the mix-ups makes in a line that the student writes.
fn possible_slips(starter: &Starter) -> Vec<Slip<'_>> {
    let mut slips = Vec::new();
    for line in starter.finished().lines() {
        if starter.untouched().contains(line) {
            continue;
        }
        for [first, second] in MIX_UPS {
            for (right, wrong) in [(first, second), (second, first)] {
                if line.contains(right) {
                    slips.push(Slip {
                        right_line: line,
                        wrong_line: line.replacen(right, wrong, 1),
                    });
                }
            }
        }
    }
    slips
}

#[test]
#[ignore = "a long table"]
fn a_generated_slip_that_the_checker_fails_is_never_done() {
    const SLIPS_PER_STARTER: usize = 5;

    let mut rng = Rng::with_seed(1);
    let mut failed_count = 0;
    for (problem, extension) in problems().iter().cartesian_product(["c", "rs"]) {
        let starter = Starter::of(problem, extension);

        for slip in rng.choose_multiple(possible_slips(&starter), SLIPS_PER_STARTER) {
            let text = starter.finished().replacen(slip.right_line, &slip.wrong_line, 1);
            let verdicts = judge_both_ways(problem, &starter, &text);
            // Some slips are harmless, and leave the program right.
            if !verdicts.checker_passes {
                assert!(!verdicts.tests_pass, "{problem}: {}", slip.wrong_line);
                failed_count += 1;
            }
        }
    }
    assert!(failed_count > 20, "only {failed_count} slips were failures");
}
