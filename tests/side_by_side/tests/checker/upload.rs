//! `upload/`, as each site's importer would take it. Their rules are restated here from their
//! sources: Moodle's `importgradeslib.php` and `importziplib.php`, and Canvas's
//! `gradebook_importer.rb` and `infer_comment_context_from_filename`.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::read_to_string;

use itertools::Itertools;
use zip::ZipArchive;

use crate::{Desk, assert_says, changed, right, rows, source};

/// Marks a slip, a file that does not compile, and a document, under these names.
fn mark(names: [&str; 3], options: &[&str]) -> (Desk, String) {
    let desk = Desk::new();
    let slip = changed(&right("dice_map"), "if (square == 1) i++;", "");
    for (name, text) in names.iter().zip([&*slip, "?", ""]) {
        desk.write(&format!("class/{name}"), text);
    }
    let screen =
        desk.check(&[&["dice_map", "--class", "class", "--out", "marks"], options].concat(), 1);
    (desk, screen)
}

/// The feedback, by the student whom `owner` finds in the name of each file.
fn feedback(desk: &Desk, owner: impl Fn(&str) -> Option<u32>) -> BTreeMap<u32, String> {
    let mut zip =
        ZipArchive::new(File::open(desk.path("marks/upload/feedback.zip")).unwrap()).unwrap();
    let read = |index| {
        let file = zip.by_index(index).unwrap();
        (
            owner(file.name()).unwrap_or_else(|| panic!("{}", file.name())),
            read_to_string(file).unwrap(),
        )
    };
    (0..3).map(read).collect()
}

#[test]
fn moodle_takes_the_grades_and_the_feedback() {
    let names = [
        "A_B 7_11_assignsubmission_file/dice.c",
        ". Gül_12_assignsubmission_file_dice.c",
        "Participant_13_assignsubmission_onlinetext/onlinetext.html",
    ];
    let (desk, screen) = mark(names, &["--out-of", "12.5"]);
    assert_says(&screen, &["Grades left to enter by hand: 1. Feedback left to send: 0."]);

    let sheet = rows(&source(desk.path("marks/upload/grades.csv")));
    let grades =
        sheet.iter().filter(|row| row.cell("Last modified (grade)") == "-").filter_map(|row| {
            let id: u32 = row.cell("Identifier").strip_prefix("Participant ")?.parse().ok()?;
            Some((id, row.cell("Grade").parse::<f64>().ok().filter(|it| *it <= 12.5)?))
        });
    assert_eq!((sheet.len(), grades.collect()), (2, BTreeMap::from([(11, 10.0), (12, 0.0)])));

    let texts = feedback(&desk, |path| {
        let (folder, file) = path.split_once('/')?;
        let [_, id, "assignsubmission", "file"] = folder.split('_').collect_array()? else {
            return None;
        };
        id.parse().ok().filter(|_| !file.starts_with(['.', '~']))
    });
    assert_says(&texts[&11], &["Grade: 10 of 12.5. Points: 4 of 5.", "throws no die away"]);
    assert_says(&texts[&12], &["does not compile"]);
    assert!(texts[&13].contains("not final") && !texts[&13].contains("Grade"), "{}", texts[&13]);
}

#[test]
fn canvas_takes_the_grades_and_the_feedback() {
    let names =
        ["=doejo_LATE_101_5001_dice.c", "2024_102_5002_171044_dice.c", "_103_5003_report.pdf"];
    let (desk, _) = mark(names, &[]);
    let sheet = source(desk.path("marks/upload/grades.csv"));
    assert_eq!(sheet, "Student,ID,Section,dice_map\n2024,102,,0\n'=doejo,101,,4\n");

    let texts = feedback(&desk, |name| {
        let (user, attachment) =
            name.split('_').filter_map(|it| it.parse::<u32>().ok()).next_tuple()?;
        names.iter().any(|it| it.contains(&format!("_{user}_{attachment}_"))).then_some(user)
    });
    let phrases = ["Points: 4 of 5", "does not compile", "not final"];
    (101..).zip(phrases).for_each(|(user, phrase)| assert_says(&texts[&user], &[phrase]));
}

#[test]
fn where_a_site_cannot_take_them_it_says_so() {
    for (name, row, phrase) in [
        ("Default group_assignsubmission_file/a.pdf", "Default group", "Marks for groups"),
        ("lab_1_4107_5001_a.pdf", "lab_1", "Marks for groups"),
        ("LATE_anon_a1B2_5001_a.pdf", "anon", "anonymous marks in Canvas"),
        ("HW 8_jdoe_attempt_2026-03-01-10-15-00.txt", "jdoe", "no upload for Blackboard"),
        ("12-34 - Jo Doe - Mar 9, 2026 915 AM/a.pdf", "Jo Doe", "no upload for Brightspace"),
        ("jo.pdf", "jo.pdf", "Only a download from Moodle or Canvas"),
    ] {
        let desk = Desk::new();
        let screen = desk
            .write(&format!("class/{name}"), "")
            .check(&["hw08", "--class", "class", "--out", "marks"], 1);
        assert_says(&screen, &[&format!("failed {row} could not judge"), phrase]);
        assert!(!desk.path("marks/upload").exists());
    }
}
