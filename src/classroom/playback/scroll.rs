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
