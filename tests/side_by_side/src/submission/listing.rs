//! Lists a folder or a zip, both in the same way.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use zip::ZipArchive;

use crate::source::language::extension;

const MOST_ENTRIES: usize = 1_000_000;

#[derive(Clone)]
pub enum Stored {
    InZip(usize),
    At(PathBuf),
    /// A folder that cannot be read.
    Locked,
}

/// Only the names are kept in memory.
#[derive(Default)]
pub struct Listing {
    archive: Option<Mutex<ZipArchive<File>>>,
    /// Each with its path inside the whole. That of a folder ends in `/`.
    pub entries: Vec<(Stored, String)>,
}

/// How far into a folder to look.
#[derive(Clone, Copy)]
pub struct Reach {
    /// The folders to stay out of, by their name and their depth. That only saves time.
    pub shuns: fn(&str, usize) -> bool,
    /// On how many levels a link to a folder is followed. In one student's work, that is on none.
    pub links: usize,
}

pub fn is_zip(name: &str) -> bool {
    extension(name) == "zip"
}

/// `name` with no way out of a folder, and nothing that a compiler could take for a flag.
pub fn safe(name: &str) -> String {
    let mut parts = name.split(['/', '\\']).filter(|part| !matches!(*part, "" | "." | ".."));
    let name = parts.join("/").replace(|c: char| c.is_control() || c == '"', "_");
    if name.starts_with(['-', '@']) { format!("_{name}") } else { name }
}

/// A name with any bytes that are no UTF-8 spelt out, so that two names stay two.
fn spelt(name: &OsStr) -> String {
    let bytes = |bytes: &[u8]| bytes.iter().map(|byte| format!("%{byte:02X}")).join("");
    let chunks = name.as_encoded_bytes().utf8_chunks();
    chunks.map(|chunk| chunk.valid().to_owned() + &bytes(chunk.invalid())).join("")
}

impl Listing {
    pub fn of(path: &Path, reach: Reach) -> Result<Self> {
        if !path.is_dir() {
            let is_a_zip = path.is_file() && is_zip(&path.to_string_lossy());
            ensure!(is_a_zip, "it is neither a zip nor a folder");
            return Self::of_zip(File::open(path)?);
        }
        let mut listing = Self::default();
        fs::read_dir(path)?;
        listing.walk(path, "", reach)?;
        Ok(listing)
    }

    pub fn of_zip(file: File) -> Result<Self> {
        let mut archive = ZipArchive::new(file).context("cannot unpack the zip")?;
        ensure!(archive.len() <= MOST_ENTRIES, "it has more than {MOST_ENTRIES} entries");
        let entries = (0..archive.len()).map(|index| {
            let entry = archive.by_index_raw(index)?;
            // Info-ZIP writes UTF-8, and does not say so.
            let name = safe(std::str::from_utf8(entry.name_raw()).unwrap_or(entry.name()));
            anyhow::Ok((Stored::InZip(index), if entry.is_file() { name } else { name + "/" }))
        });
        Ok(Self { entries: entries.try_collect()?, archive: Some(archive.into()) })
    }

    fn walk(&mut self, folder: &Path, prefix: &str, reach: Reach) -> Result<()> {
        let Ok(inside) = fs::read_dir(folder) else {
            self.entries.push((Stored::Locked, format!("{prefix}(unreadable)")));
            return Ok(());
        };
        let depth = prefix.matches('/').count();
        for entry in inside.flatten().sorted_by_key(fs::DirEntry::file_name) {
            let (path, name) = (entry.path(), spelt(&entry.file_name()));
            let is_folder = entry.file_type()?.is_dir() || (depth < reach.links && path.is_dir());
            let whole = format!("{prefix}{name}{}", if is_folder { "/" } else { "" });
            // Near the top, a student may have made their whole folder a virtual environment.
            if is_folder
                && !(reach.shuns)(&name, depth)
                && (depth < 2 || !path.join("pyvenv.cfg").exists())
            {
                self.walk(&path, &whole, reach)?;
            }
            self.entries.extend((is_folder || path.is_file()).then_some((Stored::At(path), whole)));
            ensure!(self.entries.len() <= MOST_ENTRIES, "it has more than {MOST_ENTRIES} entries");
        }
        Ok(())
    }

    /// Copies at `most` this many bytes of a file, and says how many there were.
    pub fn copy(&self, stored: &Stored, most: u64, to: &mut impl Write) -> Result<u64> {
        Ok(match (stored, &self.archive) {
            (Stored::At(path), _) => io::copy(&mut File::open(path)?.take(most), to)?,
            (Stored::InZip(index), Some(archive)) => {
                let mut zip = archive.lock().unwrap_or_else(PoisonError::into_inner);
                io::copy(&mut zip.by_index(*index)?.take(most), to)?
            }
            _ => bail!("the folder cannot be read"),
        })
    }
}
