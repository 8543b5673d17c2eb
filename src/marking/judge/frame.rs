//! The board that a run is on, which its writes show only in part.

use rustc_hash::FxHashMap;

use super::Assignment;
use crate::engine::Size;
use crate::marking::moves::{Bounds, Pair, Write, around, is_leap, pair_of};

/// Textbooks put two rows of fence round the board, so that no move needs a test of the bounds.
const MAX_FENCE: i32 = 2;

#[derive(Clone, Copy)]
pub struct Placement {
    pub size: Size,
    /// The number that the program gives its first row and column: 0, 1, or 2 inside a fence.
    pub origin: i32,
    /// Whether the size was stated or printed, or is that of the squares that were cleared.
    pub is_size_known: bool,
}

impl Placement {
    /// With no size given, the board is the smallest that holds the run. A move that is skipped on
    /// that board is skipped on any.
    pub fn of(span: Bounds, cleared: Option<Bounds>, start: Pair, assignment: Assignment) -> Self {
        let origin = origin(span, start, assignment);
        let side = |most: i32, cleared: Option<(i32, i32)>| {
            let spanned = most.saturating_add(1 - origin);
            let limit = cleared.map(|(least, most)| most.saturating_sub(least).saturating_add(1));
            let side = spanned.min(limit.unwrap_or(spanned)).clamp(1, Size::MAX_SIDE.into());
            (side as u16, Some(side) == limit)
        };
        let (rows, fills_rows) = side(span.most.0, cleared.map(|it| (it.least.0, it.most.0)));
        let (cols, fills_cols) = side(span.most.1, cleared.map(|it| (it.least.1, it.most.1)));
        let size = assignment.size.or(Size::new(rows, cols).ok()).unwrap_or(Size::CHESS);
        Self {
            size,
            origin,
            is_size_known: assignment.size.is_some() || (fills_rows && fills_cols),
        }
    }

    pub fn counted_from_zero(self, (x, y): Pair) -> Pair {
        (x.saturating_sub(self.origin), y.saturating_sub(self.origin))
    }

    pub fn contains(self, pair: Pair) -> bool {
        self.size.square_at(self.counted_from_zero(pair)).is_some()
    }
}

fn origin(span: Bounds, start: Pair, assignment: Assignment) -> i32 {
    let highest = span.least.0.min(span.least.1).clamp(0, MAX_FENCE);
    let holds_the_run = |&origin: &i32| {
        let last = (span.most.0.saturating_sub(origin), span.most.1.saturating_sub(origin));
        assignment.size.is_none_or(|size| size.square_at(last).is_some())
    };
    let origins = Vec::from_iter((0..=highest).filter(holds_the_run));
    let stated = assignment.start.map(pair_of);
    let by_start = origins.iter().find(|&&by| stated == Some((start.0 - by, start.1 - by)));
    let by_size = if assignment.size.is_some() { origins.first() } else { origins.last() };
    by_start.or(by_size).copied().unwrap_or(0)
}

/// The start of a run whose first write is that of its second step, as a trace's is. It is a square
/// beside that one which the run never enters. If there is none, the program has entered its own
/// start, and the square that it entered last is taken for that.
pub fn unwritten_start(marks: &[Write], frame: Placement, assignment: Assignment) -> Option<Pair> {
    // For each square: the line that first marks it, and the highest value that it is given.
    let mut entered: FxHashMap<Pair, (usize, i32)> = FxHashMap::default();
    for write in marks {
        let known = entered.entry(write.at).or_insert((write.line, write.value));
        known.1 = known.1.max(write.value);
    }
    let second = marks.first()?.at;
    let stated = assignment.start.map(pair_of).and_then(|(x, y)| {
        (0..=MAX_FENCE).map(|by| (x + by, y + by)).find(|&start| is_leap(start, second))
    });
    // Until it has come to a dead end, a run may not have shown the edge that its start is on.
    let may_be_outside = assignment.size.is_none() && entered.len() == marks.len();
    let is_possible = |&it: &Pair| frame.contains(it) || (may_be_outside && it.0.min(it.1) >= 0);
    let beside = Vec::from_iter(around(second).into_iter().filter(is_possible));
    // A free square would have been entered from any square that the run has backed off from, and
    // those are the deepest.
    let likelihood = |&square: &Pair| {
        let deepest = around(square).iter().filter_map(|it| entered.get(it)).map(|it| it.1).max();
        (Some(square) == stated, frame.contains(square), deepest)
    };
    let never_entered = beside.iter().copied().filter(|square| !entered.contains_key(square));
    let last_entered = beside.iter().copied().max_by_key(|square| entered.get(square));
    let stated_unentered = stated.filter(|start| !entered.contains_key(start));
    stated_unentered.or(never_entered.max_by_key(likelihood)).or(stated).or(last_entered)
}
