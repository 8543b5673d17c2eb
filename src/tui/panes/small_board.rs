//! Draws a board too small for numbers, as shaded squares and the knight, two squares to a cell.

use std::ops::Range;

use ratatui::layout::{Rect, Size as Extent};

use crate::classroom::view::{BoardView, Role, Shade};
use crate::engine::{Colour, Size, Square};
use crate::tui::painter::Painter;

/// Returns the size in cells of the largest board that fits in `max`, keeping its squares square.
pub fn extent(size: Size, max: Extent) -> Extent {
    let (rows, cols) = (f32::from(size.rows()), f32::from(size.cols()));
    let scale = (f32::from(2 * max.height) / rows).min(f32::from(max.width) / cols);
    let scale = if scale < 1.0 { scale } else { scale.floor() };
    Extent::new((cols * scale).ceil() as u16, (rows * scale / 2.0).ceil() as u16)
}

/// What half a cell shows.
#[derive(Clone, Copy)]
struct BoardDot {
    shade: Shade,
    colour: Colour,
}

pub fn draw(p: &mut Painter, area: Rect, board: &BoardView) {
    let scale = f32::from(area.width) / f32::from(board.size().cols());
    for cell in area.positions() {
        let (down, across) = (2 * (cell.y - area.y), cell.x - area.x);
        let dots = [dot_at(board, scale, down, across), dot_at(board, scale, down + 1, across)];
        if !p.appearance.has_half_rows() {
            let shades = dots.map(|dot| dot.map_or(Shade::Free, |dot| dot.shade));
            p.put(without_colour(shades), Role::Text, Rect::new(cell.x, cell.y, 1, 1));
            continue;
        }
        for (half, dot) in (0..).zip(dots) {
            let Some(BoardDot { shade, colour }) = dot else { continue };
            let shade = if let Shade::Trail(_) = shade { Shade::Visited } else { shade };
            p.paint_half(cell.x, 2 * cell.y + half, p.style(Role::Square(shade, colour)).bg);
        }
    }
}

/// A dot may stand for several squares. It shows the knight if any of them has the knight, and
/// otherwise the first of them. Returns `None` if the dot is off the board.
fn dot_at(board: &BoardView, scale: f32, down: u16, across: u16) -> Option<BoardDot> {
    let (rows, cols) = (lines_under(down, scale), lines_under(across, scale));
    let square = Square::new(rows.start, cols.start);
    if square.x >= board.size().rows() || square.y >= board.size().cols() {
        return None;
    }
    let shade = if rows.contains(&board.knight.x) && cols.contains(&board.knight.y) {
        Shade::Knight
    } else if board.board.is_free(square) {
        Shade::Free
    } else {
        board.shade(square)
    };
    Some(BoardDot { shade, colour: square.colour() })
}

/// The rows or the columns of the board that a dot stands for, at `scale` dots to a square.
fn lines_under(dot: u16, scale: f32) -> Range<u16> {
    let first = (f32::from(dot) / scale) as u16;
    let end = (f32::from(dot + 1) / scale) as u16;
    first..end.max(first + 1)
}

fn without_colour(shades: [Shade; 2]) -> &'static str {
    match shades {
        [Shade::Knight, _] | [_, Shade::Knight] => "♞",
        [Shade::Free, Shade::Free] => " ",
        [Shade::Free, _] => "▄",
        [_, Shade::Free] => "▀",
        _ => "█",
    }
}
