//! Ordinary inputs, drawn from what the tasks say and with no regard to the checker's own cases.

use fastrand::Rng;
use itertools::Itertools;

pub fn ordinary_input(problem: &str, rng: &mut Rng) -> String {
    match problem {
        "dice_map" => map_and_dice(rng),
        "die_tipping" => grid_and_commands(rng),
        "find_operations" => puzzle(rng),
        // Two games take about 80 rolls, and hardly ever this many.
        "hundred_game" => dice(600, rng),
        _ => panic!("{problem} needs ordinary inputs"),
    }
}

fn dice(count: usize, rng: &mut Rng) -> String {
    (0..count).map(|_| rng.char('1'..='6')).join(" ")
}

fn map_and_dice(rng: &mut Rng) -> String {
    let length = rng.usize(1..=30);
    let map = (0..length).map(|_| rng.choice([1, 2, 3, 9, 9, 9]).unwrap()).join(" ");
    format!("{length}\n{map}\n{}\n", dice(5, rng))
}

fn grid_and_commands(rng: &mut Rng) -> String {
    let mut lines = vec![dice(3, rng), dice(3, rng), dice(3, rng)];
    for _ in 0..rng.usize(0..=12) {
        let command = match rng.u8(0..6) {
            0 => rng.choice(["101", "250", "-1", "-3", "abc"]).unwrap().to_owned(),
            1 | 2 => rng.u8(1..=5).to_string(),
            _ => rng.u8(1..=100).to_string(),
        };
        lines.push(command);
    }

    // The command after the 0 shows whether the program has stopped.
    lines.join("\n") + "\n0\n1\n"
}

/// Most have a solution, and the others miss one narrowly.
fn puzzle(rng: &mut Rng) -> String {
    let numbers = small_numbers(rng);
    let signs: String = (1..numbers.len()).map(|_| rng.choice(['+', '-', '*']).unwrap()).collect();

    let mut target = value_of(&numbers, &signs).unwrap();
    if rng.u8(0..4) == 0 {
        target += rng.i64(-5..=5);
    }
    format!("{}\n{target}\n", numbers.iter().join(" "))
}

/// From 2 to 10 numbers, with which no operators give a value past an `int`.
fn small_numbers(rng: &mut Rng) -> Vec<i64> {
    let count = rng.usize(2..=10);
    loop {
        let numbers = (0..count).map(|_| rng.i64(-5..=20)).collect_vec();
        let upper_bound: i64 = numbers.iter().map(|number| number.abs() + 1).product();
        if upper_bound < 2_000_000_000 {
            return numbers;
        }
    }
}

/// Whether `answer` is a line of operators that makes the puzzle's target.
pub fn solves(puzzle: &str, answer: &str) -> bool {
    let mut numbers = puzzle.split_whitespace().map(|word| word.parse().unwrap()).collect_vec();
    let target = numbers.pop();
    value_of(&numbers, answer.trim_end_matches('\n')) == target
}

/// The value from left to right, if `signs` is one operator for each gap.
fn value_of(numbers: &[i64], signs: &str) -> Option<i64> {
    if signs.len() != numbers.len() - 1 {
        return None;
    }

    let mut value = numbers[0];
    for (sign, number) in signs.chars().zip(&numbers[1..]) {
        match sign {
            '+' => value += number,
            '-' => value -= number,
            '*' => value *= number,
            _ => return None,
        }
    }
    Some(value)
}
