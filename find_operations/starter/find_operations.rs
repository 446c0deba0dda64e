// find_operations: a file to start from. The task is in README.md.
//
// Do the steps in order: change the lines under each STEP comment. After each step, run the
// tests. They show the first call that goes wrong.
//
//     rustc --test test.rs
//     ./test
//
// The name after a STEP is its line in a teacher's checklist. The lines `builds` and
// `no_globals` pass already. The search must call itself, and use no global variable.
//
// To run it yourself (the input is a line of numbers, then the target):
//
//     rustc find_operations.rs -o mine
//     printf '2 3 4\n2\n' | ./mine        (the answer is *- as 2 * 3 - 4 is 2)

use std::{io, process};

#[derive(Clone, Copy, PartialEq)]
enum Operator {
    Add,
    Subtract,
    Multiply,
}

impl Operator {
    /// The operators, in the order in which to try them.
    const ALL: [Self; 3] = [Self::Add, Self::Subtract, Self::Multiply];

    fn symbol(self) -> char {
        match self {
            Self::Add => '+',
            Self::Subtract => '-',
            Self::Multiply => '*',
        }
    }
}

/// Applies one operator. It returns `Some(result)`, or `None` if the result is too big to store.
fn step(current: i64, operator: Operator, number: i32) -> Option<i64> {
    let number = i64::from(number);
    // STEP 1a (solves, recursive): Work out the result for each operator. A plain `+` or `*` can
    // overflow. Look at `checked_add`, `checked_sub` and `checked_mul`, which return an `Option`.
    // To choose by the operator, use `match`, which is Rust's `switch`. `symbol` above has one.
    // A `let _ =` line only stops a warning. Delete it when you use the names in it.
    let _ = (operator, number);
    Some(current)
}

/// The numbers before `arr[cursor]` have made `current`. Can the other numbers make
/// `expected_val`? If so, it adds their operators to `operations` and returns true.
fn search(
    arr: &[i32],
    expected_val: i32,
    operations: &mut Vec<Operator>,
    cursor: usize,
    current: i64,
) -> bool {
    let target = i64::from(expected_val);
    // STEP 1b (solves, recursive): When no number is left, how do you know the answer? If there is
    // a number left, try each operator on it with `step`, and let `search` itself do the rest.
    // Stop at the first operator that works. `push` adds an operator to the end of
    // `operations`, and `pop` takes it off again.
    // `step` gives an `Option`, and not a number. This takes the number out, if there is one:
    //     if let Some(next) = step(...) { ... }
    let _ = (arr, target, cursor, current, Operator::ALL, step);
    operations.clear();
    false
}

/// The handout's function. In the first call, `cursor` is 1, `current` is `arr[0]`, and
/// `operations` holds `arr_len - 1` spaces. An `i32` is too small for some values on the way,
/// so `search` does the work with an `i64`.
fn find_operations(
    arr: &[i32],
    expected_val: i32,
    operations: String,
    arr_len: usize,
    cursor: usize,
    current: i32,
) -> String {
    let mut found = Vec::new();
    if search(&arr[..arr_len], expected_val, &mut found, cursor, i64::from(current)) {
        return found.into_iter().map(Operator::symbol).collect();
    }

    // STEP 2 (no_solution): With no solution, the answer is `arr_len - 1` spaces. Until you do
    // this step, the answer is all `+` whenever `search` gives false.
    "+".repeat(operations.len())
}

// ---- Reading and printing. You do not need to change anything below. ----

fn fail(expected: &str) -> ! {
    eprintln!("find_operations: expected {expected}");
    process::exit(1)
}

/// The numbers on the next line that is not blank. At the end of the input there are none.
fn read_line() -> Vec<i32> {
    for line in io::stdin().lines() {
        let Ok(line) = line else { fail("plain text") };
        let mut numbers = Vec::new();
        for word in line.split_whitespace() {
            let Ok(number) = word.parse() else { fail("a whole number that fits an i32") };
            numbers.push(number);
        }
        if !numbers.is_empty() {
            return numbers;
        }
    }
    Vec::new()
}

fn main() {
    let mut arr = read_line();
    if arr.is_empty() {
        fail("a line of numbers");
    }
    while !arr.is_empty() {
        let target = read_line();
        if arr.len() > 1000 || target.len() != 1 {
            fail("1 to 1000 numbers on a line, then the target on the next");
        }
        let spaces = " ".repeat(arr.len() - 1);
        println!("{}", find_operations(&arr, target[0], spaces, arr.len(), 1, arr[0]));
        arr = read_line();
    }
}
