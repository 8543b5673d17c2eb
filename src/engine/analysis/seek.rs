//! Jumps. Each lands on the state that ticking would reach, by skipping whole subtrees.
//! One that gives up leaves the search as far as it got.

use super::branch::{Effort, branch_size, count_nodes, walk_on};
use super::estimate::estimate;
use super::first_tour::completion;
use super::solve::finish;
use crate::engine::{Budget, Count, Event, GaveUp, MILLISECOND, Search, Tick, Work};

/// Nearer than this, walking beats counting.
const NEAR: Tick = 500_000;

/// Goes to a tick, or to the end of the search if that comes first.
pub fn seek(search: &mut Search, goal: Tick, budget: &mut Budget) -> Result<(), GaveUp> {
    if !search.is_exact() || goal < search.ticks() {
        let back = search.ticks().saturating_sub(goal);
        let near = back.saturating_mul(search.tick_work().into()) < Tick::from(MILLISECOND);
        if search.is_exact() && near {
            search.rewind(back);
        } else {
            *search = search.restarted();
        }
    }
    let setup = search.setup();
    if !setup.tries_every_path() {
        return walk_on(search, goal, budget);
    }
    if goal - search.ticks() > 1_000_000_000_000 && is_far_past_the_end(search, goal, budget)? {
        let solution = finish(search, Effort::Exact, budget)?;
        *search = solution.end;
        return solution.shortfall.map_or(Ok(()), Err);
    }
    let origin = search.ticks();
    let progress = |tick: Tick| (tick - origin) as f64 / (goal - origin) as f64;
    // A first short walk ends most searches, and takes the others down to their small subtrees.
    let mut stroll = true;
    while search.ticks() < goal && search.outcome().is_none() {
        let left = goal - search.ticks();
        budget.report(progress(search.ticks()));
        if stroll || left <= NEAR {
            let until = search.ticks() + left.min(NEAR);
            budget.part(0.0, 0.0, |budget| walk_on(search, until, budget))?;
            stroll = false;
        } else if let Some(Event::Push { .. }) = search.tick() {
            budget.spend(100 * search.squares_left() as Work)?;
            let Some(rough) = budget.attempt(5 * MILLISECOND, |b| estimate(search, 200, b))? else {
                stroll = true;
                continue;
            };
            let fits = |nodes: Tick| nodes <= left / 2;
            if fits(rough.rounded()) {
                let (from, to) = (search.ticks(), search.ticks() + 2 * rough.rounded());
                let size = |budget: &mut Budget| skippable(search, rough, budget);
                match budget.part(progress(from), progress(to), size)? {
                    Some(nodes) if fits(nodes) => skip(search, Count::Exact(nodes)),
                    _ => {}
                }
            }
        }
    }
    Ok(())
}

fn is_far_past_the_end(search: &Search, goal: Tick, budget: &Budget) -> Result<bool, GaveUp> {
    let glance = |budget: &mut Budget| finish(&mut search.clone(), Effort::Glance, budget);
    let ticks = budget.attempt(Effort::Cheap.work(), glance)?.and_then(|end| end.ticks());
    Ok(ticks.is_some_and(|ticks| 3.0 * ticks.to_f64() < goal as f64))
}

/// The size of the subtree just entered, if it holds no tour and can be counted.
fn skippable(node: &Search, rough: Count, budget: &Budget) -> Result<Option<Tick>, GaveUp> {
    let tourless = node.setup().why_no_tour().is_some()
        || budget.attempt(Effort::Patient.work(), |budget| completion(node, budget))? == Some(None);
    match rough {
        _ if !tourless => Ok(None),
        Count::Exact(nodes) => Ok(Some(nodes)),
        Count::Estimate(_) => budget.attempt(Work::MAX, |budget| count_nodes(node, budget)),
    }
}

/// Backs out of the subtree just entered, as if all its nodes had been visited.
fn skip(node: &mut Search, nodes: Count) {
    node.add_backoffs(match nodes {
        Count::Exact(nodes) => Count::Exact(nodes - 1),
        estimate => estimate,
    });
    node.pop();
}

/// Goes to the end. An endless search stops after the first lap of its loop.
pub fn seek_end(search: &mut Search, budget: &mut Budget) -> Result<(), GaveUp> {
    if !search.setup().is_right() {
        while !(search.is_looping() && search.backoffs() > 1) && search.tick().is_some() {}
    } else if search.outcome().is_none() {
        *search = finish(search, Effort::Cheap, budget)?.end;
    }
    Ok(())
}

/// Does one tick and, if that is a push, goes on until the move is popped or the tour is found.
pub fn step_over(search: &mut Search, budget: &mut Budget) -> Result<(), GaveUp> {
    let (floor, setup) = (search.step(), search.setup());
    if !matches!(search.tick(), Some(Event::Push { .. })) {
        return Ok(());
    }
    if !setup.remembers_d() && !search.at_dead_end() {
        return seek_end(search, budget);
    }
    let node = search.clone();
    // Warnsdorff is worth one pass over the board; a mistake, or pruning, can only be walked.
    let walk_only = !setup.tries_every_path();
    loop {
        let stretch = (4 * MILLISECOND / search.tick_work()).max(1);
        search.walk_above(floor, stretch.into());
        if search.step() == floor || search.outcome().is_some() {
            return Ok(());
        }
        budget.spend(4 * MILLISECOND)?;
        if !walk_only {
            break;
        }
    }
    if setup.why_no_tour().is_none() && completion(&node, budget)?.is_some() {
        return seek_end(search, budget);
    }
    let nodes = branch_size(&node, Effort::Exact, budget)?;
    *search = node;
    skip(search, nodes);
    Ok(())
}

/// Moves with `step` (`tick` or `untick`) to the nearest dead end, or as far as the search goes.
pub fn seek_dead_end(
    search: &mut Search,
    step: fn(&mut Search) -> Option<Event>,
    budget: &mut Budget,
) -> Result<(), GaveUp> {
    // A mistake goes back by replay, which costs a pass over the board.
    let replay = search.setup().mistake.map_or(0, |_| 100 * search.setup().size.area() as Work);
    while step(search).is_some() && !search.at_dead_end() {
        budget.spend(2 * search.tick_work() + replay)?;
    }
    Ok(())
}
