//! The branches that a search has backed out of, and their sizes. A branch costs one back-off for
//! each of its nodes, so these add up to the search's `count`.

use super::estimate::estimate;
use super::frontier::{self, Paths, Problem};
use super::graph::Graph;
use crate::engine::{Budget, Count, Direction, GaveUp, MILLISECOND, Search, Step, Tick, Work};

/// How hard to try for an exact count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Effort {
    /// A few hundredths of a second: for a screen, or for one start of many.
    Glance,
    /// About a second at most.
    Cheap,
    /// A few seconds: where an estimate would be a poor answer.
    Patient,
    /// Whatever the limits allow.
    Exact,
}

impl Effort {
    pub fn work(self) -> Work {
        match self {
            Self::Glance => 50 * MILLISECOND,
            Self::Cheap => 450 * MILLISECOND,
            Self::Patient => 1500 * MILLISECOND,
            Self::Exact => Work::MAX,
        }
    }
}

/// A move from the spot at `step`, with all that lies under it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Branch {
    pub step: Step,
    pub direction: Direction,
    pub nodes: Count,
}

impl Branch {
    /// The position just after this move, on the path of `search`.
    pub fn node(&self, search: &Search) -> Search {
        search.ancestor(self.step as usize - 1).child(self.direction)
    }
}

/// The directions from the spot at `step` that have failed, and those still to try.
pub fn split_candidates(search: &Search, step: Step) -> (Vec<Direction>, Vec<Direction>) {
    let height = step as usize - 1;
    if height < search.given() {
        return Default::default();
    }
    let mut failed: Vec<Direction> = search.ancestor(height).candidates().collect();
    let on_stack = search.stack().get(height);
    let d = on_stack.map_or(search.cur().d, |spot| spot.d);
    let waiting =
        failed.split_off(failed.iter().position(|&k| Some(k) == d).map_or(0, |at| at + 1));
    failed.truncate(failed.len().saturating_sub(usize::from(on_stack.is_some())));
    (failed, waiting)
}

/// The failed branches along the search's path, earliest first, and what kept them from being exact.
pub fn failed_branches(
    search: &Search,
    effort: Effort,
    budget: &mut Budget,
) -> Result<(Vec<Branch>, Option<GaveUp>), GaveUp> {
    let mut branches = Vec::new();
    let mut sampling = budget.capped(2 * Effort::Patient.work());
    for step in 1..=search.step() {
        sampling.spend(10 * search.setup().size.area() as Work)?;
        for direction in split_candidates(search, step).0 {
            let mut branch = Branch { step, direction, nodes: Count::Exact(0) };
            branch.nodes = estimate(&branch.node(search), 200, &mut sampling)?;
            branches.push(branch);
        }
    }
    let total: f64 = branches.iter().map(|branch| branch.nodes.to_f64()).sum();
    let mut doubtful: Vec<_> = branches.iter_mut().filter(|b| !b.nodes.is_exact()).collect();
    doubtful.sort_by(|a, b| b.nodes.to_f64().total_cmp(&a.nodes.to_f64()));
    let most_probes = if effort == Effort::Glance { 25_000.0 } else { 40_000.0 };
    for branch in doubtful.iter_mut().take_while(|branch| branch.nodes.to_f64() > total / 100.0) {
        let probes = (most_probes * (branch.nodes.to_f64() / total).sqrt()) as usize;
        branch.nodes =
            estimate(&branch.node(search), probes, &mut sampling).unwrap_or(branch.nodes);
    }

    // Largest first, so that what cannot be done is seen at once. Counting takes about the square
    // root of the nodes, which shares out the progress.
    let share = |branch: &Branch| branch.nodes.to_f64().sqrt();
    let whole: f64 = doubtful.iter().map(|branch| share(branch)).sum();
    let (mut counting, mut done) = (budget.capped(effort.work()), 0.0);
    let shortfall = doubtful.into_iter().try_for_each(|branch| {
        let (node, from) = (branch.node(search), done);
        done += share(branch) / whole;
        branch.nodes = Count::Exact(counting.part(from, done, |part| count_nodes(&node, part))?);
        Ok(())
    });
    Ok((branches, shortfall.err()))
}

/// The size of one branch that holds no tour: exact if that is cheap enough.
pub fn branch_size(node: &Search, effort: Effort, budget: &mut Budget) -> Result<Count, GaveUp> {
    let rough = estimate(node, 4000, &mut budget.capped(Effort::Cheap.work()));
    if let Ok(Count::Exact(_)) = rough {
        return rough;
    }
    let counted = budget.attempt(effort.work(), |budget| count_nodes(node, budget))?;
    counted.map(Count::Exact).map_or(rough, Ok)
}

/// The nodes under a newly entered square that leads to no tour, itself included.
pub fn count_nodes(node: &Search, budget: &mut Budget) -> Result<Tick, GaveUp> {
    if node.setup().strategy.prunes() {
        // Pruned trees have no formula.
        let mut subtree = node.handed_over();
        walk_on(&mut subtree, Tick::MAX, budget)?;
        return Ok(subtree.backoffs() + 1);
    }
    let graph = Graph::around(node);
    let problem = Problem { graph: &graph, fixed_ends: &[Graph::ROOT], paths: Paths::Any };
    let nodes = Tick::try_from(frontier::count(&problem, budget)?).ok();
    nodes.filter(|&nodes| nodes < Search::MAX_BACKOFFS).ok_or(GaveUp::OutOfReach)
}

/// Walks to tick `goal` or to the end, in stretches short enough to heed the budget.
pub fn walk_on(search: &mut Search, goal: Tick, budget: &mut Budget) -> Result<(), GaveUp> {
    let area = search.setup().size.area() as Work;
    while search.ticks() < goal && search.outcome().is_none() {
        let stretch = ((MILLISECOND + 100 * area) / search.tick_work()).max(1);
        let (before, left) = (search.ticks(), goal - search.ticks());
        search.walk(if search.is_looping() { left } else { left.min(stretch.into()) });
        let walked = (search.ticks() - before).min(stretch.into()) as Work;
        if search.ticks() < goal && search.outcome().is_none() {
            budget.report(search.ticks() as f64 / goal as f64);
            budget.spend(walked * search.tick_work())?;
        }
    }
    Ok(())
}
