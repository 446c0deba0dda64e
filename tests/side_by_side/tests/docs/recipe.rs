//! Follows `docs/adding-a-problem.md` in a copy of the workspace.

use std::fs;

use test_support::workspace;

use crate::{Desk, assert_says, changed, shell, source};

#[test]
#[ignore = "it builds the checker anew"]
fn a_fifth_problem_can_be_added_as_the_page_says() {
    let (desk, page) = (Desk::new(), source("docs/adding-a-problem.md"));
    let copy = format!(
        "tar -c --exclude ./target --exclude node_modules --exclude ./.git . | tar -x -C '{}'",
        desk.path("").display()
    );
    assert_eq!(shell(&copy, workspace()).status, Some(0));

    // A paragraph that begins with a file's name is followed by that file.
    let files = page.match_indices("\n\n`").filter_map(|(at, start)| {
        let (name, rest) =
            page[at + start.len()..].split_once('`').filter(|it| !it.0.is_empty())?;
        let (fence, rest) = rest.split_once("\n\n")?.1.split_once('\n')?;
        let fence = fence
            .strip_prefix("```")
            .map(|it| if it.starts_with('`') { "\n````" } else { "\n```" })?;
        Some((name, rest.split_once(fence)?.0))
    });
    let files: Vec<_> = files.collect();
    assert_eq!(files.len(), 7);
    files.iter().for_each(|(name, text)| _ = desk.write(name, text));
    for (file, line, quoted, form) in [
        ("src/problems/mod.rs", "mod dice_map;", "mod doubler;", "{}\n"),
        ("src/problems/mod.rs", "&dice_map::PROBLEM", "&doubler::PROBLEM", "{}, "),
        ("Cargo.toml", "dice_map = {", "doubler = { path = \"../../doubler\" }", "{}\n"),
    ] {
        assert!(page.contains(&format!("`{quoted}`")));
        let path = desk.path(&format!("tests/side_by_side/{file}"));
        fs::write(&path, changed(&source(&path), line, &(form.replace("{}", quoted) + line)))
            .unwrap();
    }
    let target = workspace().join("target/recipe");
    let run = shell(
        &format!(
            "cargo run -q --offline --config profile.dev.package.side_by_side.opt-level=0 \
             --target-dir '{}' -p side_by_side -- doubler",
            target.display()
        ),
        &desk.path(""),
    );
    assert_says(&(run.out + &run.err), &["doubler: C and Rust printed the same on 4 of 4 inputs."]);
}
