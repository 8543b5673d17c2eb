//! The whole of a large board in a few rows: a dot where the knight has been.

use ratatui::layout::Rect;

use super::route::{braille, dot};
use super::window::Window;
use crate::engine::{Colour, Size, Square};
use crate::tui::action::Action;
use crate::tui::painter::{Painter, Slice};
use crate::tui::theme::Role;

pub fn draw(
    p: &mut Painter,
    area: Rect,
    size: Size,
    focus: Square,
    path: &[Square],
    window: &Window,
) {
    let title = p.lang.overview();
    p.put_centred(area, &title, Role::Dim);
    let room = area.below(1);
    let (rows, cols) = (f32::from(size.rows()), f32::from(size.cols()));
    let dots_a_square =
        (2.0 * f32::from(room.width) / cols).min(4.0 * f32::from(room.height) / rows);
    let map = room.centred(
        (cols * dots_a_square / 2.0).ceil() as u16,
        (rows * dots_a_square / 4.0).ceil() as u16,
    );
    let mut visited = vec![false; size.area()];
    path.iter().for_each(|&square| visited[size.index(square)] = true);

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
            .filter(|&(x, y)| visited[size.index(square_at(x, y))])
            .map(|(x, y)| dot(x, y))
            .sum();
        let middle = square_at(left + 1, top + 2);
        let ground = if window.contains(middle) {
            Role::Visited(Colour::Light)
        } else {
            Role::Paper(Colour::Light)
        };
        let (symbol, role) = match dots {
            _ if (column, row) == focus => ('♞', Role::Knight),
            0 => (if p.is_mono() { '·' } else { ' ' }, ground),
            _ => (braille(dots), ground),
        };
        let place = Rect::new(cell.x, cell.y, 1, 1);
        p.put(place, symbol.encode_utf8(&mut [0; 4]), role);
        p.on_click(place, Action::Point(middle));
    }
}
