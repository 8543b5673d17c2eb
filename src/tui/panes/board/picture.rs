//! Keeps a place for the board as a picture, which the terminal draws after the text.

use ratatui::layout::{Constraint::Length, Rect, Size as Extent};

use crate::classroom::Action;
use crate::classroom::view::BoardView;
use crate::engine::Size;
use crate::picture::BoardLayout;
use crate::tui::graphics::{BoardImage, Graphics};
use crate::tui::painter::Painter;

/// Reserves room for the picture. Returns false if the board has to be drawn in characters.
pub fn place(p: &mut Painter, room: Rect, board: &BoardView) -> bool {
    if !p.appearance.pictures {
        return false;
    }
    let Some(graphics) = p.appearance.graphics else { return false };
    let Some(palette) = p.appearance.picture_palette() else { return false };
    let Some(area) = picture_area(room, board.size(), graphics) else { return false };
    make_squares_clickable(p, area, board.size(), graphics.cell);
    p.image(BoardImage { area, board: board.clone(), graphics, palette });
    true
}

/// The cells that the picture covers, or `None` if its squares would be too small.
fn picture_area(room: Rect, size: Size, graphics: Graphics) -> Option<Rect> {
    let Graphics { cell, largest, .. } = graphics;
    let room =
        room.centered(Length(largest.width / cell.width), Length(largest.height / cell.height));
    let side = layout_in(room, size, cell).side;
    if side < BoardLayout::min_side(size) {
        return None;
    }
    let cells_for = |lines: u16, cell_pixels: u16| {
        (side * (f32::from(lines) + 0.5) / f32::from(cell_pixels)).ceil() as u16
    };
    let width = cells_for(size.cols(), cell.width);
    let height = cells_for(size.rows(), cell.height);
    Some(room.centered(Length(width), Length(height)))
}

/// A cell belongs to the square that its middle lies on.
fn make_squares_clickable(p: &mut Painter, area: Rect, size: Size, cell: Extent) {
    let layout = layout_in(area, size, cell);
    let half = 0.5 * layout.side;
    let column_at = |x: f32| (x / f32::from(cell.width)).round() as u16;
    let row_at = |y: f32| (y / f32::from(cell.height)).round() as u16;
    for square in size.squares() {
        let (x, y) = layout.centre(square);
        let (left, right) = (column_at(x - half), column_at(x + half));
        let (top, bottom) = (row_at(y - half), row_at(y + half));
        let cells = Rect::new(area.x + left, area.y + top, right - left, bottom - top);
        p.on_click(cells, Action::Point(square));
    }
}

/// Where the squares lie, in pixels, in a picture that fills this area.
fn layout_in(area: Rect, size: Size, cell: Extent) -> BoardLayout {
    let (width, height) = (area.width * cell.width, area.height * cell.height);
    BoardLayout::fitting(size, width.into(), height.into())
}
