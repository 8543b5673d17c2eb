//! The only code that touches the terminal.

mod answers;
mod query;
mod session;

pub use answers::Abilities;
pub use session::{Ended, has_terminal, run};
