//! Which steps are kept when a run has too many.

use serde_json::Value;

use crate::{left_out_count, printed, steps_of, steps_saying};

/// How many steps Die Tipping has if it is told this many times to make 100 moves.
fn die_tipping_step_count(command_count: usize) -> usize {
    // The command itself, eight steps for each move, and five for the view.
    let steps_per_command = 1 + 100 * 8 + 5;
    // Four steps set the game up, and one stops it.
    4 + command_count * steps_per_command + 1
}

/// How many of the steps are a call at this depth that calls no further.
fn leaf_count(steps: &[Value], depth: usize) -> usize {
    steps.iter().filter(|step| step["depth"] == depth).count()
}

#[test]
fn an_ordinary_run_is_kept_whole() {
    let steps = steps_of("die_tipping", "135 165 115 100 100 0");
    assert_eq!(steps.len(), die_tipping_step_count(2));
    assert_eq!(left_out_count(&steps), 0);
}

#[test]
fn a_long_run_keeps_each_start_each_answer_and_the_deepest_call() {
    let tipping = steps_of("die_tipping", &format!("135 165 115 {}", "100 ".repeat(30)));
    assert_eq!(tipping.len() + left_out_count(&tipping), die_tipping_step_count(30));
    assert_eq!(steps_saying(&tipping, "says 100").len(), 30);
    assert_eq!(printed(&tipping).lines().count(), 90);

    let puzzles = steps_of("find_operations", &"2 4 6 8 10 12 14\n1\n".repeat(30));
    assert!(left_out_count(&puzzles) > 0);
    assert_eq!(steps_saying(&puzzles, "Can 2").len(), 30);
    let parts = puzzles.split_inclusive(|step| step["isAnswer"] == true);
    assert_eq!(parts.filter(|part| leaf_count(part, 7) > 0).count(), 30);

    let game_of_1000_moves = "5 ".repeat(993) + "6 6 4 5 5 2 6\n";
    let duel = steps_of("hundred_game", &game_of_1000_moves.repeat(2));
    assert_eq!(leaf_count(&duel, 1001), 2);
    assert_eq!(printed(&duel).matches("Move ").count(), 2000);
}

#[test]
fn too_many_answers_are_counted_and_the_last_are_kept() {
    let steps = steps_of("find_operations", &("2 3\n5\n".repeat(2000) + "2 3\n6\n"));
    assert_eq!(steps.len(), 4500);

    let printed = printed(&steps);
    let (before, rest) = printed.split_once("(lines left out: ").unwrap();
    let (lost_count, after) = rest.split_once(")\n").unwrap();
    assert!(after.ends_with("+\n*\n"));

    // Each answer is one operator and the end of its line.
    let shown_count = (before.len() + after.len()) / 2;
    assert_eq!(shown_count + lost_count.parse::<usize>().unwrap(), 2001);
}
