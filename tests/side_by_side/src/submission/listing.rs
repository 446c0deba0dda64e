//! Lists what a folder or a zip holds, so that other code can treat the two alike.

use std::ffi::OsStr;
use std::fs::{self, DirEntry, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use zip::ZipArchive;

use super::file_names::{is_zip, safe_name};
use super::litter::VIRTUAL_ENVIRONMENT_FILE;

/// Every name is kept in memory, litter included, so their number needs a limit.
const MOST_ENTRIES: usize = 1_000_000;

/// A student's own folder lies at the top of a download, or in one folder that wraps all students.
pub const LEVELS_THAT_MAY_BE_STUDENTS: usize = 2;

/// Where the content of an entry is to be found.
#[derive(Clone)]
pub enum Location {
    /// At this index in the listing's zip.
    InZip(usize),
    OnDisk(PathBuf),
    /// Nowhere: the entry stands for whatever is in a folder that cannot be read.
    InUnreadableFolder,
}

/// The names in a folder or a zip. No content is read until [`Listing::copy`] asks for it.
#[derive(Default)]
pub struct Listing {
    /// The open zip, if this is the listing of one. Several threads take turns to read from it.
    archive: Option<Mutex<ZipArchive<File>>>,
    /// Each file and folder, with its path inside the whole. The path of a folder ends in `/`.
    pub entries: Vec<(Location, String)>,
}

/// Which of the folders inside a folder are listed too. A zip is always listed whole.
#[derive(Clone, Copy)]
pub struct FolderRules {
    /// Says whether to stay out of a folder, given its name and its depth, which is 0 at the top.
    /// This only saves time: the caller still has to drop the litter.
    pub skips_folder: fn(&str, usize) -> bool,
    /// On how many levels, from the top, a link to a folder is followed.
    pub levels_that_follow_links: usize,
}

impl FolderRules {
    /// Whether to list what is inside the folder at `path`.
    fn enters(self, path: &Path, name: &str, depth: usize) -> bool {
        if (self.skips_folder)(name, depth) {
            return false;
        }
        // Virtual environments are huge, and so are skipped. Near the top they are not, because a
        // student may have made one of their whole folder.
        depth < LEVELS_THAT_MAY_BE_STUDENTS || !path.join(VIRTUAL_ENVIRONMENT_FILE).exists()
    }
}

impl Listing {
    /// Lists the folder or the zip at `path`. A zip is listed whole, whatever the `folder_rules`.
    pub fn of(path: &Path, folder_rules: FolderRules) -> Result<Self> {
        if !path.is_dir() {
            let is_a_zip = path.is_file() && is_zip(&path.to_string_lossy());
            ensure!(is_a_zip, "it is neither a zip nor a folder");
            return Self::of_zip(File::open(path)?);
        }

        // This only checks that the folder can be read, since `add_folder` would not fail on that.
        fs::read_dir(path)?;

        let mut listing = Self::default();
        listing.add_folder(path, "", folder_rules)?;
        Ok(listing)
    }

    /// Lists a zip, and keeps it open to copy from.
    pub fn of_zip(file: File) -> Result<Self> {
        let mut archive = ZipArchive::new(file).context("cannot unpack the zip")?;
        ensure!(
            archive.len() <= MOST_ENTRIES,
            "it has more than {MOST_ENTRIES} files and folders; remove some"
        );

        let mut entries = Vec::new();
        for index in 0..archive.len() {
            let entry = archive.by_index_raw(index)?;
            // The `zip` command writes names in UTF-8 without saying so. So UTF-8 is tried first.
            let written_name = std::str::from_utf8(entry.name_raw()).unwrap_or(entry.name());
            let mut name = safe_name(written_name);
            // A link is listed as a folder too, so that it is never read.
            if !entry.is_file() {
                name.push('/');
            }
            entries.push((Location::InZip(index), name));
        }
        Ok(Self { entries, archive: Some(Mutex::new(archive)) })
    }

    /// Adds the files and folders in `folder`, in order of name, and what is in each folder that
    /// `folder_rules` enters. Anything else, such as a pipe or a broken link, is left out.
    ///
    /// `prefix` is the folder's own path inside the whole, such as `hw/src/`, or empty at the top.
    fn add_folder(&mut self, folder: &Path, prefix: &str, folder_rules: FolderRules) -> Result<()> {
        let Ok(children) = fs::read_dir(folder) else {
            // This stands in for the folder's files, so that they are not lost in silence.
            self.entries.push((Location::InUnreadableFolder, format!("{prefix}(unreadable)")));
            return Ok(());
        };

        let depth = prefix.matches('/').count();
        let follows_links = depth < folder_rules.levels_that_follow_links;
        for child in children.flatten().sorted_by_key(DirEntry::file_name) {
            let path = child.path();
            let name = escape_invalid_bytes(&child.file_name());

            // `Path::is_dir` follows a link, and `file_type` does not.
            let is_folder = child.file_type()?.is_dir() || (follows_links && path.is_dir());
            if is_folder {
                let inner_prefix = format!("{prefix}{name}/");
                if folder_rules.enters(&path, &name, depth) {
                    self.add_folder(&path, &inner_prefix, folder_rules)?;
                }
                self.entries.push((Location::OnDisk(path), inner_prefix));
            } else if path.is_file() {
                self.entries.push((Location::OnDisk(path), format!("{prefix}{name}")));
            }
            ensure!(
                self.entries.len() <= MOST_ENTRIES,
                "it has more than {MOST_ENTRIES} files and folders; remove some"
            );
        }
        Ok(())
    }

    /// Copies a file's content, but no more than `most_bytes`. Returns how many bytes were copied.
    pub fn copy(&self, location: &Location, most_bytes: u64, to: &mut impl Write) -> Result<u64> {
        match location {
            Location::OnDisk(path) => {
                let file = File::open(path)?;
                Ok(io::copy(&mut file.take(most_bytes), to)?)
            }
            Location::InZip(index) => {
                // This cannot fail: only a listing that has a zip gives out such a location.
                let archive = self.archive.as_ref().context("the folder cannot be read")?;
                // A panic in another thread does not spoil the zip, so the lock is taken anyway.
                let mut archive = archive.lock().unwrap_or_else(PoisonError::into_inner);
                let file = archive.by_index(*index)?;
                Ok(io::copy(&mut file.take(most_bytes), to)?)
            }
            Location::InUnreadableFolder => bail!("the folder cannot be read"),
        }
    }
}

/// Turns a name into text, and writes each byte that is not valid UTF-8 in hex, as in `G%FCl`.
///
/// One replacement character for all such bytes could give two students the same name.
fn escape_invalid_bytes(name: &OsStr) -> String {
    let mut text = String::new();
    for chunk in name.as_encoded_bytes().utf8_chunks() {
        text.push_str(chunk.valid());
        for byte in chunk.invalid() {
            text.push_str(&format!("%{byte:02X}"));
        }
    }
    text
}
