//! A board of any size in any room: cells grow with the terminal, and a board too large for it
//! follows a square, under an overview.

use ratatui::layout::{Margin, Rect, Size as Extent};

use super::knight::put_label;
use super::window::Window;
use super::{knight, overview, route};
use crate::engine::{Size, Square};
use crate::tui::action::Action;
use crate::tui::painter::{Painter, Slice};
use crate::tui::theme::Role;

/// What one square shows.
#[derive(Clone)]
pub struct Cell {
    pub role: Role,
    pub label: String,
    /// A second line, where the cell has one.
    pub note: Option<(String, Role)>,
    pub knight: bool,
}

impl Cell {
    pub fn new(role: Role, label: impl ToString) -> Self {
        Self { role, label: label.to_string(), note: None, knight: false }
    }

    pub fn noted(self, note: impl ToString, role: Role) -> Self {
        Self { note: Some((note.to_string(), role)), ..self }
    }
}

pub struct Grid<'a> {
    pub size: Size,
    /// Always in view.
    pub focus: Square,
    pub cell: &'a dyn Fn(Square) -> Cell,
    /// The knight's path, for the overview.
    pub path: &'a [Square],
    /// Lines to draw over the squares.
    pub route: Option<&'a [Square]>,
}

fn digits(number: usize) -> u16 {
    number.max(1).ilog10() as u16 + 1
}

/// Columns for the row numbers.
fn gutter(size: Size) -> u16 {
    digits(usize::from(size.rows()) - 1) + 1
}

/// The largest cell in which the whole board fits, or else the smallest.
fn cell_size(size: Size, inside: Rect) -> Extent {
    let least = (digits(size.area() - 1) + 1).max(3);
    let cell = |height: u16| Extent::new((2 * height).max(least), height);
    let fits = |cell: &Extent| {
        gutter(size) + size.cols() * cell.width <= inside.width
            && size.rows() * cell.height < inside.height
    };
    (2..=8).rev().map(cell).find(fits).unwrap_or(cell(1))
}

/// The room that the pane can use, out of `most`.
pub fn pane_size(size: Size, most: Rect) -> Extent {
    let cell = cell_size(size, most.inner(Margin::new(1, 1)));
    let wanted =
        Extent::new(gutter(size) + size.cols() * cell.width + 3, size.rows() * cell.height + 3);
    let whole = wanted.width <= most.width + 1 && wanted.height <= most.height;
    Extent::new(
        wanted.width.max(28).min(most.width),
        if whole { wanted.height } else { most.height },
    )
}

/// Where a view of `shown` lines begins. It moves in strides, so that it does not shake with
/// every move of the knight.
fn first_shown(focus: u16, shown: u16, all: u16) -> u16 {
    let stride = (shown / 3).max(1);
    (focus / stride * stride + stride / 2).saturating_sub(shown / 2).min(all - shown)
}

impl Grid<'_> {
    pub fn draw(&self, p: &mut Painter, inside: Rect) {
        let (size, cell) = (self.size, cell_size(self.size, inside));
        // The row numbers give way if that lets the whole width show.
        let snug = inside
            .width
            .checked_sub(size.cols() * cell.width)
            .is_some_and(|spare| spare < gutter(size));
        let gutter = if snug { 0 } else { gutter(size) };
        let cols = (inside.width.saturating_sub(gutter) / cell.width).min(size.cols());
        let whole = cols == size.cols() && size.rows() * cell.height < inside.height;
        let map_rows = if whole { 0 } else { (inside.height * 2 / 5).min(size.rows() / 2 + 2) };
        let (room, map) = inside.split_bottom(map_rows);
        let rows = (room.height.saturating_sub(1) / cell.height).min(size.rows());
        let labelled = room.centred(gutter + cols * cell.width + 1, rows * cell.height + 1);
        let window = Window {
            first: Square::new(
                first_shown(self.focus.x, rows, size.rows()),
                first_shown(self.focus.y, cols, size.cols()),
            ),
            rows,
            cols,
            cell,
            area: labelled.below(1).beyond(gutter).split_left(cols * cell.width).0,
        };

        for (x, y) in (0..rows).flat_map(|x| (0..cols).map(move |y| (x, y))) {
            let square = Square::new(window.first.x + x, window.first.y + y);
            let area = window.cell_area(square);
            let role = |on_focus| if on_focus { Role::Accent } else { Role::Dim };
            if y == 0 && gutter > 0 {
                let gutter = Rect::new(labelled.x, area.y + (cell.height - 1) / 2, gutter - 1, 1);
                p.put_right(gutter, &square.x.to_string(), role(square.x == self.focus.x));
            }
            if x == 0 {
                put_label(
                    p,
                    Rect { y: labelled.y, ..area },
                    &square.y.to_string(),
                    role(square.y == self.focus.y),
                );
            }
            self.draw_cell(p, area, square);
        }
        if let Some(squares) = self.route {
            route::draw(p, &window, squares);
        }
        if !whole {
            overview::draw(p, map, size, self.focus, self.path, &window);
        }
    }

    fn draw_cell(&self, p: &mut Painter, area: Rect, square: Square) {
        let label_row = (area.height - 1) / 2;
        let cell = (self.cell)(square);
        p.fill(area, cell.role);
        p.on_click(area, Action::Point(square));
        if cell.knight {
            return knight::draw(p, area, &cell.label, cell.role);
        }
        let ink = match cell.role {
            Role::Paper(colour) => Role::PaperLabel(colour),
            role => role,
        };
        let note = cell.note.as_ref().filter(|_| area.height > 1 || cell.label.is_empty());
        let label =
            if cell.label.is_empty() && note.is_none() && p.is_mono() { "·" } else { &cell.label };
        put_label(p, area.row(label_row), label, ink);
        if let Some((note, role)) = note {
            put_label(p, area.row((label_row + 1).min(area.height - 1)), note, *role);
        }
    }
}
