//! From what a student hands in, a file, a folder or a zip, to the sources of one program.

mod code;
mod files;
mod language;

use std::fs;
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, bail};
use itertools::Itertools;
use tempfile::TempDir;

use self::files::Files;
pub use self::language::Language;
use crate::run::{Source, scratch};
use crate::verdict::Obstacle;

/// How a problem's program is told from others.
#[derive(Clone, Copy, PartialEq)]
pub struct Signs {
    /// The problem's name, and what its handout calls the file.
    pub names: [&'static str; 2],
    pub function: Option<&'static str>,
}

/// The problem to look for, among all that there are.
pub struct Wanted {
    pub own: Signs,
    pub all: Vec<Signs>,
}

/// A program's sources, copied to a scratch folder.
pub struct Submission {
    pub language: Language,
    /// The main file first, then any others that may belong to it.
    pub sources: Vec<Source>,
    /// The folder that it came from.
    pub origin: Option<PathBuf>,
    scratch: TempDir,
}

impl Submission {
    pub fn open(path: &Path, problem: &Wanted) -> Result<Self> {
        let scratch = scratch()?;
        let origin = path::absolute(path)?;
        let origin = if path.is_dir() { Some(origin) } else { origin.parent().map(Into::into) };
        let opened = files::read(path).and_then(|(files, main)| {
            Self::from_files(files, main, problem, scratch).map(|it| Self { origin, ..it })
        });
        opened.map_err(|error| Obstacle::Unreadable(format!("{error:#}")).into())
    }

    /// A program of one C file.
    pub fn of_c(text: &str, problem: &Wanted) -> Result<Self> {
        let files = Files::from([(format!("{}.c", problem.own.names[0]), text.into())]);
        Self::from_files(files, None, problem, scratch()?)
    }

    fn from_files(
        files: Files,
        main: Option<String>,
        problem: &Wanted,
        scratch: TempDir,
    ) -> Result<Self> {
        let all = files.iter().map(|(name, bytes)| Source::decode(name, bytes)).collect_vec();
        let manifests = all.iter().filter(|source| source.file_name() == "Cargo.toml");
        let (main, language) = match manifests.min_by_key(|source| source.name.len()) {
            Some(manifest) => (manifest, Language::Cargo),
            None => match all.iter().find(|source| Some(&source.name) == main.as_ref()) {
                Some(given) => (given, Language::of(&given.name).context("no source file")?),
                None => choose(&all, problem)?,
            },
        };
        let others = all.iter().filter(|other| {
            let is_a_part = !other.has_main() && !is_for_another(other, problem);
            other.name != main.name
                && language.uses(&other.name)
                && (is_a_part || main.names(other))
        });
        let sources = [main].into_iter().chain(others).cloned().collect();

        let submission = Self { language, sources, origin: None, scratch };
        for (source, bytes) in all.iter().zip(files.values()) {
            let path = submission.folder().join(&source.name);
            fs::create_dir_all(path.parent().context("a file has no name")?)?;
            fs::write(path, source.bytes_to_compile(bytes, language))
                .with_context(|| format!("cannot unpack {}", source.name))?;
        }
        Ok(submission)
    }

    /// Where the copies of the sources are.
    pub fn folder(&self) -> PathBuf {
        self.scratch.path().join("sources")
    }

    /// A place for something built from them.
    pub fn product(&self, name: &str) -> PathBuf {
        self.scratch.path().join(name)
    }

    /// The words and signs of all the sources, without comments and strings.
    pub fn tokens(&self) -> Vec<&str> {
        self.sources.iter().flat_map(Source::tokens).collect()
    }
}

fn is_named_for(source: &Source, signs: &Signs) -> bool {
    signs.names.iter().any(|name| source.stem().eq_ignore_ascii_case(name))
}

fn is_for_another(source: &Source, problem: &Wanted) -> bool {
    problem.all.iter().any(|other| *other != problem.own && is_named_for(source, other))
}

/// The main file: the one with the handout's name, or else the only one that could be it.
fn choose<'a>(all: &'a [Source], problem: &Wanted) -> Result<(&'a Source, Language)> {
    let with_language = all.iter().filter_map(|source| Some((source, Language::of(&source.name)?)));
    let mut left = with_language.filter(|(it, _)| !is_for_another(it, problem)).collect_vec();
    let defines_function = |source: &Source, signs: &Signs| {
        signs.function.is_some_and(|function| source.defines(function))
    };
    let signs: [&dyn Fn(&Source) -> bool; 4] = [
        &|source| is_named_for(source, &problem.own),
        &|source| defines_function(source, &problem.own),
        &Source::has_main,
        &|source| !problem.all.iter().any(|other| defines_function(source, other)),
    ];
    for sign in signs {
        if left.iter().any(|(source, _)| sign(source)) {
            left.retain(|(source, _)| sign(source));
        }
    }
    let list = |names: Vec<&str>| match names.len() {
        0 => "nothing".to_owned(),
        1..=6 => names.join(", "),
        more => format!("{} and {} more", names[..5].join(", "), more - 5),
    };
    match left[..] {
        [only] => Ok(only),
        [] => bail!(
            "no source file for {}; found {}",
            problem.own.names[0],
            list(all.iter().map(|source| &*source.name).collect())
        ),
        _ => bail!(
            "several programs: {}. A folder or a zip is one student; for a class, write FOLDER/*",
            list(left.iter().map(|(source, _)| &*source.name).collect())
        ),
    }
}
