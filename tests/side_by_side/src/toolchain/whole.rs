//! Builds Rust, Python and Java, each as a whole program. A language's own tools find its files.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::Path;
use std::process::Command;

use anyhow::{Result, bail};
use itertools::Itertools;
use serde_json::Value;

use super::complaints::rust_warnings;
use super::{first_that_compiles, is_refusal, record};
use crate::run::{Program, Run};
use crate::source::Language;
use crate::source::Source;
use crate::source::code::outermost;
use crate::submission::Submission;
use crate::verdict::Obstacle;

/// Leaves rustc the warnings that point at bugs.
const QUIET: &str = "-Anonstandard_style -Adead_code -Aunused_imports -Aunused_parens -Aunused_mut";
/// A run is short, so Java should spend little on making it quicker. It starts soonest with G1.
const JAVA: &str = "-XX:+UseG1GC -XX:ParallelGCThreads=1 -XX:TieredStopAtLevel=1 \
    -XX:CompileThresholdScaling=20 -XX:-UsePerfData -Xmx256m -cp";
const PYTHON_2: &str = "it is Python 2; try --run 'python2 FILE'";

/// A refusal counts against the student only if the tools do build a right program.
pub fn build(
    submission: &mut Submission,
    recipe: fn(&mut Submission) -> Result<Program>,
) -> Result<Program> {
    let error = match recipe(submission) {
        Err(error) if is_refusal(&error) => error,
        other => return other,
    };
    let tried = match submission.language {
        Language::Python => python(&mut Submission::of_text("a.py", "print(1)")?),
        Language::Java => java(&mut Submission::of_text(
            "A.java",
            "class A { public static void main(String[] a) {} }",
        )?),
        _ => rust(&mut Submission::of_text("a.rs", "fn main() {}")?),
    };
    let Err(cause) = tried else { return Err(error) };
    let (language, said) = (record(submission.language).0, cause.to_string());
    let said = said.lines().next().unwrap_or_default();
    bail!(Obstacle::NoTool(format!("the tools for {language} do not work here: {said}")))
}

/// What a run shows to be missing from this machine, if anything.
pub fn needs(run: &Run) -> Option<Obstacle> {
    let last = run.trouble.as_ref().and(run.errors.lines().last())?;
    if let Some(module) = last.strip_prefix("ModuleNotFoundError: No module named ") {
        return Some(Obstacle::Unreadable(format!(
            "it needs the Python module {module}, which is not here"
        )));
    }
    let is_old = |name| last.starts_with(&format!("NameError: name '{name}'"));
    ["raw_input", "xrange"].into_iter().any(is_old).then(|| Obstacle::Unreadable(PYTHON_2.into()))
}

/// Built as `cargo run` builds it, so that an overflow is a panic.
pub fn rust(submission: &mut Submission) -> Result<Program> {
    let (binary, used, main) =
        (submission.product("program"), submission.product("program.d"), &submission.sources[0]);
    // Modules are looked for beside the file, so it is read where it lies, unless it was decoded.
    let is_plain = |path: &&Path| fs::read_to_string(path).is_ok_and(|it| it.ends_with(&main.text));
    let file = submission.original.as_deref().filter(is_plain).unwrap_or(Path::new(&main.name));
    let built = first_that_compiles(["2021", "2024"], |edition| {
        let mut rustc = Command::new("rustc");
        rustc.args(["--edition", edition, "--crate-name", "program", "--emit=link,dep-info"]);
        submission.build_with(rustc.args(QUIET.split(' ')).args(["--out-dir", ".."]).arg(file))
    })?;
    let used = fs::read_to_string(used)?.replace("\\ ", " ");
    let used = used.lines().filter_map(|line| line.strip_suffix(':')).collect_vec();
    submission.adopt(used.iter().copied().skip(1))?;
    submission.warnings = rust_warnings(&built.errors, &submission.sources);
    submission.native(binary)
}

pub fn cargo(submission: &mut Submission) -> Result<Program> {
    let build = |manifest: &Path, locked: &[&str]| {
        let mut cargo = Command::new("cargo");
        cargo.args(
            "build --quiet --color=never --message-format=json-render-diagnostics".split(' '),
        );
        cargo.args(locked).arg("--manifest-path").arg(manifest).env("RUSTFLAGS", QUIET);
        cargo.arg("--target-dir").arg(submission.product("target")).env("CARGO_NET_RETRY", "0");
        submission.build_with(&mut cargo)
    };
    let is_its_own = |error: &anyhow::Error| {
        let said = error.to_string();
        !is_refusal(error) || said.contains("could not compile") || said.contains("-->")
    };
    let mut built = build(&submission.folder().join(&submission.sources[0].name), &[]);
    // A copy has lost any path to a package outside it. `--locked` writes nothing to the original.
    if let Some(manifest) =
        submission.original.as_ref().filter(|_| built.as_ref().is_err_and(|it| !is_its_own(it)))
    {
        built = build(manifest, &["--locked"])
            .or_else(|error| if is_its_own(&error) { Err(error) } else { built });
    }
    let messages = match built {
        Err(error) if !is_its_own(&error) => {
            let said = error.to_string();
            let said = said.lines().find(|it| it.starts_with("error")).unwrap_or_default();
            bail!(Obstacle::Unreadable(format!("Cargo did not get as far as its code: {said}")))
        }
        built => built?,
    };
    submission.warnings = rust_warnings(&messages.errors, &submission.sources);
    let messages =
        messages.output.lines().filter_map(|line| serde_json::from_str::<Value>(line).ok());
    match &messages.filter_map(|it| Some(it["executable"].as_str()?.to_owned())).collect_vec()[..] {
        [binary] => submission.native(binary.into()),
        others => bail!(Obstacle::Unreadable(format!(
            "its Cargo.toml builds {} programs, not one; name the right one with --run",
            others.len()
        ))),
    }
}

pub fn python(submission: &mut Submission) -> Result<Program> {
    // `python3` is often a slow script that starts the real one, so ask for that. Then list modules.
    const CHECK: &str = "import sys, modulefinder; sys.tracebacklimit = 0; file = sys.argv[1]; \
        compile(open(file, 'rb').read(), file, 'exec'); print(sys.executable); \
        finder = modulefinder.ModuleFinder(sys.argv[2:]); finder.run_script(file); \
        [print(module.__file__) for module in finder.modules.values()]";
    let (file, home) = (submission.sources[0].name.clone(), submission.home().map(Path::to_owned));
    let mut check = Command::new("python3");
    let listing = match submission.build_with(check.args(["-c", CHECK, &file]).args(&home)) {
        Err(error) if error.to_string().contains("Missing parentheses in call to") => {
            bail!(Obstacle::Unreadable(PYTHON_2.into()))
        }
        listing => listing?.output,
    };
    submission.adopt(listing.lines().skip(2))?;
    let python = listing.lines().next().unwrap_or("python3");
    Ok(submission.program(vec![python.into(), submission.folder().join(file).into()]))
}

pub fn java(submission: &mut Submission) -> Result<Program> {
    let (classes, mut sources) = (submission.product("classes"), submission.sources.clone());
    for source in &mut sources {
        // A public class must be in a file of its own name, which a course's website may change.
        source.name = format!("{}.java", public_class(source).unwrap_or(source.stem()));
        fs::write(submission.folder().join(&source.name), &source.text)?;
    }
    // The classes beside a file are in its package, wherever that folder is.
    let tokens = sources[0].tokens();
    let package = tokens.strip_prefix(&["package"]).unwrap_or_default().iter();
    let package = package.take_while(|it| **it != ";").filter(|it| **it != ".");
    let link = package.fold(submission.product("beside"), |path, name| path.join(name));
    if let (Some(home), Some(parent)) = (submission.home(), link.parent()) {
        fs::create_dir_all(parent)?;
        symlink(home, &link)?;
    }
    let mut javac = Command::new("javac");
    javac.args("-J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 -encoding UTF-8 -nowarn".split(' '));
    javac.args(["-sourcepath", "../beside", "-d"]).arg(&classes);
    submission.build_with(javac.args(sources.iter().map(|source| &source.name).unique()))?;

    // A class file holds the name of its source, and of each of its methods after a length.
    let folder = classes.join(link.strip_prefix(submission.product("beside"))?);
    let files = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let read =
        |path: &Path| String::from_utf8_lossy(&fs::read(path).unwrap_or_default()).into_owned();
    let files = files.sorted().map(|path| (read(&path), path)).collect_vec();
    let beside =
        files.iter().filter_map(|(_, path)| Some(format!("{}.java", path.file_stem()?.to_str()?)));
    let beside = beside.filter(|name| *name != sources[0].name).collect_vec();
    let known = submission.sources.len();
    submission.adopt(beside.iter().map(String::as_str))?;
    sources.extend_from_slice(&submission.sources[known..]);

    let mains =
        files.iter().filter(|(it, _)| it.contains("\0\x04main") && it.contains(&sources[0].name));
    let mains = mains
        .filter_map(|(_, path)| path.strip_prefix(&classes).ok()?.to_str()?.strip_suffix(".class"));
    let flags = JAVA.split(' ');
    let main = first_that_compiles(mains.pad_using(1, |_| sources[0].stem()), |main| {
        let mut java = Command::new("java");
        submission
            .build_with(java.args(flags.clone()).arg(&classes).args(["--dry-run", main]))
            .map(|_| main.into())
    })?;
    let words = ["java"].into_iter().chain(flags).map(Into::into).chain([classes.into(), main]);
    Ok(Program { sources, ..submission.program(words.collect()) })
}

/// The public class, enum, record or interface outside all braces.
fn public_class(source: &Source) -> Option<&str> {
    let mut tokens = outermost(&source.tokens());
    tokens.retain(|token| !["final", "abstract"].contains(token));
    tokens.windows(3).find(|words| words[0] == "public").map(|words| words[2])
}
