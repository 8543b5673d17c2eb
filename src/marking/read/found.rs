//! What a file can hold, and why it may not be readable.

use crate::engine::{Size, Square, Tick, TraceRow};

pub const MAX_BYTES: u64 = 64 << 20;
/// Enough for the largest board at a square a line. It bounds what a file of short lines can cost.
pub const MOST_LINES: usize = 4_100_000;

#[derive(Debug, PartialEq)]
pub enum Answer {
    Board(Numbers),
    Route(Route),
    Trace(Vec<TraceRow>),
}

#[derive(Debug, PartialEq)]
pub struct Route {
    pub size: Size,
    /// Counted from 0, for as long as they are on the board.
    pub squares: Vec<Square>,
    /// Whether the file counts rows and columns from 1.
    pub from_one: bool,
    /// Where it goes next, if that is off the board.
    pub leaves_for: Option<(i32, i32)>,
}

#[derive(Debug, PartialEq)]
pub struct Found {
    pub work: Answer,
    /// Where it begins, from 1.
    pub line: usize,
    /// The back-offs that the file states for it.
    pub stated: Option<Tick>,
    /// False if it may be other figures that happen to line up. It then counts only if alone.
    pub convincing: bool,
    /// Whether each of its lines has words, as the lines of a log do.
    pub worded: bool,
}

impl Found {
    pub fn new(work: Answer, line: usize, convincing: bool) -> Self {
        Self { work, line, stated: None, convincing, worded: false }
    }
}

#[derive(Debug)]
pub enum Unreadable {
    Io(std::io::Error),
    Empty,
    Binary,
    TooLarge,
    OutOfTime,
    TooManyNumbers,
    NothingFound,
    HugeNumber {
        line: usize,
    },
    DeepBrackets {
        line: usize,
    },
    Ragged {
        line: usize,
        found: usize,
        expected: usize,
    },
    /// A board's numbers, with nothing to say where its rows end.
    OneRow {
        line: usize,
        numbers: usize,
    },
    SideTooLong {
        line: usize,
    },
    BadTraceRow {
        line: usize,
    },
}

/// A board as printed, with whatever numbers it has.
#[derive(Clone, Debug, PartialEq)]
pub struct Numbers {
    pub size: Size,
    pub cells: Vec<i32>,
}
