//! Classes that are made up from a seed. Whatever the names, each grade and each letter reaches
//! its own student, or else the teacher is told whose it is.

use std::collections::BTreeMap;
use std::time::SystemTime;

use fastrand::Rng;
use itertools::Itertools;

use super::{
    MARK_CLASS, attachment, canvas, desk_with_broken_programs, moodle, read_feedback, read_grades,
};
use crate::assert_says;
use crate::marks::read_marks;

const SEEDS: u64 = 5;

#[test]
fn moodle_gives_everyone_their_own() {
    for seed in 0..SEEDS {
        let rng = &mut Rng::with_seed(seed);
        let mut ids = (1..2000).collect_vec();
        rng.shuffle(&mut ids);
        ids.truncate(6);

        let mut paths = Vec::new();
        for id in &ids {
            let name = rng.choice(["Ada Oak", "A_7_B", ". Dot", "~", "12", "王芳", "O'Neil, Jo"]);
            let ending = rng.choice(["/", "_/", "_"]).unwrap();
            paths.push(format!("{}_{id}_assignsubmission_file{ending}by{id}.c", name.unwrap()));
        }
        let desk = desk_with_broken_programs(&paths);
        let record_times = ids.iter().map(|id| (*id, SystemTime::now())).collect();
        desk.check(&MARK_CLASS, 1);

        let assignment = moodle::Assignment { highest_grade: 5.0, record_times };
        let expected_grades: BTreeMap<_, _> = ids.iter().map(|id| (*id, 0.0)).collect();
        assert_eq!(assignment.import_grades(&read_grades(&desk)), expected_grades, "{paths:#?}");
        let letters = moodle::import_letters(&read_feedback(&desk));
        for id in ids {
            assert_says(&letters[&id], &[&format!("by{id}.c")]);
        }
    }
}

#[test]
fn canvas_gives_everyone_their_own_or_the_teacher_is_told() {
    for seed in 0..SEEDS {
        check_canvas_class(&mut Rng::with_seed(seed));
    }
}

fn check_canvas_class(rng: &mut Rng) {
    let mut paths = Vec::new();
    let mut attachments = Vec::new();
    // The users whose names leave no doubt, and who have handed in a program.
    let mut plain_users = Vec::new();

    for (index, surname) in (0..).zip(["ak", "bo", "cy", "du", "ek", "fa", "gu", "ho", "il", "jo"])
    {
        let name_ending = rng.choice(["", "", "", "", "_jr", "_3", "_2024", "_1_2"]).unwrap();
        let late = rng.choice(["", "", "LATE_"]).unwrap();
        let user = rng.choice([1, 300, 41_000]).unwrap() + index;
        let file_start = rng.choice(["", "", "171044_", "1_"]).unwrap();
        let extension = rng.choice(["c", "c", "zip", "ZIP", "pdf"]).unwrap();

        let number = 900_000 + 100 * index + rng.u64(..100);
        let file_name = format!("{file_start}work.{extension}");
        paths.push(format!("{surname}{name_ending}_{late}{user}_{number}_{file_name}"));
        attachments.push(attachment(user, number, &file_name));
        if name_ending.is_empty() && file_start.is_empty() && extension != "pdf" {
            plain_users.push(user);
        }
    }

    let desk = desk_with_broken_programs(&paths);
    let screen = desk.check(&MARK_CLASS, 1);
    let grades = canvas::import_grades(&read_grades(&desk));
    let letters = canvas::import_letters(&read_feedback(&desk), &attachments);
    for user in plain_users {
        assert!(grades.contains_key(&user) && letters.contains_key(&user), "{user}: {screen}");
    }

    // The rows are in the order of the surnames, and so are the attachments.
    let mut own_grade_count = 0;
    for (row, attachment) in read_marks(&desk).iter().zip_eq(&attachments) {
        let letter_name = row.cell("feedback");
        match letters.get(&attachment.user) {
            Some(letter) => assert_eq!(*letter, desk.read(&format!("marks/{letter_name}"))),
            None => assert_says(&screen, &[&format!("({letter_name})")]),
        }
        if grades.contains_key(&attachment.user) {
            assert_eq!(row.cell("id"), attachment.user.to_string(), "{paths:#?}");
            own_grade_count += 1;
        }
    }
    assert_eq!(grades.len(), own_grade_count, "{paths:#?}");
    let left_count = attachments.len() - own_grade_count;
    assert_says(&screen, &[&format!("Grades left to enter by hand: {left_count}.")]);
}
