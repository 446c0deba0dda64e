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

fn test_in(browser: &str) {
    let what = format!("the page in {browser}");
    if !has_tool("node", &what) {
        return;
    }
    if !Path::new("node_modules/puppeteer-core").exists() {
        return skip_or_fail_in_ci(&what, "`npm ci` was not run in docs/walkthrough");
    }

    let folder = TempDir::new().unwrap();
    let write = |name: &str, arguments: &[&str], input: &str| {
        let walkthrough = Program::at(env!("CARGO_BIN_EXE_walkthrough")).with(arguments);
        let run =
            walkthrough.with(&["--out", folder.path().join(name).to_str().unwrap()]).run(input);
        assert_eq!(run.status, Some(0), "{}", run.err);
    };
    write("code.html", &[], "");
    write("no-code.html", &["--no-code"], "");
    let long = format!("135 165 115 </script><b> {}{}", "100 ".repeat(50), " ".repeat(1 << 16));
    write("long.html", &["die_tipping", "--input", "-"], &long);
    fs::write(folder.path().join("examples.json"), examples().to_string()).unwrap();

    let mut node = Command::new("node");
    node.arg("tests/browser/main.js").arg(browser).arg(folder.path());
    let run = Run::within(Duration::from_secs(30 * 60), &mut node, io::empty());
    assert_eq!(run.status, Some(0), "{}{}", run.out, run.err);
}

/// Every example, with what the problem's own program prints for it.
fn examples() -> Value {
    let examples = PROBLEMS.iter().flat_map(|problem| {
        let rolls: &[&str] = if problem.name == "hundred_game" { &["--rolls", "-"] } else { &[] };
        let real = Program::at(env!("CARGO")).with(&["run", "-q", "-p", problem.name, "--"]);
        problem.examples.iter().map(move |(name, input)| {
            let output = real.with(rolls).run(input).out;
            json!({"problem": problem.name, "name": name, "input": input, "output": output})
        })
    });
    examples.collect()
}
