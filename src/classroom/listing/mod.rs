//! The programs that we show: their text for any set-up, and their run line by line.

mod line;
mod program;
mod source;
mod steps;
#[cfg(test)]
mod tests;

pub use line::Line;
pub use program::Listing;
pub use source::source;
pub use steps::{LineStep, ProbeResult, Variables, line_steps};
