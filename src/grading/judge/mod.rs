//! Judges what a student's program printed.

mod assignment;
mod bug;
mod diagnosis;
mod follower;
mod footage;
mod hearing;
mod ledger;
mod mark;
mod marker;
mod origin;
mod path;
mod precedence;
mod referee;
mod results;
mod runs;
mod series;
mod trace;
mod tracer;

pub use assignment::Assignment;
pub use bug::{Bug, Foul};
pub use hearing::{Hearing, KEPT_TO_REPLAY};
pub use mark::{Evidence, Facts, Mark, Remark, Verdict};
pub use marker::{Marked, Marker};
pub use origin::{CountRemark, Origin};
pub use path::Fault;
#[cfg(test)]
pub use path::{judge_numbers, judge_route};
pub use trace::Cause;
