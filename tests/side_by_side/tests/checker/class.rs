//! Makes a class out of one right program and many one-line changes, and reads its mark sheet.

use std::collections::BTreeMap;

use itertools::Itertools;
use test_support::Run;

use crate::{Desk, assert_says, source};

/// A row of the CSV, by column.
pub struct Row(BTreeMap<String, String>);

impl Row {
    pub fn cell(&self, column: &str) -> &str {
        &self.0[column]
    }

    /// The requirements with this status, in alphabetical order.
    pub fn with(&self, status: &str) -> String {
        self.0
            .iter()
            .filter(|(id, cell)| *id != "result" && *cell == status)
            .map(|it| it.0)
            .join(" ")
    }

    pub fn text(&self) -> String {
        self.0.values().join(" ")
    }
}

pub fn rows(csv: &str) -> Vec<Row> {
    let cells = |line: &str| {
        let mut is_quoted = false;
        let cells = line.split(|c| {
            is_quoted ^= c == '"';
            c == ',' && !is_quoted
        });
        cells
            .map(|cell| {
                cell.strip_prefix('"').map_or(cell, |it| &it[..it.len() - 1]).replace("\"\"", "\"")
            })
            .collect_vec()
    };
    let mut lines = csv.lines().map(cells);
    let heading = lines.next().unwrap_or_default();
    lines.map(|row| Row(heading.iter().cloned().zip_eq(row).collect())).collect()
}

pub fn right(problem: &str) -> String {
    source(format!("tests/side_by_side/tests/checker/right/{problem}.c"))
}

#[track_caller]
pub fn changed(text: &str, line: &str, new: &str) -> String {
    assert_eq!(text.matches(line).count(), 1, "{line:?} must be there once");
    text.replace(line, new)
}

/// Judges the programs together, with `CC` set to `compiler` if one is given.
pub fn mark(problem: &str, programs: &[String], compiler: Option<&str>) -> Vec<Row> {
    let desk = Desk::new();
    desk.write(
        "plain_cc",
        "case \"$*\" in *-fsanitize*|*-ftrivial*) exit 1;; esac; exec cc \"$@\"",
    );
    let mut command = desk.command(&[problem, "--csv"]);
    for (number, program) in programs.iter().enumerate() {
        desk.write(&format!("{number}.c"), program);
        command.arg(format!("{number}.c"));
    }
    let run = Run::of(command.envs(compiler.map(|it| ("CC", it))), &b""[..]);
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
        assert_eq!(row.cell("result") == "FAIL", !failed.is_empty(), "{new}\n{}", row.text());
        assert_says(&row.text(), &[phrase]);
    }
}

/// Each change must be named as its mistake. Its near miss, which makes the mistake only
/// `sometimes`, must fail too, and get no such name.
pub fn check_models(problem: &str, sometimes: &str, changes: &[Change]) {
    let programs = changes.iter().flat_map(|(line, new, ..)| {
        let near_miss = format!("if ({sometimes}) {{ {new} }} else {{ {line} }}");
        [new, &*near_miss].map(|new| changed(&right(problem), line, new))
    });
    let rows = mark(problem, &programs.collect_vec(), PLAIN);
    for ((named, near), (_, new, failed, mistake)) in rows.iter().tuples().zip(changes) {
        let phrase = format!("behaves like a program that {mistake}");
        assert_eq!(named.with("FAIL"), *failed, "{new}\n{}", named.text());
        assert_says(named.cell("mistakes"), &[&phrase]);
        assert!(
            near.cell("result") == "FAIL" && !near.text().contains(&phrase),
            "nearly {new}\n{}",
            near.text()
        );
    }
}
