//! A lesson's page. With a pane, the text stands under the pictures; without, beside them.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::search::draw_pane;
use crate::classroom::view::{Flowchart, LessonText, Pane, Role, View};
use crate::tui::layout::{LARGE_PANE, ROWS_FOR_CODE, Rows, SMALL_PANE};
use crate::tui::painter::Painter;
use crate::tui::panes::grid::Grid;
use crate::tui::panes::{board, code, counters, directions, narration, prose, stack};

const MIN_TREE_WIDTH: u16 = 36;
const TABLE_ROWS: u16 = 3;

/// An area is empty if there is no room for its part.
struct LessonLayout {
    board: Rect,
    stack: Rect,
    pane: Rect,
    title: Rect,
    text: Rect,
    counters: Rect,
    table: Rect,
    narration: Rect,
}

pub fn draw(p: &mut Painter, rows: &Rows, view: &View, text: &LessonText) {
    let mut layout = match &view.pane {
        Some(pane) => with_a_pane(p, rows, view, pane),
        None => without_a_pane(rows, view),
    };
    board::draw(p, layout.board, &view.board);
    draw_pane(p, layout.pane, view);
    let title = p.wrapped(text.title, Role::Strong, layout.title.width);
    p.lines(title.into_iter().take(layout.title.height.into()), layout.title);

    let mut fields = view.counters.clone();
    match &view.stack {
        Some(entries) if layout.stack.is_empty() => {
            // They come after Step, and before the back-offs.
            let at = fields.len().min(1);
            fields.splice(at..at, entries.summary());
        }
        Some(entries) => stack::draw(p, layout.stack, entries),
        None => {}
    }
    let mut lines = counters::rows(p, &fields, layout.counters.width);
    // Under the text, they take the rows that they need from it. Beside the title they have one.
    if view.pane.is_none() {
        let rows = Layout::vertical([Fill(1), Length(lines.len().max(1) as u16)]);
        [layout.text, layout.counters] = rows.areas(layout.text.union(layout.counters));
    }
    lines.truncate(layout.counters.height.into());
    p.lines(lines, layout.counters);
    prose::draw(p, layout.text, text);
    if let Some(table) = &view.move_table {
        directions::draw_table(p, layout.table, table);
    } else if let Some(words) = view.narration.as_ref().filter(|_| !layout.narration.is_empty()) {
        narration::draw(p, layout.narration, words);
    }
}

fn without_a_pane(rows: &Rows, view: &View) -> LessonLayout {
    let columns = rows.columns(view.stack.is_some(), SMALL_PANE);
    let above = if columns.side.height >= ROWS_FOR_CODE { 4 } else { 1 };
    let side = Layout::vertical([Length(above), Length(2), Fill(1), Length(1)]);
    let [_, title, text, counters] = side.areas(columns.side);
    let (board, stack) = (columns.board, columns.stack.unwrap_or_default());
    let (pane, table, narration) = (Rect::ZERO, rows.foot(), rows.narration);
    LessonLayout { board, stack, pane, title, text, counters, table, narration }
}

fn with_a_pane(p: &Painter, rows: &Rows, view: &View, pane: &Pane) -> LessonLayout {
    let whole = rows.body.union(rows.foot());
    let height = Flowchart::HEIGHT + whole.height.saturating_sub(Flowchart::HEIGHT + 6) * 2 / 3;
    let [pictures, foot] = Layout::vertical([Length(height), Fill(1)]).areas(whole);
    // At 80 columns they need the left margin too.
    let pictures = Rect { x: pictures.x - 1, width: pictures.width + 1, ..pictures };
    let narration = if foot.height >= 10 { 2 } else { 0 };
    let gap = u16::from(foot.height - narration > 6);
    let table = if view.move_table.is_some() { TABLE_ROWS } else { 0 };
    let parts = [Length(gap), Length(1), Fill(1), Length(table), Length(narration)];
    let [_, heading, text, table, narration] = Layout::vertical(parts).areas(foot);
    let [title, counters] = Layout::horizontal([Fill(1), Length(LARGE_PANE)]).areas(heading);

    let (min_pane, wanted) = match pane {
        Pane::Directions(_) => (SMALL_PANE, SMALL_PANE),
        Pane::Tree(_) | Pane::WrongMove(_) => {
            (MIN_TREE_WIDTH, MIN_TREE_WIDTH.max(pictures.width / 3))
        }
        _ => (code::WIDTH, code::WIDTH),
    };
    let size = view.board.size();
    let board_in =
        |width, height| Grid::extent(p.appearance, size, Rect::new(0, 0, width, height)).width;
    let min_board = board_in(LARGE_PANE - 10, size.rows() + 1);
    // A blank keeps its pointer off the board.
    let stack = 1 + stack::width(height, 0);
    let has_stack = view.stack.is_some() && min_board + stack + min_pane <= pictures.width;
    let stack = if has_stack { stack } else { 0 };
    let board = board_in(pictures.width.saturating_sub(stack + wanted), height);
    let gap = (pictures.width.saturating_sub(board + stack + wanted) / 3).min(6);
    let columns = Layout::horizontal([Length(board), Length(stack), Fill(1)]);
    let [board, stack, pane] = columns.spacing(gap).areas(pictures);
    let [_, stack] = Layout::horizontal([Length(1), Fill(1)]).areas(stack);
    let [_, pane] =
        Layout::vertical([Length(u16::from(min_pane == SMALL_PANE)), Fill(1)]).areas(pane);
    LessonLayout { board, stack, pane, title, text, counters, table, narration }
}
