//! Builds and runs a student's program, and compares it with the engine.
//!
//! In comes a source file. Out goes a [`LabReport`]: how far the program is right, its first fault,
//! and a tape of what it did, for the screen.
//!
//! Read `starter/check.rs` first, which leads one save through the rest. `starter/` has the file that
//! a student begins with, and its six stages. `toolchain`, `workspace` and `process` build and run a
//! copy. `instrument/` makes the copy that prints the board of any other program.

mod edits;
mod instrument;
mod janitor;
mod process;
mod program;
mod report;
mod starter;
mod text;
mod tokens;
mod toolchain;
mod workspace;

pub use instrument::{Instrumented, NoBoard, instrument, line_to_add};
pub use janitor::{JANITOR_ARGUMENT, serve_as_janitor};
pub use program::StudentProgram;
pub use report::{Finding, LabOutcome, LabReport, NoBuild, Scene, StageOutcome};
pub use starter::{Checker, LabSettings, Stage, starter_text};
