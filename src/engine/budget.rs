//! Limits on long work, and a way to watch or cancel it from another thread.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// Effort, in units of roughly a nanosecond. It is tallied and never timed, so that what counts as
/// cheap is the same on every machine.
pub type Work = u64;

pub const MILLISECOND: Work = 1_000_000;

/// Why long work stopped before its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GaveUp {
    /// The time limit passed.
    #[error("time limit reached")]
    Time,
    /// It would not fit in the memory limit.
    #[error("memory limit reached")]
    Memory,
    /// It is beyond what the method can count, whatever the limits.
    #[error("out of reach")]
    OutOfReach,
    /// It was called off, or was only worth a little effort.
    #[error("called off")]
    CalledOff,
}

/// How much time and memory long work may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// `None` for no limit.
    pub time: Option<Duration>,
    /// Bytes, for the tables of exact counting.
    pub memory: u64,
}

impl Default for Limits {
    /// 30 seconds and 2 GiB.
    fn default() -> Self {
        Self { time: Some(Duration::from_secs(30)), memory: 2 << 30 }
    }
}

/// What a worker shares with whoever waits for it.
#[derive(Debug, Default)]
pub struct Watch {
    cancelled: AtomicBool,
    progress: AtomicU64,
}

impl Watch {
    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        f64::from_bits(self.progress.load(Relaxed))
    }
}

#[derive(Clone, Debug)]
pub struct Budget {
    deadline: Option<Instant>,
    memory: u64,
    work_left: Work,
    unchecked: Work,
    watch: Arc<Watch>,
    /// The stretch of the whole job's progress that this budget's work stands for.
    span: (f64, f64),
}

impl Budget {
    pub fn new(limits: Limits) -> Self {
        Self {
            deadline: limits.time.and_then(|time| Instant::now().checked_add(time)),
            memory: limits.memory,
            work_left: Work::MAX,
            unchecked: 0,
            watch: Arc::default(),
            span: (0.0, 1.0),
        }
    }

    pub fn untimed() -> Self {
        Self::new(Limits { time: None, ..Limits::default() })
    }

    pub fn watch(&self) -> Arc<Watch> {
        Arc::clone(&self.watch)
    }

    pub fn memory(&self) -> u64 {
        self.memory
    }

    pub fn work_left(&self) -> Work {
        self.work_left
    }

    /// The same limits, for work that is only worth this much effort.
    pub fn capped(&self, work: Work) -> Self {
        Self { work_left: work, ..self.clone() }
    }

    /// Runs a part of the job that takes its progress from `from` to `to`.
    pub fn part<T>(&mut self, from: f64, to: f64, work: impl FnOnce(&mut Self) -> T) -> T {
        let whole = self.span;
        self.span = (self.overall(from), self.overall(to));
        let result = work(self);
        self.span = whole;
        result
    }

    pub fn report(&self, progress: f64) {
        // Non-negative floats order as their bits do.
        self.watch.progress.fetch_max(self.overall(progress).to_bits(), Relaxed);
    }

    pub fn spend(&mut self, work: Work) -> Result<(), GaveUp> {
        self.work_left = self.work_left.checked_sub(work).ok_or(GaveUp::CalledOff)?;
        self.unchecked += work;
        if self.unchecked < MILLISECOND / 4 {
            return Ok(());
        }
        self.unchecked = 0;
        self.check()
    }

    pub fn check(&self) -> Result<(), GaveUp> {
        if self.watch.cancelled.load(Relaxed) {
            Err(GaveUp::CalledOff)
        } else if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            Err(GaveUp::Time)
        } else {
            Ok(())
        }
    }

    /// Gives up early on work that, at its pace so far, would overrun the time limit several times over.
    pub fn foresee(&self, began: Instant, progress: f64) -> Result<(), GaveUp> {
        let taken = began.elapsed().as_secs_f64();
        let allowed = self
            .deadline
            .map_or(f64::MAX, |deadline| deadline.saturating_duration_since(began).as_secs_f64());
        if taken > 1.0 && taken / 5.0 > allowed * progress { Err(GaveUp::Time) } else { Ok(()) }
    }

    /// Tries work that the job can do without: `None` if it is too dear, and an error only if the
    /// whole job has to stop.
    pub fn attempt<T>(
        &self,
        cap: Work,
        work: impl FnOnce(&mut Self) -> Result<T, GaveUp>,
    ) -> Result<Option<T>, GaveUp> {
        let result = work(&mut self.capped(cap));
        result.map(Some).or_else(|_| self.check().map(|()| None))
    }

    fn overall(&self, progress: f64) -> f64 {
        let progress = if progress > 0.0 { progress.min(1.0) } else { 0.0 };
        self.span.0 + (self.span.1 - self.span.0) * progress
    }
}
