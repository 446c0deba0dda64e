//! Rules a value out by its remainder, as in "even numbers cannot make an odd one".
//!
//! `+`, `-` and `*` work on remainders just as on numbers. So we can list the
//! remainders that each beginning of a list can make, and often there are few.

use std::collections::BTreeMap;
use std::iter;

use itertools::Itertools;

/// With more remainders than this, listing them takes longer than it saves.
const MOST_REMAINDERS: usize = 256;

/// What a start value and the numbers after it can make, divided by one modulus.
pub struct Remainders {
    modulus: i64,
    /// `sizes[k]` is for k numbers. It holds each remainder that they can make,
    /// and how far from zero a value with that remainder can be.
    sizes: Vec<BTreeMap<i64, i64>>,
}

impl Remainders {
    pub fn new(start: i64, numbers: &[i32], modulus: i64) -> Self {
        let mut sizes = vec![BTreeMap::from([(start.rem_euclid(modulus), start.abs())])];
        for (count, number) in numbers.iter().copied().map(i64::from).enumerate() {
            let mut next = BTreeMap::new();
            for (remainder, size) in &sizes[count] {
                let sums = [number, -number].map(|n| (remainder + n, size.saturating_add(n.abs())));
                let product = (remainder * number, size.saturating_mul(number.abs()));
                for (value, size) in sums.into_iter().chain([product]) {
                    let largest = next.entry(value.rem_euclid(modulus)).or_insert(size);
                    *largest = size.max(*largest);
                }
            }
            let unlimited = next.values().filter(|&&size| size == i64::MAX).count();
            if next.len() > MOST_REMAINDERS || unlimited as i64 == modulus {
                break; // from here on there is little or nothing to rule out
            }
            sizes.push(next);
        }
        Self { modulus, sizes }
    }

    /// Whether it is certain that the start and `count` numbers cannot make `value`.
    pub fn rule_out(&self, count: usize, value: i64) -> bool {
        let Some(sizes) = self.sizes.get(count) else { return false };
        sizes.get(&value.rem_euclid(self.modulus)).is_none_or(|&size| value.abs() > size)
    }
}

/// The moduli worth trying: twice the factor that the whole list shares, then each
/// half, each quarter and so on. Twice, since `- 10` for `+ 10` changes a value by 20.
pub fn moduli(numbers: &[i32]) -> impl Iterator<Item = i64> {
    let lengths = iter::successors(Some(numbers.len()), |length| Some(length / 2));
    let parts = lengths.take_while(|&length| length >= 3).flat_map(|n| numbers.chunks_exact(n));
    parts.map(|part| 2 * part.iter().fold(0, |a, &b| shared_factor(a, b.into())).max(1)).unique()
}

/// The greatest common divisor, by Euclid's method.
fn shared_factor(a: i64, b: i64) -> i64 {
    if b == 0 { a.abs() } else { shared_factor(b, a % b) }
}
