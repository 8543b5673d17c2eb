//! The whole of a large board in a few rows: a dot where the knight has been.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::grid::Grid;
use crate::classroom::Action;
use crate::classroom::view::{BoardView, Role, Shade};
use crate::engine::{Colour, Square};
use crate::tui::painter::Painter;

/// The bit of the dot in column `x` and row `y` of a braille character.
fn dot(x: usize, y: usize) -> u8 {
    [[0x01, 0x02, 0x04, 0x40], [0x08, 0x10, 0x20, 0x80]][x % 2][y % 4]
}

fn braille(dots: u8) -> char {
    char::from_u32(0x2800 + u32::from(dots)).unwrap_or(' ')
}

pub fn draw(p: &mut Painter, grid: &Grid, board: &BoardView) {
    let (size, focus) = (board.size(), board.focus());
    let [title, room] = Layout::vertical([Length(1), Fill(1)]).areas(grid.overview);
    p.line(p.span(p.lang.overview(), Role::Dim).into_centered_line(), title);
    let (rows, cols) = (f32::from(size.rows()), f32::from(size.cols()));
    let dots_a_square =
        (2.0 * f32::from(room.width) / cols).min(4.0 * f32::from(room.height) / rows);
    let map = room.centered(
        Length((cols * dots_a_square / 2.0).ceil() as u16),
        Length((rows * dots_a_square / 4.0).ceil() as u16),
    );

    let square_at = |column: usize, row: usize| {
        let line = |dot: usize, dots: u16, lines: u16| {
            ((2 * dot + 1) * usize::from(lines) / (2 * usize::from(dots))) as u16
        };
        Square::new(
            line(row, 4 * map.height, size.rows()),
            line(column, 2 * map.width, size.cols()),
        )
    };
    let cell_of = |line: u16, lines: u16, cells: u16| {
        (u32::from(line) * u32::from(cells) / u32::from(lines)) as u16
    };
    let focus =
        (cell_of(focus.y, size.cols(), map.width), cell_of(focus.x, size.rows(), map.height));
    for cell in map.positions() {
        let (column, row) = (cell.x - map.x, cell.y - map.y);
        let (left, top) = (2 * usize::from(column), 4 * usize::from(row));
        let points = (left..left + 2).flat_map(|x| (top..top + 4).map(move |y| (x, y)));
        let dots: u8 = points
            .filter(|&(x, y)| !board.board.is_free(square_at(x, y)))
            .map(|(x, y)| dot(x, y))
            .sum();
        let middle = square_at(left + 1, top + 2);
        let background = if grid.contains(middle) {
            Role::Square(Shade::Visited, Colour::Light)
        } else {
            Role::Square(Shade::Free, Colour::Dark)
        };
        let (symbol, role) = match dots {
            _ if (column, row) == focus => ('♞', Role::Knight),
            0 => (if p.is_mono() { '·' } else { ' ' }, background),
            _ => (braille(dots), background),
        };
        let place = Rect::new(cell.x, cell.y, 1, 1);
        p.line(p.span(symbol, role), place);
        p.on_click(place, Action::Point(middle));
    }
}
