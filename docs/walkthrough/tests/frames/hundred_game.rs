//! The 100 game's steps, against the lines that the real duel prints.

use serde_json::json;

use crate::{answer, numbers_in, printed, sentence, steps_of, steps_saying, text};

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

#[test]
fn too_few_rolls_are_played_as_far_as_they_go() {
    for seed in 0..3 {
        let all_rolls = walkthrough::rolls(seed).unwrap();
        let whole_duel = steps_of("hundred_game", &all_rolls);
        assert!(answer("hundred_game", &all_rolls)["note"].is_null());

        // The last roll is left out of every beginning, and each roll takes two characters.
        for length in (1..all_rolls.len() - 1).step_by(6) {
            let rolls = &all_rolls[..length];
            let steps = steps_of("hundred_game", rolls);
            let (last_step, earlier_steps) = steps.split_last().unwrap();
            assert_eq!(earlier_steps, &whole_duel[..earlier_steps.len()]);
            assert_eq!(steps_saying(&steps, "and rolls").len(), rolls.split(' ').count());

            // The last step stands where the whole duel has its next roll.
            let next_roll = &whole_duel[earlier_steps.len()];
            let [call, square, ..] = numbers_in(sentence(next_roll))[..] else { panic!() };
            assert!(sentence(last_step).contains("the rolls ran out"));
            assert_eq!(numbers_in(sentence(last_step)), [call, square]);
            assert_eq!(last_step["picture"]["way"], json!([square]));
            assert_eq!(last_step["printed"], "");
        }
    }
}

#[test]
fn the_last_picture_has_the_winner_that_the_duel_names() {
    let mut inputs = vec!["6 6 4 5 5 2 6 ".repeat(2)];
    inputs.extend((0..10).map(|seed| walkthrough::rolls(seed).unwrap()));

    for input in inputs {
        let steps = steps_of("hundred_game", &input);
        let output = printed(&steps);
        let winners = if output.contains("Player 1 wins") {
            json!([0])
        } else if output.contains("Player 2 wins") {
            json!([1])
        } else {
            json!([0, 1])
        };
        assert_eq!(steps.last().unwrap()["picture"]["winners"], winners);
    }
}
