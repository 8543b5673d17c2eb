//! What would follow each move that the knight could make.

use super::branch::Branch;
use super::first_tour::has_tour;
use super::solve::{Solution, finish, forecast};
use crate::engine::{
    Budget, Count, Cut, Direction, Effort, GaveUp, Limits, Outcome, Search, Square, cut,
};

/// The outcome and the cost of one move, if the search were to take it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct MoveFuture {
    /// The direction of the move.
    pub direction: Direction,
    /// The square that the move leads to.
    pub square: Square,
    /// Whether a tour lies that way; `None` if that was not found out.
    pub outcome: Option<Outcome>,
    /// The back-offs from taking the move until the tour is found or the move is taken back. It is
    /// 0 for a move that is pruned, and `None` if even an estimate is out of reach.
    pub backoffs: Option<Count>,
    /// The rule that shows at once that no tour lies that way, if one does.
    pub reason: Option<Cut>,
    /// The limit that made the answer less precise than was asked for, if any did.
    pub(crate) cut_short: Option<GaveUp>,
}

impl Search {
    /// The future of each free direction from `Cur`, in direction order, with this search's
    /// strategy. Back-offs are exact where that is about a second's work, and otherwise estimated.
    ///
    /// ```
    /// use knights_tour::{Count, Limits, Outcome, Search, Setup, Size, Square};
    ///
    /// let path = [(0, 0), (1, 2), (0, 4), (2, 3), (0, 2)].map(|(x, y)| Square::new(x, y));
    /// let search = Search::with_path(Setup::new(Size::new(5, 5)?, path[0])?, &path)?;
    /// let second = &search.what_if(Limits::default())[1];
    /// assert_eq!(second.square, Square::new(2, 1));
    /// assert_eq!(second.outcome, Some(Outcome::NoTour));
    /// assert_eq!(second.backoffs, Some(Count::Exact(6867)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn what_if(&self, limits: Limits) -> Vec<MoveFuture> {
        let budget = &mut Budget::new(limits);
        let mut futures = move_outcomes(self, budget);
        add_move_costs(&mut futures, self, &[], Effort::Usual, budget);
        futures
    }
}

impl MoveFuture {
    /// Lists the free directions from `Cur`, with only what the pruning rules and theorems show.
    pub(crate) fn all_from(search: &Search) -> Vec<Self> {
        let mut futures = Vec::new();
        for direction in Direction::all() {
            let Some(square) = search.feasible(direction) else { continue };
            let reason = cut(search, square);
            let is_lost = reason.is_some() || search.setup().why_no_tour().is_some();
            let outcome = if is_lost { Some(Outcome::NoTour) } else { None };
            // A move that is pruned is never pushed, so it costs nothing.
            let is_pruned = reason.is_some() && search.setup().strategy.prunes();
            let backoffs = if is_pruned { Some(Count::Exact(0)) } else { None };
            futures.push(Self { direction, square, outcome, backoffs, reason, cut_short: None });
        }
        futures
    }

    pub(crate) fn learn_outcome(&mut self, has_tour: bool) {
        self.outcome = Some(if has_tour { Outcome::Tour } else { Outcome::NoTour });
    }

    /// Fills in the outcome and the cost from the solution of the search beyond the move.
    pub(crate) fn learn_cost(&mut self, beyond: &Solution) {
        self.learn_outcome(beyond.no_tour.is_none());
        self.backoffs = match beyond.backoffs() {
            // Taking the move itself back is one more back-off.
            Some(Count::Exact(backoffs)) if beyond.no_tour.is_some() => {
                Some(Count::Exact(backoffs + 1))
            }
            backoffs => backoffs,
        };
    }
}

/// Finds each move's outcome. Outcomes come before costs, so that a time limit hits the costs.
pub fn move_outcomes(search: &Search, budget: &mut Budget) -> Vec<MoveFuture> {
    let mut futures = MoveFuture::all_from(search);
    for future in &mut futures {
        if let Ok(has_tour) = has_tour(&search.beyond(future.direction), budget) {
            future.learn_outcome(has_tour);
        }
    }
    futures
}

/// Fills in each move's back-offs. A branch that is exact in `counted` is not counted again.
pub fn add_move_costs(
    futures: &mut [MoveFuture],
    search: &Search,
    counted: &[Branch],
    effort: Effort,
    budget: &mut Budget,
) {
    let moves = futures.len() as f64;
    for (index, future) in futures.iter_mut().enumerate() {
        if future.backoffs.is_some() {
            continue;
        }
        let is_this_move =
            |branch: &&Branch| branch.step == search.step() && branch.direction == future.direction;
        if let Some(branch) = counted.iter().find(is_this_move)
            && branch.nodes.is_exact()
        {
            future.learn_outcome(false);
            future.backoffs = Some(branch.nodes);
            continue;
        }
        let mut beyond = search.beyond(future.direction);
        let solve = |budget: &mut Budget| match effort {
            Effort::Exact => finish(&mut beyond, effort, budget),
            _ => forecast(&beyond, effort, budget),
        };
        match budget.part(index as f64 / moves, (index + 1) as f64 / moves, solve) {
            Ok(solution) => {
                future.learn_cost(&solution);
                future.cut_short = solution.cut_short(effort);
            }
            Err(GaveUp::TooDear) => future.cut_short = Some(GaveUp::OutOfReach),
            Err(why) => future.cut_short = Some(why),
        }
    }
}
