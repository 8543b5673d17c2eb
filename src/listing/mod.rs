//! The lecture's C program: its text for any set-up, and its run line by line.

mod source;
mod steps;
#[cfg(test)]
mod tests;

pub use source::{Line, source};
pub use steps::{Finding, LineStep, Variables, line_steps};
