//! Writes -1 for the empty squares of a board that marks them with a sign, or leaves them blank.

use std::borrow::Cow;

use super::found::MIN_SIDE;

/// This is enough for an unfinished board of 100×100 on one line.
const MAX_LINE_LENGTH: usize = 100_000;

/// The numbers of one row, with `None` for an empty square.
type RowWithBlanks = Vec<Option<i32>>;

pub fn filled(text: &str) -> Cow<'_, str> {
    if !has_empty_squares(text) {
        return text.into();
    }
    let mut filled = String::with_capacity(text.len());
    for line in text.lines() {
        match rows_with_blanks(line) {
            None => filled.push_str(line),
            Some(rows) => {
                for row in rows {
                    filled += &filled_row(&row, line.contains('['));
                }
            }
        }
        filled.push('\n');
    }
    filled.into()
}

/// Signs that stand in the same places on every row are a frame or separators, and not squares.
fn has_empty_squares(text: &str) -> bool {
    let has_number = |rows: &Vec<RowWithBlanks>| rows.iter().flatten().any(Option::is_some);
    let mut mixed_lines = text.lines().filter_map(rows_with_blanks).filter(has_number);
    let Some(first) = mixed_lines.next() else { return false };
    let mut lines_alike = 1;
    for other in mixed_lines {
        if places_of_numbers(&other) != places_of_numbers(&first) {
            return true;
        }
        lines_alike += 1;
    }
    lines_alike < MIN_SIDE
}

fn places_of_numbers(rows: &[RowWithBlanks]) -> Vec<bool> {
    rows.iter().flatten().map(Option::is_some).collect()
}

fn filled_row(row: &[Option<i32>], has_brackets: bool) -> String {
    let numbers: Vec<String> = row.iter().map(|cell| cell.unwrap_or(-1).to_string()).collect();
    let text = numbers.join(" ");
    if has_brackets { format!("[{text}]") } else { text }
}

/// Reads the rows on a line that has nothing but squares, some of them empty. Any other line
/// gives `None`.
fn rows_with_blanks(line: &str) -> Option<Vec<RowWithBlanks>> {
    let is_bare = line.bytes().all(|byte| byte.is_ascii_digit() || byte == b' ');
    if is_bare || line.len() > MAX_LINE_LENGTH {
        return None;
    }
    let printed_rows = split_into_cells(line);
    let sign = printed_rows.iter().flatten().copied().find(|cell| is_sign(cell));
    let mut rows = Vec::new();
    for cells in printed_rows {
        let mut row = Vec::new();
        for cell in cells {
            if cell.is_empty() || Some(cell) == sign {
                row.push(None);
            } else {
                row.push(Some(cell.parse().ok()?));
            }
        }
        if row.len() < MIN_SIDE || is_heading(&row) {
            return None;
        }
        rows.push(row);
    }
    let has_blank = rows.iter().flatten().any(Option::is_none);
    has_blank.then_some(rows)
}

/// Gives the cells of each row on a line. Only a nested list has more than one row.
fn split_into_cells(line: &str) -> Vec<Vec<&str>> {
    if let Some(cells) = cells_between_bars(line) {
        return vec![cells];
    }
    if has_blank_between_commas(line) {
        return vec![line.split(',').map(str::trim).collect()];
    }
    let rows: Vec<&str> = if line.contains("[[") { line.split(']').collect() } else { vec![line] };
    rows.into_iter().map(cells_between_separators).filter(|cells| !cells.is_empty()).collect()
}

/// Reads a row such as `| 1|  | 3|`. A label before the first bar counts as a cell.
fn cells_between_bars(line: &str) -> Option<Vec<&str>> {
    let (label, inner) = line.trim().strip_suffix('|')?.split_once('|')?;
    if !inner.contains('|') {
        return None;
    }
    let mut cells = Vec::new();
    if !label.trim().is_empty() {
        cells.push(label.trim());
    }
    cells.extend(inner.split('|').map(str::trim));
    Some(cells)
}

fn cells_between_separators(row: &str) -> Vec<&str> {
    let is_separator = |c: char| c.is_whitespace() || ",;|'\"[]".contains(c);
    row.split(is_separator).filter(|cell| !cell.is_empty()).collect()
}

/// Whether a cell is one sign or letter, once or twice, such as `.`, `x` or `__`.
fn is_sign(cell: &str) -> bool {
    let Some(first) = cell.chars().next() else { return false };
    !first.is_ascii_digit() && cell.chars().count() <= 2 && cell.chars().all(|c| c == first)
}

/// Only a blank as wide as the other cells is a square. A narrower one after the last comma may be
/// part of a separator, and a spreadsheet pads a board out with cells that have no width at all.
fn has_blank_between_commas(line: &str) -> bool {
    let width = line.find(',').unwrap_or(0);
    let is_blank = |cell: &str| cell.len() == width && cell.trim().is_empty();
    width >= 2 && line.split(',').any(is_blank)
}

/// Whether a row is a blank corner, followed by the numbers of the columns.
fn is_heading(row: &[Option<i32>]) -> bool {
    let counts_from =
        |first: i32| row[1..].iter().zip(first..).all(|(&cell, number)| cell == Some(number));
    row[0].is_none() && (counts_from(0) || counts_from(1))
}
