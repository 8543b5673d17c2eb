//! Predicts how many states a frontier has, and what a stage costs. The prediction guides the order
//! of the vertices, and shows early that a count will not fit. No count's value depends on it.
//!
//! For `Paths::Any` the constants are a least-squares fit to the real states of some 3,000 stages,
//! from far jumps on 8×8. For tours they give 0.6 to 4.1 times the real states of 6×6 to 7×7.
//! There is no `powf` here, since that may round differently on another machine.

use super::Paths;

const ANY_PATH_SCALE: f64 = 0.36;
const TOUR_SCALE: f64 = 0.5;
/// A tour's states multiply by this once a fixed end is reached, as any segment may lead to it.
const FIXED_END_FACTOR: f64 = 2.0;

/// What the model needs to know of a frontier.
#[derive(Clone, Copy)]
pub struct Frontier {
    /// The product of the growth factors of the frontier's vertices.
    pub growth: f64,
    pub width: usize,
    pub eliminated: usize,
    pub has_met_fixed_end: bool,
}

/// Returns how much a vertex with `done` edges decided and `left` open multiplies the states.
#[inline]
pub fn growth_factor(paths: Paths, done: usize, left: usize) -> f64 {
    match (paths, done, left) {
        (_, 0, _) | (_, _, 0) => 1.0,
        (Paths::Any, 1, 1) => 2.9,
        (Paths::Any, 1, _) => 3.1,
        (Paths::Any, _, 1) => 3.8,
        (Paths::Any, 2, _) => 4.5,
        (Paths::Any, ..) => 4.9,
        (_, 1, 1) => 1.5,
        (_, 1, _) => 2.1,
        (_, _, 1) => 2.6,
        (_, 2, _) => 3.3,
        _ => 3.9,
    }
}

/// Predicts the number of states on a frontier.
#[inline]
pub fn states(paths: Paths, frontier: Frontier) -> f64 {
    let Frontier { growth, width, eliminated, has_met_fixed_end } = frontier;
    match paths {
        Paths::Any => {
            // With few vertices behind it, a frontier's ends can be joined in few ways.
            let behind = eliminated as f64 / (eliminated + width) as f64;
            growth * ANY_PATH_SCALE * behind * behind * behind
        }
        Paths::Complete { .. } if has_met_fixed_end => growth * TOUR_SCALE * FIXED_END_FACTOR,
        Paths::Complete { .. } => growth * TOUR_SCALE,
    }
}

/// Returns the most by which a large count's predicted peak may be too high. The largest counts
/// of back-offs in `docs/benchmarks.md` took about as many states as predicted, or more.
pub fn max_overestimate(paths: Paths) -> f64 {
    match paths {
        Paths::Any => 1.2,
        Paths::Complete { .. } => 2.5,
    }
}

/// Returns the time that a state takes in a stage of this many edges, where three edges take 1.
pub fn time_per_state(paths: Paths, edges: usize) -> f64 {
    match paths {
        Paths::Any => (edges + 1) as f64 / 4.0,
        // Tours run out of memory before time, so only their states count. Weighing the edges too
        // chooses an order that needs a third more memory for the closed tours of 8×8.
        Paths::Complete { .. } => 1.0,
    }
}
