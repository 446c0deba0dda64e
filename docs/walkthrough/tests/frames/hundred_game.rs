//! The 100 game's steps, against the lines that the real duel prints.

use serde_json::json;

use crate::{numbers_in, sentence, steps_of, steps_saying, text};

#[test]
fn the_calls_hold_the_moves_that_the_duel_prints() {
    for seed in 0..10 {
        let steps = steps_of("hundred_game", &walkthrough::rolls(seed).unwrap());
        for step in steps_saying(&steps, "Back in call") {
            // The line is like "Move 1: rolled 5, 1 -> 6 -> 1 (snake)", or ends after the 6.
            let printed_numbers = numbers_in(text(&step["printed"]));
            let [call, roll, from, landed, ..] = printed_numbers[..] else { panic!() };
            let to = *printed_numbers.last().unwrap();

            assert_eq!(numbers_in(sentence(step))[..3], [call, from, to]);

            let picture = &step["picture"];
            assert_eq!(picture["way"], json!([from, landed, to]));
            let top_call = picture["calls"].as_array().unwrap().last();
            assert_eq!(top_call, Some(&json!([call, roll, from, to])));
        }
    }
}
