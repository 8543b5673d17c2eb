use ratatui::layout::Rect;

/// Cuts rectangles from one another. Every result lies inside the original.
pub trait Slice: Sized {
    fn split_top(self, rows: u16) -> (Self, Self);
    fn split_left(self, columns: u16) -> (Self, Self);
    fn split_bottom(self, rows: u16) -> (Self, Self);
    fn split_right(self, columns: u16) -> (Self, Self);
    fn centred(self, width: u16, height: u16) -> Self;

    fn below(self, rows: u16) -> Self {
        self.split_top(rows).1
    }

    fn beyond(self, columns: u16) -> Self {
        self.split_left(columns).1
    }

    fn row(self, index: u16) -> Self {
        self.below(index).split_top(1).0
    }
}

impl Slice for Rect {
    fn split_top(self, rows: u16) -> (Self, Self) {
        let height = rows.min(self.height);
        (Self { height, ..self }, Self { y: self.y + height, height: self.height - height, ..self })
    }

    fn split_left(self, columns: u16) -> (Self, Self) {
        let width = columns.min(self.width);
        (Self { width, ..self }, Self { x: self.x + width, width: self.width - width, ..self })
    }

    fn split_bottom(self, rows: u16) -> (Self, Self) {
        self.split_top(self.height.saturating_sub(rows))
    }

    fn split_right(self, columns: u16) -> (Self, Self) {
        self.split_left(self.width.saturating_sub(columns))
    }

    fn centred(self, width: u16, height: u16) -> Self {
        let rest = self.beyond(self.width.saturating_sub(width) / 2);
        rest.below(self.height.saturating_sub(height) / 2).split_left(width).0.split_top(height).0
    }
}
