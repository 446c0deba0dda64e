//! Runs the Gradescope script of `docs/teaching.md`.

use serde_json::Value;
use test_support::Run;

use crate::markdown::blocks;
use crate::{CHECKER, Desk, assert_says, changed, right, shell, source};

#[test]
#[ignore = "it checks both parts several times"]
fn the_gradescope_recipe_works_in_an_empty_environment() {
    let (desk, page) = (Desk::new(), source("docs/teaching.md"));
    let script = blocks(&page, "sh").into_iter().find(|it| it.contains("results.json")).unwrap();
    let script = changed(script, "/root/.cargo/bin", CHECKER.rsplit_once('/').unwrap().0);
    let script = script.replace("/autograder/", "").replace("gcc-12", "cc");
    desk.write("run", &script).write("results/results.json", "");
    let results = || -> Value {
        assert_eq!(shell("env -i /bin/sh run", &desk.path("")).status, Some(0));
        serde_json::from_str(&source(desk.path("results/results.json"))).unwrap()
    };
    let passed = |results: &Value| {
        let tests = results["tests"].as_array().unwrap();
        assert!(
            tests.len() == 15
                && tests.iter().all(|it| it["max_score"] == 1 && it["output_format"] == "text")
        );
        tests
            .iter()
            .filter(|it| it["status"] == "passed")
            .inspect(|it| assert_eq!(it["score"], 1))
            .count()
    };
    assert_says(results()["output"].as_str().unwrap(), &["could not run"]);
    desk.write("submission/report.pdf", "");
    assert_eq!(passed(&results()), 0);
    desk.write("submission/HW08part2.c", &right("find_operations"));
    assert_eq!(passed(&results()), 6);
    desk.write("run", &changed(&script, "side_by_side hw08", "sh -c 'kill -9 $$'"));
    assert_says(results()["output"].as_str().unwrap(), &["a person must look"]);

    let loose = Run::of(&mut desk.command(&["hw08", "submission/HW08part2.c"]), &b""[..]);
    assert_says(&loose.out, &["Points: 6 of 15 (hundred_game 0 of 9, find_operations 6 of 6)"]);
}
