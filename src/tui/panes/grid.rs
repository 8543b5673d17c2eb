//! Where a board's squares go. They grow with the terminal, and a board too large for it follows a
//! square, above an overview.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size as Extent};

use crate::engine::{Size, Square};
use crate::tui::theme::Appearance;

const TALLEST_SQUARE: u16 = 8;

/// How a square keeps its number in its middle.
#[derive(Clone, Copy, PartialEq)]
pub enum Edges {
    /// It has an odd number of rows.
    Whole,
    /// It shares a row of half blocks with each neighbour.
    Halves,
    /// It shares a ruled line with each neighbour.
    Ruled,
}

#[derive(Clone, Copy)]
pub struct Grid {
    /// The top left square in view, and how many are.
    pub first: Square,
    pub rows: u16,
    pub cols: u16,
    pub cell: Extent,
    pub edges: Edges,
    /// The squares, without their labels.
    pub area: Rect,
    /// Columns for the row numbers.
    pub gutter: u16,
    /// Empty if the whole board is in view.
    pub overview: Rect,
}

fn digits(number: usize) -> u16 {
    number.max(1).ilog10() as u16 + 1
}

/// Where a view of `shown` lines begins. It moves in strides, so that it does not shake with
/// every move of the knight.
fn first_shown(focus: u16, shown: u16, all: u16) -> u16 {
    let stride = (shown / 3).max(1);
    (focus / stride * stride + stride / 2).saturating_sub(shown / 2).min(all - shown)
}

impl Grid {
    /// The room that the board can use, out of `most`.
    pub fn extent(appearance: Appearance, size: Size, most: Rect) -> Extent {
        let grid = Self::new(appearance, size, most, Square::default());
        let height = if grid.overview.is_empty() { grid.area.height + 1 } else { most.height };
        Extent::new(grid.gutter + grid.area.width, height)
    }

    /// With the largest squares in which the whole board fits, or else the smallest.
    pub fn new(appearance: Appearance, size: Size, room: Rect, focus: Square) -> Self {
        for height in (2..=TALLEST_SQUARE).rev() {
            let grid = Self::whole(appearance, size, height);
            if grid.gutter + grid.area.width <= room.width && grid.area.height < room.height {
                return grid.placed(room);
            }
        }
        let mut grid = Self::whole(appearance, size, 1);
        grid.cols = (room.width.saturating_sub(grid.gutter) / grid.cell.width).min(size.cols());
        let mut room = room;
        if grid.cols < size.cols() || grid.rows >= room.height {
            let overview_rows = (room.height * 2 / 5).min(size.rows() / 2 + 2);
            [room, grid.overview] = Layout::vertical([Fill(1), Length(overview_rows)]).areas(room);
            grid.rows = room.height.saturating_sub(1).min(size.rows());
        }
        grid.first = Square::new(
            first_shown(focus.x, grid.rows, size.rows()),
            first_shown(focus.y, grid.cols, size.cols()),
        );
        grid.area = Rect::new(0, 0, grid.cols * grid.cell.width, grid.rows);
        grid.placed(room)
    }

    fn whole(appearance: Appearance, size: Size, height: u16) -> Self {
        let edges = match (height, appearance.palette()) {
            (1, _) => Edges::Whole,
            (_, None) => Edges::Ruled,
            _ if height % 2 == 1 => Edges::Whole,
            _ if appearance.has_half_rows() => Edges::Halves,
            _ => Edges::Ruled,
        };
        let cell = Extent::new((2 * height).max(digits(size.area() - 1) + 1).max(3), height);
        let width = size.cols() * cell.width + u16::from(edges == Edges::Ruled);
        let height = size.rows() * cell.height + u16::from(edges != Edges::Whole);
        Self {
            first: Square::default(),
            rows: size.rows(),
            cols: size.cols(),
            cell,
            edges,
            area: Rect::new(0, 0, width, height),
            gutter: digits(usize::from(size.rows()) - 1) + 1,
            overview: Rect::ZERO,
        }
    }

    fn placed(self, room: Rect) -> Self {
        // The labels stand above the squares and to their left.
        let x = room.x + (room.width + self.gutter).saturating_sub(self.area.width) / 2;
        let y = room.y + (room.height + 1).saturating_sub(self.area.height) / 2;
        Self { area: Rect { x, y, ..self.area }, ..self }
    }

    pub fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        let Self { first, rows, cols, .. } = *self;
        (first.x..first.x + rows)
            .flat_map(move |x| (first.y..first.y + cols).map(move |y| Square::new(x, y)))
    }

    pub fn contains(&self, square: Square) -> bool {
        square.x.wrapping_sub(self.first.x) < self.rows
            && square.y.wrapping_sub(self.first.y) < self.cols
    }

    pub fn square_area(&self, square: Square) -> Rect {
        self.area_at((square.x.into(), square.y.into()))
    }

    /// The cells of a square at this row and column, which need not be whole numbers. They begin
    /// with the edge that it shares with the square above, if it shares one.
    pub fn area_at(&self, (row, column): (f32, f32)) -> Rect {
        let offset = |line: f32, first: u16, lines: u16, cells: u16| {
            ((line - f32::from(first)).min(f32::from(lines.max(1) - 1)) * f32::from(cells)).round()
                as u16
        };
        let x = self.area.x + offset(column, self.first.y, self.cols, self.cell.width);
        let y = self.area.y + offset(row, self.first.x, self.rows, self.cell.height);
        Rect::new(x, y, self.cell.width, self.cell.height)
    }
}
