//! Shows a [`Project`]'s code as the compiler sees it, with its macros expanded.

use anyhow::Result;

use super::project::Project;
use crate::source::Source;
use crate::toolchain::tools::run_build_tool;

impl Project<'_> {
    /// The student's own code after preprocessing, as one text.
    pub fn with_macros_expanded(&self) -> Result<Source> {
        let mut text = String::new();
        for source in self.compiled_sources() {
            let mut command = self.command();
            command.args(["-w", "-E", &source.name]);
            let preprocessed = run_build_tool(self.submission, &mut command)?;
            text += &students_lines(&preprocessed.output);
        }
        Ok(Source { name: String::new(), text })
    }
}

/// The preprocessor's output, without what came from the system's headers or from our `windows.h`.
///
/// A marker such as `# 1 "/usr/include/stdio.h" 1 3` says where the next lines are from, and its 3
/// means the system. The markers are left out too.
fn students_lines(preprocessed: &str) -> String {
    let mut kept = String::new();
    let mut is_students = true;
    for line in preprocessed.split_inclusive('\n') {
        if line.starts_with("# ") {
            let (file, flags) = line.rsplit_once('"').unwrap_or_default();
            is_students = !flags.contains('3') && !file.ends_with("../include/windows.h");
        } else if is_students {
            kept += line;
        }
    }
    kept
}
