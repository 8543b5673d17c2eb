//! The size of a subtree, by sampling.
//!
//! This is Knuth's estimator (1975) with many probes moving down together. Each level keeps an
//! even sample of all the children, so no probe is lost to a dead end, and small trees come out exact.

use oorandom::Rand64;

use super::graph::{Graph, Vertex, members};
use crate::engine::{Budget, Count, GaveUp, Search, Work};

/// The nodes under a newly entered square, itself included, from up to `probes` nodes a level.
pub fn estimate(node: &Search, probes: usize, budget: &mut Budget) -> Result<Count, GaveUp> {
    let unpruned = !node.setup().strategy.prunes();
    if let Some(neighbours) = unpruned.then(|| Graph::around(node).bit_sets()).flatten() {
        let children = |&(at, free): &(Vertex, u128), out: &mut Vec<_>| {
            out.extend(members(neighbours[at] & free).map(|next| (next, free ^ 1 << next)));
        };
        return sample((Graph::ROOT, !1), children, probes, 12, budget);
    }
    let children = |parent: &Search, out: &mut Vec<_>| {
        out.extend(parent.candidates().map(|direction| parent.child(direction)));
    };
    let work = 3 * node.tick_work() + 200 + node.setup().size.area() as Work;
    sample(node.clone(), children, probes.div_ceil(8).min(1000), work, budget)
}

fn sample<Node>(
    root: Node,
    children: impl Fn(&Node, &mut Vec<Node>),
    probes: usize,
    work_a_node: Work,
    budget: &mut Budget,
) -> Result<Count, GaveUp> {
    let mut random = Rand64::new(1975);
    let (mut level, mut next) = (vec![root], Vec::new());
    // Each node kept stands for `weight` nodes of its level.
    let (mut weight, mut total) = (1.0, 1.0);
    while !level.is_empty() {
        budget.spend(level.len() as Work * work_a_node)?;
        level.drain(..).for_each(|node| children(&node, &mut next));
        total += weight * next.len() as f64;
        let stride = (next.len() as f64 / probes as f64).max(1.0);
        weight *= stride;
        let mut due = random.rand_float() * stride;
        level.extend(next.drain(..).filter(|_| {
            due -= 1.0;
            let kept = due < 0.0;
            due += if kept { stride } else { 0.0 };
            kept
        }));
    }
    match total {
        _ if weight == 1.0 => Ok(Count::Exact(total as u128)),
        ..1e300 => Ok(Count::Estimate(total)),
        _ => Err(GaveUp::OutOfReach),
    }
}
