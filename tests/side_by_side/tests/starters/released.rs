//! A file that was begun from a released starter still works.
//!
//! `tests/solutions/<problem>/old_starter*` are released starters with all steps done. They are
//! kept whole and never edited. The dice map's are from the first release, whose Rust began with
//! `//!`. The search's Rust has no `PartialEq`. A starter whose code is still as released needs no
//! such copy, as it stands for itself.

use std::fs;
use std::process::Command;

use itertools::Itertools;
use test_support::{Run, workspace};

use crate::edits::code_only;
use crate::law::assert_right;
use crate::{Starter, name_of, problems, shell, source};

/// What `cksum` prints for each released starter's code, without the comments.
const RELEASED_CODE: [(&str, &str); 8] = [
    ("dice_map/starter/dice_map.c", "1424695770 1625"),
    ("dice_map/starter/dice_map.rs", "3463399271 1745"),
    ("die_tipping/starter/die_tipping.c", "612401964 3220"),
    ("die_tipping/starter/die_tipping.rs", "1828163133 3444"),
    ("find_operations/starter/HW08part2.c", "2631498813 2164"),
    ("find_operations/starter/find_operations.rs", "2356028088 2217"),
    ("hundred_game/starter/HW08part1.c", "3445822406 3493"),
    ("hundred_game/starter/hundred_game.rs", "2471479296 4809"),
];

#[test]
fn a_starters_code_is_as_released() {
    for (path, released) in RELEASED_CODE {
        let code = code_only(&source(path));
        let checksum = Run::of(&mut Command::new("cksum"), code.as_bytes()).out;
        assert_eq!(
            checksum.trim(),
            released,
            "the code of {path} has changed. Keep the released file, with all steps done, as an \
             old_starter file in tests/solutions/, and untouched in src/problems/starters.rs. Then \
             put the new checksum here."
        );
    }
}

#[test]
#[ignore = "a long table"]
fn a_file_from_an_old_starter_is_right_for_todays_tests_and_checker() {
    let mut checked = 0;
    for (problem, extension) in problems().iter().cartesian_product(["c", "rs"]) {
        let folder = workspace().join("tests/solutions").join(problem);
        for entry in fs::read_dir(folder).unwrap() {
            let path = entry.unwrap().path();
            let name = name_of(&path);
            if name.starts_with("old_starter") && name.ends_with(&format!(".{extension}")) {
                assert_right(problem, &Starter::of(problem, extension), &source(&path));
                checked += 1;
            }
        }
    }
    assert!(checked >= 3, "the old starters were not found");
}

#[test]
fn an_untouched_starter_of_an_earlier_release_is_not_taken_for_work() {
    let starter = Starter::of("find_operations", "c");
    let folder = starter.copy_with(starter.finished());
    // This has the released code, which is today's without the one word.
    let earlier = Starter::of("find_operations", "rs").untouched().replace(", PartialEq", "");
    fs::write(folder.path().join("find_operations.rs"), earlier).unwrap();

    let report = shell("side_by_side find_operations .", &folder).out;
    assert!(report.starts_with(".: pass\nJudged: HW08part2.c\n"), "{report}");
    assert!(!report.contains("find_operations.rs"), "{report}");
    assert!(!report.contains("Sleep"), "only testing.h calls it: {report}");
}
