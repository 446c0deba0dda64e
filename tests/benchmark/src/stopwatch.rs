//! Builds our C and our Rust, and times whole processes.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use itertools::Itertools;

use crate::workloads::PROBLEMS;

pub fn workspace() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

#[derive(Clone, Copy)]
pub enum Effort {
    Full,
    /// One of everything, unoptimised. It shows that the benchmark runs, and measures nothing.
    Quick,
}

impl Effort {
    /// How many times to do something that the full benchmark does `full_count` times.
    pub fn limit(self, full_count: usize) -> usize {
        match self {
            Self::Full => full_count,
            Self::Quick => 1,
        }
    }
}

/// One timed run of a program.
pub struct Lap {
    milliseconds: f64,
    mebibytes: f64,
    pub status: i32,
    pub output: String,
}

/// The figures of several laps. Their outputs can be large, and are not kept.
#[derive(Default)]
pub struct Laps {
    milliseconds: Vec<f64>,
    peak_mebibytes: f64,
}

impl Laps {
    pub fn record(&mut self, lap: &Lap) {
        self.milliseconds.push(lap.milliseconds);
        self.peak_mebibytes = self.peak_mebibytes.max(lap.mebibytes);
    }

    pub fn median_milliseconds(&self) -> f64 {
        let mut sorted = self.milliseconds.clone();
        sorted.sort_by(f64::total_cmp);
        sorted.get(sorted.len() / 2).copied().unwrap_or(0.0)
    }

    pub fn worst_milliseconds(&self) -> f64 {
        self.milliseconds.iter().copied().fold(0.0, f64::max)
    }

    pub fn total_milliseconds(&self) -> f64 {
        self.milliseconds.iter().sum()
    }

    pub fn peak_mebibytes(&self) -> f64 {
        self.peak_mebibytes
    }
}

pub struct Stopwatch {
    /// Where Cargo has put the Rust programs.
    rust_folder: PathBuf,
    /// Where the C programs, the input and the output go.
    pub scratch_folder: PathBuf,
    pub effort: Effort,
}

impl Stopwatch {
    /// Builds all the Rust, each C version, and `stopwatch.c`, which does the timing.
    pub fn build(effort: Effort) -> Result<Self> {
        let rust_folder = build_rust(effort)?;
        let scratch_folder = rust_folder.join("races");
        fs::create_dir_all(&scratch_folder)?;
        let stopwatch = Self { rust_folder, scratch_folder, effort };

        for problem in PROBLEMS {
            let source = format!("{}/c/{}", problem.name, problem.c_file);
            stopwatch.build_c(problem.name, &source)?;
        }
        stopwatch.build_c("stopwatch", "tests/benchmark/src/stopwatch.c")?;
        Ok(stopwatch)
    }

    /// Copies `source`, a path in the workspace, to the scratch folder, and compiles it there.
    fn build_c(&self, name: &str, source: &str) -> Result<()> {
        fs::copy(workspace().join(source), self.c_source(name))?;

        // A shell starts the compiler, because `CC` may be several words.
        let mut compiler = Command::new("sh");
        compiler.args(["-c", "${CC:-cc} -O2 \"$1.c\" -o \"$1\"", "sh"]).arg(self.c_binary(name));
        ensure!(compiler.status()?.success(), "cannot compile {name}.c");
        Ok(())
    }

    pub fn rust_binary(&self, name: &str) -> PathBuf {
        self.rust_folder.join(name)
    }

    pub fn c_binary(&self, name: &str) -> PathBuf {
        self.scratch_folder.join(name)
    }

    pub fn c_source(&self, name: &str) -> PathBuf {
        self.c_binary(name).with_extension("c")
    }

    /// Runs a program once, from an input file to an output file.
    pub fn time(
        &self,
        program: &Path,
        arguments: &[impl AsRef<OsStr>],
        input: &str,
    ) -> Result<Lap> {
        let input_file = self.scratch_folder.join("input");
        let output_file = self.scratch_folder.join("output");
        fs::write(&input_file, input)?;

        let mut command = Command::new(self.c_binary("stopwatch"));
        command.arg(&input_file).arg(&output_file).arg(program).args(arguments);
        // Cargo adds folders here, and searching them would slow every start.
        command.env_remove("LD_LIBRARY_PATH");
        let printed = String::from_utf8(command.output()?.stdout)?;

        let figures = printed.split_whitespace().filter_map(|word| word.parse::<f64>().ok());
        let (seconds, kibibytes, status) =
            figures.collect_tuple().with_context(|| format!("cannot time {program:?}"))?;

        Ok(Lap {
            milliseconds: 1000.0 * seconds,
            mebibytes: kibibytes / 1024.0,
            status: status as i32,
            output: fs::read_to_string(output_file)?,
        })
    }
}

/// Builds the workspace's programs and examples, and returns the folder that they are in.
fn build_rust(effort: Effort) -> Result<PathBuf> {
    let (flag, profile) = match effort {
        Effort::Full => ("--release", "release"),
        // This is the build of `cargo test`, so it replaces nothing that a test is running.
        Effort::Quick => ("--tests", "debug"),
    };

    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args(["build", "--quiet", "--bins", "--examples", "--target-dir", "target", flag]);
    cargo.current_dir(workspace());
    let status = cargo.status().context("cannot start cargo")?;
    ensure!(status.success(), "cargo failed");

    Ok(workspace().join("target").join(profile))
}
