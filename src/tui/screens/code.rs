//! The Code view: a small board above the variables, then the array, then the listing.

use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Flex, Layout, Margin, Rect};

use crate::classroom::view::{CodeView, MemoryView, View};
use crate::tui::painter::{Painter, width};
use crate::tui::panes::grid::Grid;
use crate::tui::panes::{board, code, counters, memory};

/// Room for the variables, which is also that of the smallest 8×8 board.
const MIN_LEFT_WIDTH: u16 = 26;
/// The most variables that are in sight at once.
const VARIABLE_ROWS: u16 = 10;
/// With this many columns to spare, there are blanks around the rules and a name on the pointer.
const SPARE_FOR_ROOMY: u16 = 14;

pub fn draw(p: &mut Painter, body: Rect, view: &View, state: &MemoryView, listing: &CodeView) {
    let array = 1 + memory::array_width(state);
    let is_roomy = body.width >= MIN_LEFT_WIDTH + array + code::WIDTH + SPARE_FOR_ROOMY;
    let (body, pointer, code_width) = match is_roomy {
        true => (body.inner(Margin::new(0, 1)), format!(" ← {}", state.pointer), code::ROOMY_WIDTH),
        // At 80 columns it needs the margins too.
        false => (body.outer(Margin::new(1, 0)), "←".into(), code::WIDTH),
    };
    let padding = u16::from(is_roomy);
    let array = array + padding + width(&pointer) - 1;

    let room = Rect {
        width: body.width - array - code_width - 2 * padding,
        height: body.height - VARIABLE_ROWS,
        ..body
    };
    let board = Grid::extent(p.appearance, view.board.size(), room);
    let left = board.width.max(MIN_LEFT_WIDTH + 4 * padding).min(room.width);
    let columns = Layout::horizontal([left, array, code_width]).spacing(padding);
    let [left, array, right] = columns.flex(Flex::Center).areas(body);

    let lines = memory::variable_lines(p, &state.variables, left.width - 1);
    let rows = [Length(board.height), Max(1), Length(lines.len() as u16)];
    let [squares, _, variables] = Layout::vertical(rows).flex(Flex::Start).areas(left);
    board::draw(p, Rect { width: board.width.min(squares.width), ..squares }, &view.board);
    let [_, variables] = Layout::horizontal([Length(1), Fill(1)]).areas(variables);
    p.lines(lines, variables);

    let array = p.ruled_off(array, padding);
    memory::draw_array(p, array, state, &pointer);

    let [top, under] = Layout::vertical([Length(1), Fill(1)]).areas(right);
    let top = p.ruled_off(top, padding);
    // Step is among the variables.
    p.line(counters::row(p, view.counters.get(1..).unwrap_or_default(), top.width), top);
    code::draw(p, under, listing);
}
