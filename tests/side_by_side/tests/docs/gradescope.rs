//! Runs the Gradescope script of `docs/teaching.md`.

use serde_json::Value;

use crate::markdown::blocks;
use crate::{CHECKER, Desk, assert_says, changed, right_program, run_without_input, source};

/// The page's script, changed to use this machine's checker and compiler, and the current folder.
fn script_for_this_machine() -> String {
    let page = source("docs/teaching.md");
    let scripts = blocks(&page, "sh");
    let script = scripts.iter().find(|script| script.contains("results.json")).unwrap();

    let (checker_folder, _) = CHECKER.rsplit_once('/').unwrap();
    let script = changed(script, "/root/.cargo/bin", checker_folder);
    script.replace("/autograder/", "").replace("gcc-12", "cc")
}

/// Runs the desk's script `run` with no environment variables, and reads its results.
fn run_script(desk: &Desk) -> Value {
    assert_eq!(desk.shell("env -i /bin/sh run").status, Some(0));
    serde_json::from_str(&desk.read("results/results.json")).unwrap()
}

/// Counts the passed tests. It also checks that there are 15 tests, each worth one point.
fn count_passed(results: &Value) -> usize {
    let tests = results["tests"].as_array().unwrap();
    assert_eq!(tests.len(), 15);

    let mut passed_count = 0;
    for test in tests {
        assert_eq!(test["max_score"], 1);
        assert_eq!(test["output_format"], "text");
        if test["status"] == "passed" {
            assert_eq!(test["score"], 1);
            passed_count += 1;
        }
    }
    passed_count
}

#[test]
#[ignore = "it checks both parts several times"]
fn the_gradescope_recipe_works_in_an_empty_environment() {
    let script = script_for_this_machine();
    let desk = Desk::new();
    desk.write("run", &script);
    desk.write("results/results.json", "");

    // There is no folder `submission` yet.
    assert_says(run_script(&desk)["output"].as_str().unwrap(), &["could not run"]);

    desk.write("submission/report.pdf", "");
    assert_eq!(count_passed(&run_script(&desk)), 0);

    desk.write("submission/HW08part2.c", &right_program("find_operations"));
    assert_eq!(count_passed(&run_script(&desk)), 6);

    // The checker is killed before it prints anything.
    desk.write("run", &changed(&script, "side_by_side hw08", "sh -c 'kill -9 $$'"));
    assert_says(run_script(&desk)["output"].as_str().unwrap(), &["a person must look"]);

    let by_hand = run_without_input(&mut desk.command(&["hw08", "submission/HW08part2.c"]));
    assert_says(&by_hand.out, &["Points: 6 of 15 (hundred_game 0 of 9, find_operations 6 of 6)"]);
}
