//! The bugs that students' programs have, and the first event that shows one.

use crate::engine::{Order, Square};
use crate::marking::moves::Pair;

/// A mistyped entry of a table is no further than this from the knight.
pub const MAX_TYPO: i32 = 3;

/// An event that no correct backtracking search could have made.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RunFault {
    NoKnightMove {
        from: Square,
        to: Pair,
    },
    OffBoard {
        to: Pair,
    },
    Visited {
        to: Square,
    },
    /// It had backed off from there already.
    Again {
        from: Square,
        to: Square,
    },
    BackedOff {
        from: Square,
        free: Square,
    },
    /// A program that never erases has ended, and this move was left.
    NeverTried {
        from: Square,
        free: Square,
    },
    /// It freed `to` while the knight stood elsewhere.
    Stray {
        to: Pair,
    },
    /// It passed over an earlier direction, which is a fault only if an order was given.
    OutOfOrder {
        from: Square,
        to: Square,
        expected: Square,
    },
    /// It wrote another step on the square than the one that the knight had come to.
    Misnumbered {
        to: Pair,
        written: usize,
        expected: usize,
    },
    /// The counters that it printed do not follow from those before.
    Miscounted,
}

impl RunFault {
    /// The square that the run should have gone to, if the fault names one.
    pub fn better_square(self) -> Option<Square> {
        match self {
            Self::BackedOff { free, .. } => Some(free),
            Self::OutOfOrder { expected, .. } => Some(expected),
            _ => None,
        }
    }
}

/// The names of the variants are those of the `cause` field.
#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Bug {
    ForgetD,
    NoErase,
    /// Perhaps another move stands twice in its place.
    MissingMove {
        missing: Pair,
        doubled: Option<Pair>,
    },
    BadMove {
        missing: Pair,
        instead: Pair,
    },
    /// Whether it is the last row or column, and not the first.
    EdgeUnused {
        row: bool,
        column: bool,
        last: bool,
    },
    /// It resumes two directions on after a pop. The order is one that explains the run so.
    SkipsDirection(Order),
    /// It can enter its start again.
    StartUnmarked,
    NoVisitedTest,
    /// A back-off frees the square that it returns to.
    ErasesWrongSquare,
    OneShort,
    NoBacktracking,
    /// It fills the board, searches on, and says that there is no tour.
    MissesTheEnd,
}
