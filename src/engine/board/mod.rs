//! The board: its size, squares, directions and numbers, and which tours it has.

mod existence;
mod grid;
mod order;
mod size;
mod square;

pub use existence::{NoTour, TourKind, why_no_tour};
pub use grid::{Board, Step};
pub use order::{Direction, Leap, Order};
pub use size::Size;
pub use square::{Colour, Square};
