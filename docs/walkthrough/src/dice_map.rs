//! The dice map's frames: each die is taken and leads somewhere, and the square there acts.

mod problem;

use anyhow::Result;
use common::{Reader, Span};
use dice_map::{Player, Square, input, step};
use itertools::Itertools;
use serde_json::json;

use crate::film::{Film, Frame, Role};
use crate::recorder::Recorder;
use problem::Mark;
pub use problem::PROBLEM;

/// A picture shows no more of the map than this. Five dice cannot lead anywhere near as far.
const MOST_SQUARES_DRAWN: usize = 48;

/// Reads a map and its dice, and makes the frames of the game.
pub fn film(mut reader: Reader) -> Result<Film> {
    let (map, dice) = input::read(&mut reader, Span::Input)?;

    let mut game = Game::new(&map, dice.len());
    game.record_start();
    for value in dice {
        game.use_die(value);
    }
    game.record_answer();

    let squares = map.iter().take(MOST_SQUARES_DRAWN).map(|&square| square as u8).collect_vec();
    let scenery = json!({"squares": squares, "length": map.len(), "dice": dice});
    Ok(game.recorder.into_film(scenery, |frame| frame))
}

/// A game that records its steps as it is played.
struct Game<'a> {
    map: &'a [Square],
    last_index: usize,
    player: Player,
    die_count: usize,
    /// The die in use, counted from 1. It is 0 before the first, and one too many after the last.
    die_number: usize,
    /// The numbers of the dice that have been thrown away.
    lost_dice: Vec<usize>,
    recorder: Recorder<Frame>,
}

/// The two indexes between which a picture draws an arc. If they are the same, it draws none.
#[derive(Clone, Copy)]
struct Hop {
    from: usize,
    to: usize,
}

impl Hop {
    fn staying_on(index: usize) -> Self {
        Self { from: index, to: index }
    }
}

impl<'a> Game<'a> {
    fn new(map: &'a [Square], die_count: usize) -> Self {
        Self {
            map,
            last_index: map.len() - 1,
            player: Player::default(),
            die_count,
            die_number: 0,
            lost_dice: Vec::new(),
            recorder: Recorder::new(),
        }
    }

    fn record_start(&mut self) {
        let last = self.last_index;
        let sentence = format!("The player starts on index 0, and the game ends on index {last}.");
        self.record(Mark::Start, sentence, Hop::staying_on(0));
    }

    /// Plays the next die, and records the steps that tell what it does.
    fn use_die(&mut self, value: u8) {
        let from = self.player.index;
        let reached = from + usize::from(value);
        let is_thrown_away = self.player.landed_on == Some(Square::Skip);

        self.die_number += 1;
        self.player = step(self.map, self.player, value);

        let mut sentence = format!("Die {} shows {value}.", self.die_number);
        if self.die_number == 1 {
            sentence += " The picture counts the dice from 1, and code from 0.";
        }
        self.record(Mark::Take, sentence, Hop::staying_on(from));

        let sentence = format!("From index {from}, it would lead to {from} + {value} = {reached}.");
        self.record(Mark::Reach, sentence, Hop { from, to: reached.min(self.last_index) });

        if is_thrown_away {
            self.record_lost_die();
        } else if let Some(square) = self.player.landed_on {
            let sentence = format!("The die counts, and the player lands on index {reached}.");
            self.record(Mark::Land, sentence, Hop { from, to: reached });
            self.record_effect_of(square, reached);
        } else {
            self.record_end_of_map(from, reached);
        }
    }

    fn record_lost_die(&mut self) {
        let number = self.die_number;
        self.lost_dice.push(number);

        let sentence =
            format!("But the player has just landed on a 1, so die {number} is thrown away.");
        self.record(Mark::Lost, sentence, Hop::staying_on(self.player.index));
    }

    /// Records a die that reaches the last index or goes past it.
    fn record_end_of_map(&mut self, from: usize, reached: usize) {
        let last = self.last_index;
        let sentence = if from == last {
            format!("But the game is over: the player stays on index {last}.")
        } else if reached == last {
            format!("That is the end, so the game ends on the last index, {last}.")
        } else {
            format!("That is past the end, so the game ends on the last index, {last}.")
        };
        self.record(Mark::End, sentence, Hop { from, to: self.player.index });
    }

    /// Records what the square at `index` has done to the player who landed on it.
    fn record_effect_of(&mut self, square: Square, index: usize) {
        let to = self.player.index;
        let is_last_die = self.die_number == self.die_count;

        let mark = match square {
            Square::Plain | Square::Skip => Mark::Stay,
            Square::Back => Mark::Back,
            Square::Bonus => Mark::Bonus,
        };
        let effect = match square {
            Square::Plain => "so nothing happens".into(),
            Square::Skip if is_last_die => "but no die is left to throw away".into(),
            Square::Skip => "so the next die will be thrown away".into(),
            Square::Back => format!("so the player goes back to index {to}"),
            Square::Bonus => format!("so the player goes on to index {to}"),
        };

        let mut sentence = format!("Index {index} holds {}, {effect}.", square as u8);
        let next_square = self.map[to];
        if to != index && next_square != Square::Plain {
            let digit = next_square as u8;
            sentence += &format!(" The {digit} there does not act, since no die led to it.");
        }
        self.record(mark, sentence, Hop { from: index, to });
    }

    fn record_answer(&mut self) {
        // With no die in use, the picture shows all of them as used.
        self.die_number += 1;

        let end = self.player.index;
        let sentence = format!("All five dice are gone, and the answer is the final index: {end}.");
        self.record(Mark::Answer, sentence, Hop::staying_on(end));
    }

    /// Adds one frame. Its picture is the type `Walk` in `page/dice_map.js`.
    fn record(&mut self, mark: Mark, sentence: String, hop: Hop) {
        // While a step only shows where the die would lead, the pawn has not moved yet.
        let pawn = if mark == Mark::Reach { hop.from } else { hop.to };
        let picture = json!({
            "pawn": pawn,
            "from": hop.from,
            "to": hop.to,
            "die": self.die_number,
            "lost": self.lost_dice,
        });
        let frame = Frame { spot: mark as usize, sentence, picture };

        match mark {
            Mark::Start => self.recorder.record(Role::Start, "", || frame),
            Mark::Answer => self.recorder.record(Role::Answer, &format!("{pawn}\n"), || frame),
            _ => self.recorder.record(Role::Plain, "", || frame),
        }
    }
}
