//! From what a student hands in, a file, a folder or a zip, to the sources of one program.

mod choice;
pub mod download;
mod files;
mod listing;
pub mod sites;
pub mod student;

use std::fs::{self, File};
use std::io::Read;
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use tempfile::TempDir;

pub use self::choice::{Signs, StarterFile, Wanted, list};
use self::files::is_archive;
pub use self::files::{Files, ONE_STUDENT, drop_litter};
use self::listing::safe;
pub use self::listing::{Listing, Reach, Stored, is_zip};
use crate::run::scratch;
use crate::source::{Language, Source};
use crate::verdict::{Obstacle, PassedOver, Warning};

/// A program's sources, copied to a scratch folder.
pub struct Submission {
    pub language: Language,
    /// The main file first, then any others that may belong to it.
    pub sources: Vec<Source>,
    /// The main file where it lies, if that is where its language's tools must look for the rest:
    /// for a file that was given alone, and for a folder's `Cargo.toml`.
    pub original: Option<PathBuf>,
    /// What else could have been meant, and whether each may be the student's finished work.
    pub passed_over: Vec<PassedOver>,
    /// What the build of a whole program warned of.
    pub warnings: Vec<Warning>,
    scratch: TempDir,
}

impl Submission {
    pub fn open(path: &Path, wanted: &Wanted) -> Result<Self> {
        let opened = match path.is_dir() || is_zip(&path.to_string_lossy()) {
            true => Self::of_many(path, wanted, false, scratch()?),
            false => Self::of_file(path, scratch()?),
        };
        opened.map_err(|error| {
            error.downcast().unwrap_or_else(|it| Obstacle::Unreadable(format!("{it:#}"))).into()
        })
    }

    pub fn of_text(name: &str, text: &str) -> Result<Self> {
        Self::of_one(name, text.as_bytes(), scratch()?)
    }

    fn of_file(path: &Path, scratch: TempDir) -> Result<Self> {
        ensure!(path.is_file(), "it is not a file");
        let name = path.file_name().unwrap_or_default().to_string_lossy().replace('\\', "_");
        let submission = Self::of_one(&safe(&name), File::open(path)?, scratch)?;
        Ok(Self { original: Some(path::absolute(path)?), ..submission })
    }

    fn of_one(name: &str, content: impl Read, scratch: TempDir) -> Result<Self> {
        let mut files = Files::default();
        files.keep(name, content)?;
        Self::unpack(&files, decode(&files), scratch)
    }

    fn of_many(path: &Path, wanted: &Wanted, opens_zip: bool, scratch: TempDir) -> Result<Self> {
        let is_a_class = download::Download::open(path, &[]).is_ok_and(|it| it.is_a_courses());
        ensure!(!is_a_class, "it is a course's download of many students; use --class");
        let files = Files::read(path, opens_zip)?;
        let (all, zips) = (decode(&files), files.unread.iter().filter(|name| is_zip(name)));
        let Some(choice) = wanted.choose(&all)? else {
            // A course's website often wraps each student's zip in a folder, or in another zip.
            if !opens_zip && zips.clone().count() == 1 {
                return Self::of_many(path, wanted, true, scratch);
            }
            let (problem, found) = (wanted.own.names[0], list(files.names()));
            let advice = if zips.count() > 1 { "; for a class, use --class" } else { "" };
            let reason = format!("no source file for {problem}; found {found}{advice}");
            let may_hide = files.hiding().next().is_some();
            bail!(if may_hide { Obstacle::Unreadable(reason) } else { Obstacle::Missing(reason) });
        };
        let mut submission =
            Self::unpack(&files, choice.sources.into_iter().cloned().collect(), scratch)?;
        let hiding = files.hiding().filter(|it| choice.is_a_starter || is_archive(it));
        let hiding =
            hiding.map(|name| PassedOver { name: name.to_owned(), may_be_finished_work: true });
        submission.passed_over = choice.passed_over.into_iter().chain(hiding).collect();
        let manifest = path::absolute(path)?.join(&submission.sources[0].name);
        submission.original =
            (submission.language == Language::Cargo && manifest.is_file()).then_some(manifest);
        Ok(submission)
    }

    fn unpack(files: &Files, sources: Vec<Source>, scratch: TempDir) -> Result<Self> {
        let language = Language::of(&sources[0].name).with_context(|| {
            let known = Language::EXTENSIONS;
            format!("its name does not end in {known} or .zip; for another language, use --run")
        })?;
        let (original, passed_over, warnings) = Default::default();
        let submission = Self { language, sources, original, passed_over, warnings, scratch };
        for (name, bytes) in &files.content {
            submission.save(name, bytes).with_context(|| format!("cannot unpack {name}"))?;
        }
        Ok(submission)
    }

    pub fn save(&self, name: &str, bytes: &[u8]) -> Result<Source> {
        let (path, source) = (self.folder().join(name), Source::decode(name, bytes));
        fs::create_dir_all(path.parent().context("a file has no name")?)?;
        fs::write(path, source.bytes_to_compile(bytes, self.language))?;
        Ok(source)
    }

    /// The folder of a file that was given alone.
    pub fn home(&self) -> Option<&Path> {
        self.original.as_deref()?.parent()
    }

    /// Takes in the files that a tool has found beside the original, and ignores any other paths.
    pub fn adopt<'a>(&mut self, paths: impl IntoIterator<Item = &'a str>) -> Result<()> {
        let Some(home) = self.home().map(Path::to_owned) else { return Ok(()) };
        for path in paths.into_iter().map(|path| home.join(path)) {
            let Some(name) = path.strip_prefix(&home).ok().and_then(Path::to_str) else { continue };
            let is_new = self.sources.iter().all(|source| source.name != name);
            let is_small =
                path.metadata().is_ok_and(|it| it.is_file() && it.len() <= files::MOST_BYTES);
            if is_new && is_small && name == safe(name) {
                self.sources.push(self.save(name, &fs::read(&path)?)?);
            }
        }
        Ok(())
    }

    /// Where the copies of the sources are.
    pub fn folder(&self) -> PathBuf {
        self.scratch.path().join("sources")
    }

    /// A place for something built from them.
    pub fn product(&self, name: &str) -> PathBuf {
        self.scratch.path().join(name)
    }

    /// The folders that a message may put before the name of a source.
    pub fn folders(&self) -> Vec<PathBuf> {
        [self.folder()].into_iter().chain(self.home().map(Path::to_owned)).collect()
    }
}

fn decode(files: &Files) -> Vec<Source> {
    files.content.iter().map(|(name, bytes)| Source::decode(name, bytes)).collect()
}
