//! The names that course websites give to what students hand in.

use itertools::Itertools;

const MONTHS: &str = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec";
/// What Blackboard's receipt is called among a student's files.
pub const RECEIPT: &str = "Blackboard's receipt.txt";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Site {
    Moodle,
    Blackboard,
    Brightspace,
    Canvas,
}

/// What a name at the top of a download tells.
#[derive(Default)]
pub struct Label {
    pub name: String,
    /// The course's number for the student, or nothing.
    pub id: String,
    /// What is left of a file's name.
    pub rest: String,
    /// Higher for a later upload. In Canvas it is the number of the attachment.
    pub order: u64,
    pub is_late: bool,
    /// Whether the name is plainly a group's, or anonymous in a way that no mark can follow.
    pub is_nobody: bool,
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

impl Site {
    /// Canvas comes last, since a student's own names may look like its names.
    pub const ALL: [Self; 4] = [Self::Moodle, Self::Blackboard, Self::Brightspace, Self::Canvas];

    /// `top` is a file's name, or a folder's with a `/` after it.
    pub fn label(self, top: &str) -> Option<Label> {
        match (self, top.strip_suffix('/')) {
            (Self::Moodle, folder) => of_moodle(folder.unwrap_or(top)),
            (Self::Brightspace, Some(folder)) => of_brightspace(folder),
            (Self::Blackboard, None) => of_blackboard(top),
            (Self::Canvas, None) => of_canvas(top),
            _ => None,
        }
    }
}

/// `Full Name_12345_assignsubmission_file`, and then perhaps `_` and a file's name.
fn of_moodle(top: &str) -> Option<Label> {
    let (student, rest) = top.split_once("_assignsubmission_")?;
    let (name, id) = student.rsplit_once('_').filter(|it| is_number(it.1)).unwrap_or((student, ""));
    let rest = rest.split_once('_').map_or(rest, |(_, rest)| rest).into();
    let is_nobody = id.is_empty();
    Some(Label { name: name.into(), id: id.into(), rest, is_nobody, ..Label::default() })
}

/// `HW 8_user_attempt_2026-03-01-10-15-00_main.c`. The name keeps the assignment's for now.
fn of_blackboard(top: &str) -> Option<Label> {
    let (name, rest) = top.split_once("_attempt_")?;
    let (time, rest) = rest.split_at_checked("2026-03-01-10-15-00".len())?;
    let rest = if rest == ".txt" { RECEIPT } else { rest.strip_prefix('_')? };
    let order = time.replace('-', "").parse().ok()?;
    Some(Label { name: name.into(), rest: rest.into(), order, ..Label::default() })
}

/// `123-456 - Full Name - Mar 9, 2026 915 AM`. A date in another language gives no order.
fn of_brightspace(top: &str) -> Option<Label> {
    let (numbers, rest) = top.split_once(" - ")?;
    let (id, _) = numbers.split_once('-').filter(|it| is_number(it.0) && is_number(it.1))?;
    let (name, date) = rest.rsplit_once(" - ")?;
    let order =
        date.split([' ', ',']).filter(|it| !it.is_empty()).collect_array().and_then(|words| {
            let [month, day, year, time, half] = words;
            let month = MONTHS.split(' ').position(|it| it == month)?;
            let time = time.parse::<u64>().ok()? % 1200 + if half == "PM" { 1200 } else { 0 };
            format!("{year}{month:02}{day:0>2}{time:04}").parse().ok()
        });
    Some(Label { name: name.into(), id: id.into(), order: order.unwrap_or(0), ..Label::default() })
}

/// `lastfirst_123_4567_main.c` or `anon_a1B2_4567_main.c`, with perhaps `LATE` among the words.
fn of_canvas(top: &str) -> Option<Label> {
    let mut fields = top.split('_').collect_vec();
    // In a file's own name, which follows the numbers, the word means nothing.
    let late = fields.windows(2).enumerate().position(|(at, pair)| match pair {
        ["LATE", "anon"] => at == 0,
        [word, id] => at > 0 && word.eq_ignore_ascii_case("late") && is_number(id),
        _ => false,
    });
    let late = late.filter(|&at| fields[..at].iter().filter(|it| is_number(it)).count() < 2);
    late.inspect(|&at| _ = fields.remove(at));
    let is_id = |&at: &usize| match fields[at..] {
        // A small number before two others ends a group's name, as in `lab_1`.
        [small, one, other, _, ..]
            if small.len() < 3
                && [one, other].iter().all(|it| is_number(it) && it.len() > small.len()) =>
        {
            false
        }
        [id, "text.html" | "link.html"] => is_number(id) || fields[..at] == ["anon"],
        [id, upload, _, ..] => (is_number(id) || fields[..at] == ["anon"]) && is_number(upload),
        _ => false,
    };
    let at = (1..fields.len()).find(is_id)?;
    let (name, order) = (fields[..at].join("_"), fields[at + 1].parse().unwrap_or(0));
    let rest = fields[(at + 2).min(fields.len() - 1)..].join("_");
    let (id, is_late, is_nobody) = (fields[at].into(), late.is_some(), at > 1 || name == "anon");
    // Canvas writes names in small letters, so `HW08_1_2_new.zip` is a student's own.
    let is_small = !name.contains(char::is_uppercase);
    is_small.then_some(Label { name, id, rest, order, is_late, is_nobody })
}
