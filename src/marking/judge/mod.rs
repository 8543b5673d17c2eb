//! Decides on what was seen, and says why.
//!
//! `verdict` decides, and is the place to begin. `explain` then makes the [`Mark`] from its answer,
//! with help from `explain_result`, `explain_run` and `explain_source`. `origin` and `advice` ask
//! the engine which search a tour comes from, and how long a search takes.

mod advice;
mod chatter;
mod explain;
mod explain_result;
mod explain_run;
mod explain_source;
mod mark;
mod origin;
mod remark;
mod verdict;

pub use explain::explain;
pub use mark::{Evidence, Mark};
pub use origin::{CountRemark, KnownSearches, TourOrigin};
pub use remark::Remark;
pub use verdict::{Verdict, decide};
