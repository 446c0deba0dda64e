//! The forms in which Moodle and Canvas take grades and letters back.
//!
//! A *letter* is a student's file of feedback. A *download* is the class's work from such a site.

use std::io::{Cursor, Write};
use std::time::SystemTime;

use anyhow::Result;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::report::sheet::harmless_cell;
use crate::source::Language;
use crate::submission::download::Download;
use crate::submission::is_zip;
use crate::submission::sites::Site;
use crate::submission::student::Student;

const LETTER_NAME: &str = "feedback.txt";

/// A website that can import marks.
#[derive(Clone, Copy)]
pub enum Destination {
    Moodle,
    Canvas,
}

/// A file to be put into a zip.
pub struct ZipEntry {
    path: String,
    content: Vec<u8>,
}

impl Destination {
    /// Returns the site that can take back the marks for a download, or else why none can.
    pub fn of(download: &Download) -> Result<Self, String> {
        match download.site {
            // A group's number may be some student's number too, who would then get its grade.
            Some(Site::Moodle) if download.is_for_moodle_groups => {
                Err("Marks for groups cannot be uploaded. Enter them by hand.".into())
            }
            Some(Site::Moodle) => Ok(Self::Moodle),
            Some(Site::Canvas) => Ok(Self::Canvas),
            Some(site) => Err(format!(
                "The checker cannot make files to upload to {site:?}. Enter the marks by hand."
            )),
            None => {
                let reason = "The checker makes files to upload only for a download from Moodle \
                    or Canvas. Enter the marks by hand.";
                Err(reason.into())
            }
        }
    }

    /// The first row of the sheet of grades.
    pub fn headings(self, assignment: &str) -> Vec<&str> {
        match self {
            Self::Moodle => vec!["Identifier", "Grade", "Last modified (grade)"],
            Self::Canvas => vec!["Student", "ID", "Section", assignment],
        }
    }

    /// A student's row in the sheet of grades. Moodle keeps any grade that is newer than `date`.
    pub fn row(self, student: &Student, grade: f64, date: SystemTime) -> Vec<String> {
        let grade = grade.to_string();
        match self {
            Self::Moodle => {
                let date = humantime::format_rfc3339_seconds(date).to_string();
                vec![format!("Participant {}", student.id), grade, date]
            }
            Self::Canvas => {
                let section = String::new();
                vec![harmless_cell(&student.name), student.id.clone(), section, grade]
            }
        }
    }

    /// The file that takes a letter to its student, if there is one that the student could open.
    pub fn file_for_letter(self, student: &Student, letter: &str) -> Result<Option<ZipEntry>> {
        let name_and_id = format!("{}_{}", name_as_one_field(&student.name), student.id);
        let content = letter.as_bytes().to_vec();
        match self {
            Self::Moodle => {
                // Moodle finds the student by this folder's name. Before 4.1 it needs the last `_`.
                let path = format!("{name_and_id}_assignsubmission_file_/{LETTER_NAME}");
                Ok(Some(ZipEntry { path, content }))
            }
            Self::Canvas => answer_an_attachment(student, &name_and_id, content),
        }
    }
}

/// Makes the letter for Canvas, as a reply to the first source file or zip that the student handed
/// in (an *attachment*). Gives `None` if there is neither.
///
/// Canvas shows the letter under that attachment's name. So it opens only if it is of the same
/// kind: text for a source file, and a zip for a zip.
fn answer_an_attachment(
    student: &Student,
    name_and_id: &str,
    letter: Vec<u8>,
) -> Result<Option<ZipEntry>> {
    for attachment in &student.attachments {
        let stem = format!("{name_and_id}_{}_feedback", attachment.number);
        if Language::of(&attachment.file_name).is_some() {
            return Ok(Some(ZipEntry { path: format!("{stem}.txt"), content: letter }));
        }
        if is_zip(&attachment.file_name) {
            let content = make_zip(&[ZipEntry { path: LETTER_NAME.to_owned(), content: letter }])?;
            return Ok(Some(ZipEntry { path: format!("{stem}.zip"), content }));
        }
    }
    Ok(None)
}

/// Both sites split a path at each `_` and look for the numbers among the fields. So a student's
/// name must hold no `_`, and must not look like a number.
fn name_as_one_field(name: &str) -> String {
    if !name.contains(char::is_alphabetic) {
        return "student".to_owned();
    }
    name.replace(|character: char| !character.is_alphanumeric(), " ").trim().to_owned()
}

pub fn make_zip(entries: &[ZipEntry]) -> Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for entry in entries {
        zip.start_file(&entry.path, SimpleFileOptions::default())?;
        zip.write_all(&entry.content)?;
    }
    Ok(zip.finish()?.into_inner())
}
