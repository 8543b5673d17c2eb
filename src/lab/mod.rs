//! Builds and runs a student's program, and compares it with the engine.
//!
//! In comes a source file. Out goes a [`LabReport`]: how far the program is right, its first fault,
//! and a tape of what it did, for the screen.
//!
//! Read `checker.rs` first. It hands a file from the starter to `starter/`, which has the six stages,
//! and any other program to `own/`, which watches its board. `instrument/` makes the copy for that,
//! and for the command of the same name. `toolchain`, `compile`, `workspace` and `process` build and
//! run a copy.

mod checker;
mod compile;
mod edits;
mod functions;
mod habits;
mod instrument;
mod janitor;
mod outcome;
mod own;
mod process;
mod program;
mod report;
mod save;
mod starter;
mod statements;
mod text;
mod tokens;
mod toolchain;
mod workspace;

pub use checker::Checker;
pub use habits::{has_main, java_main_class};
pub use instrument::{NoBoard, WatchedBoard, line_to_add, printing_copy};
pub use janitor::{JANITOR_ARGUMENT, serve_as_janitor};
pub use outcome::LabOutcome;
pub use program::{ProgramFile, StudentProgram};
pub use report::{Finding, LabReport, NoBuild, Scene, SceneKind, StageOutcome};
pub use save::LabSettings;
pub use starter::{Call, Stage, starter_text};
