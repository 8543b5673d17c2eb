//! Where things go. The board takes what it can use, and the other panes share the rest.

use ratatui::layout::{Margin, Rect};

use super::painter::Slice;
use super::panes::grid;
use crate::engine::Size;

pub const LEAST_COLUMNS: u16 = 80;
pub const LEAST_ROWS: u16 = 24;
pub const STACK_WIDTH: u16 = 16;
pub const STATE_WIDTH: u16 = 27;
pub const STATE_HEIGHT: u16 = 8;
pub const DIRECTIONS_HEIGHT: u16 = 11;
/// Room for the listing, the flowchart or the tree.
pub const VIEW_WIDTH: u16 = 43;

/// The bands of every screen, top to bottom.
pub struct Bands {
    pub header: Rect,
    pub body: Rect,
    pub narration: Rect,
    pub timeline: Rect,
    pub hints: Rect,
}

impl Bands {
    pub fn new(area: Rect) -> Self {
        let (header, rest) = area.split_top(1);
        let (body, foot) = rest.split_bottom(4);
        let inset = |band: Rect| band.inner(Margin::new(1, 0));
        Self {
            header: inset(header),
            body,
            narration: inset(foot.split_top(2).0),
            timeline: inset(foot.row(2)),
            hints: inset(foot.row(3)),
        }
    }

    /// The narration's rows and the timeline's, on a screen that has no timeline.
    pub fn message(&self) -> Rect {
        self.narration.union(self.timeline)
    }

    /// Whether a view fits beside the board and the stack, and under the state.
    pub fn is_roomy(&self) -> bool {
        self.body.width >= 110 && self.body.height >= 26
    }

    /// The board's pane, and the rest of the body.
    pub fn beside_board(&self, size: Size) -> (Rect, Rect) {
        let others = if self.is_roomy() { VIEW_WIDTH + STACK_WIDTH } else { VIEW_WIDTH };
        let most = self.body.split_right(others).0;
        self.body.split_left(grid::pane_size(size, most).width)
    }
}
