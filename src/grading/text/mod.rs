//! What grading says, in English and Chinese.

mod advice;
mod gradebook;
mod homework;
mod marks;
mod roster;
mod runs;

pub use advice::{LOG_WORDS, PRINT_STATEMENTS};
