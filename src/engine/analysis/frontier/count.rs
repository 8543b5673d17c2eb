use num_bigint::BigUint;

use super::key::StateKey;
use super::plan::CountPlan;
use super::{Problem, layers, order};
use crate::engine::{Budget, GaveUp};

/// Counts the paths. A path and its reverse count as one.
pub fn count(problem: &Problem, budget: &mut Budget) -> Result<BigUint, GaveUp> {
    let order = order::search(problem, budget)?;
    let plan = CountPlan::new(problem, &order)?;
    if plan.slots <= u64::SLOTS {
        count_with_key::<u64>(&plan, budget)
    } else {
        count_with_key::<u128>(&plan, budget)
    }
}

/// Narrow counters are faster and smaller, so each width is tried until one does not overflow.
fn count_with_key<K: StateKey>(plan: &CountPlan, budget: &mut Budget) -> Result<BigUint, GaveUp> {
    if let Some(count) = layers::run::<K, u64>(plan, budget)? {
        return Ok(count);
    }
    if let Some(count) = layers::run::<K, [u64; 2]>(plan, budget)? {
        return Ok(count);
    }
    layers::run::<K, BigUint>(plan, budget)?.ok_or(GaveUp::OutOfReach)
}
