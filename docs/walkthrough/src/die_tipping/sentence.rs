//! What each step of Die Tipping says.

use die_tipping::input::Command;
use die_tipping::{Heading, Move, Position, Turn};
use itertools::Itertools;

use super::{Event, MovePhase, SetupPhase, State, ViewPhase};
use crate::film::shorten;

/// A sentence has room for this much of a word that is no command.
const MOST_CHARACTERS_QUOTED: usize = 24;

/// The sentence for one step. `state` already has the change that the step makes.
pub fn sentence(state: &State, event: &Event) -> String {
    match event {
        Event::Setup(phase) => describe_setup(state, *phase),
        Event::Command(command) => describe_command(command),
        Event::Move(phase, this_move) => {
            format!("Move {}, {}.", state.move_number, describe_move(state, *phase, *this_move))
        }
        Event::View(phase, view) => describe_view(state, *phase, view),
    }
}

/// The sentence for a step in setting up the game.
fn describe_setup(state: &State, phase: SetupPhase) -> String {
    match phase {
        SetupPhase::ReadInput => "The program reads the 3×3 centre, and sets up a game.".into(),
        SetupPhase::PlaceDie => {
            let square = square_name(state.position);
            let up = state.die.up;
            let heading = heading_name(state.heading);
            format!(
                "The die starts on {square}, with {up} on top, heading {heading}. \
                 The picture counts from 1, and code from 0."
            )
        }
        SetupPhase::FillWithOnes => "Every square of the grid first gets a 1.".into(),
        SetupPhase::FillCentre => "Then the nine values of the input go in the centre.".into(),
    }
}

/// The sentence for a command that has just been read.
fn describe_command(command: &Command) -> String {
    match command {
        Command::Moves(1) => "The input says 1: make one move.".into(),
        Command::Moves(count) => format!("The input says {count}: make {count} moves."),
        Command::Other(word) => {
            let printable = word.escape_debug().to_string();
            let quoted = shorten(&printable, MOST_CHARACTERS_QUOTED);
            format!("\"{quoted}\" is not 0 to 100, so it is ignored.")
        }
        Command::Stop => "The input says 0, or has ended: the program stops.".into(),
    }
}

/// The words for one step of a move. They begin with the task's name for that part of the move:
/// add, turn or tip.
fn describe_move(state: &State, phase: MovePhase, Move { sum, value, turn }: Move) -> String {
    let heading = heading_name(state.heading);
    let square = square_name(state.position);
    let up = state.die.up;

    match phase {
        MovePhase::Add => format!("add: square {} + top {up} = {sum}", sum - up),
        MovePhase::WriteSquare if sum == value => {
            format!("add: {sum} is not above 6, so the square gets {value}")
        }
        MovePhase::WriteSquare => {
            format!("add: {sum} is above 6, so the square gets {sum} − 6 = {value}")
        }

        MovePhase::LookUpTurn => format!("turn: {value} means {}", turn_name(turn)),
        MovePhase::Turn if turn == Turn::Straight => format!("turn: the die still heads {heading}"),
        MovePhase::Turn => format!("turn: the die now heads {heading}"),

        MovePhase::AnnounceTip => {
            format!("tip: the die is to tip {heading}, and go one square that way")
        }
        MovePhase::FindFrontAndRear => describe_front_and_rear(state),
        MovePhase::Tip => describe_tipped_die(state),
        MovePhase::Arrive => format!("tip: the die arrives on {square}"),
        MovePhase::WrapAround => {
            format!("tip: the die goes off the {heading} edge, and comes in on {square}")
        }
    }
}

/// The words for a die that is about to tip.
fn describe_front_and_rear(state: &State) -> String {
    let backwards = opposite(state.heading);
    let rear_face = state.die.sides[backwards as usize];

    let ahead = heading_name(state.heading);
    let behind = heading_name(backwards);
    format!("tip: its front looks {ahead}, and its rear, a {rear_face}, {behind}")
}

/// The words for a die that has just tipped.
fn describe_tipped_die(state: &State) -> String {
    let up = state.die.up;
    let front = state.die.sides[state.heading as usize];
    let rear = state.die.sides[opposite(state.heading) as usize];
    format!(
        "tip: {up} comes to the top, {front} goes to the front, and {rear} from below to the rear"
    )
}

/// The sentence for a step in making `view`, which has an X for each square that is off the grid.
fn describe_view(state: &State, phase: ViewPhase, view: &str) -> String {
    let off_grid_count = view.matches('X').count();
    let rows = view.lines().join(", ");

    match phase {
        ViewPhase::Begin => "The moves are made, so it is time for the view.".into(),
        ViewPhase::ChooseSquares => {
            format!("The view is the 3×3 squares around {}.", square_name(state.position))
        }
        ViewPhase::CheckEdges if off_grid_count == 0 => "All nine of them are on the grid.".into(),
        ViewPhase::CheckEdges => {
            format!("{off_grid_count} of them are off the grid, since a view does not wrap.")
        }
        ViewPhase::ChooseSymbols if off_grid_count == 0 => {
            format!("Each square gives its number: {rows}.")
        }
        ViewPhase::ChooseSymbols => {
            format!("Each square gives its number, or X if it is off: {rows}.")
        }
        ViewPhase::Print => "The view is printed, one row on each line.".into(),
    }
}

/// In the page, rows and columns count from 1.
fn square_name(position: Position) -> String {
    format!("row {}, column {}", position.row + 1, position.column + 1)
}

fn heading_name(heading: Heading) -> &'static str {
    match heading {
        Heading::North => "north",
        Heading::East => "east",
        Heading::South => "south",
        Heading::West => "west",
    }
}

fn turn_name(turn: Turn) -> &'static str {
    match turn {
        Turn::Straight => "straight on",
        Turn::Clockwise => "a quarter turn clockwise",
        Turn::Back => "back",
        Turn::Anticlockwise => "a quarter turn anticlockwise",
    }
}

fn opposite(heading: Heading) -> Heading {
    match heading {
        Heading::North => Heading::South,
        Heading::East => Heading::West,
        Heading::South => Heading::North,
        Heading::West => Heading::East,
    }
}
