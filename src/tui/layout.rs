//! Where things go. The board takes what it can use, and the stack and the rest stand beside it.

use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Flex, Layout, Rect};

use super::panes::grid::Grid;
use super::panes::stack;
use super::theme::Appearance;
use crate::classroom::view::View;

pub const MIN_COLUMNS: u16 = 80;
pub const MIN_ROWS: u16 = 24;
/// Room for the counters and the directions.
pub const SMALL_PANE: u16 = 22;
/// Room for the listing, the flowchart or the tree, or else for the stack and a small pane.
pub const LARGE_PANE: u16 = 43;
/// With this many rows, the code is worth adding under a small pane.
pub const ROWS_FOR_CODE: u16 = 30;
const WIDEST_WITH_CODE: u16 = 76;
const WIDEST_WITHOUT_CODE: u16 = 55;
const WIDEST_GAP: u16 = 6;

/// Every screen, top to bottom.
pub struct Rows {
    pub header: Rect,
    pub body: Rect,
    pub narration: Rect,
    pub timeline: Rect,
    pub hints: Rect,
    board_width: u16,
}

/// The body, left to right.
pub struct Columns {
    pub board: Rect,
    /// `None` if there is no room for it beside what was asked for.
    pub stack: Option<Rect>,
    pub side: Rect,
}

impl Rows {
    pub fn new(area: Rect, appearance: Appearance, view: &View) -> Self {
        let rows = Layout::vertical([Length(1), Fill(1), Length(3), Length(1)]);
        let [header, body, foot, hints] = rows.horizontal_margin(1).areas(area);
        let [room, _] = Layout::horizontal([Fill(1), Length(LARGE_PANE)]).areas(body);
        let board = Grid::extent(appearance, view.board.size(), room);
        // The timeline's row is blank at first, so it goes where a gap is wanted most.
        let (narration, timeline);
        let fills_the_body = view.memory.is_some() || !view.lanes.is_empty();
        if board.height < body.height && !fills_the_body {
            [narration, timeline] = Layout::vertical([2, 1]).areas(foot);
        } else {
            [timeline, narration] = Layout::vertical([1, 2]).areas(foot);
        }
        Self { header, body, narration, timeline, hints, board_width: board.width }
    }

    /// The narration's rows and the timeline's together.
    pub fn foot(&self) -> Rect {
        self.narration.union(self.timeline)
    }

    /// The board, the stack if it is wanted and fits, and at least `min_side` columns beside them.
    /// The board has the same place whatever stands beside it.
    pub fn columns(&self, wants_stack: bool, min_side: u16) -> Columns {
        let spare = self.body.width.saturating_sub(self.board_width + LARGE_PANE);
        // The last row is left clear, above the narration, unless the board needs it.
        let height = self.body.height - 1;
        let stack = stack::width(height, spare);
        let (spare, widest) = match height >= ROWS_FOR_CODE && spare >= stack + 2 {
            true => (spare - stack, stack + WIDEST_WITH_CODE),
            false => (spare, WIDEST_WITHOUT_CODE),
        };
        let gap = (1 + spare / 4).min(WIDEST_GAP);
        let halves = Layout::horizontal([Length(self.board_width), Max(widest + 2 * gap)]);
        let [board, rest] = halves.flex(Flex::Center).areas(self.body);
        let rest = Rect { height, ..rest };
        match rest.width.checked_sub(stack + min_side).filter(|_| wants_stack) {
            Some(left_over) => {
                let columns = Layout::horizontal([Length(0), Length(stack), Fill(1)]);
                let [_, stack, side] = columns.spacing(gap.min(left_over / 2)).areas(rest);
                Columns { board, stack: Some(stack), side }
            }
            None => {
                let gap = (gap + 2).min(rest.width.saturating_sub(min_side));
                let [_, side] = Layout::horizontal([Length(gap), Fill(1)]).areas(rest);
                Columns { board, stack: None, side }
            }
        }
    }
}
