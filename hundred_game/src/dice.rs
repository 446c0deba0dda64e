//! Where rolls come from: a seed, or a list.

use anyhow::Result;

pub use crate::extras::input::listed;

/// A stream of rolls from 1 to 6. A game need not know where they come from.
///
/// The `'a` lets the dice borrow something, such as the text that they read rolls from.
pub type Dice<'a> = dyn Iterator<Item = Result<u8>> + 'a;

/// Endless rolls that depend on nothing but `seed`.
pub fn seeded(seed: u64) -> impl Iterator<Item = Result<u8>> {
    let mut state = seed;
    // This closure is a small function that keeps `state` from one call to the next.
    let roll_once = move || {
        let roll = split_mix_64(&mut state) % 6 + 1;
        Ok(roll as u8)
    };
    std::iter::repeat_with(roll_once)
}

/// SplitMix64, by Steele, Lea and Flood: a short recipe for numbers that look random.
/// A library's recipe may change, and then a seed would no longer give the same game.
fn split_mix_64(state: &mut u64) -> u64 {
    *state = state.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let mut bits = *state;
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}
