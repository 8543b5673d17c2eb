//! The only code that touches the terminal.

mod abilities;
mod answers;
mod burst;
mod display;
mod input;
mod late;
mod modes;
mod projector;
mod query;
mod session;

pub use abilities::Abilities;
pub use modes::{has_terminal, take_the_keyboard};
pub use projector::Projector;
pub use session::{Ended, run};
