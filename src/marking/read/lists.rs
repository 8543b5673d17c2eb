//! Holds a long list of short lines as one line, since a route may have millions of them.

use super::lines::{FileLine, LineContent};
use super::routes::leaps;
use crate::engine::Size;

/// No board has this many rows, so this many lines of one kind must be a list.
const SHORTEST_LIST: usize = Size::MAX_SIDE as usize + 1;

#[derive(Default)]
pub struct LineList {
    pub lines: Vec<FileLine>,
    /// The first of the last lines that are alike, and how many of those there have been.
    first: Option<FileLine>,
    alike: usize,
    /// The place of the square among each one's numbers.
    x: usize,
}

/// The numbers of a line that names one square, by itself or with its step or direction.
fn width(content: &LineContent) -> Option<usize> {
    match content {
        LineContent::Numbers(numbers) => Some(numbers.len()).filter(|&length| length <= 3),
        LineContent::Pairs(pairs) | LineContent::Chess(pairs) => (pairs.len() == 1).then_some(2),
        _ => None,
    }
}

/// `None` unless most of the rows are a knight's move apart.
fn place_of_squares(lines: &[FileLine]) -> Option<usize> {
    (0..2).find(|&x| {
        let square = |line: &FileLine| match &line.content {
            LineContent::Numbers(row) => Some((row[x], *row.get(x + 1)?)),
            _ => None,
        };
        2 * leaps(&Vec::from_iter(lines.iter().filter_map(square))) > SHORTEST_LIST
    })
}

impl LineList {
    pub fn push(&mut self, line: FileLine) {
        let is_list = self.alike >= SHORTEST_LIST;
        match (&line.content, self.lines.last().map(|last| &last.content)) {
            // A run of lines with no numbers says no more than its first line does.
            (LineContent::Gap, Some(LineContent::Gap | LineContent::Prose))
            | (LineContent::Prose, Some(LineContent::Prose)) => return,
            (LineContent::Gap, _) if is_list => return,
            (LineContent::Gap, _) => return self.lines.push(line),
            _ => {}
        }
        let kind = |line: &FileLine| {
            (std::mem::discriminant(&line.content), width(&line.content), line.wording)
        };
        if self.first.as_ref().is_none_or(|first| kind(first) != kind(&line))
            || width(&line.content).is_none()
        {
            self.first = width(&line.content).map(|_| line.clone());
            self.alike = 0;
        }
        self.alike += 1;
        self.lines.push(line);
        if self.alike >= SHORTEST_LIST {
            self.fold();
        }
    }

    fn fold(&mut self) {
        let Some(first) = &self.first else { return };
        let at = self.lines.partition_point(|line| line.number < first.number);
        if self.alike == SHORTEST_LIST
            && matches!(&first.content, LineContent::Numbers(row) if row.len() > 1)
        {
            let Some(place) = place_of_squares(&self.lines[at..]) else { return self.first = None };
            self.x = place;
        }
        let mut parts = Vec::from_iter(self.lines.drain(at..).map(|line| line.content));
        let mut list = match &first.content {
            _ if self.alike > SHORTEST_LIST => parts.remove(0),
            LineContent::Numbers(numbers) if numbers.len() == 1 => LineContent::Numbers(Vec::new()),
            LineContent::Chess(_) => LineContent::Chess(Vec::new()),
            _ => LineContent::Pairs(Vec::new()),
        };
        for part in parts {
            match (&mut list, part) {
                (LineContent::Numbers(all), LineContent::Numbers(more)) => all.extend(more),
                (LineContent::Pairs(all), LineContent::Numbers(row)) => {
                    all.push((row[self.x], row[self.x + 1]))
                }
                (
                    LineContent::Pairs(all) | LineContent::Chess(all),
                    LineContent::Pairs(more) | LineContent::Chess(more),
                ) => all.extend(more),
                _ => {}
            }
        }
        self.lines.push(FileLine { content: list, ..*first });
    }
}
