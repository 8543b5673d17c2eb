//! What grading says, in English and Chinese.

mod advice;
mod homework;
mod marks;
mod runs;

pub use advice::{LOG_WORDS, PRINT_STATEMENTS};
