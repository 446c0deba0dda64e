//! Builds a Rust program that has a `Cargo.toml`. That manifest is the submission's main file.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Error, Result, bail};
use serde_json::Value;

use super::refusal::is_refusal;
use super::rust::{Compiled, NO_STYLE_WARNINGS, ORDINARY_FOLDER, into_program};
use super::tools::run_build_tool;
use crate::run::Program;
use crate::run::process::Ended;
use crate::submission::Submission;
use crate::verdict::Obstacle;

pub fn build(submission: &mut Submission) -> Result<Program> {
    let compiled = compile(submission, ORDINARY_FOLDER, &[])?;
    into_program(submission, &compiled)
}

/// Compiles the package into `folder`, with these flags for rustc. It must have just one program.
pub fn compile(submission: &Submission, folder: &str, flags: &[&str]) -> Result<Compiled> {
    let built = build_copy_or_original(submission, folder, flags)?;

    let mut executables = Vec::new();
    // The crates whose code was handed in, and not fetched as a dependency.
    let mut own_crates = Vec::new();
    // Each line of the output is a message in JSON, such as that a crate was built.
    for line in built.output.lines() {
        let Ok(message) = serde_json::from_str::<Value>(line) else { continue };
        if let Some(path) = message["executable"].as_str() {
            executables.push(PathBuf::from(path));
        }
        if let Some(name) = own_crate_named_in(&message, submission) {
            own_crates.push(name);
        }
    }

    let [executable] = executables.as_slice() else {
        let reason = format!("its Cargo.toml builds {} programs, not one", executables.len());
        bail!(Obstacle::with_hint(reason, "name the right one with --run"));
    };
    Ok(Compiled { executable: executable.clone(), messages: built.errors, own_crates })
}

/// The name of the crate that one of Cargo's messages is about, if its code was handed in.
fn own_crate_named_in(message: &Value, submission: &Submission) -> Option<String> {
    let manifest = Path::new(message["manifest_path"].as_str()?).canonicalize().ok()?;
    // The same folder can be spelt in many ways, as with `..` or a link.
    let mut folders = submission.folders().into_iter().flat_map(fs::canonicalize);
    if !folders.any(|folder| manifest.starts_with(folder)) {
        return None;
    }
    Some(message["target"]["name"].as_str()?.replace('-', "_"))
}

/// Builds our copy of the package. If Cargo gives up on the copy before it reaches the code, the
/// original is tried too, since a dependency such as `path = "../common"` is found only from there.
fn build_copy_or_original(submission: &Submission, folder: &str, flags: &[&str]) -> Result<Ended> {
    let target = submission.build_path(folder);
    let main_file = &submission.sources[0];
    let copied_manifest = submission.folder().join(&main_file.name);
    let error_of_copy =
        match run_build_tool(submission, &mut cargo(&copied_manifest, &target, flags)) {
            Ok(built) => return Ok(built),
            Err(error) if stopped_before_the_code(&error) => error,
            Err(error) => return Err(error),
        };

    // Work that came in a zip has no original to try.
    if let Some(original_manifest) = &submission.original {
        // With `--locked`, Cargo writes nothing into the student's folder.
        match run_build_tool(submission, cargo(original_manifest, &target, flags).arg("--locked")) {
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

/// The command that builds a package into the folder `target`.
fn cargo(manifest: &Path, target: &Path, rustc_flags: &[&str]) -> Command {
    let mut cargo = Command::new("cargo");
    cargo.args(["build", "--quiet", "--color=never"]);
    // Standard output lists what was built, as JSON, and standard error has the usual messages.
    cargo.arg("--message-format=json-render-diagnostics");
    cargo.arg("--manifest-path").arg(manifest);
    cargo.arg("--target-dir").arg(target);
    // Unlike `RUSTFLAGS`, this variable separates flags by `\x1f`, so a path may hold a space.
    cargo.env("CARGO_ENCODED_RUSTFLAGS", [&NO_STYLE_WARNINGS, rustc_flags].concat().join("\x1f"));
    // Without a network, Cargo should give up at once.
    cargo.env("CARGO_NET_RETRY", "0");
    cargo
}

/// Whether Cargo failed without finding fault with any code, as when a crate cannot be fetched.
fn stopped_before_the_code(error: &Error) -> bool {
    let complaint = error.to_string();
    // `-->` points at a line of a file.
    let is_about_code = complaint.contains("could not compile") || complaint.contains("-->");
    is_refusal(error) && !is_about_code
}
