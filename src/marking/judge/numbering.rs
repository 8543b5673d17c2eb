//! What the values in a log of writes mean. A program may clear its board first, and may store
//! steps from 1, steps from 0, or only flags.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::marking::moves::{Bounds, Write, is_leap};

/// It takes this many writes of one value along a row or a column to show that a board is cleared.
const MIN_SWEEP: usize = 3;

#[derive(Clone, Copy, PartialEq)]
pub enum Value {
    Free,
    /// The square is visited, at a step that the value does not tell.
    Taken,
    Step(usize),
}

#[derive(Clone, Copy)]
pub struct Numbering {
    empty: Option<i32>,
    /// The value that stands for step 1. It is `None` if the values are flags.
    first_step: Option<i32>,
}

/// What the opening of a board log shows of the program's ways.
pub struct Habits {
    pub numbering: Numbering,
    /// The squares that it cleared, which are at least the board.
    pub cleared: Option<Bounds>,
    /// Whether it numbers the squares as its calls return, so that the writes are only its result.
    pub numbers_on_return: bool,
}

impl Numbering {
    pub const STEPS: Self = Self { empty: Some(0), first_step: Some(1) };
    pub const FLAGS: Self = Self { empty: Some(0), first_step: None };

    pub fn value(self, write: Write) -> Value {
        match self.first_step {
            _ if Some(write.value) == self.empty => Value::Free,
            None => Value::Taken,
            Some(first) if write.value < first => Value::Free,
            Some(first) => Value::Step(write.value.abs_diff(first) as usize + 1),
        }
    }

    pub fn has_steps(self) -> bool {
        self.first_step.is_some()
    }

    /// Whether the first write of a search is that of its start, and not of its first move.
    pub fn is_start(self, first: Write) -> bool {
        self.first_step.is_none_or(|step_one| first.value <= step_one)
    }
}

/// Takes out of the writes those that are no moves, and puts the rest in the order of the search.
pub fn read_habits(writes: &mut Vec<Write>) -> Habits {
    let sweep = Vec::from_iter(writes.drain(..sweep_length(writes)));
    let cleared_to = FxHashMap::from_iter(sweep.iter().map(|write| (write.at, write.value)));
    let swept_empty = writes.first().and_then(|first| cleared_to.get(&first.at)).copied();
    let cleared =
        Bounds::of(cleared_to.iter().filter(|it| Some(*it.1) == swept_empty).map(|it| *it.0));

    let numbers_on_return = match first_marks(writes)[..] {
        [_, second, third] => second.value > 2 && second.value - 1 == third.value,
        _ => false,
    };
    if numbers_on_return {
        writes.sort_by_key(|write| write.value);
    }
    let first_step = match first_marks(writes)[..] {
        // Only the start comes before step 2.
        [first, second, ..] if first.value.checked_add(1) == Some(second.value) => {
            Some(if first.value == 2 { 1 } else { first.value })
        }
        _ => None,
    };
    let empty = swept_empty.or_else(|| erasing_value(writes, first_step));
    let numbering = Numbering { empty, first_step };
    drop_remarking(writes, numbering);
    Habits { numbering, cleared, numbers_on_return }
}

/// The number of writes at the beginning that only clear the board, or put a fence round it.
fn sweep_length(writes: &[Write]) -> usize {
    let leaps_from = |index: usize| {
        let next = (index + 1..writes.len()).find(|&next| writes[next].at != writes[index].at)?;
        is_leap(writes[index].at, writes[next].at).then_some(next)
    };
    let (mut length, mut along) = (0, 0);
    for (index, pair) in writes.windows(2).enumerate() {
        let step =
            (pair[1].at.0.wrapping_sub(pair[0].at.0), pair[1].at.1.wrapping_sub(pair[0].at.1));
        if pair[0].value == pair[1].value && matches!(step, (0, 1) | (1, 0)) {
            (length, along) = (index + 2, along + 1);
        } else if step != (0, 0) && leaps_from(index).and_then(leaps_from).is_some() {
            break;
        }
    }
    if along < MIN_SWEEP {
        return 0;
    }
    // The rest of a fence may come after the last row.
    let is_fence = |&index: &usize| {
        let is_like_next = |next: &Write| next.value == writes[index].value;
        let is_like_last = writes[index - 1].value == writes[index].value;
        leaps_from(index).is_none()
            && (is_like_last || writes.get(index + 1).is_some_and(is_like_next))
    };
    length + (length..writes.len()).take_while(is_fence).count()
}

/// The first three writes that are each to another square than the one before.
fn first_marks(writes: &[Write]) -> Vec<Write> {
    writes.chunk_by(|a, b| a.at == b.at).map(|same| same[0]).take(3).collect()
}

/// The value with which a program frees a square, if it has not shown that by clearing its board.
fn erasing_value(writes: &[Write], first_step: Option<i32>) -> Option<i32> {
    let (start, mut written) = (writes.first()?.at, FxHashSet::default());
    let erases = |write: &&Write| {
        let is_second = !written.insert(write.at);
        match first_step {
            Some(first) => write.value < first || (write.value == first && write.at != start),
            None => is_second && write.value != writes[0].value,
        }
    };
    writes.iter().find(erases).map(|write| write.value)
}

/// Some programs free the knight's own square after each direction, and mark it again for the next.
/// Such a program shows itself at the first square that it frees, by going on from it.
fn drop_remarking(writes: &mut Vec<Write>, numbering: Numbering) {
    /// More writes in a row than eight directions need are those of an endless loop.
    const MAX_WRITES_IN_A_ROW: usize = 18;
    let is_free = |write: &Write| numbering.value(*write) == Value::Free;
    let visits = || writes.chunk_by(|a, b| a.at == b.at);
    let first_freed = visits().find(|visit| visit[1..].iter().any(is_free));
    if first_freed.and_then(<[Write]>::last).is_none_or(is_free) {
        return;
    }
    let mut kept = Vec::new();
    for visit in visits() {
        if visit.len() > MAX_WRITES_IN_A_ROW {
            kept.extend(visit);
        } else {
            kept.extend(visit.first().filter(|first| !is_free(first)));
            kept.extend(visit.last().filter(|last| is_free(last)));
        }
    }
    // The log may have been cut between the two writes.
    kept.pop_if(|last| is_free(last) && last.at != writes[0].at);
    *writes = kept;
}
