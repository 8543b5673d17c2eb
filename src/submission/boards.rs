//! Finds numbered boards among the lines: rows of one length, less their labels.

use rustc_hash::FxHashSet;

use super::lines::{Content, HUGE, Line};
use super::{Found, Unreadable, Work, routes};
use crate::engine::{Numbers, Size};

#[derive(Clone, Copy)]
struct Row<'a> {
    line: usize,
    cells: &'a [i32],
    worded: bool,
    after_gap: bool,
}

pub fn find(lines: &[Line], size: Option<Size>) -> Result<Vec<Found>, Unreadable> {
    let mut found = Vec::new();
    for stretch in lines.split(|line| !matches!(line.content, Content::Numbers(_) | Content::Gap)) {
        let rows = rows(stretch);
        let tables: Vec<&[Row]> = rows.chunk_by(|a, b| a.cells.len() == b.cells.len()).collect();
        for (index, table) in tables.iter().enumerate().filter(|(_, table)| table.len() >= 3) {
            let table = without_labels(table);
            if table[0].cells.len() == 2 {
                let pairs: Vec<_> = table.iter().map(|row| (row.cells[0], row.cells[1])).collect();
                found.extend(routes::route(pairs, table[0].line, false, size)?);
                continue;
            }
            for rows in split(&table)
                .into_iter()
                .map(without_strays)
                .filter(|rows| rows.len() >= 3 && rows[0].cells.len() >= 3)
            {
                let cells: Vec<&[i32]> = rows.iter().map(|row| row.cells).collect();
                let board = board(&cells, rows[0].line)?;
                // Numbers too large for the board, and an odd row beside it: that row is part of it.
                let beside = [
                    index.checked_sub(1).and_then(|before| tables[before].last()),
                    tables.get(index + 1).map(|after| &after[0]),
                ];
                let odd =
                    beside.into_iter().flatten().find(|row| !row.worded && row.cells.len() >= 3);
                if let Some(odd) = odd.filter(|_| board.convincing && largest(rows) > area(rows)) {
                    return Err(Unreadable::Ragged {
                        line: odd.line,
                        found: odd.cells.len(),
                        expected: tables[index][0].cells.len(),
                    });
                }
                if board.convincing || rows.iter().all(|row| !row.worded) {
                    found.push(board);
                }
            }
        }
    }
    Ok(found)
}

/// The rows of numbers, less any that only number the columns.
fn rows(lines: &[Line]) -> Vec<Row<'_>> {
    let (mut rows, mut after_gap) = (Vec::new(), true);
    for (index, line) in lines.iter().enumerate() {
        match &line.content {
            Content::Numbers(cells) if !is_heading(cells, &lines[index + 1..]) => {
                rows.push(Row {
                    line: line.number,
                    cells,
                    worded: line.wording.is_some(),
                    after_gap,
                });
                after_gap = false;
            }
            _ => after_gap = true,
        }
    }
    rows
}

/// No row of a tour counts up, since neighbours are no knight's move apart. A row of
/// `step x y` may, but then the rows below it have the next steps.
fn is_heading(cells: &[i32], below: &[Line]) -> bool {
    let counts_up = cells.len() >= 3
        && matches!(cells[0], 0 | 1)
        && cells.iter().copied().eq((cells[0]..).take(cells.len()));
    let numbers_below = below.iter().filter_map(|line| match &line.content {
        Content::Numbers(row) => Some((row.len(), row[0])),
        _ => None,
    });
    counts_up && !numbers_below.take(2).eq(cells[1..].iter().map(|&step| (3, step)))
}

/// Drops a first or last column that counts the rows, up or down, afresh for each board.
fn without_labels<'a>(table: &[Row<'a>]) -> Vec<Row<'a>> {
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
    table.iter().map(|row| Row { cells: &row.cells[first..end], ..*row }).collect()
}

fn area(rows: &[Row]) -> usize {
    rows.len() * rows[0].cells.len()
}

fn largest(rows: &[Row]) -> usize {
    rows.iter().flat_map(|row| row.cells).max().map_or(0, |&number| number.max(0) as usize)
}

/// A row begins another board if it repeats the numbers so far, and follows a gap or a full board.
/// A gap alone does not, since rows are often double-spaced.
fn split<'a, 'b>(table: &'b [Row<'a>]) -> Vec<&'b [Row<'a>]> {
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
        if index - first >= 3 && 2 * repeats > steps().count() && (row.after_gap || full) {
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

/// A prompt's echo, or a title, may be as long as a row by chance. It is dropped if what remains
/// is a full board.
fn without_strays<'a, 'b>(rows: &'b [Row<'a>]) -> &'b [Row<'a>] {
    let is_full = |rows: &[Row]| {
        let distinct = || rows.iter().flat_map(|row| row.cells).collect::<FxHashSet<_>>().len();
        (area(rows) - 1..=area(rows)).contains(&largest(rows)) && distinct() == area(rows)
    };
    match rows {
        [first, rest @ ..]
            if rest.len() >= 3 && (first.worded || rest[0].after_gap) && is_full(rest) =>
        {
            rest
        }
        [rest @ .., last]
            if rest.len() >= 3
                && (last.worded || last.after_gap)
                && is_full(rest)
                && largest(rows) > area(rows) =>
        {
            rest
        }
        _ => rows,
    }
}

/// `rows` are all of one length.
pub fn board(rows: &[&[i32]], line: usize) -> Result<Found, Unreadable> {
    let side = |length: usize| u16::try_from(length).unwrap_or(0);
    let size = Size::new(side(rows.len()), side(rows[0].len()))
        .map_err(|_| Unreadable::SideTooLong { line })?;
    if let Some(row) = rows.iter().position(|row| row.contains(&HUGE)) {
        return Err(Unreadable::HugeNumber { line: line + row });
    }
    // Steps are nearly all different; other tables repeat themselves.
    let cells = rows.concat();
    let sample: Vec<i32> = cells.iter().copied().filter(|&number| number > 0).take(1000).collect();
    let convincing = 2 * sample.iter().collect::<FxHashSet<_>>().len() >= sample.len();
    Ok(Found::new(Work::Board(Numbers { size, cells }), line, convincing))
}

/// For a file with no table in it: a board on one line, or why what it has will not do.
pub fn last_resort(lines: &[Line], size: Option<Size>) -> Result<Found, Unreadable> {
    let rows: Vec<Row> = rows(lines);
    if let Some(row) = rows.iter().find(|row| row.cells.contains(&HUGE)) {
        return Err(Unreadable::HugeNumber { line: row.line });
    }
    let bare: Vec<&Row> = rows.iter().filter(|row| !row.worded).collect();
    let Some(longest) = rows.iter().max_by_key(|row| row.cells.len()) else {
        return Err(Unreadable::NothingFound);
    };
    let (line, numbers) = (longest.line, longest.cells.len());
    match (size, &bare[..]) {
        (_, [only]) if only.cells == [1] && size.is_none_or(|size| size.area() == 1) => {
            board(&[only.cells], only.line)
        }
        (Some(size), _) if size.area() == numbers => {
            board(&longest.cells.chunks(size.cols().into()).collect::<Vec<_>>(), line)
        }
        (_, [first, others @ ..]) if others.len() >= 2 && numbers >= 3 => {
            let odd = others.iter().find(|row| row.cells.len() != first.cells.len());
            Err(odd.map_or(Unreadable::NothingFound, |odd| Unreadable::Ragged {
                line: odd.line,
                found: odd.cells.len(),
                expected: first.cells.len(),
            }))
        }
        _ if numbers >= 12 => Err(Unreadable::OneRow { line, numbers }),
        _ => Err(Unreadable::NothingFound),
    }
}
