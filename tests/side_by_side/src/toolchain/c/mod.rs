//! Builds C or C++ just as it was handed in, inside a problem's [`Harness`].
//!
//! [`Project::open`] finds the files and the version of the language with which a submission
//! compiles. The [`Project`] can then make each kind of [`Build`], and be asked for the compiler's
//! warnings and symbols.
//!
//! Every file and function of ours that a compiler may name begins with `side_by_side_`. By that
//! prefix, the lines about them are kept out of a report.

mod build;
mod harness;
mod headers;
mod inspection;
mod macros;
mod project;
mod windows;

pub use self::build::Build;
pub use self::harness::{Function, Harness};
pub use self::headers::find_headers;
pub use self::project::Project;
pub use crate::toolchain::compiler::C;
