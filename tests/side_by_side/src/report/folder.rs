//! `--out`: a sheet of marks, and a file of feedback for each student.
//!
//! The *upload* is the same grades and feedback, in the files that a course's site can import.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use itertools::Itertools;

use super::layout::first_characters;
use super::marks::Marked;
use super::sheet::Row;
use super::upload::{self, Destination, Upload};
use super::{grade, text};
use crate::submission::download::Download;

const SHEET_NAME: &str = "marks.csv";
const BYTE_ORDER_MARK: &str = "\u{feff}";
/// How many characters of a student's name and number go into the name of a feedback file.
const LONGEST_STEM: usize = 60;
/// No name that Windows forbids is longer than `LPT1`.
const LONGEST_RESERVED_NAME: usize = 4;
/// The accents that are characters of their own, as when macOS writes ü as u and two dots.
const COMBINING_ACCENTS: RangeInclusive<char> = '\u{300}'..='\u{36f}';

/// The folder that `--out` names, while it is being filled.
pub struct Folder {
    path: PathBuf,
    sheet: File,
    has_headings: bool,
    /// The grade that full points give, if `--out-of` has set one.
    full_grade: Option<f64>,
    /// The names of the feedback files so far. Each is kept under its name in small letters.
    feedback_names: BTreeMap<String, String>,
    /// The files for the course's website, if the marks can go back there.
    upload: Option<Upload>,
    /// If there is a download but no upload, the reason.
    why_no_upload: Option<String>,
}

impl Folder {
    /// Makes the folder and an empty sheet in it. It never overwrites a sheet that is there.
    pub fn create(path: &Path, full_grade: Option<f64>) -> Result<Self> {
        fs::create_dir_all(path).with_context(|| format!("cannot make {path:?}"))?;
        Ok(Self {
            path: path.to_owned(),
            sheet: create_sheet(&path.join(SHEET_NAME))?,
            has_headings: false,
            full_grade,
            feedback_names: BTreeMap::new(),
            upload: None,
            why_no_upload: None,
        })
    }

    /// Begins the files that take the marks back to where the download came from, if they can go.
    pub fn start_upload(&mut self, download: &Download, assignment: &str) -> Result<()> {
        match Destination::of(download) {
            Ok(site) => self.upload = Some(Upload::create(&self.path, site, assignment)?),
            Err(reason) => self.why_no_upload = Some(reason),
        }
        Ok(())
    }

    /// Writes one student's feedback file, their row, and their part of the upload.
    pub fn add(&mut self, marked: &Marked) -> Result<()> {
        // Without `--out-of`, the grade is simply the points.
        let full_grade = self.full_grade.unwrap_or(marked.out_of() as f64);
        let grade = grade::scale_points(marked, full_grade);

        let mut feedback = text::feedback(marked);
        // The feedback has the points already. A scaled grade is added, but only if it is final.
        if self.full_grade.is_some() && !marked.needs_review() {
            feedback.insert_str(0, &format!("Grade: {grade} of {full_grade}.\n"));
        }

        let file_name = self.claim_feedback_name(marked);
        fs::write(self.path.join(&file_name), &feedback)
            .with_context(|| format!("cannot write {file_name:?}"))?;
        self.write_row(&Row::of_marks(marked, &file_name))?;

        if let Some(upload) = &mut self.upload {
            upload.add_grade(marked, grade)?;
            upload.add_feedback(marked, &feedback)?;
        }
        Ok(())
    }

    /// Writes only a row, which says that an interrupt has left this student out.
    pub fn add_missing(&mut self, marked: &Marked) -> Result<()> {
        // A namesake further down then gets the same file name as in a run that is not interrupted.
        self.claim_feedback_name(marked);
        self.write_row(&Row::of_missing_student(marked))
    }

    /// Finishes the files. Returns the sentences that tell the teacher where they are.
    pub fn close(self) -> Result<String> {
        let sheet = self.path.join(SHEET_NAME);
        let mut lines =
            vec![format!("The marks are in {}, and the feedback beside it.", sheet.display())];

        if let Some(upload) = self.upload {
            lines.push(upload.finish()?);
        }
        if let Some(reason) = self.why_no_upload {
            lines.push(reason);
        }
        Ok(lines.join("\n"))
    }

    /// Takes away all that was written, so that nothing is in the way of another try.
    /// Returns the sentence that tells the teacher so.
    pub fn discard(self) -> String {
        let _ = fs::remove_file(self.path.join(SHEET_NAME));
        for name in self.feedback_names.values() {
            let _ = fs::remove_file(self.path.join(name));
        }
        upload::remove_files(&self.path);
        "Nobody was judged, so no marks were written.".to_owned()
    }

    fn write_row(&mut self, row: &Row) -> Result<()> {
        if !self.has_headings {
            row.write_headings(&mut self.sheet)?;
            self.has_headings = true;
        }
        row.write_cells(&mut self.sheet)
    }

    /// Chooses a name for a student's feedback file that no other student has, and keeps it taken.
    /// The first Ada Oak gets `Ada_Oak.txt`, and the second `Ada_Oak_2.txt`.
    fn claim_feedback_name(&mut self, marked: &Marked) -> String {
        let stem = feedback_stem(marked);

        let mut number = 1;
        // Windows forbids some short names, such as `CON.txt`, so a short one always gets a number.
        let may_be_reserved = stem.len() <= LONGEST_RESERVED_NAME;
        let mut name =
            if may_be_reserved { format!("{stem}_1.txt") } else { format!("{stem}.txt") };
        // On some disks, names that differ only in letter case are the same file.
        while self.feedback_names.contains_key(&name.to_lowercase()) {
            number += 1;
            name = format!("{stem}_{number}.txt");
        }

        self.feedback_names.insert(name.to_lowercase(), name.clone());
        name
    }
}

fn create_sheet(path: &Path) -> Result<File> {
    let mut sheet = match File::create_new(path) {
        Ok(sheet) => sheet,
        Err(error) if error.kind() == ErrorKind::AlreadyExists => bail!(
            "{path:?} is there already, and may have your edits; move it, or give another --out"
        ),
        Err(error) => return Err(error).context(format!("cannot write {path:?}")),
    };
    // Excel reads a sheet as UTF-8 only if it begins with this character.
    sheet.write_all(BYTE_ORDER_MARK.as_bytes())?;
    Ok(sheet)
}

/// Joins the words of a student's name and their number, as in `Ada_Oak_123`.
/// No dot or slash is kept, so the name cannot lead out of the folder, and is good on any system.
fn feedback_stem(marked: &Marked) -> String {
    let mut words = marked.name.split(|character| !is_part_of_a_word(character)).collect_vec();
    words.push(&marked.id);
    words.retain(|word| !word.is_empty());

    // A command would take a name that begins with a minus for a flag.
    let stem = words.join("_");
    first_characters(stem.trim_start_matches('-'), LONGEST_STEM)
}

fn is_part_of_a_word(character: char) -> bool {
    character.is_alphanumeric() || character == '-' || COMBINING_ACCENTS.contains(&character)
}
