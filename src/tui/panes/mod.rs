//! One pane a file. Each draws from a shared reference, so drawing cannot change any state.

pub mod board;
pub mod chrome;
pub mod code;
pub mod depth;
pub mod directions;
pub mod flowchart;
pub mod grid;
mod knight;
pub mod narration;
mod overview;
mod route;
pub mod stack;
pub mod state;
pub mod timeline;
pub mod tree;
mod window;
