//! The program's memory: its variables, and the array `Stack` or the frames of its calls.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use super::{Extent, Field, Label, Moment, Role, TextRow, index_label, variables, width};
use crate::classroom::listing::{Line, Phase, Top};
use crate::classroom::playback::Scroll;
use crate::engine::{Event, Spot, Tick};

/// How many of the latest ticks are searched for what a cell above the top still holds.
const TICKS_SEARCHED: usize = 2000;
/// The cells above the top that stay in view.
const ROWS_ABOVE_THE_TOP: usize = 2;
const ROWS_BELOW_THE_TOP: usize = 3;
/// The title, the headings and the floor take a row each.
const FRAME_ROWS: u16 = 3;

pub struct MemoryView<'a> {
    pub title: String,
    /// What the pointer at the top is called, where there is room.
    pointer: String,
    moment: Moment<'a>,
    /// The entry that was last popped from each index.
    popped: HashMap<usize, Spot>,
    /// True if every tick was searched, so that a cell with no pop was never written.
    knows_every_pop: bool,
}

impl<'a> MemoryView<'a> {
    pub(in crate::classroom) fn of(moment: &Moment<'a>) -> Self {
        let (first_step, events) = moment.run.recent(TICKS_SEARCHED);
        let mut height = first_step as usize - 1;
        let mut popped = HashMap::new();
        for event in &events {
            match *event {
                Event::Push { .. } => height += 1,
                Event::Pop { to, .. } => {
                    height -= 1;
                    popped.insert(height, to);
                }
            }
        }
        let (title, pointer) = if moment.listing.is_recursive() {
            (moment.lang.calls_of_tour(), moment.lang.running_call())
        } else {
            ("Stack".into(), "top".into())
        };
        let knows_every_pop = events.len() as Tick == moment.search.ticks();
        Self { title, pointer, moment: moment.clone(), popped, knows_every_pop }
    }

    pub fn variables(&self) -> Vec<Field> {
        let mut fields = variables::all(&self.moment);
        if let Some(entry) = self.stored_entry() {
            fields.push(entry);
        }
        fields
    }

    /// The columns that the array takes with an arrow alone at its top, and with a name there too.
    pub fn widths(&self) -> [u16; 2] {
        let narrow = self.index_width() as u16 + width(&self.headings()) + 2;
        [narrow, narrow + 2 + width(&self.pointer)]
    }

    pub fn scroll(&self, room: Extent) -> Scroll {
        self.moment.scrolls.stack.following(self.top().unwrap_or(0), &self.in_view(room))
    }

    /// The first cell is always shown. Under it is the floor, where `top` points while it is -1.
    pub fn text_rows(&self, room: Extent) -> Vec<TextRow> {
        let [narrow, wide] = self.widths();
        let arrow =
            if room.columns >= wide { format!(" ← {}", self.pointer) } else { "←".into() };
        let mut rows = vec![
            centred(&self.title, Role::Strong, narrow),
            self.row("", Label::new(self.headings(), Role::Dim), None),
        ];
        let cells = self.cells_shown(room);
        let skipped = self.scroll(room).skipped(&self.in_view(room)).min(self.capacity() - cells);
        for cell in (0..cells).rev() {
            let index = if cell == 0 { 0 } else { cell + skipped };
            if cell == 1 && skipped > 0 {
                rows.push(centred(&self.moment.lang.more(index), Role::Dim, narrow));
            } else {
                rows.push(self.cell_row(index, &arrow));
            }
        }
        rows.push(self.floor_row(&arrow));
        rows
    }

    fn cell_row(&self, index: usize, arrow: &str) -> TextRow {
        let contents = if self.moment.listing.is_recursive() {
            self.frame(index)
        } else {
            Some(self.entry(index))
        };
        let Some(contents) = contents else { return TextRow::default() };
        let is_top = self.top() == Some(index);
        self.row(&index_label(index), contents, is_top.then_some(arrow))
    }

    fn floor_row(&self, arrow: &str) -> TextRow {
        let floor = Label::new("─".repeat(self.headings().len()), Role::Rule);
        match self.top() {
            Some(_) => self.row("", floor, None),
            None => self.row(&index_label(Top(None)), floor, Some(arrow)),
        }
    }

    /// Only the row that the top points at has an arrow.
    fn row(&self, index: &str, contents: Label, arrow: Option<&str>) -> TextRow {
        let columns = self.index_width();
        let role = if arrow.is_some() { Role::Accent } else { Role::Dim };
        TextRow::of([
            Label::new(format!("{index:>columns$} "), role),
            contents,
            Label::new(arrow.unwrap_or(""), Role::Accent),
        ])
    }

    fn cells_shown(&self, room: Extent) -> usize {
        usize::from(room.rows.saturating_sub(FRAME_ROWS)).min(self.capacity())
    }

    /// The rows, counted from the floor, on which the top may stand.
    fn in_view(&self, room: Extent) -> RangeInclusive<usize> {
        let highest = self.cells_shown(room).saturating_sub(ROWS_ABOVE_THE_TOP + 1);
        ROWS_BELOW_THE_TOP..=highest.max(ROWS_BELOW_THE_TOP)
    }

    /// The names of a cell's fields, in their columns.
    fn headings(&self) -> String {
        self.in_columns(["x", "y", "d"])
    }

    fn index_width(&self) -> usize {
        index_label(self.capacity() - 1).len().max(index_label(Top(None)).len())
    }

    pub fn capacity(&self) -> usize {
        self.moment.search.setup().size.area()
    }

    /// In a recursive program the running call has a frame too, so the top is one higher.
    fn top(&self) -> Option<usize> {
        let now = &self.moment.now;
        if self.moment.listing.is_recursive() { Some(now.stack.len()) } else { now.top.0 }
    }

    fn entry(&self, index: usize) -> Label {
        let now = &self.moment.now;
        let before = self.moment.search.stack();
        let role = match now.stack.get(index) {
            // Pop lowers top, and leaves the entry where it is.
            Some(_) if Some(index) > now.top.0 => Role::Dim,
            Some(_) if self.stored_index() == Some(index) => Role::Knight,
            Some(_) => Role::Strong,
            None => Role::Dim,
        };
        let held = now.stack.get(index).or(before.get(index)).or(self.popped.get(&index));
        Label::new(self.fields(held), role)
    }

    /// A call that has returned has no frame.
    fn frame(&self, index: usize) -> Option<Label> {
        let now = &self.moment.now;
        if index != now.stack.len() {
            let caller = now.stack.get(index)?;
            return Some(Label::new(self.fields(Some(caller)), Role::Strong));
        }
        let line = self.moment.line.as_ref();
        let d = line.map_or(now.cur.d.map(|d| d.number()), |step| step.after.i);
        let d = d.map_or("–".into(), |d| d.to_string());
        let square = now.cur.square;
        let is_new = match line {
            Some(step) => step.line == Line::Recurse,
            None => matches!(self.moment.event, Some(Event::Push { .. })),
        };
        let fields = self.in_columns([square.x.to_string(), square.y.to_string(), d]);
        Some(Label::new(fields, if is_new { Role::Knight } else { Role::Strong }))
    }

    /// The cell that the last line, or the last tick, has written.
    fn stored_index(&self) -> Option<usize> {
        let has_stored = match &self.moment.line {
            Some(step) => step.line == Line::Store && step.phase == Phase::Done,
            None => matches!(self.moment.event, Some(Event::Push { .. })),
        };
        if has_stored && !self.moment.listing.is_recursive() { self.moment.now.top.0 } else { None }
    }

    /// Shows the cell just written as a variable, with the entry that it held before.
    fn stored_entry(&self) -> Option<Field> {
        let index = self.stored_index()?;
        let listed =
            |spot: &Spot| format!("{},{},{}", spot.square.x, spot.square.y, spot.d_number());
        let entry = listed(&self.moment.now.stack[index]);
        let was = self.popped.get(&index).map(|old| self.moment.lang.was(&listed(old)));
        Some(Field { was, ..Field::new(index_label(index), entry, Role::Knight) })
    }

    fn fields(&self, spot: Option<&Spot>) -> String {
        match spot {
            Some(spot) => self.in_columns([spot.square.x, spot.square.y, spot.d_number().into()]),
            None => self.in_columns([if self.knows_every_pop { "·" } else { "?" }; 3]),
        }
    }

    fn in_columns(&self, [x, y, d]: [impl std::fmt::Display; 3]) -> String {
        let digits = (self.moment.search.setup().size.longer_side() - 1).to_string().len();
        format!("{x:>digits$} {y:>digits$} {d}")
    }
}

fn centred(text: &str, role: Role, columns: u16) -> TextRow {
    let margin = columns.saturating_sub(width(text)) / 2;
    TextRow::of([Label::blank(margin), Label::new(text, role)])
}
