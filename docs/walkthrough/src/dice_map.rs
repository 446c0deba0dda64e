//! The dice map's frames: one where a die leads, and one more where its square acts.

use anyhow::Result;
use common::{Reader, Span};
use dice_map::{Player, Square, input, step};
use itertools::Itertools;
use serde_json::json;

use crate::code::Spot;
use crate::film::{Film, Frame, Landmark, Recorder};
use crate::problem::Problem;

pub const PROBLEM: Problem = Problem {
    name: "dice_map",
    title: "The dice map",
    page: include_str!("../../../dice_map/side-by-side.md"),
    spots: &[&START, &REACH, &STAY, &BACK, &BONUS, &LOST, &END, &ANSWER],
    examples: &[("The task's example", include_str!("../../../tests/cases/dice_map/sample_1.in"))],
};

const START: Spot = Spot { section: "`dice`", c: &["player = {0"], rust: &["let mut player"] };
const ANSWER: Spot = Spot { section: "`dice`", c: &["*output ="], rust: &["  player.index"] };
const REACH: Spot = Spot { section: "`step`", c: &["int reached"], rust: &["let reached ... ;"] };
const LOST: Spot =
    Spot { section: "`step`", c: &["== SKIP ... NONE}"], rust: &["if player.landed_on ... None"] };
const END: Spot =
    Spot { section: "`step`", c: &[">= last ... NONE}"], rust: &[">= last ... None"] };
const BACK: Spot =
    Spot { section: "`step`", c: &["case BACK ... break"], rust: &["Square::Back ... sub(2)"] };
const BONUS: Spot = Spot { section: "`step`", c: &["case BONUS"], rust: &["Square::Bonus"] };
const STAY: Spot = Spot {
    section: "`step`",
    c: &["default:", "{index, map"],
    rust: &["Square::Plain ... reached,", "Some(map"],
};

/// Five dice cannot lead anywhere near this far.
const MOST_SQUARES: usize = 48;

struct Moment {
    spot: &'static Spot,
    sentence: String,
    pawn: usize,
    /// The index that the pawn has just left.
    from: Option<usize>,
    /// The die in use, counted from 1, and for each die so far whether it was thrown away.
    die: usize,
    lost: Vec<bool>,
}

pub fn film(mut reader: Reader) -> Result<Film> {
    let (map, dice_val) = input::read(&mut reader, Span::Input)?;
    let (mut recorder, mut player, mut lost, last) =
        (Recorder::new(), Player::default(), Vec::new(), map.len() - 1);
    let sentence = format!("The player starts on index 0, and the game ends on index {last}.");
    recorder.record(
        Moment { spot: &START, sentence, pawn: 0, from: None, die: 0, lost: Vec::new() },
        "",
    );

    for (die, value) in (1..).zip(dice_val) {
        let before = player;
        player = step(&map, before, value);
        lost.push(before.landed_on == Some(Square::Skip));
        let (at, reached, to) = (before.index, before.index + usize::from(value), player.index);
        let mut record = |spot, sentence, from, pawn| {
            recorder.record(
                Moment { spot, sentence, pawn, from: Some(from), die, lost: lost.clone() },
                "",
            );
        };
        let shows = format!("Die {die} shows {value}");
        let Some(square) = player.landed_on else {
            let (spot, rest) = match before.landed_on {
                Some(Square::Skip) => {
                    (&LOST, format!(", but it is thrown away: the player stays on index {at}"))
                }
                _ if at == last => {
                    (&END, format!(", but the game is over: the player stays on index {last}"))
                }
                _ => (
                    &END,
                    format!(
                        ": {at} + {value} = {reached}, so the game ends on the last index, {last}"
                    ),
                ),
            };
            record(spot, format!("{shows}{rest}."), at, to);
            continue;
        };
        record(
            &REACH,
            format!("{shows}, and leads from index {at} to index {reached}."),
            at,
            reached,
        );
        let (spot, effect) = match square {
            Square::Plain => (&STAY, "nothing happens".to_owned()),
            Square::Skip => (&STAY, "the next die will be thrown away".to_owned()),
            Square::Back => (&BACK, format!("the player goes back to index {to}")),
            Square::Bonus => (&BONUS, format!("the player goes on to index {to}")),
        };
        record(spot, format!("Index {reached} holds {}, so {effect}.", square as u8), reached, to);
    }
    let sentence =
        format!("All five dice are gone, and the answer is the final index: {}.", player.index);
    let end = Moment { spot: &ANSWER, sentence, pawn: player.index, from: None, die: 6, lost };
    recorder.record(end, format!("{}\n", player.index));

    let squares = map.iter().take(MOST_SQUARES).map(|&square| square as u8).collect_vec();
    let scenery = json!({"squares": squares, "length": map.len(), "dice": dice_val});
    Ok(recorder.develop(
        PROBLEM.spots,
        scenery,
        |Moment { spot, sentence, pawn, from, die, lost }| Frame {
            spot,
            sentence: sentence.clone(),
            picture: json!({"pawn": pawn, "from": from, "die": die, "lost": lost}),
            landmark: (**spot == ANSWER).then_some(Landmark::Answer),
        },
    ))
}
