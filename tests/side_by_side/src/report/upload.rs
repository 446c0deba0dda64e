//! Grades and feedback in the forms that Moodle and Canvas import.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::marks::Marked;
use super::table::text_cell;
use crate::submission::download::Download;
use crate::submission::sites::Site;

pub struct Upload {
    folder: PathBuf,
    is_moodle: bool,
    grades: csv::Writer<File>,
    feedback: ZipWriter<File>,
    /// How many students have no grade, and how many no feedback.
    left_out: [usize; 2],
}

/// Why no marks can go back to where this came from, if so.
pub fn refusal(download: &Download) -> Option<String> {
    Some(match download.site {
        Some(Site::Moodle | Site::Canvas) if !download.has_nobodies => return None,
        Some(Site::Moodle | Site::Canvas) => "Marks for groups, and anonymous marks in Canvas, cannot be uploaded. Enter them by hand.".into(),
        Some(site) => format!("There is no upload for {site:?}. Enter the marks by hand."),
        None => "Only a download from Moodle or Canvas gets files to upload.".into(),
    })
}

impl Upload {
    pub fn create(out: &Path, download: &Download, assignment: &str) -> Result<Self> {
        let (folder, is_moodle) = (out.join("upload"), download.site == Some(Site::Moodle));
        let create =
            |name| fs::create_dir_all(&folder).and_then(|()| File::create(folder.join(name)));
        let create =
            |name| create(name).with_context(|| format!("cannot write {name} in {folder:?}"));
        let mut grades = csv::Writer::from_writer(create("grades.csv")?);
        match is_moodle {
            true => grades.write_record(["Identifier", "Grade", "Last modified (grade)"])?,
            false => grades.write_record(["Student", "ID", "Section", assignment])?,
        }
        let feedback = ZipWriter::new(create("feedback.zip")?);
        Ok(Self { folder, is_moodle, grades, feedback, left_out: [0; 2] })
    }

    /// `attachment` is Canvas's number for one of the student's files, or 0.
    pub fn add(&mut self, marked: &Marked, attachment: u64, grade: &str, text: &str) -> Result<()> {
        let Marked { name, id, .. } = marked;
        match self.is_moodle {
            _ if id.is_empty() || !marked.review().is_empty() => self.left_out[0] += 1,
            true => self.grades.write_record([&format!("Participant {id}"), grade, "-"])?,
            false => self.grades.write_record([&*text_cell(name), id, "", grade])?,
        }
        // Both sites find the numbers among the fields of the name, so it must add none of its own.
        let name = name.replace(|c: char| !c.is_alphanumeric(), " ").trim().to_owned();
        let name = if name.contains(char::is_alphabetic) { name } else { "student".to_owned() };
        let file = match self.is_moodle {
            _ if id.is_empty() || (!self.is_moodle && attachment == 0) => {
                self.left_out[1] += 1;
                return Ok(());
            }
            true => format!("{name}_{id}_assignsubmission_file/feedback.txt"),
            false => format!("{name}_{id}_{attachment}_feedback.txt"),
        };
        self.feedback.start_file(file, SimpleFileOptions::default())?;
        Ok(self.feedback.write_all(text.as_bytes())?)
    }

    /// Closes the files, and says what is left for the teacher to do.
    pub fn finish(mut self) -> Result<String> {
        self.grades.flush()?;
        self.feedback.finish()?;
        let (folder, [grades, feedback]) = (self.folder.display(), self.left_out);
        Ok(format!(
            "To upload, unless the assignment is for groups: grades.csv and feedback.zip in \
             {folder}. Grades left to enter by hand: {grades}. Feedback left to send: {feedback}."
        ))
    }
}
