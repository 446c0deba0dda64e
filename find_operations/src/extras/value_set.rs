//! A set of whole numbers that is quick and small when they lie close together.
//!
//! It does the job of a `HashSet<i64>`, but keeps 64 neighbouring values in one entry,
//! with a bit for each. The value 130 is 2 × 64 + 2, so it is bit 2 of block 2.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

/// As many as a `u64` has bits.
const VALUES_PER_BLOCK: i64 = 64;

#[derive(Clone, Default)]
pub struct ValueSet {
    /// From a block's number to its bits. The third type says how to hash the number.
    blocks: HashMap<i64, u64, BuildHasherDefault<QuickHasher>>,
}

impl ValueSet {
    /// Adds `value`, and says whether it is new.
    pub fn insert(&mut self, value: i64) -> bool {
        // Like `/` and `%`, except that the remainder is never negative.
        let block_number = value.div_euclid(VALUES_PER_BLOCK);
        let place_in_block = value.rem_euclid(VALUES_PER_BLOCK);

        // A block that is not there yet begins with no bits set.
        let block = self.blocks.entry(block_number).or_insert(0);
        let bit = 1 << place_in_block;

        let is_new = (*block & bit) == 0;
        *block |= bit;
        is_new
    }
}

/// 2^64 divided by the golden ratio. Multiplying by it sends neighbouring keys far apart.
const SCATTER: u64 = 0x9e37_79b9_7f4a_7c15;

/// Hashes a key with one multiplication. The standard hasher is slower, since it is
/// made to withstand attacks on servers.
#[derive(Default)]
struct QuickHasher {
    hash: u64,
}

impl Hasher for QuickHasher {
    fn write_i64(&mut self, key: i64) {
        let mixed = self.hash ^ key as u64;
        self.hash = mixed.wrapping_mul(SCATTER);
    }

    /// Every hasher must take bytes too, though our keys are all `i64`.
    fn write(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.write_i64(i64::from(byte));
        }
    }

    fn finish(&self) -> u64 {
        // A product's high bits are the best mixed, but the map picks a slot by the low ones.
        self.hash ^ (self.hash >> 32)
    }
}
