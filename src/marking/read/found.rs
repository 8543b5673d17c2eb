//! What a file can hold, and why it may not be readable.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use crate::engine::{Size, Square};
use crate::marking::hand_in::BadZip;
use crate::marking::moves::Pair;
use crate::marking::word::BadWordFile;

pub const MAX_BYTES: u64 = 64 << 20;
/// The largest board fits in this many lines, at one square a line. The limit bounds the memory.
pub const MAX_LINES: usize = 4_100_000;

/// A board has at least this many rows and columns. A smaller table is taken for something else.
pub const MIN_SIDE: usize = 3;

/// A count of back-offs as a program prints it, which a faulty one may make negative.
pub type StatedCount = i128;

/// A hash of a line's words: lines printed by one statement share it.
pub type Wording = u32;

#[derive(Debug)]
pub enum Printed {
    Board(Numbers),
    Route(Route),
    /// Lines that look like a result or a log, and cannot be read as one.
    Unclear(Unreadable),
}

#[derive(Debug, PartialEq)]
pub struct Route {
    pub size: Size,
    /// Counted from 0, for as long as they are on the board.
    pub squares: Vec<Square>,
    /// Its start, as the file gives it.
    pub first: Pair,
    /// Whether the file counts rows and columns from 1.
    pub from_one: bool,
    /// Where it goes next, if that is off the board.
    pub leaves_for: Option<Pair>,
}

#[derive(Debug)]
pub struct Found {
    pub printed: Printed,
    /// Where it begins, from 1.
    pub line: usize,
    /// The back-offs that the file states for it.
    pub stated: Option<StatedCount>,
    /// False if it may be other numbers that happen to line up.
    pub is_convincing: bool,
    /// Whether each of its lines has words, as the lines of a log do.
    pub worded: bool,
    /// A hash of the words above it.
    pub heading: Option<Wording>,
    /// Whether its labels, or the names of its squares, count the rows from the bottom.
    pub from_bottom: bool,
}

impl Found {
    pub fn new(printed: Printed, line: usize, is_convincing: bool) -> Self {
        Self {
            printed,
            line,
            stated: None,
            is_convincing,
            worded: false,
            heading: None,
            from_bottom: false,
        }
    }

    pub fn unclear(why: Unreadable, line: usize) -> Self {
        Self::new(Printed::Unclear(why), line, false)
    }

    pub fn board(&self) -> Option<&Numbers> {
        if let Printed::Board(board) = &self.printed { Some(board) } else { None }
    }

    pub fn is_unfinished_route(&self) -> bool {
        matches!(&self.printed, Printed::Route(route) if route.squares.len() != route.size.area())
    }

    pub fn is_unfinished_board(&self) -> bool {
        self.board().is_some_and(|board| board.steps().any(|step| step == 0))
    }
}

#[derive(Clone, Debug)]
pub enum Unreadable {
    Io(Arc<std::io::Error>),
    Zip(BadZip),
    Word(BadWordFile),
    Empty,
    Binary,
    TooLarge,
    OutOfTime,
    TooManyNumbers,
    NothingFound,
    /// This many lines of ever new words, with no result among them.
    NotProgramOutput(usize),
    EmptyFolder,
    /// It lists squares, but is neither a route nor a log in a documented form.
    OwnWords,
    /// A line of a log that has `push` or `pop`, and no square after it.
    BadLogLine {
        line: usize,
    },
    /// A line beside a board that lacks a row.
    BadRow {
        line: usize,
    },
    HugeNumber {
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
    /// Whether it holds most of the steps of its size, as even a faulty program's full board does.
    pub fn has_most_steps(&self) -> bool {
        let is_step = |step: &i32| (1..=self.size.area()).contains(&(*step as usize));
        let steps: FxHashSet<i32> = self.steps().filter(is_step).collect();
        4 * steps.len() >= 3 * self.size.area()
    }

    /// The first square that has this number.
    pub fn square_with(&self, number: i32) -> Option<Square> {
        self.size.squares().find(|&square| self.cells[self.size.index(square)] == number)
    }

    /// The squares that are filled, in the order of their steps.
    pub fn path(&self) -> Vec<Square> {
        let mut filled: Vec<(i32, Square)> =
            self.steps().zip(self.size.squares()).filter(|&(step, _)| step > 0).collect();
        filled.sort_by_key(|&(step, _)| step);
        filled.into_iter().map(|(_, square)| square).collect()
    }

    /// Its numbers as steps from 1, with 0 for an empty square.
    pub fn steps(&self) -> impl Iterator<Item = i32> {
        let zeros = self.cells.iter().filter(|&&number| number == 0).count();
        let is_full_from_zero = zeros == 1
            && self.cells.contains(&(self.size.area() as i32 - 1))
            && !self.has_dead_zero();
        let from_zero = zeros > 0 && (self.cells.contains(&-1) || is_full_from_zero);
        let shift = if from_zero { 1 } else { 0 };
        self.cells.iter().map(move |&number| number.saturating_add(shift).max(0))
    }

    /// Whether its 0 is no knight's move from its 1, and so is an empty square and not the start.
    fn has_dead_zero(&self) -> bool {
        match (self.square_with(0), self.square_with(1)) {
            (Some(zero), Some(one)) => !zero.attacks(one),
            _ => true,
        }
    }
}
