//! Holds a C version to its Rust twin.

use std::fs;
use std::io;
use std::process::Command;

use tempfile::TempDir;

use crate::{Program, Run, workspace};

const STRICT: [&str; 5] = ["-std=c99", "-Wall", "-Wextra", "-pedantic", "-Werror"];
const SANITIZED: [&str; 2] = ["-fsanitize=address,undefined", "-fno-sanitize-recover=all"];

/// A C version, compiled with every warning as an error and with the sanitizers.
pub struct CVersion {
    rust: Program,
    c: Program,
    _folder: TempDir,
}

impl CVersion {
    /// Compiles `source`, a path in the workspace, as the twin of `rust`.
    pub fn of(rust: Program, source: &str) -> Self {
        let source = workspace().join(source);
        assert!(fs::read(&source).unwrap().is_ascii());
        let folder = TempDir::new().unwrap();
        let binary = folder.path().join("c_version");
        // Some warnings come only from the optimiser.
        for flags in [&["-O2"][..], &SANITIZED] {
            let mut compiler = Command::new("sh");
            compiler.args(["-c", "${CC:-cc} \"$@\"", "sh"]).args(STRICT).args(flags);
            let run = Run::of(compiler.arg(&source).arg("-o").arg(&binary), io::empty());
            assert_eq!(run.status, Some(0), "{}", run.err);
        }
        Self { rust, c: Program::at(binary), _folder: folder }
    }

    /// Checks that both print the same bytes.
    #[track_caller]
    pub fn agrees(&self, arguments: &[&str], input: &str) {
        let [rust, c] = [&self.rust, &self.c].map(|program| program.with(arguments).answer(input));
        assert_eq!(c, rust, "{arguments:?} on {input:?}");
    }

    /// Checks that both agree on each case that has only ASCII, and no brackets or commas.
    pub fn agrees_on_plain_cases(&self, arguments: &[&str]) {
        let cases = self.rust.cases();
        let plain = cases
            .iter()
            .filter(|(_, input, _)| input.is_ascii() && !input.contains(['{', '[', ',', ';']));
        let checked = plain.inspect(|(_, input, _)| self.agrees(arguments, input)).count();
        assert!(checked > cases.len() / 2);
    }

    /// Checks that output which cannot be written is status 1, as it is for the Rust.
    pub fn reports_a_full_disk(&self, arguments: &[&str], input: &str) {
        if cfg!(target_os = "linux") {
            let mut shell = Command::new("sh");
            shell.args(["-c", "\"$@\" >/dev/full", "sh"]).arg(&self.c.path).args(arguments);
            let run = Run::of(&mut shell, input.as_bytes());
            assert!(
                run.status == Some(1) && run.err.contains("cannot write the output"),
                "{run:?}"
            );
        }
    }

    /// Checks that both end with `status`, one line of message and the same output.
    #[track_caller]
    pub fn refuses(&self, arguments: &[&str], input: &str, status: i32) {
        let [rust, c] = [&self.rust, &self.c].map(|program| program.with(arguments).run(input));
        assert_eq!((rust.status, c.status), (Some(status), Some(status)), "{input:?}: {c:?}");
        assert!(c.err.lines().count() == 1 && !c.err.contains("runtime error"), "{}", c.err);
        assert_eq!(c.out, rust.out);
    }
}
