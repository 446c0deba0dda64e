//! From what a student hands in, a file, a folder or a zip, to the sources of one program.
//!
//! For one student, `listing` lists the names, `litter` drops what is not theirs, `files` reads
//! the rest, and `choice` picks the program. For a whole class, [`download`] first splits the
//! course's download into its students.

mod candidates;
mod choice;
mod copies;
pub mod download;
mod file_names;
mod files;
mod layout;
mod listing;
mod litter;
#[cfg(test)]
mod nobody_is_lost;
mod roster;
mod signs;
pub mod sites;
pub mod student;
mod unjudged;

use std::fs::{self, File};
use std::io::Read;
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use tempfile::TempDir;

use self::choice::{Choice, choose};
use self::download::Download;
use self::file_names::safe_name;
pub use self::file_names::{is_zip, list};
use self::files::MOST_BYTES;
pub use self::files::{Files, RULES_FOR_ONE_STUDENT};
pub use self::listing::{FolderRules, Listing, Location};
pub use self::litter::drop_litter;
pub use self::signs::{Signs, StarterFile, Wanted};
use self::unjudged::{explain_missing_program, find_files_to_look_at};
use crate::run::scratch;
use crate::source::{Language, Source};
use crate::verdict::{Obstacle, PassedOver, Warning};

/// A program's sources, copied to a scratch folder.
pub struct Submission {
    pub language: Language,
    /// The main file first, then any others that may belong to it.
    pub sources: Vec<Source>,
    /// Where the main file itself lies, if its language's tools must look there for the other
    /// files. That is so for a file that was given alone, and for a folder's `Cargo.toml`.
    pub original: Option<PathBuf>,
    /// The other files that the student could have meant.
    pub passed_over: Vec<PassedOver>,
    /// The warnings from building it as a whole program.
    pub warnings: Vec<Warning>,
    scratch: TempDir,
}

impl Submission {
    /// Opens a file, a folder or a zip, and finds the wanted program in it.
    ///
    /// Whatever is wrong with the submission is returned as an [`Obstacle`], so that it stops the
    /// judging of this submission only.
    pub fn open(path: &Path, wanted: &Wanted) -> Result<Self> {
        let scratch = scratch()?;
        let opened = if path.is_dir() || is_zip(&path.to_string_lossy()) {
            Self::of_folder_or_zip(path, wanted, scratch)
        } else if wanted.is_first_choice_taken {
            bail!(Obstacle::Missing("this file is the program for another part".to_owned()));
        } else {
            Self::of_file(path, scratch)
        };
        opened.map_err(|error| into_obstacle(error).into())
    }

    /// Makes a submission of one file that is not on disk, such as our own solution.
    pub fn of_text(name: &str, text: &str) -> Result<Self> {
        Self::of_content(name, text.as_bytes(), scratch()?)
    }

    /// Takes a single file as the work of one student, and copies it to `scratch`.
    fn of_file(path: &Path, scratch: TempDir) -> Result<Self> {
        ensure!(
            path.is_file(),
            "it is not an ordinary file; give a source file, a folder or a zip"
        );

        // A Unix file name may hold a backslash. It is replaced, because `safe_name` would take it
        // for the end of a folder's name, as on Windows.
        let name = path.file_name().unwrap_or_default().to_string_lossy().replace('\\', "_");
        let mut submission = Self::of_content(&safe_name(&name), File::open(path)?, scratch)?;
        submission.original = Some(path::absolute(path)?);
        Ok(submission)
    }

    fn of_content(name: &str, content: impl Read, scratch: TempDir) -> Result<Self> {
        let mut files = Files::default();
        files.add_file(name, content)?;
        Self::unpack(&files, files.sources(), scratch)
    }

    /// Takes a folder or a zip as the work of one student, chooses the program in it, and copies
    /// it to `scratch`. Other files that may be the student's work are recorded as passed over.
    /// Fails if it is plainly the work of a whole class.
    fn of_folder_or_zip(path: &Path, wanted: &Wanted, scratch: TempDir) -> Result<Self> {
        // A teacher may have given a whole class by mistake. That shows in the labels, such as
        // student numbers, that a course's site puts on the files. To find those labels,
        // `Download::open` need not know the assignment's problems.
        let no_problems = [];
        let download = Download::open(path, &no_problems);
        let is_class = download.is_ok_and(|download| download.is_surely_a_class());
        if is_class {
            let reason = "it looks like the work of a whole class";
            bail!(Obstacle::with_hint(reason, "to mark that, use --class"));
        }

        let (files, choice) = read_and_choose(path, wanted)?;
        let unjudged_files = find_files_to_look_at(&files, &choice);

        let mut submission = Self::unpack(&files, choice.sources, scratch)?;
        submission.passed_over = choice.passed_over;
        submission.passed_over.extend(unjudged_files);

        // A Cargo package may depend on folders beside it, so Cargo may need the original.
        // If `path` is a zip, no file lies at the joined path, and there is no original.
        let main_file = path::absolute(path)?.join(&submission.sources[0].name);
        if submission.language == Language::Cargo && main_file.is_file() {
            submission.original = Some(main_file);
        }
        Ok(submission)
    }

    /// Makes a submission, and writes all the files that were read into its scratch folder.
    /// `sources` are those among them that make up the program, with the main file first.
    /// Fails if that file is in no language that the checker knows.
    fn unpack(files: &Files, sources: Vec<Source>, scratch: TempDir) -> Result<Self> {
        let main_file = &sources[0];
        let Some(language) = Language::of(&main_file.name) else {
            let known = Language::EXTENSIONS;
            let reason = format!("its name does not end in {known} or .zip; rename it");
            bail!(Obstacle::with_hint(reason, "for another language, use --run"));
        };

        let submission = Self {
            language,
            sources,
            original: None,
            passed_over: Vec::new(),
            warnings: Vec::new(),
            scratch,
        };
        for (name, bytes) in &files.content {
            submission.save(name, bytes).with_context(|| format!("cannot unpack {name}"))?;
        }
        Ok(submission)
    }

    /// Writes a file among the copies of the sources, in an encoding that compilers accept.
    pub fn save(&self, name: &str, bytes: &[u8]) -> Result<Source> {
        let source = Source::decode(name, bytes);
        let path = self.folder().join(name);
        fs::create_dir_all(path.parent().context("a file has no name")?)?;
        fs::write(path, source.bytes_to_compile(bytes, self.language))?;
        Ok(source)
    }

    /// The folder in which [`Self::original`] lies.
    pub fn original_folder(&self) -> Option<&Path> {
        self.original.as_deref()?.parent()
    }

    /// Adds files to the sources, after a compiler has reported that the program uses them.
    ///
    /// Only files in or below the folder of the student's own main file are taken. Any other path,
    /// such as that of `stdio.h`, is ignored. Nothing is added if we do not know where that main
    /// file lies ([`Self::original`]).
    pub fn adopt<'a>(&mut self, paths: impl IntoIterator<Item = &'a str>) -> Result<()> {
        let Some(folder) = self.original_folder().map(Path::to_owned) else { return Ok(()) };

        for path in paths {
            // This leaves an absolute path as it is.
            let path = folder.join(path);
            let Ok(path_in_folder) = path.strip_prefix(&folder) else { continue };
            let Some(name) = path_in_folder.to_str() else { continue };

            let is_new = self.sources.iter().all(|source| source.name != name);
            // A name such as `../other.h` is not safe, since it leads out of the folder.
            let is_safe = name == safe_name(name);
            if is_new && is_safe && is_file_within_size_limit(&path) {
                let source = self.save(name, &fs::read(&path)?)?;
                self.sources.push(source);
            }
        }
        Ok(())
    }

    /// Where the copies of the sources are.
    pub fn folder(&self) -> PathBuf {
        self.scratch.path().join("sources")
    }

    /// A path in the scratch folder for something that is built from the sources.
    pub fn build_path(&self, name: &str) -> PathBuf {
        self.scratch.path().join(name)
    }

    /// The folders that a tool's message may put before the name of a source.
    pub fn folders(&self) -> Vec<PathBuf> {
        let mut folders = vec![self.folder()];
        if let Some(home) = self.original_folder() {
            folders.push(home.to_owned());
        }
        folders
    }
}

/// Reads a folder or a zip, and chooses the wanted program in it.
fn read_and_choose(path: &Path, wanted: &Wanted) -> Result<(Files, Choice)> {
    let mut files = Files::read(path)?;
    let mut choice = choose(wanted, &files.sources())?;

    // A course's website often wraps the student's zip in a folder, or in another zip. So if there
    // is no program but there is one zip, read again and open that zip too.
    if choice.is_none() && files.unopened_zip_count() == 1 {
        files = Files::read_with_inner_zip(path)?;
        choice = choose(wanted, &files.sources())?;
    }

    match choice {
        Some(choice) => Ok((files, choice)),
        None => bail!(explain_missing_program(&files, wanted)),
    }
}

/// Keeps an error that is an obstacle already. Any other means that the submission is unreadable.
fn into_obstacle(error: anyhow::Error) -> Obstacle {
    match error.downcast::<Obstacle>() {
        Ok(obstacle) => obstacle,
        Err(error) => Obstacle::Unreadable(format!("{error:#}")),
    }
}

fn is_file_within_size_limit(path: &Path) -> bool {
    path.metadata().is_ok_and(|metadata| metadata.is_file() && metadata.len() <= MOST_BYTES)
}
