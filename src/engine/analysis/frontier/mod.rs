//! Counts paths without walking them: a frontier dynamic program, as in Knuth's SIMPATH.
//!
//! Vertices retire one at a time, each deciding its remaining edges. Partial paths that look alike
//! from the frontier (the vertices touched but not retired) have the same futures, and are merged.

mod layers;
mod order;
mod plan;
mod state;

use num_bigint::BigUint;

use super::graph::{Graph, Vertex};
use crate::engine::{Budget, GaveUp};
use plan::Plan;
use state::Key;

/// The most vertices that a frontier can hold.
pub const WIDEST: usize = u128::SLOTS as usize;

pub struct Problem<'a> {
    pub graph: &'a Graph,
    /// Vertices on which the path must end: none, one or two.
    pub fixed_ends: &'a [Vertex],
    pub paths: Paths,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Paths {
    /// Every simple path from the one fixed end, of any length.
    Any,
    /// Those through every vertex, with this many other ends on light and on dark squares.
    Complete { free_ends: [u8; 2] },
}

/// The number of paths, each counted in one direction.
pub fn count(problem: &Problem, budget: &mut Budget) -> Result<BigUint, GaveUp> {
    let plan = Plan::new(problem, &order::search(problem, budget)?)?;
    if plan.slots <= u64::SLOTS {
        widen::<u64>(&plan, budget)
    } else {
        widen::<u128>(&plan, budget)
    }
}

/// Narrow counters are faster and smaller, so each width is tried until one does not overflow.
fn widen<K: Key>(plan: &Plan, budget: &mut Budget) -> Result<BigUint, GaveUp> {
    if let Some(count) = layers::run::<K, u64>(plan, budget)? {
        return Ok(count);
    }
    if let Some(count) = layers::run::<K, [u64; 2]>(plan, budget)? {
        return Ok(count);
    }
    layers::run::<K, BigUint>(plan, budget)?.ok_or(GaveUp::OutOfReach)
}
