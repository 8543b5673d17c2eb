//! Students' work: what a file holds and the verdict on it; and a class's roster, tasks and gradebook.

mod assignments;
mod class;
mod class_changes;
mod class_folders;
mod course_systems;
mod file_kind;
mod gradebook;
mod hand_in;
mod html;
mod instrument;
mod judge;
mod moves;
mod names;
mod owners;
mod read;
mod roster;
mod roster_columns;
mod sheet;
mod tasks;
mod text;
mod word;
mod workbook;
mod xls_records;

pub use assignments::{Assignments, COLUMNS, Task, read_assignments, read_former_tasks};
pub use class::{MAX_SOURCE_BYTES, ReadOptions, mark_all, mark_to_replay};
pub use class_changes::{ClassChanges, GivenTasks};
pub use gradebook::{Grade, Gradebook, Standing, UnownedFile, grade};
pub use hand_in::HandIn;
pub use instrument::{Instrumented, NoBoard, SourceLanguage, instrument};
pub use judge::{
    Assignment, Bug, Cause, CountRemark, Evidence, Fault, KEPT_TO_REPLAY, Mark, Origin, Remark,
    RunFault, Verdict,
};
pub use read::{MAX_BYTES, StatedCount, Unreadable};
pub use roster::{Student, read_rosters};
pub use roster_columns::Choice;
pub use sheet::{BadSheet, MOST_SHEET_BYTES, MOST_STUDENTS, SheetRow, rows_of_text};
pub use tasks::{Exercise, NoTask, TICKS_ASKED, is_from_seed, set_tasks};
pub use text::SHEET_COLUMNS;
pub use workbook::{Worksheet, is_workbook, read_workbook};
