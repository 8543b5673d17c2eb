//! Students' work: what a file holds, the verdict on it, and a class's files.

mod class;
mod judge;
mod read;

pub use class::mark_all;
pub use judge::{Assignment, Cause, CountRemark, Evidence, Fault, Mark, Origin, Remark, Verdict};
pub use read::{MAX_BYTES, Unreadable};
