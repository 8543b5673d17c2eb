//! How a search ends and what it costs, however long running it would take.

use super::branch::{Effort, failed_branches, walk_on};
use super::first_tour::first_tour;
use crate::engine::{
    Board, Budget, Count, GaveUp, Limits, MILLISECOND, NoTour, Search, Setup, Strategy, Tick, Work,
};

/// The end of a search.
#[derive(Clone, Debug)]
pub struct Solution {
    pub(crate) end: Search,
    pub(crate) no_tour: Option<NoTour>,
    pub(crate) backoffs: Option<Count>,
    /// Why the back-offs are not exact.
    pub(crate) shortfall: Option<GaveUp>,
}

impl Solution {
    /// The tour that the search ends with, or why there is none.
    pub fn tour(&self) -> Result<&Board, NoTour> {
        self.no_tour.map_or(Ok(self.end.board()), Err)
    }

    /// The back-offs of the whole search, unless even an estimate is out of reach.
    pub fn backoffs(&self) -> Option<Count> {
        self.backoffs
    }

    pub(crate) fn ticks(&self) -> Option<Count> {
        let pushes_kept = Count::Exact((self.end.stack().len() - self.end.given()) as Tick);
        self.backoffs.map(|backoffs| backoffs + backoffs + pushes_kept)
    }
}

/// Finds the very tour that the search would end with. Its back-offs are exact where that is
/// about a second's work, and otherwise estimated.
///
/// ```
/// use knights_tour::{Count, Limits, Setup, solve};
///
/// let solution = solve(Setup::default(), Limits::default())?;
/// assert_eq!(solution.backoffs(), Some(Count::Exact(3_242_001)));
/// assert!(solution.tour().is_ok());
/// # Ok::<(), knights_tour::GaveUp>(())
/// ```
pub fn solve(setup: Setup, limits: Limits) -> Result<Solution, GaveUp> {
    finish(&mut Search::new(setup), Effort::Cheap, &mut Budget::new(limits))
}

/// Solves the search that `search` is a state of. On giving up, `search` is as far as it was walked.
pub fn finish(
    search: &mut Search,
    effort: Effort,
    budget: &mut Budget,
) -> Result<Solution, GaveUp> {
    let setup = search.setup();
    // A program with a mistake ends in its own way, if it ends at all.
    let theorem = setup.why_no_tour().filter(|_| setup.is_right());
    if !search.is_exact() {
        *search = search.restarted();
    }
    let (origin, provable) = (search.restarted(), setup.size.area() <= LARGEST_TO_ANALYZE);
    // Most searches that end at all end soon. Each is worth walking for one pass over the board.
    let one_pass = 3 * setup.size.area() as Work * search.tick_work() + 2 * MILLISECOND;
    let mut patience = match setup.strategy {
        _ if theorem.is_some() && !provable => 0,
        _ if theorem.is_some() => one_pass.min(effort.work()),
        Strategy::Prune => effort.work().min(Effort::Cheap.work()).max(one_pass),
        _ => one_pass,
    };
    // Either walking or proving may stall, so they take longer and longer turns.
    let tour = loop {
        if budget.attempt(patience, |budget| walk_on(search, Tick::MAX, budget))?.is_some() {
            return Ok(walked(search));
        }
        if theorem.is_some() {
            break None;
        }
        let prove = |budget: &mut Budget| first_tour(&origin, budget);
        if let Some(tour) =
            budget.attempt(if provable { patience.saturating_mul(8) } else { 0 }, prove)?
        {
            break tour;
        }
        budget.spend(patience.saturating_mul(4))?;
        patience = patience.saturating_mul(4);
    };
    let no_tour = tour.is_none().then(|| theorem.unwrap_or(NoTour::Exhausted));
    let mut end = tour.unwrap_or_else(|| {
        let mut emptied = origin;
        emptied.exhaust();
        emptied
    });
    let sized =
        if provable { failed_branches(&end, effort, budget) } else { Err(GaveUp::OutOfReach) };
    let (backoffs, shortfall) = match sized {
        Ok((branches, shortfall)) => (Some(branches.iter().map(|b| b.nodes).sum()), shortfall),
        Err(GaveUp::CalledOff) => (None, Some(GaveUp::OutOfReach)),
        Err(why) => (None, Some(why)),
    };
    end.add_backoffs(backoffs.unwrap_or(Count::Estimate(f64::MAX)));
    Ok(Solution { end, no_tour, backoffs, shortfall })
}

/// Past this area, proofs about single moves take too long, and the search is simply run.
pub const LARGEST_TO_ANALYZE: usize = 50 * 50;

fn walked(end: &Search) -> Solution {
    let no_tour = (!end.is_tour()).then(|| end.setup().why_no_tour().unwrap_or(NoTour::Exhausted));
    let backoffs = Some(Count::Exact(end.backoffs()));
    Solution { end: end.clone(), no_tour, backoffs, shortfall: None }
}
