//! The branches that a search has backed out of, and their sizes. A branch costs one back-off for
//! each of its nodes, so these add up to the search's `count`.

use super::estimate::{estimate, probes_for};
use super::frontier::{self, Paths, Problem};
use super::graph::Graph;
use super::precision::Precision;
use crate::engine::{Budget, Count, Direction, Effort, GaveUp, Search, Step, Tick, Work, work};

/// A quick estimate uses this many probes, and no estimate uses fewer.
const MIN_PROBES: usize = 200;
const MIN_PRUNED_PROBES: usize = 25;
/// An estimate is the mean of this many runs, whose spread says how good it is.
const SEEDS: usize = 4;
/// A branch with less than this share of the whole keeps its first estimate.
const NEGLIGIBLE_SHARE: f64 = 0.002;

/// A move from the spot at `step`, with the size of the subtree under it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Branch {
    pub step: Step,
    pub direction: Direction,
    pub nodes: Count,
}

impl Branch {
    /// Returns the position just after this move, on the path of `search`.
    pub fn node(&self, search: &Search) -> Search {
        search.ancestor(self.step as usize - 1).child(self.direction)
    }
}

/// Returns the directions that have failed from the spot at `step`, and those still to try.
pub fn split_candidates(search: &Search, step: Step) -> (Vec<Direction>, Vec<Direction>) {
    let height = step as usize - 1;
    if height < search.given() {
        return (Vec::new(), Vec::new());
    }
    let on_stack = search.stack().get(height);
    let d = on_stack.map_or(search.cur().d, |spot| spot.d);
    let mut failed: Vec<Direction> = search.ancestor(height).candidates().collect();
    let tried = match failed.iter().position(|&k| Some(k) == d) {
        Some(index) => index + 1,
        None => 0,
    };
    let waiting = failed.split_off(tried);
    if on_stack.is_some() {
        // The knight is still inside the last direction that was tried, so that one has not failed.
        failed.pop();
    }
    (failed, waiting)
}

/// Returns the failed directions at `step`, without any that had already failed at tick 0.
pub fn counted_failures(search: &Search, step: Step) -> Vec<Direction> {
    let (mut failed, _) = split_candidates(search, step);
    if step as usize == search.given() + 1
        && let Some(last) = failed.iter().position(|&k| Some(k) == search.given_d())
    {
        failed.drain(..=last);
    }
    failed
}

/// Branches with their sizes.
#[derive(Clone, Debug)]
pub struct Costs {
    pub branches: Vec<Branch>,
    /// The sum of the sizes, rounded to the digits that can be trusted.
    pub total: Count,
    /// Why the sizes could not be counted exactly, if they could not.
    pub shortfall: Option<GaveUp>,
}

/// Which figures should be exact, if the budget allows.
#[derive(Clone, Copy, PartialEq)]
pub enum Wanted {
    EachBranch,
    /// Only the sum is exact: branches from `Cur` are counted together, and stay estimates.
    Total,
}

/// Measures the failed branches along the search's path, earliest first.
pub fn failed_branches(
    search: &Search,
    wanted: Wanted,
    effort: Effort,
    budget: &mut Budget,
) -> Result<Costs, GaveUp> {
    let estimate = |budget: &mut Budget| estimate_failed(search, budget);
    let branches = budget.attempt(work::FIRST_ESTIMATES, estimate)?.ok_or(GaveUp::OutOfReach)?;
    measure(search, branches, wanted, effort, budget)
}

/// A quick estimate of the nodes in all the failed branches along the search's path.
pub fn roughly_failed(search: &Search, budget: &mut Budget) -> Result<Count, GaveUp> {
    Ok(sum(&estimate_failed(search, budget)?))
}

/// Counts the nodes in all the failed branches along the path of a search that tries every path.
/// The branches from one square take one pass together, which costs little more than the largest.
pub fn count_failed(search: &Search, budget: &mut Budget) -> Result<Tick, GaveUp> {
    let branches = estimate_failed(search, budget)?;
    let mut total = 0;
    for siblings in branches.chunk_by(|a, b| a.step == b.step) {
        total += match sum(siblings) {
            Count::Exact(nodes) => nodes,
            Count::Estimate(_) => {
                let from = search.ancestor(siblings[0].step as usize - 1);
                let directions: Vec<Direction> = siblings.iter().map(|it| it.direction).collect();
                count_branches(&from, &directions, budget)?
            }
        };
    }
    Ok(total)
}

fn estimate_failed(search: &Search, budget: &mut Budget) -> Result<Vec<Branch>, GaveUp> {
    let mut branches = Vec::new();
    for step in 1..=search.step() {
        budget.spend(work::copy_and_list(search))?;
        for direction in counted_failures(search, step) {
            branches.push(estimate_branch(search, step, direction, budget)?);
        }
    }
    Ok(branches)
}

/// Counts or estimates the nodes in one move's branch, which must hold no tour.
pub fn branch_size(
    search: &Search,
    (step, direction): (Step, Direction),
    effort: Effort,
    budget: &mut Budget,
) -> Result<Count, GaveUp> {
    let branch = estimate_branch(search, step, direction, budget)?;
    let costs = measure(search, vec![branch], Wanted::EachBranch, effort, budget)?;
    budget.check()?;
    Ok(costs.total)
}

pub fn quick_estimate(node: &Search, budget: &mut Budget) -> Result<Count, GaveUp> {
    estimate(node, min_probes(node), 0, budget)
}

fn min_probes(node: &Search) -> usize {
    if node.setup().tries_every_path() { MIN_PROBES } else { MIN_PRUNED_PROBES }
}

fn estimate_branch(
    search: &Search,
    step: Step,
    direction: Direction,
    budget: &mut Budget,
) -> Result<Branch, GaveUp> {
    let node = search.ancestor(step as usize - 1).child(direction);
    Ok(Branch { step, direction, nodes: quick_estimate(&node, budget)? })
}

/// Counts the branches if that is cheap, and otherwise estimates them well. `Effort::Exact` goes
/// on counting after that, so that it has the usual estimate to give if the count fails.
fn measure(
    search: &Search,
    mut branches: Vec<Branch>,
    wanted: Wanted,
    effort: Effort,
    budget: &mut Budget,
) -> Result<Costs, GaveUp> {
    let cap = effort.work_for_counting().min(Effort::Usual.work_for_counting());
    if cap > budget.work_left() {
        return Err(GaveUp::TooDear);
    }
    // With `Effort::Exact`, the progress bar is kept for the long count that may follow this one.
    let first_part = if effort == Effort::Exact { 0.0 } else { 1.0 };
    let count = |budget: &mut Budget| count_all(search, &mut branches, wanted, budget);
    let mut counted = budget.within(cap, |budget| budget.part(0.0, first_part, count));
    let mut precision = Precision::SINGLE_RUN;
    if counted.is_err() {
        match refine(search, &mut branches, effort, budget) {
            Ok(measured) => precision = measured,
            Err(GaveUp::TooDear) => return Err(GaveUp::TooDear),
            Err(why) => counted = Err(why),
        }
    }
    let estimated = sum(&branches);
    if counted.is_err() && effort == Effort::Exact {
        counted = count_all(search, &mut branches, wanted, budget);
    }
    let total = counted.unwrap_or(estimated);
    let shortfall = counted.err();
    if shortfall == Some(GaveUp::CalledOff) {
        return Err(GaveUp::CalledOff);
    }
    round_branches(&mut branches, total, precision);
    Ok(Costs { branches, total: precision.round(total), shortfall })
}

/// A small branch was estimated only once, so it is rounded more coarsely than the total.
fn round_branches(branches: &mut [Branch], total: Count, precision_of_total: Precision) {
    for branch in branches {
        let is_large = branch.nodes.to_f64() >= total.to_f64() * NEGLIGIBLE_SHARE;
        let precision = if is_large { precision_of_total } else { Precision::SINGLE_RUN };
        branch.nodes = precision.round(branch.nodes);
    }
}

fn sum(branches: &[Branch]) -> Count {
    branches.iter().map(|branch| branch.nodes).sum()
}

/// Counts each branch and returns the sum. The largest goes first, so a hopeless count fails early.
fn count_all(
    search: &Search,
    branches: &mut [Branch],
    wanted: Wanted,
    budget: &mut Budget,
) -> Result<Count, GaveUp> {
    let are_all_from_cur = branches.iter().all(|branch| branch.step == search.step());
    let is_one_pass = wanted == Wanted::Total && search.setup().tries_every_path();
    if is_one_pass && are_all_from_cur && !sum(branches).is_exact() {
        let directions: Vec<Direction> = branches.iter().map(|branch| branch.direction).collect();
        return count_branches(search, &directions, budget).map(Count::Exact);
    }
    let mut estimated: Vec<_> =
        branches.iter_mut().filter(|branch| !branch.nodes.is_exact()).collect();
    estimated.sort_by(|a, b| b.nodes.to_f64().total_cmp(&a.nodes.to_f64()));
    // The time to count a branch, and so its share of the progress, is about √nodes.
    let share = |branch: &Branch| branch.nodes.to_f64().sqrt();
    let whole: f64 = estimated.iter().map(|branch| share(branch)).sum();
    let mut done = 0.0;
    for branch in estimated {
        let node = branch.node(search);
        let from = done;
        done += share(branch) / whole;
        branch.nodes = Count::Exact(budget.part(from, done, |part| count_nodes(&node, part))?);
    }
    Ok(sum(branches))
}

/// Estimates the branches that matter again, with more probes and several seeds.
fn refine(
    search: &Search,
    branches: &mut [Branch],
    effort: Effort,
    budget: &mut Budget,
) -> Result<Precision, GaveUp> {
    let total: f64 = branches.iter().map(|branch| branch.nodes.to_f64()).sum();
    // The work is shared out by these weights. An exact or negligible branch gets none.
    let weight = |branch: &Branch| match branch.nodes {
        Count::Estimate(nodes) if nodes >= total * NEGLIGIBLE_SHARE => (nodes / total).sqrt(),
        _ => 0.0,
    };
    let weights: f64 = branches.iter().map(weight).sum();
    let mut totals = [0.0; SEEDS];
    for branch in branches {
        let mut runs = [branch.nodes.to_f64(); SEEDS];
        if weight(branch) > 0.0 {
            let node = branch.node(search);
            let work =
                effort.work_for_estimating() as f64 * weight(branch) / weights / SEEDS as f64;
            let probes = probes_for(&node, work as Work).max(min_probes(&node));
            for (seed, run) in (1..).zip(&mut runs) {
                *run = estimate(&node, probes, seed, budget)?.to_f64();
            }
            branch.nodes = Count::Estimate(runs.iter().sum::<f64>() / SEEDS as f64);
        }
        for (total, run) in totals.iter_mut().zip(runs) {
            *total += run;
        }
    }
    Ok(Precision::of(&totals))
}

/// Counts the nodes under a newly entered square, itself included. No tour may lie under it.
fn count_nodes(node: &Search, budget: &mut Budget) -> Result<Tick, GaveUp> {
    if !node.setup().tries_every_path() {
        // The frontier method cannot count a pruned tree, so this walks it.
        let mut subtree = node.with_path_fixed();
        walk_to(&mut subtree, Tick::MAX, budget)?;
        return Ok(subtree.backoffs() + 1);
    }
    count_paths(&Graph::around(node), budget)
}

/// Counts the nodes of several branches from `Cur` in one pass. The search must try every path.
pub fn count_branches(
    search: &Search,
    directions: &[Direction],
    budget: &mut Budget,
) -> Result<Tick, GaveUp> {
    if let &[only] = directions {
        return count_nodes(&search.child(only), budget);
    }
    // The count includes the path with no moves, which is `Cur` itself and in no branch.
    Ok(count_paths(&Graph::by_way_of(search, directions), budget)? - 1)
}

fn count_paths(graph: &Graph, budget: &mut Budget) -> Result<Tick, GaveUp> {
    let problem = Problem { graph, fixed_ends: &[Graph::ROOT], paths: Paths::Any };
    match Tick::try_from(frontier::count(&problem, budget)?) {
        Ok(nodes) if nodes < Search::MAX_BACKOFFS => Ok(nodes),
        _ => Err(GaveUp::OutOfReach),
    }
}

/// Walks to tick `goal` or to the end, in batches, checking the budget after each.
pub fn walk_to(search: &mut Search, goal: Tick, budget: &mut Budget) -> Result<(), GaveUp> {
    while search.ticks() < goal && search.outcome().is_none() {
        let before = search.ticks();
        let left = goal - before;
        let batch = work::ticks_between_checks(search);
        // A search that loops is not really walked, so it can go all the way at once.
        search.walk(if search.is_looping() { left } else { left.min(batch) });
        let walked = (search.ticks() - before).min(batch) as Work;
        if search.ticks() < goal && search.outcome().is_none() {
            budget.report(search.ticks() as f64 / goal as f64);
            budget.spend(walked * work::tick(search))?;
        }
    }
    Ok(())
}
