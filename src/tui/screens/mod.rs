//! The layouts of a whole view.

mod frame;
mod lesson;
mod race;
mod search;

pub use frame::draw;
