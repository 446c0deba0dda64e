//! Builds both sides, and times whole processes.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use tempfile::TempDir;

use super::Effort;
use crate::problems;
use crate::run::process::{Ending, Limits};
use crate::run::{process, scratch};
use crate::toolchain::c::{C, Compiler};

pub struct Lap {
    pub milliseconds: f64,
    pub mebibytes: f64,
    pub status: i32,
    pub output: String,
}

pub struct Stopwatch {
    folder: TempDir,
    built: PathBuf,
    pub checker: PathBuf,
    pub effort: Effort,
}

impl Stopwatch {
    pub fn build(effort: Effort) -> Result<Self> {
        let (folder, compiler) = (scratch()?, Compiler::find(&C)?);
        let workspace = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
        ensure!(
            workspace.join("Cargo.toml").is_file(),
            "--bench needs the checkout it was built from"
        );
        let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
        cargo.args(["build", "--quiet", "--bins", "--examples", "--target-dir", "target"]);
        cargo.args(problems::ALL.iter().flat_map(|problem| ["-p", problem.name]));
        let (built, checker) = match effort {
            Effort::Quick => (workspace.join("target/debug"), env::current_exe()?),
            Effort::Full => {
                cargo.args(["--release", "-p", "side_by_side"]);
                (workspace.join("target/release"), workspace.join("target/release/side_by_side"))
            }
        };
        ensure!(
            cargo.current_dir(&workspace).status().context("cannot start cargo")?.success(),
            "cargo failed"
        );

        let sources = problems::ALL.iter().map(|problem| (problem.name, problem.c_source));
        for (name, source) in sources.chain([("stopwatch", include_str!("stopwatch.c"))]) {
            let binary = folder.path().join(name);
            fs::write(binary.with_extension("c"), source)?;
            let mut command = compiler.command();
            command.arg("-O2").arg(binary.with_extension("c")).arg("-o").arg(&binary);
            let run = process::run_tool(&mut command)?;
            ensure!(run.ending == Ending::Status(0), "cannot compile {name}.c: {}", run.errors);
        }
        Ok(Self { folder, built, checker, effort })
    }

    pub fn rust(&self, name: &str) -> PathBuf {
        self.built.join(name)
    }

    pub fn c(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn time(
        &self,
        program: &Path,
        arguments: &[impl AsRef<OsStr>],
        input: &str,
    ) -> Result<Lap> {
        let [input_file, output_file] =
            ["input", "output"].map(|name| self.folder.path().join(name));
        fs::write(&input_file, input)?;
        let mut command = Command::new(self.c("stopwatch"));
        command.args([&input_file, &output_file]).arg(program).args(arguments);
        // Cargo adds folders here, and searching them would slow every start.
        let limits = Limits { time: Duration::from_secs(1200), memory: u64::MAX, folder: None };
        let run =
            process::run_until(command.env_remove("LD_LIBRARY_PATH"), "", limits, &|_| false)?;
        let figures = run.output.split_whitespace().filter_map(|word| word.parse::<f64>().ok());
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
