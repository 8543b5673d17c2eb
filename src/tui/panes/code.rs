//! The listing beside a rule, scrolled to the lines that have just run, above the lines that wait
//! for them.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use crate::classroom::view::{CodeLine, CodeView, Role};
use crate::tui::painter::Painter;

/// The rule, the line numbers and the longest line.
pub const WIDTH: u16 = 42;
/// With the blanks that make it easier to read.
pub const ROOMY_WIDTH: u16 = WIDTH + 3;
/// A blank, a title, and the line between its neighbours.
const LONE_CALLER_ROWS: u16 = 5;

pub fn draw(p: &mut Painter, area: Rect, code: &CodeView) {
    let area = Rect { width: area.width.min(ROOMY_WIDTH), ..area };
    let area = p.ruled_off(area, u16::from(area.width > WIDTH));
    let under = callers_height(code);
    let parts = [Length(code.heading.is_some().into()), Fill(1), Length(under)];
    let [heading, listing, under] = Layout::vertical(parts).areas(area);
    if let Some(label) = &code.heading {
        p.line(p.label(label), heading);
    }
    draw_lines(p, listing, code, code.shown(listing.height.into()));
    if !code.callers.is_empty() {
        let [_, title, lines] = Layout::vertical([Length(1), Length(1), Fill(1)]).areas(under);
        p.put(&code.called_from, Role::Dim, title);
        draw_lines(p, lines, code, &code.callers);
    }
}

/// The rows in which nothing would be scrolled away. With room kept for a caller, the lines keep
/// still when one appears.
pub fn height(code: &CodeView, keeps_room: bool) -> u16 {
    let callers = callers_height(code).max(if keeps_room { LONE_CALLER_ROWS } else { 0 });
    u16::from(code.heading.is_some()) + code.lines.len() as u16 + callers
}

fn callers_height(code: &CodeView) -> u16 {
    if code.callers.is_empty() { 0 } else { 2 + code.callers.len() as u16 }
}

fn draw_lines(p: &mut Painter, area: Rect, code: &CodeView, lines: &[CodeLine]) {
    for (line, row) in lines.iter().zip(area.rows()) {
        if let Some(role) = line.role {
            p.fill(row, if role.has_background() { role } else { Role::Panel });
        }
        let mut spans = vec![p.span(code.margin(line, lines), line.role.unwrap_or(Role::Dim))];
        spans.extend(
            line.parts.iter().map(|part| p.span(&part.text, line.role.unwrap_or(part.role))),
        );
        p.line(spans, row);
    }
}
