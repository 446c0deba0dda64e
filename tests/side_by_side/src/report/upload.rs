//! Grades and feedback in the forms that Moodle and Canvas import.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::marks::Marked;
use super::sheet::harmless_cell;
use crate::submission::download::Download;
use crate::submission::sites::{Site, UNKNOWN_ORDER};

/// The folder that holds the two files, inside the one that `--out` names.
const FOLDER_NAME: &str = "upload";
const GRADES_NAME: &str = "grades.csv";
const FEEDBACK_NAME: &str = "feedback.zip";

/// A website that can import marks.
#[derive(Clone, Copy)]
pub enum Destination {
    Moodle,
    Canvas,
}

impl Destination {
    /// Returns the site that can take back the marks for a download, or else why none can.
    pub fn of(download: &Download) -> Result<Self, String> {
        let destination = match download.site {
            Some(Site::Moodle) => Self::Moodle,
            Some(Site::Canvas) => Self::Canvas,
            Some(site) => {
                return Err(format!(
                    "The checker cannot make files to upload to {site:?}. Enter the marks by hand."
                ));
            }
            None => {
                let reason = "The checker makes files to upload only for a download from Moodle \
                    or Canvas. Enter the marks by hand.";
                return Err(reason.into());
            }
        };

        if download.has_groups_or_anonymous {
            let reason = "Marks for groups, and anonymous marks in Canvas, cannot be uploaded. \
                Enter them by hand.";
            return Err(reason.into());
        }
        Ok(destination)
    }
}

/// A sheet of grades and a zip of feedback, while they are being filled.
pub struct Upload {
    folder: PathBuf,
    destination: Destination,
    grades: csv::Writer<File>,
    feedback: ZipWriter<File>,
    /// How many students are left out of each, so that the teacher must see to them by hand.
    without_grade_count: usize,
    without_feedback_count: usize,
}

impl Upload {
    /// Creates the two files. Canvas needs the `assignment`'s name to head the column of grades.
    pub fn create(marks_folder: &Path, destination: Destination, assignment: &str) -> Result<Self> {
        let folder = marks_folder.join(FOLDER_NAME);

        let mut grades = csv::Writer::from_writer(create_file(&folder, GRADES_NAME)?);
        match destination {
            Destination::Moodle => {
                grades.write_record(["Identifier", "Grade", "Last modified (grade)"])?;
            }
            Destination::Canvas => grades.write_record(["Student", "ID", "Section", assignment])?,
        }

        let feedback = ZipWriter::new(create_file(&folder, FEEDBACK_NAME)?);
        Ok(Self {
            folder,
            destination,
            grades,
            feedback,
            without_grade_count: 0,
            without_feedback_count: 0,
        })
    }

    /// Adds a student's grade, unless it is not final or the site could not tell whose it is.
    pub fn add_grade(&mut self, marked: &Marked, grade: f64) -> Result<()> {
        if marked.id.is_empty() || marked.needs_review() {
            self.without_grade_count += 1;
            return Ok(());
        }

        let grade = grade.to_string();
        match self.destination {
            Destination::Moodle => {
                let identifier = format!("Participant {}", marked.id);
                // Moodle needs this column, but there is no date to give.
                let last_modified = "-";
                self.grades.write_record([identifier.as_str(), &grade, last_modified])?;
            }
            Destination::Canvas => {
                let name = harmless_cell(&marked.name);
                let section = "";
                self.grades.write_record([name.as_str(), &marked.id, section, &grade])?;
            }
        }
        Ok(())
    }

    /// Adds a student's feedback, unless the site could not tell whose it is.
    pub fn add_feedback(&mut self, marked: &Marked, feedback: &str) -> Result<()> {
        let Some(path) = path_of_feedback(marked, self.destination) else {
            self.without_feedback_count += 1;
            return Ok(());
        };
        self.feedback.start_file(path, SimpleFileOptions::default())?;
        self.feedback.write_all(feedback.as_bytes())?;
        Ok(())
    }

    /// Closes the files, and says what is left for the teacher to do.
    pub fn finish(mut self) -> Result<String> {
        self.grades.flush()?;
        self.feedback.finish()?;
        Ok(format!(
            "Upload {GRADES_NAME} and {FEEDBACK_NAME} from {} to the course's site. If the \
             assignment is for groups, enter the marks by hand instead. \
             Grades left to enter by hand: {}. Feedback left to send: {}.",
            self.folder.display(),
            self.without_grade_count,
            self.without_feedback_count,
        ))
    }
}

/// Removes the two files if they are there, and their folder if it holds nothing else.
pub fn remove_files(marks_folder: &Path) {
    let folder = marks_folder.join(FOLDER_NAME);
    let _ = fs::remove_file(folder.join(GRADES_NAME));
    let _ = fs::remove_file(folder.join(FEEDBACK_NAME));
    let _ = fs::remove_dir(folder);
}

fn create_file(folder: &Path, name: &str) -> Result<File> {
    let file = fs::create_dir_all(folder).and_then(|()| File::create(folder.join(name)));
    file.with_context(|| format!("cannot write {name} in {folder:?}"))
}

/// Gives the path in the zip from which the site can tell whose feedback a file is.
///
/// Both sites need the student's number. Canvas also needs the number of a file that the student
/// has handed in, and pasted text has none. If a number is missing, there is no such path.
fn path_of_feedback(marked: &Marked, destination: Destination) -> Option<String> {
    let Marked { id, last_upload, .. } = marked;
    if id.is_empty() {
        return None;
    }

    let name = name_as_one_field(&marked.name);
    match destination {
        Destination::Moodle => Some(format!("{name}_{id}_assignsubmission_file/feedback.txt")),
        // `last_upload` is Canvas's number for the student's last file. `UNKNOWN_ORDER` means that
        // there is no such number.
        Destination::Canvas if *last_upload == UNKNOWN_ORDER => None,
        Destination::Canvas => Some(format!("{name}_{id}_{last_upload}_feedback.txt")),
    }
}

/// Both sites split a path at each `_` and look for the numbers among the fields. So a student's
/// name must hold no `_`, and must not look like a number.
fn name_as_one_field(name: &str) -> String {
    if !name.contains(char::is_alphabetic) {
        return "student".to_owned();
    }
    name.replace(|character: char| !character.is_alphanumeric(), " ").trim().to_owned()
}
