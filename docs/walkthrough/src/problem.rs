//! What the page knows about a problem.

use crate::code::Spot;

/// One problem's texts and examples.
///
/// The WebAssembly module must use none of this, since it is also in the page that shows no code.
pub struct Problem {
    /// The name of the problem's crate, and of its script in `page/`.
    pub name: &'static str,
    /// The words on the problem's tab.
    pub title: &'static str,
    /// The text of its `starter/README.md`.
    pub task: &'static str,
    /// The text of the SVG file that the task shows, if it shows one.
    pub task_picture: Option<&'static str>,
    /// The text of its `side-by-side.md`, from which the page takes the C and the Rust.
    pub side_by_side: &'static str,
    /// Every place in `side_by_side` that a frame may mark. A frame names one by its index.
    pub spots: &'static [Spot],
    /// The inputs that the page offers. The first is the example in the task.
    pub examples: &'static [Example],
}

/// An input that can be chosen from a list in the page.
pub struct Example {
    pub name: &'static str,
    pub input: &'static str,
}
