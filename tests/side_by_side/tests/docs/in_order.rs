//! A student follows the README and then each lesson, all in one checkout.

use std::os::unix::fs::symlink;

use test_support::{is_installed, skip, workspace};

use crate::markdown::{blocks, links};
use crate::pages::run_as_shown;
use crate::{Desk, assert_says, problems, source};

/// The two commands with which a page gets a student started.
struct Start {
    page: String,
    /// The command that copies the starter, as in `cp -r dice_map/starter my_folder`.
    copy: String,
    /// The command that checks the copy.
    check: String,
}

impl Start {
    fn of(page: &str) -> Self {
        let text = source(page);
        let block = blocks(&text, "sh").into_iter().find(|block| block.starts_with("cp -r "));
        let block = block.unwrap_or_else(|| panic!("{page} copies no starter"));
        let (copy, check) = block.trim_end().split_once('\n').unwrap();
        Self { page: page.to_owned(), copy: copy.to_owned(), check: check.to_owned() }
    }

    fn students_folder(&self) -> &str {
        self.copy.rsplit(' ').next().unwrap()
    }
}

/// The README's start, and then those of the lessons, in the order in which it links to them.
fn starts() -> Vec<Start> {
    let readme = source("README.md");
    let links = links(&readme);

    let mut lessons = Vec::new();
    for problem in problems() {
        if workspace().join(problem).join("starter").exists() {
            lessons.push(format!("{problem}/README.md"));
        }
    }
    lessons.sort_by_key(|lesson| links.iter().position(|link| link == lesson));

    let mut starts = vec![Start::of("README.md")];
    starts.extend(lessons.iter().map(|lesson| Start::of(lesson)));
    starts
}

#[test]
fn each_page_leads_to_the_first_step_of_its_own_starter() {
    let desk = Desk::new();
    for problem in problems() {
        symlink(workspace().join(problem), desk.path(problem)).unwrap();
    }

    for Start { page, copy, check } in starts() {
        let copied = run_as_shown(&copy, desk.folder());
        assert_eq!(copied.status, Some(0), "{page}: {}", copied.out);

        // With `--watch`, it would wait for a save after this same report.
        let checked = run_as_shown(&check.replace(" --watch", ""), desk.folder());
        assert_eq!(checked.status, Some(1), "{page}: {}", checked.out);
        assert_says(&checked.out, &["pass builds", "WRONG STEP 1"]);
    }
}

#[test]
fn git_ignores_the_students_copies() {
    if !is_installed("git") {
        skip("what git ignores", "there is no git");
        return;
    }
    let desk = Desk::new();
    desk.write(".gitignore", &source(".gitignore"));
    let git = |arguments: &str| desk.shell(&format!("git {arguments}")).status;
    assert_eq!(git("init"), Some(0));

    for start in starts() {
        let file = format!("{}/README.md", start.students_folder());
        desk.write(&file, "");
        assert_eq!(git(&format!("check-ignore {file}")), Some(0), "{}: {file}", start.page);
    }
}
