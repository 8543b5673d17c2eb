//! Gathers the parts of a file, as they are read, into one value: what was [`Seen`].
//!
//! `attempts` sorts the parts. It hands a log to `logs`, a trace to `trace`, and boards that follow
//! one another to `series`, and each of those gives a run. `results` checks each board or route.

mod attempts;
mod columns;
mod excerpt;
mod hints;
mod logs;
mod results;
mod seen;
mod series;
mod trace;

pub use attempts::{AttemptSplitter, KEPT_TO_DIAGNOSE, KEPT_TO_REPLAY, MAX_ATTEMPTS};
pub use excerpt::{Difference, TraceExcerpt};
pub use hints::BoardHint;
pub use results::{CheckedResult, Flaw, FlawedResult, ResultShape, Tour};
pub use seen::{Attempt, ProgramOutput, Seen};
