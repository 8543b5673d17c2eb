//! Work that takes too long for a key to wait for.
//!
//! After every change, an activity first takes in the answers that have come, and then asks for the
//! jobs that it still needs. Nothing here starts a thread: the terminal runs the jobs on its own,
//! and an export runs them at once.

mod job;
mod jump;
mod queue;
mod replies;
mod step_question;

pub use job::{Job, Reply};
pub use jump::{Jump, JumpGoal};
pub use queue::{FinishedJob, Jobs, MAX_RUNNING_JOBS, NeedsJobs, StartedJob};
