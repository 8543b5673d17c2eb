//! A badge, and beside it what just happened and what comes next.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;

use crate::classroom::view::{Narration, Role};
use crate::tui::painter::{Painter, width};

/// The usual badges leave the sentences in one place.
const MIN_INDENT: u16 = 7;

pub fn height(p: &Painter, narration: &Narration, columns: u16) -> u16 {
    let [what, next] = sentences(p, narration, columns);
    (what.len() + next.len()) as u16
}

/// The first sentence may take the second one's row, which large numbers call for.
pub fn draw(p: &mut Painter, area: Rect, narration: &Narration) {
    let [badge, text] = Layout::horizontal([Length(indent(narration)), Fill(1)]).areas(area);
    if !badge.is_empty() {
        p.line(p.badge(&narration.badge), badge);
    }
    let [mut lines, next] = sentences(p, narration, area.width);
    if lines.len() < text.height.into() {
        lines.extend(next);
    }
    p.lines(lines, text);
}

/// For a narrow column: the badge has a row of its own.
pub fn column(p: &Painter, narration: &Narration, columns: u16) -> Vec<Line<'static>> {
    let [what, next] = sentences(p, narration, columns + indent(narration));
    [vec![p.badge(&narration.badge).into()], what, next].concat()
}

fn indent(narration: &Narration) -> u16 {
    match width(&narration.badge.text) {
        0 => 0,
        badge => (badge + 3).max(MIN_INDENT),
    }
}

fn sentences(p: &Painter, narration: &Narration, columns: u16) -> [Vec<Line<'static>>; 2] {
    let columns = columns.saturating_sub(indent(narration));
    let next = p.lang.join(&[narration.next.clone(), narration.advice.clone()]);
    let next = if next.trim().is_empty() {
        Vec::new()
    } else {
        p.wrapped(next.trim(), Role::Dim, columns)
    };
    [p.wrapped(&narration.what, Role::Strong, columns), next]
}
