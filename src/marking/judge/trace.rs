//! Where a student's trace first leaves the right one, and which known mistake explains it.

use super::Assignment;
use crate::engine::{
    Budget, Event, GaveUp, Mistake, Search, Setup, Size, Square, TraceRow, seek, work,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Mistake(Mistake),
    Swapped,
    CountsFromOne,
}

pub struct Divergence {
    pub theirs: TraceRow,
    /// `None` if the right search has ended by then.
    pub ours: Option<TraceRow>,
    /// What the right search does at that tick.
    pub event: Option<Event>,
    pub cause: Option<Cause>,
}

pub struct Fit {
    /// The search that the trace was compared with.
    pub setup: Setup,
    pub rows_agreeing: usize,
    /// Whether the rows that agree reach the end of the search.
    pub complete: bool,
    pub divergence: Option<Divergence>,
}

/// Where the assignment leaves the size or the start open, the one that fits the trace best is taken.
pub fn judge_trace(
    rows: &[TraceRow],
    assignment: &Assignment,
    budget: &mut Budget,
) -> Result<Fit, GaveUp> {
    let mut best = best_fit(rows, assignment, budget)?;
    let mut cause = None;
    if best.divergence.is_some() && rows.iter().all(|row| row.x > 0 && row.y > 0) {
        let from_zero: Vec<TraceRow> = rows
            .iter()
            .take(1000)
            .map(|row| TraceRow { x: row.x - 1, y: row.y - 1, ..*row })
            .collect();
        let shifted = best_fit(&from_zero, assignment, budget)?;
        if shifted.divergence.is_none() {
            (best, cause) = (compare(rows, shifted.setup, budget)?, Some(Cause::CountsFromOne));
        }
    }
    if let Some(divergence) = &mut best.divergence {
        divergence.cause = match cause {
            None => likely_cause(rows, best.setup, best.rows_agreeing, budget)?,
            known => known,
        };
    }
    Ok(best)
}

fn best_fit(
    rows: &[TraceRow],
    assignment: &Assignment,
    budget: &mut Budget,
) -> Result<Fit, GaveUp> {
    let mut best = compare(rows, assignment.setup(), budget)?;
    for setup in alternatives(rows, assignment) {
        if best.divergence.is_none() {
            break;
        }
        let other = compare(rows, setup, budget)?;
        if other.rows_agreeing > best.rows_agreeing {
            best = other;
        }
    }
    Ok(best)
}

fn alternatives(rows: &[TraceRow], assignment: &Assignment) -> Vec<Setup> {
    let side = |line: fn(&TraceRow) -> i32| {
        rows.iter().map(line).max().unwrap_or(0).clamp(0, 99) as u16 + 1
    };
    let (high, wide) = (side(|row| row.x), side(|row| row.y));
    let spanned = [(high, wide), (high.max(wide), high.max(wide))]
        .map(|(rows, cols)| Size::new(rows, cols).ok());
    let sizes = assignment
        .size
        .map_or([Some(Size::CHESS), spanned[0], spanned[1]], |size| [Some(size), None, None]);
    let may_start = |size: Size, start: Square| match (assignment.start, rows.first()) {
        (Some(stated), _) => start == stated,
        (None, Some(first)) if first.tick == 1 => {
            first.x.abs_diff(start.x.into()).saturating_mul(first.y.abs_diff(start.y.into())) == 2
        }
        (None, first) => size.area() <= 100 && first.is_some_and(|first| first.tick <= 10_000_000),
    };
    let starts = |size: Size| {
        size.squares()
            .filter(move |&start| may_start(size, start))
            .map(move |start| assignment.on(size, start))
    };
    sizes.into_iter().flatten().flat_map(starts).collect()
}

fn compare(rows: &[TraceRow], setup: Setup, budget: &mut Budget) -> Result<Fit, GaveUp> {
    let mut search = Search::new(setup);
    budget.check()?;
    seek(&mut search, rows.first().map_or(0, |row| row.tick - 1), budget)?;
    let mut fit = Fit { setup, rows_agreeing: 0, complete: false, divergence: None };
    for &theirs in rows {
        budget.spend(work::single_tick(&search))?;
        let ours = TraceRow::next(&mut search);
        if ours != Some(theirs) {
            let event = ours.filter(|_| setup.is_right()).and_then(|_| search.untick());
            return Ok(Fit {
                divergence: Some(Divergence { theirs, ours, event, cause: None }),
                ..fit
            });
        }
        fit.rows_agreeing += 1;
    }
    Ok(Fit { complete: search.outcome().is_some(), ..fit })
}

/// A mistake is the likely cause if it reproduces the whole trace, or a good stretch more of it.
fn likely_cause(
    rows: &[TraceRow],
    setup: Setup,
    agreeing: usize,
    budget: &mut Budget,
) -> Result<Option<Cause>, GaveUp> {
    let swapped = setup.with_order(setup.order.transposed());
    let turned = setup.with_size(setup.size.transposed()).with_start(setup.start.transposed());
    let printed_swapped: Vec<TraceRow> = rows
        .iter()
        .take(agreeing + 20)
        .map(|row| TraceRow { x: row.y, y: row.x, ..*row })
        .collect();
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
        let enough = &rows[..rows.len().min(agreeing + 20)];
        if compare(enough, setup, budget)?.divergence.is_none() {
            return Ok(Some(cause));
        }
    }
    Ok(None)
}
