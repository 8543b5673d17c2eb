//! A trace that begins in mid-run. It has no path of its own to follow, so its rows are compared
//! with those of the assignment's search.

use crate::engine::{Budget, Event, GaveUp, Search, Setup, Tick, TraceRow, seek};

pub struct TraceExcerpt {
    /// The search that it is compared with, after the rows that agree.
    search: Result<Search, GaveUp>,
    pub rows_agreeing: Tick,
    pub difference: Option<Difference>,
    /// The first line whose counters do not follow from those before it.
    pub miscounted_line: Option<usize>,
}

/// A row that is not the one which the right search prints.
#[derive(Clone, Copy)]
pub struct Difference {
    pub setup: Setup,
    pub theirs: TraceRow,
    /// This is `None` if the right search has ended by then.
    pub ours: Option<TraceRow>,
    /// What the right search does at that tick.
    pub event: Option<Event>,
}

impl Difference {
    /// Ticks the search, and gives `None` if it prints the same row.
    pub fn at_next_tick(search: &mut Search, theirs: TraceRow) -> Option<Self> {
        let ours = TraceRow::next(search);
        if ours == Some(theirs) {
            return None;
        }
        let event = if ours.is_some() { search.untick() } else { None };
        Some(Self { setup: search.setup(), theirs, ours, event })
    }
}

impl TraceExcerpt {
    pub fn new(setup: Setup, first_tick: Tick, budget: &mut Budget) -> Self {
        let mut search = Search::new(setup);
        let search = seek(&mut search, first_tick - 1, budget).map(|_| search);
        Self { search, rows_agreeing: 0, difference: None, miscounted_line: None }
    }

    pub fn take(&mut self, theirs: TraceRow) {
        if self.difference.is_none()
            && let Ok(search) = &mut self.search
        {
            self.difference = Difference::at_next_tick(search, theirs);
            if self.difference.is_none() {
                self.rows_agreeing += 1;
            }
        }
    }

    pub fn is_out_of_reach(&self) -> bool {
        self.search.is_err()
    }

    /// Whether its last row is the last of the search.
    pub fn reaches_the_end(&self) -> bool {
        self.search.as_ref().is_ok_and(|search| search.outcome().is_some())
    }
}
