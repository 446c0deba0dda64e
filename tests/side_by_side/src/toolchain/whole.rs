//! Builds Rust, Python or Java as a whole program. A *refusal* is a tool's answer that the code
//! does not compile, and this makes sure that it is the student's fault and not the machine's.

use anyhow::{Error, Result, bail};

use super::refusal::{is_refusal, unless_refused};
use super::{java, language_name, python, rust};
use crate::source::Language;
use crate::submission::Submission;
use crate::verdict::Obstacle;

/// Builds a submission with its language's `recipe`.
///
/// A broken tool fails just as a compiler does that refuses the code. So a refusal counts against
/// the student only if the same tools do build a program that we know to be right.
pub fn build<Built>(
    submission: &mut Submission,
    recipe: fn(&mut Submission) -> Result<Built>,
) -> Result<Built> {
    let built = recipe(submission);
    if built.as_ref().is_err_and(is_refusal) {
        ensure_tools_work(submission.language)?;
        // A short `main`, such as `void main()`, is refused by a Java that works but is too old.
        if submission.language == Language::Java && java::has_short_main(&submission.sources[0]) {
            ensure_java_takes_short_main()?;
        }
    }
    built
}

/// Fails if the tools for a language cannot build even the smallest program.
fn ensure_tools_work(language: Language) -> Result<()> {
    const JAVA_PROGRAM: &str = "class A { public static void main(String[] a) {} }";

    let built = match language {
        Language::Python => python::build(&mut Submission::of_text("a.py", "print(1)")?),
        Language::Java => java::build(&mut Submission::of_text("A.java", JAVA_PROGRAM)?),
        // What is left is Rust, with or without Cargo. C and C++ are not built here.
        _ => rust::build(&mut Submission::of_text("a.rs", "fn main() {}")?),
    };
    if let Err(error) = built {
        bail!(tools_do_not_work(language, &error));
    }
    Ok(())
}

/// Fails if this machine's Java is too old for `void main()`.
fn ensure_java_takes_short_main() -> Result<()> {
    let built = java::build(&mut Submission::of_text("A.java", "void main() {}")?);
    if unless_refused(built)?.is_none() {
        let reason = "its `main` is not `public static void main(String[] args)`, and so needs \
            Java 25 or later, but this machine's Java is older; install a newer JDK, or write \
            `main` in that way inside a class";
        bail!(Obstacle::Unreadable(reason.to_owned()));
    }
    Ok(())
}

fn tools_do_not_work(language: Language, error: &Error) -> Obstacle {
    let name = language_name(language);
    let complaint = error.to_string();
    let first_line = complaint.lines().next().unwrap_or_default();
    Obstacle::NoTool(format!(
        "the tools for {name} do not work on this machine; check how they are installed. \
         The error was: {first_line}"
    ))
}
