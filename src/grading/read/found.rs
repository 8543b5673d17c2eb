//! What a file can hold, and why it may not be readable.

use crate::engine::{Size, Square, Tick};

pub const MAX_BYTES: u64 = 64 << 20;
/// Enough for the largest board at a square a line. It bounds what a file of short lines can cost.
pub const MOST_LINES: usize = 4_100_000;

#[derive(Debug, PartialEq)]
pub enum Answer {
    Board(Numbers),
    Route(Route),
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
    /// A hash of the words above it.
    pub heading: Option<u32>,
    /// Whether its labels count the rows from the bottom.
    pub from_bottom: bool,
}

impl Found {
    pub fn new(work: Answer, line: usize, convincing: bool) -> Self {
        Self {
            work,
            line,
            stated: None,
            convincing,
            worded: false,
            heading: None,
            from_bottom: false,
        }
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
    /// This many lines of ever new words, with no result among them.
    Babble(usize),
    /// It logs pushes and pops, but no reading makes them a backtracking search.
    NoReading,
    /// A line beside a board that lacks a row.
    BadRow {
        line: usize,
    },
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

impl Numbers {
    /// Its numbers as steps from 1, with 0 for an empty square.
    pub fn steps(&self) -> impl Iterator<Item = i32> {
        let zeros = self.cells.iter().filter(|&&number| number == 0).count();
        let is_full_from_zero = zeros == 1
            && self.cells.contains(&(self.size.area() as i32 - 1))
            && !self.has_dead_zero();
        let from_zero = zeros > 0 && (self.cells.contains(&-1) || is_full_from_zero);
        self.cells.iter().map(move |&number| number.saturating_add(from_zero.into()).max(0))
    }

    /// Whether its 0 is no knight's move from its 1, and so is an empty square and not the start.
    fn has_dead_zero(&self) -> bool {
        let place = |number| self.size.squares().zip(&self.cells).find(|place| *place.1 == number);
        place(0).zip(place(1)).is_none_or(|(zero, one)| !zero.0.attacks(one.0))
    }

    pub fn has_empty_squares(&self) -> bool {
        self.cells.iter().any(|&number| number <= 0)
    }
}
