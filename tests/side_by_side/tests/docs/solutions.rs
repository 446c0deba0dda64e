//! A problem's `side-by-side.md` is the solution, up to the part that `pairs.rs` tests:
//!
//! - A `c` or `rust` block must quote that problem's source. It may break lines anew, leave out
//!   comments, show a part of an `impl`, and put `// ...` for a gap.
//! - Each function in `c/*.c` and `src/*.rs` is quoted whole, or is named in backticks
//!   under the heading "Not on this page". `main`, `main.rs` and `cli.rs` need neither.
//! - The blocks compile in order, with only those functions and the blocks under that heading.

use std::path::PathBuf;

use itertools::Itertools;
use test_support::{files, workspace};

use crate::code::{Function, Language, calls, functions, without_layout};
use crate::markdown::blocks;
use crate::pairs::PAIRS_HEADING;
use crate::{Desk, problems, source};

/// Two columns of this width fit a code host's page without scrolling.
const COLUMN_WIDTH: usize = 42;

/// A problem's `side-by-side.md`, without its pairs of programs with a mistake.
struct SolutionPage {
    /// All that comes before the section "Not on this page".
    shown: String,
    /// That section, which is empty if the page has none.
    left_out: String,
}

impl SolutionPage {
    fn of(problem: &str) -> Self {
        let page = source(format!("{problem}/side-by-side.md"));
        let page = page.split(PAIRS_HEADING).next().unwrap();
        let (shown, left_out) = page.split_once("## Not on this page").unwrap_or((page, ""));
        Self { shown: shown.to_owned(), left_out: left_out.to_owned() }
    }

    fn quotes(&self, language: Language) -> Vec<&str> {
        blocks(&self.shown, language.name())
    }

    fn says_it_leaves_out(&self, function: &Function) -> bool {
        self.left_out.contains(&format!("`{}`", function.name))
    }
}

fn source_files(problem: &str, language: Language) -> Vec<PathBuf> {
    let folder = workspace().join(problem);
    match language {
        Language::C => files(&folder.join("c"), "c"),
        Language::Rust => files(&folder.join("src"), "rs"),
    }
}

/// All the code that a page may quote: the source files, and the Rust that reads the input.
fn quotable_code(problem: &str, language: Language) -> String {
    let mut code = source_files(problem, language).iter().map(source).join("\n");

    let input_reader = workspace().join(problem).join("src/extras/forgiving_input.rs");
    if language == Language::Rust && input_reader.exists() {
        code += &source(input_reader);
    }
    code
}

/// The parts of a quote that must each be in the source in one piece.
///
/// A quote is cut at each `// ...`. An `impl` is also cut between its head and its body, since
/// some of its functions may stand elsewhere on the page.
fn unbroken_parts(quote: &str) -> Vec<&str> {
    let mut parts = Vec::new();
    for part in quote.split("// ...") {
        match head_and_body_of_impl(part) {
            Some((head, body)) => parts.extend([head, body]),
            None => parts.push(part),
        }
    }
    parts
}

/// `HEAD` and `BODY`, if the code is `impl HEAD { BODY }`.
fn head_and_body_of_impl(code: &str) -> Option<(&str, &str)> {
    let inside = code.trim().strip_prefix("impl ")?.strip_suffix('}')?;
    inside.split_once('{')
}

#[test]
fn a_solution_quotes_the_source_in_narrow_columns() {
    for (problem, language) in problems().cartesian_product(Language::BOTH) {
        let code = without_layout(&quotable_code(problem, language));

        for quote in SolutionPage::of(problem).quotes(language) {
            for line in quote.lines() {
                assert!(line.chars().count() <= COLUMN_WIDTH, "{problem}: too wide:\n{line}");
            }
            for part in unbroken_parts(quote) {
                let is_in_source = code.contains(&without_layout(part));
                assert!(is_in_source, "{problem} has no such code:\n{part}");
            }
        }
    }
}

/// The functions of a problem's source files, except `main` and those of `main.rs` and `cli.rs`.
fn functions_of_the_rules(problem: &str, language: Language) -> Vec<Function> {
    let mut found = Vec::new();
    for path in source_files(problem, language) {
        if !path.ends_with("main.rs") && !path.ends_with("cli.rs") {
            found.extend(functions(&source(path), language));
        }
    }
    found.retain(|function| function.name != "main");
    found
}

#[test]
fn a_solution_shows_every_function_of_the_rules() {
    for (problem, language) in problems().cartesian_product(Language::BOTH) {
        let page = SolutionPage::of(problem);
        let shown = without_layout(&page.quotes(language).concat());

        let mut required = functions_of_the_rules(problem, language);
        required.retain(|function| !page.says_it_leaves_out(function));
        let language = language.name();
        assert!(!required.is_empty(), "{problem}: no function of the rules found in {language}");

        for Function { name, text } in required {
            let is_shown = shown.contains(&without_layout(&text));
            assert!(is_shown, "{problem} does not show {name}:\n{text}");
        }
    }
}

/// The functions that a page names under "Not on this page", except `main`.
fn left_out_functions(problem: &str, page: &SolutionPage, language: Language) -> Vec<Function> {
    let mut found = functions(&quotable_code(problem, language), language);
    found.retain(|function| function.name != "main" && page.says_it_leaves_out(function));
    found
}

/// All the C that a reader pastes: the `#include` lines under "Not on this page", a declaration of
/// each left-out function that the blocks call, and the blocks.
fn pasted_c(problem: &str) -> String {
    let page = SolutionPage::of(problem);
    let quotes = page.quotes(Language::C).concat();
    let mut pasted = blocks(&page.left_out, "c").concat();

    for Function { name, text } in left_out_functions(problem, &page, Language::C) {
        let is_declared_on_page = quotes.contains(&format!("static int {name}("));
        if calls(&quotes, &name) && !is_declared_on_page {
            let head = text.split('{').next().unwrap();
            pasted += &format!("{};\n", head.replace("static ", ""));
        }
    }
    pasted + &quotes
}

/// All the Rust that a reader pastes: the `use` lines under "Not on this page", the blocks, and
/// each left-out function that they need.
fn pasted_rust(problem: &str) -> String {
    let page = SolutionPage::of(problem);
    let imports = blocks(&page.left_out, "rust").concat();
    let mut code = page.quotes(Language::Rust).concat();

    // A function that is added may call another that was left out, so each search starts afresh.
    let mut missing = left_out_functions(problem, &page, Language::Rust);
    while let Some(index) = missing.iter().position(|function| calls(&code, &function.name)) {
        code += &missing.remove(index).text;
    }
    imports + &code
}

#[test]
fn a_solutions_c_compiles_as_pasted() {
    for problem in problems() {
        let desk = Desk::new();
        desk.write("a.c", &pasted_c(problem));
        // A function that is declared and left out is a warning, and any guess is an error.
        let strict = "-std=c99 -Werror=implicit-function-declaration -fsyntax-only";
        let run = desk.shell(&format!("${{CC:-cc}} {strict} a.c"));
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
        desk.write(&format!("{problem}.rs"), &(pasted_rust(problem) + "fn main() {}"));
        manifest += &format!("[[bin]]\nname = '{problem}'\npath = '{problem}.rs'\n");
    }
    desk.write("Cargo.toml", &manifest);
    desk.write("Cargo.lock", &source("Cargo.lock"));

    let check = "RUSTFLAGS=-Dunused-imports cargo check --offline --target-dir target";
    let run = desk.shell(check);
    assert_eq!(run.status, Some(0), "{}", run.err);
}
