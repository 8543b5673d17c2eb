//! The move that costs a search its time, beside the move that the tour makes instead.

use super::PendingFuture;
use crate::engine::{Count, MoveAtStep, MoveFuture, Solution, Square, Step, Tick};

/// A wrong move with fewer nodes under it is not pointed out.
const MIN_NODES: Tick = 1000;

pub struct CostlyMove {
    pub step: Step,
    /// The square of the step before, if there is one.
    pub before: Option<Square>,
    pub from: Square,
    pub wrong: MoveFuture,
    pub right: PendingFuture,
}

impl CostlyMove {
    /// Gives `None` unless the move is costly.
    pub fn new((step, direction): MoveAtStep, nodes: Count, solution: &Solution) -> Option<Self> {
        if nodes.rounded() < MIN_NODES {
            return None;
        }
        let height = step as usize - 1;
        let parent = solution.end.ancestor(height);
        let on_tour = solution.end.stack()[height].d?;
        let futures = MoveFuture::all_from(&parent);
        let future_of = |k| futures.iter().find(|future| future.direction == k).cloned();
        let mut wrong = future_of(direction)?;
        let mut right = future_of(on_tour)?;
        wrong.learn_outcome(false);
        wrong.backoffs = Some(nodes);
        right.learn_outcome(true);
        Some(Self {
            step,
            before: parent.stack().last().map(|spot| spot.square),
            from: parent.cur().square,
            wrong,
            right: PendingFuture::new(&parent, right),
        })
    }

    /// Whether this is about that branch, with that size.
    pub fn is(&self, branch: MoveAtStep, nodes: Count) -> bool {
        (self.step, self.wrong.direction) == branch && self.wrong.backoffs == Some(nodes)
    }
}
