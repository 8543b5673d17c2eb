//! A lesson's text: wrapped, with its emphasis, and cut into what a pane holds.

use ratatui::layout::Rect;
use unicode_width::UnicodeWidthChar;

use crate::language::{EMPHASIS, wrap};
use crate::tui::painter::Painter;
use crate::tui::slice::Slice;
use crate::tui::theme::Role;

/// Longer lines are hard to read.
const WIDEST: u16 = 76;

/// Each stretch, and whether it is emphasised.
pub type TextRow = Vec<(String, bool)>;

pub fn rows(text: &str, columns: u16) -> Vec<TextRow> {
    let columns = usize::from(columns.clamp(2, WIDEST));
    let plain = text.replace(EMPHASIS, "");
    let mut is_strong = Vec::new();
    for (index, stretch) in text.split(EMPHASIS).enumerate() {
        is_strong.resize(is_strong.len() + stretch.len(), index % 2 == 1);
    }
    let mut rows: Vec<TextRow> = Vec::new();
    for line in wrap(&plain, columns).into_iter().filter(|_| !plain.is_empty()) {
        let (start, mut used) = (line.as_ptr().addr() - plain.as_ptr().addr(), 0);
        let mut row = TextRow::new();
        for (at, c) in line.char_indices() {
            // A word longer than the pane is broken anywhere.
            if used + c.width().unwrap_or(0) > columns {
                rows.push(std::mem::take(&mut row));
                used = 0;
            }
            used += c.width().unwrap_or(0);
            match row.last_mut() {
                Some((stretch, strong)) if *strong == is_strong[start + at] => stretch.push(c),
                _ => row.push((c.into(), is_strong[start + at])),
            }
        }
        rows.push(row);
    }
    rows
}

/// The rows of one part, in as many panefuls as they need.
pub fn panefuls(mut rows: &[TextRow], height: u16) -> Vec<&[TextRow]> {
    let mut panefuls = Vec::new();
    while rows.len() > height.max(1).into() {
        let (first, rest) = rows.split_at(height.max(1).into());
        panefuls.push(first);
        rows = &rest[rest.iter().take_while(|row| row.is_empty()).count()..];
    }
    panefuls.push(rows);
    panefuls
}

pub fn draw(p: &mut Painter, area: Rect, rows: &[TextRow], role: Role) {
    for (index, row) in (0..).zip(rows) {
        let mut rest = area.row(index);
        for (stretch, is_strong) in row {
            rest = p.put(rest, stretch, if *is_strong { Role::Accent } else { role });
        }
    }
}
