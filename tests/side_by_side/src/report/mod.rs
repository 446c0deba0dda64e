//! Turns verdicts into points, and into everything that the checker prints or writes.
//!
//! | Reader | Files |
//! | --- | --- |
//! | All of them | `marks` counts the points, and `layout` makes text safe and wraps it |
//! | A student | `text`, built from `part`, `evidence`, `columns`, `wrong_call` and `repeat` |
//! | A teacher | `table` and `summary` on the screen; `sheet`; `folder` under `--out` |
//! | A course's website | `grade`, `upload` and `gradescope` |

mod columns;
mod evidence;
pub mod folder;
mod grade;
pub mod gradescope;
mod layout;
pub mod marks;
mod one_line;
mod part;
mod repeat;
mod screen;
pub mod sheet;
pub mod summary;
pub mod table;
pub mod text;
mod text_settings;
mod upload;
mod wrong_call;

pub use self::columns::in_columns;
pub use self::layout::{indented, printable, wrap_and_indent};
pub use self::text_settings::{CommandLine, JudgingOption, Length, TextSettings};
