//! Judges what a student's program printed.

mod advice;
mod assignment;
mod attempt_verdict;
mod attempts;
mod bug;
mod columns;
mod comparison;
mod diagnosis;
mod frame;
mod log;
mod logs;
mod mark;
mod marker;
mod move_maker;
mod numbering;
mod origin;
mod path;
mod precedence;
mod recording;
mod referee;
mod results;
mod run;
mod run_verdict;
mod series;
mod trace;

pub use assignment::Assignment;
pub use attempts::{Attempt, AttemptSplitter, KEPT_TO_REPLAY};
pub use bug::{Bug, RunFault};
pub use comparison::Cause;
pub use mark::{Evidence, Facts, Mark, Remark, Tour, Verdict};
pub use marker::{Marked, Marker};
pub use origin::{CountRemark, Origin};
pub use path::Fault;
#[cfg(test)]
pub use path::{judge_numbers, judge_route};
