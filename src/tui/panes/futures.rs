//! The future of each move, with as many notes and gaps as there is room for.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::classroom::Action;
use crate::classroom::view::{FutureRow, FuturesView, Role};
use crate::tui::painter::{Painter, width};

const INDENT: &str = "  ";
/// The notes of each move, and the blank rows before it, from the most room to the least.
const SPACINGS: [(usize, usize); 4] = [(2, 1), (2, 0), (1, 0), (0, 0)];

pub fn draw(p: &mut Painter, area: Rect, futures: &FuturesView) {
    let pace = futures.pace.as_ref().map(|pace| p.span(pace, Role::Dim));
    let height = |&(notes, gap): &(usize, usize)| {
        let rows = futures.rows.iter().map(|row| gap + 2 + row.notes.len().min(notes));
        1 + rows.sum::<usize>() + pace.iter().len()
    };
    let fitting = SPACINGS.into_iter().find(|spacing| height(spacing) <= area.height.into());
    let (notes, gap) = fitting.unwrap_or_default();

    let mut rows = area.rows();
    p.put(&futures.title, Role::Strong, rows.next().unwrap_or_default());
    for future in &futures.rows {
        rows.by_ref().take(gap).for_each(drop);
        for line in lines(p, future, notes, area.width) {
            let row = rows.next().unwrap_or_default();
            p.line(line, row);
            p.on_click(row, Action::Direction(future.direction));
        }
    }
    if let Some((pace, row)) = pace.zip(rows.take(2).last()) {
        p.line(pace, row);
    }
}

fn lines(p: &Painter, future: &FutureRow, notes: usize, columns: u16) -> Vec<Line<'static>> {
    let name = p.span(format!("{} {}  ", future.direction, future.square), Role::Strong);
    let mut lines = vec![Line::from(vec![name, p.label(&future.outcome)])];
    let fits = |text: &&String| width(INDENT) + width(text) <= columns;
    if let Some(cost) = future.cost.iter().find(fits).or(future.cost.last()) {
        lines.push(p.span(format!("{INDENT}{cost}"), Role::Text).into());
    }
    for note in future.notes.iter().take(notes) {
        lines.push(p.span(format!("{INDENT}{}", note.text), note.role).into());
    }
    lines
}
