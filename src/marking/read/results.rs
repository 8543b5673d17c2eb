//! Gathers the boards and routes in a text.

use rustc_hash::FxHashSet;

use super::found::{Found, Printed, Route, StatedCount, Unreadable};
use super::lines::{self, FileLine, LineContent};
use super::lists::LineList;
use super::{blanks, boards, routes, spacing};
use crate::engine::{Budget, Size, work};

/// This bounds the memory that a file of short lines takes. A long list counts as one line.
const MAX_UNLIKE_LINES: usize = 1_000_000;

/// `numbers` are those that the text's lines have in the file.
pub fn lines_of(
    text: &str,
    numbers: &[usize],
    budget: &mut Budget,
) -> Result<Vec<FileLine>, Unreadable> {
    let (mut list, mut count) = (LineList::default(), 0);
    for (text, &number) in blanks::filled(&spacing::respaced(text)).lines().zip(numbers) {
        budget.spend(work::ROW).map_err(|_| Unreadable::OutOfTime)?;
        lines::read(text, number, &mut count)?.into_iter().for_each(|line| list.push(line));
        if list.lines.len() > MAX_UNLIKE_LINES {
            return Err(Unreadable::TooManyNumbers);
        }
    }
    Ok(list.lines)
}

/// In the order of their lines. `size` is the assignment's, which settles what a file leaves open.
pub fn find(lines: &[FileLine], size: Option<Size>) -> Vec<Found> {
    let mut found = boards::find(lines, size);
    found.extend(routes::find(lines, size));
    keep_results(&mut found);
    found.sort_by_key(|found| found.line);
    drop_initial_boards(&mut found);
    annotate(&mut found, lines);
    found
}

/// Gives each result the words above it, and its count.
pub fn annotate(found: &mut [Found], lines: &[FileLine]) {
    for found in found.iter_mut() {
        let above = &lines[..lines.partition_point(|line| line.number < found.line)];
        found.heading = above
            .iter()
            .rfind(|line| !matches!(line.content, LineContent::Gap))
            .and_then(|line| line.wording);
    }
    let count = |line: &FileLine| {
        if let LineContent::Count(count) = &line.content {
            Some((line.number, **count))
        } else {
            None
        }
    };
    if !found.is_empty() {
        attach(found, &Vec::from_iter(lines.iter().filter_map(count)));
    }
}

/// Drops other tables, and the logs and stack dumps that programs print beside a board.
fn keep_results(found: &mut Vec<Found>) {
    let board_size = |found: &Found| Some(found.board()?.size);
    let boards: FxHashSet<Size> =
        found.iter().filter(|found| found.is_convincing).filter_map(board_size).collect();
    let is_stack = |Route { size, squares, .. }: &Route| {
        squares.len() + 1 == size.area() && squares.windows(2).all(|two| two[0].attacks(two[1]))
    };
    let mut may_be_unread = !found.iter().any(|found| found.is_convincing);
    found.retain(|found| match &found.printed {
        Printed::Board(numbers) if numbers.cells.iter().all(|&cell| cell <= 0) => false,
        Printed::Board(numbers) if boards.contains(&numbers.size) && numbers.cells.contains(&1) => {
            true
        }
        Printed::Route(route) if !boards.is_empty() && is_stack(route) => false,
        Printed::Route(route) if !boards.is_empty() && found.worded => {
            route.squares.len() == route.size.area()
        }
        Printed::Unclear(Unreadable::OwnWords) => std::mem::take(&mut may_be_unread),
        Printed::Unclear(_) => true,
        _ => found.is_convincing,
    });
}

/// A board with at most its start on it, just before one that goes on from there, shows the
/// program's starting point and is no result.
fn drop_initial_boards(found: &mut Vec<Found>) {
    let is_initial = |pair: &[Found]| match (&pair[0].printed, &pair[1].printed) {
        (Printed::Board(before), Printed::Board(after)) if before.size == after.size => {
            let mut cells = before.cells.iter().zip(&after.cells);
            cells.all(|(&before, &after)| before <= 0 || (before, after) == (1, 1))
        }
        _ => false,
    };
    let mut initial = found.windows(2).map(is_initial).collect::<Vec<_>>().into_iter();
    found.retain(|_| initial.next() != Some(true));
}

/// A count belongs to the board before it, unless the file's counts come first.
fn attach(found: &mut [Found], counts: &[(usize, StatedCount)]) {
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
