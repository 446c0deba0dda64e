//! A C function gets thousands of inputs in one process. A fault that shows on few of them fails,
//! and nothing fails that happens only because the calls share a process.

use crate::{Desk, Row, assert_says, changed, parse_sheet, right_program};

/// Where the right `dice` stores its answer.
const STORE: &str = "*output = at;";
/// True of about one ordinary walk in a thousand, and of none in the suite.
const RARE_WALK: &str = "map_len > 14 && map[1] == 2 && dice_val[0] == 4 && dice_val[4] == 2 \
                         && dice_val[2] == 5";

fn dice_that_ends_with(statements: &str) -> String {
    changed(&right_program("dice_map"), STORE, &format!("{statements}\n{STORE}"))
}

fn row_for(problem: &str, code: &str) -> Row {
    let desk = Desk::new();
    desk.write("mine.c", code);
    let arguments = [problem, "mine.c", "--csv", "--timeout", "0.5"];
    let run = crate::run_without_input(&mut desk.command_with_plain_compiler(&arguments));
    desk.assert_tidy();
    parse_sheet(&run.out).remove(0)
}

#[test]
fn a_rare_wrong_answer_crash_or_hang_fails_its_own_requirement() {
    let right = row_for("dice_map", &right_program("dice_map"));
    assert_eq!(right.cell("passed"), right.cell("cases"));

    for fault in ["at++;", "abort();", "for (;;) {}"] {
        let row = row_for("dice_map", &dice_that_ends_with(&format!("if ({RARE_WALK}) {fault}")));
        assert_eq!(row.requirements_with("FAIL"), "squares", "{fault}");
        assert_eq!(row.cell("cases"), right.cell("cases"));
        assert_ne!(row.cell("passed"), row.cell("cases"));
    }
}

#[test]
#[ignore = "a long table"]
fn what_happens_only_in_a_shared_process_neither_fails_nor_hides_a_fault() {
    let habits = [
        "static int calls; at += calls++;",
        "static int calls; if (++calls > 2) abort();",
        "static int calls; if (++calls > 2) for (;;) {}",
        "while (getchar() != EOF) {}",
        r#"fprintf(stderr, "%9000d", at);"#,
    ];
    for habit in habits {
        let row = row_for("dice_map", &dice_that_ends_with(habit));
        assert_eq!(row.cell("result"), "pass", "{habit}");

        let with_fault = dice_that_ends_with(&format!("{habit} if ({RARE_WALK}) at++;"));
        assert_eq!(
            row_for("dice_map", &with_fault).requirements_with("FAIL"),
            "squares",
            "{habit}"
        );
    }
}

#[test]
fn a_rare_fault_in_a_search_is_found_beside_a_common_one() {
    let right = right_program("find_operations");
    let rarely_gives_up = "if (i == 2 && current == 7 && arr[cursor] == 3) continue;";
    let code = changed(&right, "int is_last", &format!("{rarely_gives_up} int is_last"));
    assert_eq!(row_for("find_operations", &code).requirements_with("FAIL"), "solves");

    let leaves_its_last_try = changed(&code, "ops[cursor - 1] = ' ';", "");
    let row = row_for("find_operations", &leaves_its_last_try);
    assert_eq!(row.requirements_with("FAIL"), "no_solution solves");
}

#[test]
fn an_unclear_answer_to_a_given_input_is_no_pass() {
    let desk = Desk::new();
    desk.write("walk", "9\n9 9 9 9 9 9 9 9 9\n1 1 1 1 2\n");
    let check =
        |command, status| desk.check(&["dice_map", "--run", command, "--input", "walk"], status);

    assert_says(&check("echo Ends on 6", 0), &[": pass"]);
    assert_says(&check("echo Ends on 6 after 5 dice", 1), &[": could not judge", "answer alone"]);
}
