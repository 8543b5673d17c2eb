//! What would follow each move from `Cur`: first whether there is a tour, and then at what cost.

use crate::classroom::jobs::{Job, Jobs, NeedsJobs, Reply};
use crate::engine::{MoveFuture, Search};

pub struct Futures {
    pub moves: Vec<PendingFuture>,
}

pub struct PendingFuture {
    pub known: MoveFuture,
    /// True once nothing more will be found out.
    pub is_done: bool,
    /// The search that goes on from the move.
    beyond: Search,
}

impl Futures {
    pub fn of(search: &Search) -> Self {
        let pending = |known| PendingFuture::new(search, known);
        Self { moves: MoveFuture::all_from(search).into_iter().map(pending).collect() }
    }
}

impl NeedsJobs for Futures {
    fn take_answers(&mut self, jobs: &Jobs) {
        for pending in &mut self.moves {
            if pending.known.outcome.is_none()
                && let Reply::Known(has_tour) = jobs.has_tour(&pending.beyond)
            {
                pending.known.learn_outcome(has_tour);
            }
            pending.take_cost(jobs);
        }
    }

    fn ask(&self, jobs: &mut Jobs) {
        for pending in &self.moves {
            if pending.known.outcome.is_none() {
                jobs.want(Job::HasTour(pending.beyond.clone()));
            }
        }
        for pending in &self.moves {
            pending.ask_for_cost(jobs);
        }
    }
}

impl PendingFuture {
    pub fn new(search: &Search, known: MoveFuture) -> Self {
        Self { beyond: search.beyond(known.direction), is_done: known.backoffs.is_some(), known }
    }

    pub fn ask_for_cost(&self, jobs: &mut Jobs) {
        if !self.is_done {
            jobs.want(Job::forecast(&self.beyond));
        }
    }

    pub fn take_cost(&mut self, jobs: &Jobs) {
        if self.is_done {
            return;
        }
        let reply = jobs.forecast(&self.beyond);
        if let Reply::Known(solution) = &reply {
            self.known.learn_cost(solution);
        }
        self.is_done = !reply.is_waiting();
    }
}
