//! The search that a trace fits best, and where it first leaves that search.

use super::Assignment;
use crate::engine::{
    Budget, Event, GaveUp, Mistake, Search, Setup, Size, Square, TraceRow, seek, work,
};

/// A mistake is the likely cause if it reproduces this many more rows.
const ROWS_AFTER: usize = 20;
/// A board that is not given is looked for up to this far beyond the squares that are named.
const MARGIN: u16 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Mistake(Mistake),
    Swapped,
}

#[derive(Clone, Copy)]
pub struct Difference {
    pub line: usize,
    pub theirs: TraceRow,
    /// `None` if the right search has ended by then.
    pub ours: Option<TraceRow>,
    /// What the right search does at that tick.
    pub event: Option<Event>,
}

pub struct Comparison {
    /// The search that the trace is compared with, after the rows that agree.
    pub search: Search,
    pub rows_agreeing: usize,
    pub difference: Option<Difference>,
}

impl Comparison {
    fn new(rows: &[(usize, TraceRow)], setup: Setup, budget: &mut Budget) -> Result<Self, GaveUp> {
        let mut search = Search::new(setup);
        budget.spend(work::copy_and_list(&search))?;
        seek(&mut search, rows.first().map_or(0, |first| first.1.tick - 1), budget)?;
        let mut comparison = Self { search, rows_agreeing: 0, difference: None };
        for &(line, row) in rows {
            if comparison.difference.is_some() {
                break;
            }
            budget.spend(work::single_tick(&comparison.search))?;
            comparison.take(line, row);
        }
        Ok(comparison)
    }

    pub fn take(&mut self, line: usize, theirs: TraceRow) {
        if self.difference.is_some() {
            return;
        }
        let ours = TraceRow::next(&mut self.search);
        if ours == Some(theirs) {
            self.rows_agreeing += 1;
            return;
        }
        let event = ours
            .filter(|_| self.search.setup().has_no_mistake())
            .and_then(|_| self.search.untick());
        self.difference = Some(Difference { line, theirs, ours, event });
    }
}

/// Where the assignment leaves the size or the start open, others are tried, within a fixed effort.
pub fn nearest_search(
    rows: &[(usize, TraceRow)],
    assignment: &Assignment,
    budget: &mut Budget,
) -> Result<Comparison, GaveUp> {
    let mut best = Comparison::new(rows, assignment.setup(), budget)?;
    budget.attempt(work::FIND_END, |budget| {
        for setup in alternatives(rows, assignment) {
            if best.difference.is_none() {
                break;
            }
            let other = Comparison::new(rows, setup, budget)?;
            if other.rows_agreeing > best.rows_agreeing {
                best = other;
            }
        }
        Ok(())
    })?;
    Ok(best)
}

fn alternatives(
    rows: &[(usize, TraceRow)],
    assignment: &Assignment,
) -> impl Iterator<Item = Setup> {
    let side = |line: fn(&TraceRow) -> i32| {
        rows.iter().map(|row| line(&row.1)).max().unwrap_or(0).clamp(0, 99) as u16 + 1
    };
    let (high, wide) = (side(|row| row.x), side(|row| row.y));
    let squares = (0..=MARGIN).map(|more| (high.max(wide) + more, high.max(wide) + more));
    let others = (0..=MARGIN)
        .flat_map(|taller| (0..=MARGIN).map(move |wider| (high + taller, wide + wider)));
    let guesses = [(8, 8)]
        .into_iter()
        .chain(squares)
        .chain(others)
        .flat_map(|(rows, cols)| Size::new(rows, cols));
    let sizes = assignment.size.map_or(guesses.collect(), |size| vec![size]);
    let first = rows.first().map(|first| first.1);
    let may_start = move |start: &Square| match (assignment.start, first) {
        (Some(stated), _) => *start == stated,
        // Each move changes the knight's colour.
        (None, Some(first)) if first.tick > 1 => {
            let colour = i64::from(first.x) + i64::from(first.y) + i64::from(first.step) - 1;
            (colour + i64::from(start.x + start.y)) % 2 == 0
        }
        (None, first) => first.is_some_and(|first| {
            first.x.abs_diff(start.x.into()).saturating_mul(first.y.abs_diff(start.y.into())) == 2
        }),
    };
    sizes.into_iter().flat_map(move |size| {
        size.squares().filter(may_start).map(move |start| assignment.on(size, start))
    })
}

pub fn likely_cause(
    rows: &[(usize, TraceRow)],
    comparison: &Comparison,
    budget: &mut Budget,
) -> Option<Cause> {
    let setup = comparison.search.setup();
    let rows = rows
        .get(..rows.len().min(comparison.rows_agreeing + ROWS_AFTER))
        .filter(|rows| rows.len() > comparison.rows_agreeing)?;
    let swapped = setup.with_order(setup.order.transposed());
    let turned = setup.with_size(setup.size.transposed()).with_start(setup.start.transposed());
    let printed_swapped = Vec::from_iter(
        rows.iter().map(|&(line, row)| (line, TraceRow { x: row.y, y: row.x, ..row })),
    );
    let mistakes = Mistake::ALL.into_iter().filter(|_| setup.is_plain());
    let suspects = mistakes
        .map(|mistake| (Cause::Mistake(mistake), setup.with_mistake(Some(mistake)), rows))
        .chain([
            (Cause::Swapped, swapped, rows),
            (Cause::Swapped, turned, rows),
            (Cause::Swapped, setup, &printed_swapped[..]),
            (Cause::Swapped, turned, &printed_swapped[..]),
        ]);
    for (cause, setup, rows) in suspects {
        if Comparison::new(rows, setup, budget).ok()?.difference.is_none() {
            return Some(cause);
        }
    }
    None
}
