//! The parts that the lines of a listing play.

use crate::engine::Mistake;

/// A line on which the program can stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    While,
    Call,
    For,
    MakeNext,
    IfFeasible,
    RowTest,
    ColumnTest,
    BoardTest,
    IfLoses,
    Rank,
    Best,
    ReturnFound,
    ReturnNone,
    ReturnBest,
    IfK,
    SetD,
    Push,
    MoveCur,
    StepUp,
    Write,
    IfEmpty,
    Erase,
    StepDown,
    Pop,
    Count,
    ReturnTour,
    /// The recursive call, which does the work of `SetD`, `Push` and `MoveCur`.
    Recurse,
    /// The return from a call that has failed, which does the work of `Pop`.
    Return,
}

impl Line {
    pub fn at_fault(mistake: Mistake) -> Self {
        match mistake {
            Mistake::ForgetD => Self::For,
            Mistake::NoErase => Self::Erase,
        }
    }
}
