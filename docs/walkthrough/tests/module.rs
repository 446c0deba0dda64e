//! The committed WebAssembly module is today's code, and tells nothing of who built it.

use std::process::Command;

use fastrand::Rng;
use itertools::Itertools;
use serde_json::json;
use test_support::{Run, has_tool};
use walkthrough::{PROBLEMS, answer};

const REBUILD: &str = "run docs/walkthrough/build_module.sh, and commit page/frames.wasm";

/// `count` words, each picked at random from `choices`. Both are lists with spaces between.
fn random_words(rng: &mut Rng, count: usize, choices: &str) -> String {
    let choices = choices.split(' ').collect_vec();
    (0..count).map(|_| choices[rng.usize(..choices.len())]).join(" ")
}

/// A question for each problem, with a good input.
fn random_good_questions(rng: &mut Rng) -> Vec<String> {
    const DIE: &str = "1 2 3 4 5 6";
    let length = rng.usize(1..7);

    let map_length = 4 * length;
    let map = random_words(rng, map_length, "9 9 1 2 3");
    let dice = random_words(rng, 5, DIE);

    let centre = random_words(rng, 9, DIE);
    let commands = random_words(rng, length, "1 2 7 30 101 é");

    let numbers = random_words(rng, length, "-7 -3 0 1 2 3 5 12 2147483647");
    let target = random_words(rng, 1, "0 1 4 -9 24");

    let rolls = random_words(rng, 500, DIE);

    vec![
        format!("dice_map\n{map_length} {map} {dice}"),
        format!("die_tipping\n{centre}\n{commands}"),
        format!("find_operations\n{numbers}\n{target}"),
        format!("hundred_game\n{rolls}"),
    ]
}

/// For each problem a good question and a damaged copy of it, and one question for new rolls.
fn random_questions(seed: u64) -> Vec<String> {
    let mut rng = Rng::with_seed(seed);
    let mut questions = vec![format!("rolls\n{seed}")];
    for question in random_good_questions(&mut rng) {
        let damage = random_words(&mut rng, 1, "x ,, 4294967296 \n");
        questions.push(question.replacen(' ', &damage, 1));
        questions.push(question);
    }
    questions
}

/// Every example, two runs that are too long to keep whole, and some random inputs.
fn all_questions() -> Vec<String> {
    let mut questions = Vec::new();
    for problem in PROBLEMS {
        for example in problem.examples {
            questions.push(format!("{}\n{}", problem.name, example.input));
        }
    }

    questions.push(format!("die_tipping\n135 165 115 {}", "100 ".repeat(30)));
    questions.push(format!("find_operations\n{}\n7", "3 -4 ".repeat(500)));

    for seed in 0..8 {
        questions.extend(random_questions(seed));
    }
    questions
}

#[test]
fn it_answers_as_the_native_code_does() {
    if !has_tool("node", "the WebAssembly module") {
        return;
    }
    let questions = all_questions();
    let input = json!(questions).to_string();
    let run = Run::of(Command::new("node").arg("tests/module.js"), input.as_bytes());

    assert_eq!(run.out.lines().count(), questions.len(), "{REBUILD}\n{}", run.err);
    for (question, module_answer) in questions.iter().zip(run.out.lines()) {
        let is_same = module_answer == answer(question);
        assert!(is_same, "the module is out of date on {question:?}: {REBUILD}");
    }
}

#[test]
fn it_holds_no_path_of_its_builders() {
    let text = String::from_utf8_lossy(include_bytes!("../page/frames.wasm"));
    assert!(text.contains("docs/walkthrough/src/"), "its panics name their files");
    for part in ["/home/", "/root/", "/Users/", ":\\Users", ".cargo", ".rustup", "registry"] {
        assert!(!text.contains(part), "{part}: {REBUILD}");
    }
    assert!(!text.contains(env!("CARGO_MANIFEST_DIR")), "{REBUILD}");
}
