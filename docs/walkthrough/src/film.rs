//! A run as frames. Of a long run, only the first and the last are kept.

use std::collections::VecDeque;

use serde_json::{Value, json};

use crate::code::Spot;

/// How many steps are kept at each end.
const KEPT: usize = 300;
/// How many of the lines that were printed in the steps left out are still shown.
const KEPT_LINES: usize = 12;

/// A step that the page can skip to.
#[derive(Clone, Copy)]
pub enum Landmark {
    Answer,
    /// A call, with its depth.
    Call(usize),
}

/// What the page shows for one step.
pub struct Frame {
    pub spot: &'static Spot,
    pub sentence: String,
    /// What the problem's script draws.
    pub picture: Value,
    pub landmark: Option<Landmark>,
}

pub struct Film {
    /// What the script draws in every frame.
    pub scenery: Value,
    pub steps: Vec<Step<Frame>>,
    spots: &'static [&'static Spot],
}

pub struct Step<Moment> {
    pub moment: Moment,
    /// What the program prints in this step, and in any left out just before it.
    pub printed: String,
    /// How many steps are left out just before this one.
    pub left_out: u64,
}

/// Keeps cheap moments, since most of a long run's are dropped before any becomes a frame.
pub struct Recorder<Moment> {
    first: Vec<Step<Moment>>,
    last: VecDeque<Step<Moment>>,
    left_out: u64,
    /// The last lines that those steps printed, and how many they printed in all.
    lines: (VecDeque<String>, u64),
}

impl<Moment> Recorder<Moment> {
    pub fn new() -> Self {
        Self { first: Vec::new(), last: VecDeque::new(), left_out: 0, lines: Default::default() }
    }

    pub fn record(&mut self, moment: Moment, printed: impl Into<String>) {
        let step = Step { moment, printed: printed.into(), left_out: 0 };
        if self.first.len() < KEPT {
            return self.first.push(step);
        }
        self.last.push_back(step);
        let Some(dropped) = (self.last.len() > KEPT).then(|| self.last.pop_front()).flatten()
        else {
            return;
        };
        self.left_out += 1;
        for line in dropped.printed.split_inclusive('\n') {
            self.lines.0.push_back(line.to_owned());
            self.lines.0.drain(..self.lines.0.len().saturating_sub(KEPT_LINES));
            self.lines.1 += 1;
        }
    }

    pub fn develop(
        mut self,
        spots: &'static [&'static Spot],
        scenery: Value,
        frame: impl Fn(&Moment) -> Frame,
    ) -> Film {
        if let Some(next) = self.last.front_mut() {
            let (lines, count) = self.lines;
            let lost = count - lines.len() as u64;
            let gap = (lost > 0).then(|| format!("(lines left out: {lost})\n"));
            next.printed = gap.into_iter().chain(lines).collect::<String>() + &next.printed;
            next.left_out = self.left_out;
        }
        let steps = self.first.into_iter().chain(self.last);
        let steps = steps.map(|Step { moment, printed, left_out }| Step {
            moment: frame(&moment),
            printed,
            left_out,
        });
        Film { scenery, steps: steps.collect(), spots }
    }
}

impl Film {
    /// A `Run`, as `page/run.js` describes it.
    pub fn to_json(&self) -> Value {
        let spot = |step: &Step<Frame>| self.spots.iter().position(|it| *it == step.moment.spot);
        let steps = self.steps.iter().map(|step| step.to_json(spot(step).unwrap_or(0)));
        json!({"scenery": self.scenery, "steps": steps.collect::<Value>()})
    }
}

impl Step<Frame> {
    fn to_json(&self, spot: usize) -> Value {
        let Frame { sentence, picture, landmark, .. } = &self.moment;
        json!({
            "spot": spot, "sentence": sentence, "picture": picture,
            "printed": self.printed, "leftOut": self.left_out,
            "isAnswer": matches!(landmark, Some(Landmark::Answer)),
            "depth": if let Some(Landmark::Call(depth)) = landmark { *depth } else { 0 },
        })
    }
}
