//! Finds a way to compile a submission in C or C++, and builds it in that way.

use std::fs;
use std::process::Command;

use anyhow::{Result, bail};
use itertools::Itertools;

use super::build::{Build, SANITIZE};
use super::harness::{Harness, compile_support};
use super::windows;
use crate::run::Program;
use crate::source::{Language, Source};
use crate::submission::{Signs, Submission};
use crate::toolchain::compiler::{Compiler, Dialects, SHARE_GLOBALS};
use crate::toolchain::refusal::{first_that_compiles, is_refusal, unless_refused};
use crate::toolchain::tools::{native_program, run_build_tool};

/// The flags that make a crash easy to trace, and the same with every compiler.
const TRACEABLE: [&str; 4] = [
    // Line numbers, in a format that an old `addr2line` reads too.
    "-gdwarf-4",
    // Addresses that count from the start of the program, as `runtime.c` prints them.
    "-fPIE",
    "-pie",
    // Only some systems add this guard by default, and it turns a small overrun into an abort.
    "-fno-stack-protector",
];

/// A `main` that does nothing. Being weak, it is used only if the student has none.
const SPARE_MAIN: &str = "__attribute__((weak)) int main(void) { return 0; }\n";

/// A submission, together with one way of compiling it.
#[derive(Clone)]
pub struct Project<'a> {
    pub submission: &'a Submission,
    pub harness: &'a Harness,
    pub compiler: Compiler,
    dialects: &'a Dialects,
    /// The flags that choose the version of the language.
    standard: &'static [&'static str],
    /// The student's files that are compiled beside the main one.
    other_files: Vec<&'a Source>,
    /// The names of the headers and functions from Windows that it uses.
    pub windows: Vec<&'static str>,
}

/// Whether the harness's support is linked into a program.
#[derive(Clone, Copy, PartialEq)]
enum Support {
    Linked,
    LeftOut,
}

impl<'a> Project<'a> {
    /// Tries the ways of compiling a submission until one works. Gives the project that compiles,
    /// and the [`Build::Zeros`] that was made on the way.
    pub fn open(
        submission: &'a Submission,
        dialects: &'a Dialects,
        harness: &'a Harness,
        signs: &Signs,
    ) -> Result<(Self, Program)> {
        let simplest = Self::of_main_file(submission, dialects, harness)?;
        if let Err(error) = simplest.write_harness() {
            // Our own C failed to compile, most likely because there is no working compiler.
            simplest.compiler.check(dialects)?;
            return Err(error);
        }

        let ways = simplest.ways_to_compile(signs);
        let opened = first_that_compiles(&ways, |way| Ok((way.clone(), way.build(Build::Zeros)?)));
        if opened.as_ref().is_err_and(is_refusal) {
            simplest.check_for_other_causes(&ways)?;
        }
        opened
    }

    /// The project that compiles only the main file, in the most usual version of the language.
    fn of_main_file(
        submission: &'a Submission,
        dialects: &'a Dialects,
        harness: &'a Harness,
    ) -> Result<Self> {
        Ok(Self {
            submission,
            harness,
            compiler: Compiler::find(dialects)?,
            dialects,
            standard: dialects.standards[0],
            other_files: Vec::new(),
            windows: windows::names_used_in(&submission.sources),
        })
    }

    /// Saves in the scratch folder all the files of ours that a build may need.
    fn write_harness(&self) -> Result<()> {
        let submission = self.submission;
        windows::write_headers(submission)?;
        fs::write(submission.build_path("side_by_side_main"), SPARE_MAIN)?;

        if let Some(function) = &self.harness.function {
            let bridge = function.bridge_code(self.main_file());
            fs::write(submission.build_path("side_by_side_bridge"), bridge)?;
        }

        let support_code = self.harness.support_code(&self.windows);
        let object = compile_support(support_code, submission, &self.compiler, self.dialects)?;
        fs::write(submission.build_path("support.o"), object)?;
        Ok(())
    }

    /// Each choice of files with each version of the language, the most likely first.
    fn ways_to_compile(&self, signs: &Signs) -> Vec<Self> {
        let mut ways = Vec::new();
        for other_files in choices_of_other_files(&self.submission.sources, signs) {
            for &standard in self.dialects.standards {
                // A single file has no other file to share its globals with.
                if other_files.is_empty() && standard.contains(&SHARE_GLOBALS) {
                    continue;
                }
                ways.push(Self { standard, other_files: other_files.clone(), ..self.clone() });
            }
        }
        ways
    }

    /// After all `ways` were refused inside the harness, fails with a more exact error than that
    /// refusal, if there is one.
    fn check_for_other_causes(&self, ways: &[Self]) -> Result<()> {
        self.compiler.check(self.dialects)?;
        let Some(function) = &self.harness.function else { return Ok(()) };

        // If the code does not compile by itself either, those errors are the ones to show.
        first_that_compiles(ways, Self::build_alone)?;

        // It does compile by itself, so what fails is our call of the handout's function.
        bail!(function.explain_absence(&self.submission.sources[0]))
    }

    /// The student's files that go into the program: those that are compiled, and those that are
    /// included from them, directly or through another.
    pub fn sources(&self) -> impl Iterator<Item = &'a Source> {
        let mut used = self.compiled_sources();
        while let Some(included) = find_newly_included(&self.submission.sources, &used) {
            used.push(included);
        }
        used.into_iter()
    }

    /// The words and signs of all [`Self::sources`], without comments and strings.
    pub fn tokens(&self) -> Vec<&'a str> {
        self.sources().flat_map(Source::tokens).collect()
    }

    /// The student's files that the compiler is given, the main one first.
    pub(super) fn compiled_sources(&self) -> Vec<&'a Source> {
        let mut compiled = vec![&self.submission.sources[0]];
        compiled.extend(&self.other_files);
        compiled
    }

    fn main_file(&self) -> &str {
        &self.submission.sources[0].name
    }

    /// Builds the program inside its harness.
    pub fn build(&self, build: Build) -> Result<Program> {
        let mut flags = build.flags(&self.compiler);
        let mut file = self.main_file();
        if self.harness.function.is_some() {
            // The harness has a `main` of its own, so the student's gets another name.
            flags.push("-Dmain=side_by_side_main");
            // The bridge includes the student's main file.
            file = "../side_by_side_bridge";
        }

        let folder_name = format!("{build:?}");
        let mut program = self.link(&folder_name, &flags, &[file], Support::Linked)?;
        program.environment = build.environment();
        Ok(program)
    }

    /// Builds the student's code with no call of the handout's function, to see if it compiles.
    fn build_alone(&self) -> Result<Program> {
        // Our versions of the functions from Windows are part of the support.
        let support = if self.windows.is_empty() { Support::LeftOut } else { Support::Linked };
        self.link("alone", &[], &[self.main_file(), "../side_by_side_main"], support)
    }

    /// Builds the program with the student's own `main`, but with `function` replaced by the one in
    /// the C code `stand_in`. That shows how `main` calls it. Gives `None` if it is refused.
    pub fn build_with_stand_in(&self, function: &str, stand_in: &str) -> Result<Option<Program>> {
        let weakened = with_replaceable_function(&self.submission.sources[0].text, function);
        fs::write(self.submission.build_path("side_by_side_weakened"), weakened)?;
        fs::write(self.submission.build_path("side_by_side_stand_in"), stand_in)?;

        let files = ["../side_by_side_weakened", "../side_by_side_stand_in"];
        unless_refused(self.link(
            "stand_in",
            self.compiler.zero_fill_flags,
            &files,
            Support::Linked,
        ))
    }

    /// Compiles `files` and the student's other files into a program. Each program gets a folder of
    /// its own, so that one can be built while another runs.
    fn link(
        &self,
        folder_name: &str,
        flags: &[&str],
        files: &[&str],
        support: Support,
    ) -> Result<Program> {
        let folder = self.submission.build_path(folder_name);
        fs::create_dir_all(&folder)?;
        let executable = folder.join("program");

        let mut command = self.command();
        // Warnings would crowd out the errors of a first build. The sanitized build comes only once
        // the code is known to compile, so that one is asked to warn of a missing `return`.
        command.arg(if flags.contains(&SANITIZE) { "-Wreturn-type" } else { "-w" });
        command.args(TRACEABLE).args(flags);
        command.arg("-fno-omit-frame-pointer"); // With this, a harness can count nested calls.
        command.args(files).args(self.other_files.iter().map(|source| &source.name));
        if support == Support::Linked {
            command.args(["-x", "none", "../support.o"]); // `-x none` says that this is no source.
        }
        command.args(["-lm", "-ldl", "-o"]).arg(&executable);
        let compiled = run_build_tool(self.submission, &mut command)?;

        let mut program = native_program(self.submission, executable)?;
        program.sources = self.sources().cloned().collect();
        // gcc and clang both speak of a "non-void function" in that warning.
        program.lacks_a_return = compiled.errors.contains("non-void");
        Ok(program)
    }

    /// The compiler, with the flags that it needs for any work on the student's files.
    pub(super) fn command(&self) -> Command {
        let mut command = self.compiler.command();
        command.args(self.standard).args(self.dialects.lenient);

        // `#include "dice.h"` may mean a header in any of the student's folders.
        // Our stand-ins for the headers of Windows are looked at last of all.
        command.args(["-iquote", ".", "-idirafter", "../include"]);
        for folder in subfolders_of(&self.submission.sources) {
            command.args(["-iquote", folder]);
        }
        if let Some(home) = self.submission.original_folder() {
            command.arg("-iquote").arg(home);
        }

        if self.needs_windows_header() {
            command.args(["-include", "../include/windows.h"]);
        }
        command.args(["-x", self.dialects.language]);
        command
    }

    /// Whether our `windows.h` must be included even if the student's code does not ask for it.
    fn needs_windows_header(&self) -> bool {
        if self.dialects.language == "c" {
            // C may call `getch` undeclared. But on Windows the standard headers bring `printf_s`
            // and its like, and here only our header does.
            self.windows.iter().any(|name| name.ends_with("_s"))
        } else {
            // C++ calls nothing that is not declared.
            !self.windows.is_empty()
        }
    }
}

/// The sets of files that are worth compiling beside the main one, which is the first of `sources`.
///
/// The first choice is every file that no other includes. But one of those may be a stray, such as
/// an old attempt, so the second choice is only the files with a name that the handout gives.
fn choices_of_other_files<'a>(sources: &'a [Source], signs: &Signs) -> Vec<Vec<&'a Source>> {
    let mut all_files = Vec::new();
    for source in &sources[1..] {
        let is_code = Language::of(&source.name).is_some(); // A header has no language.
        let is_included = sources.iter().any(|other| other.imports(source));
        if is_code && !is_included {
            all_files.push(source);
        }
    }

    let mut named_files = all_files.clone();
    named_files.retain(|source| signs.is_exact_name(&source.name));

    if named_files == all_files { vec![all_files] } else { vec![all_files, named_files] }
}

/// The first of `sources` that one of the `used` files includes, and that is not yet among them.
fn find_newly_included<'a>(sources: &'a [Source], used: &[&Source]) -> Option<&'a Source> {
    let mut unused = sources.iter().filter(|source| !used.contains(source));
    unused.find(|source| used.iter().any(|user| user.imports(source)))
}

/// The folders within a submission that hold a source, each once: `src` for `src/dice.h`.
fn subfolders_of(sources: &[Source]) -> Vec<&str> {
    let split_names = sources.iter().filter_map(|source| source.name.rsplit_once('/'));
    split_names.map(|(folder, _file)| folder).unique().collect()
}

/// The `code`, changed so that the linker prefers any other definition of `function` to its own.
/// For that, the function must be weak, and must not be static.
fn with_replaceable_function(code: &str, function: &str) -> String {
    let mut changed = format!("#pragma weak {function}\n");
    for line in code.lines() {
        if line.contains(function) {
            changed += &line.replacen("static ", "", 1);
        } else {
            changed += line;
        }
        changed.push('\n');
    }
    changed
}
