//! The panes that are text in a fixed-width font, for a front end that has no layout of its own
//! for them.

use unicode_width::UnicodeWidthStr;

use super::{
    CodeView, Directions, FuturesView, Label, Mark, MemoryRow, MemoryView, MoveTable, Role,
};
use crate::engine::{Direction, Order};
use crate::language::Lang;

/// The widest line of a listing, with its number.
const CODE_COLUMNS: usize = 42;
const SMALL_COLUMNS: usize = 26;
const TABLE_LABEL_COLUMNS: usize = 10;
/// The rows of the array that are shown.
const ARRAY_ROWS: usize = 9;

#[derive(Clone)]
pub struct TextPane {
    /// What it is, for somebody who cannot see it.
    pub name: String,
    /// The same at every tick, so that an animation keeps still.
    pub columns: usize,
    pub rows: Vec<TextRow>,
    /// Whether the rows under its first may be set in several columns.
    pub is_list: bool,
}

#[derive(Clone)]
pub struct TextRow {
    pub labels: Vec<Label>,
    /// `None` unless the whole row is lit.
    pub role: Option<Role>,
}

impl TextRow {
    fn of(labels: impl Into<Vec<Label>>) -> Self {
        Self { labels: labels.into(), role: None }
    }

    fn plain(text: impl Into<String>, role: Role) -> Self {
        Self::of([Label::new(text, role)])
    }

    pub fn text(&self) -> String {
        self.labels.iter().map(|label| &*label.text).collect()
    }
}

impl TextPane {
    /// The eight numbers around a knight, as the slides draw them.
    pub fn compass(order: Order, lang: Lang) -> Self {
        const REACH: std::ops::RangeInclusive<i8> = -2..=2;
        let cell = |dx, dy| {
            let leads_here = |&k: &Direction| (order.leap(k).dx, order.leap(k).dy) == (dx, dy);
            match Direction::ALL.into_iter().find(leads_here) {
                Some(k) => Label::new(format!(" {k} "), Role::Good),
                None if (dx, dy) == (0, 0) => Label::new(" ♞ ", Role::Accent),
                None => Label::new(" · ", Role::Dim),
            }
        };
        let rows = REACH.map(|dx| TextRow::of(Vec::from_iter(REACH.map(|dy| cell(dx, dy)))));
        Self {
            is_list: false,
            name: lang.the_directions(),
            columns: 3 * REACH.count(),
            rows: rows.collect(),
        }
    }

    pub fn move_table(order: Order, lang: Lang) -> Self {
        let (table, mut rows) = (MoveTable::new(order, lang), Vec::new());
        for ((name, numbers), role) in table.rows.iter().zip([Role::Good, Role::Text, Role::Text]) {
            let name = name.clone() + &" ".repeat(TABLE_LABEL_COLUMNS - name.width());
            let numbers = numbers.map(|number| format!("{number:>3}")).concat();
            rows.push(TextRow::of([Label::new(name, Role::Dim), Label::new(numbers, role)]));
        }
        Self { is_list: false, name: lang.the_directions(), columns: rows[0].text().width(), rows }
    }

    pub fn legend(lang: Lang) -> Self {
        let row = |(sample, meaning): (Label, String)| {
            TextRow::of([
                Label::new(format!("{:4}", sample.text), sample.role),
                Label::new(meaning, Role::Text),
            ])
        };
        Self {
            is_list: false,
            name: lang.the_marks(),
            columns: CODE_COLUMNS,
            rows: Mark::legend(lang).map(row).into(),
        }
    }

    pub(super) fn of_code(code: &CodeView, most_rows: usize, lang: Lang) -> Self {
        let mut rows = Vec::new();
        for line in code.shown(most_rows.min(code.lines.len())) {
            let margin = Label::new(code.margin(line, &code.lines), Role::Dim);
            rows.push(TextRow { labels: [&[margin], &line.parts[..]].concat(), role: line.role });
        }
        Self { is_list: false, name: lang.view_code(), columns: CODE_COLUMNS, rows }
    }

    pub(super) fn of_directions(directions: &Directions) -> Self {
        let mut rows = vec![TextRow::plain(&directions.title, Role::Strong)];
        for row in &directions.rows {
            rows.push(TextRow::of([row.pointer.clone(), row.text.clone()]));
        }
        Self { is_list: true, name: directions.title.clone(), columns: SMALL_COLUMNS, rows }
    }

    pub(super) fn of_futures(futures: &FuturesView) -> Self {
        let mut rows = vec![TextRow::plain(&futures.title, Role::Strong)];
        for row in &futures.rows {
            let name = Label::new(format!("{} {}  ", row.direction, row.square), Role::Strong);
            rows.push(TextRow::of([name, row.outcome.clone()]));
            rows.push(TextRow::plain(format!("  {}", row.cost[0]), Role::Text));
            for note in &row.notes {
                rows.push(TextRow::plain(format!("  {}", note.text), note.role));
            }
        }
        rows.extend(futures.pace.iter().map(|pace| TextRow::plain(pace, Role::Dim)));
        Self { is_list: false, name: futures.title.clone(), columns: CODE_COLUMNS, rows }
    }

    pub(super) fn of_array(memory: &MemoryView) -> Self {
        let (indices, headings) = (memory.index_width(), memory.headings());
        let mut rows = vec![
            TextRow::plain(&memory.title, Role::Strong),
            TextRow::plain(format!("{:indices$} {headings}", ""), Role::Dim),
        ];
        for row in memory.rows(ARRAY_ROWS).into_iter().rev() {
            let (index, contents, is_top) = match row {
                MemoryRow::Cell { index, contents, is_top } => (index, contents, is_top),
                MemoryRow::Floor { index, is_top } => {
                    (index, Label::new("─".repeat(headings.len()), Role::Dim), is_top)
                }
                MemoryRow::Gap(text) => (String::new(), Label::new(text, Role::Dim), false),
                MemoryRow::Blank => continue,
            };
            let index = Label::new(format!("{index:>indices$} "), Role::Dim);
            let pointer = if is_top { format!(" ← {}", memory.pointer) } else { String::new() };
            rows.push(TextRow::of([index, contents, Label::new(pointer, Role::Accent)]));
        }
        Self { is_list: false, name: memory.title.clone(), columns: SMALL_COLUMNS, rows }
    }

    pub(super) fn of_variables(memory: &MemoryView, lang: Lang) -> Self {
        let mut rows = Vec::new();
        for field in &memory.variables {
            let was = field.was.as_ref().map_or(String::new(), |was| format!(" {was}"));
            rows.push(TextRow::of([
                Label::new(format!("{:5} ", field.label), Role::Text),
                Label::new(&field.value, field.role),
                Label::new(was, Role::Accent),
            ]));
        }
        Self { is_list: false, name: lang.the_variables(), columns: SMALL_COLUMNS, rows }
    }
}
