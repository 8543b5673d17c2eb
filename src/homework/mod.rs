//! A class's homework: who is in it, each one's task, and whose files are whose.

mod assignments;
mod gradebook;
mod owners;
mod roster;
mod sheet;
mod tasks;

pub use assignments::{COLUMNS, Task, read_assignments};
pub use gradebook::{Grade, grade};
pub use owners::Unowned;
pub use roster::{Student, read_roster};
pub use sheet::{BadSheet, MOST_SHEET_BYTES, MOST_STUDENTS, check_bytes};
pub use tasks::{Exercise, TICKS_ASKED, set_tasks};
