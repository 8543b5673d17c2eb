//! Looks up the answer to each kind of job. Looking does not ask for the job.

use std::sync::Arc;

use num_bigint::BigUint;

use super::job::JobAnswer;
use super::{Job, Jobs, Jump, Reply};
use crate::engine::{Budget, Count, MoveAtStep, Search, Setup, Solution, Span, Step, work};

/// Looks up a job whose answer is of this kind.
macro_rules! reply {
    ($jobs:ident, $job:expr, $kind:path) => {
        match $jobs.reply_to(&$job) {
            Reply::Waiting => Reply::Waiting,
            Reply::Known($kind(answer)) => Reply::Known(answer),
            _ => Reply::OutOfReach,
        }
    };
}

impl Jobs {
    pub fn forecast(&self, search: &Search) -> Reply<Arc<Solution>> {
        reply!(self, Job::forecast(search), JobAnswer::Solution)
    }

    pub fn rough_cost(&self, setup: Setup) -> Reply<Count> {
        reply!(self, Job::RoughCost(setup), JobAnswer::Cost)
    }

    pub fn has_tour(&self, search: &Search) -> Reply<bool> {
        reply!(self, Job::HasTour(search.clone()), JobAnswer::HasTour)
    }

    pub fn count_tours(&self, setup: Setup) -> Reply<BigUint> {
        reply!(self, Job::CountTours(setup), JobAnswer::Tours)
    }

    pub fn branch_sizes(&self, search: &Search, moves: &[MoveAtStep]) -> Reply<Vec<Option<Count>>> {
        reply!(self, Job::BranchSizes(search.clone(), moves.into()), JobAnswer::Sizes)
    }

    pub fn jump(&self, jump: &Jump) -> Reply<Vec<Search>> {
        reply!(self, Job::Jump(jump.clone()), JobAnswer::Searches)
    }

    /// Most steps are soon erased. Those are worked out at once, so that their pane does not
    /// flicker.
    pub fn span(&self, search: &Search, step: Step) -> Reply<Span> {
        let job = Job::span(search, step);
        if !self.is_answered(&job) && !self.is_running(&job) {
            let at_once = Budget::untimed().within(work::WITHOUT_DELAY, |budget| job.run(budget));
            if let Ok(JobAnswer::Span(span)) = at_once {
                return Reply::Known(span);
            }
        }
        reply!(self, job, JobAnswer::Span)
    }
}
