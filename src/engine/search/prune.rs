//! Proofs that a move loses. No tour is cut, so the first tour stays the first.

use super::Search;
use crate::engine::{Square, TourKind};

/// Why no tour follows a move, with the squares that prove it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cut {
    /// These free squares can no longer be reached.
    Unreachable(Vec<Square>),
    /// Each has one way in and none out, so both would have to be last.
    TwoLast([Square; 2]),
    /// It must be last, but the last square has the other colour.
    WrongColour(Square),
    /// A closed tour could not get back to this start.
    StartShutIn(Square),
    /// A closed tour needs a way in and a way out, and this square lacks one.
    OneLink(Square),
}

impl Cut {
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

/// Tests the position in which the knight stands on `to`: its own square, or a free one next to it.
pub fn cut(search: &Search, to: Square) -> Option<Cut> {
    let (board, start, size) = (search.board(), search.setup.start, search.setup.size);
    let left = search.squares_left() - usize::from(board.is_free(to));
    if left == 0 {
        return None;
    }
    let closed = search.setup.kind == TourKind::Closed;
    if closed && board.free_neighbours(start).all(|square| square == to) {
        return Some(Cut::StartShutIn(start));
    }

    // One flood fill from the knight, which also counts each free square's links.
    let mut seen = vec![false; size.area()];
    let mut reached = Vec::with_capacity(left + 1);
    seen[size.index(to)] = true;
    reached.push(to);
    let mut must_be_last = None;
    let mut visiting = 0;
    while let Some(&square) = reached.get(visiting) {
        visiting += 1;
        let mut links = 0;
        for next in size.neighbours(square).filter(|&next| board.is_free(next) || next == to) {
            links += 1;
            if !std::mem::replace(&mut seen[size.index(next)], true) {
                reached.push(next);
            }
        }
        if links > 1 || square == to {
            continue;
        }
        if closed && !square.attacks(start) {
            return Some(Cut::OneLink(square));
        }
        if let Some(other) = must_be_last.replace(square) {
            return Some(Cut::TwoLast([other, square]));
        }
    }
    if reached.len() <= left {
        let missed = size.squares().filter(|&s| board.is_free(s) && !seen[size.index(s)]);
        return Some(Cut::Unreachable(missed.collect()));
    }
    must_be_last.filter(|last| last.colour() != to.colour().after(left)).map(Cut::WrongColour)
}
