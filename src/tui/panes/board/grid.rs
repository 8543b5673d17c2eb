//! Where a board's squares go. A board that is too large for its room follows one square, above an
//! overview of the whole.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Position, Rect};

use crate::classroom::layout::{Form, row_label_columns, square_extent};
use crate::classroom::view::Extent;
use crate::engine::{Size, Square};

#[derive(Clone, Copy)]
pub struct Grid {
    /// The top left square in view, and how many rows and columns are in view.
    pub first: Square,
    pub rows: u16,
    pub cols: u16,
    pub square: Extent,
    /// The cells of the squares. Their row and column numbers stand to the left and above.
    pub area: Rect,
    /// The columns for the row numbers.
    pub gutter: u16,
    /// This is empty if the whole board is in view.
    pub overview: Rect,
    pub is_mono: bool,
    /// With no colour, lines part the squares. Each has the line on its right and the one under it.
    pub is_ruled: bool,
}

/// Where a view of `shown` lines begins. It moves in strides, so that it does not shake with
/// every move of the knight.
fn first_shown(focus: u16, shown: u16, all: u16) -> u16 {
    let stride = (shown / 3).max(1);
    (focus / stride * stride + stride / 2).saturating_sub(shown / 2).min(all - shown)
}

impl Grid {
    pub fn new(size: Size, form: Form, room: Rect, focus: Square, is_mono: bool) -> Self {
        let square_rows = if let Form::Squares(rows) = form { rows } else { 1 };
        let square = square_extent(size, square_rows);
        let gutter = row_label_columns(size);
        let cols = ((room.width - gutter) / square.columns).min(size.cols());
        let is_whole = cols == size.cols() && size.rows() < room.height;
        let [room, overview] = if is_whole {
            [room, Rect::ZERO]
        } else {
            let overview_rows = (room.height * 2 / 5).min(size.rows() / 2 + 2);
            Layout::vertical([Fill(1), Length(overview_rows)]).areas(room)
        };
        let rows = (room.height - 1).min(size.rows());
        let first = Square::new(
            first_shown(focus.x, rows, size.rows()),
            first_shown(focus.y, cols, size.cols()),
        );
        let (width, height) = (cols * square.columns, rows * square.rows);
        let x = room.x + (room.width + gutter - width) / 2;
        let y = room.y + (room.height + 1 - height) / 2;
        let area = Rect::new(x, y, width, height);
        Self {
            first,
            rows,
            cols,
            square,
            area,
            gutter,
            overview,
            is_mono,
            is_ruled: is_mono && square.rows > 1,
        }
    }

    pub fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        let Self { first, rows, cols, .. } = *self;
        (first.x..first.x + rows)
            .flat_map(move |x| (first.y..first.y + cols).map(move |y| Square::new(x, y)))
    }

    pub fn contains(&self, square: Square) -> bool {
        (self.first.x..self.first.x + self.rows).contains(&square.x)
            && (self.first.y..self.first.y + self.cols).contains(&square.y)
    }

    pub fn square_area(&self, square: Square) -> Rect {
        self.area_at((square.x.into(), square.y.into()))
    }

    /// A square's cells, without its lines.
    pub fn inside(&self, square: Rect) -> Rect {
        if self.is_ruled {
            Rect { width: square.width - 1, height: square.height - 1, ..square }
        } else {
            square
        }
    }

    /// The row of a square on which its label stands.
    pub fn middle_row(&self, square: Rect) -> Rect {
        let inside = self.inside(square);
        Rect { y: inside.y + (inside.height - 1) / 2, height: 1, ..inside }
    }

    /// The square that a cell is inside.
    pub fn square_at(&self, cell: Position) -> Option<Square> {
        let down = cell.y.checked_sub(self.area.y)?;
        let across = cell.x.checked_sub(self.area.x)?;
        let (x, y) = (down / self.square.rows, across / self.square.columns);
        let square = Square::new(self.first.x + x, self.first.y + y);
        self.inside(self.square_area(square)).contains(cell).then_some(square)
    }

    /// The cells of a square at this row and column, which need not be whole numbers.
    pub fn area_at(&self, (row, column): (f32, f32)) -> Rect {
        let offset = |line: f32, first: u16, lines: u16, cells: u16| {
            let last = f32::from(lines.max(1) - 1);
            let line_in_view = (line - f32::from(first)).min(last);
            (line_in_view * f32::from(cells)).round() as u16
        };
        let x = self.area.x + offset(column, self.first.y, self.cols, self.square.columns);
        let y = self.area.y + offset(row, self.first.x, self.rows, self.square.rows);
        Rect::new(x, y, self.square.columns, self.square.rows)
    }
}
