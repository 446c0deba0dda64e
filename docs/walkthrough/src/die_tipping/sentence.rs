//! What each step of Die Tipping says, and where in the code it is. Rows and columns count from 1.

use die_tipping::input::Command;
use die_tipping::{Move, Turn};
use itertools::Itertools;

use super::{At, Event, Phase, Setup, State, Viewing};
use crate::film::cut;

const HEADINGS: [&str; 4] = ["north", "east", "south", "west"];

pub fn of(now: &State, event: &Event) -> (At, String) {
    match event {
        Event::Setup(setup) => of_setup(now, *setup),
        Event::Command(command) => of_command(command),
        Event::Move(phase, made) => {
            let (at, words) = of_move(now, *phase, *made);
            (at, format!("Move {}, {words}.", now.moves))
        }
        Event::View(viewing, view) => of_view(now, *viewing, view),
    }
}

fn place(now: &State) -> String {
    format!("row {}, column {}", now.position.row + 1, now.position.column + 1)
}

fn of_setup(now: &State, setup: Setup) -> (At, String) {
    let (place, up, way) = (place(now), now.die.up, HEADINGS[now.heading as usize]);
    match setup {
        Setup::Read => (At::Read, "The program reads the 3×3 centre, and sets up a game.".into()),
        Setup::Place => {
            (At::Place, format!("The die starts on {place}, with {up} on top, heading {way}."))
        }
        Setup::Ones => (At::Ones, "Every square of the grid first gets a 1.".into()),
        Setup::Centre => (At::Centre, "Then the nine values of the input go in the centre.".into()),
    }
}

fn of_command(command: &Command) -> (At, String) {
    match command {
        Command::Moves(1) => (At::Moves, "The input says 1: make one move.".into()),
        Command::Moves(count) => {
            (At::Moves, format!("The input says {count}: make {count} moves."))
        }
        Command::Other(word) => {
            let word = cut(&word.escape_debug().to_string(), 24);
            (At::Other, format!("\"{word}\" is not 0 to 100, so it is ignored."))
        }
        Command::Stop => (At::Stop, "The input says 0, or has ended: the program stops.".into()),
    }
}

fn of_move(now: &State, phase: Phase, Move { sum, value, turn }: Move) -> (At, String) {
    let (front, rear) = (now.heading as usize, (now.heading as usize + 2) % 4);
    let (way, up, place) = (HEADINGS[front], now.die.up, place(now));
    let next = [At::North, At::East, At::South, At::West][front];
    match phase {
        Phase::Sum => (At::Sum, format!("add: square {} + top {up} = {sum}", sum - up)),
        Phase::Write if sum == value => {
            (At::Write, format!("add: {sum} is not above 6, so the square gets {value}"))
        }
        Phase::Write => {
            (At::Write, format!("add: {sum} is above 6, so the square gets {sum} − 6 = {value}"))
        }
        Phase::LookUp => {
            let (at, words) = match turn {
                Turn::Straight => (At::Straight, "straight on"),
                Turn::Clockwise => (At::Clockwise, "a quarter turn clockwise"),
                Turn::Back => (At::Back, "back"),
                Turn::Anticlockwise => (At::Anticlockwise, "a quarter turn anticlockwise"),
            };
            (at, format!("turn: {value} means {words}"))
        }
        Phase::Turn => {
            let when = if turn == Turn::Straight { "still" } else { "now" };
            (At::Turn, format!("turn: the die {when} heads {way}"))
        }
        Phase::Go => (At::Go, format!("tip: the die is to tip {way}, and go one square that way")),
        Phase::Faces => {
            let (behind, face) = (HEADINGS[rear], now.die.sides[rear]);
            (At::Faces, format!("tip: its front looks {way}, and its rear, a {face}, {behind}"))
        }
        Phase::Tip => {
            let (front, rear) = (now.die.sides[front], now.die.sides[rear]);
            let sides = format!("{front} goes to the front, and {rear} from below to the rear");
            (At::Tip, format!("tip: {up} comes to the top, {sides}"))
        }
        Phase::Next => (next, format!("tip: the die arrives on {place}")),
        Phase::Wrap => {
            (next, format!("tip: the die goes off the {way} edge, and comes in on {place}"))
        }
    }
}

fn of_view(now: &State, viewing: Viewing, view: &str) -> (At, String) {
    let (off, rows) = (view.matches('X').count(), view.lines().join(", "));
    match (viewing, off) {
        (Viewing::Look, _) => (At::Look, "The moves are made, so it is time for the view.".into()),
        (Viewing::Around, _) => {
            (At::Around, format!("The view is the 3×3 squares around {}.", place(now)))
        }
        (Viewing::OnGrid, 0) => (At::OnGrid, "All nine of them are on the grid.".into()),
        (Viewing::OnGrid, _) => {
            (At::OnGrid, format!("{off} of them are off the grid, since a view does not wrap."))
        }
        (Viewing::Symbols, 0) => (At::Digits, format!("Each square gives its number: {rows}.")),
        (Viewing::Symbols, _) => {
            (At::Crosses, format!("Each square gives its number, or X if it is off: {rows}."))
        }
        (Viewing::Print, _) => (At::Print, "The view is printed, one row on each line.".into()),
    }
}
