//! Makes simpler puzzles from one that a program got wrong, so that the report shows a small one.

use find_operations::input::Puzzle;

use super::arithmetic::final_value;

/// Positive numbers are the easiest to follow, so any other counts as this much bigger.
const NOT_POSITIVE_PENALTY: usize = 10;

/// Measures how hard a puzzle's numbers and target are to follow. Lower is easier.
pub fn weight(puzzle: &Puzzle) -> usize {
    let numbers_weight: usize = puzzle.numbers.iter().map(|&number| weight_of(number)).sum();
    numbers_weight + weight_of(puzzle.target)
}

fn weight_of(number: i32) -> usize {
    let magnitude = number.unsigned_abs() as usize;
    if number > 0 { magnitude } else { magnitude + NOT_POSITIVE_PENALTY }
}

/// Puzzles with one number left out, and then puzzles with one number replaced. Some are no simpler
/// than `puzzle`, such as one in which a 1 became a 2. The caller skips those.
///
/// `solution` is the right answer to `puzzle`: an operator between each two numbers, or spaces if
/// there is no solution. Each new list comes twice: with the target that these operators make from
/// it (for spaces, its first number), and with the old target.
pub fn simpler_puzzles(puzzle: &Puzzle, solution: &str) -> Vec<Puzzle> {
    let mut simpler = Vec::new();

    // A list keeps at least two numbers.
    if puzzle.numbers.len() > 2 {
        for index in (0..puzzle.numbers.len()).rev() {
            let mut numbers = puzzle.numbers.clone();
            numbers.remove(index);
            // Remove the operator before the number too. The first number has none before it, so
            // it takes away the operator after it.
            let mut operators = solution.to_owned();
            operators.remove(index.saturating_sub(1));
            simpler.extend(with_new_and_old_target(numbers, &operators, puzzle.target));
        }
    }

    for (index, &number) in puzzle.numbers.iter().enumerate() {
        for replacement in [1, 2, number.saturating_abs(), number / 2] {
            let mut numbers = puzzle.numbers.clone();
            numbers[index] = replacement;
            simpler.extend(with_new_and_old_target(numbers, solution, puzzle.target));
        }
    }
    simpler
}

/// Two puzzles for a changed list: one that `operators` solve, and one with the old target.
fn with_new_and_old_target(numbers: Vec<i32>, operators: &str, old_target: i32) -> [Puzzle; 2] {
    // If the value does not fit in an `int`, any small target will do.
    let new_target = i32::try_from(final_value(&numbers, operators)).unwrap_or(1);
    [new_target, old_target].map(|target| Puzzle { numbers: numbers.clone(), target })
}
