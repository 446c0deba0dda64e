//! Checks that the C version of a program behaves as the Rust version does.

use std::fs;
use std::io;
use std::path::Path;
use std::process::Command;

use tempfile::TempDir;

use crate::{Program, Run, workspace};

const STRICT: &[&str] = &["-std=c99", "-Wall", "-Wextra", "-pedantic", "-Werror"];
const OPTIMISED: &[&str] = &["-O2"];
const SANITIZED: &[&str] = &["-fsanitize=address,undefined", "-fno-sanitize-recover=all"];

/// A C version, compiled with every warning as an error and with the sanitizers.
pub struct CVersion {
    rust: Program,
    c: Program,
    /// Holds the compiled C, and deletes it when dropped.
    _folder: TempDir,
}

impl CVersion {
    /// Compiles `source`, a path in the workspace, as the C version of the program `rust`.
    pub fn of(rust: Program, source: &str) -> Self {
        let source = workspace().join(source);
        assert!(fs::read(&source).unwrap().is_ascii());

        let folder = TempDir::new().unwrap();
        let binary = folder.path().join("c_version");
        // The first build is made only for its warnings, as some come only from the optimiser.
        compile(&source, OPTIMISED, &binary);
        compile(&source, SANITIZED, &binary);

        Self { rust, c: Program::at(binary), _folder: folder }
    }

    /// Checks that both versions print the same bytes.
    #[track_caller]
    pub fn agrees(&self, arguments: &[&str], input: &str) {
        let rust_answer = self.rust.with(arguments).answer(input);
        let c_answer = self.c.with(arguments).answer(input);
        assert_eq!(c_answer, rust_answer, "{arguments:?} on {input:?}");
    }

    /// Checks that both versions agree on each case that has only ASCII, and no brackets or commas.
    /// The C does not read the other forms of input.
    pub fn agrees_on_plain_cases(&self, arguments: &[&str]) {
        let cases = self.rust.cases();

        let mut checked_count = 0;
        for (_, input, _) in &cases {
            let is_plain = input.is_ascii() && !input.contains(['{', '[', ',', ';']);
            if is_plain {
                self.agrees(arguments, input);
                checked_count += 1;
            }
        }
        assert!(checked_count > cases.len() / 2);
    }

    /// Checks that the C ends with status 1 when its output cannot be written, as the Rust does.
    pub fn reports_a_full_disk(&self, arguments: &[&str], input: &str) {
        // Every write to /dev/full fails, but only Linux is sure to have that file.
        if !cfg!(target_os = "linux") {
            return;
        }

        let mut shell = Command::new("sh");
        shell.args(["-c", "\"$@\" >/dev/full", "sh"]).arg(&self.c.path).args(arguments);
        let run = Run::of(&mut shell, input.as_bytes());

        assert_eq!(run.status, Some(1), "{run:?}");
        assert!(run.err.contains("cannot write the output"), "{run:?}");
    }

    /// Checks that both versions end with `status` and the same output, and that the C gives one
    /// line of message.
    #[track_caller]
    pub fn refuses(&self, arguments: &[&str], input: &str, status: i32) {
        let rust_run = self.rust.with(arguments).run(input);
        let c_run = self.c.with(arguments).run(input);

        assert_eq!(rust_run.status, Some(status), "{input:?}: {rust_run:?}");
        assert_eq!(c_run.status, Some(status), "{input:?}: {c_run:?}");
        assert_eq!(c_run.out, rust_run.out);

        assert_eq!(c_run.err.lines().count(), 1, "{}", c_run.err);
        // The line must be the program's own, and not a sanitizer's.
        assert!(!c_run.err.contains("runtime error"), "{}", c_run.err);
    }
}

/// Compiles `source` to `binary` with `flags`, and fails on any warning.
fn compile(source: &Path, flags: &[&str], binary: &Path) {
    // A shell starts the compiler, because `CC` may be several words.
    let mut compiler = Command::new("sh");
    compiler.args(["-c", "${CC:-cc} \"$@\"", "sh"]).args(STRICT).args(flags);
    compiler.arg(source).arg("-o").arg(binary);

    let run = Run::of(&mut compiler, io::empty());
    assert_eq!(run.status, Some(0), "{}", run.err);
}
