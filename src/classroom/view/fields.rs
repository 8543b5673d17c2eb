//! The counters and the variables, each as a label and a value.

use super::{Extent, Label, Moment, Role, TextRow, run_together, width};
use crate::engine::Count;
use crate::language::Lang;

/// In more columns than this, a value would stand too far from its label.
const MAX_WIDTH_OF_LIST: u16 = 32;

#[derive(Clone)]
pub struct Field {
    pub label: String,
    pub value: String,
    /// The value in a few columns, rounded if it must be.
    pub short: String,
    pub role: Role,
    /// If the last line changed the value, this says what it was, as in "was 49".
    pub was: Option<String>,
}

impl Field {
    pub fn new(label: impl Into<String>, value: String, role: Role) -> Self {
        Self { label: label.into(), short: value.clone(), value, role, was: None }
    }

    pub fn shortened(self) -> Self {
        Self { value: self.short.clone(), ..self }
    }

    pub(in crate::classroom) fn step(moment: &Moment) -> Self {
        let step = moment.now.step;
        let area = moment.search.setup().size.area();
        Self {
            short: step.to_string(),
            ..Self::new("Step", format!("{step} / {area}"), Role::Strong)
        }
    }

    pub(in crate::classroom) fn backoffs(moment: &Moment) -> Self {
        Self::count(moment.lang.label_backoffs(), moment.backoffs(), Role::Strong, moment.lang)
    }

    pub(in crate::classroom) fn tick(moment: &Moment) -> Self {
        Self::count(moment.lang.label_tick(), moment.search.tick_count(), Role::Dim, moment.lang)
    }

    fn count(label: String, count: Option<Count>, role: Role, lang: Lang) -> Self {
        let field = Self::new(label, lang.long_counter(count), role);
        Self { short: lang.short_counter(count), ..field }
    }
}

/// The counters stand one under another in a narrow room that has the rows. Otherwise they run on,
/// in their short forms, for as long as they fit.
pub fn counter_rows(fields: &[Field], room: Extent) -> Vec<TextRow> {
    let list: Vec<TextRow> = fields.iter().flat_map(|field| listed(field, room.columns)).collect();
    if room.columns <= MAX_WIDTH_OF_LIST && list.len() <= room.rows.into() {
        return list;
    }
    let short_row = |field: &Field| {
        let label = Label::new(format!("{} ", field.label), Role::Dim);
        TextRow::of([label, value_label(&field.short, field.role)])
    };
    let mut rows = run_together(fields.iter().map(short_row), room.columns);
    rows.truncate(room.rows.into());
    rows
}

/// The label is on the left and the value on the right, or under it if one row is too short.
fn listed(field: &Field, columns: u16) -> Vec<TextRow> {
    let role = if field.role == Role::Dim { Role::Dim } else { Role::Text };
    let value = value_in(field, columns);
    if width(&field.label) + width(&value.text) < columns {
        vec![TextRow::spread(&[Label::new(&field.label, role)], &[value], columns)]
    } else {
        vec![TextRow::plain(&field.label, role), TextRow::spread(&[], &[value], columns)]
    }
}

/// A value that is too wide loses its commas. If that is not enough, its short form is used.
fn value_in(field: &Field, columns: u16) -> Label {
    if width(&field.value) <= columns {
        return value_label(&field.value, field.role);
    }
    let without_commas = field.value.replace(',', "");
    let text = if width(&without_commas) <= columns { &without_commas } else { &field.short };
    value_label(text, field.role)
}

/// A value on a background has a blank on either side, unless it is long.
fn value_label(value: &str, role: Role) -> Label {
    let is_padded = role.has_background() && value.len() <= "0,0,0".len();
    Label::new(if is_padded { format!(" {value} ") } else { value.into() }, role)
}

/// Each variable has a row for its name and its value, and for what it was if it has just changed.
/// What does not fit goes on a further row, at the right edge.
pub fn variable_rows(variables: &[Field], columns: u16) -> Vec<TextRow> {
    let mut rows = Vec::new();
    for Field { label, value, role, was, .. } in variables {
        let name = Label::new(format!(" {label:5} "), Role::Text);
        let mut row = TextRow::of([name, Label::new(format!(" {value} "), *role)]);
        if row.width() > columns {
            let value = row.labels.split_off(1);
            rows.push(row);
            row = TextRow::spread(&[], &value, columns);
        }
        if let Some(was) = was {
            let was = Label::new(format!(" {was}"), Role::Accent);
            if row.width() + width(&was.text) > columns {
                rows.push(row);
                row = TextRow::spread(&[], &[was], columns);
            } else {
                row.labels.push(was);
            }
        }
        rows.push(row);
    }
    rows
}
