//! The verdict on one file, and what a teaching assistant would remark on.

use super::remark::Remark;
use super::verdict::Verdict;
use crate::engine::{Order, Setup, Size, Square, Tick, TraceRow};
use crate::marking::follow::Bug;
use crate::marking::read::Numbers;

/// A board with longer sides is cut down to the lines near its fault.
const MAX_SIDE_SHOWN_WHOLE: u16 = 12;
const LINES_AROUND_A_FAULT: u16 = 2;

pub struct Mark {
    /// This is private, so that nothing can change it once it has been decided.
    verdict: Verdict,
    pub remarks: Vec<Remark>,
    pub evidence: Option<Evidence>,
    pub fields: Fields,
}

/// What a report or a replay needs besides the words. Each is `None` where it is not known.
#[derive(Default)]
pub struct Fields {
    pub size: Option<Size>,
    pub start: Option<Square>,
    pub bug: Option<Bug>,
    /// An order with which the correct plain search gives this result.
    pub order: Option<Order>,
    /// Whether it is the whole result of the assignment's own search.
    pub matches: Option<bool>,
    pub is_count_right: Option<bool>,
    /// The square that its run should have gone to, at its first fault.
    pub better_square: Option<Square>,
    /// Whether the file holds a run that can be replayed.
    pub has_run: bool,
}

impl Mark {
    pub(super) fn new(
        verdict: Verdict,
        remarks: Vec<Remark>,
        evidence: Option<Evidence>,
        fields: Fields,
    ) -> Self {
        Self { verdict, remarks, evidence, fields }
    }

    pub fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// Whether it has the tour of the assignment's own search, and that search's count.
    pub fn has_own_tour_and_count(&self) -> bool {
        self.fields.matches == Some(true) && self.fields.is_count_right == Some(true)
    }
}

/// What shows the fault.
pub enum Evidence {
    /// Some lines of a board, with its numbers row by row.
    Board { rows: Vec<u16>, cols: Vec<u16>, numbers: Vec<i32>, marked: Vec<Square> },
    /// `ours` is `None` if the right search has ended by then.
    Rows { setup: Setup, tick: Tick, ours: Option<TraceRow>, theirs: TraceRow },
}

impl Evidence {
    /// `None` for a large board with nothing marked.
    pub fn of_board(board: &Numbers, marked: Vec<Square>) -> Option<Self> {
        let shown = |lines: u16, line_of: fn(&Square) -> u16| -> Vec<u16> {
            let near = |line: u16| {
                marked.iter().any(|square| line_of(square).abs_diff(line) <= LINES_AROUND_A_FAULT)
            };
            (0..lines).filter(|&line| lines <= MAX_SIDE_SHOWN_WHOLE || near(line)).collect()
        };
        let rows = shown(board.size.rows(), |square| square.x);
        let cols = shown(board.size.cols(), |square| square.y);
        let mut numbers = Vec::new();
        for &x in &rows {
            numbers.extend(cols.iter().map(|&y| board.cells[board.size.index(Square::new(x, y))]));
        }
        if numbers.is_empty() { None } else { Some(Self::Board { rows, cols, numbers, marked }) }
    }
}
