//! The board in characters: a chessboard, the numbers, the trail and the marks.

use ratatui::layout::Rect;

use super::grid::{Edges, Grid};
use super::{overview, picture};
use crate::classroom::{BoardView, Mark, Shade};
use crate::engine::{Colour, Square};
use crate::tui::action::Action;
use crate::tui::painter::{Painter, width};
use crate::tui::slice::Slice;
use crate::tui::theme::Role;

const KNIGHT: &str = "♞";

/// What one square shows.
struct Tile {
    ground: Role,
    /// Where it is not the ground's own.
    ink: Option<Role>,
    label: String,
    /// Goes under the label, in a square with a row for it.
    note: String,
}

pub fn draw(p: &mut Painter, area: Rect, diagram: &BoardView) {
    if picture::place(p, area, diagram) {
        return;
    }
    let grid = Grid::new(p.appearance, diagram.size(), area, diagram.focus());
    labels(p, &grid, diagram.focus());
    if grid.edges == Edges::Ruled {
        rules(p, &grid);
    }
    for square in grid.squares() {
        let area = grid.square_area(square);
        draw_tile(p, &grid, area, &tile(p, &grid, diagram, square));
        let shared_row = u16::from(grid.edges != Edges::Whole);
        p.on_click(Rect { y: area.y + shared_row, ..area }, Action::Point(square));
    }
    if let Some(motion) = diagram.motion {
        draw_tile(p, &grid, grid.area_at(motion.place()), &knight(&grid, diagram));
    }
    if !grid.overview.is_empty() {
        overview::draw(p, &grid, diagram);
    }
}

/// The numbers of the rows and columns, with those of the focus picked out.
fn labels(p: &mut Painter, grid: &Grid, focus: Square) {
    let role = |on_focus| if on_focus { Role::Accent } else { Role::Dim };
    for square in grid.squares() {
        let area = grid.square_area(square);
        if square.y == grid.first.y {
            let row =
                Rect::new(grid.area.x - grid.gutter, area.y + area.height / 2, grid.gutter - 1, 1);
            p.put_right(row, &square.x.to_string(), role(square.x == focus.x));
        }
        if square.x == grid.first.x {
            let row = Rect { y: grid.area.y - 1, height: 1, ..inside(grid, area) };
            put_label(p, row, &square.y.to_string(), role(square.y == focus.y));
        }
    }
}

fn rules(p: &mut Painter, grid: &Grid) {
    let line = |[left, fill, joint, right]: [&str; 4]| {
        let square = fill.repeat(usize::from(grid.cell.width) - 1);
        format!("{left}{}{right}", vec![square; grid.cols.into()].join(joint))
    };
    for row in 0..grid.area.height {
        let parts = match row {
            0 => ["┌", "─", "┬", "┐"],
            _ if row + 1 == grid.area.height => ["└", "─", "┴", "┘"],
            _ if row % grid.cell.height == 0 => ["├", "─", "┼", "┤"],
            _ => ["│", " ", "│", "│"],
        };
        p.put(grid.area.row(row), &line(parts), Role::Rule);
    }
}

fn knight(grid: &Grid, diagram: &BoardView) -> Tile {
    let number =
        diagram.board.step_at(diagram.knight).map_or(String::new(), |step| step.to_string());
    // Some fonts draw the glyph wider than its cell, so a blank follows it where there is room.
    let room = inside(grid, Rect::from((Default::default(), grid.cell))).width;
    let forms = [format!("{KNIGHT} {number}"), format!("{KNIGHT}{number}"), number];
    let label = forms.into_iter().find(|form| width(form) <= room).unwrap_or(KNIGHT.into());
    Tile { ground: Role::Knight, ink: None, label, note: String::new() }
}

fn tile(p: &Painter, grid: &Grid, diagram: &BoardView, square: Square) -> Tile {
    let shade = diagram.shade(square);
    if shade == Shade::Knight {
        return knight(grid, diagram);
    }
    let label = match diagram.number(square) {
        Some(step) => step.to_string(),
        // With no colour, a dot tells the dark squares from the light.
        None if p.is_mono() && (square.colour() == Colour::Dark || grid.cell.height == 1) => {
            "·".into()
        }
        None => String::new(),
    };
    let mut tile = Tile {
        ground: Role::Square(shade, square.colour()),
        ink: None,
        label,
        note: String::new(),
    };
    if let Some(mark) = diagram.mark(square) {
        let has_two_rows = grid.cell.height > 2;
        let (label, note) =
            (p.lang.mark(mark), mark.onward().map_or(String::new(), |moves| format!("({moves})")));
        (tile.label, tile.note) = match diagram.number(square) {
            Some(_) if has_two_rows => (tile.label, label),
            _ if !has_two_rows && !note.is_empty() => (note, String::new()),
            _ => (label, note),
        };
        match mark {
            Mark::Next(..) => tile.ground = Role::Next,
            Mark::Free(..) => tile.ink = Some(Role::Good),
            Mark::Blocked(_) => tile.ground = Role::Blocked,
            Mark::Probing(_) => tile.ground = Role::Selected,
            Mark::Failed => tile.ground = Role::Failed,
            Mark::Cut(_) => tile.ink = Some(Role::Cut),
            Mark::Witness => tile.ground = Role::Witness,
            Mark::Cost(band) => tile.ground = Role::Cost(band),
            Mark::CostUnknown => {}
        }
    }
    if diagram.cursor == Some(square) {
        (tile.ground, tile.ink) = (Role::Selected, None);
    }
    tile
}

/// A square's cells, without the lines that it shares.
fn inside(grid: &Grid, area: Rect) -> Rect {
    if grid.edges == Edges::Ruled { area.below(1).beyond(1) } else { area }
}

fn draw_tile(p: &mut Painter, grid: &Grid, area: Rect, tile: &Tile) {
    let inside = inside(grid, area);
    match grid.edges {
        Edges::Halves => {
            p.fill_halves(Rect { y: 2 * area.y + 1, height: 2 * area.height, ..area }, tile.ground)
        }
        // An underline would run across the whole square.
        _ if p.is_mono() && !matches!(tile.ground, Role::Knight | Role::Selected) => {
            p.fill(inside, Role::Paper)
        }
        _ => p.fill(inside, tile.ground),
    }
    let (middle, ink) = (
        Rect { y: area.y + area.height / 2, height: 1, ..inside },
        tile.ink.unwrap_or(tile.ground),
    );
    put_label(p, middle, &tile.label, ink);
    put_label(p, Rect { y: middle.y + 1, ..middle }, &tile.note, ink);
}

/// In the middle, or half a cell to its right. A label too long for its square is left out.
fn put_label(p: &mut Painter, row: Rect, label: &str, role: Role) {
    if let Some(spare) = row.width.checked_sub(width(label)).filter(|_| !label.is_empty()) {
        let before = if label.starts_with(KNIGHT) { spare / 2 } else { spare.div_ceil(2) };
        p.put(row.beyond(before), label, role);
    }
}
