//! Compiles a C file as it is, alone or with a harness around it.

use std::path::{self, Path};
use std::process::Command;
use std::time::Duration;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use itertools::Itertools;

use crate::run::{Launch, Run, Subject, process, scratch};

const TIME_LIMIT: Duration = Duration::from_secs(30);
const SANITIZERS: [&str; 2] = ["-fsanitize=address,undefined", "-fno-sanitize-recover=all"];
/// Strict C99 leaves names such as `random` and `getline` free for a student's own use.
const DIALECTS: [&str; 3] = ["-std=gnu17", "-std=c99", "-std=gnu2x"];
/// Homework is judged by what it does, so newer compilers are asked to be as kind as older ones.
const LENIENT: [&str; 6] = [
    "-g",
    "-w",
    "-Wno-implicit-function-declaration",
    "-Wno-implicit-int",
    "-Wno-int-conversion",
    "-Wno-incompatible-pointer-types",
];

/// What is built around the file.
#[derive(Clone, Copy)]
pub enum Harness {
    /// Nothing: it is a whole program.
    None,
    /// This source is linked in, to stand in for library functions.
    Library(&'static str),
    /// Its `main` is set aside. `driver` calls the function, by way of `bridge`.
    Function { prototype: &'static str, bridge: &'static str, driver: &'static str },
}

pub struct Compiler {
    /// The words of `$CC`, which may be `ccache gcc` or the like.
    words: Vec<String>,
    pub has_sanitizers: bool,
}

impl Compiler {
    /// `$CC`, else `cc`, with the sanitizers if a program built with them runs.
    pub fn find() -> Result<Self> {
        let line =
            env::var("CC").ok().filter(|line| !line.trim().is_empty()).unwrap_or("cc".into());
        let words = shlex::split(&line).filter(|w| !w.is_empty() && !Path::new(&line).is_file());
        let mut compiler =
            Self { words: words.unwrap_or(vec![line.clone()]), has_sanitizers: true };
        let advice = || format!("no working C compiler {line:?} (install one, or set CC)");
        if !compiler.works().with_context(advice)? {
            compiler.has_sanitizers = false;
            ensure!(compiler.works()?, advice());
        }
        Ok(compiler)
    }

    fn works(&self) -> Result<bool> {
        Ok(match self.build_source("int main(void) { return 0; }\n", TIME_LIMIT)? {
            Ok(mut subject) => {
                subject.run("").map(|run| run.status == 0 && run.trouble.is_none())?
            }
            Err(_) => false,
        })
    }

    /// The compiler, with no flags yet.
    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]);
        command
    }

    /// Compiles in the first dialect that works, or else gives the first one's errors.
    fn compile(&self, folder: &Path, add: impl Fn(&mut Command) -> &mut Command) -> Result<Run> {
        let attempt = |dialect: &str| {
            let mut command = self.command();
            command.arg(dialect).args(LENIENT).env("TMPDIR", folder).env("LC_ALL", "C");
            process::run(add(&mut command), "", TIME_LIMIT)
        };
        let mut run = attempt(DIALECTS[0])?;
        for dialect in &DIALECTS[1..] {
            if run.status != 0 {
                run = Some(attempt(dialect)?)
                    .filter(|other| other.status == 0 && other.trouble.is_none())
                    .unwrap_or(run);
            }
        }
        Ok(run)
    }

    /// Like [`Self::build`], for a whole program given as text.
    pub fn build_source(
        &self,
        source: &str,
        time_limit: Duration,
    ) -> Result<Result<Subject, String>> {
        let folder = scratch()?;
        let file = folder.path().join("program.c");
        fs::write(&file, source)?;
        self.build(&file, Harness::None, time_limit)
    }

    /// The program, or else what the compiler had to say.
    pub fn build(
        &self,
        file: &Path,
        harness: Harness,
        time_limit: Duration,
    ) -> Result<Result<Subject, String>> {
        let folder = scratch()?;
        let save = |name: &str, text: &str| {
            let path = folder.path().join(name);
            fs::write(&path, text).map(|()| path)
        };
        // A full path cannot be mistaken for a flag.
        let (file, binary) = (path::absolute(file)?, folder.path().join("program"));
        let (sources, launch) = match harness {
            Harness::None => (vec![file], Launch::Binary(binary.clone())),
            Harness::Library(source) => {
                (vec![file, save("library.c", source)?], Launch::Harnessed(binary.clone()))
            }
            Harness::Function { bridge, driver, .. } => {
                // `#include` has no way to quote a name. A link lets any name through.
                let name = file.to_str().filter(|name| !name.contains(['"', '\\', '\n', '\r']));
                std::os::unix::fs::symlink(&file, folder.path().join("homework.c"))?;
                let name = name.unwrap_or("homework.c");
                let head = format!("#define main side_by_side_main\n#include \"{name}\"\n");
                let sources = vec![save("bridge.c", &(head + bridge))?, save("driver.c", driver)?];
                (sources, Launch::Harnessed(binary.clone()))
            }
        };
        let sanitizers = if self.has_sanitizers { &SANITIZERS[..] } else { &[] };
        let run = self.compile(folder.path(), |command| {
            command
                .args(sanitizers)
                .args(["-x", "c"])
                .args(&sources)
                .arg("-lm")
                .arg("-o")
                .arg(&binary)
        })?;
        Ok(match run {
            Run { status: 0, trouble: None, .. } => Ok(Subject::new(folder, launch, time_limit)),
            Run { trouble: Some(trouble), .. } => {
                Err(format!("The compiler was stopped. {trouble}"))
            }
            Run { errors, .. } => Err(tidy(&errors, folder.path(), harness)),
        })
    }

    /// The file's global and static variables, or `None` if `nm` cannot list them.
    pub fn lasting_variables(&self, file: &Path) -> Result<Option<Vec<String>>> {
        let (folder, file) = (scratch()?, path::absolute(file)?);
        let object = folder.path().join("object.o");
        self.compile(folder.path(), |c| {
            c.args(["-c", "-x", "c"]).arg(&file).arg("-o").arg(&object)
        })?;
        let listing = Command::new("nm").arg("-P").arg(&object).output().ok();
        Ok(listing.filter(|listing| listing.status.success()).map(|listing| {
            String::from_utf8_lossy(&listing.stdout).lines().filter_map(variable_in).collect()
        }))
    }
}

/// The variable on a line of `nm -P`. A static local is `name.0` or `function.name`.
fn variable_in(line: &str) -> Option<String> {
    let (symbol, kind) = line.split(' ').next_tuple()?;
    let is_the_compilers = ["__", ".", "l_", "ltmp"].iter().any(|start| symbol.starts_with(start));
    let name = symbol.rsplit('.').find(|part| part.parse::<u32>().is_err())?;
    ("bBCdDrRsS".contains(kind) && !is_the_compilers).then(|| name.to_owned())
}

/// The first errors, with shorter paths, and the prototype if the bridge could not call it.
fn tidy(errors: &str, folder: &Path, harness: Harness) -> String {
    let shown = errors.lines().filter(|line| !line.starts_with("In file included from"));
    let mut text = shown.take(20).join("\n").replace(&format!("{}/", folder.display()), "");
    if let Some(here) = env::current_dir().ok().filter(|here| here.parent().is_some()) {
        text = text.replace(&format!("{}/", here.display()), "");
    }
    match harness {
        Harness::Function { prototype, .. } if text.contains("bridge.c") => {
            format!("The file must define the handout's function:\n  {prototype}\n{text}")
        }
        _ => text,
    }
}
