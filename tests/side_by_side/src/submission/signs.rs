//! The signs that show which problem a file is meant for: its name, and the function it defines.

use crate::source::{Language, Source, stem};

/// What a file may be recognised by as a program for one problem.
#[derive(Clone, Copy, PartialEq)]
pub struct Signs {
    pub problem_name: &'static str,
    /// What the handout calls the file, without an extension.
    pub handout_name: &'static str,
    /// The name of the function that the handout asks for, and how many parameters it has.
    pub function: Option<(&'static str, usize)>,
    pub starters: &'static [StarterFile],
}

/// One file of a problem's `starter/` folder.
#[derive(PartialEq)]
pub struct StarterFile {
    pub name: &'static str,
    pub text: &'static str,
}

/// The problem whose program is being looked for. The other problems matter too, because a student
/// may hand in the programs for several problems together.
pub struct Wanted {
    pub own: Signs,
    /// The signs of every problem, the wanted one included.
    pub all: Vec<Signs>,
    /// Whether the likeliest program has turned out to be another problem's, and must be left out.
    pub is_first_choice_taken: bool,
    /// The files that the other problem's report names for a teacher to look at.
    pub left_to_teacher: Vec<String>,
}

impl Signs {
    /// Whether a file has the problem's name or the handout's, in any letter case and with any
    /// extension.
    pub fn is_exact_name(&self, file: &str) -> bool {
        let stem = name_of_program(file);
        stem.eq_ignore_ascii_case(self.problem_name) || stem.eq_ignore_ascii_case(self.handout_name)
    }

    /// Whether a file's name has, anywhere in it, the problem's name or the end of the handout's.
    /// For `HW08part2`, both `part2_final.pdf` and `HW08part2.c.rtf` do.
    pub(super) fn is_hinted_at_by(&self, file: &str) -> bool {
        let part_start = self.handout_name.find("part").unwrap_or(0);
        let file = without_separators(file);
        let names = [self.problem_name, &self.handout_name[part_start..]];
        names.into_iter().any(|name| file.contains(&without_separators(name)))
    }

    /// Whether a file's name ends in the part that the handout's name ends in. For the handout's
    /// `HW08part1`, both `171044_part1.c` and `Part 1.py` do.
    pub(super) fn ends_in_part(&self, file: &str) -> bool {
        let Some(part_start) = self.handout_name.find("part") else { return false };

        without_separators(name_of_program(file)).ends_with(&self.handout_name[part_start..])
    }

    /// Whether the source is C or C++ and defines the handout's function, with the right number of
    /// parameters.
    pub(super) fn has_function_in(&self, source: &Source) -> bool {
        let Some((name, parameter_count)) = self.function else { return false };
        if !Language::of(&source.name).is_some_and(Language::is_c_like) {
            return false;
        }
        source.function(name).is_some_and(|function| function.parameters == parameter_count)
    }
}

impl Wanted {
    /// The signs of every problem except one.
    pub(super) fn all_except(&self, problem: &Signs) -> impl Iterator<Item = &Signs> {
        self.all.iter().filter(move |signs| *signs != problem)
    }

    /// Whether the source's name says that it is for `problem`.
    ///
    /// The exact name always does. A name that only ends in the right part is weaker evidence than
    /// the code: `my_part1.c` is not for part 1 if it defines the function of part 2.
    pub(super) fn is_named_for(&self, problem: &Signs, source: &Source) -> bool {
        if problem.is_exact_name(&source.name) {
            return true;
        }
        problem.ends_in_part(&source.name)
            && !self.all_except(problem).any(|other| other.has_function_in(source))
    }
}

/// Gives `part2` for `Part 2`.
fn without_separators(name: &str) -> String {
    name.to_lowercase().replace(['_', '-', ' '], "")
}

/// The name that the student chose: the file's stem, or for `part1/Cargo.toml` its folder's name.
fn name_of_program(file: &str) -> &str {
    stem(file.strip_suffix("/Cargo.toml").unwrap_or(file))
}
