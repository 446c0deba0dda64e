//! Chooses the program among the files of a folder or a zip.

use anyhow::{Result, bail};
use itertools::Itertools;

use crate::source::Language;
use crate::source::{Source, stem};
use crate::verdict::PassedOver;

/// How a problem's program is told from others.
#[derive(Clone, Copy, PartialEq)]
pub struct Signs {
    /// The problem's name, and what its handout calls the file.
    pub names: [&'static str; 2],
    /// The handout's function, and how many parameters it has.
    pub function: Option<(&'static str, usize)>,
    pub starters: &'static [StarterFile],
}

/// The problem to look for, among all that there are.
pub struct Wanted {
    pub own: Signs,
    pub all: Vec<Signs>,
}

impl Signs {
    /// Whether a file has just the problem's or the handout's name.
    pub fn is_name(&self, file: &str) -> bool {
        self.names.iter().any(|name| stem(file).eq_ignore_ascii_case(name))
    }

    /// Whether it has that name, or one that ends in the handout's `part1` or `part2`.
    pub fn ends(&self, file: &str) -> bool {
        let part = self.names[1].find("part").map(|at| &self.names[1][at..]);
        let bare = stem(file).to_lowercase().replace(['_', '-', ' '], "");
        self.is_name(file) || part.is_some_and(|part| bare.ends_with(part))
    }

    fn is_defined_in(&self, source: &Source) -> bool {
        let is_c = Language::of(&source.name).is_some_and(Language::is_c_like);
        is_c && self.function.is_some_and(|(name, count)| {
            source.function(name).is_some_and(|it| it.parameters == count)
        })
    }
}

pub struct Choice<'a> {
    /// The main file first, then any others that may belong to it.
    pub sources: Vec<&'a Source>,
    /// The programs that could have been meant too, and whether each is the student's own work.
    pub passed_over: Vec<PassedOver>,
    /// Whether the main file is an untouched starter.
    pub is_a_starter: bool,
}

impl Wanted {
    fn others(&self) -> impl Iterator<Item = &Signs> {
        self.all.iter().filter(|signs| **signs != self.own)
    }

    /// A name that only ends rightly counts for less than the handout's function.
    fn is_named(&self, signs: &Signs, source: &Source) -> bool {
        let is_anothers = || self.all.iter().any(|it| it != signs && it.is_defined_in(source));
        signs.is_name(&source.name) || (signs.ends(&source.name) && !is_anothers())
    }

    /// Whether it is a program by itself, and not a helper.
    fn is_program(&self, source: &Source, all: &[&Source]) -> bool {
        let is_imported = Language::of(&source.name) == Some(Language::Python)
            && all.iter().any(|other| other.names(source) && !source.names(other));
        self.own.is_defined_in(source) || (source.has_main() && !is_imported)
    }

    fn is_for_another(&self, source: &Source, all: &[&Source]) -> bool {
        let is_its = |other: &Signs| match self.is_named(other, source) {
            true => other.is_defined_in(source) || self.is_program(source, all),
            false => {
                other.is_defined_in(source)
                    && !self.own.is_name(&source.name)
                    && !self.own.is_defined_in(source)
            }
        };
        self.others().any(is_its)
    }

    /// The student's work comes first, then tests, and then a starter that was never touched.
    fn rank(&self, source: &Source) -> u8 {
        let mut starters = self
            .own
            .starters
            .iter()
            .filter(|it| Language::of(it.name) == Language::of(&source.name));
        let (stem, tokens) = (source.stem().to_lowercase(), source.tokens());
        let is_test = ["test", "tests"].iter().any(|word| {
            stem.split(['_', '-', '.']).contains(word) || source.name.split('/').contains(word)
        });
        // A hand-out's tests keep their first line from release to release.
        match starters.any(|StarterFile { name, text }| {
            (name.starts_with("test") && text.lines().next() == source.text.lines().next())
                || Source::decode("", text.as_bytes()).tokens() == tokens
        }) {
            true => 2,
            false => u8::from(is_test || source.stem().ends_with("Test")),
        }
    }

    /// The file with the handout's name, or else the only program. `None` if there is no source.
    pub fn choose<'a>(&self, all: &'a [Source]) -> Result<Option<Choice<'a>>> {
        let packages = all.iter().filter_map(|it| it.name.strip_suffix("Cargo.toml")).collect_vec();
        let is_in_package = |source: &Source| match Language::of(&source.name) {
            Some(Language::Rust) => {
                packages.iter().any(|it| source.name.starts_with(&format!("{it}src/")))
            }
            Some(Language::Cargo) => packages
                .iter()
                .any(|it| source.name.strip_prefix(it).is_some_and(|rest| rest.contains('/'))),
            _ => false,
        };
        let code = all.iter().filter(|it| Language::of(&it.name).is_some() && !is_in_package(it));
        let ranked = code.map(|source| (self.rank(source), source)).collect_vec();
        let up_to =
            |most| ranked.iter().filter(move |it| it.0 <= most).map(|it| it.1).collect_vec();
        let (work, every) = (up_to(0), up_to(2));
        let ours = |mut sources: Vec<&'a Source>| {
            sources.retain(|source| !self.is_for_another(source, &work));
            sources
        };
        let is_program = |source: &Source| self.is_program(source, &work);
        let is_named = |source: &Source| self.is_named(&self.own, source);
        let mut tiers = (0..=2).map(|most| ours(up_to(most)));
        let pool = tiers.find(|it| it.iter().any(|source| is_program(source) || is_named(source)));
        let pool = pool.unwrap_or_else(|| ours(every.clone()));

        let is_alike = |a: &Source, b: &Source| Language::of(&a.name) == Language::of(&b.name);
        let is_helper = |source: &Source| {
            !is_program(source) && pool.iter().any(|it| is_program(it) && is_alike(it, source))
        };
        let mut left = pool.iter().copied().filter(|source| !is_helper(source)).collect_vec();
        let named = pool.iter().filter(|source| is_named(source)).collect_vec();
        let signs: [&dyn Fn(&Source) -> bool; 5] = [
            &|source| self.own.is_name(&source.name),
            &is_named,
            &|source| named.iter().any(|helper| is_alike(helper, source)),
            &|source| self.own.is_defined_in(source),
            &is_program,
        ];
        for sign in signs {
            if left.iter().any(|source| sign(source)) {
                left.retain(|source| sign(source));
            }
        }
        let main = match left[..] {
            [] => return Ok(None),
            [only] => only,
            _ => bail!(
                "several programs: {}. For one student, keep one; for a class, use --class",
                list(left.iter().map(|source| &*source.name))
            ),
        };

        // The handout's function and the `main` that calls it may be in two files.
        let programs = ours(every.clone()).into_iter().filter(|it| is_program(it) && *it != main);
        let is_caller = |it: &&Source| !self.all.iter().any(|signs| signs.is_defined_in(it));
        let callers = programs.clone().filter(|it| is_alike(it, main) && pool.contains(it));
        let caller = callers.filter(is_caller).exactly_one().ok().filter(|_| !main.has_main());
        let is_part = |other: &&Source| {
            let is_helper = !is_program(other) && pool.contains(other);
            let is_header = Language::of(&other.name).is_none();
            let uses = Language::of(&main.name).is_some_and(|it| it.uses(&other.name));
            let is_called = caller == Some(other) || main.names(other);
            *other != main && uses && (is_helper || is_header || is_called || is_in_package(other))
        };
        let sources = [main].into_iter().chain(all.iter().filter(is_part)).collect_vec();
        let passed_over = programs.filter(|it| {
            !sources.contains(it) && (self.rank(it) < 2 || is_alike(it, main) && is_named(it))
        });
        let passed_over = passed_over
            .map(|it| PassedOver {
                name: it.name.clone(),
                may_be_finished_work: self.rank(it) == 0,
            })
            .collect();
        Ok(Some(Choice { passed_over, sources, is_a_starter: self.rank(main) == 2 }))
    }
}

/// A few of the names, in words.
pub fn list<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    match &names.into_iter().collect_vec()[..] {
        [] => "nothing".to_owned(),
        names if names.len() <= 6 => names.join(", "),
        names => format!("{} and {} more", names[..5].join(", "), names.len() - 5),
    }
}

/// One file of a problem's `starter/`.
#[derive(PartialEq)]
pub struct StarterFile {
    pub name: &'static str,
    pub text: &'static str,
}
