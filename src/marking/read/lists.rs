//! Holds a long list of short lines as one line, since a route may have millions of them.

use std::mem::discriminant;

use super::lines::{FileLine, LineContent};
use super::routes::leaps;
use crate::engine::Size;
use crate::marking::moves::Pair;

/// No board has this many rows, so this many lines of one kind must be a list.
const MIN_LIST_LINES: usize = Size::MAX_SIDE as usize + 1;

#[derive(Default)]
pub struct LineList {
    pub lines: Vec<FileLine>,
    /// The latest lines are alike, and this is the first of them.
    first_alike: Option<FileLine>,
    /// How many lines in a row have been alike.
    alike: usize,
    /// Where x stands among the numbers of each of those lines. Its y comes next.
    place_of_x: usize,
}

impl LineList {
    pub fn push(&mut self, line: FileLine) {
        if self.adds_nothing(&line) {
            return;
        }
        if matches!(line.content, LineContent::Gap) {
            self.lines.push(line);
            return;
        }
        if width(&line.content).is_none() {
            self.first_alike = None;
            self.alike = 0;
        } else if !self.first_alike.as_ref().is_some_and(|first| are_alike(first, &line)) {
            self.first_alike = Some(line.clone());
            self.alike = 0;
        }
        self.alike += 1;
        self.lines.push(line);
        if self.alike >= MIN_LIST_LINES {
            self.fold();
        }
    }

    /// A run of lines with no numbers says no more than its first line does, and a gap in a long
    /// list says nothing.
    fn adds_nothing(&self, line: &FileLine) -> bool {
        let last = self.lines.last().map(|last| &last.content);
        match (&line.content, last) {
            (LineContent::Gap, Some(LineContent::Gap | LineContent::Prose)) => true,
            (LineContent::Prose, Some(LineContent::Prose)) => true,
            (LineContent::Gap, _) => self.alike >= MIN_LIST_LINES,
            _ => false,
        }
    }

    /// Replaces the lines that are alike by one line that has all their squares.
    fn fold(&mut self) {
        let Some(first) = &self.first_alike else { return };
        let at = self.lines.partition_point(|line| line.number < first.number);
        let is_first_fold = self.alike == MIN_LIST_LINES;
        if is_first_fold && matches!(&first.content, LineContent::Numbers(row) if row.len() > 1) {
            let Some(place) = find_place_of_x(&self.lines[at..]) else {
                self.first_alike = None;
                return;
            };
            self.place_of_x = place;
        }
        let mut parts: Vec<LineContent> = self.lines.drain(at..).map(|line| line.content).collect();
        // After the first fold, the first part is the list so far.
        let mut list = if is_first_fold { empty_list_for(&first.content) } else { parts.remove(0) };
        for part in parts {
            append(&mut list, part, self.place_of_x);
        }
        self.lines.push(FileLine { content: list, ..*first });
    }
}

/// Counts the numbers of a line that may name one square, by itself or with its step or direction.
/// Any other line gives `None`.
fn width(content: &LineContent) -> Option<usize> {
    match content {
        LineContent::Numbers(numbers) if numbers.len() <= 3 => Some(numbers.len()),
        LineContent::Pairs(pairs) | LineContent::Chess(pairs) if pairs.len() == 1 => Some(2),
        _ => None,
    }
}

fn are_alike(one: &FileLine, other: &FileLine) -> bool {
    discriminant(&one.content) == discriminant(&other.content)
        && width(&one.content) == width(&other.content)
        && one.wording == other.wording
}

/// Finds the place of x with which most of the rows are a knight's move apart, if there is one.
fn find_place_of_x(lines: &[FileLine]) -> Option<usize> {
    (0..2).find(|&place| {
        let squares: Vec<Pair> = lines.iter().filter_map(|line| square_at(line, place)).collect();
        2 * leaps(&squares) > MIN_LIST_LINES
    })
}

fn square_at(line: &FileLine, place: usize) -> Option<Pair> {
    let LineContent::Numbers(row) = &line.content else { return None };
    Some((row[place], *row.get(place + 1)?))
}

fn empty_list_for(content: &LineContent) -> LineContent {
    match content {
        LineContent::Numbers(numbers) if numbers.len() == 1 => LineContent::Numbers(Vec::new()),
        LineContent::Chess(_) => LineContent::Chess(Vec::new()),
        _ => LineContent::Pairs(Vec::new()),
    }
}

fn append(list: &mut LineContent, part: LineContent, place_of_x: usize) {
    match (list, part) {
        (LineContent::Numbers(all), LineContent::Numbers(more)) => all.extend(more),
        (LineContent::Pairs(all), LineContent::Numbers(row)) => {
            all.push((row[place_of_x], row[place_of_x + 1]));
        }
        (
            LineContent::Pairs(all) | LineContent::Chess(all),
            LineContent::Pairs(more) | LineContent::Chess(more),
        ) => all.extend(more),
        _ => {}
    }
}
