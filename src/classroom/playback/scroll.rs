//! Which part of a deep stack, a tree or a listing is in view.

use std::cell::Cell;
use std::ops::RangeInclusive;

use super::Way;

/// The lines that a key or a notch of the wheel scrolls by.
const LINES_AT_A_TIME: usize = 3;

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

/// A listing follows the program, until it is scrolled by hand.
#[derive(Clone, Debug, Default)]
pub struct ListingScroll {
    first_shown: Cell<usize>,
    is_by_hand: Cell<bool>,
}

impl ListingScroll {
    pub fn scroll(&self, way: Way) {
        self.is_by_hand.set(true);
        self.first_shown.update(|first| match way {
            Way::Back => first.saturating_sub(LINES_AT_A_TIME),
            Way::Forward => first + LINES_AT_A_TIME,
        });
    }

    pub fn follow_the_program(&self) {
        self.is_by_hand.set(false);
    }

    /// The first line in view, given the one that follows the program and the last that fills the pane.
    pub fn first_shown(&self, following: usize, last: usize) -> usize {
        let first = if self.is_by_hand.get() { self.first_shown.get() } else { following };
        self.first_shown.set(first.min(last));
        first.min(last)
    }
}
