//! What the program's memory holds between two of its lines.

use std::fmt;

use super::{Line, Listing};
use crate::engine::{Board, Direction, Search, Spot, Step, Tick};

/// What a probe of one direction found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProbeResult {
    OffBoard,
    Visited(Step),
    Free,
    Cut,
}

/// A line that calls a function is two steps, with the function's own lines between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Calling,
    Done,
}

/// One line that has run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LineStep {
    pub line: Line,
    pub phase: Phase,
    /// The lines whose calls have not yet returned, the outermost first.
    pub callers: Vec<Line>,
    pub before: Variables,
    pub after: Variables,
    /// The direction that the loop has reached.
    pub probing: Option<Direction>,
    /// The direction of the move, once that is decided.
    pub chosen: Option<Direction>,
    /// What each direction's probe has found so far in this tick.
    pub results: [Option<ProbeResult>; 8],
}

/// The index of the stack's top entry, which is -1 while there is none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Top(pub Option<usize>);

impl Top {
    pub fn of_height(height: usize) -> Self {
        Self(height.checked_sub(1))
    }
}

impl fmt::Display for Top {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.0 {
            Some(index) => index.fmt(f),
            None => (-1).fmt(f),
        }
    }
}

/// A `Spot` as the listing holds it: three integers, which may be off the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SpotValue {
    pub x: i32,
    pub y: i32,
    pub d: u8,
}

impl From<Spot> for SpotValue {
    fn from(spot: Spot) -> Self {
        Self { x: spot.square.x.into(), y: spot.square.y.into(), d: spot.d_number() }
    }
}

impl SpotValue {
    /// Formats the row and the column, as in "(2,-1)".
    pub fn coordinates(self) -> String {
        format!("({},{})", self.x, self.y)
    }
}

/// All the variables but the two arrays, under their names in the listing. A local is `None`
/// outside its scope.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Variables {
    pub cur: Spot,
    pub top: Top,
    pub step: Step,
    pub count: Tick,
    /// A direction's number, or 0.
    pub k: Option<u8>,
    /// A direction's number, or 9 after the last. The recursive loop calls it `d`.
    pub i: Option<u8>,
    pub next: Option<SpotValue>,
    /// The local `s` of `Push`, `Pop` and `Move`.
    pub s: Option<SpotValue>,
    /// The `x` and `y` of `Feasible`.
    pub tested: Option<SpotValue>,
    pub tried: Option<usize>,
    pub best: Option<usize>,
    pub r: Option<usize>,
}

impl Variables {
    /// Returns the variables as they stand between two ticks.
    pub fn of(search: &Search, listing: Listing) -> Self {
        let cur = search.cur();
        // A resumed recursive call is still inside its loop, so its counter has a value.
        let i = if listing.is_recursive() { cur.d.map(Direction::number) } else { None };
        Self {
            cur,
            top: Top::of_height(search.stack().len()),
            step: search.step(),
            count: search.backoffs(),
            k: None,
            i,
            next: None,
            s: None,
            tested: None,
            tried: None,
            best: None,
            r: None,
        }
    }
}

/// The board and the stack to draw. In the middle of a tick they may disagree with each other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SearchState {
    pub board: Board,
    pub stack: Vec<Spot>,
    pub top: Top,
    pub cur: Spot,
    pub step: Step,
    pub count: Tick,
}

impl SearchState {
    /// Returns the state after these lines of the next tick have run.
    pub fn after(search: &Search, steps: &[LineStep]) -> Self {
        let mut board = search.board().clone();
        let mut stack = search.stack().to_vec();
        for step in steps.iter().filter(|step| step.phase == Phase::Done) {
            match step.line {
                Line::Store | Line::Recurse => {
                    stack.push(Spot { d: step.chosen, ..step.before.cur })
                }
                Line::Pop | Line::Return => {
                    stack.pop();
                }
                Line::Write => board.write(step.after.cur.square, step.after.step),
                Line::Erase => board.erase(step.after.cur.square),
                _ => {}
            }
        }
        let Variables { top, cur, step, count, .. } = match steps.last() {
            Some(last) => last.after,
            None => Variables::of(search, Listing::C),
        };
        Self { board, stack, top, cur, step, count }
    }
}
