//! Reads the files of a folder or a zip into memory: without litter, and within limits.

use std::collections::BTreeMap;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use itertools::Itertools;

use super::language::extension;
use super::listing::{Listing, Stored, is_zip, safe};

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
    bytes: u64,
}

/// Whether a file or folder is an editor's, a tool's or a system's, and not the student's.
pub fn is_litter(name: &str, is_folder: bool) -> bool {
    let name = name.to_lowercase();
    let is_listed = LITTER_FOLDERS.split(' ').contains(&&*name) || name.starts_with("cmake-build");
    name.starts_with('.')
        || ["zone.identifier", "thumbs.db", "desktop.ini"].iter().any(|it| name.ends_with(it))
        || (is_folder && is_listed)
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
        files.add(Listing::of(path, |name, _| is_litter(name, true))?, "")?;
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

    fn add(&mut self, mut listing: Listing, prefix: &str) -> Result<()> {
        drop_litter(&mut listing.entries);
        for (stored, name) in &listing.entries {
            let (name, mut bytes) = (format!("{prefix}{name}"), Vec::new());
            let failed = || format!("cannot unpack {name}");
            if is_zip(&name) && std::mem::take(&mut self.opens_zips) {
                let mut copy = tempfile::tempfile()?;
                listing.copy(stored, LARGEST_INNER_ZIP, &mut copy).with_context(failed)?;
                self.add(Listing::of_zip(copy)?, &format!("{name}/"))?;
            } else if (is_zip(&name) || is_no_code(&name)) && !matches!(stored, Stored::Locked) {
                self.unread.extend((self.unread.len() < MOST_ENTRIES).then_some(name));
            } else {
                ensure!(
                    self.content.len() < MOST_ENTRIES,
                    "it has more than {MOST_ENTRIES} entries"
                );
                listing.copy(stored, MOST_BYTES + 1, &mut bytes).with_context(failed)?;
                self.keep(&name, &bytes[..])?;
            }
        }
        Ok(())
    }
}
