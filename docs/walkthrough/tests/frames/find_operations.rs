//! The search's steps, against trying every row of operators.

use fastrand::Rng;
use itertools::Itertools;
use serde_json::{Value, json};

use crate::{left_out_count, number, numbers_in, printed, sentence, steps_of, steps_saying, text};

/// What the numbers make from left to right, as far as there are operators.
fn evaluate(numbers: &[i64], operators: &str) -> i64 {
    let mut value = numbers[0];
    for (sign, number) in operators.chars().zip(&numbers[1..]) {
        match sign {
            '+' => value += number,
            '-' => value -= number,
            _ => value *= number,
        }
    }
    value
}

/// The first row of operators that makes the target, or else a space for each gap.
fn answer_by_brute_force(numbers: &[i64], target: i64) -> String {
    let gap_count = numbers.len() - 1;
    for signs in (0..gap_count).map(|_| "+-*".chars()).multi_cartesian_product() {
        let operators = String::from_iter(signs);
        if evaluate(numbers, &operators) == target {
            return operators;
        }
    }
    " ".repeat(gap_count)
}

/// Operators for `count` numbers. Only the last four are random and the others are `+`, so that
/// the search soon comes to them.
fn random_operators(random: &mut Rng, count: usize) -> String {
    let mut operators = String::new();
    for gap in 1..count {
        let is_among_last_four = gap + 4 >= count;
        if is_among_last_four {
            operators.push(['+', '-', '*'][random.usize(..3)]);
        } else {
            operators.push('+');
        }
    }
    operators
}

/// Checks a step such as "Try 5 + 3 = 8.", which comes after `earlier_operators`. Returns its sign.
fn check_try(step: &Value, numbers: &[i64], earlier_operators: &str) -> char {
    let sentence = sentence(step);
    let sign: char = sentence.split(' ').nth(2).unwrap().parse().unwrap();
    let gap = earlier_operators.len();
    assert_eq!(numbers_in(sentence)[..2], [evaluate(numbers, earlier_operators), numbers[gap + 1]]);

    // The picture has it as its call's latest try. A value that is too far from zero is null.
    let picture = &step["picture"];
    let call = &picture["calls"][gap - number(&picture["waiting"]) as usize];
    let latest_try = call.as_array().unwrap().last().unwrap();
    let value = evaluate(numbers, &format!("{earlier_operators}{sign}"));
    let shown_value = if sentence.contains('=') { Some(value) } else { None };
    assert_eq!(*latest_try, json!([sign, shown_value]));
    sign
}

/// Keeps each language's `operations` as the sentences describe them, and checks that every
/// picture agrees, and that both end as the `answer`.
fn check_operations(steps: &[Value], numbers: &[i64], answer: &str) {
    let mut in_c = " ".repeat(numbers.len() - 1);
    let mut in_rust = String::new();
    let mut latest_sign = ' ';

    for step in steps {
        let sentence = sentence(step);
        if sentence.starts_with("Try") {
            latest_sign = check_try(step, numbers, &in_rust);
        } else if sentence.contains("search the rest") {
            in_rust.push(latest_sign);
        } else if sentence.contains("is undone") {
            assert!(in_rust.pop().is_some());
        } else if sentence.contains("the rest works") {
            // Call 1 fills the first gap.
            let gap = numbers_in(sentence)[0] as usize - 1;
            in_c.replace_range(gap..=gap, &answer[gap..=gap]);
        }
        assert_eq!(step["picture"]["c"], in_c, "{step}");
        assert_eq!(step["picture"]["rust"], in_rust, "{step}");
    }

    assert_eq!(in_c, answer);
    assert_eq!(in_rust, answer.trim());
}

#[test]
fn the_tree_has_each_try_and_each_language_its_own_operations() {
    let mut random = Rng::with_seed(3);
    for round in 0..40 {
        // In every eight puzzles one is long, and one has a target that may be out of reach.
        let count = if round % 8 == 0 { 12 } else { random.usize(1..=5) };
        let numbers = (0..count).map(|_| random.i64(-9..=9)).collect_vec();
        let mut target = evaluate(&numbers, &random_operators(&mut random, count));
        if round % 8 == 1 {
            target += 1;
        }

        let steps = steps_of("find_operations", &format!("{}\n{target}", numbers.iter().join(" ")));
        let answer = answer_by_brute_force(&numbers, target);
        assert_eq!(printed(&steps), format!("{answer}\n"));
        check_operations(&steps, &numbers, &answer);
        check_last_sentence(&steps, &numbers, target, &answer);
    }
}

/// The last step has the whole sum, or else says that there is none.
fn check_last_sentence(steps: &[Value], numbers: &[i64], target: i64, answer: &str) {
    let last_sentence = sentence(steps.last().unwrap());
    if answer.contains(' ') || evaluate(numbers, answer) != target {
        assert!(last_sentence.contains("no solution"), "{last_sentence}");
        return;
    }

    let words = numbers.iter().map(i64::to_string).interleave(answer.chars().map(String::from));
    let sum = format!(", {} = {target}.", words.format(" "));
    assert!(last_sentence.replace(['(', ')'], "").contains(&sum), "{last_sentence}");
}

#[test]
fn a_long_search_keeps_its_success_and_the_whole_way_back() {
    let mut random = Rng::with_seed(4);
    let mut thinned_count = 0;
    for count in [9, 9, 9, 9, 9, 9, 12, 12] {
        let numbers = (0..count).map(|_| random.i64(1..=99)).collect_vec();
        let operators: String = (1..count).map(|_| ['+', '-'][random.usize(..2)]).collect();
        let target = evaluate(&numbers, &operators);

        let steps = steps_of("find_operations", &format!("{}\n{target}", numbers.iter().join(" ")));
        if left_out_count(&steps) > 0 {
            thinned_count += 1;
        }

        // After the success come a step for each gap, the end of the search, and the answer.
        let (success, way_back) = steps[steps.len() - count - 2..].split_first().unwrap();
        assert!(sentence(success).contains("is the target"));
        assert_eq!(left_out_count(way_back), 0);
        assert_eq!(steps_saying(way_back, "the rest works").len(), count - 1);
        check_last_sentence(&steps, &numbers, target, printed(&steps).trim());
    }
    assert!(thinned_count >= 3, "only {thinned_count} searches were long");
}

#[test]
fn the_sum_of_twelve_large_numbers_is_whole() {
    let numbers = [i64::from(i32::MIN); 12];
    let steps = steps_of("find_operations", &format!("{}\n0", numbers.iter().join(" ")));
    check_last_sentence(&steps, &numbers, 0, printed(&steps).trim());
}

#[test]
fn a_dead_end_is_undone_in_a_step_of_its_own() {
    let steps = steps_of("find_operations", "2 3\n6");
    assert_eq!(steps[6]["sentence"], "No number is left, and 5 is not 6: a dead end.");
    assert_eq!(steps[6]["picture"]["rust"], "+");
    assert!(sentence(&steps[7]).starts_with("Back in call 1: 2 + 3 has failed"));
    assert_eq!(steps[7]["picture"]["rust"], "");
}

#[test]
fn only_a_long_search_is_too_long_to_follow_and_its_picture_is_its_answer() {
    let hard_numbers = (0..40).map(|index| index * 7 % 90 + 10).collect_vec();
    let hard_puzzle = format!("{}\n44\n", hard_numbers.iter().join(" "));
    let easy_puzzle = format!("{}\n19\n", "1 ".repeat(21));
    let steps = steps_of("find_operations", &format!("{hard_puzzle}{easy_puzzle}"));

    let [fast_step] = steps_saying(&steps, "too long to follow")[..] else { panic!() };
    let answer = text(&fast_step["printed"]).trim();
    assert_eq!(evaluate(&hard_numbers, answer), 44);
    assert!(sentence(fast_step).contains(&format!("\"{}…\"", &answer[..30])));

    // The picture shows the last 12 numbers, and a last call that has the target.
    let picture = &fast_step["picture"];
    assert_eq!(picture["c"], answer[28..]);
    assert_eq!(picture["rust"], picture["c"]);
    assert_eq!(picture["calls"][5], json!([44]));

    let fast_index = steps.iter().position(|step| step == fast_step).unwrap();
    let easy_steps = &steps[fast_index + 1..];
    assert_eq!(easy_steps, steps_of("find_operations", &easy_puzzle));
    assert_eq!(left_out_count(easy_steps), 0);
    assert_eq!(printed(easy_steps), "+".repeat(19) + "-\n");
}
