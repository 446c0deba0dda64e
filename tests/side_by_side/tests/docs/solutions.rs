//! A problem's `side-by-side.md` is the solution, up to the part that `pairs.rs` tests:
//!
//! - A `c` or `rust` block must quote that problem's source. It may break lines anew, leave out
//!   comments, show a part of an `impl`, and put `// ...` for a gap.
//! - Each function in `c/*.c` and `src/*.rs` is quoted whole, or is named in backticks
//!   under the heading "Not on this page". `main`, `main.rs` and `cli.rs` need neither.
//! - The blocks compile in order, with only those functions and the blocks under that heading.

use std::path::{Path, PathBuf};

use itertools::Itertools;
use test_support::{files, workspace};

use crate::markdown::blocks;
use crate::pairs::PAIRS;
use crate::{Desk, problems, shell, source};

/// Two columns of this width fit a code host's page without scrolling.
const COLUMN: usize = 42;

struct Solution {
    shown: String,
    /// The section "Not on this page".
    left_out: String,
    /// The source files, by language.
    sources: [(&'static str, Vec<PathBuf>); 2],
}

fn solution(problem: impl AsRef<Path>) -> Solution {
    let folder = workspace().join(problem);
    let sources =
        [("c", files(&folder.join("c"), "c")), ("rust", files(&folder.join("src"), "rs"))];
    let page = source(folder.join("side-by-side.md"));
    let page = page.split(PAIRS).next().unwrap();
    let (shown, left_out) = page.split_once("## Not on this page").unwrap_or((page, ""));
    Solution { shown: shown.to_owned(), left_out: left_out.to_owned(), sources }
}

/// With the Rust that reads the input, which a page may quote and need not.
fn with_input(problem: &str, language: &str, paths: &[PathBuf]) -> String {
    let mut code = paths.iter().map(source).join("\n");
    let reading = workspace().join(problem).join("src/extras/forgiving_input.rs");
    if language == "rust" && reading.exists() {
        code += &source(reading);
    }
    code
}

fn without_comments(code: &str) -> String {
    let lines = code.lines().map(|line| line.split("//").next().unwrap()).join("\n");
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
    let code = code.split("#[cfg(test)]").next().unwrap();
    let code = without_comments(code);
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

/// An `impl` in two parts, since some of its functions may stand elsewhere on the page.
fn head_and_body(quote: &str) -> [&str; 2] {
    let block = quote.trim().strip_prefix("impl ").and_then(|it| it.strip_suffix('}'));
    block.and_then(|it| it.split_once('{')).unwrap_or((quote, "")).into()
}

#[test]
fn a_solution_quotes_the_source_in_narrow_columns() {
    for problem in problems() {
        let Solution { shown, sources, .. } = solution(problem);
        for (language, paths) in sources {
            let code = essence(&with_input(problem, language, &paths));
            for quote in blocks(&shown, language) {
                for line in quote.lines() {
                    assert!(line.chars().count() <= COLUMN, "{problem}: too wide:\n{line}");
                }
                for part in quote.split("// ...").flat_map(head_and_body) {
                    assert!(code.contains(&essence(part)), "{problem} has no such code:\n{part}");
                }
            }
        }
    }
}

#[test]
fn a_solution_shows_every_function_of_the_rules() {
    for problem in problems() {
        let Solution { shown, left_out, sources } = solution(problem);
        for (language, mut paths) in sources {
            paths.retain(|path| !path.ends_with("main.rs") && !path.ends_with("cli.rs"));
            let shown = essence(&blocks(&shown, language).concat());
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

/// All that a reader pastes: the imports, the blocks, and each left-out function that those call.
fn pasted(problem: &str, language: &str) -> String {
    let Solution { shown, left_out, sources } = solution(problem);
    let paths = sources.into_iter().find(|it| it.0 == language).unwrap().1;
    let mut named = functions(&with_input(problem, language, &paths), language);
    named.retain(|(name, _)| name != "main" && left_out.contains(&format!("`{name}`")));
    let (mut before, mut after) = (blocks(&left_out, language).concat(), String::new());
    let code = blocks(&shown, language).concat();
    while let Some(at) = named.iter().position(|(name, _)| {
        let is_called =
            |code: &str| code.replace('(', "( ").replace('!', " ").contains(&format!(" {name}("));
        is_called(&code) || is_called(&after)
    }) {
        let (name, text) = named.remove(at);
        if language == "rust" {
            after += &text;
        } else if !code.contains(&format!("static int {name}(")) {
            before += &(text.split('{').next().unwrap().replace("static ", "") + ";\n");
        }
    }
    [before, code, after].concat()
}

#[test]
fn a_solutions_c_compiles_as_pasted() {
    for problem in problems() {
        let desk = Desk::new();
        desk.write("a.c", &pasted(problem, "c"));
        // A function that is declared and left out is a warning, and any guess is an error.
        let strict = "-std=c99 -Werror=implicit-function-declaration -fsyntax-only";
        let run = shell(&format!("${{CC:-cc}} {strict} a.c"), &desk.path(""));
        assert_eq!(run.status, Some(0), "{problem}: {}", run.err);
    }
}

#[test]
#[ignore = "it builds the packages"]
fn a_solutions_rust_compiles_as_pasted() {
    let desk = Desk::new();
    let mut manifest = format!(
        "package = {{ name = 'pasted', edition = '2024' }}\n[dependencies]\nanyhow = '1'\n\
         itertools = '0.14'\ncommon = {{ package = 'homework_common', path = {:?} }}\n",
        workspace().join("common")
    );
    for problem in problems() {
        desk.write(&format!("{problem}.rs"), &(pasted(problem, "rust") + "fn main() {}"));
        manifest += &format!("[[bin]]\nname = '{problem}'\npath = '{problem}.rs'\n");
    }
    desk.write("Cargo.toml", &manifest).write("Cargo.lock", &source("Cargo.lock"));
    let check = "RUSTFLAGS=-Dunused-imports cargo check --offline --target-dir target";
    let run = shell(check, &desk.path(""));
    assert_eq!(run.status, Some(0), "{}", run.err);
}
