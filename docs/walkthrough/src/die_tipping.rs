//! Die Tipping's frames: add, turn and tip for each move, and the view after each command.

mod frame;
mod problem;
mod sentence;

use anyhow::Result;
use common::Reader;
use die_tipping::input::{Command, read_centre, read_command};
use die_tipping::{Die, Game, Heading, Move, Position, SIZE};
use serde_json::json;

use crate::film::{Film, Role};
use crate::recorder::Recorder;
pub use problem::PROBLEM;

/// All that a frame is made from.
struct Moment {
    state: State,
    event: Event,
}

/// The game as one picture shows it.
///
/// A `Game` changes all of this at once in a move, but the page shows one change at a time.
#[derive(Clone, Copy)]
struct State {
    grid: [[u8; SIZE]; SIZE],
    position: Position,
    die: Die,
    heading: Heading,
    /// The number of the latest move, counted from 1.
    move_number: u64,
}

/// What happens in one step.
#[derive(Clone)]
enum Event {
    Setup(SetupPhase),
    Command(Command),
    Move(MovePhase, Move),
    /// A step in making the view, with the text of the finished view.
    View(ViewPhase, String),
}

/// The steps in which a game is set up, in their order.
#[derive(Clone, Copy)]
enum SetupPhase {
    ReadInput,
    PlaceDie,
    FillWithOnes,
    FillCentre,
}

/// The steps of one move, in their order. The last is either `Arrive` or `WrapAround`.
#[derive(Clone, Copy)]
enum MovePhase {
    Add,
    WriteSquare,
    LookUpTurn,
    Turn,
    AnnounceTip,
    FindFrontAndRear,
    Tip,
    Arrive,
    WrapAround,
}

/// The steps in which a view is made, in their order.
#[derive(Clone, Copy)]
enum ViewPhase {
    Begin,
    ChooseSquares,
    CheckEdges,
    ChooseSymbols,
    Print,
}

/// Reads the centre and the commands, and makes the frames of the game.
pub fn film(mut reader: Reader) -> Result<Film> {
    let mut game = Game::new(read_centre(&mut reader)?);
    let mut recording = Recording { state: State::at_start_of(&game), recorder: Recorder::new() };
    recording.record_setup();

    loop {
        let command = read_command(&mut reader)?;
        recording.record(Event::Command(command.clone()));

        match command {
            Command::Moves(count) => {
                for _ in 0..count {
                    recording.make_move(&mut game);
                }
                recording.record_view(&game);
            }
            Command::Other(_) => {}
            Command::Stop => break,
        }
    }

    let scenery = json!({"size": SIZE});
    let mut film = recording.recorder.into_film(scenery, frame::make_frame);
    film.note = reader.first_note().map(String::from);
    Ok(film)
}

impl State {
    fn at_start_of(game: &Game) -> Self {
        Self {
            grid: *game.grid(),
            position: game.position(),
            die: game.die(),
            heading: game.heading(),
            move_number: 0,
        }
    }
}

/// The steps so far, and the state that the next one will show.
struct Recording {
    state: State,
    recorder: Recorder<Moment>,
}

impl Recording {
    /// Records how the game is set up.
    fn record_setup(&mut self) {
        self.record(Event::Setup(SetupPhase::ReadInput));
        self.record(Event::Setup(SetupPhase::PlaceDie));

        // The grid is already complete, so one step has to show it as it was before.
        let complete_grid = self.state.grid;
        self.state.grid = [[1; SIZE]; SIZE];
        self.record(Event::Setup(SetupPhase::FillWithOnes));

        self.state.grid = complete_grid;
        self.record(Event::Setup(SetupPhase::FillCentre));
    }

    /// Has the game make one move, and then copies its changes into `state` one step at a time.
    fn make_move(&mut self, game: &mut Game) {
        let this_move = game.step();

        self.state.move_number += 1;
        self.record(Event::Move(MovePhase::Add, this_move));

        self.state.grid = *game.grid();
        self.record(Event::Move(MovePhase::WriteSquare, this_move));
        self.record(Event::Move(MovePhase::LookUpTurn, this_move));

        self.state.heading = game.heading();
        self.record(Event::Move(MovePhase::Turn, this_move));
        self.record(Event::Move(MovePhase::AnnounceTip, this_move));
        self.record(Event::Move(MovePhase::FindFrontAndRear, this_move));

        self.state.die = game.die();
        self.record(Event::Move(MovePhase::Tip, this_move));

        let last_phase = if are_neighbours(self.state.position, game.position()) {
            MovePhase::Arrive
        } else {
            MovePhase::WrapAround
        };
        self.state.position = game.position();
        self.record(Event::Move(last_phase, this_move));
    }

    /// Records how the view around the die is made and printed.
    fn record_view(&mut self, game: &Game) {
        let view = game.view(game.position());
        for phase in [
            ViewPhase::Begin,
            ViewPhase::ChooseSquares,
            ViewPhase::CheckEdges,
            ViewPhase::ChooseSymbols,
            ViewPhase::Print,
        ] {
            self.record(Event::View(phase, view.clone()));
        }
    }

    /// Adds one step, which shows the present state.
    fn record(&mut self, event: Event) {
        let role = match event {
            Event::Setup(SetupPhase::ReadInput) => Role::Start,
            Event::Command(Command::Moves(_) | Command::Stop) => Role::Start,
            Event::View(ViewPhase::Print, _) => Role::Answer,
            _ => Role::Plain,
        };
        let printed = match &event {
            Event::View(ViewPhase::Print, view) => view,
            _ => "",
        };
        self.recorder.record(role, printed, || Moment { state: self.state, event: event.clone() });
    }
}

/// Whether two squares share a side. Squares at opposite edges of the grid do not.
fn are_neighbours(one: Position, other: Position) -> bool {
    one.row.abs_diff(other.row) + one.column.abs_diff(other.column) == 1
}
