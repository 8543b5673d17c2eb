//! The program's memory: its variables, and the array `Stack` or the frames of its calls.

use std::collections::HashMap;

use super::{Field, Label, Moment, Role, index_label, variables};
use crate::classroom::listing::{Line, Phase, Top};
use crate::engine::{Event, Spot, Tick};

/// How many of the latest ticks are searched for what a cell above the top still holds.
const TICKS_SEARCHED: usize = 2000;
/// The cells above the top that stay in view.
const ROWS_ABOVE_THE_TOP: usize = 2;
const ROWS_BELOW_THE_TOP: usize = 3;

pub struct MemoryView<'a> {
    pub title: String,
    /// What the pointer at the top is called, where there is room.
    pub pointer: String,
    pub variables: Vec<Field>,
    moment: Moment<'a>,
    /// By index: the entry that was last popped from there.
    popped: HashMap<usize, Spot>,
    /// Whether a cell from which no pop was found is known never to have been written.
    knows_every_pop: bool,
}

pub enum MemoryRow {
    Cell {
        index: String,
        contents: Label,
        is_top: bool,
    },
    /// Says how many are left out.
    Gap(String),
    /// Under the first cell: where `top` points while the stack is empty.
    Floor {
        index: String,
        is_top: bool,
    },
    /// No call has got this deep.
    Blank,
}

impl<'a> MemoryView<'a> {
    pub(in crate::classroom) fn of(moment: &Moment<'a>) -> Self {
        let (first_step, events) = moment.run.recent(TICKS_SEARCHED);
        let (mut height, mut popped) = (first_step as usize - 1, HashMap::new());
        for event in &events {
            match *event {
                Event::Push { .. } => height += 1,
                Event::Pop { to, .. } => {
                    height -= 1;
                    popped.insert(height, to);
                }
            }
        }
        let (title, pointer) = match moment.listing.is_recursive() {
            true => (moment.lang.calls_of_tour(), moment.lang.running_call()),
            false => ("Stack".into(), "top".into()),
        };
        let mut memory = Self {
            title,
            pointer,
            variables: variables::all(moment),
            moment: moment.clone(),
            popped,
            knows_every_pop: events.len() as Tick == moment.search.ticks(),
        };
        memory.variables.extend(memory.stored_entry());
        memory
    }

    /// The names of a cell's fields, in their columns.
    pub fn headings(&self) -> String {
        self.in_columns(["x", "y", "d"])
    }

    /// The columns that any cell's index fits in.
    pub fn index_width(&self) -> usize {
        index_label(self.capacity() - 1).len().max(index_label(Top(None)).len())
    }

    /// From the floor up, for at most all its cells. The first is always shown.
    pub fn rows(&self, rows: usize) -> Vec<MemoryRow> {
        let (top, cells) = (self.top(), rows.saturating_sub(1).min(self.capacity()));
        let in_view = ROWS_BELOW_THE_TOP
            ..=cells.saturating_sub(ROWS_ABOVE_THE_TOP + 1).max(ROWS_BELOW_THE_TOP);
        let skipped = self.moment.run.stack_scroll.skipped(top.unwrap_or(0), in_view);
        let skipped = skipped.min(self.capacity().saturating_sub(cells));
        let index = if top.is_none() { index_label(Top(None)) } else { String::new() };
        let mut shown = vec![MemoryRow::Floor { index, is_top: top.is_none() }];
        for row in 0..cells {
            shown.push(match row {
                0 => self.cell(0),
                1 if skipped > 0 => MemoryRow::Gap(self.moment.lang.more(skipped + 1)),
                _ => self.cell(row + skipped),
            });
        }
        shown
    }

    pub fn capacity(&self) -> usize {
        self.moment.search.setup().size.area()
    }

    /// The call that is running has a frame too.
    fn top(&self) -> Option<usize> {
        let now = &self.moment.now;
        if self.moment.listing.is_recursive() { Some(now.stack.len()) } else { now.top.0 }
    }

    fn cell(&self, index: usize) -> MemoryRow {
        let contents = if self.moment.listing.is_recursive() {
            self.frame(index)
        } else {
            Some(self.entry(index))
        };
        match contents {
            Some(contents) => {
                let is_top = self.top() == Some(index);
                MemoryRow::Cell { index: index_label(index), contents, is_top }
            }
            None => MemoryRow::Blank,
        }
    }

    fn entry(&self, index: usize) -> Label {
        let (now, before) = (&self.moment.now, self.moment.search.stack());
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
        let (now, line) = (&self.moment.now, self.moment.line.as_ref());
        if index != now.stack.len() {
            return now
                .stack
                .get(index)
                .map(|spot| Label::new(self.fields(Some(spot)), Role::Strong));
        }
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
        self.moment.now.top.0.filter(|_| has_stored && !self.moment.listing.is_recursive())
    }

    /// That cell as a variable, with the entry that it has overwritten.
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
