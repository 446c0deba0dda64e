//! What the checker shows a student who began from a starter.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use itertools::Itertools;
use rustix::process::{Pid, Signal, kill_process};
use tempfile::TempDir;
use test_support::{Deadline, Terminal};

use crate::{CHECKER, Starter, problems, shell};

const TIP: (&str, &str) = ("die->sides[heading] = old_up;", "die->sides[heading % 3] = old_up;");

fn checker(arguments: &[&str], folder: &TempDir) -> Command {
    let mut command = Command::new(CHECKER);
    command.args(arguments).current_dir(folder).env("TERM", "xterm").env("NO_COLOR", "1");
    command
}

fn screen(command: &mut Command) -> String {
    let terminal = Terminal::open();
    assert_eq!(command.stdout(terminal.stream()).status().unwrap().code(), Some(1));
    terminal.screen()
}

#[test]
fn the_wrong_call_stands_for_the_failure_on_one_screen() {
    let folder = Starter::of("die_tipping", "c").with_slip(TIP.0, TIP.1);
    let arguments = ["die_tipping", "die_tipping.c"];
    let brief = screen(&mut checker(&arguments, &folder));
    let line = fs::read_to_string(folder.path().join("die_tipping.c"))
        .unwrap()
        .lines()
        .position(|it| it.contains("void tip("));
    let place = format!("look at    die_tipping.c:{}", line.unwrap() + 1);
    assert!(brief.contains("WRONG  STEP 1c  tip(die, WEST)") && brief.contains(&place), "{brief}");
    assert!(brief.contains("--all") && !brief.contains("On this input") && !brief.contains('\x1b'));
    let all = screen(checker(&arguments, &folder).arg("--all").env_remove("NO_COLOR"));
    assert!(all.contains("On this input") && all.contains("\x1b[1;31mFAIL"), "{all}");

    // The longest checklist, with a call of several lines, debug lines and warnings.
    let noisy = "int unset; printf(\"%s\\n\\n%d\\n.\\n.\\n.\\n\", \"a\", unset, 1); print_move(move); int moves = play_single(board, move.to, made);";
    let folder = Starter::of("hundred_game", "c")
        .with_slip("int moves = play_single(board, move.to, made);", noisy);
    let brief = screen(&mut checker(&["hundred_game", "HW08part1.c"], &folder));
    assert!(brief.contains("WRONG  STEP 5") && brief.lines().count() < 24, "{brief}");
    assert!(brief.contains("  rule  ") && brief.contains("printf(\"square %d"), "{brief}");
    assert!(brief.lines().all(|line| line.len() <= 80), "{brief}");
}

#[test]
#[ignore = "a long table"]
fn every_step_shows_the_lines_of_its_own_tests_on_one_screen() {
    for (problem, extension) in problems().iter().cartesian_product(["c", "rs"]) {
        let starter = Starter::of(problem, extension);
        for text in starter.versions.iter().dropping_back(1) {
            let folder = starter.with(text);
            let brief = screen(&mut checker(&[problem, &starter.name], &folder));
            assert!(
                brief.lines().count() < 24 && brief.lines().all(|it| it.len() <= 80),
                "{brief}"
            );
            let said = starter.test(&folder).out;
            let labels = ["WRONG", "rule", "before", "yours", "should be", "watch"];
            let is_labelled = |line: &&str| labels.iter().any(|it| line.trim().starts_with(it));
            assert!(said.lines().filter(is_labelled).all(|it| brief.contains(it)), "{said}{brief}");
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
    let folder = Starter::of("hundred_game", "c").with_slip("S {%d}", "S{%d}");
    let run = shell("side_by_side hundred_game HW08part1.c", &folder);
    assert!(
        run.status == Some(0)
            && run.out.contains("Note: Nothing fails")
            && run.out.contains("STEP 2b"),
        "{run:#?}"
    );

    let starter = Starter::of("dice_map", "c");
    let report = shell("side_by_side dice_map .", &starter.with(&starter.versions[2])).out;
    assert!(report.contains("STEP 3a") && !report.contains("behaves like"), "{report}");
}

#[test]
fn the_tests_of_any_release_are_not_taken_for_work() {
    let starter = Starter::of("dice_map", "rs");
    let folder = starter.with(&starter.versions[1]);
    let change = "for file in test*; do echo 'other(text);' >> $file; done";
    let report = shell(&format!("{change}; side_by_side dice_map ."), &folder).out;
    assert!(
        report.contains("Judged: dice_map.rs\n") && !report.contains("Passed over"),
        "{report}"
    );
}

#[test]
fn input_shows_debug_lines_and_errors_as_they_came() {
    let talk =
        "printf(\"one \"); fputs(\"two \", stderr); puts(\"three\"); *output = player.index;";
    let folder = Starter::of("dice_map", "c").with_slip("*output = player.index;", talk);
    let run = shell("echo 3 9 9 9 1 1 1 1 1 | side_by_side dice_map dice_map.c --input -", &folder);
    assert!(
        run.status == Some(0) && run.out.contains("as it came:\n    one two three\n"),
        "{run:#?}"
    );
}

#[test]
fn watch_checks_again_when_an_editor_replaces_the_file() {
    let starter = Starter::of("dice_map", "c");
    let folder = starter.with(&starter.versions[0]);
    let mut command = checker(&["dice_map", "dice_map.c", "--watch"], &folder);
    let mut watcher = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let _deadline = Deadline::start(Some(watcher.id()));
    let lines = BufReader::new(watcher.stdout.take().unwrap()).lines().map(Result::unwrap);
    let mut results = lines.filter(|line| line.starts_with("dice_map.c: "));
    assert_eq!(results.next().unwrap(), "dice_map.c: FAIL");

    fs::write(folder.path().join("saved"), starter.versions.last().unwrap()).unwrap();
    shell("rm dice_map.c; sleep 0.5; mv saved dice_map.c", &folder);
    assert_eq!(results.next().unwrap(), "dice_map.c: pass");
    kill_process(Pid::from_child(&watcher), Signal::INT).unwrap();
    assert_eq!(watcher.wait().unwrap().code(), Some(130));
}

#[test]
fn watch_keeps_the_verdict_on_the_screen() {
    let folder = TempDir::new().unwrap();
    let errors = format!("fn main() {{\n{}}}", format!("let _: u8 = \"{:90}\";\n", "").repeat(9));
    fs::write(folder.path().join("mine.rs"), errors).unwrap();
    let (terminal, mut command) =
        (Terminal::open(), checker(&["dice_map", "mine.rs", "--watch"], &folder));
    let progress = Terminal::open();
    let mut watcher = command.stdout(terminal.stream()).stderr(progress.stream()).spawn().unwrap();
    progress.wait_for("Waiting for a save");
    kill_process(Pid::from_child(&watcher), Signal::INT).unwrap();
    watcher.wait().unwrap();
    let screen = terminal.screen().replace("\x1b[H\x1b[2J", "");
    let rows: usize = screen.lines().map(|line| line.len().div_ceil(80).max(1)).sum();
    assert!(rows < 24 && screen.starts_with("mine.rs: does not compile"), "{screen}");
    assert!(screen.contains("error[E0308]") && screen.contains("without --watch"), "{screen}");
}
