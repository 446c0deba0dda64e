//! `upload/`, as each site's importer would take it.

mod canvas;
mod made_up_classes;
mod moodle;
mod whole_or_absent;

use std::collections::BTreeMap;
use std::fs;
use std::io::{Cursor, Read};
use std::time::{Duration, SystemTime};

use itertools::Itertools;
use zip::ZipArchive;

use self::canvas::Attachment;
use crate::{Desk, assert_says, changed, right_program};

const MARK_CLASS: [&str; 5] = ["dice_map", "--class", "class", "--out", "marks"];

/// A desk whose folder `class` holds files under these names: first a dice map with one mistake,
/// and then files that do not compile.
fn desk_with_class(names: &[&str]) -> Desk {
    let desk = desk_with_broken_programs(names);
    let with_mistake = changed(&right_program("dice_map"), "if (square == 1) i++;", "");
    desk.write(&format!("class/{}", names[0]), &with_mistake);
    desk
}

/// A desk whose folder `class` holds files under these names, which do not compile.
fn desk_with_broken_programs(names: &[impl AsRef<str>]) -> Desk {
    let desk = Desk::new();
    for name in names {
        let path = format!("class/{}", name.as_ref());
        if path.to_lowercase().ends_with(".zip") {
            desk.write_zip(&path, &[("dice.c", "?")]);
        } else {
            desk.write(&path, "?");
        }
    }
    desk
}

fn read_grades(desk: &Desk) -> String {
    desk.read("marks/upload/grades.csv")
}

fn read_feedback(desk: &Desk) -> Vec<u8> {
    fs::read(desk.path("marks/upload/feedback.zip")).unwrap()
}

/// The content of each file in a zip, by its path.
fn unzip(zip: &[u8]) -> BTreeMap<String, Vec<u8>> {
    let mut archive = ZipArchive::new(Cursor::new(zip)).expect("it opens as a zip");
    let mut files = BTreeMap::new();
    for index in 0..archive.len() {
        let mut file = archive.by_index(index).unwrap();
        let mut content = Vec::new();
        file.read_to_end(&mut content).unwrap();
        files.insert(file.name().to_owned(), content);
    }
    files
}

fn attachment(user: u64, number: u64, file_name: &str) -> Attachment {
    Attachment { user, number, file_name: file_name.to_owned() }
}

#[test]
fn moodle_takes_the_grades_and_the_feedback() {
    let desk = desk_with_class(&[
        "A_B 7_11_assignsubmission_file/dice.c",
        ". Gül_12_assignsubmission_file_dice.c",
        "Participant_13_assignsubmission_onlinetext/onlinetext.html",
        "Dan_14_assignsubmission_file/dice.c",
    ]);
    let before_run = SystemTime::now();
    let screen = desk.check(&[&MARK_CLASS[..], &["--out-of", "12.5"]].concat(), 1);
    assert_says(&screen, &["Grades left to enter by hand: 1. Feedback left to send: 0."]);

    // Annotate PDF has just made a record for 11. The teacher grades 14 by hand after the run.
    let after_run = SystemTime::now() + Duration::from_secs(61);
    let record_times = BTreeMap::from([(11, before_run), (14, after_run)]);
    let assignment = moodle::Assignment { highest_grade: 12.5, record_times };
    let grades = assignment.import_grades(&read_grades(&desk));
    assert_eq!(grades, BTreeMap::from([(11, 10.0), (12, 0.0)]));

    let texts = moodle::import_letters(&read_feedback(&desk));
    assert_says(&texts[&11], &["Grade: 10 of 12.5. Points: 4 of 5.", "throws no die away"]);
    assert_says(&texts[&12], &["does not compile"]);
    assert!(texts[&13].contains("not final") && !texts[&13].contains("Grade"), "{}", texts[&13]);
}

#[test]
fn canvas_takes_the_grades_and_the_feedback_that_will_open() {
    let desk = desk_with_class(&[
        "=doejo_LATE_101_5001_dice.c",
        "2024_102_5002_171044_dice.c",
        "_103_5003_report.pdf",
        "oakada_104_5004_homework.zip",
        "oakada_104_5005_photo.png",
        "roe_105_text.html",
    ]);
    let screen = desk.check(&MARK_CLASS, 1);
    assert_says(
        &screen,
        &[
            "Feedback left to send: 2.",
            "no source file or zip: 103 (103_1.txt) roe 105 (roe_105.txt)",
        ],
    );

    let sheet = "Student,ID,Section,dice_map\n2024,102,,0\n'=doejo,101,,4\noakada,104,,0\n";
    assert_eq!(read_grades(&desk), sheet);

    let attachments = [
        attachment(101, 5001, "dice.c"),
        attachment(102, 5002, "171044_dice.c"),
        attachment(103, 5003, "report.pdf"),
        attachment(104, 5004, "homework.zip"),
        attachment(104, 5005, "photo.png"),
    ];
    let texts = canvas::import_letters(&read_feedback(&desk), &attachments);
    assert_says(&texts[&101], &["Points: 4 of 5"]);
    assert_says(&texts[&102], &["does not compile"]);
    assert_eq!(texts[&104], desk.read("marks/oakada_104.txt"));
}

#[test]
fn a_doubtful_row_costs_only_itself() {
    for (names, phrase) in [
        ("de_la_cruz_103_5003_a.c", "whether it is one student's or a group's: de_la_cruz 103"),
        ("anon_a1B2_5003_a.c", "anonymous marks in Canvas"),
        ("cem.c", "no number for the student: cem.c"),
        // The user is 7, or else the name is `kim_7`.
        ("kim_7_5003_171044_a.c", "which of the numbers"),
        // Read as the name `kim_7`, the user would be 101, which is another's number.
        ("kim_7_101_171044_a.c", "which of the numbers"),
        ("kim_7_5003_171044_a.c kim_7_5004_b.c", "kim 7: whose_work"),
        // The names are `room_300` and `lab_1_2`, and the user is 103.
        ("room_300_103_5003_a.c", "which of the numbers"),
        ("lab_1_2_LATE_103_5003_a.c", "which of the numbers"),
        ("ak_2024_103_5003_a.c bo_2024_104_5004_a.c", "which of the numbers"),
        ("room_300_LATE_103_5003_a.c", "room_300 103"),
    ] {
        let mut class = vec!["doe_101_5001_a.c", "roe_2_5002_a.c"];
        class.extend(names.split(' '));
        let desk = desk_with_broken_programs(&class);
        assert_says(&desk.check(&MARK_CLASS, 1), &[phrase]);

        let grades = canvas::import_grades(&read_grades(&desk));
        assert_eq!(grades.into_keys().collect_vec(), [2, 101], "{names}");
        let attachments = [attachment(101, 5001, "a.c"), attachment(2, 5002, "a.c")];
        assert_eq!(canvas::import_letters(&read_feedback(&desk), &attachments).len(), 2);
    }
}

#[test]
fn one_group_in_moodle_shows_that_no_number_is_a_students() {
    let desk = desk_with_broken_programs(&[
        "Default group_assignsubmission_file/a.c",
        "Red_11_assignsubmission_file/a.c",
    ]);
    assert_says(&desk.check(&MARK_CLASS, 1), &["Marks for groups"]);
    assert!(!desk.path("marks/upload").exists());
}

#[test]
fn where_a_site_cannot_take_them_it_says_so() {
    for (name, row, phrase) in [
        ("Default group_assignsubmission_file/a.pdf", "Default group", "Marks for groups"),
        ("lab_1_4107_5001_a.pdf", "lab_1", "There is nothing to upload."),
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

#[test]
fn a_letter_names_a_file_whose_name_is_part_of_the_judged_ones() {
    let desk = desk_with_broken_programs(&["ada/my data.c", "ada/data", "ada/a", "bob/a.c"]);
    desk.check(&MARK_CLASS, 1);
    assert_says(&desk.read("marks/ada_1.txt"), &["Also handed in: a, data."]);
    assert!(!desk.read("marks/bob_1.txt").contains("Also handed in"));
}
