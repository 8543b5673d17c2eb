//! The move that costs a search its time, beside the move that the tour makes instead.

use super::Forecast;
use crate::engine::{Count, Direction, MoveFuture, Search, Solution, Square, Step, Tick};

/// A wrong move with fewer nodes under it is not pointed out.
const COSTLY: Tick = 1000;

/// The step that a move leaves from, and its direction.
pub type Move = (Step, Direction);

pub struct WrongMove {
    pub step: Step,
    /// The square of the step before, if there is one.
    pub before: Option<Square>,
    pub from: Square,
    pub wrong: MoveFuture,
    pub right: MoveFuture,
    /// The search beyond the right move, until its cost is known.
    forecast: Option<Forecast>,
}

/// The first move of the path that the tour does not make, or else the costliest that has been
/// taken back.
pub fn find(search: &Search, solution: &Solution) -> Option<Move> {
    let tour = solution.no_tour.is_none().then_some(&solution.end)?;
    for ((ours, theirs), step) in search.stack().iter().zip(tour.stack()).zip(1..) {
        if ours.d != theirs.d {
            return Some((step, ours.d?));
        }
    }
    let just_failed = search.cur().d.map(|d| (search.step(), d));
    let failed = solution.branches.iter().filter(|branch| {
        branch.step < search.step() || Some((branch.step, branch.direction)) == just_failed
    });
    let costliest = failed.max_by(|a, b| a.nodes.to_f64().total_cmp(&b.nodes.to_f64()))?;
    Some((costliest.step, costliest.direction))
}

impl WrongMove {
    /// `None` unless it is costly.
    pub fn new((step, direction): Move, nodes: Count, solution: &Solution) -> Option<Self> {
        if nodes.rounded() < COSTLY {
            return None;
        }
        let height = step as usize - 1;
        let (parent, on_tour) = (solution.end.ancestor(height), solution.end.stack()[height].d?);
        let futures = MoveFuture::all_from(&parent);
        let future_of = |k| futures.iter().find(|future| future.direction == k).cloned();
        let (mut wrong, mut right) = (future_of(direction)?, future_of(on_tour)?);
        wrong.learn_outcome(false);
        wrong.backoffs = Some(nodes);
        right.learn_outcome(true);
        Some(Self {
            step,
            before: parent.stack().last().map(|spot| spot.square),
            from: parent.cur().square,
            wrong,
            right,
            forecast: Some(Forecast::of(&parent.beyond(on_tour))),
        })
    }

    pub fn advance(&mut self) {
        let finished = self.forecast.take_if(|forecast| forecast.job.result().is_some());
        if let Some(solution) = finished.as_ref().and_then(|forecast| forecast.job.answer()) {
            self.right.learn_cost(solution);
        }
    }

    pub fn is_pending(&self) -> bool {
        self.forecast.is_some()
    }

    pub fn is(&self, branch: Move, nodes: Count) -> bool {
        (self.step, self.wrong.direction) == branch && self.wrong.backoffs == Some(nodes)
    }
}
