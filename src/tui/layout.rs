//! Where things go. The board takes what it can use, and the stack and the rest stand beside it.

use ratatui::layout::{Margin, Rect};

use super::panes::grid::Grid;
use super::panes::stack;
use super::slice::Slice;
use super::theme::Appearance;
use crate::engine::Size;

pub const LEAST_COLUMNS: u16 = 80;
pub const LEAST_ROWS: u16 = 24;
/// Room for the counters and the directions.
pub const FACTS_WIDTH: u16 = 22;
/// Room for the listing, the flowchart or the tree. The stack and the facts together take no more.
pub const VIEW_WIDTH: u16 = 43;
const WIDEST_VIEW: u16 = 76;
const WIDEST_GAP: u16 = 6;
/// With this many rows, the code is worth adding under the facts.
pub const ROWS_FOR_CODE: u16 = 30;

/// The bands of every screen, top to bottom.
pub struct Bands {
    pub whole: Rect,
    pub header: Rect,
    pub body: Rect,
    pub narration: Rect,
    pub timeline: Rect,
    pub hints: Rect,
}

/// The body, left to right.
pub struct Columns {
    pub board: Rect,
    /// `None` if there is no room for it beside what was asked for.
    pub stack: Option<Rect>,
    pub side: Rect,
}

impl Bands {
    pub fn new(area: Rect, appearance: Appearance, size: Size) -> Self {
        let (header, rest) = area.inner(Margin::new(1, 0)).split_top(1);
        let (body, foot) = rest.split_bottom(4);
        // The timeline's row is blank at first, so it goes where a gap is wanted most.
        let board = Grid::extent(appearance, size, body.split_right(VIEW_WIDTH).0);
        let (narration, timeline) = match board.height < body.height {
            true => (foot.split_top(2).0, foot.row(2)),
            false => (foot.below(1).split_top(2).0, foot.row(0)),
        };
        Self { whole: area, header, body, narration, timeline, hints: foot.row(3) }
    }

    /// The narration's rows and the timeline's, on a screen that has no timeline.
    pub fn message(&self) -> Rect {
        self.narration.union(self.timeline)
    }

    /// The board, the stack if it is wanted and fits, and at least `least_side` columns beside them.
    /// The board has the same place in every view.
    pub fn columns(
        &self,
        appearance: Appearance,
        size: Size,
        wants_stack: bool,
        least_side: u16,
    ) -> Columns {
        let board_width = Grid::extent(appearance, size, self.body.split_right(VIEW_WIDTH).0).width;
        let spare = self.body.width.saturating_sub(board_width + VIEW_WIDTH);
        // The last row is left clear, above the narration, unless the board needs it.
        let panes = self.body.split_bottom(1).0;
        let stack_width = stack::width(panes.height, spare);
        let with_code = panes.height >= ROWS_FOR_CODE && spare >= stack_width + 2;
        let spare = if with_code { spare - stack_width } else { spare };
        let gap = (1 + spare / 4).min(WIDEST_GAP);
        let unused = (spare + VIEW_WIDTH)
            .saturating_sub(2 * gap + if with_code { WIDEST_VIEW } else { VIEW_WIDTH + 12 });
        let (board, rest) = self.body.inner(Margin::new(unused / 2, 0)).split_left(board_width);
        let rest = Rect { height: panes.height, ..rest };
        let gap_before = |needed: u16| gap.min(rest.width.saturating_sub(needed) / 2);
        if wants_stack && rest.width >= stack_width + least_side {
            let gap = gap_before(stack_width + least_side);
            let (stack, side) = rest.beyond(gap).split_left(stack_width);
            return Columns { board, stack: Some(stack), side: side.beyond(gap) };
        }
        Columns {
            board,
            stack: None,
            side: rest.beyond((gap + 2).min(rest.width.saturating_sub(least_side))),
        }
    }
}
