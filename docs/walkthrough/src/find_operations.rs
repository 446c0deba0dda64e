//! The frames of find_operations: each try of the textbook search, and each way back.
//!
//! A *gap* is the place for an operator between two numbers. A *call* is one call of the recursive
//! search. Its *cursor* is the index of the next number, so the first call has cursor 1, and a
//! call's cursor is also its depth. A *try* is one operator that a call puts before that number.

mod event;
mod moment;
mod problem;
mod search;
mod sentence;

use anyhow::Result;
use common::{List, Reader};
use find_operations::input::read_puzzle;
use serde_json::json;

use crate::film::Film;
use crate::recorder::Recorder;
use moment::Moment;
pub use problem::PROBLEM;
use search::Search;

/// Reads one puzzle or more, and makes the frames of their searches.
pub fn film(mut reader: Reader) -> Result<Film> {
    let mut recorder = Recorder::new();
    loop {
        let puzzle = read_puzzle(&mut reader)?;
        Search::new(puzzle, &mut recorder).solve()?;

        if List::none_left(&mut reader)? {
            break;
        }
    }

    let no_scenery = json!({});
    let mut film = recorder.into_film(no_scenery, Moment::into_frame);
    film.note = reader.first_note().map(String::from);
    Ok(film)
}
