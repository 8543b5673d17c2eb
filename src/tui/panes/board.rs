//! The board in characters: a chessboard, the numbers, the trail and the marks.

use ratatui::layout::Rect;

use super::grid::{Edges, Grid};
use super::{overview, picture};
use crate::classroom::Action;
use crate::classroom::view::{BoardView, Mark, Role, Shade};
use crate::engine::{Colour, Square};
use crate::tui::painter::{Painter, width};

const KNIGHT: &str = "♞";
/// A square with fewer has only its lower edge for a note.
const ROWS_FOR_A_NOTE: u16 = 3;

/// What one square shows.
struct Tile {
    background: Role,
    /// Where it is not the background's own.
    foreground: Option<Role>,
    label: String,
}

pub fn draw(p: &mut Painter, area: Rect, board: &BoardView) {
    if picture::place(p, area, board) {
        return;
    }
    let grid = Grid::new(p.appearance, board.size(), area, board.focus());
    labels(p, &grid, board.focus());
    if grid.edges == Edges::Ruled {
        rules(p, &grid);
    }
    for square in grid.squares() {
        let area = grid.square_area(square);
        draw_tile(p, &grid, area, &tile(p, &grid, board, square));
        let shared_row = u16::from(grid.edges != Edges::Whole);
        p.on_click(Rect { y: area.y + shared_row, ..area }, Action::Point(square));
    }
    // A note may lie on the edge that two squares share, so it comes after both.
    for square in grid.squares().filter(|_| grid.cell.height > 1) {
        let onward = board.main_mark(square).and_then(|mark| mark.onward(p.lang));
        let is_in_the_middle = onward.is_some() && grid.cell.height < ROWS_FOR_A_NOTE;
        if let Some(note) = board.note(square).filter(|_| !is_in_the_middle) {
            let area = grid.square_area(square);
            let under = Rect { y: area.y + area.height / 2 + 1, height: 1, ..inside(&grid, area) };
            put_label(p, &grid, under, &note.text, note.role);
        }
    }
    if let Some(motion) = board.motion {
        draw_tile(p, &grid, grid.area_at(motion.place()), &knight(&grid, board));
    }
    if !grid.overview.is_empty() {
        overview::draw(p, &grid, board);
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
            let number = p.span(square.x.to_string(), role(square.x == focus.x));
            p.line(number.into_right_aligned_line(), row);
        }
        if square.x == grid.first.x {
            let row = Rect { y: grid.area.y - 1, height: 1, ..inside(grid, area) };
            put_label(p, grid, row, &square.y.to_string(), role(square.y == focus.y));
        }
    }
}

fn rules(p: &mut Painter, grid: &Grid) {
    let (area, cell) = (grid.area, grid.cell);
    for y in (area.top()..area.bottom()).step_by(cell.height.into()) {
        p.polyline(&[(area.left(), y), (area.right() - 1, y)], Role::Rule);
    }
    for x in (area.left()..area.right()).step_by(cell.width.into()) {
        p.polyline(&[(x, area.top()), (x, area.bottom() - 1)], Role::Rule);
    }
}

fn knight(grid: &Grid, board: &BoardView) -> Tile {
    let number = board.board.step_at(board.knight).map_or(String::new(), |step| step.to_string());
    // Some fonts draw the glyph wider than its cell, so a blank follows it where there is room.
    let room = inside(grid, Rect::from((Default::default(), grid.cell))).width;
    let forms = [format!("{KNIGHT} {number}"), format!("{KNIGHT}{number}"), number];
    let label = forms.into_iter().find(|form| width(form) <= room).unwrap_or(KNIGHT.into());
    let has_gone_wrong = matches!(board.mark(board.knight), Some(Mark::WrongMove(_)));
    let background = if has_gone_wrong { Role::Failed } else { Role::Knight };
    Tile { background, foreground: None, label }
}

fn tile(p: &Painter, grid: &Grid, board: &BoardView, square: Square) -> Tile {
    let shade = board.shade(square);
    if shade == Shade::Knight {
        return knight(grid, board);
    }
    let label = match board.number(square) {
        Some(step) => step.to_string(),
        None if board.shows_zeros => "0".into(),
        // With no colour, a dot tells the dark squares from the light.
        None if p.is_mono() && (square.colour() == Colour::Dark || grid.cell.height == 1) => {
            "·".into()
        }
        None => String::new(),
    };
    let mut tile =
        Tile { background: Role::Square(shade, square.colour()), foreground: None, label };
    if let Some(mark) = board.mark(square) {
        let label = mark.label(p.lang);
        // A number stays, and takes the mark's colour. With no row for a note, onward moves matter most.
        if board.main_mark(square).is_some() {
            let onward = mark.onward(p.lang).filter(|_| grid.cell.height < ROWS_FOR_A_NOTE);
            tile.label = onward.map_or(label.text, |onward| onward.text);
        }
        match label.role.has_background() {
            true => tile.background = label.role,
            false => tile.foreground = Some(label.role),
        }
    }
    if board.framed.contains(&square) {
        (tile.background, tile.foreground) = (Role::Selected, None);
    }
    tile
}

/// A square's cells, without the lines that it shares.
fn inside(grid: &Grid, area: Rect) -> Rect {
    if grid.edges == Edges::Ruled {
        Rect::new(area.x + 1, area.y + 1, area.width - 1, area.height - 1)
    } else {
        area
    }
}

fn draw_tile(p: &mut Painter, grid: &Grid, area: Rect, tile: &Tile) {
    let inside = inside(grid, area);
    match grid.edges {
        Edges::Halves => p.fill_halves(
            Rect { y: 2 * area.y + 1, height: 2 * area.height, ..area },
            tile.background,
        ),
        // An underline would run across the whole square.
        _ if p.is_mono() && !matches!(tile.background, Role::Knight | Role::Selected) => {
            p.fill(inside, Role::Paper)
        }
        _ => p.fill(inside, tile.background),
    }
    let middle = Rect { y: area.y + area.height / 2, height: 1, ..inside };
    put_label(p, grid, middle, &tile.label, tile.foreground.unwrap_or(tile.background));
}

/// In the middle, or half a cell to its right. In squares of one row, which have no blank between
/// them but the label's own, it is on the right. A label too long for its square is left out.
fn put_label(p: &mut Painter, grid: &Grid, row: Rect, label: &str, role: Role) {
    if let Some(spare) = row.width.checked_sub(width(label)).filter(|_| !label.is_empty()) {
        let before = match grid.cell.height {
            1 => spare,
            _ if label.starts_with(KNIGHT) => spare / 2,
            _ => spare.div_ceil(2),
        };
        p.put(label, role, Rect { x: row.x + before, width: row.width - before, ..row });
    }
}
