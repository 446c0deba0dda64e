//! `upload/`, as each site's importer would take it. Their rules are restated here from their
//! sources: Moodle's `importgradeslib.php` and `importziplib.php`, and Canvas's
//! `gradebook_importer.rb` and `infer_comment_context_from_filename`.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::read_to_string;

use itertools::Itertools;
use zip::ZipArchive;

use crate::{Desk, Row, assert_says, changed, parse_sheet, right_program};

/// A desk whose folder `class` holds three files under these names: a dice map with one mistake,
/// a file that does not compile, and an empty document.
fn desk_with_class(names: [&str; 3]) -> Desk {
    let with_mistake = changed(&right_program("dice_map"), "if (square == 1) i++;", "");

    let desk = Desk::new();
    for (name, text) in names.iter().zip([with_mistake.as_str(), "?", ""]) {
        desk.write(&format!("class/{name}"), text);
    }
    desk
}

/// The feedback for the three students, by the id that `find_owner` reads in each file's name.
fn feedback_by_id(desk: &Desk, find_owner: impl Fn(&str) -> Option<u32>) -> BTreeMap<u32, String> {
    let zip = File::open(desk.path("marks/upload/feedback.zip")).unwrap();
    let mut archive = ZipArchive::new(zip).unwrap();

    let mut feedback = BTreeMap::new();
    for index in 0..3 {
        let file = archive.by_index(index).unwrap();
        let Some(id) = find_owner(file.name()) else { panic!("nobody gets {}", file.name()) };
        feedback.insert(id, read_to_string(file).unwrap());
    }
    feedback
}

/// The participant's id and the grade that Moodle takes from a row, unless it would skip the row.
fn moodle_grade(row: &Row, highest_grade: f64) -> Option<(u32, f64)> {
    if row.cell("Last modified (grade)") != "-" {
        return None;
    }
    let id = row.cell("Identifier").strip_prefix("Participant ")?.parse().ok()?;
    let grade = row.cell("Grade").parse().ok()?;
    if grade > highest_grade {
        return None;
    }
    Some((id, grade))
}

/// Who gets a feedback file from Moodle, whose path must be `NAME_ID_assignsubmission_file/FILE`.
fn moodle_owner(path: &str) -> Option<u32> {
    let (folder, file) = path.split_once('/')?;
    if file.starts_with(['.', '~']) {
        return None;
    }
    match folder.split('_').collect_vec()[..] {
        [_, id, "assignsubmission", "file"] => id.parse().ok(),
        _ => None,
    }
}

/// Who gets a feedback file from Canvas. The first two numbers in its name must be the ids of a
/// user and of one of that user's `uploads`.
fn canvas_owner(name: &str, uploads: &[&str]) -> Option<u32> {
    let mut numbers = name.split('_').filter_map(|part| part.parse::<u32>().ok());
    let user = numbers.next()?;
    let attachment = numbers.next()?;

    let ids = format!("_{user}_{attachment}_");
    if !uploads.iter().any(|upload| upload.contains(&ids)) {
        return None;
    }
    Some(user)
}

#[test]
fn moodle_takes_the_grades_and_the_feedback() {
    let names = [
        "A_B 7_11_assignsubmission_file/dice.c",
        ". Gül_12_assignsubmission_file_dice.c",
        "Participant_13_assignsubmission_onlinetext/onlinetext.html",
    ];
    let desk = desk_with_class(names);
    let screen =
        desk.check(&["dice_map", "--class", "class", "--out", "marks", "--out-of", "12.5"], 1);
    assert_says(&screen, &["Grades left to enter by hand: 1. Feedback left to send: 0."]);

    let sheet = parse_sheet(&desk.read("marks/upload/grades.csv"));
    assert_eq!(sheet.len(), 2);
    let grades: BTreeMap<_, _> = sheet.iter().filter_map(|row| moodle_grade(row, 12.5)).collect();
    assert_eq!(grades, BTreeMap::from([(11, 10.0), (12, 0.0)]));

    let texts = feedback_by_id(&desk, moodle_owner);
    assert_says(&texts[&11], &["Grade: 10 of 12.5. Points: 4 of 5.", "throws no die away"]);
    assert_says(&texts[&12], &["does not compile"]);
    assert!(texts[&13].contains("not final") && !texts[&13].contains("Grade"), "{}", texts[&13]);
}

#[test]
fn canvas_takes_the_grades_and_the_feedback() {
    let names =
        ["=doejo_LATE_101_5001_dice.c", "2024_102_5002_171044_dice.c", "_103_5003_report.pdf"];
    let desk = desk_with_class(names);
    desk.check(&["dice_map", "--class", "class", "--out", "marks"], 1);

    let sheet = desk.read("marks/upload/grades.csv");
    assert_eq!(sheet, "Student,ID,Section,dice_map\n2024,102,,0\n'=doejo,101,,4\n");

    let texts = feedback_by_id(&desk, |name| canvas_owner(name, &names));
    assert_says(&texts[&101], &["Points: 4 of 5"]);
    assert_says(&texts[&102], &["does not compile"]);
    assert_says(&texts[&103], &["not final"]);
}

#[test]
fn where_a_site_cannot_take_them_it_says_so() {
    for (name, row, phrase) in [
        ("Default group_assignsubmission_file/a.pdf", "Default group", "Marks for groups"),
        ("lab_1_4107_5001_a.pdf", "lab_1", "Marks for groups"),
        ("LATE_anon_a1B2_5001_a.pdf", "anon", "anonymous marks in Canvas"),
        (
            "HW 8_jdoe_attempt_2026-03-01-10-15-00.txt",
            "jdoe",
            "cannot make files to upload to Blackboard",
        ),
        (
            "12-34 - Jo Doe - Mar 9, 2026 915 AM/a.pdf",
            "Jo Doe",
            "cannot make files to upload to Brightspace",
        ),
        ("jo.pdf", "jo.pdf", "only for a download from Moodle or Canvas"),
    ] {
        let desk = Desk::new();
        desk.write(&format!("class/{name}"), "");
        let screen = desk.check(&["hw08", "--class", "class", "--out", "marks"], 1);
        assert_says(&screen, &[&format!("failed {row} could not judge"), phrase]);
        assert!(!desk.path("marks/upload").exists());
    }
}
