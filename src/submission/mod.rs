//! Finds the boards, routes and traces in whatever a student handed in.

mod boards;
mod counts;
mod decode;
mod json;
mod lines;
mod routes;
mod spacing;
mod tables;
#[cfg(test)]
mod tests;
mod traces;

use std::io::Read;

use rustc_hash::FxHashSet;

use crate::engine::{Numbers, Size, Square, Tick, TraceRow};
use lines::{Content, Line};

pub const MAX_BYTES: u64 = 64 << 20;
/// Enough for the largest board at a square a line. It bounds what a file of short lines can cost.
const MOST_LINES: usize = 4_100_000;

#[derive(Debug, PartialEq)]
pub enum Work {
    Board(Numbers),
    Route(Route),
    Trace(Vec<TraceRow>),
}

#[derive(Debug, PartialEq)]
pub struct Route {
    pub size: Size,
    /// Counted from 0, for as long as they are on the board.
    pub squares: Vec<Square>,
    /// Whether the file counts rows and columns from 1.
    pub from_one: bool,
    /// Where it goes next, if that is off the board.
    pub leaves_for: Option<(i32, i32)>,
}

#[derive(Debug, PartialEq)]
pub struct Found {
    pub work: Work,
    /// Where it begins, from 1.
    pub line: usize,
    /// The back-offs that the file states for it.
    pub stated: Option<Tick>,
    /// False if it may be other figures that happen to line up. It then counts only if alone.
    convincing: bool,
    /// Whether each of its lines has words, as the lines of a log do.
    worded: bool,
}

impl Found {
    fn new(work: Work, line: usize, convincing: bool) -> Self {
        Self { work, line, stated: None, convincing, worded: false }
    }
}

#[derive(Debug)]
pub enum Unreadable {
    Io(std::io::Error),
    Empty,
    Binary,
    TooLarge,
    TooManyNumbers,
    NothingFound,
    HugeNumber {
        line: usize,
    },
    DeepBrackets {
        line: usize,
    },
    Ragged {
        line: usize,
        found: usize,
        expected: usize,
    },
    /// A board's numbers, with nothing to say where its rows end.
    OneRow {
        line: usize,
        numbers: usize,
    },
    SideTooLong {
        line: usize,
    },
    BadTraceRow {
        line: usize,
    },
}

/// `size` is the assignment's, which settles what a file leaves open.
pub fn read(source: impl Read, size: Option<Size>) -> Result<Vec<Found>, Unreadable> {
    let text = decode::text(source)?;
    if let Some(found) = json::read(&text) {
        return Ok(vec![found?]);
    }
    let mut trace = traces::Reader::default();
    let (mut lines, mut counts, mut numbers) = (Vec::<Line>::new(), Vec::new(), 0);
    for (text, number) in spacing::respaced(&text).lines().zip(1..) {
        if trace.take(text, number)? {
            continue;
        }
        for line in lines::read(text, number, &mut numbers)? {
            match (&line.content, lines.last().map(|last| &last.content)) {
                // A run of lines with no figures says no more than its first line does.
                (Content::Gap, Some(Content::Gap | Content::Prose))
                | (Content::Prose, Some(Content::Prose)) => {}
                _ if lines.len() == MOST_LINES => return Err(Unreadable::TooManyNumbers),
                (Content::Count(count), _) => {
                    counts.push((number, **count));
                    lines.push(line);
                }
                _ => lines.push(line),
            }
        }
    }

    let mut found = boards::find(&lines, size)?;
    found.extend(routes::find(&lines, size)?);
    found.extend(trace.finish());
    if found.is_empty() {
        found.push(boards::last_resort(&lines, size)?);
    }
    keep_results(&mut found);
    found.sort_by_key(|found| found.line);
    drop_initial_boards(&mut found);
    attach(&mut found, &counts);
    Ok(found)
}

/// Drops other tables, and the logs and stack dumps that programs print beside a board.
fn keep_results(found: &mut Vec<Found>) {
    let board_size = |found: &Found| {
        if let Work::Board(numbers) = &found.work { Some(numbers.size) } else { None }
    };
    let boards: FxHashSet<Size> =
        found.iter().filter(|found| found.convincing).filter_map(board_size).collect();
    let is_stack = |Route { size, squares, .. }: &Route| {
        squares.len() + 1 == size.area() && squares.windows(2).all(|two| two[0].attacks(two[1]))
    };
    let any_convincing = found.iter().any(|found| found.convincing);
    found.retain(|found| match &found.work {
        Work::Board(numbers) if boards.contains(&numbers.size) && numbers.cells.contains(&1) => {
            true
        }
        Work::Route(route) if !boards.is_empty() && is_stack(route) => false,
        Work::Route(route) if !boards.is_empty() && found.worded => {
            route.squares.len() == route.size.area()
        }
        _ => found.convincing || !any_convincing,
    });
}

/// A board with at most its start on it, just before one that goes on from there, shows the
/// program's starting point and is no result.
fn drop_initial_boards(found: &mut Vec<Found>) {
    let is_initial = |pair: &[Found]| match (&pair[0].work, &pair[1].work) {
        (Work::Board(before), Work::Board(after)) if before.size == after.size => {
            let mut cells = before.cells.iter().zip(&after.cells);
            cells.all(|(&before, &after)| before <= 0 || (before, after) == (1, 1))
        }
        _ => false,
    };
    let mut initial = found.windows(2).map(is_initial).collect::<Vec<_>>().into_iter();
    found.retain(|_| initial.next() != Some(true));
}

/// A count belongs to the board before it, unless the file's counts come first.
fn attach(found: &mut [Found], counts: &[(usize, Tick)]) {
    let last_begins = found.last().map_or(0, |last| last.line);
    let leading =
        counts.last().is_some_and(|count| count.0 < last_begins) && counts[0].0 < found[0].line;
    for &(line, count) in counts {
        let before = found.partition_point(|found| found.line < line);
        if let Some(found) = found.get_mut(if leading { before } else { before.saturating_sub(1) })
        {
            found.stated = Some(count);
        }
    }
}
