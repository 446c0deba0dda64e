//! Follows `docs/adding-a-problem.md` in a copy of the workspace.

use test_support::workspace;

use crate::{Desk, assert_says, changed, shell, source};

/// A file that the page tells its reader to make.
struct NewFile<'a> {
    name: &'a str,
    text: &'a str,
}

/// The files on the page. Each is a fenced block, after a paragraph that begins with the file's
/// name in backticks.
fn new_files(page: &str) -> Vec<NewFile<'_>> {
    const PARAGRAPH_WITH_BACKTICK: &str = "\n\n`";

    let mut files = Vec::new();
    for (start, _) in page.match_indices(PARAGRAPH_WITH_BACKTICK) {
        let after_backtick = &page[start + PARAGRAPH_WITH_BACKTICK.len()..];
        if let Some(file) = parse_new_file(after_backtick) {
            files.push(file);
        }
    }
    files
}

/// Reads a name up to its closing backtick, and the fenced block that follows that paragraph.
fn parse_new_file(after_backtick: &str) -> Option<NewFile<'_>> {
    let (name, after_name) = after_backtick.split_once('`')?;
    // Two backticks in a row begin a fence, and not a name.
    if name.is_empty() {
        return None;
    }

    let (_, after_paragraph) = after_name.split_once("\n\n")?;
    let (opening_fence, after_fence) = after_paragraph.split_once('\n')?;
    if !opening_fence.starts_with("```") {
        return None;
    }

    // A file that has fenced blocks of its own stands between longer fences.
    let closing_fence = if opening_fence.starts_with("````") { "\n````" } else { "\n```" };
    let (text, _) = after_fence.split_once(closing_fence)?;
    Some(NewFile { name, text })
}

fn copy_of_the_workspace() -> Desk {
    let desk = Desk::new();
    let copy = format!(
        "tar -c --exclude ./target --exclude node_modules --exclude ./.git . | tar -x -C '{}'",
        desk.folder().display()
    );
    assert_eq!(shell(&copy, workspace()).status, Some(0));
    desk
}

/// Makes the three edits to the checker that the page quotes. Each addition goes in front of the
/// same entry for `dice_map`.
fn add_doubler_to_the_checker(desk: &Desk, page: &str) {
    for (file, dice_map_entry, addition, separator) in [
        ("src/problems/mod.rs", "mod dice_map;", "mod doubler;", "\n"),
        ("src/problems/mod.rs", "&dice_map::PROBLEM", "&doubler::PROBLEM", ", "),
        ("Cargo.toml", "dice_map = {", "doubler = { path = \"../../doubler\" }", "\n"),
    ] {
        assert!(page.contains(&format!("`{addition}`")));

        let path = format!("tests/side_by_side/{file}");
        let both_entries = format!("{addition}{separator}{dice_map_entry}");
        desk.write(&path, &changed(&desk.read(&path), dice_map_entry, &both_entries));
    }
}

#[test]
#[ignore = "it builds the checker anew"]
fn a_fifth_problem_can_be_added_as_the_page_says() {
    let page = source("docs/adding-a-problem.md");
    let desk = copy_of_the_workspace();

    let files = new_files(&page);
    assert_eq!(files.len(), 7);
    for file in files {
        desk.write(file.name, file.text);
    }
    add_doubler_to_the_checker(&desk, &page);

    let target = workspace().join("target/recipe");
    let run = desk.shell(&format!(
        "cargo run -q --offline --config profile.dev.package.side_by_side.opt-level=0 \
         --target-dir '{}' -p side_by_side -- doubler",
        target.display()
    ));
    assert_says(&(run.out + &run.err), &["doubler: C and Rust printed the same on 4 of 4 inputs."]);
}
