/*! Backtracking over `+`, `-` and `*`, from left to right. */

use std::{io, iter, process};

/// An operation that gives `None` on overflow.
type Checked = fn(i64, i64) -> Option<i64>;

#[derive(Clone, Copy, Debug)]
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

impl FromIterator<Operator> for String {
    fn from_iter<I: IntoIterator<Item = Operator>>(operators: I) -> Self {
        operators.into_iter().map(Operator::symbol).collect()
    }
}

/// Applies one operator. It returns `Some(result)`, or `None` if the result is too big to store.
#[inline]
fn step(current: i64, operator: Operator, number: i32) -> Option<i64> {
    const TABLE: [Checked; 3] = [i64::checked_add, i64::checked_sub, i64::checked_mul];
    TABLE[operator as usize](current, number.into())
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
    let Some(&number) = arr.get(cursor) else {
        return i32::try_from(current) == Ok(expected_val);
    };
    let depth = operations.len();

    Operator::ALL
        .into_iter()
        .filter_map(|operator| Some(operator).zip(step(current, operator, number)))
        .any(|(operator, next)| {
            operations.push(operator);
            let solved = self::search(arr, expected_val, operations, cursor + 1, next);
            if !solved {
                operations.truncate(depth);
            }
            solved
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
    let mut found = Vec::with_capacity(operations.len());
    match search(&arr[..arr_len], expected_val, &mut found, cursor, current.into()) {
        true => found.into_iter().collect(),
        false => iter::repeat(' ').take(arr_len - 1).collect(),
    }
}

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

#[cfg(test)]
mod puzzles {
    macro_rules! cases {
        ($($name:ident: $arr:expr, $target:expr => $want:expr;)*) => {$(
            #[test]
            fn $name() {
                let (arr, n) = ($arr, $arr.len());
                let got = super::find_operations(&arr, $target, " ".repeat(n - 1), n, 1, arr[0]);
                assert_eq!(got, $want);
            }
        )*};
    }

    cases! {
        readme: [25, 12, 6, 10, 32, 8], 44 => "-*--+";
        impossible: [1, 2, 3], 100 => "  ";
        alone: [7], 7 => "";
        no_wraparound: [65536, 65536], 0 => "-";
    }
}
