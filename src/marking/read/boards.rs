//! Finds numbered boards among the lines: rows of one length, less their labels.

use rustc_hash::FxHashSet;

use super::found::MIN_SIDE;
use super::lines::{FileLine, HUGE, LineContent};
use super::tables::{
    NumberRow, area, largest, side_by_side, split, without_border, without_labels, without_strays,
};
use super::{Found, Numbers, Printed, Unreadable, numbered, routes};
use crate::engine::Size;
use crate::marking::moves::{MIN_TOUR_AREA, Pair};

/// A prompt before the first row has at most this many numbers of its own.
const MAX_NUMBERS_IN_PROMPT: usize = 6;
/// This many rows with huge numbers are a board that was printed with no spaces.
const MIN_GLUED_ROWS: usize = 3;
/// This many numbers are enough to tell a board from another table.
const NUMBERS_TO_SAMPLE: usize = 1000;

/// What holds for every board in one table.
struct TableContext<'a> {
    /// The length of its rows as they were printed, with any labels.
    printed_width: usize,
    /// Whether its labels count the rows from the bottom, as those of a chessboard do.
    from_bottom: bool,
    /// A row of another length, just above or below it.
    odd_row: Option<&'a NumberRow<'a>>,
}

pub fn find(lines: &[FileLine], size: Option<Size>) -> Vec<Found> {
    let ends_stretch =
        |line: &FileLine| !matches!(line.content, LineContent::Numbers(_) | LineContent::Gap);
    let mut found = Vec::new();
    for stretch in lines.split(ends_stretch) {
        match numbered::routes(stretch, size) {
            Some(routes) => found.extend(routes),
            None => found.extend(find_in(stretch, lines, size)),
        }
    }
    found
}

/// Cuts a stretch of lines of numbers into tables, and each table into boards. `lines` are all
/// those of the file.
fn find_in(stretch: &[FileLine], lines: &[FileLine], size: Option<Size>) -> Vec<Found> {
    let rows = rows_of(stretch);
    if let Some(line) = line_of_glued_rows(&rows) {
        return vec![Found::unclear(Unreadable::HugeNumber { line }, line)];
    }
    // A line that only numbers the columns is not among the rows.
    let has_heading = count_lines_of_numbers(stretch) > rows.len();
    let tables: Vec<&[NumberRow]> = rows.chunk_by(are_of_one_table).collect();

    let mut found = Vec::new();
    for (index, table) in tables.iter().enumerate() {
        if table.len() < MIN_SIDE {
            continue;
        }
        let unlabelled = without_labels(table);
        if routes::is_table_of_squares(&unlabelled) {
            found.extend(routes::of_table(&unlabelled, size));
            continue;
        }
        let context = TableContext {
            printed_width: table[0].cells.len(),
            from_bottom: has_heading && first_column_counts_down(table),
            odd_row: odd_row_beside(&tables, index),
        };
        for rows in split(&unlabelled, size) {
            found.extend(results_in(without_strays(rows), &context, lines, size));
        }
    }
    found
}

/// Rows that were printed with no spaces read as numbers too large for any board.
fn line_of_glued_rows(rows: &[NumberRow]) -> Option<usize> {
    let is_huge = |&number: &i32| number > i32::from(Size::MAX_SIDE).pow(2);
    let glued: Vec<&NumberRow> =
        rows.iter().filter(|row| !row.is_worded() && row.cells.iter().any(is_huge)).collect();
    if glued.len() >= MIN_GLUED_ROWS { Some(glued[0].line) } else { None }
}

fn count_lines_of_numbers(lines: &[FileLine]) -> usize {
    lines.iter().filter(|line| matches!(line.content, LineContent::Numbers(_))).count()
}

fn are_of_one_table(row: &NumberRow, next: &NumberRow) -> bool {
    row.cells.len() == next.cells.len() && row.is_list == next.is_list
}

fn first_column_counts_down(table: &[NumberRow]) -> bool {
    table.windows(2).all(|two| two[0].cells[0].checked_sub(1) == Some(two[1].cells[0]))
}

/// Finds a row just above or below a table that would be part of it, but for its length.
fn odd_row_beside<'a>(tables: &[&'a [NumberRow<'a>]], index: usize) -> Option<&'a NumberRow<'a>> {
    let above = if index > 0 { tables[index - 1].last() } else { None };
    let below = tables.get(index + 1).map(|&table| &table[0]);
    let is_list = tables[index][0].is_list;
    [above, below]
        .into_iter()
        .flatten()
        .find(|row| !row.is_worded() && row.is_list == is_list && row.cells.len() >= MIN_SIDE)
}

/// Decides what some rows of a table are: boards, a board with a flaw, or nothing of interest.
fn results_in(
    rows: &[NumberRow],
    context: &TableContext,
    lines: &[FileLine],
    size: Option<Size>,
) -> Vec<Found> {
    if rows.len() < MIN_SIDE || rows[0].cells.len() < MIN_SIDE {
        return Vec::new();
    }
    let boards = boards_in(rows, context, size);
    if is_only_figures(rows, context, &boards) {
        return Vec::new();
    }
    if !boards.iter().any(|board| board.is_convincing) {
        let has_words = rows.iter().any(NumberRow::is_worded);
        return if has_words { Vec::new() } else { boards };
    }
    match flaw(rows, context, lines) {
        Some(why) => vec![Found::unclear(why, rows[0].line)],
        None => boards,
    }
}

/// Reads the rows as one board, or as several that stand side by side.
fn boards_in(rows: &[NumberRow], context: &TableContext, size: Option<Size>) -> Vec<Found> {
    let has_assigned_area = size.is_some_and(|size| size.area() == area(rows));
    let cells = if has_assigned_area {
        rows.iter().map(|row| row.cells).collect()
    } else {
        without_border(rows)
    };
    let line = rows[0].line;
    let mut boards = Vec::new();
    for cells in side_by_side(cells) {
        boards.push(match board(&cells, line) {
            Ok(board) => Found { from_bottom: context.from_bottom, ..board },
            Err(why) => Found::unclear(why, line),
        });
    }
    boards
}

/// Lines with words before their numbers are a board only if they are labelled as rows, or if they
/// hold most of its steps.
fn is_only_figures(rows: &[NumberRow], context: &TableContext, boards: &[Found]) -> bool {
    let has_labels = rows[0].cells.len() != context.printed_width;
    !has_labels
        && rows.iter().all(NumberRow::is_worded)
        && !boards.iter().filter_map(Found::board).any(Numbers::has_most_steps)
}

/// Numbers that are too large for a board show that a line beside it was meant to be one of its rows.
fn flaw(rows: &[NumberRow], context: &TableContext, lines: &[FileLine]) -> Option<Unreadable> {
    if let Some(odd) = context.odd_row
        && largest(rows.iter().map(|row| row.cells)) > area(rows)
    {
        return Some(ragged(odd, context.printed_width));
    }
    dropped_row(rows, lines).map(|line| Unreadable::BadRow { line })
}

fn ragged(odd: &NumberRow, expected: usize) -> Unreadable {
    Unreadable::Ragged { line: odd.line, found: odd.cells.len(), expected }
}

/// Finds the line next to a board whose numbers call for one more row than it has.
fn dropped_row(rows: &[NumberRow], lines: &[FileLine]) -> Option<usize> {
    let area = area(rows);
    let most = largest(rows.iter().map(|row| row.cells));
    if most <= area || most > area + rows[0].cells.len() {
        return None;
    }
    let numbers = rows.iter().flat_map(|row| row.cells);
    if numbers.filter(|&&number| number as usize > area).count() < 2 {
        return None;
    }
    let has_text = |&number: &usize| {
        let at = lines.binary_search_by_key(&number, |line| line.number);
        at.is_ok_and(|at| !matches!(lines[at].content, LineContent::Gap))
    };
    let above = rows[0].line - 1;
    let below = rows[rows.len() - 1].line + 1;
    [above, below].into_iter().find(has_text)
}

/// Lists the rows of numbers, less any that only number the columns.
fn rows_of(lines: &[FileLine]) -> Vec<NumberRow<'_>> {
    let mut rows = Vec::new();
    let mut after_gap = true;
    for (index, line) in lines.iter().enumerate() {
        let above = if after_gap { None } else { rows.last() };
        if let LineContent::Numbers(cells) = &line.content
            && !is_heading(cells, above, &lines[index + 1..])
        {
            let FileLine { number, wording, is_list, .. } = *line;
            rows.push(NumberRow { line: number, cells, wording, is_list, after_gap });
            after_gap = false;
        } else {
            after_gap = true;
        }
    }
    drop_numbers_of_prompts(&mut rows);
    rows
}

/// A prompt with numbers of its own may share a line with the first row. The next two rows show
/// how long that row is.
fn drop_numbers_of_prompts(rows: &mut [NumberRow]) {
    for index in 0..rows.len() {
        let [first, second, third, ..] = &mut rows[index..] else { break };
        let width = second.cells.len();
        let length = first.cells.len();
        if first.is_worded()
            && !second.is_worded()
            && third.cells.len() == width
            && (MIN_SIDE..length).contains(&width)
            && length - width <= MAX_NUMBERS_IN_PROMPT
        {
            first.cells = &first.cells[length - width..];
        }
    }
}

/// Whether a row only numbers the columns. No row of a tour counts up, since neighbours are no
/// knight's move apart. A row of a route may, and so may a wrong board, but their other rows give
/// them away.
fn is_heading(cells: &[i32], above: Option<&NumberRow>, below: &[FileLine]) -> bool {
    let width = cells.len();
    if width < MIN_SIDE || !(counts_up(cells, 0) || counts_up(cells, 1)) {
        return false;
    }
    let mut rows_below: Vec<&[i32]> = Vec::new();
    for line in below.iter().take(2) {
        if let LineContent::Numbers(row) = &line.content
            && row.len() == width
        {
            rows_below.push(row);
        }
    }
    let mut rows_around = Vec::new();
    if let Some(above) = above
        && above.cells.len() == width
    {
        rows_around.push(above.cells);
    }
    rows_around.push(cells);
    rows_around.extend(&rows_below);

    let count_goes_on =
        rows_below.first().is_some_and(|row| counts_up(row, cells[0] + width as i32));
    !count_goes_on && !is_part_of_a_route(&rows_around)
}

fn counts_up(row: &[i32], from: i32) -> bool {
    row.iter().copied().eq((from..).take(row.len()))
}

/// Whether each row is a square with one more number before or after it, and each square is a
/// knight's move from the last.
fn is_part_of_a_route(rows: &[&[i32]]) -> bool {
    let all_leap = |column: usize| {
        let squares: Vec<Pair> = rows.iter().map(|row| (row[column], row[column + 1])).collect();
        routes::leaps(&squares) + 1 == squares.len()
    };
    rows.len() >= 3 && rows[0].len() == 3 && (all_leap(0) || all_leap(1))
}

/// Makes a board of some rows, which must all be of one length.
pub fn board(rows: &[&[i32]], line: usize) -> Result<Found, Unreadable> {
    let side = |length: usize| u16::try_from(length).unwrap_or(0);
    let size = Size::new(side(rows.len()), side(rows[0].len()))
        .map_err(|_| Unreadable::SideTooLong { line })?;
    if let Some(row) = rows.iter().position(|row| row.contains(&HUGE)) {
        return Err(Unreadable::HugeNumber { line: line + row });
    }
    // Steps are nearly all different; other tables repeat themselves.
    let cells = rows.concat();
    let sample: Vec<i32> =
        cells.iter().copied().filter(|&number| number > 0).take(NUMBERS_TO_SAMPLE).collect();
    let steps: FxHashSet<&i32> =
        sample.iter().filter(|&&number| number as usize <= 2 * size.area()).collect();
    let is_convincing = 2 * steps.len() >= sample.len();
    Ok(Found::new(Printed::Board(Numbers { size, cells }), line, is_convincing))
}

/// In a file with no table, this finds a board on one line, or says why the file will not do.
pub fn last_resort(lines: &[FileLine], size: Option<Size>) -> Result<Found, Unreadable> {
    let rows = rows_of(lines);
    if let Some(row) = rows.iter().find(|row| row.cells.contains(&HUGE)) {
        return Err(Unreadable::HugeNumber { line: row.line });
    }
    let Some(longest) = rows.iter().max_by_key(|row| row.cells.len()) else {
        return Err(Unreadable::NothingFound);
    };
    let numbers = longest.cells.len();
    let bare: Vec<&NumberRow> = rows.iter().filter(|row| !row.is_worded()).collect();

    // A 1 by itself is the tour of a 1×1 board.
    if let [only] = bare[..]
        && only.cells == [1]
        && size.is_none_or(|size| size.area() == 1)
    {
        return board(&[only.cells], only.line);
    }
    if let Some(size) = size
        && size.area() == numbers
    {
        let board_rows: Vec<&[i32]> = longest.cells.chunks(size.cols().into()).collect();
        return board(&board_rows, longest.line);
    }
    if bare.len() >= MIN_SIDE && numbers >= MIN_SIDE {
        let width = bare[0].cells.len();
        let odd = bare.iter().find(|row| row.cells.len() != width);
        return Err(odd.map_or(Unreadable::NothingFound, |odd| ragged(odd, width)));
    }
    if numbers >= MIN_TOUR_AREA {
        return Err(Unreadable::OneRow { line: longest.line, numbers });
    }
    Err(Unreadable::NothingFound)
}
