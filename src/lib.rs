//! The knight's tour by backtracking, as a stack machine that runs forward and back.
//!
//! - [`Search`] does one push or pop a [`tick`](Search::tick), and can undo it.
//! - [`solve`] gives the tour that a search would end with, however long running it would take.
//! - [`Search::with_path`] fixes a tour's first squares, and [`Search::what_if`] says what would
//!   follow each move from there.
//! - [`construct`] builds a tour of any board that has one, with no search.
//! - [`why_no_tour`] says where no tour exists.
//!
//! With `default-features = false` the crate is the engine alone, with no terminal or
//! command-line code. `examples/own_front_end.rs` is a front end in a page.
//!
//! ```
//! use knights_tour::{Event, Search, Setup, Size, Square};
//!
//! let mut search = Search::new(Setup::new(Size::CHESS, Square::new(0, 6))?);
//! while let Some(Event::Push { .. }) = search.tick() {}
//! assert_eq!((search.ticks(), search.step()), (54, 53));
//! # Ok::<(), knights_tour::Invalid>(())
//! ```

#![forbid(unsafe_code)]
#![warn(missing_docs)]

// First, since the rooms above it use its macro.
#[cfg(feature = "front-ends")]
#[macro_use]
mod language;

// These serve the binary, its tests and its benchmarks. They may change in any release.
#[cfg(feature = "front-ends")]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "front-ends")]
#[doc(hidden)]
pub mod tui;

#[cfg(feature = "front-ends")]
mod classroom;
// Without the front ends, the parts of the engine that only they use lie idle.
#[cfg_attr(not(feature = "front-ends"), allow(dead_code, unused_imports))]
mod engine;
#[cfg(feature = "front-ends")]
mod homework;
#[cfg(feature = "front-ends")]
mod lab;
#[cfg(feature = "front-ends")]
mod marking;
#[cfg(feature = "front-ends")]
mod notation;
#[cfg(feature = "front-ends")]
mod picture;
#[cfg(feature = "front-ends")]
mod web;

pub use engine::{
    BadPath, Board, Count, Cut, Direction, Event, Fate, GaveUp, Invalid, Limits, MoveFuture,
    NoTour, Order, Outcome, Probe, Search, Setup, Size, Solution, Spot, Square, Step, Strategy,
    Stuck, Tick, TourKind, construct, solve, why_no_tour,
};
