//! What a tick did, and why.

use super::Spot;
use crate::engine::Square;

/// What one tick did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The knight moved on.
    Push {
        /// The spot that went onto the stack, with the direction taken.
        from: Spot,
        /// The square that the knight entered.
        to: Square,
    },
    /// The knight backed off.
    Pop {
        /// The square that the knight left.
        from: Square,
        /// The spot that came off the stack, and is now `Cur`.
        to: Spot,
        /// Why the knight could not go on.
        why: Stuck,
    },
}

/// Why `NextDirection` gave 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stuck {
    /// The square was newly entered, and had no direction to try.
    DeadEnd,
    /// Every direction from the square had been tried.
    Exhausted,
    /// The board was full, but the last square was no knight's move from the first.
    NotClosed,
    /// The board held a tour, but a later one was wanted.
    PassedTour,
}

/// How a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The board is full.
    Tour,
    /// No direction is left, and the stack is empty.
    NoTour,
}
