//! Reads one student's folder or zip into memory, without its litter and within limits.
//!
//! *Litter* is what a system or a tool left behind, such as `.DS_Store` or `node_modules/`.

use std::collections::BTreeMap;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::file_names::{is_in_build_folder, is_worth_reading, is_zip, safe_name};
use super::listing::{FolderRules, Listing, Location};
use super::litter::{drop_litter, is_tool_folder};
use crate::source::Source;

pub const MEBIBYTE: u64 = 1024 * 1024;

/// The most files that are read for one student. No homework comes near this or the next limit.
pub const MOST_FILES: usize = 2000;

/// The most bytes that are read for one student, in all files together.
pub const MOST_BYTES: u64 = 32 * MEBIBYTE;

/// The most bytes that are copied to disk for one student. This is far more than [`MOST_BYTES`],
/// because a zip inside another zip has to be copied out whole, with its litter.
pub const MOST_BYTES_ON_DISK: u64 = 512 * MEBIBYTE;

/// How far to look into one student's folder. No link to a folder is followed, since it could lead
/// to another student's work.
pub const RULES_FOR_ONE_STUDENT: FolderRules =
    FolderRules { skips_folder: |name, _depth| is_tool_folder(name), levels_that_follow_links: 0 };

/// What one student has handed in.
#[derive(Default)]
pub struct Files {
    /// Each file's content, by a name that is safe to write under a scratch folder.
    pub content: BTreeMap<String, Vec<u8>>,
    /// The names of the files that were not read: documents, binaries, archives, and sources in
    /// build folders. There are at most [`MOST_FILES`] of them.
    pub unread: Vec<String>,
    /// Whether the next zip that is met will be opened. At most one is.
    opens_next_zip: bool,
    byte_count: u64,
}

impl Files {
    /// Reads a folder or a zip. A zip inside it is only named.
    pub fn read(path: &Path) -> Result<Self> {
        Self::default().fill_from(path)
    }

    /// Reads a folder or a zip, and also the first zip inside it.
    pub fn read_with_inner_zip(path: &Path) -> Result<Self> {
        Self { opens_next_zip: true, ..Self::default() }.fill_from(path)
    }

    fn fill_from(mut self, path: &Path) -> Result<Self> {
        self.add_listing(Listing::of(path, RULES_FOR_ONE_STUDENT)?, "")?;
        self.unread.sort();
        Ok(self)
    }

    /// The names of all files, first those that were read and then the others.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.content.keys().chain(&self.unread).map(String::as_str)
    }

    /// The text of each file that was read.
    pub(super) fn sources(&self) -> Vec<Source> {
        self.content.iter().map(|(name, bytes)| Source::decode(name, bytes)).collect()
    }

    pub(super) fn unopened_zip_count(&self) -> usize {
        self.unread.iter().filter(|name| is_zip(name)).count()
    }

    /// Reads and keeps one file, of whatever kind. Fails if all the files together are then larger
    /// than [`MOST_BYTES`].
    pub(super) fn add_file(&mut self, name: &str, content: impl Read) -> Result<()> {
        // One byte past the limit is enough to show that a file is too large.
        let mut bytes = Vec::new();
        content.take(MOST_BYTES + 1).read_to_end(&mut bytes)?;

        self.byte_count += bytes.len() as u64;
        ensure!(
            self.byte_count <= MOST_BYTES,
            "it holds more than {} MiB; remove the files that are not needed",
            MOST_BYTES / MEBIBYTE
        );

        self.content.insert(safe_name(name), bytes);
        Ok(())
    }

    /// Adds the files that a folder or a zip lists, with `prefix` before each name.
    ///
    /// If `opens_next_zip` is set, the first zip among them is opened too, and its files are named
    /// as if it were a folder: `hw.zip/main.c`. A zip in a build folder such as `Debug` does not
    /// count, because such a folder holds what tools have made.
    ///
    /// Other zips are not read, and nor are files that no build could need, such as a PDF. Their
    /// names go into `unread`, until that holds [`MOST_FILES`].
    fn add_listing(&mut self, mut listing: Listing, prefix: &str) -> Result<()> {
        drop_litter(&mut listing.entries, |(_, path)| path);

        for (location, name) in &listing.entries {
            let name = format!("{prefix}{name}");
            // A folder that we cannot read may hold the homework, so it must not be passed over.
            // Trying to read it gives the error that the user needs to see.
            let is_unreadable = matches!(location, Location::InUnreadableFolder);

            if self.opens_next_zip && is_zip(&name) && !is_in_build_folder(&name) {
                self.opens_next_zip = false;
                self.add_inner_zip(&listing, location, &name)?;
            } else if is_worth_reading(&name) || is_unreadable {
                self.add_listed_file(&listing, location, &name)?;
            } else if self.unread.len() < MOST_FILES {
                self.unread.push(name);
            }
        }
        Ok(())
    }

    /// Adds the files of a zip that is an entry of `listing`. A zip cannot be read from a stream,
    /// so it is first copied to a temporary file.
    fn add_inner_zip(&mut self, listing: &Listing, location: &Location, name: &str) -> Result<()> {
        let mut copy = tempfile::tempfile()?;
        listing
            .copy(location, MOST_BYTES_ON_DISK, &mut copy)
            .with_context(|| format!("cannot unpack {name}"))?;
        self.add_listing(Listing::of_zip(copy)?, &format!("{name}/"))
    }

    /// Reads and keeps the file at `location` in `listing`.
    fn add_listed_file(
        &mut self,
        listing: &Listing,
        location: &Location,
        name: &str,
    ) -> Result<()> {
        ensure!(
            self.content.len() < MOST_FILES,
            "it has more than {MOST_FILES} files; remove those that are not needed"
        );

        // One byte past the limit is enough for `add_file` to refuse the file.
        let mut bytes = Vec::new();
        listing
            .copy(location, MOST_BYTES + 1, &mut bytes)
            .with_context(|| format!("cannot unpack {name}"))?;
        self.add_file(name, bytes.as_slice())
    }
}
