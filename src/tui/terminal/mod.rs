//! The only code that touches the terminal.

mod answers;
mod burst;
mod display;
mod projector;
mod query;
mod session;

pub use answers::Abilities;
pub use projector::Projector;
pub use session::{Ended, has_terminal, run, take_the_keyboard};
