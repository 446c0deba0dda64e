//! Builds and runs each pair of programs with one mistake, at the end of a `side-by-side.md`.
//!
//! A comment under a pair lists claims about it, as in `<!-- C prints 3; Rust panics -->`. Each
//! claim must be true. If it names an output, a warning or an error, the text must quote that.

use crate::markdown::blocks;
use crate::{Desk, assert_says, problems, source};

pub const PAIRS_HEADING: &str = "## One mistake in both languages";

const PANIC_STATUS: i32 = 101;

/// Builds and runs `a.c` so that a sanitizer ends it with [`SANITIZER_STATUS`].
const RUN_WITH_SANITIZERS: &str = "${CC:-cc} -fsanitize=address,undefined -fno-sanitize-recover=all a.c -o a && \
     ASAN_OPTIONS=exitcode=77:detect_stack_use_after_return=1 UBSAN_OPTIONS=exitcode=77 ./a";
const SANITIZER_STATUS: i32 = 77;

/// Something that a page says about the programs `a.c` and `a.rs`.
enum Claim<'a> {
    /// The program that the command `build` makes prints this one line.
    Prints { build: &'static str, line: &'a str },
    /// This command line ends with this status.
    EndsWith { command: &'static str, status: i32 },
    /// `rustc` gives just one error, which has this code, as `E0004`.
    RustRefuses { code: &'a str },
    /// The C compiles, but this flag, as `-Wswitch`, gives a warning.
    CWarns { flag: &'a str },
}

impl<'a> Claim<'a> {
    fn parse(text: &'a str) -> Self {
        if let Some(line) = text.strip_prefix("C prints ") {
            return Self::Prints { build: "${CC:-cc} a.c", line };
        }
        if let Some(line) = text.strip_prefix("Rust prints ") {
            return Self::Prints { build: "rustc -Dwarnings a.rs", line };
        }
        if let Some(line) = text.strip_prefix("Rust with -O prints ") {
            return Self::Prints { build: "rustc -O a.rs", line };
        }
        if let Some(code) = text.strip_prefix("Rust refuses with ") {
            return Self::RustRefuses { code };
        }
        if let Some(flag) = text.strip_prefix("C warns with ") {
            return Self::CWarns { flag };
        }

        let (command, status) = match text {
            "C compiles" => ("${CC:-cc} a.c", 0),
            "Rust panics" => ("rustc a.rs -o a && ./a", PANIC_STATUS),
            "C is stopped by a sanitizer" => (RUN_WITH_SANITIZERS, SANITIZER_STATUS),
            _ => panic!("no test is known for {text:?}"),
        };
        Self::EndsWith { command, status }
    }

    /// Whether the claim is true of the two programs on the desk.
    fn is_true(&self, desk: &Desk) -> bool {
        match *self {
            Self::Prints { build, line } => {
                let run = desk.shell(&format!("{build} -o a && ./a"));
                run.out == format!("{line}\n")
            }
            Self::EndsWith { command, status } => desk.shell(command).status == Some(status),
            Self::RustRefuses { code } => {
                let errors = desk.shell("rustc a.rs").err;
                errors.contains(&format!("error[{code}]")) && errors.matches("error[").count() == 1
            }
            Self::CWarns { flag } => c_warns(flag, desk),
        }
    }

    /// What the text under the pair must quote in backticks, if anything.
    fn quotation(&self) -> Option<&'a str> {
        match *self {
            Self::Prints { line, .. } => Some(line),
            Self::RustRefuses { code } => Some(code),
            Self::CWarns { flag } => Some(flag),
            Self::EndsWith { .. } => None,
        }
    }
}

/// Whether `a.c` compiles, and gets the warning that `flag` turns on.
fn c_warns(flag: &str, desk: &Desk) -> bool {
    if desk.shell("${CC:-cc} -c a.c").status != Some(0) {
        return false;
    }

    let warning = flag.strip_prefix("-W").expect("a warning's flag begins with -W");
    let errors = desk.shell(&format!("${{CC:-cc}} -Werror={warning} -c a.c")).err;
    // A warning that the compiler does not know is an error too, but not one about a line of a.c.
    errors.lines().any(|line| line.starts_with("a.c:") && line.ends_with(&format!("{warning}]")))
}

/// Checks one section of a page, which has a C block, a Rust block, the claims, and then the text.
fn check_pair(section: &str) {
    let desk = Desk::new();
    desk.write("a.c", blocks(section, "c")[0]);
    desk.write("a.rs", blocks(section, "rust")[0]);

    let (_, after_code) = section.split_once("<!-- ").unwrap();
    let (claims, text) = after_code.split_once(" -->").unwrap();
    for claim_text in claims.split("; ") {
        let claim = Claim::parse(claim_text);
        assert!(claim.is_true(&desk), "{claim_text}:\n{section}");

        if let Some(quotation) = claim.quotation() {
            assert_says(text, &[&format!("`{quotation}`")]);
        }
    }
}

#[test]
fn each_pair_does_what_its_page_says() {
    let mut pair_count = 0;
    for problem in problems() {
        let page = source(format!("{problem}/side-by-side.md"));
        let Some((_, pairs)) = page.split_once(PAIRS_HEADING) else { continue };

        for section in pairs.split("\n### ").skip(1) {
            check_pair(section);
            pair_count += 1;
        }
    }
    assert!(pair_count >= 4);
}

#[test]
fn a_misspelt_warning_does_not_hold() {
    let desk = Desk::new();
    desk.write("a.c", "int main(void) { int spare; }");
    assert!(Claim::parse("C warns with -Wunused-variable").is_true(&desk));
    assert!(!Claim::parse("C warns with -Wunused-varible").is_true(&desk));
}
