//! Everything that the program knows about knight's tours: no terminal, no I/O and no wording.

mod analysis;
mod board;
mod budget;
mod construct;
mod count;
mod error;
mod parallel;
mod search;
mod tape;
#[cfg(test)]
pub mod testing;
pub mod work;

pub use analysis::*;
pub use board::*;
pub use budget::{Budget, GaveUp, Limits, Monitor};
pub use construct::construct;
pub use count::Count;
pub use error::Invalid;
pub use parallel::{map_on_all_cores, on_all_cores};
pub use search::*;
pub use tape::{Change, Held, LooseSpot, Snapshot, Tape, TapeLine, Variable};
pub use work::{Effort, Work};
