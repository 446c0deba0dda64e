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

    /// The name of the function in which a warning lies: the last that begins on or above its line.
    pub fn function_around(&self, warning: &Warning) -> Option<&'a str> {
        let source = self.sources().find(|source| source.file_name() == warning.place.file)?;
        let mut names = source.functions().into_iter().map(|function| function.name);
        names.rfind(|name| {
            source.place_of(name).is_some_and(|start| start.line <= warning.place.line)
        })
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
