//! The READMEs and docs stay true.
//!
//! - In a `console` block, each `$ command` is run and must print the lines
//!   under it. A line of `...` stands for any lines.
//! - A `c` or `rust` block in a lesson must quote that problem's source. It may
//!   break lines anew, leave out comments, and put `// ...` for a gap.
//! - In a table of mistakes, each wrong program must fail on the input beside it.
//! - Every link to a file must lead somewhere.

use std::path::{Path, PathBuf};

use itertools::Itertools;
use test_support::{files, workspace};

use crate::{Desk, PROBLEMS, shell, source};

/// Two columns of this width fit a code host's page without scrolling.
const COLUMN: usize = 42;

fn pages() -> Vec<PathBuf> {
    let folders = PROBLEMS.into_iter().chain(["", "docs"]);
    folders.flat_map(|folder| files(&workspace().join(folder), "md")).collect()
}

fn blocks<'a>(page: &'a str, language: &str) -> Vec<&'a str> {
    let fenced = page.split("```").skip(1).step_by(2);
    fenced.filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n')).collect()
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
    for page in pages() {
        for block in blocks(&source(&page), "console") {
            for example in format!("\n{block}").split("\n$ ").skip(1) {
                let (command, shown) = example.split_once('\n').unwrap_or((example, ""));
                let run = shell(&format!("exec 2>&1; {command}"), workspace());
                let [printed, shown] = [&run.out, shown].map(|text| text.lines().collect_vec());
                assert!(is_shown_by(&printed, &shown), "{page:?}: {command}\n{}", run.out);
            }
        }
    }
}

/// Code without its comments, its layout, and the commas that depend on layout.
fn essence(code: &str) -> String {
    let lines = code.lines().map(|line| line.split("//").next().unwrap()).join("\n");
    let code = lines.split("/*").map(|part| part.rsplit("*/").next().unwrap()).join("");
    code.split_whitespace().join("").replace(",)", ")").replace(",}", "}")
}

#[test]
fn lessons_quote_the_source_in_narrow_columns() {
    for problem in PROBLEMS {
        let (folder, lesson) =
            (workspace().join(problem), source(Path::new(problem).join("README.md")));
        for (language, sources) in
            [("c", files(&folder.join("c"), "c")), ("rust", files(&folder.join("src"), "rs"))]
        {
            let code = essence(&sources.iter().map(source).join("\n"));
            let quotes = blocks(&lesson, language);
            assert!(!quotes.is_empty(), "{problem} quotes no {language}");
            for quote in quotes {
                assert!(quote.lines().all(|line| line.len() <= COLUMN), "too wide:\n{quote}");
                for part in quote.split("// ...") {
                    assert!(code.contains(&essence(part)), "{problem} has no such code:\n{part}");
                }
            }
        }
    }
}

#[test]
fn links_lead_to_files() {
    for page in pages() {
        let prose = source(&page).split("```").step_by(2).join("");
        for link in prose.split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next()) {
            assert!(
                link.starts_with("https://") || page.with_file_name(link).exists(),
                "{page:?}: {link}"
            );
        }
    }
}

#[test]
fn each_listed_mistake_shows_on_its_input_and_our_c_does_not() {
    for problem in PROBLEMS {
        let lesson = source(Path::new(problem).join("README.md"));
        let rows = lesson
            .lines()
            .filter_map(|line| line.split_once("](../tests/mistakes/")?.1.split_once(") | `"));
        let ours = &files(&workspace().join(problem).join("c"), "c")[0];
        let checked = rows.inspect(|(file, rest)| {
            let desk = Desk::new();
            desk.write("input", &rest.split('`').next().unwrap().replace('/', "\n"));
            for (file, status) in [(&workspace().join("tests/mistakes").join(file), 1), (ours, 0)] {
                desk.check(&[problem, file.to_str().unwrap(), "--input", "input"], status);
            }
        });
        assert!(checked.count() >= 4, "{problem} lists too few mistakes");
    }
}
