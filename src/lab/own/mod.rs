//! A program that is not from the starter. We see only its lines, the writes to its board, what it
//! prints and how it ends.
//!
//! `check` leads a save through the rest. `copy` builds and runs the copy, which sends `events`.
//! `marking` judges the writes, and `excerpt` keeps a part of the run for the screen.

mod check;
mod copy;
mod events;
mod excerpt;
mod loops;
mod watched;

pub use check::check_own;
pub use watched::{ProgramEnd, WatchedProgram, WriteAtFault};
