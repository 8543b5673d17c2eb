//! Whether the columns of a trace agree with each other, in whatever order it tries its moves.

use crate::engine::TraceRow;
use crate::marking::moves::{Pair, leap_between};

/// A `d` that a pop has shown, and the move that it stood for.
#[derive(Clone, Copy, PartialEq)]
struct NumberedMove {
    d: i32,
    leap: Pair,
}

pub struct ColumnCheck {
    /// The table that `d` must number, where the assignment gives one.
    table: Option<[Pair; 8]>,
    last: Option<TraceRow>,
    /// What `d` is after a push.
    fresh_d: Option<i32>,
    known_moves: Vec<NumberedMove>,
}

impl ColumnCheck {
    pub fn new(table: Option<[Pair; 8]>) -> Self {
        Self { table, last: None, fresh_d: None, known_moves: Vec::new() }
    }

    /// Returns false if the row does not follow from those before it.
    pub fn take(&mut self, row: TraceRow) -> bool {
        let has_fresh_d = !row.push || *self.fresh_d.get_or_insert(row.d) == row.d;
        let Some(last) = self.last.replace(row) else { return row.tick > 1 || row.backoffs == 0 };
        let (step_change, new_backoffs) = if row.push { (1, 0) } else { (-1, 1) };
        let counts_on = row.tick == last.tick + 1
            && row.backoffs.checked_sub(last.backoffs) == Some(new_backoffs)
            && row.step.checked_sub(last.step) == Some(step_change);
        if row.push || !counts_on {
            return counts_on && has_fresh_d;
        }
        self.fits_its_numbering(NumberedMove {
            d: row.d,
            leap: leap_between((row.x, row.y), (last.x, last.y)),
        })
    }

    /// One `d` is always one move, and one move one `d`.
    fn fits_its_numbering(&mut self, new: NumberedMove) -> bool {
        let overlaps = |known: &&NumberedMove| known.d == new.d || known.leap == new.leap;
        if let Some(&known) = self.known_moves.iter().find(overlaps) {
            return known == new;
        }
        if !(0..=8).contains(&new.d) {
            return false;
        }
        self.known_moves.push(new);
        self.numbers_the_table_from(0) || self.numbers_the_table_from(1)
    }

    fn numbers_the_table_from(&self, first: i32) -> bool {
        let Some(table) = self.table else { return true };
        self.known_moves
            .iter()
            .all(|known| table.get((known.d - first) as usize) == Some(&known.leap))
    }
}
