//! Builds and runs each pair of programs with one mistake, at the end of a `side-by-side.md`.
//!
//! A comment under a pair lists what must happen, and its text must quote the same.

use crate::markdown::blocks;
use crate::{Desk, assert_says, problems, shell, source};

pub const PAIRS: &str = "## One mistake in both languages";

/// Whether one claim holds for `a.c` and `a.rs`, and what the text must quote for it.
fn holds<'a>(claim: &'a str, desk: &Desk) -> (bool, Option<&'a str>) {
    let run = |line: &str| shell(line, &desk.path(""));
    let prints =
        |build: &str, text| run(&format!("{build} -o a && ./a")).out == format!("{text}\n");
    if let Some(text) = claim.strip_prefix("C prints ") {
        (prints("${CC:-cc} a.c", text), Some(text))
    } else if let Some(text) = claim.strip_prefix("Rust prints ") {
        (prints("rustc -Dwarnings a.rs", text), Some(text))
    } else if let Some(text) = claim.strip_prefix("Rust with -O prints ") {
        (prints("rustc -O a.rs", text), Some(text))
    } else if let Some(code) = claim.strip_prefix("Rust refuses with ") {
        let errors = run("rustc a.rs").err;
        (
            errors.contains(&format!("error[{code}]")) && errors.matches("error[").count() == 1,
            Some(code),
        )
    } else if let Some(warning) = claim.strip_prefix("C warns with -W") {
        // A warning that the compiler does not know is an error too, but one about no line.
        let [plain, strict] = ["", &format!("-Werror={warning}")]
            .map(|flag| run(&format!("${{CC:-cc}} {flag} -c a.c")));
        let is_told =
            |line: &str| line.starts_with("a.c:") && line.ends_with(&format!("{warning}]"));
        (plain.status == Some(0) && strict.err.lines().any(is_told), claim.rsplit(' ').next())
    } else {
        let (line, status) = match claim {
            "C compiles" => ("${CC:-cc} a.c", 0),
            "Rust panics" => ("rustc a.rs -o a && ./a", 101),
            "C is stopped by a sanitizer" => (
                "${CC:-cc} -fsanitize=address,undefined -fno-sanitize-recover=all a.c -o a && \
                 ASAN_OPTIONS=exitcode=77:detect_stack_use_after_return=1 UBSAN_OPTIONS=exitcode=77 ./a",
                77,
            ),
            _ => panic!("no test is known for {claim:?}"),
        };
        (run(line).status == Some(status), None)
    }
}

#[test]
fn each_pair_does_what_its_page_says() {
    let pages = problems().map(|problem| source(format!("{problem}/side-by-side.md")));
    let mut count = 0;
    for page in pages {
        for pair in page.split(PAIRS).skip(1).flat_map(|end| end.split("\n### ").skip(1)) {
            let desk = Desk::new();
            desk.write("a.c", blocks(pair, "c")[0]).write("a.rs", blocks(pair, "rust")[0]);
            let (claims, text) = pair.split_once("<!-- ").unwrap().1.split_once(" -->").unwrap();
            for claim in claims.split("; ") {
                let (is_true, quoted) = holds(claim, &desk);
                assert!(is_true, "{claim}:\n{pair}");
                quoted.inspect(|quoted| assert_says(text, &[&format!("`{quoted}`")]));
            }
            count += 1;
        }
    }
    assert!(count >= 4);
}

#[test]
fn a_misspelt_warning_does_not_hold() {
    let desk = Desk::new();
    desk.write("a.c", "int main(void) { int spare; }");
    let claims = ["C warns with -Wunused-variable", "C warns with -Wunused-varible"];
    assert_eq!(claims.map(|claim| holds(claim, &desk).0), [true, false]);
}
