//! Counts paths without walking them: a frontier dynamic program, as in Knuth's SIMPATH.
//!
//! Vertices retire one at a time, each deciding its remaining edges. Partial paths that look alike
//! from the frontier (the vertices touched but not retired) have the same futures, and are merged.

mod count;
mod layers;
mod order;
mod plan;
mod problem;
mod state;

pub use count::count;
pub use problem::{Paths, Problem, WIDEST};
