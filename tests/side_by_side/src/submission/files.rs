//! Reads the files of a folder or a zip into memory: without litter, and within limits.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use zip::ZipArchive;

use super::language::extension;

pub const MOST_ENTRIES: usize = 2000;
pub const MOST_BYTES: u64 = 32 << 20;
/// A zip inside a zip is copied out whole, with its litter.
pub const LARGEST_INNER_ZIP: u64 = 512 << 20;
const LITTER_FOLDERS: &str = "__macosx __pycache__ target cmakefiles build debug release x64 obj \
    venv site-packages node_modules";
/// Documents and binaries. The empty ending is that of a compiled program.
const NO_CODE: &str = " pdf doc docx odt rtf ppt pptx xls xlsx png jpg jpeg gif bmp heic mp4 mov \
    exe out o obj a lib so dll class jar pyc pdb ilk db";

#[derive(Default)]
pub struct Files {
    /// Each file's content, by a name that is safe to write under a scratch folder.
    pub content: BTreeMap<String, Vec<u8>>,
    /// The names of the first documents, binaries and zips, which were not read.
    pub unread: Vec<String>,
    opens_zips: bool,
    entries: usize,
    bytes: u64,
}

pub fn is_zip(name: &str) -> bool {
    extension(name) == "zip"
}

/// Whether a file or folder is an editor's, a tool's or a system's, and not the student's.
pub fn is_litter(name: &str, is_folder: bool) -> bool {
    let name = name.to_lowercase();
    let is_listed = LITTER_FOLDERS.split(' ').contains(&&*name) || name.starts_with("cmake-build");
    name.starts_with('.')
        || ["zone.identifier", "thumbs.db", "desktop.ini"].iter().any(|it| name.ends_with(it))
        || (is_folder && is_listed)
}

/// `name` with no way out of a folder, and nothing that a compiler could take for a flag.
pub fn safe(name: &str) -> String {
    let mut parts = name.split(['/', '\\']).filter(|part| !matches!(*part, "" | "." | ".."));
    let name = parts.join("/").replace(|c: char| c.is_control() || c == '"', "_");
    if name.starts_with(['-', '@']) { format!("_{name}") } else { name }
}

/// Each entry's index and safe name. That of a folder ends in `/`.
pub fn entries(archive: &mut ZipArchive<File>) -> Result<Vec<(usize, String)>> {
    let count = archive.len();
    let name_of = |index| {
        let entry = archive.by_index_raw(index)?;
        // Info-ZIP writes UTF-8, and does not say so.
        let name = safe(std::str::from_utf8(entry.name_raw()).unwrap_or(entry.name()));
        Ok((index, if entry.is_file() { name } else { name + "/" }))
    };
    (0..count).map(name_of).collect()
}

/// Keeps the files that are no litter.
pub fn drop_litter<Key>(names: &mut Vec<(Key, String)>) {
    let homes = names.iter().filter_map(|(_, name)| name.strip_suffix("pyvenv.cfg"));
    let environments = homes.filter(|it| it.ends_with('/')).map(str::to_owned).collect_vec();
    names.retain(|(_, name)| {
        let mut parts = name.rsplit('/').enumerate();
        !parts.any(|(depth, part)| part.is_empty() || is_litter(part, depth > 0))
            && !environments.iter().any(|folder| name.starts_with(folder))
    });
}

/// Whether it is a document or a binary.
pub fn is_no_code(name: &str) -> bool {
    NO_CODE.split(' ').contains(&&*extension(name)) || is_other_archive(name)
}

pub fn is_other_archive(name: &str) -> bool {
    ["rar", "7z", "gz", "tgz", "tar"].contains(&&*extension(name))
}

impl Files {
    /// Reads a folder or a zip and, if `opens_zips`, the one zip that lies in it.
    pub fn read(path: &Path, opens_zips: bool) -> Result<Self> {
        let mut files = Self { opens_zips, ..Self::default() };
        if path.is_dir() {
            files.folder(path, "")?;
        } else {
            ensure!(path.is_file(), "it is not a file");
            files.zip(File::open(path)?, "")?;
        }
        files.unread.sort();
        Ok(files)
    }

    /// Keeps a file, whatever it is.
    pub fn keep(&mut self, name: &str, content: impl Read) -> Result<()> {
        let mut bytes = Vec::new();
        self.bytes += content.take(MOST_BYTES + 1).read_to_end(&mut bytes)? as u64;
        ensure!(self.bytes <= MOST_BYTES, "it holds more than {} MiB", MOST_BYTES >> 20);
        self.content.insert(safe(name), bytes);
        Ok(())
    }

    fn count(&mut self) -> Result<()> {
        self.entries += 1;
        ensure!(self.entries <= MOST_ENTRIES, "it has more than {MOST_ENTRIES} entries");
        Ok(())
    }

    fn add<Content: Read>(
        &mut self,
        name: &str,
        open: impl FnOnce() -> Result<Content>,
    ) -> Result<()> {
        if is_zip(name) && std::mem::take(&mut self.opens_zips) {
            let mut copy = tempfile::tempfile()?;
            io::copy(&mut open()?.take(LARGEST_INNER_ZIP), &mut copy)?;
            self.zip(copy, &format!("{name}/"))
        } else if is_zip(name) || is_no_code(name) {
            self.unread.extend((self.unread.len() < MOST_ENTRIES).then(|| name.to_owned()));
            Ok(())
        } else {
            self.count()?;
            self.keep(name, open()?)
        }
    }

    fn folder(&mut self, folder: &Path, prefix: &str) -> Result<()> {
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            let (path, name) = (entry.path(), entry.file_name().to_string_lossy().into_owned());
            let is_folder = entry.file_type()?.is_dir();
            if is_litter(&name, is_folder) || path.join("pyvenv.cfg").exists() {
                continue;
            } else if is_folder {
                self.count()?;
                self.folder(&path, &format!("{prefix}{name}/"))?;
            } else if path.is_file() {
                self.add(&format!("{prefix}{name}"), || Ok(File::open(&path)?))?;
            }
        }
        Ok(())
    }

    fn zip(&mut self, file: File, prefix: &str) -> Result<()> {
        let mut archive = ZipArchive::new(file).context("cannot unpack the zip")?;
        let mut names = entries(&mut archive)?;
        drop_litter(&mut names);
        for (index, name) in names {
            let archive = &mut archive;
            let open = move || { archive }.by_index(index).context("cannot unpack the zip");
            self.add(&format!("{prefix}{name}"), open)?;
        }
        Ok(())
    }
}
