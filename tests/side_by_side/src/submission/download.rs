//! A course's download, a zip or a folder, split into its students.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use tempfile::TempDir;

use super::file_names::{is_worth_reading, is_zip, safe_name};
use super::files::{MEBIBYTE, MOST_BYTES, MOST_BYTES_ON_DISK, MOST_FILES};
use super::layout::{RULES_FOR_WHOLE_CLASS, drop_top_litter, find_site, remove_wrapping_folder};
use super::listing::{Listing, Location};
use super::roster::Roster;
use super::signs::Signs;
use super::sites::{Site, UNKNOWN_ORDER};
use super::student::{Student, StudentFile};
use crate::run::scratch;

/// A student may have `MOST_FILES` files that the checker reads, and as many that it only names.
const MOST_FILES_ON_DISK: usize = 2 * MOST_FILES;

/// The work of a whole class. Only the names of its files are kept in memory, and a student's
/// files are fetched when their turn comes.
#[derive(Default)]
pub struct Download {
    /// What the students' files are copied from.
    listing: Listing,
    /// The site that it came from. With `None`, each file, folder or zip at its top is a student.
    pub site: Option<Site>,
    pub students: Vec<Student>,
    /// Whether it is plainly from a group assignment in Moodle, whose numbers are not people's.
    pub is_for_moodle_groups: bool,
    /// The documents that lie beside the students, and are in no row.
    pub stray_documents: Vec<String>,
}

impl Download {
    /// Finds the students in a folder or a zip.
    ///
    /// `parts` has the names of the assignment's problems. They are needed to see that a file such
    /// as `part1.c` is named after a problem, and not after a student.
    pub fn open(path: &Path, parts: &[Signs]) -> Result<Self> {
        let mut listing = Listing::of(path, RULES_FOR_WHOLE_CLASS)?;
        let mut entries = std::mem::take(&mut listing.entries);
        // Litter, such as a `__MACOSX` folder, would otherwise be taken for a student.
        drop_top_litter(&mut entries);
        // One folder may wrap all the students, with documents such as a class list beside it.
        let documents_beside_wrapper = remove_wrapping_folder(&mut entries, parts);

        let site = find_site(&entries);
        let roster = Roster::of(entries, site, parts)?;
        let stray_documents = [documents_beside_wrapper, roster.stray_documents].concat();

        Ok(Self {
            listing,
            site,
            students: roster.students,
            is_for_moodle_groups: roster.is_for_moodle_groups,
            stray_documents,
        })
    }

    /// Makes a download with just one student, who has handed in these loose files.
    pub fn of_files(paths: &[PathBuf]) -> Self {
        let mut files = Vec::new();
        for path in paths {
            let name = safe_name(&path.file_name().unwrap_or_default().to_string_lossy());
            files.push(StudentFile { name, location: Location::OnDisk(path.clone()) });
        }

        let name = paths.iter().map(|path| path.display()).join(" ");
        let student = Student { name, files, ..Student::default() };
        Self { students: vec![student], ..Self::default() }
    }

    /// Whether a site has surely put several students into it. Names in Canvas's form never prove
    /// that, since one student may give their own files such names.
    pub(super) fn is_surely_a_class(&self) -> bool {
        if self.site.is_none() || self.site == Some(Site::Canvas) {
            return false;
        }

        // Only a site's label gives a student a number, or an order of uploads.
        let is_labelled =
            |student: &Student| !student.id.is_empty() || student.last_upload != UNKNOWN_ORDER;
        self.students.iter().filter(|student| is_labelled(student)).count() > 1
    }

    /// Says in one line how the download was read, so that the teacher can see if that is wrong.
    pub fn in_words(&self) -> String {
        let kind = match self.site {
            Some(site) => format!("a download from {site:?}"),
            None => "a file, folder or zip for each student".to_owned(),
        };
        let student_count = self.students.len();
        let file_count: usize = self.students.iter().map(|student| student.files.len()).sum();
        format!("Read as {kind}. Students: {student_count}. Files: {file_count}.")
    }

    /// Copies one student's files into a new scratch folder. Documents and binaries become empty
    /// files, since only their names matter.
    pub fn fetch(&self, student: &Student) -> Result<TempDir> {
        let folder = scratch()?;
        ensure!(
            student.files.len() <= MOST_FILES_ON_DISK,
            "it has more than {MOST_FILES_ON_DISK} files; remove those that are not needed"
        );

        let mut bytes_left = MOST_BYTES_ON_DISK;
        for file in &student.files {
            let copied_bytes = self
                .copy_into(folder.path(), file, bytes_left)
                .with_context(|| format!("cannot unpack {}", file.name))?;
            bytes_left -= copied_bytes;
            ensure!(
                bytes_left > 0,
                "it holds more than {} MiB; remove the files that are not needed",
                MOST_BYTES_ON_DISK / MEBIBYTE
            );
        }
        Ok(folder)
    }

    /// Copies into `folder` as much of a file as is needed, and at most `bytes_left`. Returns how
    /// many bytes that was.
    fn copy_into(&self, folder: &Path, file: &StudentFile, bytes_left: u64) -> Result<u64> {
        let most_bytes = if is_zip(&file.name) {
            bytes_left // Only a whole zip can be opened.
        } else if is_worth_reading(&file.name) {
            // A file of more than `MOST_BYTES` is refused when it is read. One more is enough.
            bytes_left.min(MOST_BYTES + 1)
        } else {
            0 // Of any other file, such as a PDF, only the name matters.
        };

        let path = folder.join(safe_name(&file.name));
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        self.listing.copy(&file.location, most_bytes, &mut File::create(&path)?)
    }
}
