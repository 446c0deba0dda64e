//! What the compiler can tell about a [`Project`] without running it: warnings and symbols.

use std::process::Command;

use anyhow::{Result, ensure};
use itertools::Itertools;

use super::project::Project;
use crate::run::process::{self, Ending};
use crate::source::Source;
use crate::toolchain::complaints;
use crate::toolchain::tools::run_among_sources;
use crate::verdict::Warning;

impl<'a> Project<'a> {
    /// The compiler's warnings that point at bugs.
    pub fn warnings(&self) -> Result<Vec<Warning>> {
        // gcc notices an unset variable, and much else, only while it optimises.
        self.warnings_with(&["-O1", "-Wall", "-Wextra"])
    }

    /// The names of the variables that the compiler thinks may be read before they are set.
    pub fn unset_variables(&self) -> Result<Vec<String>> {
        let mut warnings = self.warnings()?;
        // Without this flag clang suspects far less than gcc. gcc refuses it, so it goes alone.
        warnings.extend(self.warnings_with(&["-Wconditional-uninitialized"])?);
        warnings.retain(|warning| warning.message.contains("uninitialized"));

        // A message has the name in quotes: "'sum' may be used uninitialized".
        let names = warnings.iter().filter_map(|warning| warning.message.split('\'').nth(1));
        Ok(names.unique().map(str::to_owned).collect())
    }

    /// The name of the function in which a warning lies, if anything uses that function's result.
    /// A missing `return` does no harm where nothing does.
    pub fn function_whose_result_is_used(&self, warning: &Warning) -> Option<&'a str> {
        let source = self.sources().find(|source| source.file_name() == warning.place.file)?;
        let name = function_at_line(source, warning.place.line)?;

        // Our own C calls the function that the handout asks for, and uses its result.
        let is_called_by_harness =
            self.harness.function.as_ref().is_some_and(|function| function.name == name);
        if is_called_by_harness || is_called_for_its_value(name, &self.tokens()) {
            return Some(name);
        }
        None
    }

    /// The functions and the global and static variables of the student's files, each as a line of
    /// `nm -P`, such as `total B 0 4`. Fails if there is no `nm`.
    pub fn symbols(&self) -> Result<Vec<String>> {
        let mut symbols = Vec::new();
        for source in self.compiled_sources() {
            // Without `-fno-pic`, a constant table of pointers would be listed as writable.
            self.compile_to_object(source, &["-w", "-fno-pic"])?;

            let mut nm = Command::new("nm");
            // `object.o` is what was just compiled. `-C` gives the names of C++ as in the source.
            nm.args(["-P", "-C"]).arg(self.submission.build_path("object.o"));
            let listed = process::run_tool(&mut nm)?;
            ensure!(listed.ending == Ending::Status(0), "nm failed");

            symbols.extend(listed.output.lines().map(str::to_owned));
        }
        Ok(symbols)
    }

    fn warnings_with(&self, flags: &[&str]) -> Result<Vec<Warning>> {
        let mut warnings = Vec::new();
        for source in self.compiled_sources() {
            let messages = self.compile_to_object(source, flags)?;
            warnings.extend(complaints::c_warnings(&messages, &self.submission.sources));
        }
        Ok(warnings)
    }

    /// Compiles one file to `object.o`, and gives the compiler's messages, even if it has refused.
    fn compile_to_object(&self, source: &Source, flags: &[&str]) -> Result<String> {
        let mut command = self.command();
        command.args(flags).args(["-c", &source.name, "-o", "../object.o"]);
        Ok(run_among_sources(self.submission, &mut command)?.errors)
    }
}

/// The name of the function that a line belongs to: the last one that begins on it or above it.
fn function_at_line(source: &Source, line: usize) -> Option<&str> {
    let mut names = source.functions().into_iter().map(|function| function.name);
    names.rfind(|name| source.place_of(name).is_some_and(|start| start.line <= line))
}

/// Whether some call of `function` stands where a value is needed, as in `x = roll()` or
/// `return roll()`. The token before the call tells that.
fn is_called_for_its_value(function: &str, tokens: &[&str]) -> bool {
    // `*` is not among these, since it also comes before a definition: `char *solve(`.
    const SIGNS_BEFORE_A_VALUE: &str = "=(,+-/%<>!?:&|[";

    tokens.iter().tuple_windows().any(|(&before, &name, &after)| {
        let is_a_call = name == function && after == "(";
        is_a_call && (before == "return" || SIGNS_BEFORE_A_VALUE.contains(before))
    })
}
