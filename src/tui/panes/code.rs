//! The listing, with its line numbers, scrolled to the lines that have just run.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use crate::classroom::view::{CodeView, Role};
use crate::tui::painter::{Painter, width};

pub fn draw(p: &mut Painter, area: Rect, code: &CodeView) {
    let [rule, area] = Layout::vertical([Length(code.rule.is_some().into()), Fill(1)]).areas(area);
    if let Some(label) = &code.rule {
        p.line(p.label(label), rule);
    }
    let widest = code.lines.iter().map(|line| width(&line.margin) + width(&line.text)).max();
    let area = Rect { width: area.width.min(widest.unwrap_or(0) + 1), ..area };
    for (line, row) in code.lines.iter().skip(code.first_shown(area.height.into())).zip(area.rows())
    {
        if let Some(role) = line.role {
            p.fill(row, if role.has_background() { role } else { Role::Panel });
        }
        let margin = p.span(&line.margin, line.role.unwrap_or(Role::Dim));
        p.line(vec![margin, p.span(&line.text, line.role.unwrap_or(Role::Text))], row);
    }
}
