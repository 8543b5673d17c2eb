//! Counts paths without walking them: a frontier dynamic program, as in Knuth's SIMPATH.
//!
//! Vertices are eliminated one at a time, by deciding which of their remaining edges the path uses.
//! The *frontier* is the vertices with some edges decided and some not. Partial paths that look
//! alike on the frontier can be finished in the same ways, so they are merged into one *state*.

mod count;
mod counter;
mod key;
mod layers;
mod merge_table;
mod model;
mod order;
mod plan;
mod problem;
mod state;

pub use count::count;
pub use problem::{MAX_WIDTH, Paths, Problem};
