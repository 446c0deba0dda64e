//! What the steps say and draw, against truths that do not come from the frames' code.

use std::fs;

use fastrand::Rng;
use itertools::Itertools;
use serde_json::{Value, json};
use test_support::{arbitrary_inputs, workspace};
use walkthrough::PROBLEMS;

fn answer(problem: &str, input: &str) -> Value {
    serde_json::from_str(&walkthrough::answer(&format!("{problem}\n{input}"))).unwrap()
}

fn steps(problem: &str, input: &str) -> Vec<Value> {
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

fn saying<'a>(steps: &'a [Value], words: &str) -> Vec<&'a Value> {
    steps.iter().filter(|step| text(&step["sentence"]).contains(words)).collect()
}

/// The whole numbers in a step's sentence.
fn told(step: &Value) -> Vec<i64> {
    let words = text(&step["sentence"]).split(|it: char| it != '-' && !it.is_ascii_digit());
    words.filter_map(|word| word.parse().ok()).collect()
}

fn printed(steps: &[Value]) -> String {
    steps.iter().map(|step| text(&step["printed"])).collect()
}

fn left_out(steps: &[Value]) -> usize {
    steps.iter().map(|step| number(&step["leftOut"]) as usize).sum()
}

#[test]
fn the_examples_begin_with_the_tasks_own_and_are_short() {
    for problem in PROBLEMS {
        let task = fs::read_to_string(workspace().join(problem.name).join("starter/README.md"));
        let task = task.unwrap();
        let block = |name| task.split(name).nth(1).unwrap().split("```").next().unwrap();
        assert_eq!(problem.examples[0].1, block("```input\n"));
        assert!((4..=6).contains(&problem.examples.len()));
        for (at, (name, input)) in problem.examples.iter().enumerate() {
            let steps = steps(problem.name, input);
            assert!(
                steps.len() < if at == 0 { 500 } else { 150 } && left_out(&steps) == 0,
                "{name}"
            );
            assert!(steps.iter().all(|step| text(&step["sentence"]).chars().count() <= 120));
        }
    }
}

#[test]
fn each_example_shows_what_its_name_says() {
    for (name, words) in [
        ("A die thrown away", "is thrown away"),
        ("Back to the start", "goes back to index 0"),
        ("One on, no chain", "goes on to"),
        ("Past the end", "past the end"),
        ("A wrap", "goes off the"),
        ("Every turn", "anticlockwise"),
        ("Words are ignored", "is ignored"),
        ("No solution", "nothing makes"),
        ("Negative numbers", "-5 - (-3) = -2"),
        ("Too far", "too far"),
        ("Twelve numbers", "Call 12"),
        ("A draw", "a draw"),
        ("A snake and a penalty", "a snake"),
        ("A snake and a penalty", "a penalty"),
        ("Past 100", "is past 100"),
    ] {
        let mut examples = PROBLEMS.iter().flat_map(|it| it.examples.iter().map(|e| (it.name, e)));
        let (problem, (_, input)) = examples.find(|it| it.1.0 == name).unwrap();
        assert!(!saying(&steps(problem, input), words).is_empty(), "{name}");
    }
}

#[test]
fn any_input_gets_a_run_or_an_error() {
    for problem in PROBLEMS {
        for input in arbitrary_inputs(problem.examples[1].1).take(40) {
            let answer = answer(problem.name, &String::from_utf8_lossy(&input));
            assert!(answer["error"].is_string() != answer["steps"].is_array());
        }
    }
}

#[test]
fn the_pawn_goes_where_the_rules_send_it() {
    let mut random = Rng::with_seed(1);
    for _ in 0..100 {
        let map = (0..random.usize(1..30)).map(|_| [9, 1, 2, 3][random.usize(..4)]).collect_vec();
        let dice = [(); 5].map(|()| random.usize(1..=6));
        let input = format!("{} {} {}", map.len(), map.iter().join(" "), dice.iter().join(" "));
        let steps = steps("dice_map", &input);
        let (mut index, mut skips, mut lost, last) = (0, false, Vec::new(), map.len() - 1);
        for (die, value) in (1..).zip(dice) {
            let own = steps.iter().filter(|step| step["picture"]["die"] == die).collect_vec();
            assert_eq!(told(own[1]), [index, index, value, index + value].map(|it| it as i64));
            if std::mem::take(&mut skips) {
                lost.push(die);
            } else if index + value >= last {
                index = last;
            } else {
                index += value;
                skips = map[index] == 1;
                index = [index, index.saturating_sub(2), index + 1][(map[index] - 1) % 8];
            }
            let end = own[own.len() - 1];
            assert!(end["picture"]["pawn"] == index && end["picture"]["lost"] == json!(lost));
            assert_eq!(text(&end["sentence"]).contains("will be thrown"), skips && die < 5);
        }
        assert_eq!(printed(&steps), format!("{index}\n"));
    }
}

#[test]
fn a_fifth_die_on_a_one_throws_nothing_away() {
    let steps = steps("dice_map", "8 9 9 9 9 9 1 9 9 1 1 1 1 1");
    assert_eq!(steps[20]["sentence"], "Index 5 holds 1, but no die is left to throw away.");
}

#[test]
fn the_die_and_its_square_are_as_explain_tells() {
    let mut random = Rng::with_seed(2);
    for _ in 0..8 {
        let input = (0..9).map(|_| random.u8(1..=6)).join(" ") + "\n9 9 9 9 9 0";
        let (steps, mut story) = (steps("die_tipping", &input), Vec::new());
        let mut reader = common::Reader::new(input.as_bytes());
        die_tipping::explain(&mut reader, common::Style::Plain, &mut story).unwrap();
        let story = String::from_utf8(story).unwrap();
        let square = |picture: &Value, row: i64, column: i64| match (row, column) {
            (0..11, 0..11) => text(&picture["grid"]).as_bytes()[(11 * row + column) as usize],
            _ => b'X',
        };
        for step in &steps {
            let (now, sentence) = (&step["picture"], text(&step["sentence"]));
            let [row, column, up] = ["row", "column", "up"].map(|name| number(&now[name]));
            if let Some((_, place)) = sentence.split_once(" row ").filter(|it| it.1.contains(',')) {
                let wanted = format!("{}, column {}", row + 1, column + 1);
                assert!(place.starts_with(&wanted), "{sentence}");
                assert!(!sentence.starts_with("Move") || story.contains(&format!("row {wanted}")));
            }
            if sentence.contains("+ top") {
                let under = i64::from(square(now, row, column) - b'0');
                assert_eq!(told(step)[1..], [under, up, under + up]);
            }
            if step["isAnswer"] == true {
                let around = (row - 1..=row + 1).cartesian_product(column - 1..=column + 1);
                let view: String = around.map(|(r, c)| char::from(square(now, r, c))).collect();
                assert!(now["view"] == view && text(&step["printed"]).replace('\n', "") == view);
            }
        }
    }
}

#[test]
fn a_view_in_a_corner_has_its_crosses() {
    let steps = steps("die_tipping", "163 461 351 32 0");
    assert_eq!(told(saying(&steps, "off the grid")[0]), [5]);
    assert_eq!(saying(&steps, "row 11, column 1.").last().unwrap()["picture"]["view"], "X11X11XXX");
}

/// What the numbers make, as far as there are operators.
fn worth(numbers: &[i64], operators: &str) -> i64 {
    operators.chars().zip(&numbers[1..]).fold(numbers[0], |value, (sign, number)| match sign {
        '+' => value + number,
        '-' => value - number,
        _ => value * number,
    })
}

#[test]
fn the_tree_has_each_try_and_each_language_its_own_operations() {
    let mut random = Rng::with_seed(3);
    for round in 0..40 {
        let count = if round % 8 == 0 { 12 } else { random.usize(1..=5) };
        let numbers = (0..count).map(|_| random.i64(-9..=9)).collect_vec();
        let signs = (1..count).map(|gap| if gap + 4 < count { 0 } else { random.usize(..3) });
        let signs: String = signs.map(|sign| ['+', '-', '*'][sign]).collect();
        let target = worth(&numbers, &signs) + i64::from(round % 8 == 1);
        let steps = steps("find_operations", &format!("{}\n{target}", numbers.iter().join(" ")));
        let mut all = (1..count).map(|_| "+-*".chars()).multi_cartesian_product();
        let first = all.find(|it| worth(&numbers, &String::from_iter(it)) == target);
        let line = first.map_or(" ".repeat(count - 1), String::from_iter);
        assert_eq!(printed(&steps), format!("{line}\n"));

        // Both are kept here as the sentences tell of them.
        let (mut c, mut rust, mut sign) = (" ".repeat(count - 1), String::new(), ' ');
        for step in &steps {
            let (now, sentence) = (&step["picture"], text(&step["sentence"]));
            if sentence.starts_with("Try") {
                sign = sentence.split(' ').nth(2).unwrap().parse().unwrap();
                let call = &now["calls"][rust.len() - number(&now["waiting"]) as usize];
                let tried = call.as_array().unwrap().last().unwrap();
                let made = worth(&numbers, &format!("{rust}{sign}"));
                assert_eq!(told(step)[..2], [worth(&numbers, &rust), numbers[rust.len() + 1]]);
                assert_eq!(*tried, json!([sign, sentence.contains('=').then_some(made)]));
            } else if sentence.contains("search the rest") {
                rust.push(sign);
            } else if sentence.contains("is undone") {
                assert!(rust.pop().is_some());
            } else if sentence.contains("the rest works") {
                let gap = told(step)[0] as usize;
                c.replace_range(gap - 1..gap, &line[gap - 1..gap]);
            }
            assert!(now["c"] == c && now["rust"] == rust, "{step}");
        }
        assert!(c == line && rust == line.trim());
    }
}

#[test]
fn a_dead_end_is_undone_in_a_step_of_its_own() {
    let steps = steps("find_operations", "2 3\n6");
    assert_eq!(steps[6]["sentence"], "No number is left, and 5 is not 6: a dead end.");
    assert!(text(&steps[7]["sentence"]).starts_with("Back in call 1: 2 + 3 has failed"));
    assert!(steps[6]["picture"]["rust"] == "+" && steps[7]["picture"]["rust"] == "");
}

#[test]
fn only_a_long_search_is_too_long_to_follow_and_its_picture_is_its_answer() {
    let ones = format!("{}\n19\n", "1 ".repeat(21));
    let long = (0..40).map(|it| it * 7 % 90 + 10).collect_vec();
    let steps = steps("find_operations", &format!("{}\n44\n{ones}", long.iter().join(" ")));
    let [fast] = saying(&steps, "too long to follow")[..] else { panic!() };
    let (now, line) = (&fast["picture"], text(&fast["printed"]).trim());
    assert_eq!(worth(&long, line), 44);
    assert!(text(&fast["sentence"]).contains(&format!("\"{}…\"", &line[..30])));
    assert!(now["c"] == line[28..] && now["rust"] == now["c"] && now["calls"][5] == json!([44]));

    let after = &steps[steps.iter().position(|step| step == fast).unwrap() + 1..];
    assert_eq!(after, self::steps("find_operations", &ones));
    assert!(left_out(after) == 0 && printed(after) == "+".repeat(19) + "-\n");
}

#[test]
fn the_calls_hold_the_moves_that_the_duel_prints() {
    for seed in 0..10 {
        let steps = steps("hundred_game", &walkthrough::rolls(seed).unwrap());
        for step in saying(&steps, "Back in call") {
            let line = json!({"sentence": step["printed"]});
            let [call, roll, from, landed, ..] = told(&line)[..] else { panic!() };
            let (now, to) = (&step["picture"], *told(&line).last().unwrap());
            assert_eq!(told(step)[..3], [call, from, to]);
            assert_eq!(now["way"], json!([from, landed, to]));
            assert_eq!(
                now["calls"].as_array().unwrap().last(),
                Some(&json!([call, roll, from, to]))
            );
        }
    }
}

#[test]
fn an_ordinary_run_is_kept_whole() {
    let steps = steps("die_tipping", "135 165 115 100 100 0");
    assert_eq!((steps.len(), left_out(&steps)), (4 + 2 * (1 + 800 + 5) + 1, 0));
}

#[test]
fn a_long_run_keeps_each_start_each_answer_and_the_deepest_call() {
    let tipping = steps("die_tipping", &format!("135 165 115 {}", "100 ".repeat(30)));
    assert_eq!(tipping.len() + left_out(&tipping), 4 + 30 * (1 + 800 + 5) + 1);
    assert!(saying(&tipping, "says 100").len() == 30 && printed(&tipping).lines().count() == 90);

    let puzzles = steps("find_operations", &"2 4 6 8 10 12 14\n1\n".repeat(30));
    let deepest = |part: &[Value]| part.iter().any(|step| step["depth"] == 7);
    assert!(left_out(&puzzles) > 0 && saying(&puzzles, "Can 2").len() == 30);
    let parts = puzzles.split_inclusive(|step| step["isAnswer"] == true);
    assert_eq!(parts.filter(|part| deepest(part)).count(), 30);

    let duel = steps("hundred_game", &("5 ".repeat(993) + "6 6 4 5 5 2 6\n").repeat(2));
    assert_eq!(duel.iter().filter(|step| step["depth"] == 1001).count(), 2);
    assert_eq!(printed(&duel).matches("Move ").count(), 2000);
}

#[test]
fn too_many_answers_are_counted_and_the_last_are_kept() {
    let steps = steps("find_operations", &("2 3\n5\n".repeat(2000) + "2 3\n6\n"));
    let printed = printed(&steps);
    let (before, rest) = printed.split_once("(lines left out: ").unwrap();
    let (lost, after) = rest.split_once(")\n").unwrap();
    assert_eq!((before.len() + after.len()) / 2 + lost.parse::<usize>().unwrap(), 2001);
    assert!(steps.len() == 4500 && after.ends_with("+\n*\n"));
}
