//! Collects the steps of a run, and leaves some out when there are too many for a page.
//!
//! A run has *parts*, each from one [`Role::Start`] to the next: a puzzle, a command or a player's
//! game. Once the run is too long to keep whole, a part is *thinned*. It then keeps only its start,
//! each call that goes deeper than those before it, a search's success with the way back from it,
//! and its answer. The part that crosses the limit also keeps its first steps, so that the reader
//! sees how it goes.

use std::mem;

use serde_json::Value;

use crate::exports::stop_if_too_slow;
use crate::film::{Film, Frame, Role, Step};

/// A run of up to this many steps is kept whole.
const MOST_STEPS_KEPT_WHOLE: usize = 3000;

/// How many of its first steps the part that crosses that limit keeps.
const OPENING_STEPS: usize = 200;

/// No more steps than this are kept, even if all of them are starts and answers.
const MOST_STEPS_KEPT: usize = 4500;

/// Of the most steps that are kept, this many are the last ones, so that the run's end is shown.
const ENDING_STEPS: usize = 30;

/// The index at which those last steps begin.
const ENDING_START: usize = MOST_STEPS_KEPT - ENDING_STEPS;

/// The steps of a run so far.
///
/// A step is kept as a `Moment`: whatever its problem needs to make a [`Frame`] later. Some steps
/// are dropped again, so it would be a waste to make each one's sentence and picture at once.
pub struct Recorder<Moment> {
    kept: Vec<Step<Moment>>,
    /// How many steps the run has had, kept or not.
    step_count: u64,
    /// The index in `kept` at which the present part begins.
    part_start: usize,
    part_keeps: Keeps,
    /// What has been printed since the last step that is kept. The next one kept will show it.
    unshown_output: String,
    /// How many lines of output were in steps that had to make way for the run's ending.
    lost_line_count: usize,
}

/// Which of its steps a part keeps.
#[derive(Clone, Copy, PartialEq)]
enum Keeps {
    All,
    /// None of its plain steps, and of its other leaf calls only those deeper than any so far.
    Thinned {
        deepest_call: usize,
    },
}

impl<Moment> Recorder<Moment> {
    pub fn new() -> Self {
        Self {
            kept: Vec::new(),
            step_count: 0,
            part_start: 0,
            part_keeps: Keeps::All,
            unshown_output: String::new(),
            lost_line_count: 0,
        }
    }

    /// Adds the next step of the run. `make_moment` is called only if the step is kept.
    pub fn record(&mut self, role: Role, printed: &str, make_moment: impl FnOnce() -> Moment) {
        self.step_count += 1;

        if role == Role::Start {
            stop_if_too_slow();
            self.part_start = self.kept.len();
            self.part_keeps = Keeps::All;
        }
        if self.part_keeps == Keeps::All && self.kept.len() >= MOST_STEPS_KEPT_WHOLE {
            self.thin_present_part();
        }

        self.unshown_output += printed;
        if self.wants(role) {
            self.keep(self.step_count, role, make_moment());
        }
    }

    /// Starts to thin the present part, and also thins the steps that it has after its opening.
    fn thin_present_part(&mut self) {
        let opening_end = self.kept.len().min(self.part_start + OPENING_STEPS);
        let steps_after_opening = self.kept.split_off(opening_end);

        let opening = &self.kept[self.part_start..];
        let deepest_call = opening.iter().map(|step| step.role.leaf_depth()).max().unwrap_or(0);
        self.part_keeps = Keeps::Thinned { deepest_call };

        for step in steps_after_opening {
            self.unshown_output += &step.printed;
            if self.wants(step.role) {
                self.keep(step.number, step.role, step.content);
            }
        }
    }

    /// Whether the present part keeps a step of this kind.
    fn wants(&self, role: Role) -> bool {
        let Keeps::Thinned { deepest_call } = self.part_keeps else {
            return true;
        };
        match role {
            Role::Start | Role::Success { .. } | Role::WayBack | Role::Answer => true,
            Role::LeafCall { depth } => depth > deepest_call,
            Role::Plain => false,
        }
    }

    /// Stores a step, with all the output that no earlier step shows.
    fn keep(&mut self, number: u64, role: Role, moment: Moment) {
        if let Keeps::Thinned { deepest_call } = &mut self.part_keeps {
            *deepest_call = role.leaf_depth().max(*deepest_call);
        }

        // With no room left, the oldest of the run's last steps makes way for the new one.
        if self.kept.len() == MOST_STEPS_KEPT {
            let dropped = self.kept.remove(ENDING_START);
            self.lost_line_count += dropped.printed.lines().count();
        }

        let printed = mem::take(&mut self.unshown_output);
        self.kept.push(Step { number, role, printed, content: moment });
    }

    /// Ends the recording, and makes a frame of each step that is kept.
    pub fn into_film(mut self, scenery: Value, make_frame: impl Fn(Moment) -> Frame) -> Film {
        // Say in the output itself where lines of it are missing.
        if self.lost_line_count > 0 {
            let notice = format!("(lines left out: {})\n", self.lost_line_count);
            self.kept[ENDING_START].printed.insert_str(0, &notice);
        }

        let mut steps = Vec::new();
        for Step { number, role, printed, content: moment } in self.kept {
            steps.push(Step { number, role, printed, content: make_frame(moment) });
        }
        Film { scenery, steps, note: None }
    }
}
