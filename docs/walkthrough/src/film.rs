//! A run as frames, in bounded memory.
//!
//! A run has *parts*, each from one start to the next: a puzzle, a command or a player's game. A
//! part that there is no room for is *thinned* to its opening, its deepest call and its answer.

use std::mem;

use serde_json::{Value, json};

/// A run of up to this many steps is kept whole.
const ROOM: usize = 3000;
/// How many steps a thinned part keeps at its start, as far as there is room.
const OPENING: usize = 200;
/// Beyond this many steps even starts and answers are left out, except in the run's ending.
const MOST_KEPT: usize = 4500;
const ENDING: usize = 30;

/// What a step is to its part.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Start,
    Plain,
    /// A call that calls no further, with its depth.
    Call(usize),
    Answer,
}

impl Role {
    fn depth(self) -> usize {
        if let Self::Call(depth) = self { depth } else { 0 }
    }
}

/// What the page shows for one step.
pub struct Frame {
    /// An index into the problem's spots.
    pub spot: usize,
    pub sentence: String,
    /// What the problem's script draws.
    pub picture: Value,
}

pub struct Film {
    /// What the script draws in every frame.
    scenery: Value,
    steps: Vec<Step<Frame>>,
}

struct Step<Moment> {
    /// In the whole run, counted from 1.
    number: u64,
    role: Role,
    /// What the program prints in this step, and in any left out just before it.
    printed: String,
    moment: Moment,
}

/// Keeps cheap moments, since some are dropped again before any becomes a frame.
pub struct Recorder<Moment> {
    kept: Vec<Step<Moment>>,
    count: u64,
    /// Where the present part begins in `kept`.
    part: usize,
    /// Once that part is thinned, the depth of the deepest call that it has kept.
    thinned: Option<usize>,
    /// What has been printed since the last step that is kept.
    printed: String,
    lost_lines: usize,
}

impl<Moment> Recorder<Moment> {
    pub fn new() -> Self {
        let (kept, printed) = Default::default();
        Self { kept, count: 0, part: 0, thinned: None, printed, lost_lines: 0 }
    }

    /// `moment` is called only if the step is kept.
    pub fn record(&mut self, role: Role, printed: &str, moment: impl FnOnce() -> Moment) {
        self.count += 1;
        if role == Role::Start {
            (self.part, self.thinned) = (self.kept.len(), None);
        }
        if self.thinned.is_none() && self.kept.len() >= ROOM {
            let rest = self.kept.split_off(self.kept.len().min(self.part + OPENING));
            let depths = self.kept[self.part..].iter().map(|step| step.role.depth());
            self.thinned = Some(depths.max().unwrap_or(0));
            for step in rest {
                self.offer(step.number, step.role, &step.printed, || step.moment);
            }
        }
        self.offer(self.count, role, printed, moment);
    }

    fn offer(&mut self, number: u64, role: Role, printed: &str, moment: impl FnOnce() -> Moment) {
        self.printed += printed;
        match (role, self.thinned) {
            (Role::Start | Role::Answer, _) | (_, None) => {}
            (Role::Call(depth), Some(deepest)) if depth > deepest => self.thinned = Some(depth),
            (Role::Call(_) | Role::Plain, Some(_)) => return,
        }
        if self.kept.len() == MOST_KEPT {
            self.lost_lines += self.kept.remove(MOST_KEPT - ENDING).printed.lines().count();
        }
        let printed = mem::take(&mut self.printed);
        self.kept.push(Step { number, role, printed, moment: moment() });
    }

    pub fn develop(mut self, scenery: Value, frame: impl Fn(Moment) -> Frame) -> Film {
        if let (Some(next), lost @ 1..) = (self.kept.get_mut(MOST_KEPT - ENDING), self.lost_lines) {
            next.printed.insert_str(0, &format!("(lines left out: {lost})\n"));
        }
        let steps = self.kept.into_iter().map(|Step { number, role, printed, moment }| Step {
            number,
            role,
            printed,
            moment: frame(moment),
        });
        Film { scenery, steps: steps.collect() }
    }
}

impl Film {
    /// A `Run`, as `page/run.js` describes it.
    pub fn to_json(&self) -> Value {
        let mut before = 0;
        let steps = self.steps.iter().map(|Step { number, role, printed, moment }| {
            json!({
                "spot": moment.spot, "sentence": moment.sentence, "picture": moment.picture,
                "printed": printed, "leftOut": number - mem::replace(&mut before, *number) - 1,
                "isAnswer": *role == Role::Answer, "depth": role.depth(),
            })
        });
        Value::from_iter([("scenery", self.scenery.clone()), ("steps", steps.collect())])
    }
}

/// The start of a text, with a sign if there is more.
pub fn cut(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
