//! What the checker shows a student who began from a starter.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use itertools::Itertools;
use rustix::process::{Pid, Signal, kill_process};
use tempfile::TempDir;
use test_support::{Deadline, Terminal};

use crate::{CHECKER, Starter, problems, shell};

const SCREEN_WIDTH: usize = 80;
const SCREEN_HEIGHT: usize = 24;

/// A command that starts the checker in `folder`, with no colour.
fn checker(arguments: &[&str], folder: &TempDir) -> Command {
    let mut command = Command::new(CHECKER);
    command.args(arguments).current_dir(folder).env("TERM", "xterm").env("NO_COLOR", "1");
    command
}

/// What the checker shows on a terminal, for a program that must fail.
fn screen(command: &mut Command) -> String {
    let terminal = Terminal::open();
    let status = command.stdout(terminal.stream()).status().unwrap();
    assert_eq!(status.code(), Some(1));
    terminal.screen()
}

/// Checks that the report fits a screen, with a row to spare for the shell's prompt.
#[track_caller]
fn assert_fits_one_screen(report: &str) {
    assert!(report.lines().count() < SCREEN_HEIGHT, "{report}");
    assert!(report.lines().all(|line| line.len() <= SCREEN_WIDTH), "{report}");
}

#[test]
fn the_wrong_call_stands_for_the_failure_on_one_screen() {
    let folder = Starter::of("die_tipping", "c")
        .copy_with_slip("die->sides[heading] = old_up;", "die->sides[heading % 3] = old_up;");
    let program = fs::read_to_string(folder.path().join("die_tipping.c")).unwrap();
    let line_number = 1 + program.lines().position(|line| line.contains("void tip(")).unwrap();

    let arguments = ["die_tipping", "die_tipping.c"];
    let brief = screen(&mut checker(&arguments, &folder));
    assert!(brief.contains("WRONG  STEP 1c  tip(die, WEST)"), "{brief}");
    assert!(brief.contains(&format!("look at    die_tipping.c:{line_number}")), "{brief}");
    assert!(brief.contains("--all") && !brief.contains("On this input") && !brief.contains('\x1b'));

    let all = screen(checker(&arguments, &folder).arg("--all").env_remove("NO_COLOR"));
    assert!(all.contains("On this input") && all.contains("\x1b[1;31mFAIL"), "{all}");

    // The longest checklist, with a call of several lines, debug lines and warnings.
    let noisy = "int unset; printf(\"%s\\n\\n%d\\n.\\n.\\n.\\n\", \"a\", unset, 1); print_move(move); int moves = play_single(board, move.to, made);";
    let folder = Starter::of("hundred_game", "c")
        .copy_with_slip("int moves = play_single(board, move.to, made);", noisy);
    let brief = screen(&mut checker(&["hundred_game", "HW08part1.c"], &folder));
    assert!(brief.contains("WRONG  STEP 5"), "{brief}");
    assert!(brief.contains("  rule  ") && brief.contains("printf(\"square %d"), "{brief}");
    assert_fits_one_screen(&brief);
}

#[test]
#[ignore = "a long table"]
fn every_step_shows_the_lines_of_its_own_tests_on_one_screen() {
    let labels = ["WRONG", "rule", "before", "yours", "should be", "watch"];

    for (problem, extension) in problems().iter().cartesian_product(["c", "rs"]) {
        let starter = Starter::of(problem, extension);
        for unfinished in starter.versions.iter().dropping_back(1) {
            let folder = starter.copy_with(unfinished);
            let brief = screen(&mut checker(&[problem, &starter.name], &folder));
            assert_fits_one_screen(&brief);

            let tests_output = starter.run_tests(&folder).out;
            for line in tests_output.lines() {
                if labels.iter().any(|label| line.trim().starts_with(label)) {
                    assert!(brief.contains(line), "{tests_output}{brief}");
                }
            }
        }
    }
}

#[test]
fn it_works_for_a_file_under_any_name_and_passes_on_rustcs_warnings() {
    let starter = Starter::of("find_operations", "rs");
    let text = starter.versions[1]
        .replacen("// ", "//! ", 1)
        .replace("let mut found", "let spare = 1; let mut found");
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("mine.rs"), text).unwrap();
    let report = shell("side_by_side find_operations mine.rs", &folder).out;
    for phrase in [
        "WRONG  STEP 2   find_operations([7, 3]",
        "look at    mine.rs:",
        "unused variable: `spare`",
        "On this input",
    ] {
        assert!(report.contains(phrase), "{phrase}:\n{report}");
    }
    assert!(!report.contains("NUL"), "{report}");
}

#[test]
fn a_wrong_call_changes_no_verdict_and_a_placeholder_gets_no_model() {
    let folder = Starter::of("hundred_game", "c").copy_with_slip("S {%d}", "S{%d}");
    let run = shell("side_by_side hundred_game HW08part1.c", &folder);
    assert_eq!(run.status, Some(0), "{run:#?}");
    assert!(run.out.contains("Note: Nothing fails") && run.out.contains("STEP 2b"), "{run:#?}");

    let starter = Starter::of("dice_map", "c");
    let report = shell("side_by_side dice_map .", &starter.copy_with(&starter.versions[2])).out;
    assert!(report.contains("STEP 3a") && !report.contains("behaves like"), "{report}");
}

#[test]
fn the_tests_of_any_release_are_not_taken_for_work() {
    let starter = Starter::of("dice_map", "rs");
    let folder = starter.copy_with(&starter.versions[1]);
    let change = "for file in test*; do echo 'other(text);' >> $file; done";
    let report = shell(&format!("{change}; side_by_side dice_map ."), &folder).out;
    assert!(
        report.contains("Judged: dice_map.rs\n") && !report.contains("chose another file"),
        "{report}"
    );
}

#[test]
fn input_shows_debug_lines_and_errors_as_they_came() {
    let talk =
        "printf(\"one \"); fputs(\"two \", stderr); puts(\"three\"); *output = player.index;";
    let folder = Starter::of("dice_map", "c").copy_with_slip("*output = player.index;", talk);
    let run = shell("echo 3 9 9 9 1 1 1 1 1 | side_by_side dice_map dice_map.c --input -", &folder);
    assert_eq!(run.status, Some(0), "{run:#?}");
    assert!(run.out.contains("as it came:\n    one two three\n"), "{run:#?}");
}

#[test]
fn watch_checks_again_when_an_editor_replaces_the_file() {
    let starter = Starter::of("dice_map", "c");
    let folder = starter.copy_with(starter.untouched());
    let mut command = checker(&["dice_map", "dice_map.c", "--watch"], &folder);
    let mut watcher = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let _deadline = Deadline::start(Some(watcher.id()));

    let lines = BufReader::new(watcher.stdout.take().unwrap()).lines().map(Result::unwrap);
    let mut results = lines.filter(|line| line.starts_with("dice_map.c: "));
    assert_eq!(results.next().unwrap(), "dice_map.c: FAIL");

    fs::write(folder.path().join("saved"), starter.finished()).unwrap();
    shell("rm dice_map.c; sleep 0.5; mv saved dice_map.c", &folder);
    assert_eq!(results.next().unwrap(), "dice_map.c: pass");

    kill_process(Pid::from_child(&watcher), Signal::INT).unwrap();
    assert_eq!(watcher.wait().unwrap().code(), Some(130));
}

/// What `--watch` shows for a Rust file, after checking that it fits the screen.
fn watched_screen(problem: &str, text: &str) -> String {
    const CLEAR_SCREEN: &str = "\x1b[H\x1b[2J";

    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("mine.rs"), text).unwrap();

    let terminal = Terminal::open();
    let progress = Terminal::open();
    let mut command = checker(&[problem, "mine.rs", "--watch"], &folder);
    let mut watcher = command.stdout(terminal.stream()).stderr(progress.stream()).spawn().unwrap();
    progress.wait_for("Waiting for a save");
    kill_process(Pid::from_child(&watcher), Signal::INT).unwrap();
    watcher.wait().unwrap();

    // A wide line wraps into several rows, and an empty line still takes one.
    let screen = terminal.screen().replace(CLEAR_SCREEN, "");
    let row_count: usize =
        screen.lines().map(|line| line.len().div_ceil(SCREEN_WIDTH).max(1)).sum();
    assert!(row_count < SCREEN_HEIGHT, "{screen}");
    screen
}

#[test]
fn watch_keeps_rustcs_help_in_place_of_the_checklist() {
    let comparison = "if operator == Operator::Add {}\n    match operator {";
    let text = Starter::of("find_operations", "rs")
        .finished_with(&[(", PartialEq", ""), ("match operator {", comparison)]);

    let screen = watched_screen("find_operations", &text);
    assert!(screen.contains("help: ") && screen.contains("+ #[derive(PartialEq)]"), "{screen}");
    assert!(!screen.contains("not run"), "{screen}");
}

#[test]
fn a_missing_semicolon_ends_in_no_stray_heading() {
    let store = "*output = player.index";
    let folder = Starter::of("dice_map", "c").copy_with_slip(&format!("{store};"), store);
    let report = shell("side_by_side dice_map dice_map.c", &folder).out;
    assert!(report.contains("error: expected") && !report.contains("At top level"), "{report}");
}

#[test]
fn watch_keeps_the_verdict_on_the_screen() {
    // Nine errors, each in a line that is wider than the screen.
    let wrong_lines = format!("let _: u8 = \"{:190}\";\n", "x").repeat(9);
    let screen = watched_screen("dice_map", &format!("fn main() {{\n{wrong_lines}}}"));
    assert!(screen.starts_with("mine.rs: does not compile"), "{screen}");
    assert!(screen.contains("error[E0308]") && screen.contains("without --watch"), "{screen}");
}
