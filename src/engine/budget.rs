//! Limits on long work, and a way to watch or cancel it from another thread.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use super::work::{BETWEEN_CHECKS, TRIAL, UNLIMITED, Work};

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
    /// It was cancelled.
    #[error("called off")]
    CalledOff,
    /// It needs more work than was allowed for it.
    #[error("too dear")]
    TooDear,
}

/// How much time and memory long work may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// `None` for no limit.
    pub time: Option<Duration>,
    /// The bytes that the tables of an exact count may take.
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
pub struct Monitor {
    cancelled: AtomicBool,
    progress: AtomicU64,
}

impl Monitor {
    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    /// Sets the progress back to 0, for a command whose next stage has a bar of its own.
    pub fn reset_progress(&self) {
        self.progress.store(0, Relaxed);
    }

    /// The share of the work that is done, from 0 to 1.
    pub fn progress(&self) -> f64 {
        f64::from_bits(self.progress.load(Relaxed))
    }
}

/// What a piece of work may still use. `within` and `attempt` give a part of it to a callee.
#[derive(Debug)]
pub struct Budget {
    deadline: Option<Instant>,
    memory: u64,
    work_left: Work,
    work_since_check: Work,
    work_done: Work,
    /// The job is out of reach once its progress shows that it needs more work than this.
    patience: Option<Work>,
    monitor: Arc<Monitor>,
    /// The part of the whole job's progress, from 0 to 1, that this budget's work covers.
    progress_range: (f64, f64),
}

impl Budget {
    pub fn new(limits: Limits) -> Self {
        Self {
            deadline: limits.time.and_then(|time| Instant::now().checked_add(time)),
            memory: limits.memory,
            work_left: UNLIMITED,
            work_since_check: 0,
            work_done: 0,
            patience: None,
            monitor: Arc::default(),
            progress_range: (0.0, 1.0),
        }
    }

    pub fn untimed() -> Self {
        Self::new(Limits { time: None, ..Limits::default() })
    }

    /// Has no time limit, but gives up on a job whose pace shows that it needs more than `patience`.
    pub fn with_patience(patience: Work) -> Self {
        Self { patience: Some(patience), ..Self::untimed() }
    }

    pub fn monitor(&self) -> Arc<Monitor> {
        Arc::clone(&self.monitor)
    }

    pub fn memory(&self) -> u64 {
        self.memory
    }

    pub fn time_left(&self) -> Duration {
        self.deadline.map_or(Duration::MAX, |end| end.saturating_duration_since(Instant::now()))
    }

    pub fn work_left(&self) -> Work {
        self.work_left
    }

    /// An equal share of the work that is left, for one of `parts` jobs that run side by side.
    pub fn share(&self, parts: usize) -> Self {
        let work_left = match self.work_left {
            UNLIMITED => UNLIMITED,
            left => left / parts.max(1) as Work,
        };
        Self { work_left, monitor: self.monitor(), progress_range: (0.0, 0.0), ..*self }
    }

    /// Runs `work` with at most `cap` to spend, and deducts what it spent.
    pub fn within<T>(&mut self, cap: Work, work: impl FnOnce(&mut Self) -> T) -> T {
        let had = self.work_left;
        let granted = had.min(cap);
        self.work_left = granted;
        let result = work(self);
        let spent = granted - self.work_left;
        self.work_left = if had == UNLIMITED { had } else { had - spent };
        result
    }

    /// Runs a part of the job that takes its progress from `from` to `to`.
    pub fn part<T>(&mut self, from: f64, to: f64, work: impl FnOnce(&mut Self) -> T) -> T {
        let whole = self.progress_range;
        self.progress_range = (self.overall_progress(from), self.overall_progress(to));
        let result = work(self);
        self.progress_range = whole;
        result
    }

    pub fn report(&self, progress: f64) {
        // Progress is never negative, so the larger float also has the larger bits.
        self.monitor.progress.fetch_max(self.overall_progress(progress).to_bits(), Relaxed);
    }

    pub fn spend(&mut self, work: Work) -> Result<(), GaveUp> {
        if self.work_left != UNLIMITED {
            self.work_left = self.work_left.checked_sub(work).ok_or(GaveUp::TooDear)?;
        }
        self.work_done = self.work_done.saturating_add(work);
        self.work_since_check = self.work_since_check.saturating_add(work);
        if self.work_since_check < BETWEEN_CHECKS {
            return Ok(());
        }
        self.work_since_check = 0;
        self.check()
    }

    pub fn check(&self) -> Result<(), GaveUp> {
        if self.monitor.cancelled.load(Relaxed) {
            Err(GaveUp::CalledOff)
        } else if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            Err(GaveUp::Time)
        } else if self.patience.is_some_and(|patience| self.is_hopeless(patience)) {
            Err(GaveUp::OutOfReach)
        } else {
            Ok(())
        }
    }

    fn is_hopeless(&self, patience: Work) -> bool {
        self.work_done > TRIAL && self.work_done as f64 > patience as f64 * self.monitor.progress()
    }

    /// Gives up early on work that, at its pace so far, would overrun the time limit several times over.
    pub fn check_pace(&self, began: Instant, progress: f64) -> Result<(), GaveUp> {
        let taken = began.elapsed().as_secs_f64();
        let allowed = self
            .deadline
            .map_or(f64::MAX, |deadline| deadline.saturating_duration_since(began).as_secs_f64());
        if taken > 1.0 && taken / 5.0 > allowed * progress { Err(GaveUp::Time) } else { Ok(()) }
    }

    /// Tries optional work: `None` if it fails within `cap`, and an error if the whole job has to
    /// stop. Running out of less than `cap` is an error, so no answer depends on what was left.
    pub fn attempt<T>(
        &mut self,
        cap: Work,
        work: impl FnOnce(&mut Self) -> Result<T, GaveUp>,
    ) -> Result<Option<T>, GaveUp> {
        let had_enough = cap <= self.work_left;
        match self.within(cap, work) {
            Ok(answer) => Ok(Some(answer)),
            Err(GaveUp::TooDear) if !had_enough => Err(GaveUp::TooDear),
            Err(_) => self.check().map(|()| None),
        }
    }

    fn overall_progress(&self, progress: f64) -> f64 {
        let progress = if progress > 0.0 { progress.min(1.0) } else { 0.0 };
        let (from, to) = self.progress_range;
        from + (to - from) * progress
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_part_cannot_grant_itself_more_than_the_whole_has() {
        Budget::untimed().within(100, |whole| {
            assert_eq!(whole.within(UNLIMITED, |part| part.spend(101)), Err(GaveUp::TooDear));
            assert_eq!(whole.within(70, |part| part.spend(60)), Ok(()));
            assert_eq!(whole.work_left(), 40);
            assert_eq!(whole.attempt(30, |part| part.spend(35)), Ok(None));
            assert_eq!(whole.attempt(50, |part| part.spend(45)), Err(GaveUp::TooDear));
            assert_eq!(whole.share(4).work_left(), 10);
        });
    }

    #[test]
    fn patience_runs_out_only_if_the_pace_is_too_slow() {
        for (progress, expected) in [(0.5, Ok(())), (0.01, Err(GaveUp::OutOfReach))] {
            let mut budget = Budget::with_patience(10 * TRIAL);
            assert_eq!(budget.spend(TRIAL), Ok(()));
            budget.report(progress);
            assert_eq!(budget.spend(TRIAL), expected);
        }
    }

    #[test]
    fn an_attempt_that_is_called_off_stops_the_whole_job() {
        let mut budget = Budget::untimed();
        budget.monitor().cancel();
        assert_eq!(budget.attempt(UNLIMITED, |part| part.check()), Err(GaveUp::CalledOff));
    }
}
