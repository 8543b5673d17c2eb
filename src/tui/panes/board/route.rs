//! The knight's route as lines of braille dots: the last few moves, or a tour.

use ratatui::layout::Position;

use super::grid::Grid;
use crate::classroom::view::{BoardView, Segment, Shade, Sign};
use crate::engine::Square;
use crate::picture::{Paint, Palette};
use crate::tui::painter::Painter;

/// In lower squares, a line would be only noise among the numbers.
const MIN_ROWS: u16 = 3;
/// From this height on, the lines of a whole tour leave its numbers clear.
const ROWS_FOR_WHOLE_TOUR: u16 = 6;
/// The braille characters begin with this one. Each dot adds a bit to its code.
const NO_DOTS: u32 = 0x2800;
/// The bit of each dot of a braille character, by its row and its column.
const DOT_BITS: [[u32; 2]; 4] = [[0x01, 0x08], [0x02, 0x10], [0x04, 0x20], [0x40, 0x80]];

pub fn draw(p: &mut Painter, grid: &Grid, board: &BoardView) {
    if grid.square.rows < MIN_ROWS {
        return;
    }
    let route = if grid.square.rows >= ROWS_FOR_WHOLE_TOUR { board.route() } else { board.trail() };
    for segment in route {
        line(p, grid, board, &segment, |palette| palette.route);
    }
    for &(to, mark) in &board.signs {
        if let Sign::WrongMove(from) = mark {
            let segment = Segment { from, to, progress: 1.0, shade: Shade::Stale };
            line(p, grid, board, &segment, |palette| palette.fail);
        }
    }
}

fn line(
    p: &mut Painter,
    grid: &Grid,
    board: &BoardView,
    segment: &Segment,
    ink: impl Fn(&Palette) -> Paint,
) {
    let (from_x, from_y) = centre(grid, segment.from);
    let (to_x, to_y) = centre(grid, segment.to);
    let (across, down) = (to_x - from_x, to_y - from_y);
    let length = across.abs().max(down.abs());
    let is_steep = down.abs() > across.abs();
    for dot in 0..(length * segment.progress) as u16 {
        let along = f32::from(dot) / length;
        let x = (from_x + across * along).round() as u16;
        let y = (from_y + down * along).round() as u16;
        add_dot(p, grid, board, (x, y), &ink);
        // A line is two dots thick.
        let beside = if is_steep { (x - 1, y) } else { (x, y - 1) };
        add_dot(p, grid, board, beside, &ink);
    }
}

/// Adds a dot to those that its cell has already. A dot on the line between two squares is left out.
fn add_dot(
    p: &mut Painter,
    grid: &Grid,
    board: &BoardView,
    (x, y): (u16, u16),
    ink: impl Fn(&Palette) -> Paint,
) {
    let cell = Position::new(x / 2, y / 4);
    let Some(square) = grid.square_at(cell) else { return };
    let code = p.buffer[cell].symbol().chars().next().map_or(0, u32::from);
    // A blank has a lower code than any braille character, and so counts as having no dots.
    let dots = code.max(NO_DOTS) | DOT_BITS[usize::from(y % 4)][usize::from(x % 2)];
    let style = p.appearance.ink_on(board.ground(square), ink);
    p.buffer[cell].set_char(char::from_u32(dots).unwrap_or(' ')).set_style(style);
}

/// The middle of a square's label, counted in dots from the corner of the screen.
fn centre(grid: &Grid, square: Square) -> (f32, f32) {
    let row = grid.middle_row(grid.square_area(square));
    (f32::from(2 * row.x + row.width), f32::from(4 * row.y + 2))
}
