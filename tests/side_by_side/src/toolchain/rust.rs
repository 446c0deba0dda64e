//! Builds a Rust program that has no `Cargo.toml`, with `rustc` alone.

use std::fs;
use std::path::Path;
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

/// Builds without optimisation, as `cargo run` does, so that an overflow is a panic.
/// The submission gains the modules that rustc has found, and rustc's warnings.
pub fn build(submission: &mut Submission) -> Result<Program> {
    let main_file = file_to_compile(submission);
    let compiled = first_that_compiles(EDITIONS, |edition| {
        let mut rustc = Command::new("rustc");
        rustc.args(["--edition", edition, "--crate-name", "program"]);
        // With `dep-info`, rustc lists in `program.d` all the files that it has read.
        rustc.arg("--emit=link,dep-info");
        rustc.args(NO_STYLE_WARNINGS);
        // rustc runs among the copies of the sources, and `build_path` is one folder up.
        rustc.args(["--out-dir", ".."]).arg(main_file);
        run_build_tool(submission, &mut rustc)
    })?;

    let dep_info = fs::read_to_string(submission.build_path("program.d"))?;
    let modules = modules_listed_in(&dep_info);
    submission.adopt(modules.iter().map(String::as_str))?;

    submission.warnings = complaints::rust_warnings(&compiled.errors, &submission.sources);
    program_from_executable(submission, submission.build_path("program"))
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
    Path::new(&main.name)
}

/// The files other than the main one that rustc has read. Its list has a line such as
/// `my\ module.rs:` for each file, and the main file comes first.
fn modules_listed_in(dep_info: &str) -> Vec<String> {
    let files = dep_info.lines().filter_map(|line| line.strip_suffix(':'));
    files.skip(1).map(|file| file.replace("\\ ", " ")).collect()
}
