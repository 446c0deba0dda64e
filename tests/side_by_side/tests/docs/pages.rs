//! What holds on every page:
//!
//! - In a `console` block, each `$ command` is run and must print the lines
//!   under it. A line of `...` stands for any lines.
//! - Every link to a file must lead somewhere, and so must its `#heading`.

use std::path::{Path, PathBuf};

use itertools::Itertools;
use test_support::{Run, files, workspace};

use crate::markdown::{Example, anchors, examples, links};
use crate::{problems, shell, source};

/// Stands in for `cargo run -p`, which would build a program again with other features, and
/// replace it while other tests run it. `cargo test --workspace` has built them all.
const CARGO: &str = r#"cargo() {
    while [ $1 != -p ]; do shift; done
    program=$2
    shift 2
    if [ "$1" = --example ]; then
        program=$(dirname "$(command -v $program)")/examples/$2
        shift 2
    fi
    if [ "$1" = -- ]; then shift; fi
    "$program" "$@"
}"#;

/// Runs a page's command in `folder`. Its messages are in `out` too, as on a screen.
pub fn run_as_shown(command: &str, folder: &Path) -> Run {
    shell(&format!("exec 2>&1; {CARGO}; {command}"), folder)
}

/// Every Markdown page of the project.
fn pages() -> Vec<PathBuf> {
    let root = workspace();
    let mut folders =
        vec![root.to_owned(), root.join("docs"), root.join("docs/walkthrough"), root.join("tests")];
    for problem in problems() {
        folders.push(root.join(problem));

        let starter = root.join(problem).join("starter");
        if starter.exists() {
            folders.push(starter);
        }
    }
    folders.iter().flat_map(|folder| files(folder, "md")).collect()
}

/// Whether the `printed` lines are those that a page has `shown`, where `...` stands for any lines.
fn is_shown_by(printed: &[&str], shown: &[&str]) -> bool {
    let Some((&shown_line, later_shown)) = shown.split_first() else {
        // A page leaves out blank lines at the end.
        return printed.iter().all(|line| line.trim().is_empty());
    };

    if shown_line == "..." {
        return (0..=printed.len()).any(|skipped| is_shown_by(&printed[skipped..], later_shown));
    }

    let Some((printed_line, later_printed)) = printed.split_first() else { return false };
    // Editors strip spaces from line ends, so those are not compared.
    printed_line.trim_end() == shown_line && is_shown_by(later_printed, later_shown)
}

#[test]
fn commands_print_what_the_pages_show() {
    let mut wrong = Vec::new();
    for page in pages() {
        for Example { command, shown } in examples(&source(&page)) {
            let run = run_as_shown(&command, workspace());
            let printed = run.out.lines().collect_vec();
            assert!(!printed.contains(&"..."), "{command} prints what a page takes for any lines");

            if !is_shown_by(&printed, &shown.lines().collect_vec()) {
                wrong.push(format!("{page:?}: {command}\n{}", run.out));
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

/// Whether the file of a link such as `checker.md#options` exists, and has that heading.
fn leads_somewhere(link: &str, page: &Path) -> bool {
    let (name, anchor) = link.split_once('#').unwrap_or((link, ""));
    let file = if name.is_empty() { page.to_owned() } else { page.with_file_name(name) };
    if !file.exists() {
        return false;
    }
    anchor.is_empty() || anchors(&source(file)).contains(&anchor.to_owned())
}

#[test]
fn links_lead_to_files() {
    let mut broken = Vec::new();
    for page in pages() {
        for link in links(&source(&page)) {
            // The reader makes the walkthrough's page, and its own tests follow the links to it.
            let is_tested_here =
                !link.starts_with("https://") && !link.contains("walkthrough.html#");
            if is_tested_here && !leads_somewhere(link, &page) {
                broken.push(format!("{page:?}: {link}"));
            }
        }
    }
    assert!(broken.is_empty(), "{}", broken.join("\n"));
}
