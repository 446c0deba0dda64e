//! Finds a way to compile a submission in C or C++, and builds it in that way.
//!
//! The *harness* is our own C around the student's code. Its *support* is linked in, and its
//! *bridge* calls the function that the handout asks for. A *refusal* is a compiler's answer that
//! the code does not compile. `Dialects` has the compiler and the flags for C, or for C++.
//!
//! The compiler runs in a copy of the student's sources. Our own files lie one folder above that,
//! so their paths begin with `../`.

use std::fs;
use std::process::Command;

use anyhow::{Result, bail};
use itertools::Itertools;

use super::build::{Build, SANITIZE};
use super::harness::{Harness, compile_support};
use super::windows;
use crate::run::Program;
use crate::source::{Language, Source, add_included};
use crate::submission::{Signs, Submission};
use crate::toolchain::compiler::{Compiler, Dialects, SHARE_GLOBALS};
use crate::toolchain::refusal::{first_that_compiles, is_refusal, unless_refused};
use crate::toolchain::tools::{program_from_executable, run_build_tool};

/// The flags that make a crash easy to trace, and the same with every compiler.
const CRASH_TRACING_FLAGS: [&str; 4] = [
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
    version_flags: &'static [&'static str],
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
    /// Tries the ways of compiling a submission until one works. Gives that way as a project, and
    /// the program that it has built.
    ///
    /// `expected_names` tells which files are named after the problem. If the files do not compile
    /// all together, the main one is tried with only those.
    pub fn open(
        submission: &'a Submission,
        dialects: &'a Dialects,
        harness: &'a Harness,
        expected_names: &Signs,
    ) -> Result<(Self, Program)> {
        let main_file_only = Self::of_main_file(submission, dialects, harness)?;
        if let Err(error) = main_file_only.save_and_compile_harness() {
            // Our own C is right, so the likely cause is a broken compiler. If so, report that.
            main_file_only.compiler.ensure_it_works(dialects)?;
            return Err(error);
        }

        let ways = main_file_only.ways_to_compile(expected_names);
        let opened = first_that_compiles(&ways, |way| {
            // This is the ordinary build, in which unset variables hold zeros.
            let program = way.build(Build::Zeros)?;
            Ok((way.clone(), program))
        });

        let no_way_compiles = opened.as_ref().is_err_and(is_refusal);
        if no_way_compiles {
            main_file_only.fail_with_clearer_error_if_any(&ways)?;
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
            version_flags: dialects.versions[0],
            other_files: Vec::new(),
            windows: windows::names_used_in(&submission.sources),
        })
    }

    /// Saves in the scratch folder all the files of ours that a build may need. The support is
    /// saved already compiled, as `support.o`.
    fn save_and_compile_harness(&self) -> Result<()> {
        let submission = self.submission;
        windows::write_headers(submission)?;
        // With this `main`, a file that has none can still be linked, to see if it compiles.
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

    /// The projects to try, the most likely first: each choice of files to compile beside the main
    /// one, with each version of the language. One choice is only the files with `expected_names`.
    fn ways_to_compile(&self, expected_names: &Signs) -> Vec<Self> {
        let mut ways = Vec::new();
        for other_files in choices_of_other_files(&self.submission.sources, expected_names) {
            for &version_flags in self.dialects.versions {
                // `SHARE_GLOBALS` lets two files define the same variable. One file cannot need it.
                if other_files.is_empty() && version_flags.contains(&SHARE_GLOBALS) {
                    continue;
                }

                let mut way =
                    Self { version_flags, other_files: other_files.clone(), ..self.clone() };
                // Only the files that this way compiles count as using Windows. A file that is
                // left out, such as our own `testing.h`, may well call `Sleep`.
                let used_sources = way.sources().cloned().collect_vec();
                way.windows = windows::names_used_in(&used_sources);
                ways.push(way);
            }
        }
        ways
    }

    /// Looks for the reason why none of the `ways` compiles inside the harness. Gives `Ok` if the
    /// compiler's own errors say it best.
    fn fail_with_clearer_error_if_any(&self, ways: &[Self]) -> Result<()> {
        self.compiler.ensure_it_works(self.dialects)?;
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
        add_included(&mut used, &self.submission.sources.iter().collect_vec());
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
        let built = self.build_exactly(build);

        // clang refuses the flag for an array that ends a structure, and has no need of it.
        if build == Build::Sanitized && built.as_ref().is_err_and(is_refusal) {
            return self.build_exactly(Build::SanitizedByDefault);
        }
        built
    }

    /// Makes the ordinary build, but with `function` giving `value` wherever it would end without
    /// one. Gives `None` if no source defines the function, or if the change does not compile.
    pub fn build_with_return(&self, function: &str, value: u8) -> Result<Option<Program>> {
        for source in self.sources() {
            let Some(changed) = source.with_return(function, value) else { continue };

            // Other files may include this one, so the changed text must stand in its place.
            let path = self.submission.folder().join(&source.name);
            let original = fs::read(&path)?;
            fs::write(&path, changed)?;
            let built = self.build_into(&format!("return_{value}"), Build::Zeros);
            fs::write(&path, original)?;
            return unless_refused(built);
        }
        Ok(None)
    }

    fn build_exactly(&self, build: Build) -> Result<Program> {
        let folder_name = format!("{build:?}"); // For example, "Sanitized".
        self.build_into(&folder_name, build)
    }

    /// Makes this kind of build of the program inside its harness, in the folder of this name.
    fn build_into(&self, folder_name: &str, build: Build) -> Result<Program> {
        let mut flags = build.flags(&self.compiler);
        let mut file = self.main_file();
        let calls_handouts_function = self.harness.function.is_some();
        if calls_handouts_function {
            // The harness makes that call from its own `main`, so the student's is renamed.
            flags.push("-Dmain=side_by_side_main");
            // The bridge has an `#include` of the student's main file, so it takes its place.
            file = "../side_by_side_bridge";
        }

        let mut program = self.link(folder_name, &flags, &[file], Support::Linked)?;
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
    /// the C code `stand_in`. That shows how `main` calls it.
    /// Gives `None` if the two do not compile together.
    pub fn build_with_stand_in(&self, function: &str, stand_in: &str) -> Result<Option<Program>> {
        let weakened = with_replaceable_function(&self.submission.sources[0].text, function);
        fs::write(self.submission.build_path("side_by_side_weakened"), weakened)?;
        fs::write(self.submission.build_path("side_by_side_stand_in"), stand_in)?;

        let files = ["../side_by_side_weakened", "../side_by_side_stand_in"];
        let built = self.link("stand_in", self.compiler.zero_fill_flags, &files, Support::Linked);
        unless_refused(built)
    }

    /// Compiles `files` and the student's other files into a program. Each program gets a folder of
    /// its own, so that one can be built while another runs. A build with memory checks also notes
    /// whether a function lacks a `return`.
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
        // If the code does not compile, warnings would crowd out errors, so `-w` turns them off.
        // The build with memory checks is made only after the code has compiled once. It has no
        // errors to show, so we use it to ask for the warning about a missing `return`.
        let has_memory_checks = flags.contains(&SANITIZE);
        command.arg(if has_memory_checks { "-Wreturn-type" } else { "-w" });
        command.args(CRASH_TRACING_FLAGS).args(flags);
        command.arg("-fno-omit-frame-pointer"); // With this, a harness can count nested calls.

        command.args(files).args(self.other_files.iter().map(|source| &source.name));
        if support == Support::Linked {
            command.args(["-x", "none", "../support.o"]); // `-x none` says that this is no source.
        }
        command.args(["-lm", "-ldl", "-o"]).arg(&executable);
        let compiled = run_build_tool(self.submission, &mut command)?;

        let mut program = program_from_executable(self.submission, executable)?;
        program.sources = self.sources().cloned().collect();
        // gcc and clang both speak of a "non-void function" when they warn of a missing `return`.
        program.lacks_a_return = compiled.errors.contains("non-void");
        Ok(program)
    }

    /// The compiler, with the flags that it needs for any work on the student's files.
    pub(super) fn command(&self) -> Command {
        let mut command = self.compiler.command();
        command.args(self.version_flags).args(self.dialects.lenient_flags);

        // `-iquote` lets `#include "dice.h"` find a header in each of the student's folders.
        // `../include` has our stand-ins for the headers of Windows, and is searched last of all.
        command.args(["-iquote", ".", "-idirafter", "../include"]);
        for folder in subfolders_of(&self.submission.sources) {
            command.args(["-iquote", folder]);
        }
        // A file that was given alone was copied without the headers that lie beside it.
        if let Some(student_folder) = self.submission.original_folder() {
            command.arg("-iquote").arg(student_folder);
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
/// The first choice is every file that no other includes. But one of those may not belong, such as
/// an old attempt, so the second choice is only the files that are named after the problem.
fn choices_of_other_files<'a>(
    sources: &'a [Source],
    expected_names: &Signs,
) -> Vec<Vec<&'a Source>> {
    let mut all_files = Vec::new();
    for source in &sources[1..] {
        let is_code = Language::of(&source.name).is_some(); // A header has no language.
        let is_included = sources.iter().any(|other| other.imports(source));
        if is_code && !is_included {
            all_files.push(source);
        }
    }

    let mut named_files = all_files.clone();
    named_files.retain(|source| expected_names.is_exact_name(&source.name));

    if named_files == all_files { vec![all_files] } else { vec![all_files, named_files] }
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
