//! Each screen holds its state, and changes it in `update` and `advance`. None does any I/O.

mod free_play;
mod lectern;
mod lesson;
mod open;
mod picker;
mod quiz;
mod race;
mod replay;
mod screen;
mod slide;
mod views;
mod visualizer;

pub use open::open;
pub use screen::{Launch, Screen, Tape, ViewSettings};
