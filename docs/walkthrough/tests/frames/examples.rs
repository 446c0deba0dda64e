//! The named examples of every problem.

use std::fs;

use serde_json::Value;
use test_support::{arbitrary_inputs, workspace};
use walkthrough::PROBLEMS;
use walkthrough::problem::Problem;

use crate::{answer, left_out_count, sentence, steps_of, steps_saying};

/// The text of the first `input` block in the problem's task.
fn input_in_task(problem: &Problem) -> String {
    let path = workspace().join(problem.name).join("starter/README.md");
    let task = fs::read_to_string(path).unwrap();
    let (_, after_fence) = task.split_once("```input\n").unwrap();
    let (input, _) = after_fence.split_once("```").unwrap();
    input.to_owned()
}

/// The steps of the example with this name, whichever problem has it.
fn steps_of_example(name: &str) -> Vec<Value> {
    for problem in PROBLEMS {
        for example in problem.examples {
            if example.name == name {
                return steps_of(problem.name, example.input);
            }
        }
    }
    panic!("no example is called {name:?}");
}

#[test]
fn the_examples_begin_with_the_tasks_own_and_are_short() {
    for problem in PROBLEMS {
        assert_eq!(problem.examples[0].input, input_in_task(problem));
        assert!((4..=6).contains(&problem.examples.len()));

        for (index, example) in problem.examples.iter().enumerate() {
            let steps = steps_of(problem.name, example.input);
            let too_many_steps = if index == 0 { 500 } else { 150 };
            assert!(steps.len() < too_many_steps, "{}", example.name);
            assert_eq!(left_out_count(&steps), 0, "{}", example.name);
            assert!(steps.iter().all(|step| sentence(step).chars().count() <= 120));
        }
    }
}

#[test]
fn each_example_shows_what_its_name_says() {
    for (name, words) in [
        ("A die thrown away", "is thrown away"),
        ("Back to the start", "goes back to index 0"),
        ("One on, no chain", "goes on to"),
        ("One on, no chain", "does not act"),
        ("Past the end", "past the end"),
        ("A wrap", "goes off the"),
        ("Every turn", "anticlockwise"),
        ("Words are ignored", "is ignored"),
        ("No solution", "no solution"),
        ("Negative numbers", "-5 - (-3) = -2"),
        ("Too far", "too far"),
        ("Twelve numbers", "Call 12"),
        ("A draw", "a draw"),
        ("A snake and a penalty", "a snake"),
        ("A snake and a penalty", "a penalty"),
        ("Past 100", "is past 100"),
    ] {
        assert!(!steps_saying(&steps_of_example(name), words).is_empty(), "{name}");
    }
}

#[test]
fn any_input_gets_a_run_or_an_error() {
    for problem in PROBLEMS {
        for input in arbitrary_inputs(problem.examples[1].input).take(40) {
            let answer = answer(problem.name, &String::from_utf8_lossy(&input));
            assert!(answer["error"].is_string() != answer["steps"].is_array());
        }
    }
}
