//! The committed WebAssembly module is today's code, and tells nothing of who built it.

use std::process::Command;

use fastrand::Rng;
use itertools::Itertools;
use serde_json::json;
use test_support::{Run, has_tool};
use walkthrough::{PROBLEMS, answer};

const REBUILD: &str = "run docs/walkthrough/build_module.sh, and commit page/frames.wasm";

fn seeded(seed: u64) -> Vec<String> {
    let rng = &mut Rng::with_seed(seed);
    let length = rng.usize(1..7);
    let mut list = |length, words: &str| {
        let words = words.split(' ').collect_vec();
        (0..length).map(|_| words[rng.usize(..words.len())]).join(" ")
    };
    let (die, numbers) = ("1 2 3 4 5 6", "-7 -3 0 1 2 3 5 12 2147483647");
    let good = [
        format!("dice_map\n{} {} {}", 4 * length, list(4 * length, "9 9 1 2 3"), list(5, die)),
        format!("die_tipping\n{}\n{}", list(9, die), list(length, "1 2 7 30 101 é")),
        format!("find_operations\n{}\n{}", list(length, numbers), list(1, "0 1 4 -9 24")),
        format!("hundred_game\n{}", list(500, die)),
    ];
    let spoilt = good.iter().map(|it| it.replacen(' ', &list(1, "x ,, 4294967296 \n"), 1));
    spoilt.chain(good.clone()).chain([format!("rolls\n{seed}")]).collect()
}

#[test]
fn it_answers_as_the_native_code_does() {
    if !has_tool("node", "the WebAssembly module") {
        return;
    }
    let examples = PROBLEMS
        .iter()
        .flat_map(|it| it.examples.iter().map(|(_, input)| format!("{}\n{input}", it.name)));
    let long = [
        format!("die_tipping\n135 165 115 {}", "100 ".repeat(30)),
        format!("find_operations\n{}\n7", "3 -4 ".repeat(500)),
    ];
    let questions = examples.chain(long).chain((0..8).flat_map(seeded)).collect_vec();
    let input = json!(questions).to_string();
    let run = Run::of(Command::new("node").arg("tests/module.js"), input.as_bytes());
    assert_eq!(run.out.lines().count(), questions.len(), "{REBUILD}\n{}", run.err);
    for (question, its) in questions.iter().zip(run.out.lines()) {
        assert!(its == answer(question), "the module is out of date on {question:?}: {REBUILD}");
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
