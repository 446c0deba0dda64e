//! Finds the files that could be the main file of the wanted program, and what speaks for each.
//!
//! `wanted.own` is the problem that is being judged. A student may hand in the programs for other
//! problems beside it. A *starter* is a file that we give students to begin from.

use itertools::Itertools;

use super::signs::{Signs, StarterFile, Wanted};
use crate::source::{Language, Source};

/// A file or a folder with one of these words for a name holds tests.
const TEST_WORDS: [&str; 2] = ["test", "tests"];

/// What kind of code a file holds. An earlier kind is more likely to be what should be judged.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Kind {
    StudentsWork,
    StudentsTest,
    /// One of our starter files, which the student has not worked on.
    UntouchedStarter,
}

/// A source that could be the main file of the wanted program.
pub struct Candidate<'a> {
    pub source: &'a Source,
    pub language: Language,
    pub kind: Kind,
    /// Whether it is a program by itself. If not, it can only be a helper of one.
    pub is_program: bool,
    /// Whether it has the problem's name or the handout's, such as `HW08part1.c`.
    pub has_exact_name: bool,
    /// Whether it has that exact name, or a close one such as `my_part1.c`.
    pub has_fitting_name: bool,
    /// Whether it defines the function that the handout asks for.
    pub has_wanted_function: bool,
}

/// A source in a language that the checker knows.
struct CodeFile<'a> {
    source: &'a Source,
    language: Language,
    kind: Kind,
}

/// Finds the candidates: all code files except those that are plainly for another problem.
pub fn find_candidates<'a>(wanted: &Wanted, all_sources: &'a [Source]) -> Vec<Candidate<'a>> {
    let code_files = find_code_files(all_sources, wanted);

    let mut candidates = Vec::new();
    for &CodeFile { source, language, kind } in &code_files {
        let has_wanted_function = wanted.own.has_function_in(source);
        // The checker can call the handout's function itself, so such a file needs no `main`.
        let is_program = has_wanted_function || runs_by_itself(source, &code_files);
        let candidate = Candidate {
            source,
            language,
            kind,
            is_program,
            has_exact_name: wanted.own.is_exact_name(&source.name),
            has_fitting_name: wanted.is_named_for(&wanted.own, source),
            has_wanted_function,
        };

        let mut other_problems = wanted.all_except(&wanted.own);
        if !other_problems.any(|other| is_for_other_problem(&candidate, other, wanted)) {
            candidates.push(candidate);
        }
    }
    candidates
}

/// Whether any of the sources is the student's own code, for whichever problem.
pub fn has_students_code(wanted: &Wanted, all_sources: &[Source]) -> bool {
    find_code_files(all_sources, wanted).iter().any(|file| file.kind != Kind::UntouchedStarter)
}

/// Finds the sources that are code, without the tests that come with a starter. A Cargo package
/// counts as one file, its `Cargo.toml`.
fn find_code_files<'a>(all_sources: &'a [Source], wanted: &Wanted) -> Vec<CodeFile<'a>> {
    let package_folders = find_package_folders(all_sources);
    let starters = wanted.all.iter().flat_map(|signs| signs.starters).collect_vec();

    let mut code_files = Vec::new();
    for source in all_sources {
        let Some(language) = Language::of(&source.name) else { continue };
        // This drops what a package builds: the Rust in its `src/`, and any package nested in it.
        // The package's own `Cargo.toml` is kept, with the language `Cargo`.
        if is_inside_package(source, &package_folders) || is_starters_test(source, &starters) {
            continue;
        }
        code_files.push(CodeFile { source, language, kind: kind_of(source, &starters) });
    }
    code_files
}

/// Finds the folders that hold a `Cargo.toml`, such as `hw/`. The top folder is an empty text.
pub fn find_package_folders(all_sources: &[Source]) -> Vec<&str> {
    all_sources.iter().filter_map(|source| source.name.strip_suffix("Cargo.toml")).collect()
}

/// Whether the source is built as a piece of one of these Cargo packages: it is Rust under a
/// package's `src/`, its `build.rs`, or the `Cargo.toml` of a package that lies inside another.
pub fn is_inside_package(source: &Source, package_folders: &[&str]) -> bool {
    let mut paths_in_packages =
        package_folders.iter().filter_map(|folder| source.name.strip_prefix(folder));

    match Language::of(&source.name) {
        Some(Language::Rust) => {
            paths_in_packages.any(|path| path.starts_with("src/") || path == "build.rs")
        }
        Some(Language::Cargo) => paths_in_packages.any(|path| path.contains('/')),
        _ => false,
    }
}

fn kind_of(source: &Source, starters: &[&StarterFile]) -> Kind {
    if is_untouched_starter(source, starters) {
        Kind::UntouchedStarter
    } else if is_named_as_test(source) {
        Kind::StudentsTest
    } else {
        Kind::StudentsWork
    }
}

/// Whether the source is one of the files of tests that come with a starter. The student may have
/// those of an older release, and only the first line is the same in every release.
fn is_starters_test(source: &Source, starters: &[&StarterFile]) -> bool {
    let first_line = source.text.lines().next();
    starters.iter().any(|starter| {
        starter.name.starts_with("test")
            && Language::of(starter.name) == Language::of(&source.name)
            && starter.text.lines().next() == first_line
    })
}

/// Whether the source is one of our starter files, with at most its comments, strings and spacing
/// changed.
fn is_untouched_starter(source: &Source, starters: &[&StarterFile]) -> bool {
    // Tokens leave out comments, strings and spacing.
    let tokens = source.tokens();
    starters.iter().any(|starter| {
        Language::of(starter.name) == Language::of(&source.name)
            && Source::decode(starter.name, starter.text.as_bytes()).tokens() == tokens
    })
}

/// Whether the source has a name like `test_dice.c`, `tests/dice.c` or `DiceTest.java`.
fn is_named_as_test(source: &Source) -> bool {
    let stem = source.stem().to_lowercase();
    let has_test_word = stem.split(['_', '-', '.']).any(|word| TEST_WORDS.contains(&word));
    let is_in_test_folder = source.name.split('/').any(|folder| TEST_WORDS.contains(&folder));
    has_test_word || is_in_test_folder || source.stem().ends_with("Test")
}

/// Whether the source is one that a student would start, and not only a module of such a one.
fn runs_by_itself(source: &Source, code_files: &[CodeFile]) -> bool {
    if !source.has_main() {
        return false;
    }
    if Language::of(&source.name) != Some(Language::Python) {
        return true;
    }

    // Nearly any Python file does something when it is started, so `has_main` says little there.
    // It is a module if the student's work imports it. But two files that import each other do not
    // make each other modules, or neither could be started.
    let mut students_work = code_files.iter().filter(|file| file.kind == Kind::StudentsWork);
    let is_module =
        students_work.any(|file| file.source.imports(source) && !source.imports(file.source));
    !is_module
}

/// Whether the candidate is plainly meant for the `other` problem, and so not for the wanted one.
fn is_for_other_problem(candidate: &Candidate, other: &Signs, wanted: &Wanted) -> bool {
    let has_others_function = other.has_function_in(candidate.source);

    if wanted.is_named_for(other, candidate.source) {
        // The name alone is not enough. A helper of the 100 game may well be called `dice.c`,
        // which is also the handout's name for dice_map. But such a helper would not have
        // dice_map's function, and would not be a program by itself.
        return has_others_function || candidate.is_program;
    }

    // The other problem's function decides, unless the file has the wanted name or function too.
    has_others_function && !candidate.has_exact_name && !candidate.has_wanted_function
}
