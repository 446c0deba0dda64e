//! A set of whole numbers that is quick and small when they lie close together.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

/// Each entry stands for 64 neighbouring values, with one bit for each.
#[derive(Clone, Default)]
pub struct ValueSet(HashMap<i64, u64, BuildHasherDefault<QuickHasher>>);

impl ValueSet {
    /// Adds `value`, and says whether it is new.
    pub fn insert(&mut self, value: i64) -> bool {
        let bits = self.0.entry(value.div_euclid(64)).or_default();
        let bit = 1 << value.rem_euclid(64);
        std::mem::replace(bits, *bits | bit) & bit == 0
    }
}

/// One multiplication. The standard hasher does more, to withstand attacks on servers.
#[derive(Default)]
struct QuickHasher(u64);

impl Hasher for QuickHasher {
    fn write(&mut self, bytes: &[u8]) {
        let value = u64::from_ne_bytes(bytes.try_into().unwrap_or_default()); // a key is 8 bytes
        self.0 = (self.0 ^ value).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    }

    fn finish(&self) -> u64 {
        self.0 ^ (self.0 >> 32)
    }
}
