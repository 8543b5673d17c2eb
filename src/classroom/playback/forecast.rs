//! How a search will end, and at what cost. It is worked out once, for every screen that asks.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::Job;
use crate::engine::{Effort, GaveUp, Search, Solution, forecast};

/// Enough for every start of the chessboard, with each strategy.
const MAX_KEPT: usize = 200;

/// Each search at its tick 0, with its job; the oldest first.
type Known = Vec<(Search, Arc<Job<Solution>>)>;

fn known() -> MutexGuard<'static, Known> {
    static KNOWN: Mutex<Known> = Mutex::new(Vec::new());
    KNOWN.lock().unwrap_or_else(PoisonError::into_inner)
}

/// One that is not finished is cancelled when nobody holds it any more.
pub struct Forecast {
    pub job: Arc<Job<Solution>>,
}

impl Forecast {
    pub fn of(search: &Search) -> Self {
        let (origin, mut known) = (search.restarted(), known());
        if let Some((_, job)) = known.iter().find(|(other, _)| *other == origin) {
            return Self { job: Arc::clone(job) };
        }
        let search = origin.clone();
        let job = Arc::new(Job::start(move |budget| match search.setup().remembers_d() {
            true => forecast(&search, Effort::Usual, budget),
            false => Err(GaveUp::OutOfReach),
        }));
        if known.len() == MAX_KEPT {
            known.remove(0);
        }
        known.push((origin, Arc::clone(&job)));
        Self { job }
    }
}

impl Drop for Forecast {
    fn drop(&mut self) {
        let mut known = known();
        let held_by_the_list_alone = Arc::strong_count(&self.job) == 2;
        if held_by_the_list_alone && self.job.result().is_none() {
            known.retain(|(_, job)| !Arc::ptr_eq(job, &self.job));
        }
    }
}
