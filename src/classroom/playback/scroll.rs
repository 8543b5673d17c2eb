//! Which part of a deep stack, a tree or a listing is in view.

use std::ops::RangeInclusive;

use super::Way;

#[derive(Clone, Copy, Debug, Default)]
pub struct Scrolls {
    pub stack: Scroll,
    pub tree: Scroll,
    pub listing: ListingScroll,
}

impl Scrolls {
    /// Scrolls the stack and the tree as if this had been the stack's height at the last jump.
    pub fn centre_on(&mut self, height: usize) {
        self.stack = Scroll::centred_on(height.saturating_sub(1));
        self.tree = Scroll::centred_on(height);
    }
}

/// Remembers the level that a view was last centred on, so that it moves only when it must.
#[derive(Clone, Copy, Debug, Default)]
pub struct Scroll {
    centre: Option<usize>,
}

impl Scroll {
    pub fn centred_on(level: usize) -> Self {
        Self { centre: Some(level) }
    }

    /// Stays as it is if `level` falls on one of `rows`, and otherwise centres on `level`.
    pub fn following(self, level: usize, rows: &RangeInclusive<usize>) -> Self {
        let skipped = self.skipped(rows);
        let lowest = if skipped == 0 { 0 } else { skipped + rows.start() };
        let is_in_view = (lowest..=skipped + rows.end()).contains(&level);
        if self.centre.is_some() && is_in_view { self } else { Self::centred_on(level) }
    }

    /// The number of levels that are left out, so that the centre is in the middle of `rows`.
    pub fn skipped(self, rows: &RangeInclusive<usize>) -> usize {
        match self.centre {
            Some(centre) if centre > *rows.end() => {
                centre - (rows.start() + rows.end()).div_ceil(2)
            }
            _ => 0,
        }
    }
}

/// A listing follows the program, until it is scrolled by hand.
#[derive(Clone, Copy, Debug, Default)]
pub struct ListingScroll {
    pub first_shown: usize,
    pub is_by_hand: bool,
}

impl ListingScroll {
    pub fn scroll(&mut self, way: Way, lines: usize) {
        self.is_by_hand = true;
        self.first_shown = match way {
            Way::Back => self.first_shown.saturating_sub(lines),
            Way::Forward => self.first_shown + lines,
        };
    }
}
