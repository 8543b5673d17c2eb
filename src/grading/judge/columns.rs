//! Whether the columns of a trace agree with each other, in whatever order it tries its moves.

use crate::engine::TraceRow;
use crate::grading::trail::{Pair, leap_between};

#[derive(Default)]
pub struct Ledger {
    last: Option<TraceRow>,
    /// What `d` is after a push.
    fresh_d: Option<i32>,
    directions: Vec<(i32, Pair)>,
    /// The first line that does not follow from those before it.
    pub slip: Option<usize>,
}

impl Ledger {
    pub fn take(&mut self, line: usize, row: TraceRow) {
        if self.slip.is_none() && !self.follows(row) {
            self.slip = Some(line);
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
        // A table may hold a move twice, but one `d` is always one move.
        match self.directions.iter().find(|known| known.0 == direction.0) {
            Some(&known) => known == direction,
            None => {
                self.directions.push(direction);
                (0..=8).contains(&row.d)
            }
        }
    }

    /// Whether two values of `d` stand for one move, or a `d` is not its move's place in `moves`.
    pub fn misnumbers(&self, moves: Option<[Pair; 8]>) -> bool {
        let mut leaps = self.directions.iter().enumerate();
        let is_doubled =
            leaps.any(|(at, known)| self.directions[..at].iter().any(|other| other.1 == known.1));
        let counts_from = |moves: [Pair; 8], first: i32| {
            self.directions.iter().all(|&(d, leap)| moves.get((d - first) as usize) == Some(&leap))
        };
        is_doubled || moves.is_some_and(|moves| !counts_from(moves, 0) && !counts_from(moves, 1))
    }
}
