//! What the steps say and draw, against truths that do not come from the frames' code.

mod dice_map;
mod die_tipping;
mod examples;
mod find_operations;
mod hundred_game;
mod lecture;
mod long_runs;

use serde_json::Value;

/// What the page gets for this input: a run, or an error.
fn answer(problem: &str, input: &str) -> Value {
    let question = format!("{problem}\n{input}");
    serde_json::from_str(&walkthrough::answer(&question)).unwrap()
}

/// The steps of the run for a good input.
fn steps_of(problem: &str, input: &str) -> Vec<Value> {
    match answer(problem, input)["steps"].take() {
        Value::Array(steps) => steps,
        _ => panic!("no run for {input:?}"),
    }
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

fn number(value: &Value) -> i64 {
    value.as_i64().unwrap()
}

fn sentence(step: &Value) -> &str {
    text(&step["sentence"])
}

/// The steps that have these words in their sentence.
fn steps_saying<'a>(steps: &'a [Value], words: &str) -> Vec<&'a Value> {
    steps.iter().filter(|step| sentence(step).contains(words)).collect()
}

/// The whole numbers in a text, in their order.
fn numbers_in(text: &str) -> Vec<i64> {
    let words = text.split(|character: char| character != '-' && !character.is_ascii_digit());
    words.filter_map(|word| word.parse().ok()).collect()
}

/// All that the steps print.
fn printed(steps: &[Value]) -> String {
    steps.iter().map(|step| text(&step["printed"])).collect()
}

/// How many steps of the run are left out before and between these.
fn left_out_count(steps: &[Value]) -> usize {
    steps.iter().map(|step| number(&step["leftOut"]) as usize).sum()
}
