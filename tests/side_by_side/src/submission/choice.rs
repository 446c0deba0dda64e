//! Chooses the program to judge among the files of a folder or a zip.
//!
//! A *candidate* is a source that could be the program's main file. The *shortlist* is the
//! candidates without tests and untouched starters, if the student's own work has a program.
//! The main file is picked from the shortlist, and the files that it may need are then added.
//!
//! A *program* runs by itself or defines the handout's function, and a *helper* does neither.
//! An *exact* name is the handout's or the problem's. A *fitting* one may be just close to that.

use anyhow::{Result, bail};
use itertools::Itertools;

use super::candidates::{
    Candidate, Kind, find_candidates, find_package_folders, is_inside_package,
};
use super::copies::without_copy_suffixes;
use super::file_names::list;
use super::signs::Wanted;
use crate::source::{Language, Source, add_included};
use crate::verdict::{Obstacle, PassedOver};

/// The program that will be judged.
pub struct Choice {
    /// The main file first, then any others that may belong to it.
    pub sources: Vec<Source>,
    /// The other programs that the student could have meant.
    pub passed_over: Vec<PassedOver>,
    /// Whether the main file is one of our starters, which the student has not worked on.
    pub is_untouched_starter: bool,
}

/// Chooses the likeliest main file of the wanted problem, and the files that it may need. If that
/// program is known to be another problem's (`is_first_choice_taken`), chooses again without it.
///
/// Returns `None` if no source could be for this problem, and an error if several are as likely.
pub fn choose(wanted: &Wanted, all_sources: &[Source]) -> Result<Option<Choice>> {
    let Some(first) = choose_likeliest(wanted, all_sources)? else { return Ok(None) };
    if !wanted.is_first_choice_taken {
        return Ok(Some(first));
    }

    let mut rest = all_sources.to_vec();
    rest.retain(|source| !first.sources.contains(source));
    // These may be other tries at the other problem, so they are not judged as this one.
    rest.retain(|source| !wanted.left_to_teacher.contains(&source.name));
    let Some(mut second) = choose_likeliest(wanted, &rest)? else { return Ok(None) };

    // Two programs in one language may share their helpers and headers.
    if Language::of(&first.sources[0].name) == Language::of(&second.sources[0].name) {
        second.sources.extend_from_slice(&first.sources[1..]);
    }
    Ok(Some(second))
}

/// Picks the main file among all the sources, adds the files that it may need, and notes the
/// programs that lost to it.
fn choose_likeliest(wanted: &Wanted, all_sources: &[Source]) -> Result<Option<Choice>> {
    let candidates = find_candidates(wanted, all_sources);
    let shortlist = make_shortlist(&candidates);
    let Some(main) = pick_main_file(&shortlist)? else { return Ok(None) };

    let mut sources = vec![main.source.clone()];
    sources.extend(find_supporting_files(main, &shortlist, all_sources, wanted));

    let passed_over = find_passed_over(main, &sources, &candidates, wanted);
    let is_untouched_starter = main.kind == Kind::UntouchedStarter;
    Ok(Some(Choice { sources, passed_over, is_untouched_starter }))
}

/// Keeps only the student's own work, if a program or a file with a fitting name is among it.
/// Failing that, their tests are let in too, and failing that, the untouched starters.
fn make_shortlist<'a>(candidates: &'a [Candidate<'a>]) -> Vec<&'a Candidate<'a>> {
    // The kinds are ordered: the student's work, then their tests, then the starters.
    for last_kind_allowed in [Kind::StudentsWork, Kind::StudentsTest] {
        let shortlist =
            candidates.iter().filter(|candidate| candidate.kind <= last_kind_allowed).collect_vec();

        if shortlist.iter().any(|candidate| candidate.is_program || candidate.has_fitting_name) {
            return shortlist;
        }
    }
    candidates.iter().collect()
}

/// Narrows the shortlist down to one file, by one sign after another, the strongest first.
/// Returns `None` if the shortlist is empty, and an error if different files are left in a tie.
fn pick_main_file<'a>(shortlist: &[&'a Candidate<'a>]) -> Result<Option<&'a Candidate<'a>>> {
    let mut finalists = shortlist.to_vec();
    // A helper is dropped only if there is a program in its language. Otherwise it may be the
    // student's whole work, with the `main` missing.
    finalists.retain(|candidate| !is_helper_beside_a_program(candidate, shortlist));

    // A fitting name on a helper still shows which language is meant. With a helper `dice.c`, the
    // program `main.c` is preferred to `plot.py`.
    let with_fitting_name = shortlist.iter().filter(|candidate| candidate.has_fitting_name);
    let likely_languages = with_fitting_name.map(|candidate| candidate.language).collect_vec();

    prefer(&mut finalists, |candidate| candidate.has_exact_name);
    prefer(&mut finalists, |candidate| candidate.has_fitting_name);
    prefer(&mut finalists, |candidate| likely_languages.contains(&candidate.language));
    prefer(&mut finalists, |candidate| candidate.has_wanted_function);
    prefer(&mut finalists, |candidate| candidate.is_program);

    // A starter's folder has one in each language. While none is touched, any will do.
    if finalists.iter().all(|candidate| candidate.kind == Kind::UntouchedStarter) {
        return Ok(finalists.first().copied());
    }

    // What is left must be one file, or copies of one. Of `main.c`, `main (9).c` and
    // `main (10).c`, the last was most likely saved last.
    let names = finalists.iter().map(|candidate| &candidate.source.name);
    let mut original_names = names.map(|name| without_copy_suffixes(name).unwrap_or(name.clone()));
    if original_names.all_equal() {
        // The length comes first, since as text `(10)` sorts before `(9)`.
        let last_copy = finalists.into_iter().max_by_key(|candidate| {
            let name = &candidate.source.name;
            (name.len(), name)
        });
        return Ok(last_copy);
    }

    let names = list(finalists.iter().map(|candidate| candidate.source.name.as_str()));
    let reason = format!("the checker cannot tell which program to judge: {names}. Keep only one");
    bail!(Obstacle::with_hint(reason, "for a class, use --class"))
}

/// Whether the candidate is no program, while another file in its language is one.
fn is_helper_beside_a_program(candidate: &Candidate, shortlist: &[&Candidate]) -> bool {
    !candidate.is_program
        && shortlist.iter().any(|other| other.is_program && other.language == candidate.language)
}

/// Keeps only the finalists that pass the test. If none passes, all stay.
fn prefer(finalists: &mut Vec<&Candidate>, test: impl Fn(&Candidate) -> bool) {
    if finalists.iter().any(|candidate| test(candidate)) {
        finalists.retain(|candidate| test(candidate));
    }
}

/// Finds the other files that may be needed to build the main file: its headers and helpers, the
/// files that it includes or imports, the sources of a Cargo package and, if it has no `main`
/// function, the file that calls it.
fn find_supporting_files(
    main: &Candidate,
    shortlist: &[&Candidate],
    all_sources: &[Source],
    wanted: &Wanted,
) -> Vec<Source> {
    let caller = find_separate_caller(main, shortlist, wanted);
    let package_folders = find_package_folders(all_sources);

    let mut supporting_files = Vec::new();
    for source in all_sources {
        if source == main.source || !main.language.uses(&source.name) {
            continue;
        }

        let is_helper = shortlist.iter().any(|other| other.source == source && !other.is_program);
        let may_be_needed = is_helper
            || caller == Some(source)
            || main.source.imports(source)
            || is_inside_package(source, &package_folders);
        if may_be_needed {
            supporting_files.push(source);
        }
    }

    // Those files may include further headers. Of the files that a language uses, only headers have
    // no language of their own.
    let mut headers = all_sources.iter().collect_vec();
    headers.retain(|file| main.language.uses(&file.name) && Language::of(&file.name).is_none());
    add_included(&mut supporting_files, &headers);
    supporting_files.into_iter().cloned().collect()
}

/// Finds the file that may call the chosen one, when the chosen one has no `main`. A student may
/// have put the handout's function in `search.c`, and the `main` that calls it in `main.c`.
///
/// The caller is another program in the same language that defines no handout's function.
/// Returns `None` unless there is exactly one.
fn find_separate_caller<'a>(
    chosen: &Candidate,
    shortlist: &[&Candidate<'a>],
    wanted: &Wanted,
) -> Option<&'a Source> {
    if chosen.source.has_main() {
        return None;
    }

    let mut callers = Vec::new();
    for other in shortlist {
        if other.language != chosen.language || other.source == chosen.source {
            continue;
        }

        // A program either defines the handout's function or runs by itself. So a program that
        // defines no such function runs by itself, and there is no need to look for its `main`.
        let is_a_solution = wanted.all.iter().any(|problem| problem.has_function_in(other.source));
        if other.is_program && !is_a_solution {
            callers.push(other.source);
        }
    }
    callers.into_iter().exactly_one().ok()
}

/// Finds the programs that will not be judged, so that the report can name them.
fn find_passed_over(
    main: &Candidate,
    judged_sources: &[Source],
    candidates: &[Candidate],
    wanted: &Wanted,
) -> Vec<PassedOver> {
    let mut passed_over = Vec::new();
    for other in candidates {
        if !other.is_program || judged_sources.contains(other.source) {
            continue;
        }

        // An untouched starter is worth a mention only if the student would expect it to be
        // judged, because it has the right name and is in the language that they use.
        let looks_like_main_file = other.has_fitting_name && other.language == main.language;
        if other.kind == Kind::UntouchedStarter && !looks_like_main_file {
            continue;
        }

        passed_over.push(PassedOver {
            name: other.source.name.clone(),
            may_be_finished_work: may_be_finished_work(other, main, wanted),
        });
    }
    passed_over
}

/// Whether `other`, a program that was passed over, may be the work that the student meant to have
/// judged instead of `main`. A copy of `main`, an untouched starter and a real test are not.
fn may_be_finished_work(other: &Candidate, main: &Candidate, wanted: &Wanted) -> bool {
    if other.source.text == main.source.text {
        return false;
    }
    match other.kind {
        Kind::StudentsWork => true,
        Kind::UntouchedStarter => false,
        // It is only named like a test, and a student may call their latest try `dice_test.c`.
        // So it counts if it seems to do the work itself.
        Kind::StudentsTest => {
            let must_define_function = wanted.own.function.is_some() && other.language.is_c_like();
            if must_define_function {
                other.has_wanted_function
            } else {
                // A real test would import the program.
                !other.source.imports(main.source)
            }
        }
    }
}
