use std::{io, process};

#[derive(Clone, Copy)]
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

type Huge = i128;

fn spell(ops: &[Operator]) -> String {
    let mut s = String::new();
    for o in ops {
        s.push(o.symbol());
    }
    s
}

/// Applies one operator. It returns `Some(result)`, or `None` if the result is too big to store.
fn step(current: i64, operator: Operator, number: i32) -> Option<i64> {
    let (a, b) = (current as Huge, number as Huge);
    let answer = match operator {
        Operator::Add => a + b,
        Operator::Subtract => a - b,
        Operator::Multiply => a * b,
    };
    answer.try_into().ok()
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
    let Some(&num) = arr.get(cursor) else {
        return current == expected_val as i64;
    };
    Operator::ALL.iter().any(|&op| {
        operations.push(op);
        let worked = step(current, op, num)
            .map_or(false, |v| search(arr, expected_val, operations, cursor + 1, v));
        if !worked {
            operations.pop();
        }
        worked
    })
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
    let mut path = vec![];
    match search(&arr[..arr_len], expected_val, &mut path, cursor, current.into()) {
        true => spell(&path),
        false => operations, // still all spaces
    }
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
