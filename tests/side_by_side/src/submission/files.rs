//! Reads the files of a folder or a zip into memory: without litter, and within limits.

use std::collections::BTreeMap;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use itertools::Itertools;

use super::listing::{Listing, Reach, Stored, is_zip, safe};
use crate::source::file_name;
use crate::source::language::{Language, extension};

pub const MOST_ENTRIES: usize = 2000;
pub const MOST_BYTES: u64 = 32 << 20;
/// A zip inside a zip is copied out whole, with its litter.
pub const LARGEST_INNER_ZIP: u64 = 512 << 20;
pub const ONE_STUDENT: Reach = Reach { shuns: |name, _| is_tools_folder(name), links: 0 };
const TOOLS_FOLDERS: &str =
    "__macosx __pycache__ target cmakefiles venv site-packages node_modules";
/// Litter too, but a student may have saved their work there.
const BUILD_FOLDERS: &str = "build debug release x64 obj";
const BINARIES: &str = "exe out o obj a lib so dll class jar pyc pdb ilk db";
/// The empty ending may be anything, and mostly is that of a compiled program.
const DOCUMENTS: &str = " pdf doc docx odt rtf ppt pptx xls xlsx png jpg jpeg gif bmp heic mp4 mov";
const ARCHIVES: &str = "zip rar 7z gz tgz tar";
/// What comes with a starter or a program, and is none.
const COMPANIONS: &str = "readme.md makefile cmakelists.txt license cargo.lock";

#[derive(Default)]
pub struct Files {
    /// Each file's content, by a name that is safe to write under a scratch folder.
    pub content: BTreeMap<String, Vec<u8>>,
    /// The names of the first documents, binaries, archives and sources in build folders, which were not read.
    pub unread: Vec<String>,
    opens_zips: bool,
    bytes: u64,
}

fn is_in(list: &str, word: &str) -> bool {
    list.split(' ').any(|it| it.eq_ignore_ascii_case(word))
}

pub fn is_tools_folder(name: &str) -> bool {
    is_in(TOOLS_FOLDERS, name) || name.starts_with('.') || name.starts_with("cmake-build")
}

/// Whether a file or folder is an editor's, a tool's or a system's, and not the student's.
pub fn is_litter(name: &str, is_folder: bool) -> bool {
    let ends = ["zone.identifier", "thumbs.db", "desktop.ini"];
    name.starts_with('.')
        || ends.iter().any(|it| name.to_lowercase().ends_with(it))
        || (is_folder && (is_tools_folder(name) || is_in(BUILD_FOLDERS, name)))
}

fn is_in_a_build(name: &str) -> bool {
    name.rsplit('/').skip(1).any(|folder| is_in(BUILD_FOLDERS, folder))
}

/// Keeps the files that are no litter, and the first few sources in build folders.
pub fn drop_litter<Key>(names: &mut Vec<(Key, String)>) {
    let homes = names.iter().filter_map(|(_, name)| name.strip_suffix("pyvenv.cfg"));
    let environments = homes.filter(|it| it.ends_with('/')).map(str::to_owned).collect_vec();
    let mut few = 0..6;
    names.retain(|(_, name)| {
        let (folders, file) = name.rsplit_once('/').unwrap_or(("", name));
        let is_a_tools = folders.split('/').any(is_tools_folder)
            || environments.iter().any(|it| name.starts_with(it));
        !(file.is_empty() || is_litter(file, false) || is_a_tools)
            && (!is_in_a_build(name) || (is_work(name) && few.next().is_some()))
    });
}

pub fn is_archive(name: &str) -> bool {
    is_in(ARCHIVES, &extension(name))
}

pub fn is_work(name: &str) -> bool {
    Language::of(name).is_some() || is_archive(name)
}

/// Whether its content may matter, and not only its name.
pub fn is_read(name: &str) -> bool {
    !is_in_a_build(name)
        && ![BINARIES, DOCUMENTS, ARCHIVES].iter().any(|it| is_in(it, &extension(name)))
}

impl Files {
    /// Reads a folder or a zip and, if `opens_zips`, the one zip that lies in it.
    pub fn read(path: &Path, opens_zips: bool) -> Result<Self> {
        let mut files = Self { opens_zips, ..Self::default() };
        files.add(Listing::of(path, ONE_STUDENT)?, "")?;
        files.unread.sort();
        Ok(files)
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.content.keys().chain(&self.unread).map(String::as_str)
    }

    /// The files that may hold a program in a form that cannot be judged.
    pub fn hiding(&self) -> impl Iterator<Item = &str> {
        self.names().filter(|name| {
            let is_code = is_read(name) && (Language::of(name).is_some() || Language::C.uses(name));
            let is_known = is_in(BINARIES, &extension(name)) || is_in(COMPANIONS, file_name(name));
            !is_code && !is_known && extension(name) != "svg"
        })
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
            if is_zip(&name) && !is_in_a_build(&name) && std::mem::take(&mut self.opens_zips) {
                let mut copy = tempfile::tempfile()?;
                listing.copy(stored, LARGEST_INNER_ZIP, &mut copy).with_context(failed)?;
                self.add(Listing::of_zip(copy)?, &format!("{name}/"))?;
            } else if !is_read(&name) && !matches!(stored, Stored::Locked) {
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
