//! Builds a Rust program that has a `Cargo.toml`. That manifest is the submission's main file.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Error, Result, bail};
use serde_json::Value;

use super::complaints;
use super::refusal::is_refusal;
use super::rust::NO_STYLE_WARNINGS;
use super::tools::{program_from_executable, run_build_tool};
use crate::run::Program;
use crate::run::process::Ended;
use crate::submission::Submission;
use crate::verdict::Obstacle;

/// Builds the package, which must have exactly one program, and stores the compiler's warnings in
/// the submission.
pub fn build(submission: &mut Submission) -> Result<Program> {
    let built = build_copy_or_original(submission)?;
    submission.warnings = complaints::rust_warnings(&built.errors, &submission.sources);

    let executables = executables_listed_in(&built.output);
    let [executable] = executables.as_slice() else {
        bail!(Obstacle::Unreadable(format!(
            "its Cargo.toml builds {} programs, not one; name the right one with --run",
            executables.len()
        )));
    };
    program_from_executable(submission, executable.clone())
}

/// Builds our copy of the package. If Cargo gives up on the copy before it reaches the code, the
/// original is tried too, since a dependency such as `path = "../common"` is found only from there.
fn build_copy_or_original(submission: &Submission) -> Result<Ended> {
    let main_file = &submission.sources[0];
    let copied_manifest = submission.folder().join(&main_file.name);
    let error_of_copy = match run_cargo(submission, &copied_manifest, &[]) {
        Ok(built) => return Ok(built),
        Err(error) if stopped_before_the_code(&error) => error,
        Err(error) => return Err(error),
    };

    // Work that came in a zip has no original to try.
    if let Some(original_manifest) = &submission.original {
        // With `--locked`, Cargo writes nothing into the student's folder.
        match run_cargo(submission, original_manifest, &["--locked"]) {
            Ok(built) => return Ok(built),
            Err(error) if stopped_before_the_code(&error) => {} // No better than the copy.
            Err(error) => return Err(error),
        }
    }

    // Cargo never reached the code, so we cannot say that it does not compile.
    let complaint = error_of_copy.to_string();
    let first_error = complaint.lines().find(|line| line.starts_with("error")).unwrap_or_default();
    bail!(Obstacle::Unreadable(format!(
        "Cargo stopped before it compiled the code; check Cargo.toml and the crates that it \
         needs. Cargo said: {first_error}"
    )))
}

fn run_cargo(submission: &Submission, manifest: &Path, extra_flags: &[&str]) -> Result<Ended> {
    let mut cargo = Command::new("cargo");
    cargo.args(["build", "--quiet", "--color=never"]);
    // Standard output lists what was built, as JSON, and standard error has the usual messages.
    cargo.arg("--message-format=json-render-diagnostics");
    cargo.args(extra_flags);
    cargo.arg("--manifest-path").arg(manifest);
    cargo.arg("--target-dir").arg(submission.build_path("target"));
    cargo.env("RUSTFLAGS", NO_STYLE_WARNINGS.join(" "));
    // Without a network, Cargo should give up at once.
    cargo.env("CARGO_NET_RETRY", "0");
    run_build_tool(submission, &mut cargo)
}

/// Whether Cargo failed without finding fault with any code, as when a crate cannot be fetched.
fn stopped_before_the_code(error: &Error) -> bool {
    let complaint = error.to_string();
    // `-->` points at a line of a file.
    let is_about_code = complaint.contains("could not compile") || complaint.contains("-->");
    is_refusal(error) && !is_about_code
}

/// The programs that Cargo has built. Each line of its output is a message in JSON.
fn executables_listed_in(output: &str) -> Vec<PathBuf> {
    let mut executables = Vec::new();
    for line in output.lines() {
        let Ok(message) = serde_json::from_str::<Value>(line) else { continue };
        if let Some(path) = message["executable"].as_str() {
            executables.push(PathBuf::from(path));
        }
    }
    executables
}
