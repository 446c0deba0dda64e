//! Text to rolls.

use anyhow::Result;
use common::{List, Reader, Span};

/// The rolls in one list or several, each read only when a game asks for it.
pub fn listed(mut reader: Reader) -> impl Iterator<Item = Result<u8>> {
    let mut list = None;
    std::iter::from_fn(move || next_roll(&mut reader, &mut list).transpose())
}

fn next_roll(reader: &mut Reader, unfinished: &mut Option<List>) -> Result<Option<u8>> {
    while unfinished.is_some() || !reader.at_end()? {
        let mut list = unfinished.take().map_or_else(|| List::open(reader, Span::Input), Ok)?;
        if let Some(word) = list.next(reader)? {
            *unfinished = Some(list);
            return word.number("a roll", 1..=6).map(Some);
        }
        list.close(reader)?;
    }
    Ok(None)
}
