//! Parts the numbers of a board printed in columns too narrow for them, as by `%2d` on 8×8.

use std::borrow::Cow;

use rustc_hash::FxHashSet;

use super::found::SHORTEST_SIDE;

pub fn respaced(text: &str) -> Cow<'_, str> {
    let (mut spaced, mut copied, mut at) = (String::new(), 0, 0);
    let mut lines = text.split_inclusive('\n').peekable();
    while let Some(first) = lines.next() {
        let (begins, length) = (at, first.trim_end().len());
        at += first.len();
        if length == 0 || !is_bare(first) {
            continue;
        }
        while let Some(line) = lines.next_if(|l| l.trim_end().len() == length && is_bare(l)) {
            at += line.len();
        }
        // The first row may share a line with a prompt.
        let prompted = text[..begins].trim_end().len().checked_sub(length);
        let crowded = |from: usize| {
            let table = text.get(from..at).filter(|table| from >= copied && is_bare(table))?;
            Some((from, (2..=4).find(|&width| is_crowded(table, length, width))?))
        };
        if let Some((from, width)) = prompted.and_then(crowded).or_else(|| crowded(begins)) {
            spaced.extend([&text[copied..from], " "]);
            for row in text[from..at].lines() {
                spaced.extend(cells(row, width).flat_map(|cell| [cell, " "]).chain(["\n"]));
            }
            copied = at;
        }
    }
    if copied == 0 { text.into() } else { (spaced + &text[copied..]).into() }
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
        && rows.min(columns) >= SHORTEST_SIDE
        && table.lines().all(|row| row.trim_end().len() == length && cells(row, width).all(is_step))
        && table.lines().any(touches)
        && is_varied(table.lines().flat_map(|row| cells(row, width)))
}

/// Steps are nearly all different. The halves of longer numbers, cut in two, are not.
fn is_varied<'a>(cells: impl Iterator<Item = &'a str>) -> bool {
    let steps: Vec<&str> = cells.filter(|cell| cell.trim() != "0").take(1000).collect();
    4 * steps.iter().collect::<FxHashSet<_>>().len() >= 3 * steps.len()
}
