//! Finds the rows of a download from Canvas whose names may have been misread.
//!
//! Canvas joins a name, the user's number, the attachment's number and the file's own name with
//! `_`. The first and the last of these may hold `_` and numbers too.
//!
//! A *row* is what the checker takes for one student, and an *attachment* is one uploaded file.

use itertools::Itertools;

use crate::submission::sites::{Attachment, CANVAS_ANONYMOUS, ends_in_number, rival_numbers};
use crate::submission::student::Student;

const MAY_NOT_BE_FROM_CANVAS: &str = "The checker took these files for one student's, because \
    their names look like those in a download from Canvas. If they belong to several students, \
    make a folder for each student and run the checker again.";

const MAY_BE_IN_TWO_ROWS: &str = "The files of another row begin with the same name and number, \
    so one student's work may be split between the two. If so, check those files together.";

const UNCLEAR_NUMBER: &str =
    "the checker cannot tell which of the numbers in the file's name is the student's";

/// How many times nearer to the class's attachments a number must be than its rival.
const CLEARLY_NEARER: u64 = 10;

pub fn add_doubts(students: &mut [Student]) {
    doubt_unlikely_names(students);
    doubt_rows_that_begin_alike(students);
    for index in 0..students.len() {
        students[index].doubt_about_id = doubt_about_id(&students[index], students);
    }
}

/// Adds a warning to each student whose files may only look as if Canvas had named them.
///
/// For example, two people may have named their files `hw08_2024_1_a.c` and `hw08_2024_2_b.c`.
/// Read as Canvas's labels, both files belong to one student, "hw08" with the number 2024.
fn doubt_unlikely_names(students: &mut [Student]) {
    let student_count = students.len();
    let count_by_name = students.iter().map(|student| student.name.clone()).counts();

    for student in students {
        let same_name_count = count_by_name[&student.name];
        // A whole class does not share one name, unless the marking is anonymous.
        let is_everyones_name =
            same_name_count == student_count && student.name != CANVAS_ANONYMOUS;
        // Two people may share a name, but hardly one with a `_` in it, such as `hw_08`.
        let is_shared_name_with_underscore = same_name_count > 1 && student.name.contains('_');
        // A student with just one file cannot be several people whom we took for one.
        let could_be_several_students = student.files.len() > 1;
        // Canvas renames a file that is sent again, so one student never has the same name twice.
        let has_repeated_file =
            !student.attachments.iter().map(|file| &file.file_name).all_unique();

        if (is_everyones_name && could_be_several_students)
            || is_shared_name_with_underscore
            || has_repeated_file
        {
            student.doubt_about_owner = Some(MAY_NOT_BE_FROM_CANVAS.to_owned());
        }
    }
}

/// The files of a user with a small number may be read in two ways, and so land in two rows:
/// `kim_7_5001_a.c` is user 7's, while `kim_7_5002_171044_b.c` is taken for the group `kim_7`'s.
fn doubt_rows_that_begin_alike(students: &mut [Student]) {
    let count_by_start = students.iter().map(name_with_first_number).counts();
    for student in students {
        if count_by_start[&name_with_first_number(student)] > 1 {
            student.doubt_about_owner = Some(MAY_BE_IN_TWO_ROWS.to_owned());
        }
    }
}

fn name_with_first_number(student: &Student) -> String {
    if ends_in_number(&student.name) {
        student.name.clone()
    } else {
        format!("{}_{}", student.name, student.id)
    }
}

/// Why no mark should be sent to the number that was read for this student. Returns `None` if that
/// number can be trusted.
fn doubt_about_id(student: &Student, class: &[Student]) -> Option<&'static str> {
    if student.name == CANVAS_ANONYMOUS {
        return Some("anonymous marks in Canvas cannot be uploaded");
    }
    // In a name such as `kim_7`, the 7 may be the user's real number.
    if ends_in_number(&student.name) {
        return Some(UNCLEAR_NUMBER);
    }
    if student.name.contains('_') {
        return Some(
            "the name has a _, and the checker cannot tell whether it is one student's or a \
             group's",
        );
    }

    // All the files of a row begin alike, so one that is clear settles it. A row with only pasted
    // text or a link has no attachment, and so no number to mistake for the user's.
    let is_clear = |attachment| is_surely_read_rightly(attachment, student, class);
    if student.attachments.is_empty() || student.attachments.iter().any(is_clear) {
        return None;
    }
    Some(UNCLEAR_NUMBER)
}

/// Whether the numbers that were read as the user's and the attachment's are surely those.
///
/// `room_300_103_5003_a.c` is read as user 300's attachment 103, but may be user 103's attachment
/// 5003, so 5003 is a *rival* of 103. Canvas numbers attachments as they arrive, so those of one
/// class lie close together. The number that was read must be far nearer to them than any rival.
fn is_surely_read_rightly(attachment: &Attachment, student: &Student, class: &[Student]) -> bool {
    let rivals = rival_numbers(&attachment.file_name);
    if rivals.is_empty() {
        return true;
    }

    // No two users have the same number, so one that two rows share may well be misread.
    let is_id_shared = class.iter().filter(|other| other.id == student.id).count() > 1;
    if is_id_shared {
        return false;
    }

    // Rows of the same name are left out, since they would be misread in the same way: `room_300`
    // and `room_301` are both read as `room`.
    let others = class.iter().filter(|other| other.name != student.name);
    let numbers = others.flat_map(|other| &other.attachments).map(|other| other.number);
    let numbers = numbers.sorted().collect_vec();
    let Some(&median) = numbers.get(numbers.len() / 2) else { return false };

    let distance = attachment.number.abs_diff(median);
    rivals.iter().all(|rival| rival.abs_diff(median) / CLEARLY_NEARER > distance)
}
