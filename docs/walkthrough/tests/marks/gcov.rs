//! Counts how often each line of a problem's C runs.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;
use test_support::{Program, files, workspace};

use crate::{as_index, as_list};

/// The C of one problem, built so that it counts what runs.
pub struct CountingProgram {
    folder: TempDir,
    pub source_path: PathBuf,
}

/// What one run of a [`CountingProgram`] did.
pub struct CountedRun {
    pub printed: String,
    /// By the index of the line in the source. A line that makes no machine code is missing.
    pub counts: BTreeMap<usize, LineCount>,
}

/// How often one line ran, and how often each of its branches was taken.
pub struct LineCount {
    pub runs: u64,
    pub branches: Vec<u64>,
}

impl CountingProgram {
    pub fn build(problem: &str) -> Self {
        let source_path = files(&workspace().join(problem).join("c"), "c").remove(0);
        let program = Self { folder: TempDir::new().unwrap(), source_path };

        let source = program.source_path.to_str().unwrap();
        program.run_tool("cc", &["--coverage", "-O0", "-c", source, "-o", "program.o"]);
        program.run_tool("cc", &["--coverage", "program.o", "-o", "program"]);
        program
    }

    /// Runs the program once, and asks gcov for the counts of that run.
    pub fn run(&self, arguments: &[&str], input: &str) -> CountedRun {
        let printed = Program::at(self.folder.path().join("program")).with(arguments).answer(input);

        let report = self.run_tool("gcov", &["--json-format", "--stdout", "-b", "program.o"]);
        let report: Value = serde_json::from_slice(&report).unwrap();
        // The next run would add its counts to those in this file.
        fs::remove_file(self.folder.path().join("program.gcda")).unwrap();

        let mut counts = BTreeMap::new();
        for line in as_list(&report["files"][0]["lines"]) {
            let index = as_index(&line["line_number"]) - 1;
            let branches = as_list(&line["branches"]).iter().map(count_in).collect();
            counts.insert(index, LineCount { runs: count_in(line), branches });
        }
        CountedRun { printed, counts }
    }

    /// Runs a tool in the program's folder, and returns what it prints.
    fn run_tool(&self, name: &str, arguments: &[&str]) -> Vec<u8> {
        let ended = Command::new(name).args(arguments).current_dir(&self.folder).output().unwrap();
        assert!(ended.status.success(), "{}", String::from_utf8_lossy(&ended.stderr));
        ended.stdout
    }
}

/// The count that gcov's report gives for a line or a branch.
fn count_in(entry: &Value) -> u64 {
    entry["count"].as_u64().unwrap()
}
