//! The C that a problem builds around a student's code, to call it and to watch it.
//!
//! The *support* is compiled by itself and linked in. The *bridge* is compiled together with the
//! student's code, and passes the support's calls on to the function that the handout asks for.

use std::collections::BTreeMap;
use std::fs;
use std::sync::{Mutex, PoisonError};

use anyhow::Result;

use super::windows;
use crate::source::Source;
use crate::submission::Submission;
use crate::toolchain::compiler::{Compiler, Dialects};
use crate::toolchain::tools::run_build_tool;
use crate::verdict::Obstacle;

/// The C that every program is linked with, whatever its problem.
const RUNTIME: &str = include_str!("../runtime.c");

/// What a problem builds around the student's code.
pub struct Harness {
    /// The handout's function, if that is to be called in place of the student's `main`.
    pub function: Option<Function>,
    /// C that is linked in: a `main` that calls that function, or stand-ins for library functions
    /// such as `rand`. It is compiled after `runtime.c`, and may use what that defines.
    pub support: &'static str,
}

impl Harness {
    /// For a program that is run as a whole, with its own `main`.
    pub const NONE: Self = Self { function: None, support: "" };

    /// The code of the runtime, this harness's support and any stand-ins for Windows, as one file.
    pub(super) fn support_code(&self, windows_names: &[&str]) -> String {
        let mut code = RUNTIME.to_owned() + self.support;
        if !windows_names.is_empty() {
            code += windows::FUNCTIONS;
        }
        code
    }
}

/// A function that a handout asks for by name.
pub struct Function {
    pub name: &'static str,
    /// Its declaration, as the handout gives it.
    pub prototype: &'static str,
    /// C that defines `side_by_side_call`, through which the support calls the function. It is
    /// compiled in one file with the student's code, so that it can reach a static function too.
    pub bridge: &'static str,
}

impl Function {
    /// How many parameters it has.
    pub fn parameters(&self) -> usize {
        self.prototype.split(',').count()
    }

    /// The code of a file that holds the student's main file, and then the bridge.
    pub(super) fn bridge_code(&self, main_file: &str) -> String {
        let lines = [
            &format!("#include \"{main_file}\""),
            // The build renames the student's `main` with a macro, which is of no more use here.
            "#undef main",
            // The support is C, even if the student's code is C++. The bridge is a single function,
            // and `extern "C"` in front of it lets C call it.
            "#ifdef __cplusplus",
            "extern \"C\"",
            "#endif",
            self.bridge,
        ];
        lines.join("\n")
    }

    /// What to tell a student whose `source` compiles by itself, but not with a call of this
    /// function: the prototype, and which of the student's functions may have been meant.
    pub(super) fn explain_absence(&self, source: &Source) -> Obstacle {
        let Some(nearest) = self.find_nearest_in(source) else {
            return Obstacle::NoFunction(self.prototype.to_owned());
        };

        let remark = if nearest == self.name {
            format!("Check that your {nearest} has these parameters and this return type.")
        } else {
            format!("Did you mean your function {nearest}? The name must be exactly {}.", self.name)
        };
        Obstacle::Misnamed(format!("{}\n{remark}", self.prototype))
    }

    /// The name of the student's function that is most like this one. Best is a similar name with
    /// the right number of parameters, then a similar name alone, and then that number alone.
    fn find_nearest_in<'a>(&self, source: &'a Source) -> Option<&'a str> {
        let (similarly_named, others): (Vec<_>, Vec<_>) = source
            .functions()
            .into_iter()
            .partition(|function| self.has_name_similar_to(function.name));

        let wanted_count = self.parameters();
        let best = similarly_named.iter().find(|function| function.parameters == wanted_count);
        let by_name_alone = similarly_named.first();
        let by_count_alone = others.iter().find(|function| function.parameters == wanted_count);

        let nearest = best.or(by_name_alone).or(by_count_alone)?;
        Some(nearest.name)
    }

    /// Whether a name begins as this function's does, if case and underscores are ignored.
    /// For example, `findOps` is similar to `find_operations`.
    fn has_name_similar_to(&self, name: &str) -> bool {
        const LETTERS_COMPARED: usize = 4;

        let start: String = simplified(self.name).chars().take(LETTERS_COMPARED).collect();
        simplified(name).starts_with(&start)
    }
}

fn simplified(name: &str) -> String {
    name.replace('_', "").to_lowercase()
}

/// Compiles a harness's support `code`, and gives the bytes of the object file. The same code is
/// compiled only once, and the object is kept for all the students who come after.
pub(super) fn compile_support(
    code: String,
    submission: &Submission,
    compiler: &Compiler,
    dialects: &Dialects,
) -> Result<Vec<u8>> {
    // C and C++ have a compiler each, so an object is kept under both its language and its code.
    static OBJECTS: Mutex<BTreeMap<(&str, String), Vec<u8>>> = Mutex::new(BTreeMap::new());
    let mut objects = OBJECTS.lock().unwrap_or_else(PoisonError::into_inner);
    let key = (dialects.language, code.clone());
    if let Some(object) = objects.get(&key) {
        return Ok(object.clone());
    }

    fs::write(submission.build_path("side_by_side_support"), code)?;
    let mut command = compiler.command();
    // The compiler runs one folder below these files. With `-x c`, even a C++ compiler reads C.
    command.args(["-w", "-fPIE", "-c", "-x", "c", "../side_by_side_support"]);
    command.args(["-o", "../support.o"]);
    run_build_tool(submission, &mut command)?;

    let object = fs::read(submission.build_path("support.o"))?;
    objects.insert(key, object.clone());
    Ok(object)
}
