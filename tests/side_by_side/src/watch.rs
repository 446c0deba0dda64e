//! `--watch`: checks again at each save, until Ctrl-C.

use std::io::{self, IsTerminal, Write};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};
use std::{fs, thread};

use anyhow::Result;
use common::Exit;
use itertools::Itertools;

use crate::class;
use crate::options::Options;
use crate::report::printable;
use crate::run::signals;
use crate::source::Language;
use crate::submission::{Listing, ONE_STUDENT, Reach, Stored, drop_litter};

const PAUSE: Duration = Duration::from_millis(150);

pub fn run(options: &Options, out: &mut impl Write) -> Result<bool> {
    let look = || options.watch.iter().flat_map(|path| look(path)).collect_vec();
    let (mut checked, mut before) = (Vec::new(), look());
    loop {
        // An editor may take the file away for a moment, so wait until it is back and at rest.
        let now = look();
        if now == before && now != checked && options.watch.iter().all(|path| path.exists()) {
            write!(out, "{}", if io::stdout().is_terminal() { "\x1b[H\x1b[2J" } else { "\n" })?;
            match class::check(options, out) {
                Err(error) if error.is::<Exit>() => return Err(error),
                Err(error) => writeln!(out, "{}", printable(&format!("{error:#}")))?,
                Ok(_) => {}
            }
            class::show_progress("Waiting for a save. Ctrl-C ends. ");
            checked.clone_from(&now);
        }
        before = now;
        thread::sleep(PAUSE);
        signals::check()?;
    }
}

/// What tells one state of the files from another: in a folder, or a file and its like beside it.
fn look(path: &Path) -> Vec<(PathBuf, u64, u64, Option<SystemTime>)> {
    let listing = match path.is_dir() {
        true => Listing::of(path, ONE_STUDENT),
        false => Listing::of(&path.with_file_name("."), Reach { shuns: |_, _| true, links: 0 }),
    };
    let mut entries = listing.unwrap_or_default().entries;
    drop_litter(&mut entries);
    let language = Language::of(&path.to_string_lossy());
    let files = entries.into_iter().filter_map(|(stored, name)| match stored {
        Stored::At(file) if path.is_dir() => name.contains('.').then_some(file),
        Stored::At(file) => language?.uses(&name).then_some(file),
        _ => None,
    });
    let stamp = |path: PathBuf| {
        fs::metadata(&path).ok().map(|it| (path, it.ino(), it.len(), it.modified().ok()))
    };
    files.chain(path.is_file().then(|| path.to_owned())).filter_map(stamp).collect()
}
