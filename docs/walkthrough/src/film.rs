//! The frames of a run, and their form as JSON.

use serde_json::{Value, json};

/// All the frames of one run.
pub struct Film {
    /// The data for what is drawn in every frame, such as the board.
    pub scenery: Value,
    /// The steps that are shown. In a long run, that is not all of them.
    pub steps: Vec<Step<Frame>>,
    /// What the program says beside its output, such as that it has ignored a word of the input.
    pub note: Option<String>,
}

/// One step of a run.
pub struct Step<Content> {
    /// Its number in the whole run, counted from 1.
    pub number: u64,
    pub role: Role,
    /// What the program prints in this step, and in any that are left out just before it.
    pub printed: String,
    /// The step's [`Frame`], or what that will be made from.
    pub content: Content,
}

/// What kind of step it is. That decides whether a long run keeps it, and which key skips to it.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// The first step of a puzzle, a command or a player's game.
    Start,
    /// A recursive call that calls no further.
    LeafCall { depth: usize },
    /// Such a call that has found a solution.
    Success { depth: usize },
    /// A step on the way back from a solution.
    WayBack,
    /// A step that prints an answer.
    Answer,
    /// Any other step.
    Plain,
}

impl Role {
    /// The depth of a call that calls no further, and 0 for any other step.
    pub fn leaf_depth(self) -> usize {
        match self {
            Self::LeafCall { depth } | Self::Success { depth } => depth,
            Self::Start | Self::WayBack | Self::Answer | Self::Plain => 0,
        }
    }
}

/// What the page shows for one step.
pub struct Frame {
    /// Which lines of the code to mark, as an index into the problem's spots.
    pub spot: usize,
    pub sentence: String,
    /// The data from which the problem's script draws the picture.
    pub picture: Value,
}

impl Film {
    /// The film as the scripts read it: the type `Run` in `page/run.js`.
    pub fn to_json(&self) -> Value {
        let mut steps = Vec::new();
        let mut previous_number = 0;
        for step in &self.steps {
            let frame = &step.content;
            let left_out_count = step.number - previous_number - 1;
            steps.push(json!({
                "spot": frame.spot,
                "sentence": frame.sentence,
                "picture": frame.picture,
                "printed": step.printed,
                "leftOut": left_out_count,
                "isAnswer": step.role == Role::Answer,
                "depth": step.role.leaf_depth(),
            }));
            previous_number = step.number;
        }

        // Inside `json!`, all the steps would be copied once more.
        let mut run = json!({"scenery": self.scenery, "note": self.note});
        run["steps"] = Value::Array(steps);
        run
    }
}

/// Makes a text fit a frame's sentence: any characters after the first `most` become one `…`.
pub fn shorten(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
