//! Reads the file that `--input` names.

use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};

/// The input is held in memory, so one that never ends, such as `/dev/zero`, must be refused.
const MOST_MEBIBYTES: u64 = 16;
const MOST_BYTES: u64 = MOST_MEBIBYTES * 1024 * 1024;

/// Reads the whole of a file, or of standard input if the path is `-`.
pub fn read(path: &Path) -> Result<Vec<u8>> {
    let bytes = read_up_to_limit(path).with_context(|| format!("cannot read {path:?}"))?;
    ensure!(bytes.len() as u64 <= MOST_BYTES, "{path:?} is longer than {MOST_MEBIBYTES} MiB");
    Ok(bytes)
}

/// Reads the file, or standard input if the path is `-`. It stops one byte past the limit, which is
/// enough to tell that there is too much.
fn read_up_to_limit(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();

    if path.as_os_str() == "-" {
        if io::stdin().is_terminal() {
            let _ = writeln!(io::stderr(), "side_by_side: type the input, then Enter and Ctrl-D");
        }
        io::stdin().take(MOST_BYTES + 1).read_to_end(&mut bytes)?;
    } else {
        File::open(path)?.take(MOST_BYTES + 1).read_to_end(&mut bytes)?;
    }
    Ok(bytes)
}
