//! The dice map's frames: each die is taken and leads somewhere, and the square there acts.

mod problem;

use anyhow::Result;
use common::{Reader, Span};
use dice_map::{Player, Square, input, step};
use itertools::Itertools;
use serde_json::json;

use crate::film::{Film, Frame, Recorder, Role};
use problem::At;
pub use problem::PROBLEM;

/// Five dice cannot lead anywhere near this far.
const MOST_SQUARES: usize = 48;

pub fn film(mut reader: Reader) -> Result<Film> {
    let (map, dice) = input::read(&mut reader, Span::Input)?;
    let (mut recorder, mut player, last) = (Recorder::new(), Player::default(), map.len() - 1);
    let mut lost = Vec::new();
    // `way` is where the pawn is and where it is going; `die` counts from 1.
    let mut record = |at: At, sentence, way: [usize; 2], die: usize, lost: &[usize]| {
        let [from, to] = way;
        let pawn = if at == At::Reach { from } else { to };
        let picture = json!({"pawn": pawn, "from": from, "to": to, "die": die, "lost": lost});
        let (role, printed) = match at {
            At::Start => (Role::Start, String::new()),
            At::Answer => (Role::Answer, format!("{pawn}\n")),
            _ => (Role::Plain, String::new()),
        };
        recorder.record(role, &printed, || Frame { spot: at as usize, sentence, picture });
    };
    let sentence = format!("The player starts on index 0, and the game ends on index {last}.");
    record(At::Start, sentence, [0, 0], 0, &lost);

    for (die, value) in (1..).zip(dice) {
        let before = player;
        player = step(&map, before, value);
        let (from, reached, to) = (before.index, before.index + usize::from(value), player.index);
        record(At::Take, format!("Die {die} shows {value}."), [from, from], die, &lost);
        let sentence = format!("From index {from}, it would lead to {from} + {value} = {reached}.");
        record(At::Reach, sentence, [from, reached.min(last)], die, &lost);

        let Some(square) = player.landed_on else {
            let (at, sentence) = if before.landed_on == Some(Square::Skip) {
                lost.push(die);
                let why = "But the player has just landed on a 1";
                (At::Lost, format!("{why}, so die {die} is thrown away."))
            } else if from == last {
                (At::End, format!("But the game is over: the player stays on index {last}."))
            } else {
                let place = if reached == last { "the end" } else { "past the end" };
                (At::End, format!("That is {place}, so the game ends on the last index, {last}."))
            };
            record(at, sentence, [from, to], die, &lost);
            continue;
        };
        let sentence = format!("The die counts, and the player lands on index {reached}.");
        record(At::Land, sentence, [from, reached], die, &lost);
        let (at, effect) = match square {
            Square::Plain => (At::Stay, "so nothing happens".into()),
            Square::Skip if die == dice.len() => {
                (At::Stay, "but no die is left to throw away".into())
            }
            Square::Skip => (At::Stay, "so the next die will be thrown away".into()),
            Square::Back => (At::Back, format!("so the player goes back to index {to}")),
            Square::Bonus => (At::Bonus, format!("so the player goes on to index {to}")),
        };
        let sentence = format!("Index {reached} holds {}, {effect}.", square as u8);
        record(at, sentence, [reached, to], die, &lost);
    }
    let end = player.index;
    let sentence = format!("All five dice are gone, and the answer is the final index: {end}.");
    record(At::Answer, sentence, [end, end], dice.len() + 1, &lost);

    let squares = map.iter().take(MOST_SQUARES).map(|&square| square as u8).collect_vec();
    let scenery = json!({"squares": squares, "length": map.len(), "dice": dice});
    Ok(recorder.develop(scenery, |frame| frame))
}
