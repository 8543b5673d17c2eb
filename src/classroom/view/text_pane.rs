//! A pane as rows of fixed-width text, which the terminal, a picture and a page all show as it is.

use super::{Label, Role, width};
use crate::classroom::Action;
use crate::language::{EMPHASIS, wrapping};

#[derive(Clone)]
pub struct TextPane {
    /// This says what the pane is, to somebody who cannot see it.
    pub name: String,
    /// The width is the same at every tick, so that an animation keeps still.
    pub columns: u16,
    pub rows: Vec<TextRow>,
    /// True if a page may set the rows under the first in several columns.
    pub is_list: bool,
}

#[derive(Clone, Default)]
pub struct TextRow {
    pub labels: Vec<Label>,
    /// This is `None` unless the whole row is lit.
    pub role: Option<Role>,
    /// What a click on the row does.
    pub action: Option<Action>,
}

impl TextPane {
    pub fn new(name: String, columns: u16, rows: Vec<TextRow>) -> Self {
        Self { name, columns, rows, is_list: false }
    }
}

impl TextRow {
    pub fn of(labels: impl Into<Vec<Label>>) -> Self {
        Self { labels: labels.into(), ..Self::default() }
    }

    pub fn plain(text: impl Into<String>, role: Role) -> Self {
        Self::of([Label::new(text, role)])
    }

    /// Puts the second group of labels at the right edge.
    pub fn spread(left: &[Label], right: &[Label], columns: u16) -> Self {
        let gap = columns.saturating_sub(Self::of([left, right].concat()).width());
        Self::of([left, &[Label::blank(gap)], right].concat())
    }

    pub fn on_click(self, action: Action) -> Self {
        Self { action: Some(action), ..self }
    }

    pub fn width(&self) -> u16 {
        self.labels.iter().map(|label| width(&label.text)).fold(0, u16::saturating_add)
    }
}

/// Joins each row to the one before, wherever both fit in this many columns.
pub fn run_together(rows: impl IntoIterator<Item = TextRow>, columns: u16) -> Vec<TextRow> {
    const GAP: u16 = 2;
    let mut joined: Vec<TextRow> = Vec::new();
    for row in rows {
        if let Some(last) = joined.last_mut()
            && last.width() + GAP + row.width() <= columns
        {
            last.labels.push(Label::blank(GAP));
            last.labels.extend(row.labels);
        } else {
            joined.push(row);
        }
    }
    joined
}

/// Breaks a text into rows, and picks out the words that have `EMPHASIS` around them.
pub fn wrapped(text: &str, role: Role, columns: u16) -> Vec<TextRow> {
    let mut rows = Vec::new();
    let mut is_emphasised = false;
    for line in textwrap::wrap(text, wrapping(text, columns.into())) {
        let mut labels = Vec::new();
        for (index, words) in line.split(EMPHASIS).enumerate() {
            if index > 0 {
                is_emphasised = !is_emphasised;
            }
            labels.push(Label::new(words, if is_emphasised { Role::Accent } else { role }));
        }
        rows.push(TextRow::of(labels));
    }
    rows
}
