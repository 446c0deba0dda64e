//! The wrong programs that the lessons link to.
//!
//! In a lesson's table of mistakes, each wrong program must fail on the input beside it. Each line
//! of that input is in backticks, with `<br>` between them.

use std::path::PathBuf;

use test_support::{Run, files, workspace};

use crate::lessons::lesson;
use crate::{Desk, our_c, parse_sheet, problems, shell, source};

/// A compiler that keeps what it has linked, so that each program is built only once.
///
/// It knows a build by a checksum of its sources and its arguments, less the name of the checker's
/// scratch folder. The checker links with `-pie`, and any other call goes straight to `cc`.
const CACHING_COMPILER: &str = r#"case "$*" in *-pie*) ;; *) exec cc "$@";; esac
kept=$0.$({ echo "$*" | sed 's/side_by_side\.[^/]*//g'; cat ./*.c; } | cksum)
for program; do :; done
[ -f "$kept" ] && exec cp "$kept" "$program"
cc "$@" && cp "$program" "$kept""#;

/// A row of the table of mistakes.
pub struct Mistake {
    pub program: PathBuf,
    pub input: String,
}

/// The rows of a page's tables that link to a wrong program, with its input in the next cell.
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

fn folder_of_mistakes(problem: &str) -> PathBuf {
    workspace().join("tests/mistakes").join(problem)
}

/// Runs a command line in the problem's folder of mistakes, with the desk's `cc.sh` as `CC`.
fn shell_among_mistakes(line: &str, problem: &str, desk: &Desk) -> Run {
    let compiler = desk.path("cc.sh");
    let line = format!("export CC='sh {}'; {line}", compiler.display());
    shell(&line, &folder_of_mistakes(problem))
}

/// The first comment of each program says, after `Fails:`, which requirements it fails.
fn assert_each_fails_as_it_says(problem: &str, desk: &Desk) {
    let folder = folder_of_mistakes(problem);
    let run = shell_among_mistakes(&format!("side_by_side {problem} --csv *.c"), problem, desk);
    let rows = parse_sheet(&run.out);
    assert_eq!(rows.len(), files(&folder, "c").len());

    for row in &rows {
        let program = source(folder.join(row.cell("file")));
        let comment = format!(" * Fails: {} */", row.requirements_with("FAIL"));
        assert!(program.contains(&comment), "{}", row.text());
    }

    // A report gives a command that repeats the failure. That is tried for the first program.
    let line = format!("side_by_side {problem} {}", rows[0].cell("file"));
    let report = shell_among_mistakes(&line, problem, desk).out;
    let repeat_command = report.lines().find(|line| line.ends_with("--input -")).unwrap();
    assert_eq!(shell_among_mistakes(repeat_command, problem, desk).status, Some(1), "{report}");
}

/// On the input beside it in the lesson, each wrong program fails and our C passes.
fn assert_each_input_shows_its_mistake(problem: &str, desk: &Desk) {
    desk.write("ours.c", &our_c(problem));
    assert_eq!(desk.shell("${CC:-cc} ours.c -o ours").status, Some(0));

    let input_file = desk.path("input");
    for Mistake { program, input } in mistakes(&lesson(problem)) {
        desk.write("input", &input);

        let line = format!("side_by_side {problem} --timeout 1 --input {input_file:?} {program:?}");
        assert_eq!(shell_among_mistakes(&line, problem, desk).status, Some(1), "{line}");

        desk.check(&[problem, "--input", "input", "--run", "./ours"], 0);
    }
}

#[test]
#[ignore = "a long table"]
fn each_fails_as_it_says_and_on_its_input_and_our_c_does_not() {
    for problem in problems() {
        if !folder_of_mistakes(problem).exists() {
            continue;
        }
        let desk = Desk::new();
        desk.write("cc.sh", CACHING_COMPILER);

        assert_each_fails_as_it_says(problem, &desk);
        assert_each_input_shows_its_mistake(problem, &desk);
    }
}
