//! The wrong programs that the lessons link to.
//!
//! In a lesson's table of mistakes, each wrong program must fail on the input beside it. Each line
//! of that input is in backticks, with `<br>` between them.

use std::path::PathBuf;

use test_support::{Run, files, workspace};

use crate::lessons::lesson;
use crate::{Desk, problems, rows, shell, source};

/// A compiler that keeps what it has linked, so that each program is built only once.
const KEEPING: &str = r#"case "$*" in *-pie*) ;; *) exec cc "$@";; esac
kept=$0.$({ echo "$*" | sed 's/side_by_side\.[^/]*//g'; cat ./*.c; } | cksum)
for program; do :; done
[ -f "$kept" ] && exec cp "$kept" "$program"
cc "$@" && cp "$program" "$kept""#;

/// A row of the table of mistakes.
pub struct Mistake {
    pub program: PathBuf,
    pub input: String,
}

pub fn mistakes(page: &str) -> Vec<Mistake> {
    let mut mistakes = Vec::new();
    for row in page.lines().filter(|line| line.starts_with('|')) {
        let Some((_, link)) = row.split_once("](../tests/mistakes/") else { continue };
        let (file, cells) = link.split_once(") | `").expect("the input follows the link");
        let cells = cells.replace("`<br>`", "\n");
        let (input, _) = cells.split_once('`').expect("the input ends in a backtick");

        let program = workspace().join("tests/mistakes").join(file);
        mistakes.push(Mistake { program, input: format!("{input}\n") });
    }
    mistakes
}

/// The first comment of each says, after `Fails:`, which requirements it fails.
#[test]
#[ignore = "a long table"]
fn each_fails_as_it_says_and_on_its_input_and_our_c_does_not() {
    for problem in problems() {
        let (desk, folder) = (Desk::new(), workspace().join("tests/mistakes").join(problem));
        if !folder.exists() {
            continue;
        }
        let compiler = format!("sh {}", desk.write("cc.sh", KEEPING).path("cc.sh").display());
        let run =
            |line: &str| -> Run { shell(&format!("export CC='{compiler}'; {line}"), &folder) };
        let rows = rows(&run(&format!("side_by_side {problem} --csv *.c")).out);
        assert_eq!(rows.len(), files(&folder, "c").len());
        for row in &rows {
            let text = source(folder.join(row.cell("file")));
            assert!(text.contains(&format!(" * Fails: {} */", row.with("FAIL"))), "{}", row.text());
        }
        let report = run(&format!("side_by_side {problem} {}", rows[0].cell("file"))).out;
        let line = report.lines().find(|line| line.ends_with("--input -")).unwrap();
        assert_eq!(run(line).status, Some(1), "{report}");

        desk.write("ours.c", &source(&files(&workspace().join(problem).join("c"), "c")[0]));
        assert_eq!(shell("${CC:-cc} ours.c -o ours", &desk.path("")).status, Some(0));
        for Mistake { program, input } in mistakes(&lesson(problem)) {
            let input = desk.write("input", &input).path("input");
            let line = format!("side_by_side {problem} --timeout 1 --input {input:?} {program:?}");
            assert_eq!(run(&line).status, Some(1), "{line}");
            desk.check(&[problem, "--input", "input", "--run", "./ours"], 0);
        }
    }
}
