//! The steps that every language shares: running a build tool, and making a [`Program`].
//!
//! A tool runs in the folder that holds the copies of the sources. What it builds goes one folder
//! up, so the tool's `../program` is the submission's `build_path("program")`.

use std::ffi::OsString;
use std::io;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Error, Result, bail};
use rustix::fs::{Access, access};

use super::{complaints, language_name};
use crate::run::process::{self, Ended, Ending, Limit};
use crate::run::{Launch, Program};
use crate::submission::Submission;
use crate::verdict::Obstacle;

/// Runs a tool among the sources, and gives what it said, whether or not it succeeded.
pub fn run_among_sources(submission: &Submission, command: &mut Command) -> Result<Ended> {
    command.current_dir(submission.folder());
    // The tool's temporary files go to the scratch folder too, so that none is left behind.
    command.env("TMPDIR", submission.build_path(""));
    process::run_tool(command)
}

/// Runs a step of a build, and gives what the tool said. If it cannot start or it fails, the error
/// is an [`Obstacle`]: a reason, for the report, why this submission cannot be run.
pub fn run_build_tool(submission: &Submission, command: &mut Command) -> Result<Ended> {
    let ended = match run_among_sources(submission, command) {
        Ok(ended) => ended,
        Err(error) if is_failure_to_start(&error) => {
            let tool = command.get_program();
            let language = language_name(submission.language);
            let reason = format!(
                "cannot start {tool:?}, which {language} needs: {error}; check that it is installed"
            );
            bail!(Obstacle::NoTool(reason));
        }
        Err(error) => return Err(error),
    };

    if ended.ending != Ending::Status(0) {
        bail!(explain_failure(submission, &ended));
    }
    Ok(ended)
}

/// Whether the system could not start a tool. That comes as a bare `io::Error`, whereas trouble
/// with a scratch file has an explanation of ours around it.
fn is_failure_to_start(error: &Error) -> bool {
    error.is::<io::Error>() && error.chain().count() == 1
}

/// Turns a tool's failure into an obstacle, which is the report's reason for not running the work.
/// `DoesNotCompile` is held against the student. `NoTool` and `Unreadable` leave the work unjudged,
/// so they are used where the machine may be to blame.
fn explain_failure(submission: &Submission, ended: &Ended) -> Obstacle {
    for complaint in ["No space left on device", "Disk quota exceeded"] {
        if ended.errors.contains(complaint) {
            return Obstacle::NoTool(format!(
                "the scratch folder is full ({complaint}); free some space, or set TMPDIR to \
                 another folder"
            ));
        }
    }

    match ended.ending {
        // The machine may just be slow or busy.
        Ending::Limit(Limit::Time) => Obstacle::Unreadable(
            "compiling took too long, so the checker stopped it; try compiling it yourself"
                .to_owned(),
        ),
        Ending::Limit(_) => Obstacle::DoesNotCompile(
            "error: the compiler was stopped, because it used too much memory or wrote too much.\n\
             Compile the program yourself, and start with the first error."
                .to_owned(),
        ),
        _ => Obstacle::DoesNotCompile(complaints::errors(&ended.errors, &submission.folders())),
    }
}

/// The program that was built from a submission, and that is started by this command line.
pub fn program_started_by(submission: &Submission, words: Vec<OsString>) -> Program {
    Program::new(Launch::Words(words), submission.sources.clone(), submission.folders())
}

/// The program that was built from a submission as an executable file in the scratch folder.
pub fn program_from_executable(submission: &Submission, executable: PathBuf) -> Result<Program> {
    // Some machines mount their temporary folder as `noexec`.
    if access(&executable, Access::EXEC_OK).is_err() {
        let reason = "no program may run in this machine's temporary folder; set TMPDIR to \
            another folder";
        bail!(Obstacle::NoTool(reason.to_owned()));
    }
    Ok(program_started_by(submission, vec![executable.into()]))
}
