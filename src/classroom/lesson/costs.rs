//! The ends of the searches that a lesson shows or quotes, worked out ahead.

use std::sync::Arc;

use super::SearchOrigin;
use crate::classroom::jobs::{Job, Jobs, Reply};
use crate::engine::Solution;

pub struct QuotedCosts {
    /// The searches stand in the order in which the lesson needs them.
    searches: Vec<QuotedSearch>,
}

struct QuotedSearch {
    origin: SearchOrigin,
    end: Reply<Arc<Solution>>,
}

impl QuotedCosts {
    pub fn new(origins: Vec<SearchOrigin>) -> Self {
        let waiting = |origin| QuotedSearch { origin, end: Reply::Waiting };
        Self { searches: origins.into_iter().map(waiting).collect() }
    }

    pub fn take_answers(&mut self, jobs: &Jobs) {
        for quoted in &mut self.searches {
            if quoted.end.is_waiting() {
                quoted.end = jobs.forecast(&quoted.origin.search());
            }
        }
    }

    /// Asks for the searches that pass the test.
    pub fn ask(&self, jobs: &mut Jobs, is_wanted: impl Fn(&SearchOrigin) -> bool) {
        for quoted in &self.searches {
            if quoted.end.is_waiting() && is_wanted(&quoted.origin) {
                jobs.want(Job::forecast(&quoted.origin.search()));
            }
        }
    }

    pub fn get(&self, origin: &SearchOrigin) -> Option<&Reply<Arc<Solution>>> {
        let quoted = self.searches.iter().find(|quoted| quoted.origin == *origin)?;
        Some(&quoted.end)
    }
}
