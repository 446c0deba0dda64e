//! Makes a class out of one right program and many one-line changes, and reads its mark sheet.

use itertools::Itertools;
use test_support::Run;

use crate::{Desk, Row, assert_says, changed, right, rows};

/// Judges the programs together, with `CC` set to `compiler` if one is given.
pub fn mark(problem: &str, programs: &[String], compiler: Option<&str>) -> Vec<Row> {
    let desk = Desk::new();
    let mut command =
        desk.plain(&[problem, "--csv", "--timeout", if compiler == PLAIN { "0.5" } else { "1" }]);
    command.env("CC", compiler.map_or(std::env::var("CC").unwrap_or_default(), str::to_owned));
    for (number, program) in programs.iter().enumerate() {
        desk.write(&format!("{number}.c"), program);
        command.arg(format!("{number}.c"));
    }
    let run = Run::of(&mut command, &b""[..]);
    let rows = rows(&run.out);
    assert_eq!(rows.len(), programs.len(), "{}", run.err);
    assert!(rows.iter().map(|row| row.cell("cases")).all_equal());
    desk.assert_tidy();
    rows
}

/// A compiler that makes one build and not three, for tests that are not about memory.
pub const PLAIN: Option<&str> = Some("sh plain_cc");

/// A line of the right program, what takes its place, the requirements that then fail, and what
/// the row must say.
pub type Change<'a> = (&'a str, &'a str, &'a str, &'a str);

pub fn check(problem: &str, compiler: Option<&str>, changes: &[Change]) {
    let programs = changes.iter().map(|(line, new, ..)| changed(&right(problem), line, new));
    for (row, (_, new, failed, phrase)) in
        mark(problem, &programs.collect_vec(), compiler).iter().zip(changes)
    {
        assert_eq!(row.with("FAIL"), *failed, "{new}\n{}", row.text());
        let result = if failed.is_empty() { "pass" } else { "FAIL" };
        assert_eq!(row.cell("result"), result, "{new}\n{}", row.text());
        assert_says(&row.text(), &[phrase]);
    }
}

/// Each change must be named as its mistake. The first two also have a near miss, which makes
/// the mistake only `sometimes`: that must fail too, and get no such name. The other near misses
/// need no program, and are tested beside the models.
pub fn check_models(problem: &str, sometimes: &str, changes: &[Change]) {
    let near = changes.iter().take(if problem == "hundred_game" { changes.len() } else { 2 });
    let near = near
        .map(|(line, new, ..)| (*line, format!("if ({sometimes}) {{ {new} }} else {{ {line} }}")));
    let edits = changes.iter().map(|(line, new, ..)| (*line, new.to_string())).chain(near);
    let programs = edits.map(|(line, new)| changed(&right(problem), line, &new)).collect_vec();
    let rows = mark(problem, &programs, PLAIN);
    for (index, (_, new, failed, mistake)) in changes.iter().enumerate() {
        let (named, phrase) = (&rows[index], format!("behaves like a program that {mistake}"));
        assert_eq!(named.with("FAIL"), *failed, "{new}\n{}", named.text());
        assert_says(named.cell("mistakes"), &[&phrase]);
        if let Some(near) = rows.get(changes.len() + index) {
            let text = near.text();
            assert!(
                near.cell("result") == "FAIL" && !text.contains(&phrase),
                "nearly {new}\n{text}"
            );
        }
    }
}
