//! Where rolls come from: a seed, or a list.

use std::iter;

use anyhow::Result;
use common::{List, Reader, Span};

/// A stream of rolls from 1 to 6. A game need not know where they come from.
pub type Dice<'a> = dyn Iterator<Item = Result<u8>> + 'a;

/// Endless rolls that depend on nothing but `seed`.
pub fn seeded(mut seed: u64) -> impl Iterator<Item = Result<u8>> {
    iter::repeat_with(move || Ok((split_mix_64(&mut seed) % 6 + 1) as u8))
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

/// The rolls in one list or several, each read only when a game asks for it.
pub fn listed(mut reader: Reader) -> impl Iterator<Item = Result<u8>> {
    let mut list = None;
    iter::from_fn(move || next_roll(&mut reader, &mut list).transpose())
}

fn next_roll(reader: &mut Reader, unfinished: &mut Option<List>) -> Result<Option<u8>> {
    loop {
        let mut list = match unfinished.take() {
            Some(list) => list,
            None if reader.at_end()? => return Ok(None),
            None => List::open(reader, Span::Input)?,
        };
        if let Some(word) = list.next(reader)? {
            *unfinished = Some(list);
            return word.number("a roll", 1..=6).map(Some);
        }
        list.close(reader)?;
    }
}
