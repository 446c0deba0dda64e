//! Builds both sides optimised, and times whole processes.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use tempfile::TempDir;

use crate::problems;
use crate::run::{process, scratch};
use crate::toolchain::Compiler;

const TIME_LIMIT: Duration = Duration::from_secs(300);

pub struct Lap {
    pub milliseconds: f64,
    pub mebibytes: f64,
    pub status: i32,
    pub output: String,
}

pub struct Stopwatch {
    folder: TempDir,
    release: PathBuf,
}

impl Stopwatch {
    pub fn build() -> Result<Self> {
        let (folder, compiler) = (scratch()?, Compiler::find()?);
        let workspace = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
        ensure!(
            workspace.join("Cargo.toml").is_file(),
            "--bench needs the checkout it was built from"
        );
        let target = workspace.join("target");
        let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
        cargo.args(["build", "--quiet", "--release", "--workspace", "--target-dir"]).arg(&target);
        ensure!(
            cargo.current_dir(&workspace).status().context("cannot start cargo")?.success(),
            "cargo failed"
        );

        let sources = problems::ALL.map(|problem| (problem.name, problem.c_source));
        for (name, source) in
            sources.into_iter().chain([("stopwatch", include_str!("stopwatch.c"))])
        {
            let binary = folder.path().join(name);
            fs::write(binary.with_extension("c"), source)?;
            let mut command = compiler.command();
            command.arg("-O2").arg(binary.with_extension("c")).arg("-o").arg(&binary);
            let run = process::run(&mut command, "", TIME_LIMIT)?;
            ensure!(run.status == 0, "cannot compile {name}.c: {}", run.errors);
        }
        Ok(Self { folder, release: target.join("release") })
    }

    pub fn rust(&self, name: &str) -> PathBuf {
        self.release.join(name)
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
        let run = process::run(command.env_remove("LD_LIBRARY_PATH"), "", TIME_LIMIT)?;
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
