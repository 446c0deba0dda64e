//! What the page knows about a problem.

use crate::code::Spot;

/// The WebAssembly module must use none of this, since a page may be meant to show no code.
pub struct Problem {
    /// That of its crate, and of its script in `page/`.
    pub name: &'static str,
    pub title: &'static str,
    /// Its `starter/README.md`.
    pub task: &'static str,
    /// The text of the SVG file that the task shows, if it shows one.
    pub task_picture: Option<&'static str>,
    /// Its `side-by-side.md`.
    pub page: &'static str,
    /// Every place in that page that a frame may mark. A step names one by its index.
    pub spots: &'static [Spot],
    /// The name and the input of each. The first is the task's own.
    pub examples: &'static [(&'static str, &'static str)],
}
