//! Rules a value out by its remainder, as in "even numbers cannot make an odd one".
//!
//! `+`, `-` and `*` work on remainders just as on numbers. So we can list the
//! remainders that each beginning of a list can make, and often there are few.
//! The number that we divide by is called the modulus (plural: moduli).
//!
//! With each remainder we keep a size: how far from zero a value with that remainder
//! can be, at most. For a list that begins `3 10`, and the modulus 20:
//!
//! ```text
//! 3      makes 3            remainder 3 up to size 3
//! 3 10   makes 13, -7, 30   remainder 13 up to size 13, remainder 10 up to size 30
//! ```
//!
//! So `3 10` cannot make 24, whose remainder is 4, nor 33, which is too large.

use std::collections::BTreeMap;

/// With more remainders than this, listing them takes longer than it saves.
const MOST_REMAINDERS: usize = 256;
/// A shorter part of the list is not searched for a shared factor.
const SHORTEST_PART: usize = 3;
/// A size that has grown too large for an `i64` stays at this.
const UNLIMITED: i64 = i64::MAX;

/// From each remainder that can be made to its size.
type Sizes = BTreeMap<i64, i64>;

/// What a start value and the numbers after it can make, divided by one modulus.
pub struct Remainders {
    modulus: i64,
    /// `sizes[count]` is for the start and the first `count` numbers. It may end early.
    sizes: Vec<Sizes>,
}

impl Remainders {
    pub fn new(start: i64, numbers: &[i32], modulus: i64) -> Self {
        let mut start_alone = Sizes::new();
        record(&mut start_alone, start, start.abs(), modulus);

        let mut sizes = vec![start_alone];
        for (count, &number) in numbers.iter().enumerate() {
            let next = sizes_after(&sizes[count], i64::from(number), modulus);
            if next.len() > MOST_REMAINDERS || allows_every_value(&next, modulus) {
                break; // from here on there is little or nothing to rule out
            }
            sizes.push(next);
        }
        Self { modulus, sizes }
    }

    /// Whether it is certain that the start and `count` numbers cannot make `value`.
    pub fn rule_out(&self, count: usize, value: i64) -> bool {
        if count >= self.sizes.len() {
            return false; // nothing is known about this many numbers
        }

        let remainder = value.rem_euclid(self.modulus);
        match self.sizes[count].get(&remainder) {
            Some(&size) => value.abs() > size,
            None => true,
        }
    }
}

/// The remainders and their sizes after one more number, with any of the three operators.
fn sizes_after(before: &Sizes, number: i64, modulus: i64) -> Sizes {
    let mut after = Sizes::new();
    for (&remainder, &size) in before {
        // "Saturating" arithmetic stops at `UNLIMITED` and does not overflow.
        let sum_size = size.saturating_add(number.abs());
        let product_size = size.saturating_mul(number.abs());

        record(&mut after, remainder + number, sum_size, modulus);
        record(&mut after, remainder - number, sum_size, modulus);
        record(&mut after, remainder * number, product_size, modulus);
    }
    after
}

/// Notes that the remainder of `value` can be made. Of two sizes for it, the larger stays.
fn record(sizes: &mut Sizes, value: i64, size: i64, modulus: i64) {
    let remainder = value.rem_euclid(modulus); // like `%`, but never negative
    let largest_size = sizes.entry(remainder).or_insert(size);
    if size > *largest_size {
        *largest_size = size;
    }
}

/// Whether every remainder can be made, and at any size.
fn allows_every_value(sizes: &Sizes, modulus: i64) -> bool {
    let mut unlimited_remainders = 0;
    for &size in sizes.values() {
        if size == UNLIMITED {
            unlimited_remainders += 1;
        }
    }
    unlimited_remainders == modulus
}

/// The next modulus worth trying, apart from those `in_use`.
///
/// We try twice the factor that the whole list shares, then the same for each half, each
/// quarter and so on. Twice, since `- 10` in place of `+ 10` changes a value by 20.
pub fn next_modulus(numbers: &[i32], in_use: &[Remainders]) -> Option<i64> {
    let mut part_length = numbers.len();
    while part_length >= SHORTEST_PART {
        for part in numbers.chunks_exact(part_length) {
            let modulus = 2 * shared_factor(part);
            let is_in_use = in_use.iter().any(|remainders| remainders.modulus == modulus);
            if !is_in_use {
                return Some(modulus);
            }
        }
        part_length /= 2;
    }
    None
}

/// The largest number that divides all of `numbers`, or 1 if they are all 0.
fn shared_factor(numbers: &[i32]) -> i64 {
    let mut factor = 0;
    for &number in numbers {
        factor = greatest_common_divisor(factor, i64::from(number));
    }
    factor.max(1)
}

/// Euclid's method.
fn greatest_common_divisor(a: i64, b: i64) -> i64 {
    if b == 0 {
        return a.abs();
    }
    greatest_common_divisor(b, a % b)
}
