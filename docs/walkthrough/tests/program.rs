//! The walkthrough, from outside.

use std::fs;
use std::path::Path;
use std::process::Command;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::Value;
use tempfile::{NamedTempFile, TempDir};
use test_support::{Program, Run, files, workspace};
use walkthrough::PROBLEMS;
use walkthrough::problem::Problem;

const MIB: usize = 1024 * 1024;

/// The command, with these arguments and with `--out`.
fn walkthrough(arguments: &[&str], out: &Path) -> Program {
    Program::at(env!("CARGO_BIN_EXE_walkthrough"))
        .with(arguments)
        .with(&["--out", out.to_str().unwrap()])
}

/// Runs the command, checks that it prints the page's path, and returns the page.
fn write_page(arguments: &[&str], input: impl AsRef<[u8]>) -> String {
    let folder = TempDir::new().unwrap();
    let out = folder.path().join("page.html");
    assert_eq!(walkthrough(arguments, &out).run(input).out, format!("{}\n", out.display()));
    fs::read_to_string(out).unwrap()
}

/// The text between the first `start` and the next `end`.
fn text_between<'a>(text: &'a str, start: &str, end: &str) -> &'a str {
    let (_, after_start) = text.split_once(start).unwrap();
    let (between, _) = after_start.split_once(end).unwrap();
    between
}

/// The data that a page holds for its scripts: one entry for each problem.
fn tabs_in(html: &str) -> Vec<Value> {
    serde_json::from_str(text_between(html, "application/json\">", "</script>")).unwrap()
}

/// The steps of the run that a page opens on.
fn steps_in(html: &str) -> Vec<Value> {
    tabs_in(html)[0]["run"]["steps"].as_array().unwrap().clone()
}

/// The text that a page has in its box when it opens.
fn input_in(html: &str) -> String {
    tabs_in(html)[0]["input"].as_str().unwrap().to_owned()
}

fn printed(steps: &[Value]) -> String {
    steps.iter().map(|step| step["printed"].as_str().unwrap()).collect()
}

/// What is printed after the notice that lines are left out, or all of it if there is no notice.
fn unbroken_end_of(printed: &str) -> &str {
    let Some((_, from_notice)) = printed.rsplit_once("(lines left out: ") else {
        return printed;
    };
    let (_, after_notice) = from_notice.split_once('\n').unwrap();
    after_notice
}

fn read_task(problem: &str) -> String {
    fs::read_to_string(workspace().join(problem).join("starter/README.md")).unwrap()
}

#[test]
fn the_steps_print_the_answer_of_every_case() {
    for problem in PROBLEMS {
        for (path, input, output) in Program::at(problem.name).cases() {
            let steps = steps_in(&write_page(&[problem.name, "--input", "-"], &input));
            let printed = printed(&steps);
            assert!(output.ends_with(unbroken_end_of(&printed)), "{path:?}");

            let is_kept_whole = steps.iter().all(|step| step["leftOut"] == 0);
            if is_kept_whole {
                assert_eq!(printed, output, "{path:?}");
                for step in &steps {
                    let sentence = step["sentence"].as_str().unwrap();
                    assert!(!sentence.contains("fast search"), "{path:?}: not the crate's search");
                }
            }
        }
    }

    let seeded_steps = steps_in(&write_page(&["hundred_game", "--seed", "42"], ""));
    assert!(printed(&seeded_steps).contains("Move 1: rolled 2, 1 -> 3"));
}

#[test]
fn a_long_run_keeps_its_ends_and_counts_the_rest() {
    let input = format!("135 165 115 {}", "100 ".repeat(50));
    let steps = steps_in(&write_page(&["die_tipping", "--input", "-"], input));
    let left_out: u64 = steps.iter().map(|step| step["leftOut"].as_u64().unwrap()).sum();
    // The setup, then each command with its moves and its view, and then the stop.
    assert_eq!(steps.len() as u64 + left_out, 4 + 50 * (1 + 100 * 8 + 5) + 1);

    for (problem, input) in [
        ("dice_map", format!("1000000 {} 6 6 6 6 6", "3 ".repeat(1_000_000))),
        ("die_tipping", format!("135 165 115 {}", format!("{} ", "<\x01".repeat(99)).repeat(999))),
        ("find_operations", format!("{}\n7\n", "-2147483648 ".repeat(1000)).repeat(3)),
        ("find_operations", format!("{}\n0\n", "0 ".repeat(1000)).repeat(500)),
        ("hundred_game", ("5 ".repeat(993) + "6 6 4 5 5 2 6\n").repeat(2)),
    ] {
        assert!(write_page(&[problem, "--input", "-"], input).len() < 4 * MIB, "{problem}");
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
        "",
        1,
        "the rolls ran out with player 1 on square 1",
    );
    with(&["find_operations", "--input", "-"]).refuses(
        "1 2\n3\n4",
        1,
        "line 3: expected the target on the next line, found the end of the input",
    );
    with(&[]).refuses_arguments(&["--input", "-"], "expected a problem to go with --input");
    with(&[]).refuses_arguments(&["dice_map", "--seed", "1"], "--seed is for hundred_game");
    assert!(!out.exists());
}

#[test]
fn a_note_is_printed_and_goes_into_the_page() {
    let folder = TempDir::new().unwrap();
    let out = folder.path().join("page.html");
    for (problem, input, words) in [
        ("hundred_game", "6 6", "the rolls ran out with player 1 on square 28"),
        ("die_tipping", "135 165 115 1, 1, 3, 0", "separate commands by white space"),
        ("find_operations", "1 000\n1", "000"),
    ] {
        let run = walkthrough(&[problem, "--input", "-"], &out).run(input);
        assert_eq!(run.status, Some(0));

        let tabs = tabs_in(&fs::read_to_string(&out).unwrap());
        let note = tabs[0]["run"]["note"].as_str().unwrap();
        assert!(note.contains(words), "{note}");
        assert_eq!(run.err, format!("walkthrough: {note}\n"));
    }
}

#[test]
fn the_box_holds_the_input_as_text() {
    let words = "135 165 115 </script><!-- /* MODULE */ 1\r\n";
    let with_byte_order_mark = format!("\u{feff}{words}");
    let utf_16: Vec<u8> = with_byte_order_mark.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for input in [words.as_bytes(), with_byte_order_mark.as_bytes(), &utf_16] {
        assert_eq!(input_in(&write_page(&["die_tipping", "--input", "-"], input)), words);
    }

    // For a seed, the box holds the rolls that make the very same page.
    let page_from_seed = write_page(&["hundred_game", "--seed", "42"], "");
    let page_from_rolls = write_page(&["hundred_game", "--input", "-"], input_in(&page_from_seed));
    assert_eq!(page_from_seed, page_from_rolls);
}

#[test]
fn the_page_of_all_four_is_small_and_has_each_task_with_its_picture() {
    let html = write_page(&[], "");
    assert!(html.len() < MIB, "{}", html.len());

    for Problem { name, .. } in PROBLEMS {
        let task_html = text_between(&html, &format!("id=\"task-{name}\""), "</article>");
        let markdown = read_task(name);

        let first_line_of_output = text_between(&markdown, "```output\n", "\n");
        assert!(task_html.contains(first_line_of_output));

        let picture_count = task_html.matches("src=\"data:image/svg+xml;base64,P").count();
        assert_eq!(picture_count, markdown.matches("![").count());
        assert!(!task_html.contains("href="), "{name}");
    }
}

/// The lines of a problem's C and Rust, as the sources have them and as the page wraps them.
fn all_lines_of_code(problem: &str, spots: &Value) -> Vec<String> {
    let folder = workspace().join(problem);
    let mut paths = files(&folder.join("c"), "c");
    paths.extend(files(&folder.join("src"), "rs"));

    let mut lines = Vec::new();
    for path in paths {
        let source = fs::read_to_string(path).unwrap();
        lines.extend(source.lines().map(|line| line.trim().to_owned()));
    }
    for spot in spots.as_array().unwrap() {
        for language in ["c", "rust"] {
            let shown_lines = spot[language]["lines"].as_array().unwrap();
            lines.extend(shown_lines.iter().map(|line| line.as_str().unwrap().trim().to_owned()));
        }
    }
    lines
}

/// The lines of code that would give a part of a problem's solution away.
fn lines_of_solution(problem: &str, spots: &Value) -> Vec<String> {
    // A line of up to this many bytes could be in any program.
    const LONGEST_COMMON_LINE: usize = 16;
    // The task itself gives the handout's prototype.
    let task = read_task(problem);

    let mut lines = all_lines_of_code(problem, spots);
    lines.retain(|line| line.len() > LONGEST_COMMON_LINE && !task.contains(line.as_str()));
    lines
}

/// Those of the lines that are somewhere in `bytes`, which need not be text.
fn find_lines(lines: &[String], bytes: &[u8]) -> String {
    let list = NamedTempFile::new().unwrap();
    fs::write(&list, lines.join("\n")).unwrap();

    // Read binary as text (-a), and print just the matches (-o) of a file's (-f) strings (-F).
    let mut grep = Command::new("grep");
    grep.env("LC_ALL", "C").arg("-aoFf").arg(list.path());
    Run::of(&mut grep, bytes).out
}

#[test]
#[cfg(unix)]
fn a_page_to_hand_out_has_no_line_of_a_solution() {
    let full_page = write_page(&[], "");
    let handed_out = write_page(&["--no-code"], "");

    // A line could also hide in the WebAssembly module, which the page holds in Base64.
    let encoded_module = text_between(&handed_out, "octet-stream\">", "<").trim();
    let module = BASE64_STANDARD.decode(encoded_module).unwrap();
    let all_handed_out = [handed_out.as_bytes(), &module].concat();

    for (full_tab, handed_out_tab) in tabs_in(&full_page).iter().zip(tabs_in(&handed_out)) {
        assert!(handed_out_tab["spots"].is_null());
        assert!(handed_out_tab["run"] == full_tab["run"]);

        let lines = lines_of_solution(full_tab["name"].as_str().unwrap(), &full_tab["spots"]);
        assert!(find_lines(&lines, full_page.as_bytes()).lines().count() > 10);
        assert_eq!(find_lines(&lines, &all_handed_out), "");
    }
}

#[test]
#[cfg(unix)]
fn the_input_is_never_overwritten() {
    // The input has two names, and one is the file that the command writes by default.
    let folder = TempDir::new().unwrap();
    let default_out = folder.path().join("walkthrough.html");
    let link = folder.path().join("link");
    let input = "1 9 1 1 1 1 1";
    fs::write(&default_out, input).unwrap();
    fs::hard_link(&default_out, &link).unwrap();

    for arguments in ["--input link --out ./link", "--input link", "--input - --out link"] {
        let mut command = Program::at(env!("CARGO_BIN_EXE_walkthrough")).command();
        command.arg("dice_map").args(arguments.split(' ')).current_dir(&folder);
        command.stdin(fs::File::open(&link).unwrap());
        let ended = command.output().unwrap();

        let message = String::from_utf8_lossy(&ended.stderr);
        assert_eq!(ended.status.code(), Some(1), "{message}");
        assert!(message.contains("is the input"), "{message}");
        assert_eq!(fs::read_to_string(&link).unwrap(), input);
    }
}
