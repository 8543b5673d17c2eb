//! Makes a copy of a student's program that prints every write to its board. It looks only at the
//! words and signs of the source, and never compiles or runs it.

mod arrays;
mod copy;
mod language;
#[cfg(test)]
mod tests;
mod writes;

pub use copy::{Instrumented, NoBoard, instrument};
pub use language::line_to_add;
