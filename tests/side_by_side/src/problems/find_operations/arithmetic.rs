//! Works a string of operators out, exactly.

use find_operations::input::Puzzle;
use itertools::Itertools;

/// The operators, in the order in which our own search tries them.
pub const OPERATORS: [char; 3] = ['+', '-', '*'];

/// The first number, and then the value after each operator, from left to right. The numbers
/// 2, 3, 4 with `+*` give 2, 5, 20. The list ends early at a character that is no operator.
pub fn running_values(numbers: &[i32], operators: &str) -> Vec<i128> {
    let mut value = i128::from(numbers[0]);
    let mut values = vec![value];
    for (operator, &number) in operators.chars().zip(&numbers[1..]) {
        // A value that outgrows 128 bits can come back to an `int` only by `* 0`, so it does no
        // harm to stop it at the limit.
        value = match operator {
            '+' => value.saturating_add(number.into()),
            '-' => value.saturating_sub(number.into()),
            '*' => value.saturating_mul(number.into()),
            _ => break,
        };
        values.push(value);
    }
    values
}

/// The last of the [`running_values`].
pub fn final_value(numbers: &[i32], operators: &str) -> i128 {
    let values = running_values(numbers, operators);
    values[values.len() - 1]
}

/// Whether every value that a search can meet fits in an `int`, whatever operators it tries.
pub fn every_search_fits_in_int(puzzle: &Puzzle) -> bool {
    // Signs aside, no value can be larger than if each step took the larger of sum and product.
    let mut largest_value: u64 = 0;
    for number in &puzzle.numbers {
        let magnitude = u64::from(number.unsigned_abs());
        let sum = largest_value.saturating_add(magnitude);
        let product = largest_value.saturating_mul(magnitude);
        largest_value = sum.max(product);
    }

    // A search may also begin at the target and work backwards, so the target needs room too.
    let target_magnitude = u64::from(puzzle.target.unsigned_abs());
    largest_value.saturating_add(target_magnitude) <= i32::MAX as u64
}

/// How many operators a solution has.
pub fn gap_count(puzzle: &Puzzle) -> usize {
    puzzle.numbers.len() - 1
}

/// Whether `line` is an operator for each gap and then a line break, and makes the target.
pub fn solves(puzzle: &Puzzle, line: &str) -> bool {
    let gap_count = gap_count(puzzle);
    let values = running_values(&puzzle.numbers, line);
    line.len() == gap_count + 1 && values.get(gap_count) == Some(&puzzle.target.into())
}

/// The answer that says that there is no solution: a space for each gap, and a line break.
pub fn no_solution_line(puzzle: &Puzzle) -> String {
    " ".repeat(gap_count(puzzle)) + "\n"
}

/// Every way to fill the gaps with operators, in the order in which our own search tries them.
pub fn all_operator_strings(puzzle: &Puzzle) -> impl Iterator<Item = String> {
    let choices_for_each_gap = (0..gap_count(puzzle)).map(|_| OPERATORS);
    choices_for_each_gap.multi_cartesian_product().map(String::from_iter)
}

/// Shows the operators at work, as in `2 + 3 = 5, 5 * 4 = 20`.
pub fn show_working(numbers: &[i32], operators: &str) -> String {
    let values = running_values(numbers, operators);
    let operator_count = values.len() - 1;

    let mut steps = Vec::new();
    for (gap, operator) in operators.chars().take(operator_count).enumerate() {
        let before = values[gap];
        let number = numbers[gap + 1];
        let after = values[gap + 1];
        steps.push(format!("{before} {operator} {number} = {after}"));
    }
    steps.join(", ")
}
