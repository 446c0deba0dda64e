//! The pages stay true.
//!
//! On every page:
//!
//! - In a `console` block, each `$ command` is run and must print the lines
//!   under it. A line of `...` stands for any lines.
//! - Every link to a file must lead somewhere.
//!
//! A problem's `starter/README.md` is the task, and its `README.md` is the lesson:
//!
//! - The task links to nothing outside its folder, and its `input` block gives its `output` block.
//! - They have no `c` or `rust` block.
//! - Their inputs are plain enough for a beginner's program.
//! - In a table of mistakes, each wrong program must fail on the input beside it (`mistakes.rs`).
//!   Each line of that input is in backticks, with `<br>` between them.
//!
//! A problem's `side-by-side.md` is the solution, up to the part that `pairs.rs` tests:
//!
//! - A `c` or `rust` block must quote that problem's source. It may break lines
//!   anew, leave out comments and attributes, and put `// ...` for a gap.
//! - Each function in `c/*.c` and `src/*.rs` is quoted whole, or is named in backticks
//!   under the heading "Not on this page". `main`, `main.rs` and `input.rs` need neither.

use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use test_support::{files, workspace};

use crate::pairs::PAIRS;
use crate::{Desk, problems, shell, source};

/// Two columns of this width fit a code host's page without scrolling.
const COLUMN: usize = 42;

/// Stands in for `cargo run -p`, which would build a program again with other features, and
/// replace it while other tests run it. `cargo test --workspace` has built them all.
const CARGO: &str = "cargo() { while [ $1 != -p ]; do shift; done; program=$2; shift 2; \
    case $1 in --example) program=$(dirname \"$(command -v $program)\")/examples/$2; shift 2;; esac; \
    case $1 in --) shift;; esac; \"$program\" \"$@\"; }";

fn pages() -> Vec<PathBuf> {
    let mut folders = vec![
        workspace().to_owned(),
        workspace().join("docs"),
        workspace().join("docs/walkthrough"),
    ];
    for problem in problems() {
        folders.push(workspace().join(problem));
        folders.extend(Some(workspace().join(problem).join("starter")).filter(|it| it.exists()));
    }
    folders.iter().flat_map(|folder| files(folder, "md")).collect()
}

pub fn blocks<'a>(page: &'a str, language: &str) -> Vec<&'a str> {
    let fenced = page.split("```").skip(1).step_by(2);
    fenced.filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n')).collect()
}

/// Each command of the `console` blocks, with the lines shown under it.
fn examples(page: &str) -> Vec<(String, String)> {
    let all = format!("\n{}", blocks(page, "console").concat());
    let parts = all.split("\n$ ").skip(1).map(|it| it.split_once('\n').unwrap_or((it, "")));
    parts.map(|(command, shown)| (command.to_owned(), shown.to_owned())).collect()
}

/// Editors strip spaces from line ends, so those are not compared.
fn is_shown_by(printed: &[&str], shown: &[&str]) -> bool {
    match shown {
        [] => printed.iter().all(|line| line.trim().is_empty()),
        ["...", rest @ ..] => (0..=printed.len()).any(|skip| is_shown_by(&printed[skip..], rest)),
        [line, rest @ ..] => {
            printed.first().is_some_and(|first| first.trim_end() == *line)
                && is_shown_by(&printed[1..], rest)
        }
    }
}

#[test]
fn commands_print_what_the_pages_show() {
    let mut wrong = Vec::new();
    for page in pages() {
        for (command, shown) in examples(&source(&page)) {
            let run = shell(&format!("exec 2>&1; {CARGO}; {command}"), workspace());
            let [printed, shown] = [&run.out, &shown].map(|text| text.lines().collect_vec());
            assert!(!printed.contains(&"..."), "{command} prints what a page takes for any lines");
            if !is_shown_by(&printed, &shown) {
                wrong.push(format!("{page:?}: {command}\n{}", run.out));
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn links_lead_to_files() {
    let mut broken = Vec::new();
    for page in pages() {
        let prose = source(&page).split("```").step_by(2).join("");
        for link in prose.split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next()) {
            if !link.starts_with("https://") && !page.with_file_name(link).exists() {
                broken.push(format!("{page:?}: {link}"));
            }
        }
    }
    assert!(broken.is_empty(), "{}", broken.join("\n"));
}

// ---- The exercise ----

pub fn exercise(problem: impl AsRef<Path>) -> String {
    source(problem.as_ref().join("README.md")) + &task(problem)
}

fn task(problem: impl AsRef<Path>) -> String {
    fs::read_to_string(workspace().join(problem).join("starter/README.md")).unwrap_or_default()
}

#[test]
fn a_task_stands_alone_and_its_example_is_true() {
    for problem in problems().filter(|problem| !task(problem).is_empty()) {
        let (page, desk) = (task(problem), Desk::new());
        assert!(!page.contains("../") && !page.contains("cargo run"), "{problem}");
        desk.write("input", blocks(&page, "input")[0]).write("output", blocks(&page, "output")[0]);
        desk.check(&[problem, "--exact", "--input", "input", "--run", "cat output #"], 0);
    }
}

/// Each row of the table of mistakes, as the wrong program and its input.
pub fn mistakes(page: &str) -> Vec<(PathBuf, String)> {
    let rows = page.lines().filter_map(|line| line.split_once("](../tests/mistakes/"));
    rows.filter(|(start, _)| start.starts_with('|'))
        .map(|(_, row)| {
            let (file, rest) = row.split_once(") | `").expect("the input follows the link");
            let input = rest.replace("`<br>`", "\n").split('`').next().unwrap().to_owned();
            (workspace().join("tests/mistakes").join(file), input + "\n")
        })
        .collect()
}

/// The inputs in the table of mistakes, and all that the examples pipe into a program.
fn inputs(page: &str) -> Vec<String> {
    let piped = examples(page).into_iter().filter_map(|(command, _)| {
        Some(shell(command.split_once(" | cargo run")?.0, workspace()).out)
    });
    let piped = piped.chain(blocks(page, "input").into_iter().map(str::to_owned));
    piped.chain(mistakes(page).into_iter().map(|(_, input)| input)).collect()
}

#[test]
fn an_exercise_shows_no_solution() {
    for problem in problems() {
        let page = exercise(problem);
        let code = [blocks(&page, "c"), blocks(&page, "rust")].concat();
        assert!(code.is_empty(), "{problem}: this belongs in side-by-side.md:\n{}", code[0]);
    }
}

/// `tests/cases` holds only what any right program can read, so it sets the standard.
#[test]
fn an_exercises_inputs_have_no_marks_that_its_cases_lack() {
    for problem in problems() {
        let folder = workspace().join("tests/cases").join(problem);
        let cases = if folder.exists() { files(&folder, "in") } else { Vec::new() };
        let cases = cases.iter().map(source).join("");
        for input in inputs(&exercise(problem)) {
            let is_plain = |c: char| c.is_alphanumeric() || " \n-".contains(c) || cases.contains(c);
            assert!(input.chars().all(is_plain), "{problem}: scanf cannot read {input:?}");
        }
    }
}

/// Only here can digits alone mislead: we read `135` as a row, and `%d` reads it as one number.
#[test]
fn die_tippings_inputs_work_in_a_program_that_reads_with_scanf() {
    // Its one mistake shows only on a word.
    let beginners = workspace().join("tests/mistakes/die_tipping/sticks_at_a_word.c");
    let desk = Desk::new();
    desk.write("beginners.c", &source(beginners));
    desk.write("ours.c", &source("die_tipping/c/die_tipping.c"));
    let run = |line: &str| shell(line, &desk.path(""));
    let built = run("${CC:-cc} beginners.c -o beginners && ${CC:-cc} ours.c -o ours");
    assert_eq!(built.status, Some(0), "{}", built.err);

    let inputs = inputs(&exercise("die_tipping"));
    assert!(!inputs.is_empty());
    for input in inputs {
        desk.write("input", &input.replace(char::is_alphabetic, ""));
        assert_eq!(run("./beginners < input"), run("./ours < input"), "on {input:?}");
    }
}

// ---- The solution ----

/// The solution's page, and its source files by language.
fn solution(problem: impl AsRef<Path>) -> (String, [(&'static str, Vec<PathBuf>); 2]) {
    let folder = workspace().join(problem);
    let sources =
        [("c", files(&folder.join("c"), "c")), ("rust", files(&folder.join("src"), "rs"))];
    let page = source(folder.join("side-by-side.md"));
    (page.split(PAIRS).next().unwrap().to_owned(), sources)
}

fn without_comments(code: &str) -> String {
    let lines = code.lines().filter(|line| !line.trim_start().starts_with("#["));
    let lines = lines.map(|line| line.split("//").next().unwrap()).join("\n");
    lines.split("/*").map(|part| part.rsplit("*/").next().unwrap()).join("")
}

/// Code without its comments, its layout, and the marks that depend on layout:
/// a last comma, and the joint of a string that is broken over two lines.
fn essence(code: &str) -> String {
    let code = without_comments(code).replace("\\\n", "").split_whitespace().join("");
    code.replace(",)", ")").replace(",}", "}").replace(",]", "]").replace("\"\"", "")
}

/// The name of the function that this line declares or begins to define, if it does.
fn function_name<'a>(line: &'a str, language: &str) -> Option<&'a str> {
    let head = line.split_once('(')?.0;
    if language == "rust" {
        return line.split_once("fn ")?.1.split(['(', '<']).next();
    }
    let is_function = head.starts_with(char::is_alphabetic) && !head.contains('=');
    head.trim_end().rsplit([' ', '*']).next().filter(|_| is_function)
}

/// The name and text of each function. A long one must end in a `}` under its first word.
fn functions(code: &str, language: &str) -> Vec<(String, String)> {
    let code = without_comments(code.split("#[cfg(test)]").next().unwrap());
    let lines = code.lines().map(str::trim_end).collect_vec();
    let function_at = |first: usize| {
        let (name, rest) = (function_name(lines[first], language)?, &lines[first..]);
        let opening = rest.iter().position(|line| line.ends_with([';', '{', '}']))?;
        let closing = format!("{}}}", &rest[0][..rest[0].len() - rest[0].trim_start().len()]);
        let last = match rest[opening].chars().last()? {
            ';' => return None,
            '}' => opening,
            _ => rest.iter().position(|line| *line == closing).expect(name),
        };
        Some((name.to_owned(), rest[..=last].join("\n")))
    };
    (0..lines.len()).filter_map(function_at).collect()
}

#[test]
fn a_solution_quotes_the_source_in_narrow_columns() {
    for problem in problems() {
        let (page, sources) = solution(problem);
        for (language, paths) in sources {
            let code = essence(&paths.iter().map(source).join("\n"));
            for quote in blocks(&page, language) {
                for line in quote.lines() {
                    assert!(line.chars().count() <= COLUMN, "{problem}: too wide:\n{line}");
                }
                for part in quote.split("// ...") {
                    assert!(code.contains(&essence(part)), "{problem} has no such code:\n{part}");
                }
            }
        }
    }
}

#[test]
fn a_solution_shows_every_function_of_the_rules() {
    for problem in problems() {
        let (page, sources) = solution(problem);
        let left_out = page.split_once("## Not on this page").map_or("", |(_, rest)| rest);
        let left_out = left_out.split("\n#").next().unwrap();
        for (language, mut paths) in sources {
            paths.retain(|path| !path.ends_with("main.rs") && !path.ends_with("input.rs"));
            let shown = essence(&blocks(&page, language).concat());
            let mut all =
                paths.iter().flat_map(|it| functions(&source(it), language)).collect_vec();
            all.retain(|(name, _)| name != "main" && !left_out.contains(&format!("`{name}`")));
            assert!(!all.is_empty(), "{problem}: no function of the rules found in {language}");
            for (name, text) in all {
                assert!(shown.contains(&essence(&text)), "{problem} does not show {name}:\n{text}");
            }
        }
    }
}
