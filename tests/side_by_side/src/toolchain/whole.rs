//! Builds Rust, Python and Java, each as a whole program.

use std::fs;
use std::process::Command;

use anyhow::{Context, Result, bail};
use itertools::Itertools;
use serde_json::Value;

use super::first_that_compiles;
use crate::run::{Program, Source};
use crate::submission::Submission;
use crate::verdict::Obstacle;

/// Built as `cargo run` builds it, so that an overflow is a panic.
pub fn rust(submission: &Submission) -> Result<Program> {
    let binary = submission.product("program");
    first_that_compiles(["2021", "2024"], |edition| {
        let mut rustc = Command::new("rustc");
        rustc.args(["--edition", edition, "--crate-name", "program", "-Awarnings", "-o"]);
        submission.build_with(rustc.arg(&binary).arg(&submission.sources[0].name))
    })?;
    Ok(submission.program(vec![binary.into()]))
}

pub fn cargo(submission: &Submission) -> Result<Program> {
    let manifest = &submission.sources[0].name;
    let copy = (submission.folder().join(manifest), None);
    // A copy has lost any path to a package outside it. `--locked` writes nothing to the original.
    let original = submission.origin.iter().map(|origin| (origin.join(manifest), Some("--locked")));
    let attempts = [copy].into_iter().chain(original).filter(|(path, _)| path.is_file());
    let messages = first_that_compiles(attempts, |(manifest, locked)| {
        let mut cargo = Command::new("cargo");
        cargo.args([
            "build",
            "--quiet",
            "--color=never",
            "--message-format=json-render-diagnostics",
        ]);
        cargo.args(locked).arg("--manifest-path").arg(manifest).env("RUSTFLAGS", "-Awarnings");
        submission.build_with(cargo.arg("--target-dir").arg(submission.product("target")))
    })?;
    let messages = messages.lines().filter_map(|line| serde_json::from_str::<Value>(line).ok());
    match &messages.filter_map(|it| Some(it["executable"].as_str()?.to_owned())).collect_vec()[..] {
        [binary] => Ok(submission.program(vec![binary.into()])),
        others => bail!(Obstacle::Unreadable(format!(
            "its Cargo.toml builds {} programs, not one; name the right one with --run",
            others.len()
        ))),
    }
}

pub fn python(submission: &Submission) -> Result<Program> {
    // `python3` is often a slow script that starts the real one, so ask for that.
    const CHECK: &str = "import sys; sys.tracebacklimit = 0; file = sys.argv[1]; \
                         compile(open(file, 'rb').read(), file, 'exec'); print(sys.executable)";
    let file = &submission.sources[0].name;
    let python = submission.build_with(Command::new("python3").args(["-c", CHECK, file]))?;
    Ok(submission.program(vec![python.trim().into(), submission.folder().join(file).into()]))
}

pub fn java(submission: &Submission) -> Result<Program> {
    let (classes, mut sources) = (submission.product("classes"), submission.sources.clone());
    for source in &mut sources {
        // A public class must be in a file of its own name, which a course's website may change.
        source.name = format!("{}.java", public_class(source).unwrap_or(source.stem()));
        fs::write(submission.folder().join(&source.name), &source.text)?;
    }
    let mut javac = Command::new("javac");
    javac.args(["-J-XX:-UsePerfData", "-encoding", "UTF-8", "-nowarn", "-d"]).arg(&classes);
    submission.build_with(javac.args(sources.iter().map(|source| &source.name).unique()))?;

    let no_main = || Obstacle::DoesNotCompile("error: no class has a main method".to_owned());
    let main = main_class(&submission.sources[0]).with_context(no_main)?;
    let flags =
        ["java", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "-Xmx256m"];
    let words = flags.into_iter().chain(["-cp"]).map(Into::into);
    Ok(Program {
        sources,
        ..submission.program(words.chain([classes.into(), main.into()]).collect())
    })
}

fn public_class(source: &Source) -> Option<&str> {
    Some(outermost(source.tokens()).windows(3).find(|it| it[..2] == ["public", "class"])?[2])
}

/// The tokens outside all braces.
fn outermost(mut tokens: Vec<&str>) -> Vec<&str> {
    let mut depth = 0;
    tokens.retain(|token| {
        depth += i32::from(*token == "{") - i32::from(*token == "}");
        depth == 0 && *token != "final"
    });
    tokens
}

/// The full name of the class that holds `main`.
fn main_class(source: &Source) -> Option<String> {
    let mut tokens = source.tokens();
    tokens.truncate(tokens.windows(2).position(|pair| pair == ["void", "main"])?);
    let tokens = outermost(tokens);
    let class =
        tokens.windows(2).rfind(|pair| pair[0] == "class").map_or(source.stem(), |it| it[1]);
    Some(match tokens.split_first() {
        Some((&"package", rest)) => {
            format!("{}.{class}", rest.iter().take_while(|token| **token != ";").join(""))
        }
        _ => class.to_owned(),
    })
}
