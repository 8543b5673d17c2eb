//! Gathers a file's results from its lines.

use std::io::Read;

use rustc_hash::FxHashSet;

use super::found::{Answer, Found, MOST_LINES, Route, Unreadable};
use super::lines::{self, Content, FileLine};
use super::{boards, decode, json, routes, spacing, traces};
use crate::engine::{Budget, Size, Tick, work};

/// `size` is the assignment's, which settles what a file leaves open.
pub fn read(
    source: impl Read,
    size: Option<Size>,
    budget: &mut Budget,
) -> Result<Vec<Found>, Unreadable> {
    let text = decode::text(source)?;
    if let Some(found) = json::read(&text) {
        return Ok(vec![found?]);
    }
    let mut trace = traces::Reader::default();
    let (mut lines, mut counts, mut numbers) = (Vec::<FileLine>::new(), Vec::new(), 0);
    for (text, number) in spacing::respaced(&text).lines().zip(1..) {
        budget.spend(work::ROW).map_err(|_| Unreadable::OutOfTime)?;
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
        if let Answer::Board(numbers) = &found.work { Some(numbers.size) } else { None }
    };
    let boards: FxHashSet<Size> =
        found.iter().filter(|found| found.convincing).filter_map(board_size).collect();
    let is_stack = |Route { size, squares, .. }: &Route| {
        squares.len() + 1 == size.area() && squares.windows(2).all(|two| two[0].attacks(two[1]))
    };
    let any_convincing = found.iter().any(|found| found.convincing);
    found.retain(|found| match &found.work {
        Answer::Board(numbers) if boards.contains(&numbers.size) && numbers.cells.contains(&1) => {
            true
        }
        Answer::Route(route) if !boards.is_empty() && is_stack(route) => false,
        Answer::Route(route) if !boards.is_empty() && found.worded => {
            route.squares.len() == route.size.area()
        }
        _ => found.convincing || !any_convincing,
    });
}

/// A board with at most its start on it, just before one that goes on from there, shows the
/// program's starting point and is no result.
fn drop_initial_boards(found: &mut Vec<Found>) {
    let is_initial = |pair: &[Found]| match (&pair[0].work, &pair[1].work) {
        (Answer::Board(before), Answer::Board(after)) if before.size == after.size => {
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
