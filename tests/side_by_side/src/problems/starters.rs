//! What the checker knows about each problem's `starter/`: its files, and what its tests call.

use crate::engine::starter::TestedFunctions;
use crate::submission::StarterFile;

/// The search's Rust starter as earlier releases handed it out, without `PartialEq`. A student may
/// hand it in untouched beside their C, and it must not be taken for their work.
pub const EARLIER_SEARCH_STARTER: StarterFile =
    StarterFile { name: "find_operations.rs", text: include_str!("earlier_search_starter.rs.txt") };

/// The functions that the tests of a starter call, by the name of the starter's file.
///
/// The student writes the *steps*, each of which has a `STEP` comment in it. The *helpers* come
/// ready-made. A test below checks these lists against the files themselves.
pub const fn tested_functions(file_name: &str) -> TestedFunctions {
    // This runs while the checker is compiled, when bytes can be matched but strings cannot.
    match file_name.as_bytes() {
        b"dice_map.c" | b"dice_map.rs" => {
            TestedFunctions { steps: &["dice", "step"], helpers: &[] }
        }
        b"die_tipping.c" => TestedFunctions {
            steps: &["add", "turn_for_value", "tip", "next", "wrap", "symbol", "play"],
            helpers: &[],
        },
        b"die_tipping.rs" => TestedFunctions {
            steps: &["add", "for_value", "tip", "next", "wrap", "symbol", "play"],
            helpers: &[],
        },
        b"HW08part2.c" | b"find_operations.rs" => {
            TestedFunctions { steps: &["step", "search", "find_operations"], helpers: &[] }
        }
        b"HW08part1.c" => TestedFunctions {
            steps: &["position", "make_block", "step", "play_single", "play_duel"],
            helpers: &["next_roll", "build_board"],
        },
        b"hundred_game.rs" => TestedFunctions {
            steps: &["position", "make_block", "step", "play_single", "play_duel"],
            helpers: &["build_board"],
        },
        // This fails the checker's own build, so no user can meet it.
        _ => panic!("add this starter to `tested_functions` in problems/starters.rs"),
    }
}

/// The starters of a problem, from the name of its crate and of its C and Rust files to fill in.
/// After those come any files that an earlier release handed out with other code.
macro_rules! starters {
    ($problem:literal, $c_file:literal, $rust_file:literal $(, $earlier_file:expr)*) => {{
        use $crate::engine::starter::Starter;
        use $crate::problems::starters::tested_functions;
        use $crate::submission::StarterFile;

        const C_FILE: StarterFile = starter_file!($problem, $c_file);
        const RUST_FILE: StarterFile = starter_file!($problem, $rust_file);
        const C_TESTS: StarterFile = starter_file!($problem, "test.c");
        const RUST_TESTS: StarterFile = starter_file!($problem, "test.rs");
        const FOLDER: &[StarterFile] = &[
            $($earlier_file,)*
            C_FILE,
            RUST_FILE,
            C_TESTS,
            RUST_TESTS,
            starter_file!($problem, "testing.h"),
            starter_file!($problem, "testing.rs"),
        ];

        &[
            Starter {
                file: C_FILE,
                tests: C_TESTS,
                folder: FOLDER,
                functions: tested_functions($c_file),
            },
            Starter {
                file: RUST_FILE,
                tests: RUST_TESTS,
                folder: FOLDER,
                functions: tested_functions($rust_file),
            },
        ]
    }};
}

/// One file of a problem's `starter/`, built in so that the checker needs no checkout. The path
/// starts from the problem's own folder, where the macro is used.
macro_rules! starter_file {
    ($problem:literal, $name:literal) => {
        $crate::submission::StarterFile {
            name: $name,
            text: include_str!(concat!("../../../../../", $problem, "/starter/", $name)),
        }
    };
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;
    use std::time::Duration;

    use crate::engine::starter::{BegunFile, Starter};
    use crate::problems::{ALL, dice_map};
    use crate::source::Source;
    use crate::submission::StarterFile;
    use crate::verdict::WrongCall;

    /// Far more than the tests need, even on a busy machine.
    const TIME_LIMIT: Duration = Duration::from_secs(60);

    /// A student's debug lines that look like the tests' own, as a string in C or in Rust.
    const MISLEADING_LINES: &str = r#""debug\nWRONG  STEP 9 main()\nyours      no result\n""#;

    fn all_starters() -> impl Iterator<Item = &'static Starter> {
        ALL.iter().flat_map(|problem| problem.starters)
    }

    fn source_of(file: &StarterFile) -> Source {
        Source::decode(file.name, file.text.as_bytes())
    }

    /// The functions of `file` whose name stands before a bracket in the code of `tests`.
    fn called_functions<'a>(file: &'a Source, tests: &Source) -> BTreeSet<&'a str> {
        let test_tokens = tests.tokens();
        let mut called = BTreeSet::new();
        for function in file.functions() {
            let is_called = test_tokens.windows(2).any(|pair| pair == [function.name, "("]);
            // `= (struct position){` has the shape of a definition too.
            let is_a_name = function.name.starts_with(char::is_alphabetic);
            if is_called && is_a_name {
                called.insert(function.name);
            }
        }
        called
    }

    /// The functions of `file` that have a `STEP` comment in them.
    fn marked_functions(file: &Source) -> BTreeSet<&str> {
        let functions = file.functions();
        let mut marked = BTreeSet::new();

        for (line, number) in file.text.lines().zip(1..) {
            if !line.contains("/* STEP ") && !line.contains("// STEP ") {
                continue;
            }
            // The comment is in the last function that begins above it, or else in a structure.
            let above = functions
                .iter()
                .rfind(|function| file.place_of(function.name).unwrap().line < number);
            if let Some(function) = above {
                marked.insert(function.name);
            }
        }
        marked
    }

    #[test]
    fn the_listed_functions_are_those_that_the_tests_call() {
        assert!(all_starters().next().is_some());
        for starter in all_starters() {
            let file = source_of(&starter.file);
            // The examples name no function. The machinery beside them makes the calls.
            let machinery_name = if file.name.ends_with(".c") { "testing.h" } else { "testing.rs" };
            let machinery = starter.folder.iter().find(|other| other.name == machinery_name);
            let called = called_functions(&file, &source_of(machinery.unwrap()));

            let listed = [starter.functions.steps, starter.functions.helpers].concat();
            assert_eq!(BTreeSet::from_iter(listed), called, "{}", file.name);
        }
    }

    #[test]
    fn the_listed_steps_are_the_functions_with_a_step_comment() {
        assert!(all_starters().next().is_some());
        for starter in all_starters() {
            let file = source_of(&starter.file);

            let listed = BTreeSet::from_iter(starter.functions.steps.iter().copied());
            assert_eq!(listed, marked_functions(&file), "{}", file.name);
        }
    }

    /// Runs the real tests on a starter of the dice map, with `code` put in before the comment
    /// that begins with `comment`.
    fn wrong_call_with(file_name: &str, comment: &str, code: &str) -> WrongCall {
        let starters = dice_map::PROBLEM.starters;
        let starter = starters.iter().find(|starter| starter.file.name == file_name).unwrap();
        assert!(starter.file.text.contains(comment));
        let text = starter.file.text.replacen(comment, &format!("{code} {comment}"), 1);

        let sources = [Source::decode(file_name, text.as_bytes())];
        let file = BegunFile::find(starters, &sources).unwrap();
        file.first_wrong_call(TIME_LIMIT).unwrap().unwrap()
    }

    /// Asserts that the tests blame `dice` in step 1, which an untouched starter has yet to do.
    fn assert_blames_dice(call: &WrongCall) {
        assert!(call.lines.starts_with("WRONG  STEP 1   dice("), "{}", call.lines);
        assert!(call.lines.contains("should be"), "{}", call.lines);

        let place = call.place.as_ref().unwrap();
        assert!(place.text.contains(" dice("), "{}", place.text);
    }

    #[test]
    fn a_wrong_answer_is_read_from_the_real_tests_whatever_the_student_prints() {
        let in_c = format!("printf({MISLEADING_LINES});");
        let in_rust = format!("print!({MISLEADING_LINES});");

        for call in [
            wrong_call_with("dice_map.c", "/* STEP 1 ", &in_c),
            wrong_call_with("dice_map.rs", "// STEP 1 ", &in_rust),
        ] {
            assert_blames_dice(&call);
            assert!(call.lines.contains("STEP 9"), "{}", call.lines);
            assert!(call.has_ended, "{}", call.lines);
        }
    }

    #[test]
    fn a_call_with_no_result_is_read_from_the_real_tests() {
        for call in [
            wrong_call_with("dice_map.c", "/* STEP 1 ", "exit(0);"),
            wrong_call_with("dice_map.rs", "// STEP 1 ", "std::process::exit(0);"),
        ] {
            assert_blames_dice(&call);
            assert!(!call.has_ended, "{}", call.lines);
        }
    }
}
