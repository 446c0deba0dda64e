//! Die Tipping's frames: add, turn and tip for each move, and the view after each command.

mod problem;
mod sentence;

use anyhow::Result;
use common::Reader;
use die_tipping::input::{Command, read_centre, read_command};
use die_tipping::{Die, Game, Heading, Move, Position, SIZE};
use serde_json::json;

use crate::film::{Film, Frame, Recorder, Role};
use problem::At;
pub use problem::PROBLEM;

#[derive(Clone)]
enum Event {
    Setup(Setup),
    Command(Command),
    Move(Phase, Move),
    /// With the view's text.
    View(Viewing, String),
}

#[derive(Clone, Copy)]
enum Setup {
    Read,
    Place,
    Ones,
    Centre,
}

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Sum,
    Write,
    LookUp,
    Turn,
    Go,
    Faces,
    Tip,
    Next,
    Wrap,
}

#[derive(Clone, Copy, PartialEq)]
enum Viewing {
    Look,
    Around,
    OnGrid,
    Symbols,
    Print,
}

/// A `Game` changes all this at once, and the page shows it a phase at a time.
#[derive(Clone, Copy)]
struct State {
    grid: [[u8; SIZE]; SIZE],
    position: Position,
    die: Die,
    heading: Heading,
    moves: u64,
}

pub fn film(mut reader: Reader) -> Result<Film> {
    let (mut game, mut recorder) = (Game::new(read_centre(&mut reader)?), Recorder::new());
    let mut record = |now: &State, event: Event| {
        let (role, printed) = match &event {
            Event::Setup(Setup::Read) | Event::Command(Command::Moves(_) | Command::Stop) => {
                (Role::Start, "")
            }
            Event::View(Viewing::Print, view) => (Role::Answer, view.as_str()),
            _ => (Role::Plain, ""),
        };
        recorder.record(role, printed, || (*now, event.clone()));
    };
    let mut now = State::new(&game);
    record(&now, Event::Setup(Setup::Read));
    record(&now, Event::Setup(Setup::Place));
    record(&State::new(&Game::new([[1; 3]; 3])), Event::Setup(Setup::Ones));
    record(&now, Event::Setup(Setup::Centre));
    loop {
        let command = read_command(&mut reader)?;
        record(&now, Event::Command(command.clone()));
        match command {
            Command::Moves(count) => (0..count).for_each(|_| now.follow(&mut game, &mut record)),
            Command::Other(_) => continue,
            Command::Stop => return Ok(recorder.develop(json!({"size": SIZE}), frame)),
        }
        use Viewing::*;
        for viewing in [Look, Around, OnGrid, Symbols, Print] {
            record(&now, Event::View(viewing, game.view(now.position)));
        }
    }
}

impl State {
    fn new(game: &Game) -> Self {
        let (grid, position) = (*game.grid(), game.position());
        Self { grid, position, die: game.die(), heading: game.heading(), moves: 0 }
    }

    /// Has the game make one move, and catches up with it a phase at a time.
    fn follow(&mut self, game: &mut Game, record: &mut impl FnMut(&Self, Event)) {
        let (from, made, to) = (self.position, game.step(), game.position());
        let mut record = |now: &Self, phase| record(now, Event::Move(phase, made));
        self.moves += 1;
        record(self, Phase::Sum);
        self.grid = *game.grid();
        record(self, Phase::Write);
        record(self, Phase::LookUp);
        self.heading = game.heading();
        record(self, Phase::Turn);
        record(self, Phase::Go);
        record(self, Phase::Faces);
        self.die = game.die();
        record(self, Phase::Tip);
        self.position = to;
        let is_far = from.row.abs_diff(to.row) + from.column.abs_diff(to.column) > 1;
        record(self, if is_far { Phase::Wrap } else { Phase::Next });
    }
}

fn frame((now, event): (State, Event)) -> Frame {
    let (at, sentence) = sentence::of(&now, &event);
    let lit = match event {
        Event::Setup(Setup::Read | Setup::Centre) => "centre",
        Event::Setup(Setup::Ones) => "all",
        Event::View(..) => "view",
        _ => "",
    };
    let view = match &event {
        Event::View(_, view) => view.replace('\n', ""),
        _ => String::new(),
    };
    let State { grid, position: Position { row, column }, die, heading, .. } = now;
    let grid: String = grid.as_flattened().iter().map(|value| char::from(b'0' + value)).collect();
    let picture = json!({
        "lit": lit, "grid": grid, "row": row, "column": column, "heading": heading as usize,
        "up": die.up, "sides": die.sides, "isTipping": at == At::Tip, "view": view,
    });
    Frame { spot: at as usize, sentence, picture }
}
