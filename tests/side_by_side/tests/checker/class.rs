//! Makes a class out of one right program and many one-line changes, and reads its mark sheet.

use std::env;
use std::process::Command;

use itertools::Itertools;

use crate::{Desk, Row, assert_says, changed, parse_sheet, right_program, run_without_input};

/// The C compiler that the checker is given.
#[derive(Clone, Copy)]
pub enum Compiler<'a> {
    /// The one that the tests themselves were given in `CC`, or else `cc`.
    Usual,
    /// One that makes one build and not three, for tests that are not about memory.
    Plain,
    /// Any command, as the value of `CC`.
    Named(&'a str),
}

/// A row of a test's table. It has, in this order:
///
/// 1. a line of the right program, or a part of one;
/// 2. the code that takes its place;
/// 3. the requirements that then fail, in alphabetical order;
/// 4. a phrase that the checker must say.
pub type Change<'a> = (&'a str, &'a str, &'a str, &'a str);

/// Judges the programs in one run of the checker, as `0.c`, `1.c` and so on.
/// Returns a row for each.
pub fn mark_programs(problem: &str, programs: &[String], compiler: Compiler) -> Vec<Row> {
    let desk = Desk::new();
    let mut command = sheet_command(&desk, problem, compiler);
    for (number, program) in programs.iter().enumerate() {
        let name = format!("{number}.c");
        desk.write(&name, program);
        command.arg(name);
    }

    let run = run_without_input(&mut command);
    let rows = parse_sheet(&run.out);
    assert_eq!(rows.len(), programs.len(), "{}", run.err);
    assert!(rows.iter().map(|row| row.cell("cases")).all_equal());
    desk.assert_tidy();
    rows
}

/// A command that prints a mark sheet. Its time limit is short, as some programs never end.
fn sheet_command(desk: &Desk, problem: &str, compiler: Compiler) -> Command {
    let cc = match compiler {
        Compiler::Plain => {
            return desk.command_with_plain_compiler(&[problem, "--csv", "--timeout", "0.5"]);
        }
        Compiler::Usual => env::var("CC").unwrap_or_default(),
        Compiler::Named(name) => name.to_owned(),
    };

    let mut command = desk.command(&[problem, "--csv", "--timeout", "1"]);
    command.env("CC", cc);
    command
}

/// Makes a program for each change, and checks that the checker says what the change expects.
pub fn check_changes(problem: &str, compiler: Compiler, changes: &[Change]) {
    let rows = mark_programs(problem, &changed_programs(problem, changes), compiler);

    for (row, &(_, new_code, failed, phrase)) in rows.iter().zip(changes) {
        let text = row.text();
        let result = if failed.is_empty() { "pass" } else { "FAIL" };

        assert_eq!(row.requirements_with("FAIL"), failed, "{new_code}\n{text}");
        assert_eq!(row.cell("result"), result, "{new_code}\n{text}");
        assert_says(&text, &[phrase]);
    }
}

/// Checks that the checker names the mistake that each change makes. Here the phrase of a change
/// is what follows "behaves like a program that".
///
/// Some changes also get a near miss: a program that makes the mistake only where the C condition
/// `sometimes` holds. A near miss must fail too, but must not be given the mistake's name.
pub fn check_models(problem: &str, sometimes: &str, changes: &[Change]) {
    // The other near misses need no program, and are tested beside the models.
    let near_miss_count = if problem == "hundred_game" { changes.len() } else { 2 };

    let mut programs = changed_programs(problem, changes);
    for &(old_code, new_code, _, _) in changes.iter().take(near_miss_count) {
        let near_miss = format!("if ({sometimes}) {{ {new_code} }} else {{ {old_code} }}");
        programs.push(changed(&right_program(problem), old_code, &near_miss));
    }

    let rows = mark_programs(problem, &programs, Compiler::Plain);
    let (mistake_rows, near_miss_rows) = rows.split_at(changes.len());

    for (row, &(_, new_code, failed, mistake)) in mistake_rows.iter().zip(changes) {
        assert_eq!(row.requirements_with("FAIL"), failed, "{new_code}\n{}", row.text());
        assert_says(row.cell("mistakes"), &[&sentence_that_names(mistake)]);
    }

    for (row, &(_, new_code, _, mistake)) in near_miss_rows.iter().zip(changes) {
        let text = row.text();
        assert_eq!(row.cell("result"), "FAIL", "nearly {new_code}\n{text}");
        assert!(!text.contains(&sentence_that_names(mistake)), "nearly {new_code}\n{text}");
    }
}

fn sentence_that_names(mistake: &str) -> String {
    format!("behaves like a program that {mistake}")
}

/// For each change, the right program with that one change made.
fn changed_programs(problem: &str, changes: &[Change]) -> Vec<String> {
    let right = right_program(problem);
    changes.iter().map(|(old_code, new_code, _, _)| changed(&right, old_code, new_code)).collect()
}
