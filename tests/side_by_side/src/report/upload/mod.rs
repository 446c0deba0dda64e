//! The *upload*: a sheet of grades and a zip of letters, which a course's site can import.
//!
//! It is gathered in memory and saved at the very end, so that it is either whole or absent.

mod destination;

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::Write;
use std::path::Path;
use std::time::SystemTime;

use anyhow::{Context, Result};

pub use self::destination::Destination;
use self::destination::{ZipEntry, make_zip};
use crate::submission::student::Student;

/// The folder that holds the two files, inside the one that `--out` names.
pub const FOLDER_NAME: &str = "upload";
const GRADES_NAME: &str = "grades.csv";
const FEEDBACK_NAME: &str = "feedback.zip";

pub struct Upload {
    destination: Destination,
    /// The name of Canvas's column of grades.
    assignment: &'static str,
    /// When the run began. This dates Moodle's grades, so that none that a teacher enters during
    /// the run or after it is replaced.
    start_time: SystemTime,
    student_count: usize,
    grade_rows: Vec<Vec<String>>,
    letters: Vec<ZipEntry>,
    /// Whether any grade is left out only because it is not final.
    has_grades_to_review: bool,
    /// What else is left to the teacher: each task with its reason, and the students it is for.
    students_by_task: BTreeMap<String, Vec<String>>,
}

/// What is to go back to one student.
pub struct Reply<'a> {
    /// There is none while a teacher must still look at the work.
    pub final_grade: Option<f64>,
    pub letter: &'a str,
    /// The name of the file in which the teacher finds the same letter.
    pub letter_name: &'a str,
}

impl Upload {
    pub fn new(destination: Destination, assignment: &'static str) -> Self {
        Self {
            destination,
            assignment,
            start_time: SystemTime::now(),
            student_count: 0,
            grade_rows: Vec::new(),
            letters: Vec::new(),
            has_grades_to_review: false,
            students_by_task: BTreeMap::new(),
        }
    }

    /// Adds as much of a reply as will surely reach the student. The rest is left to the teacher.
    pub fn add(&mut self, student: &Student, reply: &Reply) -> Result<()> {
        self.student_count += 1;
        if let Some(reason) = why_nothing_can_be_sent(student) {
            let task = format!("Enter the grade and send the feedback yourself, because {reason}:");
            self.leave_to_teacher(task, student, reply);
            return Ok(());
        }

        match reply.final_grade {
            Some(grade) => {
                self.grade_rows.push(self.destination.row(student, grade, self.start_time))
            }
            None => self.has_grades_to_review = true,
        }
        // The letter is sent even if the grade is not final. Only Canvas may have no file for it.
        match self.destination.file_for_letter(student, reply.letter)? {
            Some(file) => self.letters.push(file),
            None => {
                let task = "Send the feedback yourself, because Canvas names it after the \
                    student's file, and there is no source file or zip:";
                self.leave_to_teacher(task.to_owned(), student, reply);
            }
        }
        Ok(())
    }

    fn leave_to_teacher(&mut self, task: String, student: &Student, reply: &Reply) {
        let name_and_id = format!("{} {}", student.name, student.id);
        let line = format!("  {} ({})", name_and_id.trim(), reply.letter_name);
        self.students_by_task.entry(task).or_default().push(line);
    }

    /// Saves the two files, unless both would be empty. Returns the text that tells the teacher
    /// what to upload, and what is left to do by hand.
    pub fn finish(self, marks_folder: &Path) -> Result<String> {
        if self.grade_rows.is_empty() && self.letters.is_empty() {
            return Ok(format!("There is nothing to upload.\n{}", self.say_what_is_left()));
        }

        let folder = marks_folder.join(FOLDER_NAME);
        self.save(marks_folder).with_context(|| format!("cannot write {folder:?}"))?;
        Ok(format!(
            "From {}, upload {GRADES_NAME} first, and then {FEEDBACK_NAME}. If the assignment is \
             for groups, enter the marks by hand instead.\n{}",
            folder.display(),
            self.say_what_is_left()
        ))
    }

    /// Writes the sheet of grades and the zip of letters. They go into a temporary folder that is
    /// then renamed, so that the upload is never half there.
    fn save(&self, marks_folder: &Path) -> Result<()> {
        let mut sheet = csv::Writer::from_writer(Vec::new());
        sheet.write_record(self.destination.headings(self.assignment))?;
        for row in &self.grade_rows {
            sheet.write_record(row)?;
        }

        let unfinished =
            tempfile::Builder::new().prefix(".unfinished.").tempdir_in(marks_folder)?;
        write_to_disk(&unfinished.path().join(GRADES_NAME), &sheet.into_inner()?)?;
        write_to_disk(&unfinished.path().join(FEEDBACK_NAME), &make_zip(&self.letters)?)?;
        Ok(fs::rename(unfinished.path(), marks_folder.join(FOLDER_NAME))?)
    }

    /// Tells the teacher how many grades and letters are not in the upload, whose, and why.
    fn say_what_is_left(&self) -> String {
        let mut lines = vec![format!(
            "Grades left to enter by hand: {}. Feedback left to send: {}.",
            self.student_count - self.grade_rows.len(),
            self.student_count - self.letters.len(),
        )];
        if self.has_grades_to_review {
            lines.push("Enter the grade yourself for everyone under \"Who needs a look\".".into());
        }
        for (task, students) in &self.students_by_task {
            lines.push(format!("{task}\n{}", students.join("\n")));
        }
        lines.join("\n")
    }
}

/// Why a grade or a letter might reach someone else, or nobody, if that is so.
fn why_nothing_can_be_sent(student: &Student) -> Option<&'static str> {
    if student.id.is_empty() {
        return Some("the download has no number for the student");
    }
    if student.doubt_about_owner.is_some() {
        return Some("the checker cannot tell whose work it is");
    }
    student.doubt_about_id
}

fn write_to_disk(path: &Path, content: &[u8]) -> Result<()> {
    let mut file = File::create_new(path)?;
    file.write_all(content)?;
    // A disk on a network may not say before this that it is full.
    Ok(file.sync_all()?)
}
