//! Makes up a class from a seed, and names its files as a course's download would.

use fastrand::Rng;

/// The students. Two share a name, and each of the others could be misread in some way.
const STUDENT_NAMES: [&str; 10] = [
    "Ali Can",
    "Ali Can",
    ". Dot",
    "Gu\u{308}l",
    "O'Neil, Jo",
    "=1+1",
    "Release",
    "Li - Wu",
    "Late",
    "王芳",
];
const FEWEST_STUDENTS: usize = 4;

/// The names that a student may give the two parts.
const FILE_NAMES: [[&str; 2]; 4] = [
    ["HW08part1.c", "HW08part2.c"],
    ["part1.c", "Part_2.py"],
    ["171044_HW08part1.c", "171044_HW08part2.c"],
    ["game_2026_03_1_a.c", "search_LATE_2_3_b.c"],
];

/// Files that come with the work, and whose content is never read.
const LITTER_NAMES: [&str; 4] = [".DS_Store", "Thumbs.db", "shot_2025_03_14_1.png", "a.exe"];

/// What a site or a browser adds to the name of a file that is sent again.
const COPY_SUFFIXES: [&str; 4] = ["-1", " (1)", " (2)-3", "-0f8fad5b-d9cb-469f-a165-70867728950e"];

/// Times in rising order, which cross noon, midnight and the end of a month.
const BRIGHTSPACE_TIMES: [&str; 5] = [
    "Mar 9, YEAR 1159 AM",
    "Mar 9, YEAR 1205 PM",
    "Mar 9, YEAR 915 PM",
    "Mar 10, YEAR 1201 AM",
    "Apr 1, YEAR 100 AM",
];

/// The content of every file that should not be judged.
pub const NOT_TO_BE_JUDGED: &str = "old";

/// A way to name the files of a class.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Layout {
    Moodle,
    MoodleWithoutFolders,
    Canvas,
    CanvasAnonymous,
    Blackboard,
    Brightspace,
    /// A folder for each student.
    Folders,
    /// A folder for each student, whose name is not valid UTF-8.
    NotUtf8,
    /// A folder for each section, with its students inside. The names cannot tell students apart.
    Sections,
    /// All files side by side. Here too the names cannot tell students apart.
    LooseFiles,
}

impl Layout {
    pub const ALL: [Self; 10] = [
        Self::Moodle,
        Self::MoodleWithoutFolders,
        Self::Canvas,
        Self::CanvasAnonymous,
        Self::Blackboard,
        Self::Brightspace,
        Self::Folders,
        Self::NotUtf8,
        Self::Sections,
        Self::LooseFiles,
    ];

    fn shows_order_of_uploads(self) -> bool {
        matches!(self, Self::Canvas | Self::CanvasAnonymous | Self::Blackboard | Self::Brightspace)
    }
}

/// One file that a student has sent.
pub struct Upload {
    /// An index into [`STUDENT_NAMES`].
    pub student: usize,
    file_name: String,
    /// Higher for a later upload, across the whole class.
    number: usize,
    pub should_be_judged: bool,
}

/// A made-up class, with its uploads in the order in which they were sent.
pub struct Class {
    pub layout: Layout,
    pub student_count: usize,
    pub uploads: Vec<Upload>,
}

impl Class {
    pub fn make_up(layout: Layout, rng: &mut Rng) -> Self {
        let student_count = rng.usize(FEWEST_STUDENTS..=STUDENT_NAMES.len());
        let mut class = Self { layout, student_count, uploads: Vec::new() };
        for student in 0..student_count {
            class.add_uploads_of(student, rng);
        }
        class
    }

    /// Lets a student send one part of the homework or both, perhaps twice, and one file that is
    /// not work, such as `.DS_Store`.
    fn add_uploads_of(&mut self, student: usize, rng: &mut Rng) {
        let file_names = pick(&FILE_NAMES, rng);
        let part_count = rng.usize(1..=file_names.len());

        for file_name in &file_names[..part_count] {
            // The checker takes only a file that is named for a part as a new version of another.
            let is_named_for_part = file_name.to_lowercase().contains("part");
            if self.layout.shows_order_of_uploads() && is_named_for_part && rng.bool() {
                self.add_ignored_upload(student, file_name);
                self.add_judged_upload(student, &name_of_copy(file_name, self.layout, rng));
            } else {
                self.add_judged_upload(student, file_name);
            }
        }

        // Among loose files, this one could be taken for another student.
        if self.layout != Layout::LooseFiles {
            self.add_ignored_upload(student, pick(&LITTER_NAMES, rng));
        }
    }

    fn add_judged_upload(&mut self, student: usize, file_name: &str) {
        let upload = self.next_upload(student, file_name);
        self.uploads.push(Upload { should_be_judged: true, ..upload });
    }

    fn add_ignored_upload(&mut self, student: usize, file_name: &str) {
        self.uploads.push(self.next_upload(student, file_name));
    }

    fn next_upload(&self, student: usize, file_name: &str) -> Upload {
        let number = self.uploads.len();
        Upload { student, file_name: file_name.to_owned(), number, should_be_judged: false }
    }
}

impl Upload {
    /// What is written in the file. If it should be judged, that is a marker which no other file
    /// has: the student's index, a space, and the upload's number.
    pub fn content(&self) -> String {
        if self.should_be_judged {
            format!("{} {}", self.student, self.number)
        } else {
            NOT_TO_BE_JUDGED.to_owned()
        }
    }

    /// The path of the file in a download. It is bytes, because it need not be valid UTF-8.
    pub fn path(&self, layout: Layout) -> Vec<u8> {
        let Self { student, file_name, number, .. } = self;
        let name = STUDENT_NAMES[*student];
        let id = 4100 + student;

        let path = match layout {
            Layout::Moodle => {
                // Only some versions of Moodle end the folder's name in `_`.
                let ending = if student % 2 == 0 { "" } else { "_" };
                format!("{name}_{id}_assignsubmission_file{ending}/{file_name}")
            }
            Layout::MoodleWithoutFolders => {
                format!("{name}_{id}_assignsubmission_file_{file_name}")
            }
            Layout::Canvas | Layout::CanvasAnonymous => self.path_in_canvas(layout, id),
            Layout::Blackboard => {
                let user = format!("{student}{}_x", small_letters(name));
                format!("HW_8_{user}_attempt_2026-03-01-10-{number:02}-00_{file_name}")
            }
            Layout::Brightspace => {
                format!("{id}-77 - {name} - {}/{file_name}", brightspace_time(*number))
            }
            Layout::Folders => format!("{} {id}/{file_name}", name.trim_start_matches('.')),
            Layout::Sections => format!("section {}/{id}/{file_name}", student % 2),
            Layout::LooseFiles => format!("hw08_2024_{id}_{file_name}"),
            Layout::NotUtf8 => {
                // The folders differ only in one byte, which is a letter in an old encoding.
                let letter = 0xf0 + *student as u8;
                return [&[b'G', letter, b'l', b'/'], file_name.as_bytes()].concat();
            }
        };
        path.into_bytes()
    }

    /// The file's name in a download from Canvas, where every third upload is late.
    fn path_in_canvas(&self, layout: Layout, id: usize) -> String {
        let Self { student, file_name, number, .. } = self;
        let late = if number % 3 == 0 { "LATE_" } else { "" };
        let attachment = 90_000 + number;

        if layout == Layout::CanvasAnonymous {
            // An anonymous id is random letters and digits, and so may happen to be all digits.
            let id_start = if student % 2 == 0 { "aB3x" } else { "7710" };
            return format!("{late}anon_{id_start}{student}_{attachment}_{file_name}");
        }
        let name = small_letters(STUDENT_NAMES[*student]);
        format!("{name}_{late}{id}_{attachment}_{file_name}")
    }
}

pub fn pick<T: Copy>(choices: &[T], rng: &mut Rng) -> T {
    choices[rng.usize(..choices.len())]
}

/// The name under which a file arrives when it is sent a second time.
fn name_of_copy(file_name: &str, layout: Layout, rng: &mut Rng) -> String {
    let mut suffixes = COPY_SUFFIXES.to_vec();
    // These sites keep attempts apart, so the name may also stay the same.
    if matches!(layout, Layout::Blackboard | Layout::Brightspace) {
        suffixes.push("");
    }
    file_name.replace('.', &format!("{}.", pick(&suffixes, rng)))
}

/// Turns `O'Neil, Jo` into `oneiljo`.
fn small_letters(name: &str) -> String {
    name.to_lowercase().chars().filter(char::is_ascii_lowercase).collect()
}

/// A time that is later for each higher number. When the list is used up, the next year begins.
fn brightspace_time(upload_number: usize) -> String {
    let year = 2026 + upload_number / BRIGHTSPACE_TIMES.len();
    let time = BRIGHTSPACE_TIMES[upload_number % BRIGHTSPACE_TIMES.len()];
    time.replace("YEAR", &year.to_string())
}
