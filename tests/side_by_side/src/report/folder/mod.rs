//! `--out`: a sheet of marks, and a *letter*, which is a file of feedback, for each student.
//!
//! The *upload* is the same grades and letters, in the files that a course's site can import.

mod letter_names;

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::marks::Marked;
use super::sheet::Row;
use super::upload::{self, Destination, Reply, Upload};
use super::{grade, text};
use crate::submission::download::Download;
use crate::submission::student::Student;

const SHEET_NAME: &str = "marks.csv";
/// Excel reads a sheet as UTF-8 only if it begins with this character.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// The folder that `--out` names, while it is being filled. No file in it is ever overwritten.
pub struct Folder<'a> {
    path: PathBuf,
    students: Vec<&'a Student>,
    /// One for each student.
    letter_names: Vec<String>,
    sheet: File,
    /// The files that this run has made.
    own_files: Vec<PathBuf>,
    /// The grade that full points give, if `--out-of` has set one.
    full_grade: Option<f64>,
    /// The files for the course's website, if the marks can go back there.
    upload: Option<Upload>,
    /// If there is a download but no upload, the reason.
    why_no_upload: Option<String>,
}

impl<'a> Folder<'a> {
    /// Makes the folder and an empty sheet in it, unless anything of an earlier run is in the way.
    pub fn create(
        path: &Path,
        students: Vec<&'a Student>,
        full_grade: Option<f64>,
    ) -> Result<Self> {
        let letter_names = letter_names::choose(&students);
        refuse_if_there(&path.join(SHEET_NAME))?;
        for name in &letter_names {
            refuse_if_there(&path.join(name))?;
        }
        // An empty upload folder is no reason to refuse, so it is removed. `remove_dir` leaves one
        // that holds anything.
        let _ = fs::remove_dir(path.join(upload::FOLDER_NAME));
        refuse_if_there(&path.join(upload::FOLDER_NAME))?;

        fs::create_dir_all(path).with_context(|| format!("cannot make {path:?}"))?;
        let sheet_path = path.join(SHEET_NAME);
        Ok(Self {
            path: path.to_owned(),
            students,
            letter_names,
            sheet: create_file(&sheet_path, BYTE_ORDER_MARK)?,
            own_files: vec![sheet_path],
            full_grade,
            upload: None,
            why_no_upload: None,
        })
    }

    /// Begins the files that take the marks back to where the download came from, if they can go.
    pub fn start_upload(&mut self, download: &Download, assignment: &'static str) {
        match Destination::of(download) {
            Ok(site) => self.upload = Some(Upload::new(site, assignment)),
            Err(reason) => self.why_no_upload = Some(reason),
        }
    }

    /// Writes the letter and the row of the student at `index`, and adds them to the upload.
    pub fn add(&mut self, index: usize, marked: &Marked) -> Result<()> {
        // Without `--out-of`, the grade is simply the points.
        let full_grade = self.full_grade.unwrap_or(marked.out_of() as f64);
        let grade = grade::scale_points(marked, full_grade);
        let final_grade = if marked.needs_review() { None } else { Some(grade) };

        let mut feedback = text::feedback(marked);
        // The feedback has the points already. A scaled grade is added, but only if it is final.
        if self.full_grade.is_some() && final_grade.is_some() {
            feedback.insert_str(0, &format!("Grade: {grade} of {full_grade}.\n"));
        }

        let letter_name = &self.letter_names[index];
        let letter_path = self.path.join(letter_name);
        create_file(&letter_path, &feedback)?;
        self.own_files.push(letter_path);

        if let Some(upload) = &mut self.upload {
            let reply = Reply { final_grade, letter: &feedback, letter_name };
            upload.add(self.students[index], &reply)?;
        }
        self.write_row(index, &Row::of_marks(marked, letter_name))
    }

    /// Writes only a row, which says that an interrupt has left the student at `index` out.
    pub fn add_missing(&mut self, index: usize, marked: &Marked) -> Result<()> {
        self.write_row(index, &Row::of_missing_student(marked))
    }

    /// Saves the upload, once every student has been added. Returns the sentences that tell the
    /// teacher where the files are.
    pub fn close(self) -> Result<String> {
        let sheet = self.path.join(SHEET_NAME);
        let mut lines =
            vec![format!("The marks are in {}, and the feedback beside it.", sheet.display())];

        if let Some(upload) = self.upload {
            let advice = "there is nothing to upload; run it again with another --out";
            lines.push(upload.finish(&self.path).context(advice)?);
        }
        if let Some(reason) = self.why_no_upload {
            lines.push(reason);
        }
        Ok(lines.join("\n"))
    }

    /// Leaves the sheet and the letters as they are, and saves no upload. Returns the sentence that
    /// tells the teacher so.
    pub fn close_incomplete(self) -> String {
        let sheet = self.path.join(SHEET_NAME);
        format!("The marks in {} are incomplete, so there is nothing to upload.", sheet.display())
    }

    /// Takes away all that was written, so that nothing is in the way of another try.
    /// Returns the sentence that tells the teacher so.
    pub fn discard(self) -> String {
        for file in self.own_files {
            let _ = fs::remove_file(file);
        }
        "Nobody was judged, so no marks were written.".to_owned()
    }

    fn write_row(&mut self, index: usize, row: &Row) -> Result<()> {
        let cannot_write = || format!("cannot write {:?}", self.path.join(SHEET_NAME));
        if index == 0 {
            row.write_headings(&mut self.sheet).with_context(cannot_write)?;
        }
        row.write_cells(&mut self.sheet).with_context(cannot_write)
    }
}

fn refuse_if_there(path: &Path) -> Result<()> {
    ensure!(
        path.symlink_metadata().is_err(),
        "{path:?} is there already, and may have your edits; give another --out"
    );
    Ok(())
}

/// Makes a new file that holds `text`. If the disk is full, no part of it is left.
fn create_file(path: &Path, text: &str) -> Result<File> {
    let cannot_write = || format!("cannot write {path:?}");
    let mut file = File::create_new(path).with_context(cannot_write)?;
    if let Err(error) = file.write_all(text.as_bytes()) {
        let _ = fs::remove_file(path);
        return Err(error).with_context(cannot_write);
    }
    Ok(file)
}
