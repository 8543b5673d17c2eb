//! Gathers the boards and routes in a text.

use rustc_hash::FxHashSet;

use super::found::{Found, Printed, Route, Unreadable};
use super::lines::{self, FileLine, LineContent};
use super::lists::LineList;
use super::{blanks, boards, routes, spacing};
use crate::engine::{Budget, Size, work};

/// This bounds the memory that a file of short lines takes. A long list counts as one line.
const MAX_UNLIKE_LINES: usize = 1_000_000;

/// Says what each line of a text holds. `numbers` are those that the lines have in the file.
pub fn lines_of(
    text: &str,
    numbers: &[usize],
    budget: &mut Budget,
) -> Result<Vec<FileLine>, Unreadable> {
    let respaced = spacing::respaced(text);
    let filled = blanks::filled(&respaced);
    let mut list = LineList::default();
    let mut numbers_in_file = 0;
    for (text, &number) in filled.lines().zip(numbers) {
        budget.spend(work::ROW).map_err(|_| Unreadable::OutOfTime)?;
        for line in lines::read(text, number, &mut numbers_in_file)? {
            list.push(line);
        }
        if list.lines.len() > MAX_UNLIKE_LINES {
            return Err(Unreadable::TooManyNumbers);
        }
    }
    Ok(list.lines)
}

/// Lists the results in the order of their lines. `size` is the assignment's, which settles what a
/// file leaves open.
pub fn find(lines: &[FileLine], size: Option<Size>) -> Vec<Found> {
    let mut found = boards::find(lines, size);
    found.extend(routes::find(lines, size));
    keep_results(&mut found);
    found.sort_by_key(|found| found.line);
    let mut found = without_initial_boards(found);
    annotate(&mut found, lines);
    found
}

/// Gives each result the words above it, and its count.
pub fn annotate(found: &mut [Found], lines: &[FileLine]) {
    for result in found.iter_mut() {
        let above = &lines[..lines.partition_point(|line| line.number < result.line)];
        let nearest = above.iter().rfind(|line| !matches!(line.content, LineContent::Gap));
        result.heading = nearest.and_then(|line| line.wording);
    }
    attach_counts(found, lines);
}

/// A count belongs to the board before it, unless the file's counts come first.
fn attach_counts(found: &mut [Found], lines: &[FileLine]) {
    let (Some(first), Some(last)) = (found.first(), found.last()) else { return };
    let is_count = |line: &&FileLine| matches!(line.content, LineContent::Count(_));
    let counts_come_first =
        lines.iter().find(is_count).is_some_and(|line| line.number < first.line)
            && lines.iter().rfind(is_count).is_some_and(|line| line.number < last.line);
    for line in lines {
        let LineContent::Count(count) = &line.content else { continue };
        let next = found.partition_point(|result| result.line < line.number);
        let owner = if counts_come_first { next } else { next.saturating_sub(1) };
        if let Some(result) = found.get_mut(owner) {
            result.stated = Some(**count);
        }
    }
}

/// Drops other tables, and the logs and stack dumps that programs print beside a board.
fn keep_results(found: &mut Vec<Found>) {
    let convincing = found.iter().filter(|found| found.is_convincing);
    let board_sizes: FxHashSet<Size> =
        convincing.filter_map(Found::board).map(|board| board.size).collect();
    let has_board = !board_sizes.is_empty();
    // A log in the program's own words is reported once, and only if nothing else could be read.
    let mut reports_own_words = !found.iter().any(|found| found.is_convincing);
    found.retain(|found| match &found.printed {
        Printed::Board(board) => {
            let is_blank = board.cells.iter().all(|&cell| cell <= 0);
            let is_like_another = board_sizes.contains(&board.size) && board.cells.contains(&1);
            !is_blank && (is_like_another || found.is_convincing)
        }
        Printed::Route(route) if has_board && is_stack_dump(route) => false,
        Printed::Route(_) if has_board && found.worded => !found.is_unfinished_route(),
        Printed::Route(_) => found.is_convincing,
        Printed::Unclear(Unreadable::OwnWords) => std::mem::replace(&mut reports_own_words, false),
        Printed::Unclear(_) => true,
    });
}

/// At the end of a search, the stack holds every square but the one that the knight is on.
fn is_stack_dump(route: &Route) -> bool {
    route.squares.len() + 1 == route.size.area()
        && route.squares.windows(2).all(|two| two[0].attacks(two[1]))
}

fn without_initial_boards(found: Vec<Found>) -> Vec<Found> {
    let mut kept = Vec::with_capacity(found.len());
    for result in found {
        if kept.last().is_some_and(|before| is_initial_board(before, &result)) {
            kept.pop();
        }
        kept.push(result);
    }
    kept
}

/// A board with at most its start on it, just before one that goes on from there, shows the
/// program's starting point and is no result.
fn is_initial_board(found: &Found, next: &Found) -> bool {
    let (Some(board), Some(next)) = (found.board(), next.board()) else { return false };
    let mut cells = board.cells.iter().zip(&next.cells);
    board.size == next.size
        && cells.all(|(&before, &after)| before <= 0 || (before == 1 && after == 1))
}
