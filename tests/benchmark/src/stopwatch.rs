//! Builds both sides, and times whole processes.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use itertools::Itertools;

use crate::Effort;
use crate::workloads::PROBLEMS;

pub fn workspace() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

pub struct Lap {
    pub milliseconds: f64,
    pub mebibytes: f64,
    pub status: i32,
    pub output: String,
}

pub struct Stopwatch {
    /// Where the C programs, the input and the output go.
    folder: PathBuf,
    built: PathBuf,
    pub effort: Effort,
}

impl Stopwatch {
    pub fn build(effort: Effort) -> Result<Self> {
        let workspace = workspace();
        let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
        cargo.args(["build", "--quiet", "--bins", "--examples", "--target-dir", "target"]);
        // With `--tests` this is the build of `cargo test`, and replaces nothing that a test runs.
        cargo.arg(if effort == Effort::Full { "--release" } else { "--tests" });
        cargo.current_dir(&workspace);
        ensure!(cargo.status().context("cannot start cargo")?.success(), "cargo failed");

        let profile = if effort == Effort::Full { "release" } else { "debug" };
        let built = workspace.join("target").join(profile);
        let folder = built.join("races");
        fs::create_dir_all(&folder)?;
        let sources = PROBLEMS.iter().map(|it| (it.name, format!("{}/c/{}", it.name, it.c_file)));
        for (name, source) in
            sources.chain([("stopwatch", "tests/benchmark/src/stopwatch.c".into())])
        {
            let binary = folder.join(name);
            fs::copy(workspace.join(source), binary.with_extension("c"))?;
            let mut compiler = Command::new("sh");
            compiler.args(["-c", "${CC:-cc} -O2 \"$1.c\" -o \"$1\"", "sh"]).arg(binary);
            ensure!(compiler.status()?.success(), "cannot compile {name}.c");
        }
        Ok(Self { folder, built, effort })
    }

    pub fn rust(&self, name: &str) -> PathBuf {
        self.built.join(name)
    }

    pub fn c(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    pub fn time(
        &self,
        program: &Path,
        arguments: &[impl AsRef<OsStr>],
        input: &str,
    ) -> Result<Lap> {
        let [input_file, output_file] = ["input", "output"].map(|name| self.folder.join(name));
        fs::write(&input_file, input)?;
        let mut command = Command::new(self.c("stopwatch"));
        command.args([&input_file, &output_file]).arg(program).args(arguments);
        // Cargo adds folders here, and searching them would slow every start.
        let run = command.env_remove("LD_LIBRARY_PATH").output()?;
        let figures = String::from_utf8(run.stdout)?;
        let figures = figures.split_whitespace().filter_map(|word| word.parse::<f64>().ok());
        let (seconds, kibibytes, status) =
            figures.collect_tuple().with_context(|| format!("cannot time {program:?}"))?;
        let output = fs::read_to_string(output_file)?;
        Ok(Lap {
            milliseconds: 1000.0 * seconds,
            mebibytes: kibibytes / 1024.0,
            status: status as i32,
            output,
        })
    }
}
