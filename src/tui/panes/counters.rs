//! Labelled values, as a column or along a row.

use ratatui::text::{Line, Span};

use crate::classroom::view::{Field, Role};
use crate::tui::painter::{Painter, width};

/// Each label on the left and its value on the right, or under it if one row is too short.
pub fn column(p: &Painter, fields: &[Field], columns: u16) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    for field in fields {
        let label =
            p.span(&field.label, if field.role == Role::Dim { Role::Dim } else { Role::Text });
        let forms = [field.value.clone(), field.value.replace(',', "")];
        let value = forms.into_iter().find(|form| width(form) <= columns);
        let value = value_span(p, value.as_ref().unwrap_or(&field.short), field.role);
        match usize::from(columns).checked_sub(label.width() + value.width()) {
            Some(gap @ 1..) => lines.push(vec![label, Span::raw(" ".repeat(gap)), value].into()),
            _ => lines.extend([label.into(), value.into_right_aligned_line()]),
        }
    }
    lines
}

/// Those that fit, in their short forms.
pub fn row(p: &Painter, fields: &[Field], columns: u16) -> Line<'static> {
    let mut line = Line::default();
    for field in fields {
        let gap = if line.spans.is_empty() { "" } else { "  " };
        let label = p.span(format!("{gap}{} ", field.label), Role::Dim);
        let value = value_span(p, &field.short, field.role);
        if line.width() + label.width() + value.width() <= columns.into() {
            line.extend([label, value]);
        }
    }
    line
}

/// A value on a background has a blank on either side, unless it is long.
fn value_span(p: &Painter, value: &str, role: Role) -> Span<'static> {
    const LONGEST_PADDED: usize = "0,0,0".len();
    let is_padded = role.has_background() && value.len() <= LONGEST_PADDED;
    p.span(if is_padded { format!(" {value} ") } else { value.into() }, role)
}
