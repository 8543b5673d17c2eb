//! The parts that the lines of a listing play.

use crate::engine::Mistake;

/// A function that can be stepped into.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
pub enum Function {
    Search,
    Tour,
    NextDirection,
    Feasible,
    Move,
    Push,
    Pop,
}

/// A line on which the program can stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    // In Search, or in Tour.
    While,
    Call,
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

    // In NextDirection, whose loop is in Tour too.
    For,
    /// The same line, when no direction is left.
    ForEnds,
    MakeNext,
    IfFeasible,
    IfLoses,
    ReturnFound,
    ReturnNone,

    // In Warnsdorff's NextDirection.
    RankTried,
    NoBest,
    Rank,
    IfBetter,
    Best,
    ReturnBest,

    // In Feasible.
    RowTest,
    ColumnTest,
    BoardTest,

    // In Move.
    MoveX,
    MoveY,
    ClearD,
    ReturnMoved,

    // In Push and Pop.
    TopUp,
    Store,
    Load,
    TopDown,
    ReturnPopped,
}

impl Line {
    pub fn at_fault(mistake: Mistake) -> Self {
        match mistake {
            Mistake::ForgetD => Self::For,
            Mistake::NoErase => Self::Erase,
        }
    }
}
