//! Which part of a deep stack or tree is in view.

use std::cell::Cell;
use std::ops::RangeInclusive;

/// Remembers the level that the view was last centred on, so that it moves only when it must.
/// Only whoever draws knows the room that there is, hence the cell.
#[derive(Clone, Debug, Default)]
pub struct Scroll(Cell<Option<usize>>);

impl Scroll {
    pub fn centred_on(level: usize) -> Self {
        Self(Cell::new(Some(level)))
    }

    /// How many levels are skipped, so that `level` is drawn in one of `rows`.
    pub fn skipped(&self, level: usize, rows: RangeInclusive<usize>) -> usize {
        let middle = (rows.start() + rows.end()).div_ceil(2);
        let skipped_for = |centre: usize| if centre <= *rows.end() { 0 } else { centre - middle };
        let skipped = skipped_for(self.0.get().unwrap_or(level));
        let lowest = if skipped == 0 { 0 } else { skipped + rows.start() };
        if self.0.get().is_none() || !(lowest..=skipped + rows.end()).contains(&level) {
            self.0.set(Some(level));
            return skipped_for(level);
        }
        skipped
    }
}

/// What is in one row of the stack's container.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StackSlot {
    /// The place of this entry, counted from the bottom. The stack may not reach that high.
    Entry(usize),
    /// This many entries are left out.
    Break(usize),
}

/// The rows of the container from its floor up, with `focus` among them. The bottom entry is always
/// shown, and a row is kept free above the top, for the gap that a pop leaves.
pub fn stack_slots(scroll: &Scroll, height: usize, focus: usize, rows: usize) -> Vec<StackSlot> {
    const BELOW_THE_TOP: usize = 3;
    let skipped = scroll.skipped(focus, BELOW_THE_TOP..=rows.saturating_sub(2).max(BELOW_THE_TOP));
    let shelf = |row: usize| match row {
        0 => StackSlot::Entry(0),
        1 if skipped > 0 => StackSlot::Break(skipped + 1),
        _ if row + 1 == rows && row + skipped + 1 < height => {
            StackSlot::Break(height - row - skipped)
        }
        _ => StackSlot::Entry(row + skipped),
    };
    (0..rows).map(shelf).collect()
}
