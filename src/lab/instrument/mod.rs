//! Makes a copy of a student's program that tells of every write to its board. It looks only at the
//! words and signs of the source, and never compiles or runs it.

mod arrays;
mod copy;
mod printing;
#[cfg(test)]
mod tests;
mod writes;

pub use copy::{NoBoard, Probes, WatchedBoard};
pub use printing::{C_HEADER, C_WATCHER, line_to_add, logging_code, printing_copy};
