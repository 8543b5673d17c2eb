//! Whether the columns of a trace agree with each other, in whatever order it tries its moves.

use crate::engine::TraceRow;
use crate::marking::moves::{Pair, leap_between};

pub struct ColumnCheck {
    /// The table that `d` must number, where the assignment gives one.
    table: Option<[Pair; 8]>,
    last: Option<TraceRow>,
    /// What `d` is after a push.
    fresh_d: Option<i32>,
    directions: Vec<(i32, Pair)>,
    /// The first line that does not follow from those before it.
    pub fault: Option<usize>,
}

impl ColumnCheck {
    pub fn new(table: Option<[Pair; 8]>) -> Self {
        Self { table, last: None, fresh_d: None, directions: Vec::new(), fault: None }
    }

    pub fn take(&mut self, line: usize, row: TraceRow) {
        if self.fault.is_none() && !self.follows(row) {
            self.fault = Some(line);
        }
        self.last = Some(row);
    }

    fn follows(&mut self, row: TraceRow) -> bool {
        let is_fresh = !row.push || *self.fresh_d.get_or_insert(row.d) == row.d;
        let Some(last) = self.last else { return row.tick > 1 || row.backoffs == 0 };
        let counts_on = row.tick == last.tick + 1
            && row.backoffs.checked_sub(last.backoffs) == Some((!row.push).into())
            && row.step.checked_sub(last.step) == Some(if row.push { 1 } else { -1 });
        if row.push || !counts_on {
            return counts_on && is_fresh;
        }
        let direction = (row.d, leap_between((row.x, row.y), (last.x, last.y)));
        // One `d` is always one move, and one move one `d`.
        if let Some(&known) =
            self.directions.iter().find(|it| it.0 == direction.0 || it.1 == direction.1)
        {
            return known == direction;
        }
        self.directions.push(direction);
        (0..=8).contains(&row.d) && (self.counts_from(0) || self.counts_from(1))
    }

    fn counts_from(&self, first: i32) -> bool {
        let is_in = |table: [Pair; 8], &(d, leap): &(i32, Pair)| {
            table.get((d - first) as usize) == Some(&leap)
        };
        self.table.is_none_or(|table| self.directions.iter().all(|known| is_in(table, known)))
    }
}
