//! Students' work: what a file holds, the verdict on it, and a class's files.

mod class;
mod judge;
mod read;
mod trail;

pub use class::{ReadOptions, gather, mark_all, mark_file};
pub use judge::{
    Assignment, Bug, Cause, CountRemark, Evidence, Fault, Foul, KEPT_TO_REPLAY, Mark, Marker,
    Origin, Remark, Verdict,
};
pub use read::{MAX_BYTES, Unreadable};
