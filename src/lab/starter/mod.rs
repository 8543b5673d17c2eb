//! The file that a student begins with, and the six stages in which it is checked.
//!
//! `check` leads a save through them. `copy` makes the copy, and `runner` builds and runs it with the
//! `calls` of each stage. `log` reads what it did, which `compare_call` and `compare_search` compare
//! with the engine. `task` then runs the student's own task.

mod calls;
mod check;
mod compare;
mod compare_call;
mod compare_search;
mod copy;
mod fault;
mod log;
mod outline;
mod runner;
mod stage;
mod task;
mod task_changes;
mod template;

pub use calls::Call;
pub use check::check_starter;
pub use fault::{Crash, FaultKind, LabFault, Mismatch, Occasion};
pub use stage::Stage;
pub use task::new_marker;
pub use task_changes::TaskChanges;
pub use template::starter_text;
