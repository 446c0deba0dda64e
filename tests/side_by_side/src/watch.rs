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
use crate::submission::{Language, is_litter};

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
    let inside = |folder: &Path| {
        fs::read_dir(folder).into_iter().flatten().flatten().sorted_by_key(fs::DirEntry::path)
    };
    let name = |entry: &fs::DirEntry| entry.file_name().to_string_lossy().into_owned();
    let stamp = |path: PathBuf| {
        fs::metadata(&path).ok().map(|it| (path, it.ino(), it.len(), it.modified().ok()))
    };
    if path.is_dir() {
        let entries = inside(path).filter(|entry| !is_litter(&name(entry), entry.path().is_dir()));
        let (folders, files): (Vec<_>, Vec<_>) =
            entries.partition(|it| it.file_type().is_ok_and(|it| it.is_dir()));
        let files =
            files.iter().filter(|it| name(it).contains('.')).filter_map(|it| stamp(it.path()));
        return files.chain(folders.iter().flat_map(|folder| look(&folder.path()))).collect();
    }
    let language = Language::of(&path.to_string_lossy());
    let beside = inside(&path.with_file_name(".")).filter(|it| {
        language.is_some_and(|language| language.uses(&name(it))) && !is_litter(&name(it), false)
    });
    beside.map(|entry| entry.path()).chain([path.to_owned()]).filter_map(stamp).collect()
}
