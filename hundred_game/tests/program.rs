//! The `hundred_game` program, from outside.

#![cfg(unix)]

use test_support::Program;

const SHORTEST: &str = "6 6 4 5 6 6 6\n";

fn program() -> Program {
    Program::at(env!("CARGO_BIN_EXE_hundred_game"))
}

fn playing(command: &str) -> Program {
    program().with(&[command, "--rolls", "-"])
}

#[test]
fn cases() {
    program().with(&["--rolls", "-"]).passes_its_cases();
}

#[test]
fn shared_contract() {
    playing("duel").keeps_the_shared_contract(&SHORTEST.repeat(2));
}

#[test]
fn the_commands_print_parts_of_the_whole() {
    let seeded = program().with(&["--seed", "18446744073709551615"]);
    let [board, single, duel] = ["board", "single", "duel"].map(|c| seeded.with(&[c]).answer(""));
    assert_eq!(seeded.answer(""), format!("{board}\n{duel}"));
    assert!(duel.starts_with(&format!("{single}\nPlayer 2\n")));
    assert_eq!(program().with(&["board"]).answer(""), board);
}

#[test]
fn a_seed_plays_its_stream_through_both_games() {
    let rolls = hundred_game::dice::seeded(42).take(2000).map(|roll| format!("{},", roll.unwrap()));
    let listed = program().with(&["--rolls", &rolls.collect::<String>()]).answer("");
    assert_eq!(program().with(&["--seed", "42"]).answer(""), listed);
    // 13679457532755275413 % 6 + 1
    assert!(listed.contains("Move 1: rolled 2, 1 -> 3\nPlayer 1 finished"));
}

#[test]
fn a_fresh_seed_is_named_and_repeats_the_game() {
    let run = program().run("");
    let seed = run.err.split_whitespace().last().unwrap();
    assert_eq!(program().with(&["--seed", seed]).answer(""), run.out);
    assert_ne!(program().run("").err, run.err);
}

#[test]
fn bad_arguments_are_named() {
    let seeds = "expected a seed from 0 to 18446744073709551615";
    for (arguments, message) in [
        ("--rolls 1,7", "expected a roll from 1 to 6, found \"7\""),
        ("--rolls 1,,2", "expected a number (a list has no empty items), found \",\""),
        ("--rolls ", "expected rolls after --rolls, found none"),
        ("--rolls", "missing argument for option '--rolls'"),
        ("--seed 1 --rolls 1", "expected one --seed or one --rolls, found more than one"),
        ("--seed -1", &format!("{seeds}, found \"-1\"")),
        ("--seed 18446744073709551616", &format!("{seeds}, found \"18446744073709551616\"")),
        ("solo", "expected board, single, duel or odds, found \"solo\""),
        ("single duel", "unexpected argument \"duel\""),
    ] {
        program().refuses_arguments(&arguments.split(' ').collect::<Vec<_>>(), message);
    }
}

#[test]
fn an_unfinished_game_prints_nothing_of_itself() {
    let first_game = playing("single").answer(SHORTEST);
    for (rolls, message) in [
        ("6 x", "line 2: expected a roll from 1 to 6, found \"x\""),
        ("6", "the rolls ran out with player 2 on square 11"),
        (&"5 ".repeat(1001), "player 2 is still on square 1 after 1000 moves"),
    ] {
        let out = playing("duel").refuses(format!("{SHORTEST}{rolls}"), 1, message);
        assert_eq!(out, format!("{first_game}\n"));
    }
    assert_eq!(playing("single").refuses("", 1, "the rolls ran out with player 1 on square 1"), "");
}

#[test]
fn a_game_may_take_exactly_a_thousand_moves() {
    let rolls = "5 ".repeat(993) + SHORTEST;
    assert!(playing("single").answer(&rolls).ends_with("finished in 1000 moves.\n"));
    let message = "player 1 is still on square 94 after 1000 moves";
    playing("single").refuses(format!("5 {rolls}"), 1, message);
}

#[test]
fn explain_pairs_each_call_with_the_move_it_prints() {
    program().with(&["--rolls", "-"]).story(&SHORTEST.repeat(2));
    playing("single").explains_its_cases(SHORTEST);
    playing("odds").story("");
    let story = playing("single").story(&("5 ".repeat(993) + SHORTEST));
    let gap = "... 993 more calls come back ...";
    for line in ["call 1001: Player 1", "call 998: Move 998: ", gap, "call 4: Move 4: ", " #994 "] {
        assert!(story.contains(line), "{line}");
    }
    // Nine calls are shown whole, and ten are not.
    for (wasted, is_whole) in [(1, true), (2, false)] {
        let story = playing("single").story(&("5 ".repeat(wasted) + SHORTEST));
        assert_eq!(story.contains("call 5: Move 5: "), is_whole, "{story}");
        assert_eq!(story.contains("... 2 more calls go down ..."), !is_whole, "{story}");
    }
}
