//! Work on another thread, so that the screen never waits.

use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::Duration;

use crate::engine::{Budget, GaveUp, Monitor};

/// How often the result of a job is looked for.
pub const POLL: Duration = Duration::from_millis(15);

/// The shortest of these waits; `None` if nothing is waited for.
pub fn soonest(waits: impl IntoIterator<Item = Option<Duration>>) -> Option<Duration> {
    waits.into_iter().flatten().min()
}

/// It has no time limit. Dropping it cancels it.
pub struct Job<T> {
    result: Arc<OnceLock<Result<T, GaveUp>>>,
    monitor: Arc<Monitor>,
}

impl<T: Send + Sync + 'static> Job<T> {
    pub fn start(work: impl FnOnce(&mut Budget) -> Result<T, GaveUp> + Send + 'static) -> Self {
        let mut budget = Budget::untimed();
        let job = Self { result: Arc::default(), monitor: budget.monitor() };
        let result = Arc::clone(&job.result);
        if thread::Builder::new().spawn(move || drop(result.set(work(&mut budget)))).is_err() {
            drop(job.result.set(Err(GaveUp::Memory)));
        }
        job
    }

    /// `None` while it is running.
    pub fn result(&self) -> Option<Result<&T, GaveUp>> {
        self.result.get().map(|result| result.as_ref().map_err(|&why| why))
    }

    /// Its answer, if it has ended with one.
    pub fn answer(&self) -> Option<&T> {
        self.result()?.ok()
    }

    pub fn wait(&self) -> Option<Duration> {
        self.result().is_none().then_some(POLL)
    }

    pub fn progress(&self) -> f64 {
        self.monitor.progress()
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.monitor.cancel();
    }
}
