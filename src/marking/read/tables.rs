//! Cuts a table of numbers down to the boards in it.

use std::borrow::Cow;

use super::found::{MIN_SIDE, Wording};
use crate::engine::Size;
use crate::marking::moves::MIN_TOUR_AREA;

/// A line of numbers, which may be a row of a board.
#[derive(Clone, Copy)]
pub struct NumberRow<'a> {
    pub line: usize,
    pub cells: &'a [i32],
    pub wording: Option<Wording>,
    pub is_list: bool,
    pub after_gap: bool,
}

impl NumberRow<'_> {
    pub fn is_worded(&self) -> bool {
        self.wording.is_some()
    }
}

/// Drops a first or last column that counts the rows, up or down, afresh for each board.
pub fn without_labels<'a, 'b>(table: &'b [NumberRow<'a>]) -> Cow<'b, [NumberRow<'a>]> {
    let width = table[0].cells.len();
    let first = if width > 2 && counts_rows(table, 0) { 1 } else { 0 };
    let end = if width > 4 && counts_rows(table, width - 1) { width - 1 } else { width };
    if first == 0 && end == width {
        return table.into();
    }
    table.iter().map(|row| NumberRow { cells: &row.cells[first..end], ..*row }).collect()
}

fn counts_rows(table: &[NumberRow], column: usize) -> bool {
    let label = |row: &NumberRow| i64::from(row.cells[column]);
    let first = label(&table[0]);
    let change = label(&table[1]) - first;
    let goes_on_or_restarts =
        |two: &[NumberRow]| label(&two[1]) == label(&two[0]) + change || label(&two[1]) == first;
    // A count that starts again at the third row is too short for a board.
    change.abs() == 1 && table.windows(2).all(goes_on_or_restarts) && label(&table[2]) != first
}

pub fn area(rows: &[NumberRow]) -> usize {
    rows.len() * rows[0].cells.len()
}

pub fn largest<'a>(rows: impl Iterator<Item = &'a [i32]>) -> usize {
    rows.flatten().max().map_or(0, |&number| number.max(0) as usize)
}

/// Cuts a table into the boards that stand one under another in it.
pub fn split<'a, 'b>(table: &'b [NumberRow<'a>], size: Option<Size>) -> Vec<&'b [NumberRow<'a>]> {
    split_evenly(table, size).unwrap_or_else(|| split_where_steps_repeat(table))
}

/// Finds boards of one height, between gaps or of the assignment's size. The last may be cut short.
fn split_evenly<'a, 'b>(
    table: &'b [NumberRow<'a>],
    size: Option<Size>,
) -> Option<Vec<&'b [NumberRow<'a>]>> {
    let mut boards: Vec<&[NumberRow]> = table.chunk_by(|_, next| !next.after_gap).collect();
    let gaps_tell_nothing = boards.len() == 1 || boards.len() == table.len();
    if gaps_tell_nothing
        && let Some(size) = size
        && usize::from(size.cols()) == table[0].cells.len()
    {
        boards = table.chunks(size.rows().into()).collect();
    } else if gaps_tell_nothing && let Some(height) = period(table) {
        boards = table.chunks(height).collect();
    }
    let height = median_height(&boards);
    // A stray gap may cut one of many boards in two.
    if boards.len() > 3 && table.len().is_multiple_of(height) {
        boards = table.chunks(height).collect();
    }
    if boards.len() > 3 {
        boards.pop_if(|last| last.len() < height);
    }
    let is_series = boards.len() >= 2
        && height >= MIN_SIDE
        && boards.iter().all(|rows| rows.len() == height && is_one_board(rows));
    is_series.then_some(boards)
}

/// The height of a board that is printed again and again, just as it was.
fn period(table: &[NumberRow]) -> Option<usize> {
    let repeats =
        |&height: &usize| table.iter().zip(&table[height..]).all(|(a, b)| a.cells == b.cells);
    let shortest = (1..=(table.len() / 2).min(Size::MAX_SIDE.into())).find(repeats)?;
    (shortest >= MIN_SIDE).then_some(shortest)
}

fn median_height(boards: &[&[NumberRow]]) -> usize {
    let mut heights: Vec<usize> = boards.iter().map(|rows| rows.len()).collect();
    heights.sort_unstable();
    heights[heights.len() / 2]
}

/// Rows that have each number twice or more are several boards, with no gap between them.
fn is_one_board(rows: &[NumberRow]) -> bool {
    let most = largest(rows.iter().map(|row| row.cells));
    let steps = rows.iter().flat_map(|row| row.cells).filter(|&&cell| cell > 0);
    most <= area(rows) && steps.count() < 2 * most.max(1)
}

/// A row begins another board if it repeats the numbers so far, and follows a gap or a full board.
/// A gap alone does not, since rows are often double-spaced, unless it ends a board with no moves.
fn split_where_steps_repeat<'a, 'b>(table: &'b [NumberRow<'a>]) -> Vec<&'b [NumberRow<'a>]> {
    let mut boards = Vec::new();
    let mut board = BoardSoFar::default();
    // For each step, this holds the first row of the last board that had it, so that it need not
    // be cleared for each board.
    let mut last_seen_in = vec![usize::MAX; area(table) + 1];
    for (index, row) in table.iter().enumerate() {
        let steps = steps_in(row, area(table));
        let repeats = steps.clone().filter(|&step| last_seen_in[step] == board.first_row).count();
        let is_repeating = 2 * repeats > steps.clone().count();
        let height = index - board.first_row;
        let has_room_below = row.after_gap || table.len() - index >= MIN_SIDE;
        if height >= MIN_SIDE && has_room_below {
            let may_have_ended = row.after_gap || board.fills(height * row.cells.len());
            let ends_unplayed_board =
                board.different_steps <= 1 && row.after_gap && !table[index - 1].after_gap;
            if (is_repeating && may_have_ended) || ends_unplayed_board {
                boards.push(&table[board.first_row..index]);
                board = BoardSoFar { first_row: index, ..BoardSoFar::default() };
            }
        }
        for step in steps {
            if last_seen_in[step] != board.first_row {
                last_seen_in[step] = board.first_row;
                board.different_steps += 1;
            }
            board.largest_step = board.largest_step.max(step);
        }
    }
    boards.push(&table[board.first_row..]);
    boards
}

/// The board that is being read, on the way down a table.
#[derive(Default)]
struct BoardSoFar {
    first_row: usize,
    different_steps: usize,
    largest_step: usize,
}

impl BoardSoFar {
    /// One step may be missing, since a board may count from 0.
    fn fills(&self, squares: usize) -> bool {
        self.different_steps + 1 >= squares && self.largest_step <= squares
    }
}

fn steps_in(row: &NumberRow, max_step: usize) -> impl Iterator<Item = usize> + Clone {
    let numbers = row.cells.iter().filter_map(|&number| usize::try_from(number).ok());
    numbers.filter(move |&number| number > 0 && number <= max_step)
}

/// Whether these are all the steps of a board, from 1 or from 0.
fn is_full<'a>(rows: impl Iterator<Item = &'a [i32]> + Clone) -> bool {
    let area: usize = rows.clone().map(|row| row.len()).sum();
    if area < MIN_TOUR_AREA {
        return false;
    }
    let mut is_seen = vec![false; area + 1];
    for &number in rows.flatten() {
        let Ok(step) = usize::try_from(number) else { return false };
        if step > area || is_seen[step] {
            return false;
        }
        is_seen[step] = true;
    }
    true
}

/// An echo, a title or the direction table may be as long as a row by chance. Such rows are
/// dropped if what remains is a full board.
pub fn without_strays<'a, 'b>(rows: &'b [NumberRow<'a>]) -> &'b [NumberRow<'a>] {
    let has_break_before =
        |at: usize| rows[at].after_gap || rows[at - 1].is_worded() != rows[at].is_worded();
    let is_full_board = |rest: &[NumberRow]| is_full(rest.iter().map(|row| row.cells));
    for strays in [1, 2] {
        if strays < rows.len() && has_break_before(strays) && is_full_board(&rows[strays..]) {
            return &rows[strays..];
        }
    }
    let last = rows.len().saturating_sub(1);
    if last > 0 && has_break_before(last) && is_full_board(&rows[..last]) {
        return &rows[..last];
    }
    rows
}

/// A program may keep a margin of 0 or -1 around its board, and print that too. It is dropped if
/// what remains is a full board.
pub fn without_border<'a>(rows: &[NumberRow<'a>]) -> Vec<&'a [i32]> {
    let is_step = |&number: &i32| number > 0;
    let whole: Vec<&[i32]> = rows.iter().map(|row| row.cells).collect();
    let left = whole.iter().filter_map(|row| row.iter().position(is_step)).min().unwrap_or(0);
    let right = whole.iter().filter_map(|row| row.iter().rposition(is_step)).max().unwrap_or(0);
    let top = whole.iter().take_while(|row| !row.iter().any(is_step)).count();
    // A search under way may fill a corner of its board, but a margin is as wide above as on the left.
    if top == 0 || top != left {
        return whole;
    }
    let used = whole.iter().copied().filter(|row| row.iter().any(is_step));
    let inner: Vec<&[i32]> = used.map(|row| &row[left..=right]).collect();
    let margin = whole[0][0];
    let has_empty_square = inner.iter().any(|row| row.contains(&margin));
    if !has_empty_square && is_full(inner.iter().copied()) { inner } else { whole }
}

/// Finds boards that are printed side by side. They are equal slices of the columns, of which one
/// at least is a full board and none counts higher. Any other table is one board.
pub fn side_by_side(rows: Vec<&[i32]>) -> Vec<Vec<&[i32]>> {
    let table_width = rows[0].len();
    let width = largest(rows.iter().copied()).div_ceil(rows.len());
    if width < MIN_SIDE || width >= table_width || !table_width.is_multiple_of(width) {
        return vec![rows];
    }
    let mut boards: Vec<Vec<&[i32]>> = Vec::new();
    for left in (0..table_width).step_by(width) {
        boards.push(rows.iter().map(|row| &row[left..left + width]).collect());
    }
    if boards.iter().any(|board| is_full(board.iter().copied())) { boards } else { vec![rows] }
}
