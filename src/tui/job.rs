//! Work on another thread, so that the screen never waits.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, TryRecvError, channel};
use std::thread;
use std::time::Duration;

use crate::engine::{Budget, GaveUp, Limits, Monitor};

/// Dropping a job cancels it.
pub struct Job<T> {
    result: Receiver<Result<T, GaveUp>>,
    monitor: Arc<Monitor>,
}

impl<T: Send + 'static> Job<T> {
    /// With no time limit: the user can see it, and cancel it.
    pub fn start(work: impl FnOnce(&mut Budget) -> Result<T, GaveUp> + Send + 'static) -> Self {
        Self::within(Budget::untimed(), work)
    }

    /// For extras that nobody asked for, which must not keep a core busy for long.
    pub fn background(
        work: impl FnOnce(&mut Budget) -> Result<T, GaveUp> + Send + 'static,
    ) -> Self {
        let limits = Limits { time: Some(Duration::from_secs(3)), memory: 256 << 20 };
        Self::within(Budget::new(limits), work)
    }

    fn within(
        mut budget: Budget,
        work: impl FnOnce(&mut Budget) -> Result<T, GaveUp> + Send + 'static,
    ) -> Self {
        let ((sender, result), monitor) = (channel(), budget.monitor());
        // If no thread can be had, the sender is dropped, and `poll` reports that.
        let _ = thread::Builder::new().spawn(move || drop(sender.send(work(&mut budget))));
        Self { result, monitor }
    }

    pub fn progress(&self) -> f64 {
        self.monitor.progress()
    }

    /// The result of the job in `slot`, once there is one. That empties the slot.
    pub fn poll(slot: &mut Option<Self>) -> Option<Result<T, GaveUp>> {
        let result = match slot.as_ref()?.result.try_recv() {
            Ok(result) => result,
            Err(TryRecvError::Empty) => return None,
            Err(TryRecvError::Disconnected) => Err(GaveUp::Memory),
        };
        *slot = None;
        Some(result)
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.monitor.cancel();
    }
}

/// A value that a background job is working out.
pub struct Later<T> {
    job: Option<Job<T>>,
    value: Option<T>,
}

impl<T: Send + 'static> Later<T> {
    pub fn new(work: impl FnOnce(&mut Budget) -> Result<T, GaveUp> + Send + 'static) -> Self {
        Self { job: Some(Job::background(work)), value: None }
    }

    /// For a value that the screen cannot do without, so with no time limit.
    pub fn awaited(work: impl FnOnce(&mut Budget) -> Result<T, GaveUp> + Send + 'static) -> Self {
        Self { job: Some(Job::start(work)), value: None }
    }

    pub fn never() -> Self {
        Self { job: None, value: None }
    }

    pub fn poll(&mut self) {
        if let Some(result) = Job::poll(&mut self.job) {
            self.value = result.ok();
        }
    }

    pub fn is_pending(&self) -> bool {
        self.job.is_some()
    }

    pub fn get(&self) -> Option<&T> {
        self.value.as_ref()
    }
}
