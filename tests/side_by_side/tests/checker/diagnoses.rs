//! Each wrong program gets its diagnosis, and right programs pass in any style.
//!
//! A file's first comment lists, after `Report:`, what its report must say.

use std::fs;
use std::path::Path;

use test_support::{files, workspace};

use crate::{Desk, PROBLEMS, assert_says, shell, source};

fn report_on(problem: &str, file: &Path, status: i32) -> String {
    let report = Desk::new().check(&[problem, file.to_str().unwrap()], status);
    let text = fs::read_to_string(file).unwrap();
    let phrases = text.lines().filter_map(|line| line.strip_prefix(" * Report: "));
    let phrases: Vec<_> = phrases.map(|phrase| phrase.trim_end_matches(" */")).collect();
    assert!(status == 0 || !phrases.is_empty(), "{file:?} names no diagnosis");
    assert_says(&report, &phrases);
    report
}

fn each_mistake_is_reported_once_and_can_be_repeated(problem: &str) {
    for file in files(&workspace().join("tests/mistakes").join(problem), "c") {
        let report = report_on(problem, &file, 1);
        assert_eq!(report.matches("Broken rule:").count(), 1, "{report}");
        assert_says(&report, &["What should happen:"]);
        let repeat = shell(report.lines().last().unwrap(), workspace());
        assert_eq!(repeat.status, Some(1), "{report}\n{repeat:?}");
        assert_says(&repeat.out, &["FAIL, 0 of 1 cases right"]);
    }
}

#[test]
fn dice_map_mistakes() {
    each_mistake_is_reported_once_and_can_be_repeated("dice_map");
}

#[test]
fn die_tipping_mistakes() {
    each_mistake_is_reported_once_and_can_be_repeated("die_tipping");
}

#[test]
fn find_operations_mistakes() {
    each_mistake_is_reported_once_and_can_be_repeated("find_operations");
}

#[test]
fn hundred_game_mistakes() {
    each_mistake_is_reported_once_and_can_be_repeated("hundred_game");
}

#[test]
fn right_programs_pass_in_our_style_and_in_others() {
    for problem in PROBLEMS {
        let ours = report_on(problem, &files(&workspace().join(problem).join("c"), "c")[0], 0);
        assert!(!ours.contains("Warning") && !ours.contains("another format"), "{ours}");
        for file in files(&workspace().join("tests/other_styles").join(problem), "c") {
            report_on(problem, &file, 0);
        }
    }
}

#[test]
fn ignoring_other_input_is_reported_beside_another_mistake() {
    let both =
        source("tests/mistakes/die_tipping/clamps_at_the_edge.c").replace(" || moves > 100", "");
    let report = Desk::new().write("both.c", &both).check(&["die_tipping", "both.c"], 1);
    assert_eq!(report.matches("Broken rule:").count(), 2, "{report}");
    assert_says(&report, &["wraps to the opposite side", "is ignored"]);
}

#[test]
fn a_stray_jump_is_found_even_where_it_often_goes_unnoticed() {
    let stray = source("tests/mistakes/hundred_game/stray_jump.c").replace("[42] = 37", "[8] = 21");
    let report = Desk::new().write("stray.c", &stray).check(&["hundred_game", "stray.c"], 1);
    assert_eq!(report.matches("Broken rule:").count(), 1, "{report}");
    assert_says(&report, &["On square 8 nothing should happen"]);
}

#[test]
fn a_game_that_cannot_be_counted_is_not_guessed_at() {
    let (desk, right) =
        (Desk::new(), source("tests/other_styles/hundred_game/pauses_and_clears.c"));
    for (text, changed, reason) in [
        ("rand() % 6 + 1", "3", "could not judge"),
        ("rand() % 6 + 1", "rand() % 3 + rand() % 4 + 1", "no steady, whole number of games"),
        ("getchar();", "while (getchar() != 'y') puts(\"Go on?\");", "give that with --stdin"),
    ] {
        let report = desk
            .write("game.c", &right.replace(text, changed))
            .check(&["hundred_game", "game.c"], 1);
        assert_says(&report, &["could not judge", reason]);
    }
    desk.check(&["hundred_game", "game.c", "--stdin", "n\\ny"], 0);
}
