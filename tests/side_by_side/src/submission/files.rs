//! Reads the files of a submission into memory, within limits.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use zip::ZipArchive;

use super::Language;
use crate::run::Source;

const MOST_ENTRIES: usize = 2000;
const MOST_BYTES: u64 = 32 << 20;

/// Each file's content, by a name that is safe to write under a scratch folder.
pub type Files = BTreeMap<String, Vec<u8>>;

/// The files, and which of them is the main one if `path` says so.
pub fn read(path: &Path) -> Result<(Files, Option<String>)> {
    let mut reader = Reader::default();
    if path.is_dir() {
        reader.folder(path, "")?;
        // A course's website often wraps each student's zip in a folder.
        let has_source = reader.files.keys().any(|name| Language::of(name).is_some());
        match reader.zips.iter().exactly_one() {
            Ok(zip) if !has_source => read(zip),
            _ => Ok((reader.files, None)),
        }
    } else if is_zip(path) {
        reader.zip(path).context("cannot unpack the zip")?;
        Ok((reader.files, None))
    } else {
        let main = reader.file_with_its_parts(path)?;
        Ok((reader.files, Some(main)))
    }
}

fn is_zip(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"))
}

/// Whether a file or folder is an editor's, a tool's or a system's, and not the student's.
fn is_litter(name: &str) -> bool {
    (name.starts_with('.') && !matches!(name, "." | ".."))
        || ["__MACOSX", "__pycache__", "target", "CMakeFiles"].contains(&name)
}

/// `name` with no way out of a folder, and nothing that a compiler could take for a flag.
fn safe(name: &str) -> String {
    let mut parts = name.split(['/', '\\']).filter(|part| !matches!(*part, "" | "." | ".."));
    let name = parts.join("/").replace(|c: char| c.is_control() || c == '"', "_");
    if name.starts_with(['-', '@']) { format!("_{name}") } else { name }
}

#[derive(Default)]
struct Reader {
    files: Files,
    zips: Vec<std::path::PathBuf>,
    entries: usize,
    bytes: u64,
}

impl Reader {
    fn count(&mut self, entries: usize, bytes: u64) -> Result<()> {
        self.entries += entries;
        self.bytes = self.bytes.saturating_add(bytes);
        ensure!(self.entries <= MOST_ENTRIES, "it has more than {MOST_ENTRIES} entries");
        ensure!(self.bytes <= MOST_BYTES, "it holds more than {} MiB", MOST_BYTES >> 20);
        Ok(())
    }

    fn add(&mut self, name: &str, content: impl Read) -> Result<()> {
        let mut bytes = Vec::new();
        content.take(MOST_BYTES + 1).read_to_end(&mut bytes)?;
        self.count(0, bytes.len() as u64)?;
        self.files.insert(safe(name), bytes);
        Ok(())
    }

    fn folder(&mut self, folder: &Path, prefix: &str) -> Result<()> {
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            let (path, name) = (entry.path(), entry.file_name().to_string_lossy().into_owned());
            self.count(1, 0)?;
            if is_litter(&name) {
                continue;
            } else if entry.file_type()?.is_dir() {
                self.folder(&path, &format!("{prefix}{name}/"))?;
            } else if path.is_file() {
                self.add(&format!("{prefix}{name}"), File::open(&path)?)?;
                self.zips.extend(is_zip(&path).then_some(path));
            }
        }
        Ok(())
    }

    fn zip(&mut self, path: &Path) -> Result<()> {
        ensure!(path.is_file(), "it is not a file");
        Self::default().count(0, path.metadata()?.len())?;
        let mut archive = ZipArchive::new(File::open(path)?)?;
        self.count(archive.len(), 0)?;
        for index in 0..archive.len() {
            let entry = archive.by_index(index)?;
            let name = entry.name().to_owned();
            if entry.is_file() && !name.split(['/', '\\']).any(is_litter) {
                Self { bytes: self.bytes, ..Self::default() }.count(0, entry.size())?;
                self.add(&name, entry)?;
            }
        }
        Ok(())
    }

    /// Reads one source, and the headers or modules beside it that it names. Gives its name.
    fn file_with_its_parts(&mut self, path: &Path) -> Result<String> {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let name = safe(&name.replace('\\', "_"));
        let language = Language::of(&name).with_context(|| {
            let known = Language::EXTENSIONS;
            format!("its name does not end in {known} or .zip; for another language, use --run")
        })?;
        ensure!(path.is_file(), "it is not a file");
        self.add(&name, File::open(path)?)?;

        let mut unread = vec![name.clone()];
        while let Some(next) = unread.pop() {
            for part in Source::decode(&next, &self.files[&next]).parts() {
                let beside = path.with_file_name(&part);
                let is_new = part == safe(&part) && !self.files.contains_key(&part);
                if is_new && language.uses(&part) && beside.is_file() {
                    self.add(&part, File::open(beside)?)?;
                    unread.push(part);
                }
            }
        }
        Ok(name)
    }
}
