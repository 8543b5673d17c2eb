//! The eight directions from `Cur`, and the slides' table of them.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::classroom::Action;
use crate::classroom::view::{Directions, MoveTable, Role};
use crate::tui::painter::{Painter, width};

/// The title and the eight, when they are set close.
pub const ROWS: u16 = 9;
const TABLE_LABELS: u16 = 10;

pub fn draw(p: &mut Painter, area: Rect, directions: &Directions) {
    p.put(&directions.title, Role::Strong, area);
    let pitch = if area.height >= 2 * ROWS { 2 } else { 1 };
    let mut rows = area.rows().skip(if area.height > ROWS { 2 } else { 1 }).step_by(pitch);
    for direction in &directions.rows {
        let row = rows.next().unwrap_or_default();
        p.line(vec![p.label(&direction.pointer), p.label(&direction.text)], row);
        p.on_click(row, Action::Direction(direction.direction));
    }
}

pub fn draw_table(p: &mut Painter, area: Rect, table: &MoveTable) {
    let mut lines = Vec::new();
    for ((label, numbers), role) in table.rows.iter().zip([Role::Good, Role::Text, Role::Text]) {
        let label = format!("  {label}{}", " ".repeat((TABLE_LABELS - width(label)).into()));
        let numbers = numbers.map(|number| format!("{number:>4}")).concat();
        lines.push(Line::from(vec![p.span(label, Role::Dim), p.span(numbers, role)]));
    }
    p.lines(lines, area);
}
