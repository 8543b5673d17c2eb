//! Judges what a student's program printed.

mod assignment;
mod mark;
mod marker;
mod origin;
mod path;
mod trace;

pub use assignment::Assignment;
pub use mark::{Evidence, Mark, Remark, Verdict};
pub use marker::Marker;
pub use origin::{CountRemark, Origin};
pub use path::Fault;
#[cfg(test)]
pub use path::{judge_numbers, judge_route};
pub use trace::Cause;
