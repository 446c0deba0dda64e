//! The law: a wrong program does not pass, also when it is wrong only where two rules meet.
//!
//! Nothing here comes from the checker's cases or models. Random trials say which programs are wrong.

mod inputs;
mod trials;
mod variants;

use std::fs;

use fastrand::Rng;
use itertools::Itertools;
use test_support::{has_tool, workspace};

use crate::{Desk, Row, parse_sheet, problems, run_without_input, source};
use trials::{Trials, build};
use variants::random_variant;

/// A sample that takes about two minutes for all four problems. Raise it for a deeper search.
const VARIANTS_PER_PROBLEM: usize = 20;

/// How the checker is given a program.
#[derive(Clone, Copy, Debug)]
enum Route {
    CFile,
    /// Already compiled, so it gets the cases that every other language gets.
    WholeProgram,
}

/// The checker's row for `program.c`, or for the `program` that was built from it.
fn marks(problem: &str, route: Route, desk: &Desk) -> Row {
    let mut command = desk.command_with_plain_compiler(&[problem, "--csv"]);
    match route {
        Route::CFile => command.arg("program.c"),
        Route::WholeProgram => command.args(["--run", "./program"]),
    };
    parse_sheet(&run_without_input(&mut command).out).remove(0)
}

fn points(row: &Row) -> u32 {
    row.cell("points").parse().unwrap()
}

/// Each variant that is wrong on 1 in 1,000 inputs must lose a point, and none that is never wrong
/// may fail. About those in between, the law says nothing.
fn assert_variants_get_their_due(problem: &'static str) {
    let desk = Desk::new();
    let right_program = source(format!("tests/solutions/{problem}/rule_by_rule.c"));
    desk.write("program.c", &right_program);
    let trials = Trials::new(problem, &build(&desk.path("program.c")).unwrap());

    let routes = [Route::CFile, Route::WholeProgram];
    let right_rows = routes.map(|route| marks(problem, route, &desk));
    for row in &right_rows {
        assert_eq!(row.cell("result"), "pass", "{}", row.text());
    }

    let mut rng = Rng::with_seed(1);
    let mut wrong_count = 0;
    let mut misjudged = Vec::new();
    for _ in 0..VARIANTS_PER_PROBLEM {
        let variant = random_variant(&right_program, &mut rng);
        desk.write("program.c", &variant.code);
        let Some(executable) = build(&desk.path("program.c")) else { continue };

        let tally = trials.run(&executable);
        if tally.is_often_wrong() {
            wrong_count += 1;
        }

        for (route, right_row) in routes.into_iter().zip(&right_rows) {
            let row = marks(problem, route, &desk);
            let is_let_through = tally.is_often_wrong() && points(&row) >= points(right_row);
            let is_accused = tally.wrong == 0 && row.cell("result") == "FAIL";
            if is_let_through || is_accused {
                let result = row.cell("result");
                misjudged.push(format!("{result} as {route:?}, {tally:?}: {}", variant.change));
            }
        }
    }

    assert!(misjudged.is_empty(), "{}", misjudged.join("\n"));
    assert!(wrong_count > VARIANTS_PER_PROBLEM / 3, "only {wrong_count} variants were wrong");
}

#[test]
#[ignore = "a long table"]
fn no_wrong_variant_of_dice_map_passes() {
    assert_variants_get_their_due("dice_map");
}

#[test]
#[ignore = "a long table"]
fn no_wrong_variant_of_die_tipping_passes() {
    assert_variants_get_their_due("die_tipping");
}

#[test]
#[ignore = "a long table"]
fn no_wrong_variant_of_find_operations_passes() {
    assert_variants_get_their_due("find_operations");
}

#[test]
#[ignore = "a long table"]
fn no_wrong_variant_of_hundred_game_passes() {
    assert_variants_get_their_due("hundred_game");
}

#[test]
#[ignore = "a long table"]
fn each_wrong_idea_that_was_written_from_the_task_alone_fails() {
    let desk = Desk::new();
    for problem in problems() {
        let folder = workspace().join("tests/wrong_ideas").join(problem);
        for file in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).sorted() {
            let is_python = file.extension() == Some("py".as_ref());
            if is_python && !has_tool("python3", "a wrong idea in Python") {
                continue;
            }

            let mut command = desk.command_with_plain_compiler(&[problem, "--csv"]);
            let row = parse_sheet(&run_without_input(command.arg(file)).out).remove(0);
            assert_eq!(row.cell("result"), "FAIL", "{}", row.text());
            assert_eq!(row.cell("builds"), "pass", "{}", row.text());
        }
    }
}
