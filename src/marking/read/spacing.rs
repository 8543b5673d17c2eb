//! Parts the numbers of a board printed in columns too narrow for them, as by `%2d` on 8×8.

use std::borrow::Cow;

use rustc_hash::FxHashSet;

use super::found::MIN_SIDE;

/// This many cells are enough to tell steps from other numbers.
const CELLS_TO_SAMPLE: usize = 1000;

pub fn respaced(text: &str) -> Cow<'_, str> {
    let mut spaced = String::new();
    // The text before this byte is in `spaced` already.
    let mut copied = 0;
    let mut end = 0;
    let mut lines = text.split_inclusive('\n').peekable();
    while let Some(first) = lines.next() {
        let start = end;
        end += first.len();
        let length = first.trim_end().len();
        if length == 0 || !is_bare(first) {
            continue;
        }
        let is_next_row = |line: &&str| line.trim_end().len() == length && is_bare(line);
        while let Some(line) = lines.next_if(is_next_row) {
            end += line.len();
        }
        // The table's first row may be the end of the line above, after a prompt.
        let start_after_prompt = text[..start].trim_end().len().checked_sub(length);
        for from in [start_after_prompt, Some(start)].into_iter().flatten() {
            if from >= copied
                && let Some(table) = text.get(from..end)
                && let Some(width) = crowded_width(table, length)
            {
                spaced.push_str(&text[copied..from]);
                write_with_spaces(&mut spaced, table, width);
                copied = end;
                break;
            }
        }
    }
    if copied == 0 { text.into() } else { (spaced + &text[copied..]).into() }
}

/// Gives the width of a table's columns, if they are too narrow. Each row is `length` bytes long.
fn crowded_width(table: &str, length: usize) -> Option<usize> {
    if !is_bare(table) {
        return None;
    }
    (2..=4).find(|&width| is_crowded(table, length, width))
}

fn write_with_spaces(spaced: &mut String, table: &str, width: usize) {
    // This parts the first cell from a prompt.
    spaced.push(' ');
    for row in table.lines() {
        for cell in cells(row, width) {
            spaced.push_str(cell);
            spaced.push(' ');
        }
        spaced.push('\n');
    }
}

fn is_bare(line: &str) -> bool {
    line.bytes().all(|byte| byte.is_ascii_digit() || byte == b' ' || byte == b'\n')
}

fn cells(row: &str, width: usize) -> impl Iterator<Item = &str> {
    (0..row.trim_end().len()).step_by(width).map(move |at| &row[at..at + width])
}

/// Whether every column of this width holds a step, set to the right, and some of them touch.
fn is_crowded(table: &str, length: usize, width: usize) -> bool {
    let (rows, columns) = (table.lines().count(), length / width);
    let is_step = |cell: &str| cell.trim_start().parse().is_ok_and(|n: usize| n <= rows * columns);
    let touches = |row| cells(row, width).skip(1).any(|cell| !cell.starts_with(' '));
    length.is_multiple_of(width)
        && rows.min(columns) >= MIN_SIDE
        && table.lines().all(|row| row.trim_end().len() == length && cells(row, width).all(is_step))
        && table.lines().any(touches)
        && is_varied(table.lines().flat_map(|row| cells(row, width)))
}

/// Steps are nearly all different. The halves of longer numbers, cut in two, are not.
fn is_varied<'a>(cells: impl Iterator<Item = &'a str>) -> bool {
    let steps: Vec<&str> = cells.filter(|cell| cell.trim() != "0").take(CELLS_TO_SAMPLE).collect();
    let different: FxHashSet<&str> = steps.iter().copied().collect();
    4 * different.len() >= 3 * steps.len()
}
