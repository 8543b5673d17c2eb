//! Writes -1 for the empty squares of a board that marks them with a sign, or leaves them blank.

use std::borrow::Cow;

use super::found::SHORTEST_SIDE;

/// Enough for an unfinished board of 100×100 on one line.
const LONGEST_LINE: usize = 100_000;

pub fn filled(text: &str) -> Cow<'_, str> {
    let mut mixed =
        text.lines().filter_map(cells).filter(|row| row.iter().flatten().any(Option::is_some));
    let Some(first) = mixed.next() else { return text.into() };
    // Signs that stand in the same places on every row are a frame, or separators.
    let places =
        |rows: &[Vec<Option<i32>>]| Vec::from_iter(rows.iter().flatten().map(Option::is_some));
    let (mut rows, mut is_regular) = (1, true);
    for other in mixed {
        (rows, is_regular) = (rows + 1, is_regular && places(&other) == places(&first));
    }
    if is_regular && rows >= SHORTEST_SIDE {
        return text.into();
    }
    let mut filled = String::with_capacity(text.len());
    for line in text.lines() {
        match cells(line) {
            None => filled.push_str(line),
            Some(rows) => {
                for row in rows {
                    let numbers = row.iter().map(|cell| cell.unwrap_or(-1).to_string());
                    let row = Vec::from_iter(numbers).join(" ");
                    filled += &if line.contains('[') { format!("[{row}]") } else { row };
                }
            }
        }
        filled.push('\n');
    }
    filled.into()
}

/// The rows on a line that has nothing but squares, some of them empty.
fn cells(line: &str) -> Option<Vec<Vec<Option<i32>>>> {
    let is_bare = line.bytes().all(|byte| byte.is_ascii_digit() || byte == b' ');
    if is_bare || line.len() > LONGEST_LINE {
        return None;
    }
    let between_bars = line.trim().strip_suffix('|').and_then(|line| line.split_once('|'));
    let rows: Vec<Vec<&str>> = match between_bars {
        Some((label, inner)) if inner.contains('|') => {
            let label = Some(label.trim()).filter(|label| !label.is_empty());
            vec![label.into_iter().chain(inner.split('|').map(str::trim)).collect()]
        }
        // A spreadsheet's empty cells have no blanks in them, and pad the board out.
        _ if has_blank_between_commas(line) => {
            vec![line.split(',').map(str::trim).collect()]
        }
        _ => {
            let is_separator = |c: char| c.is_whitespace() || ",;|'\"[]".contains(c);
            let row =
                |row| Vec::from_iter(str::split(row, is_separator).filter(|cell| !cell.is_empty()));
            let rows: Vec<&str> =
                if line.contains("[[") { line.split(']').collect() } else { vec![line] };
            rows.into_iter().map(row).filter(|row| !row.is_empty()).collect()
        }
    };
    let sign = rows.iter().flatten().copied().find(|cell| is_sign(cell));
    let cell = |cell: &&str| match cell.is_empty() || Some(*cell) == sign {
        true => Some(None),
        false => cell.parse().ok().map(Some),
    };
    let rows: Vec<Vec<Option<i32>>> =
        rows.iter().map(|row| row.iter().map(cell).collect()).collect::<Option<_>>()?;
    let is_row = |row: &Vec<Option<i32>>| row.len() >= SHORTEST_SIDE && !is_heading(row);
    (rows.iter().all(is_row) && rows.iter().flatten().any(Option::is_none)).then_some(rows)
}

/// Whether a cell is one sign or letter, once or twice, such as `.`, `x` or `__`.
fn is_sign(cell: &str) -> bool {
    let first = cell.chars().next().filter(|first| !first.is_ascii_digit());
    first.is_some() && cell.chars().count() <= 2 && cell.chars().all(|c| Some(c) == first)
}

/// A blank as wide as the other cells. One after a last comma may be only a separator's.
fn has_blank_between_commas(line: &str) -> bool {
    let width = line.find(',').unwrap_or(0);
    let is_blank = |cell: &str| cell.len() == width && cell.trim().is_empty();
    width >= 2 && line.split(',').any(is_blank)
}

/// A blank corner, and the numbers of the columns.
fn is_heading(row: &[Option<i32>]) -> bool {
    let counts_from =
        |first: i32| row[1..].iter().zip(first..).all(|(&cell, number)| cell == Some(number));
    row[0].is_none() && (counts_from(0) || counts_from(1))
}
