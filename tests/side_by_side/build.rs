//! Builds the inputs in `tests/cases` into the checker, so that it needs no checkout.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=../cases");
    let mut entries = Vec::new();
    for folder in fs::read_dir(fs::canonicalize("../cases")?)? {
        let folder = folder?;
        for file in fs::read_dir(folder.path()).into_iter().flatten() {
            let path = file?.path();
            if let (Some(name), true) = (path.file_stem(), path.extension() == Some("in".as_ref()))
            {
                entries.push(format!(
                    "({:?}, {name:?}, include_bytes!({path:?})),",
                    folder.file_name()
                ));
            }
        }
    }
    entries.sort();
    let folder = env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR");
    fs::write(Path::new(&folder).join("cases.rs"), format!("&[{}]", entries.concat()))
}
