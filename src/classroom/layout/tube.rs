//! The shape of the stack's tube, which is one column or is folded into several.

use crate::classroom::view::{Extent, StackView, width};

/// A single tube has this many columns between its walls.
const SINGLE_INSIDE: u16 = 9;
/// A tube of fewer slots than this would not look like one.
const MIN_SLOTS: u16 = 4;

#[derive(Clone, Copy)]
pub struct Tube {
    pub folds: u16,
    /// The slots in each column.
    pub rows: u16,
    /// The columns to the left of each fold's wall.
    pub margin: u16,
    /// The columns between each fold's walls.
    pub inside: u16,
    /// The digits of the largest `x` or `y`.
    pub digits: u16,
}

impl Tube {
    pub const POINTER_COLUMNS: u16 = 4;

    /// The tube takes as much of the room as it can use.
    pub fn new(stack: &StackView, folds: u16, room: Extent) -> Self {
        let entries = stack.max_height() as u16;
        let (_, size) = stack.knight();
        let digits = width(&(size.longer_side() - 1).to_string());
        let mut tube =
            Self { folds, rows: 0, margin: Self::POINTER_COLUMNS, inside: SINGLE_INSIDE, digits };
        let rows_wanted = entries.div_ceil(folds).max(MIN_SLOTS);
        tube.rows = rows_wanted.min(room.rows.saturating_sub(tube.frame_rows()));
        if folds > 1 {
            tube.margin = tube.margin.max(width(&entries.to_string()));
            // The fields have a blank on either side, if there is room.
            tube.inside = 2 * digits + 5;
            if tube.columns() > room.columns {
                tube.inside -= 2;
            }
        }
        tube
    }

    pub fn slots(self) -> usize {
        usize::from(self.folds * self.rows)
    }

    pub fn fold_columns(self) -> u16 {
        self.margin + self.inside + 2
    }

    pub fn columns(self) -> u16 {
        self.folds * self.fold_columns() + Self::POINTER_COLUMNS
    }

    pub fn height(self) -> u16 {
        self.rows + self.frame_rows()
    }

    /// The headings, `Cur` and the floor take a row each. A single tube has one more for the arrow.
    fn frame_rows(self) -> u16 {
        if self.folds == 1 { 4 } else { 3 }
    }
}
