//! What each step of Die Tipping shows: the lines that it marks, and its picture.

use die_tipping::input::Command;
use die_tipping::{Heading, Turn};
use serde_json::{Value, json};

use super::problem::Mark;
use super::sentence::sentence;
use super::{Event, Moment, MovePhase, SetupPhase, State, ViewPhase};
use crate::film::Frame;

pub fn make_frame(Moment { state, event }: Moment) -> Frame {
    Frame {
        spot: mark(&state, &event) as usize,
        sentence: sentence(&state, &event),
        picture: picture(&state, &event),
    }
}

/// The lines of the code that do this step.
fn mark(state: &State, event: &Event) -> Mark {
    match event {
        Event::Setup(SetupPhase::ReadInput) => Mark::Read,
        Event::Setup(SetupPhase::PlaceDie) => Mark::Place,
        Event::Setup(SetupPhase::FillWithOnes) => Mark::Ones,
        Event::Setup(SetupPhase::FillCentre) => Mark::Centre,

        Event::Command(Command::Moves(_)) => Mark::Moves,
        Event::Command(Command::Other(_)) => Mark::Other,
        Event::Command(Command::Stop) => Mark::Stop,

        Event::Move(phase, this_move) => mark_in_move(*phase, this_move.turn, state.heading),

        Event::View(ViewPhase::Begin, _) => Mark::Look,
        Event::View(ViewPhase::ChooseSquares, _) => Mark::Around,
        Event::View(ViewPhase::CheckEdges, _) => Mark::OnGrid,
        Event::View(ViewPhase::ChooseSymbols, view) if view.contains('X') => Mark::Crosses,
        Event::View(ViewPhase::ChooseSymbols, _) => Mark::Digits,
        Event::View(ViewPhase::Print, _) => Mark::Print,
    }
}

/// The lines of the code that do this step of a move. Where the code has a branch for each turn or
/// each heading, only the branch that is taken is marked.
fn mark_in_move(phase: MovePhase, turn: Turn, heading: Heading) -> Mark {
    match phase {
        MovePhase::Add => Mark::Sum,
        MovePhase::WriteSquare => Mark::Write,
        MovePhase::LookUpTurn => match turn {
            Turn::Straight => Mark::Straight,
            Turn::Clockwise => Mark::Clockwise,
            Turn::Back => Mark::Back,
            Turn::Anticlockwise => Mark::Anticlockwise,
        },
        MovePhase::Turn => Mark::Turn,
        MovePhase::AnnounceTip => Mark::Go,
        MovePhase::FindFrontAndRear => Mark::Faces,
        MovePhase::Tip => Mark::Tip,
        MovePhase::Arrive | MovePhase::WrapAround => match heading {
            Heading::North => Mark::North,
            Heading::East => Mark::East,
            Heading::South => Mark::South,
            Heading::West => Mark::West,
        },
    }
}

/// The data for a step's picture: the type `Tipping` in `page/die_tipping.js`.
fn picture(state: &State, event: &Event) -> Value {
    let lit_squares = match event {
        Event::Setup(SetupPhase::ReadInput | SetupPhase::FillCentre) => "centre",
        Event::Setup(SetupPhase::FillWithOnes) => "all",
        Event::View(..) => "view",
        _ => "",
    };
    let view_symbols = match event {
        Event::View(_, view) => view.replace('\n', ""),
        _ => String::new(),
    };
    let squares = state.grid.as_flattened();
    let grid_digits: String = squares.iter().map(|value| char::from(b'0' + value)).collect();

    json!({
        "lit": lit_squares,
        "grid": grid_digits,
        "row": state.position.row,
        "column": state.position.column,
        "heading": state.heading as usize,
        "up": state.die.up,
        "sides": state.die.sides,
        "isTipping": matches!(event, Event::Move(MovePhase::Tip, _)),
        "view": view_symbols,
    })
}
