//! Cuts a table of numbers down to the boards in it.

use std::borrow::Cow;

use super::found::{SHORTEST_SIDE, Wording};
use crate::engine::Size;
use crate::marking::moves::SMALLEST_AREA;

#[derive(Clone, Copy)]
pub struct Row<'a> {
    pub line: usize,
    pub cells: &'a [i32],
    pub wording: Option<Wording>,
    pub is_list: bool,
    pub after_gap: bool,
}

impl Row<'_> {
    pub fn is_worded(&self) -> bool {
        self.wording.is_some()
    }
}

/// Drops a first or last column that counts the rows, up or down, afresh for each board.
pub fn without_labels<'a, 'b>(table: &'b [Row<'a>]) -> Cow<'b, [Row<'a>]> {
    let counts = |column: usize| {
        let label = |row: &Row| i64::from(row.cells[column]);
        let by = label(&table[1]) - label(&table[0]);
        by.abs() == 1
            && table.windows(2).all(|pair| {
                label(&pair[1]) == label(&pair[0]) + by || label(&pair[1]) == label(&table[0])
            })
            && label(&table[2]) != label(&table[0])
    };
    let width = table[0].cells.len();
    let first = usize::from(width > 2 && counts(0));
    let end = width - usize::from(width > 4 && counts(width - 1));
    if (first, end) == (0, width) {
        return table.into();
    }
    table.iter().map(|row| Row { cells: &row.cells[first..end], ..*row }).collect()
}

pub fn area(rows: &[Row]) -> usize {
    rows.len() * rows[0].cells.len()
}

pub fn largest<'a>(rows: impl Iterator<Item = &'a [i32]>) -> usize {
    rows.flatten().max().map_or(0, |&number| number.max(0) as usize)
}

/// Boards of one height, between gaps or of the assignment's size. The last may be cut short.
fn series<'a, 'b>(table: &'b [Row<'a>], size: Option<Size>) -> Option<Vec<&'b [Row<'a>]>> {
    let mut boards: Vec<&[Row]> = table.chunk_by(|_, next| !next.after_gap).collect();
    let size = size.filter(|size| usize::from(size.cols()) == table[0].cells.len());
    if let (Some(size), true) = (size, boards.len() == 1 || boards.len() == table.len()) {
        boards = table.chunks(size.rows().into()).collect();
    }
    let mut heights = Vec::from_iter(boards.iter().map(|rows| rows.len()));
    heights.sort_unstable();
    let height = heights[heights.len() / 2];
    // A stray gap may cut one of many boards in two.
    if boards.len() > 3 && table.len().is_multiple_of(height) {
        boards = table.chunks(height).collect();
    }
    if boards.len() > 3 {
        boards.pop_if(|last| last.len() < height);
    }
    let is_board = |rows: &&[Row]| {
        let (most, cells) =
            (largest(rows.iter().map(|row| row.cells)), rows.iter().flat_map(|row| row.cells));
        // With each number twice or more, it is several boards with no gap between them.
        rows.len() == height
            && most <= area(rows)
            && cells.filter(|&&cell| cell > 0).count() < 2 * most.max(1)
    };
    (boards.len() >= 2 && height >= SHORTEST_SIDE && boards.iter().all(is_board)).then_some(boards)
}

/// A row begins another board if it repeats the numbers so far, and follows a gap or a full board.
/// A gap alone does not, since rows are often double-spaced, unless it ends a board with no moves.
pub fn split<'a, 'b>(table: &'b [Row<'a>], size: Option<Size>) -> Vec<&'b [Row<'a>]> {
    if let Some(boards) = series(table, size) {
        return boards;
    }
    let mut seen = vec![usize::MAX; area(table) + 1];
    let (mut boards, mut first, mut distinct, mut most) = (Vec::new(), 0, 0, 0);
    for (index, row) in table.iter().enumerate() {
        let steps = || {
            row.cells
                .iter()
                .filter_map(|&number| usize::try_from(number).ok())
                .filter(|&n| n > 0 && n <= area(table))
        };
        let repeats = steps().filter(|&step| seen[step] == first).count();
        let so_far = (index - first) * row.cells.len();
        let full = distinct + 1 >= so_far && most <= so_far;
        let repeating = 2 * repeats > steps().count() && (row.after_gap || full);
        let after_blank = || distinct <= 1 && row.after_gap && !table[index - 1].after_gap;
        let leaves_a_board = row.after_gap || table.len() - index >= SHORTEST_SIDE;
        if index - first >= SHORTEST_SIDE && leaves_a_board && (repeating || after_blank()) {
            boards.push(&table[first..index]);
            (first, distinct, most) = (index, 0, 0);
        }
        for step in steps() {
            distinct += usize::from(std::mem::replace(&mut seen[step], first) != first);
            most = most.max(step);
        }
    }
    boards.push(&table[first..]);
    boards
}

/// Whether these are all the steps of a board, from 1 or from 0.
fn is_full<'a>(rows: impl Iterator<Item = &'a [i32]> + Clone) -> bool {
    let (area, cells) = (rows.clone().map(<[i32]>::len).sum::<usize>(), || rows.clone().flatten());
    let mut unseen = vec![true; area + 1];
    let is_new = |&number: &i32| unseen.get_mut(number as usize).is_some_and(std::mem::take);
    area >= SMALLEST_AREA && cells().all(is_new)
}

/// An echo, a title or the direction table may be as long as a row by chance. Such rows are
/// dropped if what remains is a full board.
pub fn without_strays<'a, 'b>(rows: &'b [Row<'a>]) -> &'b [Row<'a>] {
    let set_apart =
        |at: usize| rows[at].after_gap || rows[at - 1].is_worded() != rows[at].is_worded();
    let without_first =
        [1, 2].into_iter().filter(|&at| at < rows.len() && set_apart(at)).map(|at| &rows[at..]);
    let without_last =
        (rows.len() > 1 && set_apart(rows.len() - 1)).then(|| &rows[..rows.len() - 1]);
    without_first
        .chain(without_last)
        .find(|rest| is_full(rest.iter().map(|row| row.cells)))
        .unwrap_or(rows)
}

/// A program may keep a margin of 0 or -1 around its board, and print that too. It is dropped if
/// what remains is a full board.
pub fn without_border<'a>(rows: &[Row<'a>]) -> Vec<&'a [i32]> {
    let whole = || rows.iter().map(|row| row.cells);
    let used = || whole().filter(|cells| cells.iter().any(|&number| number > 0));
    let first =
        used().filter_map(|cells| cells.iter().position(|&number| number > 0)).min().unwrap_or(0);
    let last =
        used().filter_map(|cells| cells.iter().rposition(|&number| number > 0)).max().unwrap_or(0);
    let inner = used().map(move |cells| &cells[first..=last]);
    // A search under way may fill a corner of its board, but a margin is as wide above as on the left.
    let above = whole().take_while(|cells| cells.iter().all(|&number| number <= 0)).count();
    let has_gap = inner.clone().flatten().any(|&number| number == rows[0].cells[0]);
    let framed = above > 0 && above == first && !has_gap;
    if framed && is_full(inner.clone()) { inner.collect() } else { whole().collect() }
}

/// Boards printed side by side: equal slices of the columns, of which one at least is a full board
/// and none counts higher. Any other table is one board.
pub fn side_by_side(rows: Vec<&[i32]>) -> Vec<Vec<&[i32]>> {
    let width = rows[0].len();
    let each = largest(rows.iter().copied()).div_ceil(rows.len());
    if each < SHORTEST_SIDE || each >= width || !width.is_multiple_of(each) {
        return vec![rows];
    }
    let slice = |from| rows.iter().map(|row| &row[from..from + each]).collect::<Vec<_>>();
    let boards: Vec<_> = (0..width).step_by(each).map(slice).collect();
    if boards.iter().any(|board| is_full(board.iter().copied())) { boards } else { vec![rows] }
}
