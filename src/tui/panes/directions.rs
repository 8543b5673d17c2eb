//! The eight directions from `Cur`.

use ratatui::layout::Rect;

use crate::classroom::Action;
use crate::classroom::view::{Directions, Role};
use crate::tui::painter::Painter;

/// The title and the eight, when they are set close.
pub const ROWS: u16 = 9;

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
