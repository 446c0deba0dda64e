//! Die Tipping's frames: add, turn and tip for each move, and one for each command and view.

use anyhow::Result;
use common::Reader;
use die_tipping::input::{Command, read_centre, read_command};
use die_tipping::{Die, Game, Heading, Move, Position, SIZE, Turn};
use itertools::iproduct;
use serde_json::json;

use crate::code::Spot;
use crate::film::{Film, Frame, Landmark, Recorder};
use crate::problem::Problem;

pub const PROBLEM: Problem = Problem {
    name: "die_tipping",
    title: "Die Tipping",
    page: include_str!("../../../die_tipping/side-by-side.md"),
    spots: &[
        &START, &MOVES, &OTHER, &STOP, &ADD, &TURNS[0], &TURNS[1], &TURNS[2], &TURNS[3], &TIP,
        &WRAP, &VIEW,
    ],
    examples: &[("The task's example", include_str!("../../../tests/cases/die_tipping/sample.in"))],
};

const START: Spot = Spot {
    section: "`new_game`",
    c: &["struct game game ... NORTH"],
    rust: &["const START ... sides", "let position ... North"],
};
const MOVES: Spot = Spot {
    section: "The main loop",
    c: &["for (int i ... step("],
    rust: &["Command::Moves ... game.step"],
};
const OTHER: Spot =
    Spot { section: "The main loop", c: &["== OTHER ... continue"], rust: &["Command::Other"] };
const STOP: Spot = Spot { section: "The main loop", c: &["!= STOP"], rust: &["Command::Stop"] };
const ADD: Spot =
    Spot { section: "`step`", c: &["int sum ... = value"], rust: &["let sum ... = value"] };
const TURNS: [Spot; 4] = [
    Spot { section: "`turn_for_value`", c: &["case 1"], rust: &["1 | 6"] },
    Spot { section: "`turn_for_value`", c: &["case 2"], rust: &["2 =>"] },
    Spot { section: "`turn_for_value`", c: &["case 3"], rust: &["3 | 4"] },
    Spot { section: "`turn_for_value`", c: &["case 5"], rust: &["5 =>"] },
];
const TIP: Spot = Spot {
    section: "`tip`",
    c: &["int old_up ... 7 - old_up"],
    rust: &["let old_up ... 7 - old_up"],
};
const WRAP: Spot = Spot {
    section: "`next`",
    c: &["position.row = ... position.column =", "(position.column + ... % SIZE"],
    rust: &["row: ( ... column: ("],
};
const VIEW: Spot = Spot {
    section: "`view`",
    c: &["int on_grid ... 'X'"],
    rust: &["let on_grid ... from(symbol)"],
};

const HEADINGS: [&str; 4] = ["north", "east", "south", "west"];

#[derive(Clone)]
enum Event {
    Start,
    Command(Command),
    Add(Move),
    Turn(Move),
    /// With the square that the die has left.
    Tip(Position),
    View,
}

/// A `Game` keeps its die and its heading to itself, so they are followed here.
#[derive(Clone)]
struct Moment {
    event: Event,
    game: Game,
    position: Position,
    die: Die,
    heading: Heading,
    moves: u64,
}

pub fn film(mut reader: Reader) -> Result<Film> {
    let game = Game::new(read_centre(&mut reader)?);
    let (position, mut recorder) = (game.position(), Recorder::new());
    let mut now = Moment {
        event: Event::Start,
        game,
        position,
        die: Die::START,
        heading: Heading::North,
        moves: 0,
    };
    let mut record = |now: &Moment, event, printed: &str| {
        recorder.record(Moment { event, ..now.clone() }, printed)
    };
    record(&now, Event::Start, "");
    loop {
        let command = read_command(&mut reader)?;
        record(&now, Event::Command(command.clone()), "");
        let count = match command {
            Command::Moves(count) => count,
            Command::Other(_) => continue,
            Command::Stop => {
                return Ok(recorder.develop(PROBLEM.spots, json!({"size": SIZE}), frame));
            }
        };
        for _ in 0..count {
            let (made, from, to) = (now.game.step(), now.position, now.game.position());
            now.moves += 1;
            record(&now, Event::Add(made), "");
            now.heading =
                Heading::ALL.into_iter().find(|&it| from.next(it) == to).unwrap_or(now.heading);
            record(&now, Event::Turn(made), "");
            now.die.tip(now.heading);
            now.position = to;
            record(&now, Event::Tip(from), "");
        }
        record(&now, Event::View, &now.game.view(now.position));
    }
}

fn frame(Moment { event, game, position, die, heading, moves }: &Moment) -> Frame {
    let (way, up, Position { row, column }) = (HEADINGS[*heading as usize], die.up, *position);
    let (spot, phase, sentence) = match event {
        Event::Start => {
            (&START, "", format!("The die starts in the middle, with {up} on top, heading {way}."))
        }
        Event::Command(Command::Moves(1)) => {
            (&MOVES, "", "The input says 1: make one move.".to_owned())
        }
        Event::Command(Command::Moves(count)) => {
            (&MOVES, "", format!("The input says {count}: make {count} moves."))
        }
        Event::Command(Command::Other(word)) => {
            (&OTHER, "", format!("{word:?} is not 0 to 100, so it is ignored."))
        }
        Event::Command(Command::Stop) => {
            (&STOP, "", "The input says 0, or has ended: the program stops.".to_owned())
        }
        Event::Add(Move { sum, value, .. }) => {
            let less =
                if sum == value { String::new() } else { format!(", and {sum} − 6 = {value}") };
            (
                &ADD,
                "add",
                format!(
                    "Move {moves}, add: square {} + top {up} = {sum}{less}, so write {value}.",
                    sum - up
                ),
            )
        }
        Event::Turn(Move { value, turn, .. }) => {
            let words = match turn {
                Turn::Straight => "straight on",
                Turn::Clockwise => "a quarter turn clockwise",
                Turn::Back => "back",
                Turn::Anticlockwise => "a quarter turn anticlockwise",
            };
            (
                &TURNS[*turn as usize],
                "turn",
                format!("Move {moves}, turn: {value} means {words}, so the die heads {way}."),
            )
        }
        Event::Tip(from) if from.row.abs_diff(row) + from.column.abs_diff(column) > 1 => (
            &WRAP,
            "tip",
            format!(
                "Move {moves}, tip: the die goes off the {way} edge, and comes in at [{row}][{column}] with {up} on top."
            ),
        ),
        Event::Tip(_) => (
            &TIP,
            "tip",
            format!(
                "Move {moves}, tip: the die tips {way} onto [{row}][{column}], and {up} comes to the top."
            ),
        ),
        Event::View => (
            &VIEW,
            "view",
            format!("The program prints the view: the 3×3 squares around [{row}][{column}]."),
        ),
    };
    // Each square is the middle of its own view.
    let square = |(row, column)| game.view(Position { row, column }).chars().nth(5);
    let grid: String = iproduct!(0..SIZE, 0..SIZE).filter_map(square).collect();
    let picture = json!({
        "phase": phase, "grid": grid, "row": row, "column": column,
        "heading": *heading as usize, "up": up, "sides": die.sides,
    });
    Frame {
        spot,
        sentence,
        picture,
        landmark: matches!(event, Event::View).then_some(Landmark::Answer),
    }
}
