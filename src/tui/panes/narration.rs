//! A badge, with what just happened and what comes next.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::timeline;
use crate::classroom::layout::NARRATION_ROWS;
use crate::classroom::view::{Narration, Role, TextRow, run_together, wrapped};
use crate::tui::painter::Painter;

/// The area's first row is the timeline's, unless the sentences need it too.
pub fn draw(p: &mut Painter, mut area: Rect, narration: &Narration) {
    let indent = narration.indent();
    let mut rows = what_happened(narration, area.width - indent);
    // Large numbers may make the first sentence so long that the second gives way.
    if rows.len() < area.height.into() {
        rows.extend(what_comes_next(p, narration, area.width - indent));
    }
    // On a wide screen, the sentences share a row and leave one more to the board.
    if area.height < NARRATION_ROWS {
        rows = run_together(rows, area.width - indent);
    }
    if rows.len() < area.height.into() {
        let [above, below] = Layout::vertical([Length(1), Fill(1)]).areas(area);
        area = below;
        if let Some(line) = &narration.timeline {
            timeline::draw(p, above, line);
        }
    }
    let [badge, text] = Layout::horizontal([Length(indent), Fill(1)]).areas(area);
    if !badge.is_empty() {
        p.line(p.badge(&narration.badge), badge);
    }
    p.rows(&rows, text);
}

/// In a narrow column, the badge has a row of its own.
pub fn draw_narrow(p: &mut Painter, area: Rect, narration: &Narration) {
    let [badge, text] = Layout::vertical([Length(1), Fill(1)]).areas(area);
    p.line(p.badge(&narration.badge), badge);
    let mut rows = what_happened(narration, area.width);
    rows.extend(what_comes_next(p, narration, area.width));
    p.rows(&rows, text);
}

fn what_happened(narration: &Narration, columns: u16) -> Vec<TextRow> {
    wrapped(&narration.what, Role::Strong, columns)
}

fn what_comes_next(p: &Painter, narration: &Narration, columns: u16) -> Vec<TextRow> {
    let next = p.lang.join(&[narration.next.clone(), narration.advice.clone()]);
    match next.trim() {
        "" => Vec::new(),
        next => wrapped(next, Role::Dim, columns),
    }
}
