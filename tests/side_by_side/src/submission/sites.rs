//! Reads the names that course websites give to what students hand in.
//!
//! A *label* is what a site wrote into such a name. A *field* is a piece of a name between `_`s.
//! An *attachment* is Canvas's word for one uploaded file.

use itertools::Itertools;

/// Blackboard adds a receipt to each attempt. This is its name among the student's files.
pub const RECEIPT: &str = "Blackboard's receipt.txt";

/// The [`Label::upload_order`] of a name that does not show when it was uploaded.
pub const UNKNOWN_ORDER: u64 = 0;

const MONTHS: [&str; 12] =
    ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];

/// Twelve hours, for times that are written as one number, as 915 is for 9:15.
const TWELVE_HOURS: u64 = 1200;

/// What Canvas writes in place of each student's name, when the marking is anonymous.
pub const CANVAS_ANONYMOUS: &str = "anon";

/// The longest number that may end a group's name in Canvas, as in `lab_12`.
const MOST_DIGITS_OF_GROUP_NUMBER: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Site {
    Moodle,
    Blackboard,
    Brightspace,
    Canvas,
}

/// What a site has written into the name of a file or a folder at the top of its download.
#[derive(Default)]
pub struct Label {
    pub student_name: String,
    /// The site's number for the student. It is empty if the site gives none.
    pub student_id: String,
    /// The name that the student gave the file. It means nothing in the label of a folder.
    pub file_name: String,
    /// Higher for a later upload, and 0 if unknown. In Canvas it is the number of the attachment.
    pub upload_order: u64,
    pub is_late: bool,
}

/// A file as Canvas knows it.
#[derive(Clone)]
pub struct Attachment {
    pub number: u64,
    pub file_name: String,
}

impl Site {
    /// Canvas comes last, since a name that a student chose may look like one from Canvas.
    pub const ALL: [Self; 4] = [Self::Moodle, Self::Blackboard, Self::Brightspace, Self::Canvas];

    /// Reads a name at the top of a download, if it has the form that this site writes. The name
    /// of a folder must end in `/`.
    pub fn read_label(self, top_name: &str) -> Option<Label> {
        let is_folder = top_name.ends_with('/');
        let name = top_name.strip_suffix('/').unwrap_or(top_name);

        // Brightspace labels folders, Blackboard and Canvas label files, and Moodle does either.
        match self {
            Self::Moodle => read_moodle_label(name),
            Self::Brightspace if is_folder => read_brightspace_label(name),
            Self::Blackboard if !is_folder => read_blackboard_label(name),
            Self::Canvas if !is_folder => read_canvas_label(name),
            _ => None,
        }
    }
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether a name ends as `lab_1` does. In a label from Canvas, that number may be the user's.
pub fn ends_in_number(student_name: &str) -> bool {
    student_name.rsplit_once('_').is_some_and(|(_, last_field)| is_number(last_field))
}

/// Reads the folder `Full Name_12345_assignsubmission_file`, or the file
/// `Full Name_12345_assignsubmission_file_main.c`.
fn read_moodle_label(name: &str) -> Option<Label> {
    let (student, kind_and_file) = name.split_once("_assignsubmission_")?;

    // Moodle's "Default group" has no number.
    let (student_name, student_id) = match student.rsplit_once('_') {
        Some((student_name, number)) if is_number(number) => (student_name, number),
        _ => (student, ""),
    };
    // The kind is `file`, or `onlinetext` for pasted text.
    let file_name = match kind_and_file.split_once('_') {
        Some((_kind, file_name)) => file_name,
        // Only a folder's name ends at the kind. Its `file_name` is never used, so any will do.
        None => kind_and_file,
    };

    Some(Label {
        student_name: student_name.to_owned(),
        student_id: student_id.to_owned(),
        file_name: file_name.to_owned(),
        ..Label::default()
    })
}

/// Reads `HW 8_user_attempt_2026-03-01-10-15-00_main.c`.
///
/// `HW 8` is the assignment and `user` is the student. Either may contain a `_`, so one label does
/// not show where to split them. All of `HW 8_user` is therefore kept as the student's name, and
/// `roster` later removes the start that the whole class shares.
fn read_blackboard_label(name: &str) -> Option<Label> {
    let (assignment_and_user, time_and_file) = name.split_once("_attempt_")?;
    let (time, after_time) = time_and_file.split_at_checked("2026-03-01-10-15-00".len())?;
    // The receipt that Blackboard adds to each attempt has no name of its own after the time.
    let file_name = if after_time == ".txt" { RECEIPT } else { after_time.strip_prefix('_')? };

    Some(Label {
        student_name: assignment_and_user.to_owned(),
        file_name: file_name.to_owned(),
        upload_order: time.replace('-', "").parse().ok()?,
        ..Label::default()
    })
}

/// Reads `123-456 - Full Name - Mar 9, 2026 915 AM`, where 123 is the student's number and 456 is
/// the assignment's.
fn read_brightspace_label(name: &str) -> Option<Label> {
    let (numbers, name_and_date) = name.split_once(" - ")?;
    let (student_id, assignment_id) = numbers.split_once('-')?;
    if !is_number(student_id) || !is_number(assignment_id) {
        return None;
    }
    let (student_name, date) = name_and_date.rsplit_once(" - ")?;

    Some(Label {
        student_name: student_name.to_owned(),
        student_id: student_id.to_owned(),
        upload_order: brightspace_date_as_number(date).unwrap_or(UNKNOWN_ORDER),
        ..Label::default()
    })
}

/// Turns a date into a number that is higher for a later date. `Mar 9, 2026 915 PM` becomes
/// 2026 02 09 2115, since January is month 0. A date in another language gives `None`.
fn brightspace_date_as_number(date: &str) -> Option<u64> {
    let words = date.split([' ', ',']).filter(|word| !word.is_empty());
    let [month_name, day, year, clock_time, am_or_pm] = words.collect_array()?;
    let month = MONTHS.iter().position(|name| *name == month_name)?;

    // 1205 AM is five minutes after midnight, and 1205 PM five minutes after noon.
    let mut time = clock_time.parse::<u64>().ok()? % TWELVE_HOURS;
    if am_or_pm == "PM" {
        time += TWELVE_HOURS;
    }
    format!("{year}{month:02}{day:0>2}{time:04}").parse().ok()
}

/// Reads `lastfirst_123_4567_main.c`: the student's name and number, the number of the attachment,
/// and the file's own name. The word `LATE` may stand among these fields.
fn read_canvas_label(name: &str) -> Option<Label> {
    let mut fields = name.split('_').collect_vec();
    let late_index = find_canvas_late_field(&fields);
    if let Some(index) = late_index {
        fields.remove(index);
    }

    let id_index = match late_index {
        // `LATE` stood just before the student's number, which has now moved into its place. That
        // is not so if it was the first field.
        Some(index) if index > 0 && has_form_of_canvas_id(&fields, index) => index,
        // The search begins at 1, since the name takes at least one field.
        _ => (1..fields.len()).find(|&index| is_canvas_student_id(&fields, index))?,
    };
    let name_fields = &fields[..id_index];
    let student_name = name_fields.join("_");
    // Canvas writes names in small letters, so `HW08_1_2_new.zip` is a name that a student chose.
    if student_name.contains(char::is_uppercase) {
        return None;
    }

    // An uploaded file has at least two fields after the student's number: `4567_main.c`. Pasted
    // text or a link has just one, with no attachment's number: `lastfirst_123_text.html`.
    let after_id = &fields[id_index + 1..];
    let has_attachment = after_id.len() > 1;
    let (attachment, file_fields) =
        if has_attachment { (after_id[0], &after_id[1..]) } else { ("", after_id) };

    Some(Label {
        student_name,
        student_id: fields[id_index].to_owned(),
        file_name: file_fields.join("_"),
        upload_order: attachment.parse().unwrap_or(UNKNOWN_ORDER),
        is_late: late_index.is_some(),
    })
}

/// Finds the field by which Canvas marks an upload as late. It comes just before the student's
/// number, as in `lastfirst_LATE_123_4567_a.c`, or first of all, as in `LATE_anon_a1B2_4567_a.c`.
fn find_canvas_late_field(fields: &[&str]) -> Option<usize> {
    if fields.starts_with(&["LATE", CANVAS_ANONYMOUS]) {
        return Some(0);
    }

    let mut number_count = 0;
    for (index, (field, next_field)) in fields.iter().tuple_windows().enumerate() {
        // The first field is the student's name, even if that is "late".
        if index > 0 && field.eq_ignore_ascii_case("late") && is_number(next_field) {
            return Some(index);
        }
        // The field after `anon` is the student's number, though it may have letters in it.
        let is_anonymous_id = index == 1 && fields[0] == CANVAS_ANONYMOUS;
        if is_number(field) || is_anonymous_id {
            number_count += 1;
        }
        // After the student's number and the attachment's comes the file's own name. There the
        // word means nothing.
        if number_count == 2 {
            break;
        }
    }
    None
}

/// Whether the field at `index` is to be read as the student's number in a name from Canvas.
fn is_canvas_student_id(fields: &[&str], index: usize) -> bool {
    // A short number before two longer ones is taken for the end of a group's name. In
    // `lab_1_123_4567_main.c`, the group is `lab_1`.
    has_form_of_canvas_id(fields, index) && !starts_with_group_number(&fields[index..])
}

fn has_form_of_canvas_id(fields: &[&str], index: usize) -> bool {
    let (before, from_here) = fields.split_at(index);
    // An anonymous student has letters in their "number" too: `anon_a1B2_4567_main.c`.
    let looks_like_id = is_number(fields[index]) || before == [CANVAS_ANONYMOUS];
    // The number must be followed by pasted text or a link, or by an attachment and its name.
    match from_here {
        [_id, "text.html" | "link.html"] => looks_like_id,
        [_id, attachment, _file_name, ..] => looks_like_id && is_number(attachment),
        _ => false,
    }
}

/// Whether the first field is the end of a group's name, as the 1 is in `lab_1_123_4567_main.c`.
/// It is if it is short, and Canvas's two numbers and a file's name are still to come.
fn starts_with_group_number(fields: &[&str]) -> bool {
    let [first, id, attachment, _file_name, ..] = fields else { return false };
    let is_longer_number = |field: &str| is_number(field) && field.len() > first.len();
    first.len() <= MOST_DIGITS_OF_GROUP_NUMBER
        && is_longer_number(id)
        && is_longer_number(attachment)
}

/// The numbers in a file's own name that could be Canvas's number for the attachment, if the label
/// was split in the wrong place. They are those that follow another number, which would then be the
/// student's: `5003_a_7_b.c` gives 5003, since the label has a number just before the file's name.
pub fn rival_numbers(file_name: &str) -> Vec<u64> {
    let mut rivals = Vec::new();
    let mut is_after_number = true; // The file's own name follows the attachment's number.
    for field in file_name.split('_') {
        let number = field.parse::<u64>().ok();
        if is_after_number {
            rivals.extend(number);
        }
        is_after_number = number.is_some();
    }
    rivals
}
