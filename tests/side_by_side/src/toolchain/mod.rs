//! Builds a submission with the tools of its language, and reads what those tools complain of.
//!
//! C and C++ are built inside a problem's harness, by [`c`]. Every other language is built as a
//! whole program, by [`build`]. A command line that `--run` gives needs no building: see [`shell`].
//! Rust gets a second build, from [`build_rust_with_tracing`], where its form is judged too.

pub mod c;
mod cargo;
mod compiler;
mod complaints;
mod java;
mod python;
mod refusal;
mod rust;
pub mod shell;
mod starter;
mod tools;
mod traced;
mod whole;

use anyhow::Result;

use self::compiler::Dialects;
pub use self::python::needs;
pub use self::refusal::{is_refusal, unless_refused};
pub use self::starter::starter_tests;
pub use self::traced::{Recursion, RustCode, Trace, build_rust_with_tracing};
pub use self::whole::build;
use crate::run::Program;
use crate::source::Language;
use crate::submission::Submission;

/// How the programs of one language are built.
pub enum Recipe {
    /// Inside the problem's harness, where their functions and their memory can be watched.
    LikeC(&'static Dialects),
    /// By this function, as whole programs that are judged only by their input and output.
    Whole(fn(&mut Submission) -> Result<Program>),
}

pub fn language_name(language: Language) -> &'static str {
    match language {
        Language::C => "C",
        Language::Cpp => "C++",
        Language::Rust | Language::Cargo => "Rust",
        Language::Python => "Python",
        Language::Java => "Java",
    }
}

pub fn recipe(language: Language) -> Recipe {
    match language {
        Language::C => Recipe::LikeC(&compiler::C),
        Language::Cpp => Recipe::LikeC(&compiler::CPP),
        Language::Rust => Recipe::Whole(rust::build),
        Language::Cargo => Recipe::Whole(cargo::build),
        Language::Python => Recipe::Whole(python::build),
        Language::Java => Recipe::Whole(java::build),
    }
}
