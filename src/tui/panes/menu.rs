//! A heading and a paragraph, with things to choose or a legend under them.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;

use crate::classroom::view::{Menu, Role};
use crate::tui::painter::Painter;

pub const WIDTH: u16 = 40;
/// The longest menu, with its rows set close and with gaps between them.
const CLOSE_ROWS: u16 = 16;
const SPACED_ROWS: u16 = 24;
const KEY_WIDTH: u16 = 5;

pub fn draw_centred(p: &mut Painter, area: Rect, menu: &Menu) {
    let (pitch, height) =
        if area.height >= SPACED_ROWS + 2 { (2, SPACED_ROWS) } else { (1, CLOSE_ROWS) };
    let above = area.height.saturating_sub(height) / 2 + 1;
    let [_, area] = Layout::vertical([Length(above), Fill(1)]).areas(area);
    draw(p, area.centered_horizontally(Length(WIDTH)), menu, pitch);
}

/// `pitch` is the rows from one choice to the next.
pub fn draw(p: &mut Painter, area: Rect, menu: &Menu, pitch: usize) {
    let mut lines = p.wrapped(&menu.heading.text, menu.heading.role, area.width);
    lines.push(Line::default());
    lines.extend(p.wrapped(&menu.text, Role::Text, area.width));
    let mut rows = area.rows().skip(lines.len() + pitch).step_by(pitch);
    p.lines(lines, area);
    for choice in &menu.rows {
        let row = rows.next().unwrap_or_default();
        let [key, text] = Layout::horizontal([Length(KEY_WIDTH), Fill(1)]).spacing(2).areas(row);
        p.line(p.label(&choice.text), text);
        match choice.action {
            Some(action) => {
                p.line(p.label(&choice.key).into_right_aligned_line(), key);
                p.on_click(row, action);
            }
            None => {
                p.fill(key, choice.key.role);
                p.line(p.label(&choice.key).into_centered_line(), key);
            }
        }
    }
}
