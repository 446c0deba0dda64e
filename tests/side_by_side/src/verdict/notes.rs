//! Sentences that fail no requirement, and whom they are for.
//!
//! A *hint* is of use only to the person who runs the checker: it names one of the checker's
//! options, or tells of that person's machine. It is kept apart from the words that it follows, so
//! that a letter can do without it.

use itertools::Itertools;

/// Who reads a report.
#[derive(Clone, Copy, PartialEq)]
pub enum Audience {
    /// Whoever has started the checker. Only this reader is shown hints.
    RunsTheChecker,
    /// A student who is sent feedback, and may have only their own program and a compiler.
    GetsALetter,
}

/// The notes about one program.
#[derive(Clone, Default)]
pub struct Notes {
    notes: Vec<Note>,
}

#[derive(Clone)]
struct Note {
    text: String,
    hint: Option<&'static str>,
}

impl Notes {
    pub fn push(&mut self, text: String) {
        self.push_with_hint(text, None);
    }

    pub fn push_with_hint(&mut self, text: String, hint: Option<&'static str>) {
        self.notes.push(Note { text, hint });
    }

    pub fn put_first(&mut self, text: String) {
        self.notes.insert(0, Note { text, hint: None });
    }

    pub fn is_empty(&self) -> bool {
        self.notes.is_empty()
    }

    /// Gives each note once, as this audience is to read it.
    pub fn told_to(&self, audience: Audience) -> Vec<String> {
        let mut texts = Vec::new();
        for Note { text, hint } in &self.notes {
            match (hint, audience) {
                (Some(hint), Audience::RunsTheChecker) => texts.push(format!("{text} {hint}")),
                _ => texts.push(text.clone()),
            }
        }
        texts.into_iter().unique().collect()
    }
}
