//! How a search ends and what it costs, however long running it would take.

use super::branch::{Branch, Wanted, failed_branches, split_candidates, walk_to};
use super::first_tour::first_tour;
use crate::engine::{
    Board, Budget, Count, Direction, Effort, GaveUp, Limits, NoTour, Search, Setup, Step, Tick,
    Work, cut, work,
};

/// The share of the progress bar for finding the end. The rest is counting.
const FOUND_THE_END: f64 = 0.01;

/// The step that a move leaves from, and its direction.
pub type MoveAtStep = (Step, Direction);

/// The end of a search.
#[derive(Clone, Debug)]
pub struct Solution {
    /// The last state of the search, whose counters hold the cost.
    pub(crate) end: Search,
    pub(crate) no_tour: Option<NoTour>,
    /// The failed branches, unless the search was short enough to run.
    pub(crate) branches: Vec<Branch>,
    /// Why the back-offs are not exact.
    pub(crate) shortfall: Option<GaveUp>,
}

impl Solution {
    fn new(end: Search, branches: Vec<Branch>, shortfall: Option<GaveUp>) -> Self {
        let why = end.setup().why_no_tour().unwrap_or(NoTour::Exhausted);
        let no_tour = if end.is_tour() { None } else { Some(why) };
        Self { end, no_tour, branches, shortfall }
    }

    /// The tour that the search ends with, or why there is none.
    pub fn tour(&self) -> Result<&Board, NoTour> {
        match self.no_tour {
            Some(why) => Err(why),
            None => Ok(self.end.board()),
        }
    }

    /// The back-offs of the whole search, unless even an estimate is out of reach.
    pub fn backoffs(&self) -> Option<Count> {
        self.end.backoff_count()
    }

    /// True if the size of each branch is known as precisely as the total is.
    pub(crate) fn has_branch_sizes(&self) -> bool {
        let is_exact = |branch: &Branch| branch.nodes.is_exact();
        !self.branches.is_empty()
            && (self.shortfall.is_some() || self.branches.iter().all(is_exact))
    }

    pub(crate) fn ticks(&self) -> Option<Count> {
        self.end.tick_count()
    }

    /// The largest of the branches that have failed by this state of the search. The state's path
    /// must be a part of the last one's.
    pub(crate) fn costliest_failure(&self, search: &Search) -> Option<Branch> {
        let (failed_from_cur, _) = split_candidates(search, search.step());
        let has_failed = |branch: &&Branch| {
            branch.step < search.step()
                || (branch.step == search.step() && failed_from_cur.contains(&branch.direction))
        };
        let by_size = |a: &&Branch, b: &&Branch| a.nodes.to_f64().total_cmp(&b.nodes.to_f64());
        self.branches.iter().filter(has_failed).max_by(by_size).copied()
    }

    /// The first move of this state's path that the tour does not make, or else the costliest move
    /// that has been taken back.
    pub(crate) fn wrong_move(&self, search: &Search) -> Option<MoveAtStep> {
        // A move that has led to an earlier tour was not wrong.
        if self.no_tour.is_some() || self.end.passes_tours() {
            return None;
        }
        for ((on_path, on_tour), step) in search.stack().iter().zip(self.end.stack()).zip(1..) {
            if on_path.d != on_tour.d {
                return Some((step, on_path.d?));
            }
        }
        self.costliest_failure(search).map(|branch| (branch.step, branch.direction))
    }

    /// The limit that kept the figure from being as good as `effort` asked.
    pub(crate) fn cut_short(&self, effort: Effort) -> Option<GaveUp> {
        self.shortfall.filter(|&why| effort == Effort::Exact || why == GaveUp::Time)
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
    Search::new(setup).solve(limits)
}

impl Search {
    /// As [`solve`], for the search that this is a state of. It may have a fixed path.
    pub fn solve(&self, limits: Limits) -> Result<Solution, GaveUp> {
        finish(&mut self.restarted(), Effort::Usual, &mut Budget::new(limits))
    }
}

/// Solves the search that `search` is a state of. Every figure for a whole search comes from here.
/// On giving up, `search` is as far as it was walked.
pub fn finish(
    search: &mut Search,
    effort: Effort,
    budget: &mut Budget,
) -> Result<Solution, GaveUp> {
    finish_within(work::UNLIMITED, search, effort, budget)
}

/// As `finish`, from tick 0, but it gives up soon if the end is hard to find.
pub fn forecast(search: &Search, effort: Effort, budget: &mut Budget) -> Result<Solution, GaveUp> {
    finish_within(work::FIND_END, &mut search.restarted(), effort, budget)
}

/// As `forecast`. The next tour is mostly near the last, and walking to it keeps the counters.
pub fn forecast_past_tours(search: &Search, budget: &mut Budget) -> Result<Solution, GaveUp> {
    if let Some(mut walked) = search.at_last_passed_tour() {
        let allowance = Effort::Usual.work_for_walking(search);
        if budget.attempt(allowance, |budget| walk_to(&mut walked, Tick::MAX, budget))?.is_some() {
            return Ok(Solution::new(walked, Vec::new(), None));
        }
    }
    forecast(search, Effort::Usual, budget)
}

/// Spends at most `max_work` on finding the end, and then measures the back-offs on the way there.
fn finish_within(
    max_work: Work,
    search: &mut Search,
    effort: Effort,
    budget: &mut Budget,
) -> Result<Solution, GaveUp> {
    let find = |budget: &mut Budget| find_end(search, effort, budget);
    let mut end = match budget.within(max_work, |budget| budget.part(0.0, 0.0, find))? {
        Reached::ByWalking => return Ok(Solution::new(search.clone(), Vec::new(), None)),
        Reached::ByProof(end) => end,
    };
    budget.report(FOUND_THE_END);
    let costs = if end.setup().size.area() <= work::MAX_AREA_TO_ANALYZE {
        failed_branches(&end, Wanted::Total, effort, budget)
    } else {
        Err(GaveUp::OutOfReach)
    };
    match costs {
        Ok(costs) => {
            end.add_backoffs(Some(costs.total));
            Ok(Solution::new(end, costs.branches, costs.shortfall))
        }
        Err(why @ (GaveUp::CalledOff | GaveUp::TooDear)) => Err(why),
        Err(why) => {
            end.add_backoffs(None);
            Ok(Solution::new(end, Vec::new(), Some(why)))
        }
    }
}

enum Reached {
    ByWalking,
    /// A proof found the last state, whose counters are still at 0.
    ByProof(Search),
}

/// Takes turns at walking the search and at proving where it ends, until one of the two succeeds.
fn find_end(search: &mut Search, effort: Effort, budget: &mut Budget) -> Result<Reached, GaveUp> {
    let setup = search.setup();
    if !search.is_exact() {
        *search = search.restarted();
    }
    let origin = search.restarted();
    let has_no_tour = is_known_to_fail(&origin);
    if !setup.has_no_mistake() || setup.size.area() > work::MAX_AREA_TO_ANALYZE {
        if has_no_tour {
            return Ok(Reached::ByProof(end_without_tour(&origin)));
        }
        walk_to(search, Tick::MAX, budget)?;
        return Ok(Reached::ByWalking);
    }
    let mut allowance = effort.work_for_walking(search);
    loop {
        if budget.attempt(allowance, |budget| walk_to(search, Tick::MAX, budget))?.is_some() {
            return Ok(Reached::ByWalking);
        }
        if has_no_tour {
            return Ok(Reached::ByProof(end_without_tour(&origin)));
        }
        let for_proof = allowance.saturating_mul(work::PROOF_SHARE);
        if let Some(end) = budget.attempt(for_proof, |budget| prove_end(&origin, budget))? {
            return Ok(Reached::ByProof(end));
        }
        allowance = allowance.saturating_mul(work::ROUND_GROWTH);
    }
}

/// Whether a theorem or a pruning rule shows that this search, at its tick 0, will find no tour.
fn is_known_to_fail(origin: &Search) -> bool {
    let setup = origin.setup();
    // A program with a mistake ends in its own way, if it ends at all.
    if !setup.has_no_mistake() {
        return false;
    }
    let is_path_lost = origin.given() > 0 && cut(origin, origin.cur().square).is_some();
    is_path_lost || setup.why_no_tour().is_some()
}

/// Finds the last state of a search without running it.
fn prove_end(origin: &Search, budget: &mut Budget) -> Result<Search, GaveUp> {
    match first_tour(origin, budget)? {
        Some(tour) => Ok(tour),
        None => Ok(end_without_tour(origin)),
    }
}

/// A search that finds no tour ends where it began, with every direction tried.
fn end_without_tour(origin: &Search) -> Search {
    let mut end = origin.clone();
    end.mark_all_tried();
    end
}
