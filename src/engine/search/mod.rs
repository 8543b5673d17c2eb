//! The stack machine, the strategies that steer it, and a fast way to run it.

mod event;
mod flood;
mod ground;
mod machine;
mod margin;
mod position;
mod prune;
mod setup;
mod strategy;
#[cfg(test)]
mod tests;
mod trace;
mod walk;

pub use event::{Event, Fate, Outcome, Probe, Stuck};
pub use machine::{Search, Spot, Tick};
pub use prune::{Cut, cut};
pub use setup::{Mistake, Setup, Strategy};
pub use trace::TraceRow;
pub use walk::StepRange;
