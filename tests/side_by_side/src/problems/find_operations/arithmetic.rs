//! Works a string of operators out, exactly.

use find_operations::input::Puzzle;
use itertools::Itertools;

/// The first number and the value after each operator, as far as there are operators.
pub fn running_values(numbers: &[i32], operators: &str) -> Vec<i128> {
    let mut values = vec![i128::from(numbers[0])];
    for (operator, &number) in operators.chars().zip(&numbers[1..]) {
        // What passes 128 bits can come back only by `* 0`, so it need not be exact.
        let value = values[values.len() - 1];
        values.push(match operator {
            '+' => value.saturating_add(number.into()),
            '-' => value.saturating_sub(number.into()),
            '*' => value.saturating_mul(number.into()),
            _ => break,
        });
    }
    values
}

/// Whether `line` is operators that use all the numbers and make the target.
pub fn solves(puzzle: &Puzzle, line: &str) -> bool {
    let (count, values) = (puzzle.numbers.len(), running_values(&puzzle.numbers, line));
    line.len() == count && values.get(count - 1) == Some(&puzzle.target.into())
}

/// The operators at work, as in `2 + 3 = 5, 5 * 4 = 20`.
pub fn worked(numbers: &[i32], operators: &str) -> String {
    let values = running_values(numbers, operators).into_iter().tuple_windows();
    let steps = values.zip(operators.chars()).zip(&numbers[1..]);
    steps.map(|(((from, to), sign), number)| format!("{from} {sign} {number} = {to}")).join(", ")
}
