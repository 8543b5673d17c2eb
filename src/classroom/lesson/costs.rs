//! The ends of the searches that a lesson shows or quotes, worked out ahead.

use std::sync::Arc;

use super::Origin;
use crate::classroom::jobs::{Job, Jobs, Reply};
use crate::engine::Solution;

/// The searches stand in the order in which the lesson needs them.
pub struct QuotedCosts(Vec<(Origin, Reply<Arc<Solution>>)>);

impl QuotedCosts {
    pub fn new(origins: Vec<Origin>) -> Self {
        Self(origins.into_iter().map(|origin| (origin, Reply::Waiting)).collect())
    }

    pub fn take_answers(&mut self, jobs: &Jobs) {
        for (origin, reply) in &mut self.0 {
            if reply.is_waiting() {
                *reply = jobs.forecast(&origin.search());
            }
        }
    }

    /// Asks for the searches that pass the test.
    pub fn ask(&self, jobs: &mut Jobs, is_wanted: impl Fn(&Origin) -> bool) {
        for (origin, reply) in &self.0 {
            if reply.is_waiting() && is_wanted(origin) {
                jobs.want(Job::forecast(&origin.search()));
            }
        }
    }

    pub fn get(&self, origin: &Origin) -> Option<&Reply<Arc<Solution>>> {
        self.0.iter().find(|(other, _)| other == origin).map(|(_, reply)| reply)
    }
}
