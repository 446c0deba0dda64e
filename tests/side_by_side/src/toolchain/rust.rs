//! Builds a Rust program that has no `Cargo.toml`, with `rustc` alone.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;

use super::complaints;
use super::refusal::first_that_compiles;
use super::tools::{program_from_executable, run_build_tool};
use crate::run::Program;
use crate::submission::Submission;

/// A file does not say which edition of Rust it is written in, so these are tried in turn.
pub const EDITIONS: [&str; 2] = ["2021", "2024"];

/// These flags turn off the warnings about style, and leave those that point at bugs.
pub const NO_STYLE_WARNINGS: [&str; 5] =
    ["-Anonstandard_style", "-Adead_code", "-Aunused_imports", "-Aunused_parens", "-Aunused_mut"];

/// The folder, inside the scratch folder, for the build on which the answers are judged.
pub const ORDINARY_FOLDER: &str = "ordinary";

/// The name that a file gets as a crate, and as an executable.
const CRATE_NAME: &str = "program";

/// What rustc or Cargo has made.
pub struct Compiled {
    pub executable: PathBuf,
    /// What the compiler has printed, such as its warnings.
    pub messages: String,
    /// The crates whose code was handed in.
    pub own_crates: Vec<String>,
}

impl Compiled {
    /// The paths of the files that make up the program. One that no `mod` line names is not there.
    pub fn files_read(&self) -> Result<Vec<String>> {
        // Both tools leave this file. Its first line is like `program: main.rs my\ module.rs`.
        let dep_info = fs::read_to_string(self.executable.with_extension("d"))?;
        let first_line = dep_info.lines().next().unwrap_or_default();

        // No path holds a NUL, so that can stand in for a space while the line is split.
        let first_line = first_line.replace("\\ ", "\0");
        Ok(first_line.split(' ').skip(1).map(|path| path.replace('\0', " ")).collect())
    }
}

pub fn build(submission: &mut Submission) -> Result<Program> {
    let compiled = compile(submission, ORDINARY_FOLDER, &[])?;
    into_program(submission, &compiled)
}

/// Compiles into `folder`, with the first of the [`EDITIONS`] that accepts the code. As with
/// `cargo run`, there is no optimisation, so an overflow is a panic.
pub fn compile(submission: &Submission, folder: &str, flags: &[&str]) -> Result<Compiled> {
    let main_file = file_to_compile(submission);
    let folder = submission.build_path(folder);
    fs::create_dir_all(&folder)?;

    let ended = first_that_compiles(EDITIONS, |edition| {
        let mut rustc = Command::new("rustc");
        rustc.args(["--edition", edition, "--crate-name", CRATE_NAME]);
        // With `dep-info`, rustc lists in `program.d` all the files that it has read.
        rustc.arg("--emit=link,dep-info");
        rustc.args(NO_STYLE_WARNINGS).args(flags);
        rustc.arg("--out-dir").arg(&folder).arg(main_file);
        run_build_tool(submission, &mut rustc)
    })?;

    Ok(Compiled {
        executable: folder.join(CRATE_NAME),
        messages: ended.errors,
        own_crates: vec![CRATE_NAME.to_owned()],
    })
}

/// The program that was compiled. The submission gains the modules that rustc has found, and the
/// compiler's warnings.
pub fn into_program(submission: &mut Submission, compiled: &Compiled) -> Result<Program> {
    submission.adopt(compiled.files_read()?.iter().map(String::as_str))?;

    submission.warnings = complaints::rust_warnings(&compiled.messages, &submission.sources);
    program_from_executable(submission, compiled.executable.clone())
}

/// The path of the main file to give to rustc.
///
/// That is the student's original, so that rustc finds the modules beside it. But if the original
/// had to be decoded, as UTF-16 must be, then rustc can only read our copy.
fn file_to_compile(submission: &Submission) -> &Path {
    let main = &submission.sources[0];
    if let Some(original) = &submission.original {
        // The original may begin with a byte order mark, which our copy lacks and rustc ignores.
        let is_same_text =
            fs::read_to_string(original).is_ok_and(|text| text.ends_with(&main.text));
        if is_same_text {
            return original;
        }
    }
    Path::new(&main.name) // This is our copy, since rustc runs in the folder of the copies.
}
