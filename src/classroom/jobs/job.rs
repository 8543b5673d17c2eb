//! The kinds of job, and how each is done.

use std::sync::Arc;

use num_bigint::BigUint;

use super::Jump;
use super::step_question::StepQuestion;
use crate::engine::{
    Budget, Count, Effort, GaveUp, MoveAtStep, Search, Setup, Solution, Span, Step, branch_size,
    count_tours, forecast, forecast_past_tours, has_tour, span, work,
};

/// A job holds all that its answer depends on, so equal jobs share one answer.
#[derive(Clone, PartialEq)]
pub enum Job {
    /// How a search at its tick 0 will end, and at what cost.
    Forecast(Search),
    /// The back-offs of a search, quickly and roughly.
    RoughCost(Setup),
    HasTour(Search),
    /// The tours from a start, if they can be counted in a moment.
    CountTours(Setup),
    /// The nodes under each of these failed moves from the search's path.
    BranchSizes(Search, Vec<MoveAtStep>),
    Jump(Jump),
    /// When a step was entered, and when it will be erased.
    Span(StepQuestion),
}

#[derive(Clone)]
pub enum JobAnswer {
    Solution(Arc<Solution>),
    Cost(Count),
    HasTour(bool),
    Tours(BigUint),
    Sizes(Vec<Option<Count>>),
    Searches(Vec<Search>),
    Span(Span),
}

/// What is known so far of a job's answer.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Reply<T> {
    #[default]
    Waiting,
    Known(T),
    OutOfReach,
}

impl<T> Reply<T> {
    pub fn is_waiting(&self) -> bool {
        matches!(self, Self::Waiting)
    }

    pub fn known(&self) -> Option<&T> {
        match self {
            Self::Known(answer) => Some(answer),
            Self::Waiting | Self::OutOfReach => None,
        }
    }
}

impl Job {
    /// A search ends alike from any of its ticks, so they all share the forecast from tick 0.
    pub fn forecast(search: &Search) -> Self {
        Self::Forecast(search.restarted())
    }

    pub fn span(search: &Search, step: Step) -> Self {
        Self::Span(StepQuestion { search: search.clone(), step })
    }

    pub(super) fn run(&self, budget: &mut Budget) -> Result<JobAnswer, GaveUp> {
        Ok(match self {
            // A program that forgets d never ends.
            Self::Forecast(search) if !search.setup().remembers_d() => {
                return Err(GaveUp::OutOfReach);
            }
            Self::Forecast(search) => {
                JobAnswer::Solution(Arc::new(forecast_past_tours(search, budget)?))
            }
            Self::RoughCost(setup) => {
                let solution = forecast(&Search::new(*setup), Effort::Rough, budget)?;
                JobAnswer::Cost(solution.backoffs().ok_or(GaveUp::OutOfReach)?)
            }
            Self::HasTour(search) => JobAnswer::HasTour(has_tour(search, budget)?),
            Self::CountTours(Setup { size, start, kind, .. }) => {
                let count = |budget: &mut _| count_tours(*size, Some(*start), *kind, budget);
                JobAnswer::Tours(budget.within(work::for_tour_count(*size), count)?)
            }
            Self::BranchSizes(search, moves) => {
                let size = |&branch| branch_size(search, branch, Effort::Rough, budget).ok();
                JobAnswer::Sizes(moves.iter().map(size).collect())
            }
            Self::Span(asked) => JobAnswer::Span(span(&asked.search, asked.step, budget)?),
            Self::Jump(jump) => JobAnswer::Searches(jump.run(budget)?),
        })
    }
}
