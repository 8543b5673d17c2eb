//! Finds numbered boards among the lines: rows of one length, less their labels.

use rustc_hash::FxHashSet;

use super::found::SHORTEST_SIDE;
use super::lines::{FileLine, HUGE, LineContent};
use super::tables::{
    Row, area, largest, side_by_side, split, without_border, without_labels, without_strays,
};
use super::{Found, Numbers, Printed, Unreadable, numbered, routes};
use crate::engine::Size;
use crate::marking::moves::SMALLEST_AREA;

pub fn find(lines: &[FileLine], size: Option<Size>) -> Vec<Found> {
    let mut found = Vec::new();
    for stretch in
        lines.split(|line| !matches!(line.content, LineContent::Numbers(_) | LineContent::Gap))
    {
        match numbered::routes(stretch, size) {
            Some(routes) => found.extend(routes),
            None => found.extend(find_in(stretch, lines, size)),
        }
    }
    found
}

/// `stretch` is some lines of numbers among all the `lines`.
fn find_in(stretch: &[FileLine], lines: &[FileLine], size: Option<Size>) -> Vec<Found> {
    let (rows, mut found) = (rows(stretch), Vec::new());
    let numbers_columns =
        stretch.iter().filter(|line| matches!(line.content, LineContent::Numbers(_))).count()
            > rows.len();
    // Rows that were printed with no spaces read as numbers too large for any board.
    let is_huge = |&number: &i32| number > i32::from(Size::MAX_SIDE).pow(2);
    let glued =
        Vec::from_iter(rows.iter().filter(|row| !row.is_worded() && row.cells.iter().any(is_huge)));
    if let [Row { line, .. }, _, _, ..] = glued[..] {
        return vec![Found::unclear(Unreadable::HugeNumber { line: *line }, *line)];
    }
    let tables: Vec<&[Row]> =
        rows.chunk_by(|a, b| a.cells.len() == b.cells.len() && a.is_list == b.is_list).collect();
    for (index, table) in
        tables.iter().enumerate().filter(|(_, table)| table.len() >= SHORTEST_SIDE)
    {
        let counts_down =
            table.windows(2).all(|two| two[0].cells[0].checked_sub(1) == Some(two[1].cells[0]));
        let (expected, table) = (table[0].cells.len(), without_labels(table));
        if let Some(route) = routes::of_table(&table, size) {
            found.extend(route);
            continue;
        }
        let beside = [
            index.checked_sub(1).and_then(|before| tables[before].last()),
            tables.get(index + 1).map(|after| &after[0]),
        ];
        let odd = beside.into_iter().flatten().find(|row| {
            !row.is_worded() && row.is_list == table[0].is_list && row.cells.len() >= SHORTEST_SIDE
        });
        for rows in split(&table, size).into_iter().map(without_strays) {
            if rows.len() < SHORTEST_SIDE || rows[0].cells.len() < SHORTEST_SIDE {
                continue;
            }
            let (line, from_bottom) = (rows[0].line, counts_down && numbers_columns);
            let one = |cells: &Vec<&[i32]>| match board(cells, line) {
                Ok(board) => Found { from_bottom, ..board },
                Err(why) => Found::unclear(why, line),
            };
            let is_whole = size.is_some_and(|size| size.area() == area(rows));
            let cells = if is_whole {
                rows.iter().map(|row| row.cells).collect()
            } else {
                without_border(rows)
            };
            let boards = Vec::from_iter(side_by_side(cells).iter().map(one));
            // Numbers too large for the board, and an odd row beside it: that row is part of it.
            let odd = odd.filter(|_| largest(rows.iter().map(|row| row.cells)) > area(rows));
            let ragged = odd.map(|odd| Unreadable::Ragged {
                line: odd.line,
                found: odd.cells.len(),
                expected,
            });
            let flaw =
                ragged.or_else(|| dropped_row(rows, lines).map(|line| Unreadable::BadRow { line }));
            // Lines of figures with words before each are a board only if they hold its steps.
            let is_figures = expected == table[0].cells.len()
                && rows.iter().all(Row::is_worded)
                && !boards.iter().filter_map(Found::board).any(Numbers::has_most_steps);
            match (boards.iter().any(|board| board.is_convincing), flaw) {
                _ if is_figures => {}
                (true, Some(why)) => found.push(Found::unclear(why, line)),
                (false, _) if rows.iter().any(Row::is_worded) => {}
                _ => found.extend(boards),
            }
        }
    }
    found
}

/// The line next to a board whose numbers call for one more row than it has.
fn dropped_row(rows: &[Row], lines: &[FileLine]) -> Option<usize> {
    let (most, width) = (largest(rows.iter().map(|row| row.cells)), rows[0].cells.len());
    let beyond = || {
        rows.iter()
            .flat_map(|row| row.cells)
            .filter(|&&number| number as usize > area(rows))
            .count()
    };
    if !(area(rows) + 1..=area(rows) + width).contains(&most) || beyond() < 2 {
        return None;
    }
    let has_text = |&number: &usize| {
        let at = lines.binary_search_by_key(&number, |line| line.number);
        at.is_ok_and(|at| !matches!(lines[at].content, LineContent::Gap))
    };
    [rows[0].line - 1, rows[rows.len() - 1].line + 1].into_iter().find(has_text)
}

/// The rows of numbers, less any that only number the columns.
fn rows(lines: &[FileLine]) -> Vec<Row<'_>> {
    let (mut rows, mut after_gap) = (Vec::new(), true);
    for (index, line) in lines.iter().enumerate() {
        match &line.content {
            LineContent::Numbers(cells)
                if !is_heading(cells, rows.last().filter(|_| !after_gap), &lines[index + 1..]) =>
            {
                rows.push(Row {
                    line: line.number,
                    cells,
                    wording: line.wording,
                    is_list: line.is_list,
                    after_gap,
                });
                after_gap = false;
            }
            _ => after_gap = true,
        }
    }
    // A prompt with numbers of its own may share a line with the first row.
    for index in (0..rows.len()).filter(|&index| rows[index].is_worded()).collect::<Vec<_>>() {
        let width = |others: Option<&[Row]>| {
            others
                .filter(|two| two[0].cells.len() == two[1].cells.len())
                .map(|two| two[0].cells.len())
        };
        let cells = rows[index].cells;
        let fits = |width: &usize| {
            (SHORTEST_SIDE..cells.len()).contains(width) && cells.len() - width <= 6
        };
        if let Some(width) = width(rows.get(index + 1..index + 3))
            .filter(fits)
            .filter(|_| !rows[index + 1].is_worded())
        {
            rows[index].cells = &cells[cells.len() - width..];
        }
    }
    rows
}

/// No row of a tour counts up, since neighbours are no knight's move apart. A row of a route may,
/// and so may a wrong board, but their other rows give them away.
fn is_heading(cells: &[i32], above: Option<&Row>, below: &[FileLine]) -> bool {
    let counts_up = |row: &[i32], from: i32| row.iter().copied().eq((from..).take(cells.len()));
    if cells.len() < SHORTEST_SIDE || !(counts_up(cells, 0) || counts_up(cells, 1)) {
        return false;
    }
    let as_wide = below.iter().take(2).filter_map(|line| match &line.content {
        LineContent::Numbers(row) if row.len() == cells.len() => Some(&row[..]),
        _ => None,
    });
    let below: Vec<&[i32]> = as_wide.collect();
    let above = above.map(|row| row.cells).filter(|row| row.len() == cells.len());
    let around: Vec<&[i32]> =
        above.into_iter().chain([cells]).chain(below.iter().copied()).collect();
    let leaps = |x: usize| {
        routes::leaps(&around.iter().map(|row| (row[x], row[x + 1])).collect::<Vec<_>>())
    };
    let in_route =
        cells.len() == 3 && around.len() >= 3 && leaps(0).max(leaps(1)) + 1 == around.len();
    !in_route && !below.first().is_some_and(|row| counts_up(row, cells[0] + cells.len() as i32))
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
    let steps = sample.iter().filter(|&&number| number as usize <= 2 * size.area());
    let is_convincing = 2 * steps.collect::<FxHashSet<_>>().len() >= sample.len();
    Ok(Found::new(Printed::Board(Numbers { size, cells }), line, is_convincing))
}

/// For a file with no table in it: a board on one line, or why what it has will not do.
pub fn last_resort(lines: &[FileLine], size: Option<Size>) -> Result<Found, Unreadable> {
    let rows: Vec<Row> = rows(lines);
    if let Some(row) = rows.iter().find(|row| row.cells.contains(&HUGE)) {
        return Err(Unreadable::HugeNumber { line: row.line });
    }
    let bare: Vec<&Row> = rows.iter().filter(|row| !row.is_worded()).collect();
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
        (_, [first, others @ ..]) if others.len() >= 2 && numbers >= SHORTEST_SIDE => {
            let odd = others.iter().find(|row| row.cells.len() != first.cells.len());
            Err(odd.map_or(Unreadable::NothingFound, |odd| Unreadable::Ragged {
                line: odd.line,
                found: odd.cells.len(),
                expected: first.cells.len(),
            }))
        }
        _ if numbers >= SMALLEST_AREA => Err(Unreadable::OneRow { line, numbers }),
        _ => Err(Unreadable::NothingFound),
    }
}
