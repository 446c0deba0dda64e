//! Runs the real binaries for the tests.
//!
//! The tests themselves live in each problem's crate, because only there does
//! Cargo build the binary first and say where it is.

mod arbitrary;
mod c_version;
#[cfg(unix)]
mod contract;
mod deadline;
#[cfg(unix)]
mod explain;
mod program;
mod run;
#[cfg(unix)]
mod terminal;
mod tools;

use std::fs;
use std::path::{Path, PathBuf};

pub use arbitrary::arbitrary_inputs;
pub use c_version::CVersion;
pub use deadline::Deadline;
pub use program::Program;
pub use run::Run;
#[cfg(unix)]
pub use terminal::Terminal;
pub use tools::{has_tool, is_installed, skip, skip_or_fail_in_ci};

/// The root of the workspace, which is two folders above this crate.
pub fn workspace() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap()
}

/// The files in `folder` that end in `.extension`, sorted by name. There must be at least one.
pub fn files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.extension() == Some(extension.as_ref()) {
            paths.push(path);
        }
    }
    assert!(!paths.is_empty(), "no .{extension} files in {}", folder.display());

    paths.sort();
    paths
}
