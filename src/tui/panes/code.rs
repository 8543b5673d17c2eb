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

pub fn draw(p: &mut Painter, area: Rect, code: &CodeView) {
    let area = Rect { width: area.width.min(ROOMY_WIDTH), ..area };
    let area = p.ruled_off(area, u16::from(area.width > WIDTH));
    // A lone caller is seen between its neighbours.
    let mut callers = Vec::from_iter(code.callers.iter().map(|&index| &code.lines[index]));
    if let [index] = code.callers[..] {
        callers = Vec::from_iter(&code.lines[index - 1..=index + 1]);
    }
    let under = if callers.is_empty() { 0 } else { 2 + callers.len() as u16 };
    let parts = [Length(code.heading.is_some().into()), Fill(1), Length(under)];
    let [heading, listing, under] = Layout::vertical(parts).areas(area);
    if let Some(label) = &code.heading {
        p.line(p.label(label), heading);
    }
    draw_lines(p, listing, &Vec::from_iter(code.shown(listing.height.into())));
    if !callers.is_empty() {
        let [_, title, lines] = Layout::vertical([Length(1), Length(1), Fill(1)]).areas(under);
        p.put(&code.called_from, Role::Dim, title);
        draw_lines(p, lines, &callers);
    }
}

fn draw_lines(p: &mut Painter, area: Rect, lines: &[&CodeLine]) {
    let last = lines.iter().map(|line| line.number).max().unwrap_or(0);
    let digits = last.to_string().len().max(2);
    for (line, row) in lines.iter().zip(area.rows()) {
        if let Some(role) = line.role {
            p.fill(row, if role.has_background() { role } else { Role::Panel });
        }
        let margin = format!("{:>digits$}{}", line.number, line.pointer);
        let mut spans = vec![p.span(margin, line.role.unwrap_or(Role::Dim))];
        spans.extend(
            line.parts.iter().map(|part| p.span(&part.text, line.role.unwrap_or(part.role))),
        );
        p.line(spans, row);
    }
}
