//! Draws the layers of a board, from the squares up to the knight.

use ratatui::layout::Rect;

use super::grid::Grid;
use super::square::{SquarePainter, put_label};
use super::{overview, picture, route};
use crate::classroom::Action;
use crate::classroom::layout::Form;
use crate::classroom::view::{BoardView, Role, Shade};
use crate::engine::Square;
use crate::tui::painter::Painter;

pub fn draw(p: &mut Painter, area: Rect, board: &BoardView, form: Form) {
    if picture::place(p, area, board) {
        return;
    }
    let grid = Grid::new(board.size(), form, area, board.focus(), p.is_mono());
    if grid.is_ruled {
        rules(p, &grid);
    }
    for square in grid.squares() {
        SquarePainter::new(&grid, board, square).ground(p);
        p.on_click(grid.square_area(square), Action::Point(square));
    }
    route::draw(p, &grid, board);
    for square in grid.squares() {
        contents(p, &grid, board, square);
    }
    moving_knight(p, &grid, board);
    coordinates(p, &grid, board.focus());
    if !grid.overview.is_empty() {
        overview::draw(p, &grid, board);
    }
}

/// Draws what stands on a square, over the route: the knight, a frame and the labels.
fn contents(p: &mut Painter, grid: &Grid, board: &BoardView, square: Square) {
    let painter = SquarePainter::new(grid, board, square);
    let has_knight = board.shade(square) == Shade::Knight;
    if has_knight {
        painter.knight(p);
    }
    if board.framed.contains(&square) {
        painter.frame(p);
    }
    painter.labels(p, has_knight);
}

/// Draws the knight between two squares, if it is on its way.
fn moving_knight(p: &mut Painter, grid: &Grid, board: &BoardView) {
    let Some(motion) = board.motion else { return };
    let area = grid.area_at(motion.position());
    let painter = SquarePainter { grid, board, square: board.knight, area };
    painter.knight(p);
    painter.knight_label(p);
}

/// The numbers of the rows and columns, with those of the focus picked out.
fn coordinates(p: &mut Painter, grid: &Grid, focus: Square) {
    let role = |is_focus| if is_focus { Role::Accent } else { Role::Dim };
    for square in grid.squares() {
        let middle = grid.middle_row(grid.square_area(square));
        if square.y == grid.first.y {
            let row = Rect { x: grid.area.x - grid.gutter, width: grid.gutter - 1, ..middle };
            let number = p.span(square.x.to_string(), role(square.x == focus.x));
            p.line(number.into_right_aligned_line(), row);
        }
        if square.x == grid.first.x {
            let row = Rect { y: grid.area.y - 1, ..middle };
            let style = p.style(role(square.y == focus.y));
            put_label(p, grid, row, &square.y.to_string(), style);
        }
    }
}

fn rules(p: &mut Painter, grid: &Grid) {
    let Grid { area, square, .. } = *grid;
    for y in (area.top() - 1..area.bottom()).step_by(square.rows.into()) {
        p.polyline(&[(area.left() - 1, y), (area.right() - 1, y)], Role::Rule);
    }
    for x in (area.left() - 1..area.right()).step_by(square.columns.into()) {
        p.polyline(&[(x, area.top() - 1), (x, area.bottom() - 1)], Role::Rule);
    }
}
