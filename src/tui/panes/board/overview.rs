//! Draws the whole of a large board in a few rows, with a dot wherever the knight has been.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Color;
use ratatui::widgets::canvas::{Canvas, Points};

use super::grid::Grid;
use crate::classroom::Action;
use crate::classroom::view::{BoardView, Role, Shade};
use crate::engine::{Colour, Size, Square};
use crate::tui::painter::Painter;

/// A braille character has two dots across and four down.
const DOTS_ACROSS: u16 = 2;
const DOTS_DOWN: u16 = 4;

pub fn draw(p: &mut Painter, grid: &Grid, board: &BoardView) {
    let [title, room] = Layout::vertical([Length(1), Fill(1)]).areas(grid.overview);
    p.line(p.span(p.lang.overview(), Role::Dim).into_centered_line(), title);
    let map = DotMap::fitting(board.size(), room);
    map.draw_visited(p, board);
    map.shade_cells(p, grid);
    map.draw_knight(p, board.focus());
}

/// A board, scaled to a map of braille dots.
struct DotMap {
    area: Rect,
    /// The size of the board, in squares.
    rows: f32,
    cols: f32,
    /// The size of the map, in cells.
    width: f32,
    height: f32,
}

impl DotMap {
    fn fitting(size: Size, room: Rect) -> Self {
        let (rows, cols) = (f32::from(size.rows()), f32::from(size.cols()));
        let (across, down) = (f32::from(DOTS_ACROSS), f32::from(DOTS_DOWN));
        let dots_per_square =
            (across * f32::from(room.width) / cols).min(down * f32::from(room.height) / rows);
        let width = (cols * dots_per_square / across).ceil();
        let height = (rows * dots_per_square / down).ceil();
        let area = room.centered(Length(width as u16), Length(height as u16));
        Self { area, rows, cols, width, height }
    }

    fn dots_across(&self) -> f32 {
        f32::from(DOTS_ACROSS) * self.width
    }

    fn dots_down(&self) -> f32 {
        f32::from(DOTS_DOWN) * self.height
    }

    /// The square under the middle of a dot.
    fn square_at(&self, x: u16, y: u16) -> Square {
        let row = (f32::from(y) + 0.5) * self.rows / self.dots_down();
        let column = (f32::from(x) + 0.5) * self.cols / self.dots_across();
        Square::new(row as u16, column as u16)
    }

    fn draw_visited(&self, p: &mut Painter, board: &BoardView) {
        let (across, down) = (self.dots_across(), self.dots_down());
        let mut visited = Vec::new();
        for dot in Rect::new(0, 0, across as u16, down as u16).positions() {
            if !board.board.is_free(self.square_at(dot.x, dot.y)) {
                // On a canvas, `y` grows upwards.
                visited.push((f64::from(dot.x), -f64::from(dot.y)));
            }
        }
        let canvas = Canvas::default()
            .x_bounds([0.0, f64::from(across) - 1.0])
            .y_bounds([1.0 - f64::from(down), 0.0])
            .paint(|dots| dots.draw(&Points::new(&visited, Color::Reset)));
        p.render(canvas, self.area);
    }

    /// Picks out the part of the board that is in view above, and lets a click choose a square.
    fn shade_cells(&self, p: &mut Painter, grid: &Grid) {
        let in_view = Role::Square(Shade::Visited, Colour::Light);
        for cell in self.area.rows().flat_map(Rect::columns) {
            let x = DOTS_ACROSS * (cell.x - self.area.x) + DOTS_ACROSS / 2;
            let y = DOTS_DOWN * (cell.y - self.area.y) + DOTS_DOWN / 2;
            let middle = self.square_at(x, y);
            let role = if grid.contains(middle) { in_view } else { Role::Panel };
            p.buffer.set_style(cell, p.style(role));
            if p.is_mono()
                && p.buffer.cell(cell.as_position()).is_some_and(|drawn| drawn.symbol() == " ")
            {
                p.put("·", role, cell);
            }
            p.on_click(cell, Action::Point(middle));
        }
    }

    fn draw_knight(&self, p: &mut Painter, square: Square) {
        let x = f32::from(square.y) * self.width / self.cols;
        let y = f32::from(square.x) * self.height / self.rows;
        p.put("♞", Role::Knight, Rect::new(self.area.x + x as u16, self.area.y + y as u16, 1, 1));
    }
}
