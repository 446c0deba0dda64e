//! Looks inside a Rust program, for the requirements about how it is written.
//!
//! That takes a second build, the *traced* one, in which `tracer.c` logs what the student's own
//! functions do. The program's answers are never judged on it.

mod recursion;
mod symbols;

use std::fs;
use std::time::Duration;

use anyhow::Result;
use common::Exit;

pub use self::recursion::{Recursion, Trace};
use self::symbols::Symbols;
use super::rust::{self, Compiled};
use super::tools::program_from_executable;
use super::{cargo, whole};
use crate::run::{Call, Program, parallel};
use crate::source::{Language, Source, file_name};
use crate::submission::Submission;

const TRACING_FLAGS: [&str; 9] = [
    // With these three, LLVM adds the calls of `tracer.c`. Level 3 asks for one in each branch.
    "-Cpasses=sancov-module",
    "-Cllvm-args=-sanitizer-coverage-level=3",
    "-Cllvm-args=-sanitizer-coverage-trace-pc",
    // The tracer counts the running calls by following these pointers.
    "-Cforce-frame-pointers=yes",
    // A `Cargo.toml` may ask for optimisation, which can turn a recursion into a loop.
    "-Copt-level=0",
    // The symbols must stay, and be spelt the same by every version of rustc.
    "-Cdebuginfo=0",
    "-Cstrip=debuginfo",
    "-Csymbol-mangling-version=v0",
    // Otherwise the linker drops a static that nothing uses.
    "-Clink-arg=-Wl,--no-gc-sections",
];

/// What can be seen of a Rust program besides its output.
pub struct RustCode {
    /// The student's files that the compiler has read.
    sources: Vec<Source>,
    /// This is `None` if this machine, or this program, does not allow tracing.
    pub traced: Option<TracedBuild>,
}

impl RustCode {
    /// The words and signs of the code, without comments and strings.
    pub fn tokens(&self) -> Vec<&str> {
        self.sources.iter().flat_map(Source::tokens).collect()
    }
}

pub struct TracedBuild {
    program: Program,
    /// The paths of the student's statics that lie in writable memory, such as `mine::f::CALLS`.
    pub writable_statics: Vec<String>,
}

impl TracedBuild {
    /// Runs the program once. There is no trace if it does not come to an ordinary end.
    pub fn trace(&self, call: &Call, time_limit: Duration) -> Result<Option<Trace>> {
        let run = self.program.run(call, time_limit)?;
        if run.trouble.is_some() {
            return Ok(None);
        }
        Ok(Trace::from_log(&run.log))
    }
}

/// Builds a Rust file or a Cargo package in the ordinary way and, at the same time, for tracing.
/// Gives the ordinary program, and what can be seen of its code. If only the traced build fails,
/// that is no error, and the code just has no such build.
pub fn build_rust_with_tracing(submission: &mut Submission) -> Result<(Program, RustCode)> {
    whole::build(submission, |submission| {
        let (traced, ordinary) = parallel::both(
            || build_traced(submission),
            || compile(submission, rust::ORDINARY_FOLDER, &[]),
        );
        let ordinary = ordinary?;
        let traced = match traced {
            Ok(traced) => Some(traced),
            // The checker itself has been told to stop.
            Err(error) if error.is::<Exit>() => return Err(error),
            // The code does compile, so this is no fault of the student's.
            Err(_) => None,
        };

        let program = rust::into_program(submission, &ordinary)?;
        let files_read = ordinary.files_read()?;
        let mut sources = submission.sources.clone();
        sources
            .retain(|source| files_read.iter().any(|path| file_name(path) == source.file_name()));

        let mut code = RustCode { sources, traced };
        // With these attributes, a symbol lacks the crate's name by which we know it for the
        // student's. The tracing would overlook it, and so cannot be trusted.
        if code.tokens().iter().any(|token| ["no_mangle", "export_name"].contains(token)) {
            code.traced = None;
        }
        Ok((program, code))
    })
}

fn compile(submission: &Submission, folder: &str, flags: &[&str]) -> Result<Compiled> {
    if submission.language == Language::Cargo {
        cargo::compile(submission, folder, flags)
    } else {
        rust::compile(submission, folder, flags)
    }
}

/// Makes the traced build, and gives its tracer the addresses of the student's own functions, so
/// that only those are logged.
fn build_traced(submission: &Submission) -> Result<TracedBuild> {
    // rustc links by running a C compiler, so that compiles the tracer along the way.
    let tracer = submission.build_path("side_by_side_tracer.c");
    fs::write(&tracer, include_str!("tracer.c"))?;
    let link_tracer = format!("-Clink-arg={}", tracer.display());
    let flags = [TRACING_FLAGS.as_slice(), &[&link_tracer]].concat();
    let compiled = compile(submission, "traced", &flags)?;

    let symbols = Symbols::read(&compiled.executable, &compiled.own_crates)?;
    let mut function_list = String::new();
    for addresses in symbols.functions {
        function_list += &format!("{} {}\n", addresses.start, addresses.end);
    }
    let list_file = submission.build_path("side_by_side_functions");
    fs::write(&list_file, function_list)?;

    let mut program = program_from_executable(submission, compiled.executable)?;
    program.environment.push(("SIDE_BY_SIDE_FUNCTIONS", list_file.display().to_string()));
    Ok(TracedBuild { program, writable_statics: symbols.writable_statics })
}
