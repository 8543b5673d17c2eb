//! The ways in which a function can be seen to go wrong.

use crate::engine::{Event, Held, LooseSpot, Outcome, Tick, Variable};

pub struct LabFault {
    pub kind: FaultKind,
    /// The line of the student's source at which it showed.
    pub line: Option<usize>,
    /// For `Search`, the tick in which it showed.
    pub tick: Option<Tick>,
    /// What a right program is doing just then, which is the reason for what it does.
    pub occasion: Occasion,
}

#[derive(Clone, Copy)]
pub enum Occasion {
    /// A function is called by itself, and the call is the whole reason.
    Call,
    Start,
    Tick(Event),
    End(Outcome),
}

pub enum FaultKind {
    Mismatch(Mismatch),
    /// `direction` does not hold the eight moves of a knight.
    BadTable,
    /// In Python, the function changed the spot that it was given, and left it so.
    ChangesItsSpot(LooseSpot),
    /// `Search` returned while there was a tick to make.
    ReturnsEarly,
    /// `Search` went on after the search had ended.
    GoesOn,
    NoReturn,
    ReturnsNone,
    /// The function has a variable of its own with this name, and has gone wrong.
    Hides(&'static str),
    TopOutside(Held),
    /// The loop goes round these lines.
    Endless {
        first: usize,
        last: usize,
    },
    Recursion,
    Crash(Crash),
}

/// A variable holds another value than a right program's does.
pub struct Mismatch {
    pub variable: Variable,
    pub theirs: Held,
    pub right: Held,
    /// Whether the fault's line changed it. If not, no line did.
    pub is_written: bool,
    /// In Python, the entry of the stack is the very spot that `Cur` is.
    pub is_shared_with_cur: bool,
    /// The function that has a variable of its own with this name.
    pub hidden_in: Option<String>,
}

#[derive(Clone)]
pub enum Crash {
    Memory,
    Division,
    Abort,
    /// The system ended it, and we did not see why.
    Killed,
    /// Python's own words.
    Error(String),
    /// In Python, a variable or an answer has a type that we cannot read.
    OddValue {
        name: String,
        type_name: String,
    },
    /// The program ended, and its log does not say why.
    Exit,
}

impl LabFault {
    pub fn mismatch(&self) -> Option<&Mismatch> {
        if let FaultKind::Mismatch(mismatch) = &self.kind { Some(mismatch) } else { None }
    }
}
