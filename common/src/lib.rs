//! What the four programs share: reading input, ending a program, and the look of `--explain`.
//!
//! Input passes through three layers: `text` turns bytes into characters,
//! [`Reader`] turns those into words, and [`List`] checks the punctuation
//! between words. None of them keeps more than one word in memory.

mod console;
mod list;
mod program;
mod reader;
mod story;
mod text;

pub use console::Console;
pub use list::{List, Span};
pub use program::{Exit, Program, explain_option};
pub use reader::{BadInput, Reader, Word};
pub use story::{Style, WIDTH, wrap};
