use ratatui::layout::{Position, Rect, Size as Extent};

use crate::engine::Square;

/// The part of a board that is in view, and where.
pub struct Window {
    pub first: Square,
    pub rows: u16,
    pub cols: u16,
    pub cell: Extent,
    pub area: Rect,
}

impl Window {
    pub fn contains(&self, square: Square) -> bool {
        square.x.wrapping_sub(self.first.x) < self.rows
            && square.y.wrapping_sub(self.first.y) < self.cols
    }

    pub fn cell_area(&self, square: Square) -> Rect {
        let x = self.area.x + (square.y - self.first.y) * self.cell.width;
        (Position::new(x, self.area.y + (square.x - self.first.x) * self.cell.height), self.cell)
            .into()
    }
}
