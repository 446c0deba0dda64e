//! Builds the tests that come with a starter, around a student's file.
//!
//! A *starter* is the half-written program that a student is handed, with tests beside it.

use std::process::Command;

use anyhow::Result;

use super::compiler::{C, Compiler};
use super::refusal::{first_that_compiles, unless_refused};
use super::rust::EDITIONS;
use super::tools::{program_started_by, run_build_tool};
use crate::run::Program;
use crate::run::process::Ended;
use crate::source::{Language, Source};
use crate::submission::Submission;

/// Builds a starter's `test.c` or `test.rs`, which `tests` holds, around the student's `work`.
/// That is saved as `name`, the starter's own file name, since the tests look for it there.
///
/// Gives `None` if the two do not compile together, as when the student has changed a signature.
pub fn starter_tests(tests: &Submission, name: &str, work: &Source) -> Result<Option<Program>> {
    let compiled = if tests.language == Language::C {
        compile_c_tests(tests, name, work)
    } else {
        compile_rust_tests(tests, name, work)
    };
    if unless_refused(compiled)?.is_none() {
        return Ok(None);
    }

    // Both compilers were told to give their output this name.
    let executable = tests.build_path("program");
    Ok(Some(program_started_by(tests, vec![executable.into()])))
}

/// In C, the tests `#include` the student's file.
fn compile_c_tests(tests: &Submission, name: &str, work: &Source) -> Result<Ended> {
    tests.save(name, work.text.as_bytes())?;

    let compiler = Compiler::find(&C)?;
    let mut command = compiler.command();
    command.args(compiler.zero_fill_flags).args(C.lenient_flags);
    command.args(["-std=gnu17", "-w", "test.c", "-lm", "-o", "../program"]);
    run_build_tool(tests, &mut command)
}

/// In Rust, the tests become a module of the student's file.
fn compile_rust_tests(tests: &Submission, name: &str, work: &Source) -> Result<Ended> {
    tests.save(name, join_with_tests(&work.text).as_bytes())?;

    first_that_compiles(EDITIONS, |edition| {
        let mut rustc = Command::new("rustc");
        rustc.args(["--edition", edition, "--cap-lints=allow", name, "-o", "../program"]);
        run_build_tool(tests, &mut rustc)
    })
}

/// The student's Rust `text`, with the tests added as its last module. A call into that module is
/// put after the opening brace of two functions: in `main` to run the tests, and in the exercise's
/// `step` to let them see its recursion. Every line keeps its number.
///
/// This repeats what a starter's own `testing.rs` does when a student runs the tests. Going through
/// that file would take three runs of rustc, not one.
fn join_with_tests(text: &str) -> String {
    const BYTE_ORDER_MARK: char = '\u{feff}';
    const MODULE_OF_TESTS: &str = "#[path = \"test.rs\"] mod starter_tests;\n";

    let mut joined = String::new();
    // The brace that opens a function may be some lines below its name.
    let mut waiting_call = None;

    for line in text.trim_start_matches(BYTE_ORDER_MARK).lines() {
        if let Some(call) = call_for_function_on(line) {
            waiting_call = Some(call);
        }

        // This changes nothing on a line that has no brace.
        match waiting_call {
            Some(call) => joined += &line.replacen('{', &format!("{{{call}"), 1),
            None => joined += line,
        }
        joined.push('\n');

        // After a `{` the call is in place. A `;` ends a function that has no body, as in a trait.
        if line.contains(['{', ';']) {
            waiting_call = None;
        }
    }
    joined + MODULE_OF_TESTS
}

/// If `main` or the exercise's function `step` begins on this line of the student's Rust, gives the
/// call into the tests that should become its first statement.
fn call_for_function_on(line: &str) -> Option<&'static str> {
    // `pub fn main ()` becomes `fnmain()`, so that spacing makes no difference.
    let squeezed: String = line.split_whitespace().filter(|&word| word != "pub").collect();

    if squeezed.starts_with("fnmain(") {
        // The tests run, and end the program, before any of the student's `main`.
        Some("crate::starter_tests::examples::run();")
    } else if squeezed.starts_with("fnstep(") {
        // With this, the tests see whether `step` calls itself.
        Some("crate::starter_tests::testing::mark();")
    } else {
        None
    }
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::time::Duration;

    use test_support::workspace;

    use super::join_with_tests;
    use crate::run::{Call, Program};
    use crate::submission::Submission;
    use crate::toolchain::rust;

    /// A program that prints what the starter's `joined` makes of its input.
    const JOINING_PROGRAM: &str = r#"
        mod testing;
        fn main() {
            let text = std::io::read_to_string(std::io::stdin()).unwrap();
            print!("{}", testing::joined(&text));
        }"#;

    /// The ways in which a student may write the first lines of a function.
    const LAYOUTS: [&str; 9] = [
        "",
        "fn main() { if true { step(); } }",
        "\u{feff}pub fn main() {\r\n}\r\n",
        "  fn main ()\n// a comment\n{\n    {}\n}\n",
        "pub fn step(\n    map: &[u8],\n) -> usize {\n    0\n}\n",
        "trait Own {\nfn step();\n}\nstruct After {}\nfn step() {}\n",
        "fn step(dice: [u8; 5],\n) {}\n",
        "fn main(\nfn step() {}\nfn other() {}\n",
        "fn main_menu() {}\n// fn main() {\npub(crate) fn step() {}\nfn steps() {}\n",
    ];

    fn assert_joined_alike(starters_own: &Program, text: &str) {
        let call = Call { input: text.to_owned(), ..Call::default() };
        let run = starters_own.run(&call, Duration::from_secs(10)).unwrap();
        assert_eq!(join_with_tests(text), run.output);
    }

    /// Every `testing.rs` begins alike, as a test in `tests/starters` makes sure.
    #[test]
    fn a_file_is_joined_with_the_tests_just_as_the_starter_joins_it() {
        let starter_folder = workspace().join("dice_map/starter");
        let testing = fs::read_to_string(starter_folder.join("testing.rs")).unwrap();
        let (shared_part, _) = testing.split_once("// ---- The rest is only for").unwrap();
        let mut submission = Submission::of_text("main.rs", JOINING_PROGRAM).unwrap();
        submission.save("testing.rs", shared_part.as_bytes()).unwrap();
        let starters_own = rust::build(&mut submission).unwrap();

        let starter = fs::read_to_string(starter_folder.join("dice_map.rs")).unwrap();
        assert_joined_alike(&starters_own, &starter);
        for layout in LAYOUTS {
            assert_joined_alike(&starters_own, layout);
        }
    }
}
