//! The copy of a student's program that lets us see what it does.
//!
//! In comes the source, and out goes a copy that prints each write to its board. `marking` judges
//! what that copy prints.
//!
//! Read `instrument/copy.rs` first. It asks `instrument/writes.rs` where the board is written.

mod instrument;
mod text;

pub use instrument::{Instrumented, NoBoard, instrument, line_to_add};
