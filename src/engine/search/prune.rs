//! Proofs that a move loses. No tour is cut, so the first tour stays the first.

use super::Search;
use super::flood::Flood;
use crate::engine::{Square, TourKind};

/// Why no tour follows a move, with the squares that prove it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cut {
    /// These free squares can no longer be reached.
    Unreachable(Vec<Square>),
    /// Each of these squares has one way in and none out, so both would have to be last.
    TwoLast([Square; 2]),
    /// This square must be last, but the last square has the other colour.
    WrongColour(Square),
    /// A closed tour could not get back to this start.
    StartShutIn(Square),
    /// A closed tour needs a way in and a way out, and this square lacks one.
    OneLink(Square),
}

impl Cut {
    /// The squares that prove that no tour follows.
    pub fn witnesses(&self) -> &[Square] {
        match self {
            Self::Unreachable(squares) => squares,
            Self::TwoLast(squares) => squares,
            Self::WrongColour(one) | Self::StartShutIn(one) | Self::OneLink(one) => {
                std::slice::from_ref(one)
            }
        }
    }
}

/// Looks for a proof that no tour follows with the knight on `to`, which is `Cur` or a move away.
pub fn cut(search: &Search, to: Square) -> Option<Cut> {
    let board = search.board();
    let start = search.setup.start;
    let mut left = search.squares_left();
    if board.is_free(to) {
        left -= 1;
    }
    if left == 0 {
        return None;
    }
    let closed = search.setup.kind == TourKind::Closed;
    if closed && board.free_neighbours(start).all(|square| square == to) {
        return Some(Cut::StartShutIn(start));
    }

    let flood = Flood::new(board, to);
    let mut must_be_last = None;
    for square in flood.with_one_link() {
        if closed && !square.attacks(start) {
            return Some(Cut::OneLink(square));
        }
        if let Some(other) = must_be_last {
            return Some(Cut::TwoLast([other, square]));
        }
        must_be_last = Some(square);
    }
    if flood.unreached().next().is_some() {
        return Some(Cut::Unreachable(flood.unreached().collect()));
    }
    if let Some(last) = must_be_last
        && last.colour() != to.colour().after(left)
    {
        return Some(Cut::WrongColour(last));
    }
    None
}
