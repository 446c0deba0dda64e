//! The walkthrough, from outside.

use std::process::Command;
use std::{fs, io};

use serde_json::Value;
use tempfile::TempDir;
use test_support::{Program, Run, workspace};

const SAMPLES: [(&str, &str); 4] = [
    ("dice_map", "sample_1"),
    ("die_tipping", "sample"),
    ("find_operations", "sample"),
    ("hundred_game", "sample"),
];

fn walkthrough(arguments: &[&str], out: &std::path::Path) -> Program {
    Program::at(env!("CARGO_BIN_EXE_walkthrough"))
        .with(arguments)
        .with(&["--out", out.to_str().unwrap()])
}

/// The page for one input, and its steps.
fn page(arguments: &[&str], input: &str) -> (String, Vec<Value>) {
    let folder = TempDir::new().unwrap();
    let out = folder.path().join("page.html");
    assert_eq!(walkthrough(arguments, &out).run(input).out, format!("{}\n", out.display()));
    let html = fs::read_to_string(out).unwrap();
    let data = html.split_once("application/json\">").unwrap().1.split_once("</script>").unwrap().0;
    let steps =
        serde_json::from_str::<Value>(data).unwrap()[0]["steps"].as_array().unwrap().clone();
    (html, steps)
}

fn printed(steps: &[Value]) -> String {
    steps.iter().map(|step| step["printed"].as_str().unwrap()).collect()
}

#[test]
fn the_steps_print_the_answer_of_every_case() {
    for (problem, _) in SAMPLES {
        for (path, input, output) in Program::at(problem).cases() {
            let steps = page(&[problem, "--input", "-"], &input).1;
            let (printed, is_whole) =
                (printed(&steps), steps.iter().all(|step| step["leftOut"] == 0));
            let end = printed
                .rsplit_once("(lines left out: ")
                .map_or(&*printed, |it| it.1.split_once('\n').unwrap().1);
            assert!(output.ends_with(end) && (!is_whole || printed == output), "{path:?}");
            let is_lost = |step: &Value| step["sentence"].as_str().unwrap().contains("fast search");
            assert!(!is_whole || !steps.iter().any(is_lost), "{path:?}: not the crate's search");
        }
    }
    assert!(
        printed(&page(&["hundred_game", "--seed", "42"], "").1)
            .contains("Move 1: rolled 2, 1 -> 3")
    );
}

#[test]
fn a_long_run_keeps_its_ends_and_counts_the_rest() {
    let steps =
        page(&["die_tipping", "--input", "-"], &format!("135 165 115 {}", "100 ".repeat(50))).1;
    let left_out: u64 = steps.iter().map(|step| step["leftOut"].as_u64().unwrap()).sum();
    assert_eq!(steps.len() as u64 + left_out, 1 + 50 * (1 + 300 + 1) + 1);

    for (problem, input) in [
        ("dice_map", format!("1000000 {} 6 6 6 6 6", "3 ".repeat(1_000_000))),
        ("die_tipping", format!("135 165 115 {}", format!("{} ", "<\x01".repeat(99)).repeat(999))),
        ("find_operations", format!("{}\n7\n", "-2147483648 ".repeat(1000)).repeat(3)),
        ("find_operations", format!("{}\n0\n", "0 ".repeat(1000)).repeat(500)),
        ("hundred_game", ("5 ".repeat(993) + "6 6 4 5 5 2 6\n").repeat(2)),
    ] {
        assert!(page(&[problem, "--input", "-"], &input).0.len() < 2 << 20, "{problem}");
    }
}

#[test]
fn bad_input_gets_the_crates_error_and_writes_nothing() {
    let folder = TempDir::new().unwrap();
    let out = folder.path().join("page.html");
    let with = |arguments: &[&str]| walkthrough(arguments, &out);
    with(&["dice_map", "--input", "-"]).refuses(
        "1 9 1 1 1 1 7",
        1,
        "line 1: expected a die from 1 to 6, found 7",
    );
    with(&["hundred_game", "--input", "-"]).refuses(
        "6 6",
        1,
        "the rolls ran out with player 1 on square 28",
    );
    with(&["find_operations", "--input", "-"]).refuses(
        "1 2\n3\n4",
        1,
        "line 3: expected a line with the target, found the end of the input",
    );
    with(&[]).refuses_arguments(&["--input", "-"], "expected a problem to go with --input");
    with(&[]).refuses_arguments(&["dice_map", "--seed", "1"], "--seed is for hundred_game");
    assert!(!out.exists());
}

#[test]
#[ignore = "it needs Chromium and Node.js"]
fn the_page_works_in_a_browser() {
    let folder = TempDir::new().unwrap();
    walkthrough(&[], &folder.path().join("samples.html")).answer("");
    walkthrough(&["die_tipping", "--input", "-"], &folder.path().join("words.html"))
        .answer("135 165 115 </script><b> 100 100 100");
    for (problem, sample) in SAMPLES {
        let input =
            fs::read(workspace().join(format!("tests/cases/{problem}/{sample}.in"))).unwrap();
        let rolls: &[&str] = if problem == "hundred_game" { &["--rolls", "-"] } else { &[] };
        let real = Program::at(env!("CARGO")).with(&["run", "-q", "-p", problem, "--"]).with(rolls);
        fs::write(folder.path().join(format!("{problem}.out")), real.answer(input)).unwrap();
    }
    let run = Run::of(Command::new("node").arg("tests/browser.js").arg(folder.path()), io::empty());
    assert_eq!(run.status, Some(0), "{}", run.err);
}
