//! Students' work: what a file holds and the verdict on it; and a class's roster, tasks and gradebook.

mod assignments;
mod class;
mod gradebook;
mod judge;
mod moves;
mod owners;
mod read;
mod roster;
mod sheet;
mod tasks;
mod text;

pub use assignments::{COLUMNS, Task, read_assignments};
pub use class::{ReadOptions, gather, mark_all, mark_file};
pub use gradebook::{Grade, grade};
pub use judge::{
    Assignment, Bug, Cause, CountRemark, Evidence, Fault, KEPT_TO_REPLAY, Mark, Marker, Origin,
    Remark, RunFault, Verdict,
};
pub use owners::Unowned;
pub use read::{Examples, MAX_BYTES, Unreadable};
pub use roster::{Student, read_roster};
pub use sheet::{BadSheet, MOST_SHEET_BYTES, MOST_STUDENTS, check_bytes};
pub use tasks::{Exercise, TICKS_ASKED, set_tasks};
pub use text::{LOG_WORDS, PRINT_STATEMENTS};
