//! The walkthrough, from outside.

use std::fs;
use std::process::Command;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::Value;
use tempfile::{NamedTempFile, TempDir};
use test_support::{Program, Run, files, workspace};
use walkthrough::PROBLEMS;
use walkthrough::problem::Problem;

fn walkthrough(arguments: &[&str], out: &std::path::Path) -> Program {
    Program::at(env!("CARGO_BIN_EXE_walkthrough"))
        .with(arguments)
        .with(&["--out", out.to_str().unwrap()])
}

fn html(arguments: &[&str], input: impl AsRef<[u8]>) -> String {
    let folder = TempDir::new().unwrap();
    let out = folder.path().join("page.html");
    assert_eq!(walkthrough(arguments, &out).run(input).out, format!("{}\n", out.display()));
    fs::read_to_string(out).unwrap()
}

fn data(html: &str) -> Value {
    let data = html.split_once("application/json\">").unwrap().1.split_once("</script>").unwrap().0;
    serde_json::from_str(data).unwrap()
}

/// The page for one input, and its steps.
fn page(arguments: &[&str], input: &str) -> (String, Vec<Value>) {
    let html = html(arguments, input);
    let steps = data(&html)[0]["run"]["steps"].as_array().unwrap().clone();
    (html, steps)
}

fn printed(steps: &[Value]) -> String {
    steps.iter().map(|step| step["printed"].as_str().unwrap()).collect()
}

#[test]
fn the_steps_print_the_answer_of_every_case() {
    for &Problem { name: problem, .. } in PROBLEMS {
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
    assert_eq!(steps.len() as u64 + left_out, 4 + 50 * (1 + 100 * 8 + 5) + 1);

    for (problem, input) in [
        ("dice_map", format!("1000000 {} 6 6 6 6 6", "3 ".repeat(1_000_000))),
        ("die_tipping", format!("135 165 115 {}", format!("{} ", "<\x01".repeat(99)).repeat(999))),
        ("find_operations", format!("{}\n7\n", "-2147483648 ".repeat(1000)).repeat(3)),
        ("find_operations", format!("{}\n0\n", "0 ".repeat(1000)).repeat(500)),
        ("hundred_game", ("5 ".repeat(993) + "6 6 4 5 5 2 6\n").repeat(2)),
    ] {
        assert!(page(&[problem, "--input", "-"], &input).0.len() < 4 << 20, "{problem}");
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
        "line 3: expected the target on the next line, found the end of the input",
    );
    with(&[]).refuses_arguments(&["--input", "-"], "expected a problem to go with --input");
    with(&[]).refuses_arguments(&["dice_map", "--seed", "1"], "--seed is for hundred_game");
    assert!(!out.exists());
}

#[test]
fn the_box_holds_the_input_as_text() {
    let words = "135 165 115 </script><!-- /* MODULE */ 1\r\n";
    let marked = format!("\u{feff}{words}");
    let utf_16: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for input in [words.as_bytes(), marked.as_bytes(), &utf_16] {
        assert_eq!(data(&html(&["die_tipping", "--input", "-"], input))[0]["input"], words);
    }
    let rolls = &data(&html(&["hundred_game", "--seed", "42"], ""))[0]["input"];
    let [seeded, listed] = [
        page(&["hundred_game", "--seed", "42"], ""),
        page(&["hundred_game", "--input", "-"], rolls.as_str().unwrap()),
    ];
    assert_eq!(seeded, listed);
}

#[test]
fn the_page_of_all_four_is_small_and_has_each_task_with_its_picture() {
    let html = html(&[], "");
    assert!(html.len() < 1 << 20, "{}", html.len());
    for Problem { name, .. } in PROBLEMS {
        let task = html.split_once(&format!("id=\"task-{name}\"")).unwrap().1;
        let task = task.split_once("</article>").unwrap().0;
        let source = fs::read_to_string(workspace().join(name).join("starter/README.md")).unwrap();
        assert!(task.contains(source.split("```output\n").nth(1).unwrap().lines().next().unwrap()));
        assert_eq!(
            task.matches("src=\"data:image/svg+xml;base64,P").count(),
            source.matches("![").count()
        );
        assert!(!task.contains("href="), "{name}");
    }
}

/// The lines of a problem's solutions, and the parts of them that the page marks.
fn solution(problem: &str, spots: &Value) -> Vec<String> {
    let folder = workspace().join(problem);
    let sources = [files(&folder.join("c"), "c"), files(&folder.join("src"), "rs")].concat();
    let texts = sources.iter().map(|path| fs::read_to_string(path).unwrap());
    let listings = spots.as_array().unwrap().iter().flat_map(|spot| [&spot["c"], &spot["rust"]]);
    let shown = listings.flat_map(|listing| listing["lines"].as_array().unwrap());
    let texts = texts.chain(shown.map(|line| line.as_str().unwrap().to_owned()));
    let lines =
        texts.flat_map(|text| text.lines().map(|it| it.trim().to_owned()).collect::<Vec<_>>());
    // The task itself gives the handout's prototype, and short lines are in any program.
    let task = fs::read_to_string(folder.join("starter/README.md")).unwrap();
    lines.filter(|line| line.len() > 16 && !task.contains(line.as_str())).collect()
}

/// Those of the lines that are in the text.
fn found(lines: &[String], text: &[u8]) -> String {
    let list = NamedTempFile::new().unwrap();
    fs::write(&list, lines.join("\n")).unwrap();
    Run::of(Command::new("grep").env("LC_ALL", "C").arg("-aoFf").arg(list.path()), text).out
}

#[test]
#[cfg(unix)]
fn a_page_to_hand_out_has_no_line_of_a_solution() {
    let (with, without) = (html(&[], ""), html(&["--no-code"], ""));
    let module = without.split_once("octet-stream\">").unwrap().1.split_once('<').unwrap().0;
    let all = [without.clone().into_bytes(), BASE64_STANDARD.decode(module.trim()).unwrap()];
    let [tabs, bare] = [&with, &without].map(|html| data(html).as_array().unwrap().clone());
    for (tab, bare) in tabs.iter().zip(bare) {
        assert!(bare["spots"].is_null() && bare["run"] == tab["run"]);
        let lines = solution(tab["name"].as_str().unwrap(), &tab["spots"]);
        assert!(found(&lines, with.as_bytes()).lines().count() > 10);
        assert_eq!(found(&lines, &all.concat()), "");
    }
}

#[test]
#[cfg(unix)]
fn the_input_is_never_overwritten() {
    let (folder, text) = (TempDir::new().unwrap(), "1 9 1 1 1 1 1");
    fs::write(folder.path().join("walkthrough.html"), text).unwrap();
    fs::hard_link(folder.path().join("walkthrough.html"), folder.path().join("link")).unwrap();
    for arguments in ["--input link --out ./link", "--input link", "--input - --out link"] {
        let mut command = Program::at(env!("CARGO_BIN_EXE_walkthrough")).command();
        command.arg("dice_map").args(arguments.split(' ')).current_dir(&folder);
        let ended =
            command.stdin(fs::File::open(folder.path().join("link")).unwrap()).output().unwrap();
        let said = String::from_utf8_lossy(&ended.stderr);
        assert!(ended.status.code() == Some(1) && said.contains("is the input"), "{said}");
        assert_eq!(fs::read_to_string(folder.path().join("link")).unwrap(), text);
    }
}
