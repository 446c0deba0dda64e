//! The page, in real browsers. The tests themselves are in `browser/`.

use std::path::Path;
use std::process::Command;
use std::time::Duration;
use std::{fs, io};

use serde_json::{Value, json};
use tempfile::TempDir;
use test_support::{Program, Run, has_tool, is_installed, skip, skip_or_fail_in_ci};
use walkthrough::PROBLEMS;

#[test]
#[ignore = "it needs Chromium and Node.js"]
fn the_page_works_in_chromium() {
    if has_tool("chromium", "the page in Chromium") {
        test_in("chromium");
    }
}

#[test]
#[ignore = "it needs Firefox and Node.js"]
fn the_page_works_in_firefox_if_that_is_installed() {
    match ["firefox", "firefox-esr"].into_iter().find(|name| is_installed(name)) {
        Some(firefox) => test_in(firefox),
        None => skip("the page in Firefox", "there is no Firefox"),
    }
}

/// Writes the files that the tests in `browser/` need, and has Node.js run those tests.
fn test_in(browser: &str) {
    let what = format!("the page in {browser}");
    if !has_tool("node", &what) {
        return;
    }
    if !Path::new("node_modules/puppeteer-core").exists() {
        skip_or_fail_in_ci(&what, "`npm ci` was not run in docs/walkthrough");
        return;
    }

    let temporary = TempDir::new().unwrap();
    let folder = temporary.path();
    write_page(&folder.join("code.html"), &[], "");
    write_page(&folder.join("no-code.html"), &["--no-code"], "");
    write_page(&folder.join("long.html"), &["die_tipping", "--input", "-"], &long_input());
    fs::write(folder.join("examples.json"), examples().to_string()).unwrap();
    fs::write(folder.join("keystrokes.json"), keystrokes().to_string()).unwrap();

    let mut node = Command::new("node");
    node.arg("tests/browser/main.js").arg(browser).arg(folder);
    let run = Run::within(Duration::from_secs(30 * 60), &mut node, io::empty());
    assert_eq!(run.status, Some(0), "{}{}", run.out, run.err);
}

fn write_page(path: &Path, arguments: &[&str], input: &str) {
    let walkthrough = Program::at(env!("CARGO_BIN_EXE_walkthrough")).with(arguments);
    let run = walkthrough.with(&["--out", path.to_str().unwrap()]).run(input);
    assert_eq!(run.status, Some(0), "{}", run.err);
}

/// An input for Die Tipping that has HTML in it, makes too many steps to keep them all, and is too
/// long for the page's box.
fn long_input() -> String {
    let commands = "100 ".repeat(50);
    let padding = " ".repeat(64 * 1024);
    format!("135 165 115 </script><b> {commands}{padding}")
}

/// The problem's own program, set to read the same input as the page's box.
fn real_program(problem: &str) -> Program {
    let program = Program::at(env!("CARGO")).with(&["run", "-q", "-p", problem, "--"]);
    if problem == "hundred_game" { program.with(&["--rolls", "-"]) } else { program }
}

/// What the problem's own program does with each beginning of some texts, as if they were typed.
fn keystrokes() -> Value {
    let texts = [
        ("dice_map", "3\n9 1 4\n"),
        ("dice_map", "3 9 3 2 1 1 6 2 5"),
        ("die_tipping", "135 165 115 2 1, 10"),
        ("find_operations", "1 000 -2\n-1\n2 3\n7"),
        ("hundred_game", "6 6 4 5 5 2 6 3 47"),
    ];

    let mut keystrokes = Vec::new();
    for (problem, text) in texts {
        for length in 0..=text.len() {
            let run = real_program(problem).run(&text[..length]);
            // A note may come before an error.
            let last_message = run.err.lines().last().unwrap_or_default();
            keystrokes.push(json!({
                "problem": problem,
                "text": text[..length],
                "output": run.out,
                "message": last_message.trim_start_matches(&format!("{problem}: ")),
                "isRefused": run.status != Some(0),
            }));
        }
    }
    Value::Array(keystrokes)
}

/// Every example, with what the problem's own program prints for it.
fn examples() -> Value {
    let mut examples = Vec::new();
    for problem in PROBLEMS {
        let program = real_program(problem.name);
        for example in problem.examples {
            examples.push(json!({
                "problem": problem.name,
                "name": example.name,
                "input": example.input,
                "output": program.run(example.input).out,
            }));
        }
    }
    Value::Array(examples)
}
