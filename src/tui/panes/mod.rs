//! One pane a file. Each draws from a shared reference, so drawing cannot change a search.

pub mod board;
pub mod chrome;
pub mod code;
pub mod counters;
pub mod directions;
pub mod flowchart;
pub mod grid;
pub mod narration;
mod overview;
mod picture;
pub mod prose;
pub mod sawtooth;
pub mod stack;
pub mod timeline;
pub mod tree;
