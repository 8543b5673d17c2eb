//! Labelled values, as a column or along a row.

use ratatui::text::{Line, Span};

use crate::classroom::view::{Field, Role};
use crate::tui::painter::{Painter, width};

const GAP: &str = "  ";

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

/// In their short forms, on as many rows as they need.
pub fn rows(p: &Painter, fields: &[Field], columns: u16) -> Vec<Line<'static>> {
    let mut lines: Vec<Line> = Vec::new();
    for field in fields {
        let label = p.span(format!("{} ", field.label), Role::Dim);
        let value = value_span(p, &field.short, field.role);
        let needed = GAP.len() + label.width() + value.width();
        match lines.last_mut().filter(|line| line.width() + needed <= columns.into()) {
            Some(line) => line.extend([Span::raw(GAP), label, value]),
            None => lines.push(vec![label, value].into()),
        }
    }
    lines
}

/// The first few, as many as fit.
pub fn row(p: &Painter, fields: &[Field], columns: u16) -> Line<'static> {
    rows(p, fields, columns).into_iter().next().unwrap_or_default()
}

/// A value on a background has a blank on either side, unless it is long.
fn value_span(p: &Painter, value: &str, role: Role) -> Span<'static> {
    const LONGEST_PADDED: usize = "0,0,0".len();
    let is_padded = role.has_background() && value.len() <= LONGEST_PADDED;
    p.span(if is_padded { format!(" {value} ") } else { value.into() }, role)
}
