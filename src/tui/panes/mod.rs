//! One part of a view a file.

pub mod bars;
pub mod board;
pub mod code;
pub mod counters;
pub mod directions;
pub mod flowchart;
pub mod futures;
pub mod grid;
pub mod memory;
pub mod menu;
pub mod narration;
mod overview;
mod picture;
pub mod prose;
pub mod small_board;
pub mod stack;
pub mod step_graph;
pub mod timeline;
pub mod tree;
pub mod wrong_move;
