//! The stack machine, the strategies that steer it, and a fast way to run it.

mod event;
mod flood;
mod ground;
mod machine;
mod margin;
mod position;
mod prune;
mod recording;
mod setup;
mod spot;
mod strategy;
mod tally;
#[cfg(test)]
mod tests;
mod trace;
mod variant;
mod walk;

pub use event::{Event, Outcome, Stuck};
pub use machine::{Search, Tick};
pub use prune::{Cut, cut};
pub use recording::Recording;
pub use setup::Setup;
pub use spot::Spot;
pub use strategy::{Fate, Probe};
use tally::Tally;
pub use trace::TraceRow;
pub use variant::{Mistake, Strategy};
